"""Play with few controls, a clean win, and My progress."""

import json

from playwright.sync_api import expect

from tests.browser.meander.test_daily import SET_HIDDEN, win
from tests.browser.meander.test_games import FILL_STORAGE
from tests.browser.meander.test_phone import NEARLY_WON, on_phone
from tests.browser.visitor import MOVING, NOON, link_to
from tests.browser.visitor import meander_link as link
from webviz.meander.making.generate import list_levels

HARD_DAILY = "/daily/2026-12-25"
COUNT_WAKE_LOCKS = """
  window.locks = 0;
  Object.defineProperty(navigator, "wakeLock", { value: { async request() {
    window.locks++;
    return { release: async () => window.locks-- };
  } } });
"""


def overlap(first, second):
    a, b = first.bounding_box(), second.bounding_box()
    return all(a[at] < b[at] + b[size] and b[at] < a[at] + a[size] for at, size in (("x", "width"), ("y", "height")))


def test_a_wide_game_has_one_sidebar_and_asks_size_and_level_only_of_a_new_puzzle(visit):
    user = visit(HARD_DAILY)
    user.sees("7×7, hard")
    size = user.page.get_by_label("Size")
    for part in (size, user.page.locator(".side"), user.page.get_by_text("Just follow the loose ends.")):
        expect(part).to_be_hidden()
    user.sees("just one solution")
    user.settle()
    assert user.page.get_by_role("grid").bounding_box()["height"] >= 540
    assert len(user.controls_in_sight()) <= 18
    user.press("New puzzle")
    user.sees("A new 7×7")
    assert len(user.controls_in_sight()) <= 18
    levels = user.page.get_by_label("Level").get_by_role("option")
    expect(levels).to_have_text(["Easy", "Medium", "Hard"])
    size.select_option("4")
    expect(user.cells).to_have_count(16)
    expect(levels).to_have_text([level.capitalize() for level in list_levels(4)])
    user.page.get_by_role("gridcell", name="empty").first.click()
    expect(size).to_be_hidden()


def test_a_win_is_clean_has_one_share_and_gives_the_focus_back(visit):
    user = visit(NEARLY_WON)
    assert user.pixels_of("clue")
    user.cell(0, 0).press("5")
    expect(user.page.get_by_role("region", name="Solved in")).to_be_visible()
    assert user.pixels_of("clue") == 0
    expect(user.page.locator(":focus")).not_to_have_css("outline-style", "solid")
    expect(user.page.get_by_role("button", name="Share")).to_have_count(1)
    user.press("Close")
    expect(user.cell(0, 0)).to_be_focused()


def test_the_screen_stays_awake_only_during_a_game_in_sight(visit):
    user = visit(link("06.00"), before=COUNT_WAKE_LOCKS)
    user.cell(0, 0).click()
    user.page.wait_for_function("() => locks === 1")
    for is_hidden in (True, False):
        user.page.evaluate(SET_HIDDEN, is_hidden)
        user.page.wait_for_function("count => locks === count", arg=int(not is_hidden))
    win(user)
    user.page.wait_for_function("() => locks === 0")


def test_my_progress_has_the_streaks_and_each_kinds_wins_best_and_usual_time(visit, tmp_path):
    def make_result(day, seconds, hints=0, level="easy"):
        clues = f"0000.0000.0000.00{day % 8 + 1}{day // 8}"
        about = {"clues": clues, "size": "4×4", "level": level, "date": f"2026-02-{day}", "lesson": None}
        return {**about, "seconds": seconds, "hints": hints, "usedCheck": False, "isSpoiled": False, "at": day}

    results = [make_result(10, 30, hints=2), make_result(11, 50), make_result(12, 200), make_result(20, 9, 1, "hard")]
    (tmp_path / "games.json").write_text(
        json.dumps({"kind": "webviz meander games", "version": 2, "games": [], "results": results})
    )
    user = visit(link(), now="2026-02-21T12:00Z")
    user.page.locator("#games-file").set_input_files(tmp_path / "games.json")
    user.press("Close")
    user.open_tab("Games")
    user.press("My progress")
    dialog = user.page.get_by_role("dialog", name="My progress")
    expect(dialog.get_by_role("definition")).to_have_text(["1 day", "3 days"])
    expect(dialog.get_by_role("rowheader")).to_have_text(["4×4, easy", "4×4, hard"])
    expect(dialog.locator("tbody td")).to_have_text(["3", "0:50", "0:50", "1", "–", "0:09"])


def test_on_a_phone_neither_a_toast_nor_the_zoom_covers_a_cell(visit):
    user = on_phone(visit, link(".".join(["0" * 15] * 15)))
    user.page.evaluate(FILL_STORAGE)
    user.cell(0, 0).press("5")
    for part in (user.alert, user.button("Zoom in")):
        expect(part).to_be_in_viewport(ratio=1)
        assert not overlap(part, user.page.locator("canvas"))


def test_a_view_that_is_moved_while_the_solver_plays_stays_put(visit):
    user = visit(link_to("meander", ".".join(["0" * 30] * 30), at="0"), stopped_at=NOON, **MOVING)
    expect(user.slider).to_be_enabled()
    user.press("Zoom in", "Zoom in", "Zoom in", "Play")
    user.page.clock.run_for(500)
    user.page.locator("canvas").hover(force=True)
    user.page.mouse.wheel(200, 200)
    user.page.wait_for_timeout(100)
    user.page.clock.run_for(500)
    cell = user.page.get_by_role("gridcell").first
    before, position = (cell.get_attribute("aria-label")[:18], cell.bounding_box()), user.slider.input_value()
    user.page.clock.run_for(3000)
    assert user.slider.input_value() != position
    assert (cell.get_attribute("aria-label")[:18], cell.bounding_box()) == before
