"""Play on a phone: the board, a caption and a few tools, with the rest in a menu."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import MOVING, PHONE, meander_link
from tests.support.effort import sample

EIGHT, TEN = (".".join(["0" * side] * side) for side in (8, 10))
NEARLY_WON = meander_link("0656.4030.5760.4340", tiles="0000.0802.0002.0003")
FITS = "document.documentElement.scrollWidth <= innerWidth && document.documentElement.scrollHeight <= innerHeight"
SIZES = [(390, 664), (360, 640), (664, 390), (640, 360), (740, 300)]


def on_phone(visit, path, size=SIZES[0], **options):
    return visit(path, **PHONE | {"viewport": {"width": size[0], "height": size[1]}}, **options)


@pytest.mark.parametrize("board", sample([TEN, EIGHT]), ids=len)
def test_play_fits_every_phone_with_few_controls(visit, board):
    user = on_phone(visit, meander_link(board))
    for width, height in SIZES:
        user.page.set_viewport_size({"width": width, "height": height})
        for part in (user.page.get_by_role("grid"), user.caption, user.button("Undo"), user.button("Hint")):
            expect(part).to_be_in_viewport(ratio=1)
        user.settle()
        assert user.page.evaluate(FITS), width
        assert len(user.controls_in_sight()) <= 12, width
        assert user.page.get_by_role("grid").bounding_box()["width"] >= min(width, height) - 60, width


def test_the_menu_has_the_rest_and_gives_the_board_back(visit):
    user = on_phone(visit, meander_link())
    for name in ("Suppose…", "Tiles to stamp"):
        user.button("Menu").tap()
        user.button(name).tap()
    for name in ("Take back", "Tile 7", "Hint"):
        expect(user.button(name)).to_be_in_viewport(ratio=1)
    user.button("Menu").tap()
    user.button("New puzzle").tap()
    expect(user.cells).to_have_count(49)
    user.button("Menu").tap()
    user.page.get_by_role("radio", name="Edit clues").tap()
    expect(user.page.get_by_role("dialog")).to_have_count(0)
    expect(user.text).to_be_visible()
    expect(user.button("Share")).to_be_visible()


def test_the_win_hides_no_cell_can_be_had_again_and_leads_on(visit):
    user = on_phone(visit, NEARLY_WON, (740, 300), **MOVING)
    user.cell(0, 0).tap()
    card = user.page.get_by_role("region", name="Solved in")
    for size in ((740, 300), (360, 640)):
        user.page.set_viewport_size({"width": size[0], "height": size[1]})
        for part in (card, user.caption, user.page.get_by_role("grid")):
            expect(part).to_be_in_viewport(ratio=1)
        user.page.emulate_media(reduced_motion="reduce")
        user.settle()
        board, box = user.page.get_by_role("grid").bounding_box(), card.bounding_box()
        assert box["y"] >= board["y"] + board["height"] or box["x"] >= board["x"] + board["width"]
    user.press("Close")
    expect(user.button("Undo")).to_be_visible()
    user.press("My result")
    card.get_by_role("button", name="New 4×4").first.tap()
    expect(user.caption).to_contain_text("A new 4×4")
    expect(card).to_be_hidden()


def test_the_words_follow_a_large_default_font_and_fit_and_the_tools_keep_to_one_row(visit):
    user = on_phone(visit, "/daily/2026-12-25", (360, 640), fresh=True)
    session = user.page.context.new_cdp_session(user.page)
    session.send("Page.setFontSizes", {"fontSizes": {"standard": 24}})
    user.sees("7×7, hard")
    user.settle()
    assert user.button("Hint").bounding_box()["y"] == user.button("Undo").bounding_box()["y"]
    session.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    user.resize(360, 740)
    for part in (user.page.locator("#game-name"), user.caption):
        assert part.evaluate("part => parseFloat(getComputedStyle(part).fontSize)") >= 24
        assert part.evaluate("part => part.scrollWidth <= part.clientWidth && part.scrollHeight <= part.clientHeight")
        expect(part).to_be_in_viewport(ratio=1)
    assert user.page.evaluate(FITS)
