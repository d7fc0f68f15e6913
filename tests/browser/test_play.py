"""Filling in a meander by hand."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import PHONE
from tests.support.cases import grid_of
from tests.support.checker import completes
from webviz import links

CLUES, SOLUTION = "0000.0030.0000.0000", grid_of("5656/4832/5762/4343")
LOOP = [
    (0, 0),
    (0, 1),
    (1, 1),
    (1, 2),
    (0, 2),
    (0, 3),
    (3, 3),
    (3, 2),
    (2, 2),
    (2, 1),
    (3, 1),
    (3, 0),
    (2, 0),
    (2, 1),
    (1, 1),
    (1, 0),
    (0, 0),
]
FREE = [(row, col) for row in range(4) for col in range(4) if (row, col) != (1, 2)]


def link(clues=CLUES, **view):
    return links.path("meander", links.write("meander", clues, {"mode": "play", **view}))


def saved(user, words):
    return user.page.locator("#saved").get_by_role("button", name=words)


def assert_won(user):
    expect(user.caption).to_contain_text("Solved")
    assert user.tiles() == SOLUTION


@pytest.mark.parametrize("by_touch", [False, True])
def test_finishing_by_taps_alone(visit, by_touch):
    user = visit(link(), **(PHONE if by_touch else {}))
    for row, col in FREE:
        for _ in range(8):
            if user.tiles()[row][col] != SOLUTION[row][col]:
                user.cell(row, col).tap() if by_touch else user.cell(row, col).click()
    assert_won(user)
    user.press("Send it to a friend")
    expect(user.page.get_by_label("Link", exact=True)).to_have_value(re.compile("solution.5656.4832.5762.4343"))


def test_finishing_by_one_drag(visit):
    user = visit(link())
    user.drag(*LOOP)
    assert_won(user)
    assert user.pixels_of("accent") > 10_000
    user.drag((0, 3), (2, 3))
    assert user.tiles()[1][3] == 0
    user.drag((0, 1), (1, 1), (1, 2))
    assert user.tiles()[1][1] == 6


def test_finishing_by_dragging_a_finger(visit):
    user = visit(link(), **PHONE)
    user.touch(*([user.middle(*place)] for place in LOOP))
    assert_won(user)
    user.touch([user.middle(0, 0)], hold_ms=900)
    assert user.tiles()[0][0] == 0


def test_finishing_by_keyboard(visit):
    user, keys = visit(link()), []
    for _ in range(7):
        user.page.keyboard.press("Tab")
    expect(user.cell(0, 0)).to_be_focused()
    for row in SOLUTION:
        keys += [*(key for tile in row for key in (str(tile), "ArrowRight")), "ArrowDown", "Home"]
    for key in [*keys, "Delete", "Control+z", "Control+y", "Control+z"]:
        user.page.keyboard.press(key)
    assert_won(user)


def test_a_tap_offers_fitting_tiles_first_and_stays_inside_the_border(visit):
    user, seen = visit(link()), []
    for _ in range(4):
        user.cell(0, 2).click()
        seen.append(user.tiles()[0][2])
    assert seen == [5, 6, 1, 0]


def test_stamping_clearing_and_locked_clues(visit):
    user = visit(link())
    user.press("Tile 7")
    for place in ((1, 1), (2, 2), (1, 2)):
        user.cell(*place).click(force=True)
    expect(user.caption).to_contain_text("clue")
    user.cell(2, 2).click(button="right")
    assert user.tiles() == grid_of("0000/0730/0000/0000")


def test_a_second_finger_zooms_and_places_nothing(visit):
    user = visit(link(".".join(["0" * 15] * 15)), **PHONE)
    before = user.cell(7, 7).bounding_box()["width"]
    user.touch(*([(180 - reach, 280), (180 + reach, 280)] for reach in (20, 40, 60, 80)))
    user.picture()
    assert user.cell(7, 7).bounding_box()["width"] > 2 * before
    assert not any(map(any, user.tiles()))
    user.cell(7, 7).tap()
    assert user.tiles()[7][7]


def test_mistakes_are_marked_but_not_while_cycling_and_can_be_switched_off(visit):
    user = visit(link(tiles="5600.4300.0000.0000"))
    expect(user.caption).to_contain_text("meets no other end")
    user.page.get_by_text("Options and keys").click()
    assert user.pixels_of("bad") > 100
    user.page.get_by_label("Mark mistakes").uncheck()
    assert user.pixels_of("bad") == 0
    user = visit(link())
    user.page.clock.install()
    user.page.clock.pause_at(4 * 10**9)
    user.cell(0, 2).click(click_count=3)
    expect(user.caption).to_have_text("14 cells to go.")
    user.page.clock.run_for(1000)
    expect(user.caption).to_contain_text("meets no other end")


def test_a_full_board_of_several_loops_says_how_many(visit):
    expect(visit(link(tiles="5656.4702.5762.4343")).caption).to_contain_text("2 loops")


def test_hints_explain_first_place_second_and_finish_a_new_puzzle(visit, client):
    puzzle = client.get("/api/v1/meander/new?size=5&level=hard&seed=1").json
    user = visit(puzzle["link"])
    for _ in range(puzzle["input"].count("0")):
        before = user.tiles()
        user.press("Hint")
        user.sees("Press Hint again to place it")
        assert user.tiles() == before
        user.press("Hint")
    expect(user.caption).to_contain_text("Solved")
    assert completes(user.tiles(), grid_of(puzzle["input"]))


def test_check_and_a_hint_on_a_wrong_tile(visit):
    user = visit(link(tiles="5010.0000.0000.0000"))
    user.press("Check")
    expect(user.caption).to_have_text("This can't be finished as it stands.")
    user.press("Hint")
    expect(user.caption).to_contain_text("Take back your tile 1 at row 1, column 3")
    user.press("Hint", "Check")
    expect(user.caption).to_contain_text("can still be finished")


def test_a_hint_for_an_earlier_board_is_dropped(visit):
    user, held = visit(link()), []
    user.page.route("**/hint", lambda route: held.append(route))
    user.press("Hint")
    user.sees("Working…")
    user.cell(0, 0).click()
    held[0].continue_()
    user.page.wait_for_timeout(300)
    expect(user.caption).to_have_text("14 cells to go.")


def test_modes_share_one_board_and_lose_nothing(visit):
    user = visit(link(tiles="0600.0000.0000.0000"))
    user.choose("Edit clues")
    user.cell(0, 0).click()
    user.page.get_by_label("Rows").fill("5")
    user.page.keyboard.press("Enter")
    expect(user.text).to_have_value("5 0 0 0\n0 0 3 0\n0 0 0 0\n0 0 0 0\n0 0 0 0")
    user.text.fill("5006/0030/0000/0000/0000")
    expect(user.cell(0, 3)).to_have_accessible_name(re.compile("tile 6"))
    user.choose("Watch the solver")
    user.press("End")
    assert completes(user.tiles(), grid_of("5606/0030/0000/0000/0000"))
    user.choose("Play")
    assert user.tiles() == grid_of("5606/0030/0000/0000/0000")


def test_undo_reaches_across_clear_new_puzzle_and_reload(visit):
    user = visit("/meander")
    user.cell(4, 0).click()
    played = user.tiles()
    user.press("Clear", "New puzzle")
    expect(user.cells).to_have_count(49)
    user.page.reload()
    user.press("Undo", "Undo")
    assert user.tiles() == played
    user.press("Redo", "Redo")
    expect(user.cells).to_have_count(49)


def test_progress_survives_a_quick_reload_a_closed_tab_and_other_peoples_links(visit):
    user = visit(link())
    user.cell(0, 0).click()
    user.cell(3, 3).click()
    played = user.tiles()
    user.page.reload()
    assert user.tiles() == played
    user.page.close()
    assert visit(link(tiles="0006.0000.0000.0000"), beside=user).tiles() == grid_of("0006/0030/0000/0000")
    assert visit("/meander", beside=user).tiles() == played
    visit(link(tiles="0006.0000.0000.0000"), beside=user).cell(0, 0).click()
    again = visit(link(), beside=user)
    saved(again, "4×4, 13 cells to go").last.click()
    assert again.tiles() == played


def test_a_puzzles_link_offers_to_resume_it(visit):
    user = visit(link())
    user.cell(0, 0).click()
    again = visit(link(), beside=user)
    again.press("Resume my saved game")
    assert again.tiles() == user.tiles()


def test_a_game_saved_in_format_1_opens(visit):
    game = {"id": "a", "clues": CLUES, "tiles": "5000.0000.0000.0000"}
    stored = {
        "webviz.meander.history": {"version": 1, "states": [game | {"tiles": "0000.0000.0000.0000"}, game], "index": 1},
        "webviz.meander.game.a": {"version": 1, **game, "savedAt": 2},
        "webviz.meander.game.b": {"version": 1, "id": "b", "clues": "06.00", "tiles": "50.00", "savedAt": 1},
        "webviz.meander.game.damaged": {"version": 1, "id": "c", "clues": "06.0"},
    }
    user = visit(
        "/meander", before=f"Object.assign(localStorage, {json.dumps({k: json.dumps(v) for k, v in stored.items()})})"
    )
    assert user.tiles() == grid_of("5000/0030/0000/0000")
    user.press("Undo")
    saved(user, "2×2, 2 cells to go").click()
    assert user.tiles() == grid_of("56/00")


def test_blocked_storage_does_not_break_play(visit):
    user = visit(
        link(), before="Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked'); }})"
    )
    user.drag(*LOOP)
    user.address_with("tiles.5656")
    user.page.reload()
    assert_won(user)


def test_back_and_forward_keep_the_undo_history(visit):
    user = visit(link())
    user.cell(0, 0).click()
    user.cell(3, 3).click()
    user.press("New puzzle")
    expect(user.cells).to_have_count(49)
    expect(user.page).to_have_title("Meander · webviz")
    user.page.go_back()
    expect(user.cells).to_have_count(16)
    user.press("Undo")
    assert user.tiles() == grid_of("5000/0030/0000/0000")
    user.press("Redo", "Redo")
    expect(user.cells).to_have_count(49)


def test_two_tabs_on_one_game_both_keep_their_moves(visit):
    first = visit(link())
    first.cell(0, 0).click()
    second = visit("/meander", beside=first)
    second.cell(3, 3).click()
    first.cell(0, 3).click()
    first.address_with("tiles.5006")
    for user, tiles in ((first, "5006/0030/0000/0000"), (second, "5000/0030/0000/0003")):
        user.page.reload()
        assert user.tiles() == grid_of(tiles)


def test_editing_the_clues_leaves_the_game_under_way_saved(visit):
    user = visit(link())
    user.cell(0, 0).click()
    user.choose("Edit clues")
    user.cell(3, 3).click()
    user.press("Clear")
    expect(saved(user, "cells to go")).to_have_count(1)
    saved(user, "14 cells to go").click()
    assert user.tiles() == grid_of("5000/0030/0000/0000")


def test_undoing_a_tile_leaves_edit_clues_to_show_it(visit):
    user = visit(link())
    user.cell(0, 0).click()
    user.choose("Edit clues")
    user.press("Undo")
    expect(user.page.get_by_role("radio", name="Play")).to_be_checked()


def test_the_solver_is_found_as_it_was_left(visit):
    user = visit(link(tiles="5010.0000.0000.0000"))
    user.choose("Watch the solver")
    user.sees("No solution with your tiles")
    user.page.get_by_label("Carry on from my tiles").uncheck()
    user.sees("This is one of 2 solutions")
    user.seek(3)
    user.choose("Play")
    user.choose("Watch the solver")
    expect(user.slider).to_have_value("3")
    expect(user.page.get_by_label("Carry on from my tiles")).not_to_be_checked()


def test_a_drag_along_the_curve_and_on_extends_it(visit):
    user = visit(link("00000.00000"))
    user.drag((0, 0), (0, 2))
    user.drag((0, 0), (0, 4))
    assert user.tiles() == grid_of("01110/00000")


def test_escape_puts_the_stamp_down(visit):
    user = visit(link())
    user.press("Tile 7")
    user.page.keyboard.press("Escape")
    user.cell(0, 0).click()
    assert user.tiles()[0][0] == 5


def test_many_strands_use_every_colour(visit):
    user = visit(link(".".join(["0" * 10, *["0100000000"] * 11, "0" * 10])))
    assert all(user.pixels_of(f"strand-{colour}") for colour in range(10))
