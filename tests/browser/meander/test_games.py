"""My games, and that no move is ever lost."""

import json

from playwright.sync_api import expect

from tests.browser.visitor import meander_link as link
from tests.support.cases import cases, grid_of

FILL_STORAGE = """() => {
  for (let size = 1 << 20, key = 0; size; ) {
    try { localStorage.setItem(key++, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""


def with_storage(visit, stored, path="/meander", **options):
    user = visit("/static/any/icon.svg", **options)
    user.page.evaluate("stored => { Object.assign(localStorage, stored) }", stored)
    user.goes_to(path)
    return user


def rows_of(user):
    return user.page.get_by_role("list", name="My games").get_by_role("listitem")


def listed(user):
    user.open_tab("Games")
    user.press("My games")
    return rows_of(user)


def resume(user, words):
    listed(user).get_by_role("button", name=words).last.click()


def test_undo_stays_in_its_game_through_the_list_back_and_a_reload(visit):
    user = visit(link())
    user.cell(0, 0).click()
    user.cell(3, 3).click()
    user.press("Clear", "New puzzle")
    expect(user.cells).to_have_count(49)
    expect(user.page).to_have_title("Meander · webviz")
    expect(user.button("Undo")).to_be_disabled()
    user.page.get_by_role("gridcell", name="empty").first.click()
    second = user.tiles()
    user.page.go_back()
    expect(user.cells).to_have_count(16)
    user.page.reload()
    user.press("Undo", "Undo")
    assert user.tiles() == grid_of("5000/0030/0000/0000")
    for _ in range(4):
        user.page.keyboard.press("Control+z")
    resume(user, "New puzzle")
    assert user.tiles() == second
    expect(user.cell(0, 0)).to_be_focused()
    expect(user.button("Undo")).to_be_enabled()


def test_the_list_tells_games_apart(visit):
    user = visit(link())
    user.drag((0, 0), (0, 2))
    user.press("New puzzle")
    expect(user.cells).to_have_count(49)
    user.type("56/43")
    expect(user.cells).to_have_count(4)
    rows = listed(user)
    expect(rows).to_contain_text(
        [
            "2×2, easy Solved Typed in",
            "7×7, easy Not started New puzzle",
            "4×4, several solutions 14 cells to go From a",
        ]
    )
    assert len(set(rows.locator("path:first-child").evaluate_all("paths => paths.map(p => p.getAttribute('d'))"))) == 3


def test_every_game_is_listed_and_can_be_deleted_and_brought_back(visit):
    games = {
        f"webviz.meander.game.g{n}": json.dumps({"version": 1, "id": f"g{n}", "clues": "06.00", "tiles": "50.00"})
        for n in range(40)
    }
    user = with_storage(visit, games, link())
    expect(listed(user)).to_have_count(40)
    for row in (3, 39):
        rows_of(user).nth(row).get_by_role("button", name="Delete").click()
    expect(user.button("Undo delete").last).to_be_focused()
    user.page.keyboard.press("Enter")
    user.page.reload()
    expect(listed(user)).to_have_count(39)


def test_games_go_to_another_browser_in_a_file(visit):
    user = visit(link())
    user.cell(0, 0).click()
    user.cell(3, 3).click()
    user.open_tab("Games")
    with user.page.expect_download() as download:
        user.press("My games", "Save to a file")
    away = visit("/meander")
    away.open_tab("Games")
    with away.page.expect_file_chooser() as chooser:
        away.press("My games", "Read from a file")
    chooser.value.set_files(download.value.path())
    away.sees("Added 1 game.")
    rows_of(away).get_by_role("button", name="13 cells to go").click()
    away.press("Undo")
    assert away.tiles() == grid_of("5000/0030/0000/0000")


def test_a_failed_save_is_said_at_once_and_made_good_when_there_is_room(visit):
    user = visit(link())
    user.page.evaluate(FILL_STORAGE)
    expect(user.alert).to_have_count(0)
    user.cell(0, 0).click()
    expect(user.alert).to_contain_text("can't be saved")
    with user.page.expect_download() as download:
        user.alert.get_by_role("button", name="Save to a file").click()
    assert "5000.0000" in download.value.path().read_text(encoding="utf-8")
    user.page.evaluate("localStorage.clear()")
    user.cell(3, 3).click()
    expect(user.alert).to_have_count(0)
    assert "5000.0000.0000.0003" in user.page.evaluate("Object.values(localStorage).join()")


def test_size_level_and_options_are_remembered(visit):
    user = visit("/meander")
    user.press("Menu")
    user.page.get_by_label("Size").select_option("10")
    user.page.get_by_label("Level").select_option("hard")
    user.open_tab("Options")
    user.page.get_by_label("Mark mistakes").uncheck()
    user.goes_to("/meander")
    again = user.page
    expect(again.get_by_label("Size")).to_have_value("10")
    expect(again.get_by_label("Level")).to_have_value("hard")
    expect(again.get_by_label("Mark mistakes")).not_to_be_checked()


def test_games_of_version_1_are_resumed_listed_and_rewritten(visit):
    case = max(cases("saved-games-1"), key=lambda case: len(case["storage"]))
    old = [json.loads(text) for text in case["storage"].values()]
    ids = {state["id"] for record in old for state in record.get("states", [record])}
    clues, tiles = (grid_of(case["last"][layer].replace(".", "/")) for layer in ("clues", "tiles"))
    board = [[clue or tile for clue, tile in zip(*rows, strict=True)] for rows in zip(clues, tiles, strict=True)]
    user = with_storage(visit, case["storage"])
    assert user.tiles() == board
    stored = user.page.evaluate("Object.values(localStorage).map(text => JSON.parse(text).version)")
    assert set(stored) == {2}
    user.goes_to("/meander")
    assert user.tiles() == board
    expect(listed(user)).to_have_count(len(ids))


def test_two_tabs_on_one_game_both_keep_their_moves_and_a_closed_one_is_resumed_from_its_link(visit):
    first = visit(link())
    first.cell(0, 0).click()
    second = visit("/meander", beside=first)
    second.cell(3, 3).click()
    first.cell(0, 3).click()
    for user, tiles in ((first, "5006/0030/0000/0000"), (second, "5000/0030/0000/0003")):
        user.page.reload()
        assert user.tiles() == grid_of(tiles)
    second.cell(3, 0).click()
    second.page.close()
    first.goes_to(link())
    first.press("Resume my saved game")
    assert first.tiles() == grid_of("5000/0030/0000/4003")
