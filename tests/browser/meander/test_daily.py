"""The daily puzzle, its calendar and timer, and winning."""

import re
from itertools import chain

from playwright.sync_api import expect

from tests.browser.visitor import NOON
from tests.browser.visitor import meander_link as link
from tests.support.cases import text_of
from webviz import solve

SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
TYPE_TILES = """(cells, tiles) => {
  for (const [index, tile] of tiles.entries()) {
    if (!tile) continue;
    cells[index].focus();
    cells[index].dispatchEvent(new KeyboardEvent("keydown", { key: `${tile}`, code: `Digit${tile}`, bubbles: true }));
  }
}"""


def win(user):
    """Type the solution in one go. test_play.py wins by real keys."""
    expect(user.cells).not_to_have_count(0)
    board = user.tiles()
    solution = solve("meander", text_of(board))["answer"]["solution"]
    user.cells.evaluate_all(
        TYPE_TILES, [0 if old else new for old, new in zip(chain(*board), chain(*solution), strict=True)]
    )


def test_the_daily_is_that_of_the_players_own_day_and_the_calendar_opens_past_days_and_shows_the_streak(visit):
    user = visit("/", now="2026-03-02T11:00Z", timezone_id="Pacific/Kiritimati")
    user.page.get_by_role("link", name="Puzzle of the day Tuesday 3 March 2026").click()
    user.press("Skip")
    user.sees("3 Mar 2026 ·")
    win(user)
    user.sees("1 day in a row")
    user.open_tab("Games")
    user.press("Calendar")
    expect(user.button("Wednesday 4 March 2026")).to_be_disabled()
    user.press("Monday 2 March 2026")
    user.sees("2 Mar 2026 ·")
    win(user)
    user.page.reload()
    user.open_tab("Games")
    user.press("Calendar")
    expect(user.page.get_by_role("button", name="2026, solved")).to_have_text(["2", "3"])
    expect(user.page.get_by_role("dialog")).to_contain_text("2 days in a row")
    user.press("Earlier month")
    expect(user.button("Saturday 28 February 2026")).to_be_enabled()
    user.page.keyboard.press("Escape")
    user.open_tab("Games")
    user.press("Puzzle of the day")
    user.sees("3 Mar 2026 ·")
    user.goes_to("/")
    expect(user.page.get_by_role("link", name="Puzzle of the day")).to_contain_text("✓ Solved")


def test_the_timer_stops_out_of_sight_and_can_be_hidden(visit):
    user = visit(link("06.00"), stopped_at=NOON, permissions=["clipboard-read", "clipboard-write"])
    clock, time = user.page.clock, user.page.locator("#time")
    user.cell(0, 0).click()
    clock.run_for(60_000)
    user.page.evaluate(SET_HIDDEN, True)
    clock.run_for(600_000)
    user.page.evaluate(SET_HIDDEN, False)
    expect(time).to_have_text("1:00")
    user.page.get_by_role("button", name="Hide the timer").click()
    user.page.reload()
    expect(time).to_be_hidden()
    win(user)
    expect(user.page.get_by_role("heading", name="Solved in 1:00, with no hints")).to_be_visible()
    user.share_more()
    user.press("Share result")
    user.sees("Copied. It gives nothing away. Its link opens only on this computer")
    assert re.search(r"/meander/v1-06\.00-mode\.play-\w+$", user.page.evaluate("navigator.clipboard.readText()"))
    expect(user.page.get_by_role("radio", name="My result")).to_be_checked()
