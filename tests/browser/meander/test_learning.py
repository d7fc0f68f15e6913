"""The meander's Program, Predict and Present."""

import re

from PIL import Image, ImageChops
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.visitor import link_to, meander_link
from webviz import solve
from webviz.meander.definition import EXAMPLES

FIVE, GUESSES = EXAMPLES["Published 5×5"], EXAMPLES["Needs guesses"]


def solved(clues):
    return solve("meander", clues.replace(".", "/"))


def asked_cell(user):
    expect(user.caption).to_contain_text("question mark")
    return [int(number) - 1 for number in re.findall(r"\d+", user.caption.inner_text())]


def test_the_program_and_its_tree_go_forwards_and_back(visit):
    trace = solved(GUESSES)["trace"]
    dead_end = 1 + [event["kind"] for event in trace].index("dead-end")
    user = visit(link_to("meander", GUESSES, at="end", tab="program"))
    branches = user.page.get_by_role("list", name="Tree of guesses").get_by_role("listitem")
    crossed = branches.filter(has_text="led to a dead end")
    expect(crossed).to_have_count(5)
    expect(branches.last).to_be_in_viewport(ratio=1)
    assert_accessible(user.page)
    for position, line, count in [(dead_end + 1, 5, 1), (dead_end, 3, 0)]:
        user.seek(position)
        expect(crossed).to_have_count(count)
        assert (user.program()[0], user.program()[1]["dead ends"]) == (line, "1")
    user.seek(0)
    expect(branches).to_have_count(0)


def test_predict_belongs_to_watch_which_asks_before_it_spoils_a_game(visit):
    user = visit(meander_link(FIVE))
    user.cell(0, 1).click()
    played = user.tiles()
    expect(user.page.get_by_role("button", name=re.compile("Predict|Present"))).to_have_count(0)
    user.choose("Watch the solver")
    expect(user.caption).to_contain_text("give this game's solution away")
    user.press("Keep playing")
    expect(user.button("Hint")).to_be_visible()
    user.choose("Watch the solver")
    user.press("Watch anyway", "Predict")
    user.sees("Which tile goes here?")
    assert_accessible(user.page)
    user.choose("Play")
    expect(user.page.get_by_role("group", name="Question")).to_be_hidden()
    assert user.tiles() == played


def test_a_round_of_predict_by_keys_and_pointer_in_a_saved_page(open_saved):
    reply, user = solved(FIVE), open_saved(link_to("meander", FIVE, mode="try"))
    assert asked_cell(user) == [4, 0]
    expect(user.page.locator("#solutions")).to_be_hidden()
    user.page.keyboard.press("End")
    expect(user.slider).to_have_value("0")
    user.press("Tile 1")
    user.sees("Not quite. Tile 4 goes in row 5, column 1")
    expect(user.caption).to_have_text(reply["trace"][0]["text"])
    right = 0
    while user.button("Next question").is_visible():
        user.press("Next question")
        row, col = asked_cell(user)
        user.page.keyboard.press(str(reply["answer"]["solution"][row][col]))
        right += 1
    assert right > 3
    user.sees(f"Your score: {right} of {right + 1}")
    user.press("Predict")
    user.sees("9 solutions")


def test_a_question_on_a_large_board_is_brought_close(visit):
    user = visit(link_to("meander", ".".join(["0" * 30] * 30), mode="try"))
    for _ in range(2):
        cell = user.cell(*asked_cell(user))
        expect(cell).to_be_in_viewport(ratio=0.9)
        assert cell.bounding_box()["width"] > 30
        user.press("Tile 1", "Next question")


def measure_numbers(user):
    """Their height. Nothing else is drawn above the board."""
    picture = user.picture()
    ink = ImageChops.difference(picture, Image.new("RGB", picture.size, user.colour("card")))
    board_top = user.cell(0, 0).bounding_box()["y"] - user.page.locator("#canvas").bounding_box()["y"]
    _, top, _, bottom = ink.crop((0, 0, picture.width, int(board_top) - 2)).getbbox()
    return bottom - top


def test_why_lists_a_reasons_steps_and_when_presented_the_numbers_grow_and_a_remote_goes_through_them(visit):
    trace = solved(GUESSES)["trace"]
    at, event = next((at, event) for at, event in enumerate(trace, 1) if len(event.get("steps", ())) > 1)
    user = visit(link_to("meander", GUESSES, at=str(at)), viewport={"width": 1920, "height": 1080})
    user.press("Why?")
    expect(user.page.locator("#steps li")).to_have_text([step["text"] for step in event["steps"]])
    expect(user.caption).to_have_text(event["steps"][0]["text"])
    user.press("Next")
    expect(user.caption).to_have_text(trace[at]["text"])

    user.seek(0)
    before = measure_numbers(user)
    user.press("Present")
    assert measure_numbers(user) >= 1.8 * before
    user.seek(at)
    onward = [("PageDown", told) for told in [*event["steps"], trace[at]]]
    for key, told in [onward[0], ("PageUp", event), *onward]:
        user.page.keyboard.press(key)
        expect(user.caption).to_have_text(told["text"])
