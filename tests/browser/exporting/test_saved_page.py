"""A saved page, opened from a file with the network off."""

import re

from playwright.sync_api import expect

from tests.browser.visitor import link_to, meander_link
from tests.support.cases import grid_of
from webviz import solve

FIVE = "50006.00700.00003.24000.00300"


def buttons_in_sight(user):
    return set(user.page.get_by_role("button").evaluate_all("all => all.map(each => each.ariaLabel ?? each.innerText)"))


def test_share_saves_a_file_that_shows_the_same_moment_until_it_is_saved_over(visit, client, tmp_path):
    user, trace = visit(link_to("maze", "xXo1.x1ox", at="3")), solve("maze", "xX*1\nx1*x")["trace"]
    user.share_more()
    user.page.get_by_label("Title", exact=True).fill("Mine </script>")
    download = user.download("Save as one HTML file")
    assert re.fullmatch(r"maze-mine-script-\w{5}\.html", download.suggested_filename)
    download.save_as(file := tmp_path / "maze.html")
    friend = visit(file.as_uri(), offline=True)
    friend.sees("Mine </script>")
    expect(friend.caption).to_have_text(trace[2]["text"])
    assert friend.picture() == user.picture()
    friend.page.mouse.click(400, 330)
    friend.press("Next")
    expect(friend.caption).to_have_text(trace[3]["text"])
    assert not buttons_in_sight(friend) & {"Solve", "Share", "Undo", "Add a column", "Random maze"}
    file.write_bytes(client.get(f"{link_to('maze', 'o.o', at='end')}/page.html").data)
    friend.page.reload()
    expect(friend.caption).to_have_text(solve("maze", "*/*")["trace"][-1]["text"])


def test_the_solver_plays_from_the_clues_or_the_senders_tiles_and_shows_other_solutions(open_saved):
    user = open_saved(link_to("meander", FIVE, tiles="06000.00000.00000.00000.00000", at="2", **{"from": "tiles"}))
    user.sees("with your tiles")
    user.page.get_by_label("Carry on from my tiles").uncheck()
    user.press("Earlier solution")
    expect(user.caption).to_contain_text("Solution 9")
    ninth = user.tiles()
    user.press("Another solution", "Another solution")
    expect(user.caption).to_contain_text("Solution 2")
    assert user.tiles() != ninth
    user.page.get_by_label("All at once").check()
    expect(user.caption).to_contain_text("The more solutions have a line")
    user.choose("Play")
    expect(user.button("Undo")).to_be_visible()
    expect(user.button("Check"), "With several solutions, the file can't judge.").to_be_hidden()


def test_flipping_stays_among_the_solutions_that_the_file_has(open_saved):
    user = open_saved(link_to("meander", ".".join(["0" * 6] * 6), at="end"))
    expect(user.button("Earlier solution")).to_be_disabled()
    user.button("Another solution").evaluate("button => { for (let n = 0; n < 22; n++) button.click(); }")
    expect(user.caption).to_contain_text("Solution ")


def test_without_scripts_it_has_its_picture_and_no_more_answer_than_its_link(open_saved, client, tmp_path):
    user = open_saved(link_to("race", "7x9.15x40.30x200", title="Q3cQ2fnoscriptQ3e"), java_script_enabled=False)
    expect(user.page.locator(".still > svg")).to_be_visible()
    expect(user.page.locator("pre")).to_contain_text("288")
    assert user.page.locator("[property='og:title']").get_attribute("content") == "</noscript>"
    unspoiled = link_to("race", "7x9.15x40.30x200", mode="try")
    (tmp_path / "saved.html").write_bytes(client.get(f"{unspoiled}/page.html").data)
    user.page.reload()
    expect(user.page.locator(".still > svg")).to_be_visible()
    assert "288" not in user.page.inner_text("body")


def test_homework_is_checked_kept_apart_from_another_file_and_has_a_line_to_send_back(open_saved, client, tmp_path):
    user = open_saved(meander_link("06.40", title="Homework"))
    assert not buttons_in_sight(user) & {"Hint", "New puzzle", "My games", "Share"}
    for key, words in (("1", "can't be finished"), ("5", "can still be finished")):
        user.cell(0, 0).press(key)
        user.press("Check")
        expect(user.caption).to_contain_text(words)
    homework, other = user.page.url, tmp_path / "other.html"
    other.write_bytes(client.get(f"{meander_link('06.40', title='Other')}/page.html").data)
    for address, tiles in ((other.as_uri(), "06/40"), (homework, "56/40")):
        user.page.goto(address)
        assert user.tiles() == grid_of(tiles)
    user.page.reload()
    user.cell(1, 1).press("3")
    user.sees("Solved in")
    user.press("Share result")
    user.sees("Copied")
    assert user.read_clipboard().startswith("Homework · I solved this meander")
