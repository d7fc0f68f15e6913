"""Lines, pencil marks and suppositions, by mouse, finger, pen and keyboard."""

import re
from itertools import chain
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import PHONE
from tests.browser.visitor import meander_link as link
from tests.support.cases import grid_of
from tests.support.strokes import CLUES, anyhow


def name_of(user, row, col):
    return user.cell(row, col).get_attribute("aria-label").partition(": ")[2]


def point(user, row, col):
    """A point of the board, in cells from its top left corner."""
    box = user.cell(0, 0).bounding_box()
    return box["x"] + col * box["width"], box["y"] + row * box["height"]


@pytest.mark.parametrize("by_touch", [False, True])
def test_a_true_solution_drawn_in_pieces_is_never_marked_passes_check_and_wins(visit, by_touch):
    user = visit(link(CLUES), **(PHONE if by_touch else {}))
    (left, top), cell = point(user, 0, 0), user.cell(0, 0).bounding_box()["width"]
    for index, stroke in enumerate(anyhow(Random(by_touch))):
        points = [(left + col * cell, top + row * cell) for row, col in stroke]
        user.touch(*([each] for each in points)) if by_touch else user.drag_through(points)
        said = user.caption.inner_text()
        assert not re.search("meets? no|too early|loops", said)
        if "Solved" in said:
            break
        if index == 7:
            assert user.pixels_of("bad") == 0
            user.press("Check")
            expect(user.caption).to_contain_text("can still be finished")
    expect(user.caption).to_contain_text("Solved")


def test_a_press_on_the_tip_of_a_loose_end_picks_that_end_up_and_only_its_strand_has_a_bright_thread(visit):
    user = visit(link("0200.1000.0000"))
    assert user.pixels_of("spark") == 0
    user.page.mouse.move(*point(user, 1.5, 1.06))
    user.page.mouse.down()
    user.page.mouse.move(*user.middle(2, 1), steps=4)
    user.page.mouse.move(*user.middle(2, 3), steps=4)
    user.page.mouse.up()
    assert user.tiles()[1][1] == 6
    assert user.pixels_of("spark") > 200


def test_a_palm_is_ignored_during_a_pen_stroke_and_a_finger_that_rests_still_carries_the_line_on(visit):
    user = visit(link("00000.00000.00000", tiles="00000.51000.00000"), **PHONE)
    user.touch([user.middle(1, 1)], [user.middle(1, 3)], rest_ms=650)
    session = user.page.context.new_cdp_session(user.page)

    def pen(kind, place):
        x, y = user.middle(*place)
        details = {"pointerType": "pen", "button": "left", "buttons": int(kind != "mouseReleased"), "clickCount": 1}
        session.send("Input.dispatchMouseEvent", {"type": kind, "x": x, "y": y, **details})

    pen("mousePressed", (0, 0))
    pen("mouseMoved", (0, 2))
    user.touch([user.middle(2, 3)])
    pen("mouseMoved", (0, 4))
    pen("mouseReleased", (0, 4))
    assert user.tiles() == grid_of("01110/51100/00000")


MARKED = "empty, a wall at the right, top left corner outside, bottom right corner inside"
PLACES = {"Mark walls": [(2.5, 1.9)], "Shade corners": [(3, 2), (2, 1), (2.1, 1)]}


def test_pencil_marks_are_made_by_keys_and_the_right_button_read_out_undone_and_shared(visit):
    user = visit(link())
    user.cell(2, 1).focus()
    for key in "dcqq":
        user.page.keyboard.press(key)
    assert name_of(user, 2, 1) == MARKED
    for _ in range(4):
        user.page.keyboard.press("Control+z")
    assert name_of(user, 2, 1) == "empty"
    for place in chain(*PLACES.values()):
        user.page.mouse.click(*point(user, *place), button="right")
    assert name_of(user, 2, 1) == MARKED
    user.address_with("pencil.0000.8000.0500.0000")
    user.press("Undo", "Undo", "Undo")
    assert name_of(user, 2, 1) == "empty, a wall at the right"

    user.press("Mark walls")
    for walls in (", a wall at the right and bottom", ", a wall at the bottom", "", ", a wall at the right"):
        # A screen reader's press has no point to aim with.
        user.cell(2, 1).dispatch_event("click")
        assert name_of(user, 2, 1) == f"empty{walls}"


def test_a_links_pencil_marks_are_read_out_and_a_finger_makes_the_same(visit):
    user = visit(link(pencil="0000.8000.0500.0000"), **PHONE)
    assert name_of(user, 2, 1) == MARKED
    user.press("Clear")
    assert name_of(user, 2, 1) == "empty"
    for tool, places in PLACES.items():
        user.press(tool)
        for place in places:
            user.touch([point(user, *place)])
    assert name_of(user, 2, 1) == MARKED


def test_shift_and_the_arrows_draw_and_supposed_moves_look_different_until_they_are_kept(visit):
    user = visit(link())
    user.cell(1, 0).focus()
    for key in ("Up", "Right"):
        user.page.keyboard.press(f"Shift+Arrow{key}")
    names = [name_of(user, 0, col) for col in (0, 1)]
    assert names == ["tile 5, bottom to right, drawn as a line", "empty, an end at the left"]
    user.press("Suppose…")
    user.drag((3, 0), (3, 3))
    assert name_of(user, 3, 1).endswith("supposed")
    assert user.pixels_of("supposed") > 500
    user.press("Take back")
    assert user.tiles()[3] == [0, 0, 0, 0]
    user.press("Undo", "Keep")
    assert (user.tiles()[3], user.pixels_of("supposed")) == ([0, 1, 1, 0], 0)


def test_play_hides_the_box_but_takes_a_paste_and_shows_its_error(visit):
    user = visit(link(), permissions=["clipboard-read", "clipboard-write"])

    def paste(text):
        user.page.evaluate("text => navigator.clipboard.writeText(text)", text)
        user.cell(0, 0).focus()
        user.page.keyboard.press("ControlOrMeta+v")

    expect(user.text).to_be_hidden()
    paste("06\n00")
    expect(user.cells).to_have_count(4)
    expect(user.text).to_be_hidden()
    paste("06\n09")
    expect(user.alert).to_contain_text("Line 2, column 2")
    expect(user.text).to_have_value("06\n09")
