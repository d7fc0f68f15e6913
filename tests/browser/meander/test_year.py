"""A year of play: results that outlast games, the turn of the day, and a storage that is spared."""

import json
import re

from playwright.sync_api import expect

from tests.browser.meander.test_daily import SET_HIDDEN
from tests.browser.meander.test_games import listed, rows_of, with_storage
from tests.browser.replies import COUNT_REQUESTS
from tests.browser.visitor import NOON
from tests.browser.visitor import meander_link as link
from tests.support.cases import cases

STORED = "kind => Object.keys(localStorage).filter(key => key.includes(kind)).map(key => JSON.parse(localStorage[key]))"
COUNT_CALLS = """window.calls = [];
  for (const [type, name] of [[Storage, "setItem"], [History, "replaceState"], [StorageManager, "persist"]]) {
    const real = type.prototype[name];
    type.prototype[name] = function (...given) { calls.push(`${name} ${given[0]}`); return real.apply(this, given); };
  }"""


def test_the_results_of_the_last_release_outlast_its_games(visit):
    user = with_storage(visit, cases("saved-games-2")[0]["storage"], now=NOON)
    rows = listed(user)
    expect(rows.filter(has_text="2 Mar 2026")).to_contain_text("Solved in 1:")
    expect(rows.last).to_contain_text("Lesson: ")
    for row in rows.all():
        row.get_by_role("button", name="Delete").click()
    assert user.page.evaluate(STORED, ".game.") == []
    user.goes_to("/")
    user.sees("2 days in a row")
    user.sees("✓ Solved")
    assert len(user.page.evaluate(STORED, ".results")[0]["results"]) == 4


def test_after_a_night_today_is_on_offer_and_yesterdays_game_is_kept(visit):
    user = visit("/daily", now=NOON)
    user.sees("3 March 2026")
    user.page.clock.fast_forward("24:00:00")
    user.sees("4 March 2026")
    expect(user.page).to_have_url(re.compile("/daily$"))
    user.page.clock.set_system_time("2026-03-05T12:00Z")
    user.page.reload()
    user.sees("5 March 2026")
    user.page.get_by_role("gridcell", name="empty").first.press("5")
    user.address_with("tiles.")
    home = visit("/", beside=user).page
    expect(home.locator("#daily")).to_contain_text("Continue")
    user.page.clock.fast_forward("24:00:00")
    expect(home.locator("#daily")).to_have_text(re.compile(r"6 March 2026\s*Play"))
    expect(home.locator("#unfinished")).to_contain_text("5 Mar 2026")
    user.press("Play today's")
    user.sees("6 March 2026")


def test_the_timer_alone_writes_little_and_only_a_win_asks_for_lasting_storage(visit):
    user = visit(link("06.00"), before=COUNT_CALLS + COUNT_REQUESTS, stopped_at=NOON)
    user.cell(0, 0).press("5")
    # The next puzzle is fetched after a pause. Each reply is written to the history, as are ticks just after it.
    user.page.clock.run_for(2_000)
    user.page.wait_for_function("() => !requestsUnderWay && Object.values(localStorage).join().includes('easy')")
    user.page.clock.run_for(5_000)
    user.page.evaluate("calls.length = 0")
    user.page.clock.run_for(20_000)
    assert [call for call in user.page.evaluate("calls") if ".last" not in call] == []
    user.page.evaluate(SET_HIDDEN, True)
    assert user.page.evaluate(STORED, ".game.")[0]["seconds"] == 27
    assert "persist undefined" not in user.page.evaluate("calls")
    user.cell(1, 0).press("4")
    user.cell(1, 1).press("3")
    assert user.page.evaluate("calls").count("persist undefined") == 1


def test_a_file_too_large_for_the_storage_says_how_many_games_stay(visit, tmp_path):
    # Each is on a board of its own, or it would be skipped as a double.
    boards = [f"{n:07b}.0000000" for n in range(70)]
    games = [
        {
            "id": f"g{n}",
            "changedAt": n,
            "history": {"present": {"clues": board, "tiles": "0000000.5000000", "n": f"{n:99999}"}},
        }
        for n, board in enumerate(boards)
    ]
    text = json.dumps({"version": 2, "kind": "webviz meander games", "games": games})
    user = visit(link())
    listed(user)
    (tmp_path / "games.json").write_text(text, encoding="utf-8")
    user.page.locator("#games-file").set_input_files(tmp_path / "games.json")
    user.sees("has no room for")
    added, left = map(int, re.findall(r"\d+", user.page.locator("#games-word").inner_text()))
    assert sorted(game["changedAt"] for game in user.page.evaluate(STORED, ".game.")) == list(range(left, 70))
    expect(rows_of(user)).to_have_count(added)
    expect(user.alert).to_have_count(0)
