"""The maze's Program and Predict. The shared parts of both are tested here too."""

import re

from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.visitor import PHONE, link_to
from tests.support import tracing


def test_the_copied_program_runs_as_shown_and_the_word_on_copying_outlasts_a_move_but_not_its_puzzle(visit):
    user, shown = visit(link_to("maze", "xXo.x1o", at="0", tab="program")), []
    for position in range(7):
        user.seek(position)
        shown.append(user.program())
    code = user.page.locator("#code li, #values dt, #acting-line, .symbol")
    assert set(code.evaluate_all("nodes => nodes.map(node => node.translate)")) == {False}
    printed, moments = tracing.run(user.copied_program())
    assert int(printed) == 3
    tracing.assert_among(shown, moments)
    user.press("Previous")
    assert user.program() == shown[-2] != shown[-1]
    user.sees("Copied")
    user.text.fill("x\n*")
    expect(user.page.locator("#program-word")).to_be_hidden()


def answer_by_keys(user, *keys):
    expect(user.page.locator("#prompt")).to_contain_text("Where will the walker rest")
    for key in (*keys, "Enter"):
        user.page.keyboard.press(key)


def test_a_round_by_keyboard_with_a_miss_and_a_score(visit):
    user = visit("/maze")
    user.waits_for_trace()
    expect(user.page.get_by_label("Speed").get_by_role("option")).to_have_text(["0.5×", "1×", "2×"])
    user.press("Predict")
    assert "4 steps" not in user.page.inner_text("body")
    user.seek_end()
    expect(user.slider).to_have_value("0")
    user.page.get_by_role("application").focus()
    answer_by_keys(user)
    user.sees("Right. Step 1. Rests at top row, column 1.")
    answer_by_keys(user, "ArrowDown")
    user.sees("Not quite. Step 2. Pushed by X, 1, x, 1; rests at top row, column 5.")
    expect(user.caption).to_contain_text("The X throws")
    user.press("Next question")
    user.sees("after step 3?")
    assert user.pixels_of("bad") > 100
    assert_accessible(user.page)
    user.address_with("-mode.try-round.0-marks.10-at.6-")

    user.page.get_by_role("application").focus()
    answer_by_keys(user, "ArrowDown")
    user.page.keyboard.press("1")
    user.sees("Your score: 3 of 4.")
    user.sees("Answer: 4 steps")
    user.press("Try again")
    user.sees("after step 1?")
    user.goes_to(link_to("maze", "o" * 11 + "." + "o" * 11, mode="try", round="0", marks="1101111011", at="10"))
    user.sees("Your score: 8 of 10.")
    user.press("More questions")
    for step in (11, 12):
        user.sees(f"after step {step}?")
        user.press("Out of the maze")
    user.sees("Your score: 9 of 12.")


def test_a_saved_page_asks_takes_a_tap_and_has_a_score_to_send_back(open_saved):
    user = open_saved(link_to("maze", "x.o", mode="try", title="Test"), **PHONE)
    user.sees("after step 1?")
    box = user.page.locator("canvas").bounding_box()
    user.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + 0.7 * box["height"])
    user.sees("Right. Step 1. Pushed by x; rests at bottom row, column 1.")
    user.press("Out of the maze")
    user.sees("Your score: 2 of 2")
    user.press("Copy my score")
    user.sees("Copied")
    assert re.fullmatch(r"Test · .*2 of 2.*", user.read_clipboard())
