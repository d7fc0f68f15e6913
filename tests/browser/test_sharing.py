import json
import re
from urllib.parse import urlsplit

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.cases import cases, grid_of
from tests.support.checker import completes
from webviz import links

TEXTS = {"maze": "xX*1\nx1*x", "meander": "0000/0030/0000/0000", "race": "Time: 6 9\nDistance: 8 14"}


def shared(user, what, other_server):
    """The link that the dialog copies, moved to another server."""
    user.press("Share")
    user.choose(what)
    expect(user.page.get_by_label("Link", exact=True)).to_have_value(re.compile("^[^#]+$"))
    user.press("Copy link")
    user.sees("Link copied.")
    url = user.page.get_by_label("Link", exact=True).input_value()
    user.press("Close")
    return url.replace(f"http://{urlsplit(url).netloc}", other_server)


@pytest.mark.parametrize("name", TEXTS)
def test_every_kind_of_link_opens_on_another_server(visit, other_server, name):
    user = visit(f"/{name}")
    reply = user.solve(TEXTS[name])
    user.seek(3)
    moment = visit(shared(user, "This moment", other_server))
    expect(moment.caption).to_have_text(reply["trace"][2]["text"])
    assert moment.picture() == user.picture()

    alone = visit(shared(user, "No spoiler", other_server))
    expect(alone.text).to_have_value(reply["input"])
    expect(alone.button("Hint" if name == "meander" else "Show the answer")).to_be_visible()
    assert not re.search(r"Answer:|Part 1: \d|one of \d|Leaves the maze", alone.page.inner_text("body"))

    solution = visit(shared(user, "The solution", other_server))
    expect(solution.caption).to_contain_text("Solved" if name == "meander" else reply["trace"][-1]["text"])


def test_a_solution_link_shows_the_senders_solution_and_a_moment_their_tiles(visit, other_server):
    user = visit(links.path("meander", links.write("meander", "06.00", {"mode": "play"})))
    user.cell(0, 0).click()
    assert visit(shared(user, "This moment", other_server)).tiles() == user.tiles()
    solvers = user.solve(TEXTS["meander"])["answer"]["solution"]
    user.press("Another solution")
    friend = visit(shared(user, "The solution", other_server))
    expect(friend.slider).to_be_enabled()
    assert solvers != friend.tiles() == user.tiles()


def test_the_largest_solution_has_a_link_without_a_fragment(visit, other_server):
    user = visit("/meander")
    board = next(case["board"] for case in cases("meander-boards") if len(case["board"]) == 2549)
    user.solve(board)
    url = shared(user, "The solution", other_server)
    assert "#" not in url
    friend = visit(url)
    expect(friend.caption).to_contain_text("Solved")
    assert completes(friend.tiles(), grid_of(board))


@pytest.mark.parametrize("case", cases("frozen-links"), ids=lambda case: case["link"][:50])
def test_frozen_links_show_what_they_must(visit, case):
    user = visit(case["link"])
    expect(user.caption).to_contain_text(re.compile(case["caption"]))
    expect(user.text).to_have_value(case["input"])


@pytest.mark.parametrize("kept", [0, 500])
def test_a_clipped_fragment_shows_no_puzzle(visit, kept):
    path, code = next(case["link"] for case in cases("frozen-links") if "#" in case["link"]).split("#")
    user = visit(f"{path}#{code[:kept]}", refused=True)
    expect(user.alert).to_contain_text("cut short")
    expect(user.text).to_have_value("")
    user.solve("x/*")


def test_copying_works_without_the_clipboard_api(visit):
    user = visit("/maze", before="delete Navigator.prototype.clipboard")
    user.sees("4 steps")
    user.press("Share")
    expect(user.page.get_by_role("img", name="QR code")).to_be_visible()
    user.press("Copy link", "Close")
    user.text.fill("")
    user.page.keyboard.press("ControlOrMeta+v")
    expect(user.text).to_have_value(user.address_with("/maze/v1-"))


def test_exports(visit):
    user = visit("/maze")
    reply = user.solve("x/*")
    user.seek(2)
    user.press("Share")

    def export(name):
        with user.page.expect_download() as download:
            user.press(name)
        return download.value.path()

    assert reply["trace"][1]["text"] in export("SVG").read_text(encoding="utf-8")
    assert json.loads(export("Trace as JSON").read_text(encoding="utf-8")) == reply
    with Image.open(export("PNG")) as png, Image.open(export("Animated GIF")) as gif:
        assert (png.format, gif.n_frames) == ("PNG", 4)


def test_the_embed_is_just_the_player_and_can_be_framed(visit, tmp_path):
    user = visit("/maze")
    user.solve("x/*")
    user.seek(1)
    user.press("Share")
    expect(user.page.get_by_label("Embed code")).to_have_value(re.compile("/embed/maze/"))
    code = user.page.get_by_label("Embed code").input_value()
    (tmp_path / "blog.html").write_text(code, encoding="utf-8")
    frame = visit((tmp_path / "blog.html").as_uri()).page.frame_locator("iframe")
    frame.get_by_role("button", name="Next").click()
    expect(frame.get_by_role("status", name="Caption")).to_contain_text("sends the walker across")
    expect(frame.get_by_role("textbox")).to_have_count(0)


def test_without_javascript_a_link_shows_a_picture_and_the_answer_on_request(visit):
    user = visit(f"/race/{links.write('race', '7x9.15x40.30x200', {'mode': 'try'})}", java_script_enabled=False)
    expect(user.page.get_by_role("img", name="3 boat races")).to_be_visible()
    assert "288" not in user.page.inner_text("body")
    user.page.get_by_role("link", name="Show the answer").click()
    expect(user.page.locator("pre")).to_have_text("Part 1: 288\nPart 2: 71503")
