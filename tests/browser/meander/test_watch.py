"""Watching the meander's solver."""

import re

from playwright.sync_api import expect

from tests.browser.visitor import link_to
from tests.support.cases import cases


def test_the_canvas_shows_the_solution_and_the_cells_behind_a_reason(visit):
    user = visit(link_to("meander", "5656.4032.5762.4343", at="end"))
    user.sees(re.compile("one solution|only solution"))
    user.seek(0)
    corner = user.cell(1, 2).bounding_box()
    canvas = user.page.locator("canvas").bounding_box()

    def colour_in_cell(row, col, x, y):
        left, top = corner["x"] - canvas["x"], corner["y"] - canvas["y"]
        return user.picture().getpixel((left + (col - 2 + x) * corner["width"], top + (row - 1 + y) * corner["width"]))

    plain = colour_in_cell(1, 0, 0.1, 0.9)
    user.seek(1)
    assert colour_in_cell(1, 0, 0.1, 0.9) != plain
    assert [colour_in_cell(1, 1, x, y) == user.colour("accent") for x, y in ((0.65, 0.35), (0.35, 0.35))] == [
        True,
        False,
    ]
    assert colour_in_cell(1, 3, 0.5, 0.5) == user.colour("accent")
    expect(user.page.locator("#rules [aria-current]")).to_contain_text("No early loop")


def test_the_largest_board_fits_zooms_and_pans(visit):
    board = next(case["board"] for case in cases("meander-boards") if len(case["board"]) == 2549)
    user = visit(link_to("meander", board.replace("/", "."), at="end"))
    user.sees("more than 20 solutions")
    user.seek(500)
    expect(user.cell(49, 49)).to_be_in_viewport()
    fitted = user.picture()
    user.press("Zoom in", "Zoom in", "Zoom in")
    zoomed = user.picture()
    user.drag((25, 25), (27, 27))
    assert fitted != zoomed != user.picture()
    user.press("Fit to view")
    assert user.picture() == fitted
