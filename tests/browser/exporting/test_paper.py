"""What comes out of the printer."""

import re

import pypdfium2
import pytest
from PIL import ImageChops
from playwright.sync_api import expect

from tests.browser.visitor import meander_link
from tests.support.effort import IS_THOROUGH
from webviz.puzzles import PUZZLES

WIDE_BOARD = ".".join(["0" * 24] * 24)


def link(name, text=None, **view):
    puzzle_type = PUZZLES[name]
    return puzzle_type.path(puzzle_type.parse(text or puzzle_type.examples[0].text), view)


def printed(user, paper="A4"):
    expect(user.page.locator("#waiting")).to_be_hidden()
    return list(pypdfium2.PdfDocument(user.page.pdf(format=paper)))


def words_on(sheet):
    return " ".join(sheet.get_textpage().get_text_range().split())


def canvas_on(sheet):
    (canvas,) = sheet.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
    return canvas


def look_of(sheet):
    return sheet.render(scale=0.5).to_pil().convert("RGB")


def print_one_black_sheet(user, words):
    """On either paper. The last is returned."""
    for paper in ("Letter", "A4") if IS_THOROUGH else ("A4",):
        (sheet,) = printed(user, paper)
        assert words in words_on(sheet)
        assert not re.search("Share|Solve\\b|Tap a cell", words_on(sheet))
    red, green, blue = look_of(sheet).split()
    assert ImageChops.difference(red, blue).getextrema()[1] < 12
    assert 0.002 < sum(green.histogram()[:128]) / (green.width * green.height) < 0.08
    return sheet


@pytest.mark.parametrize(
    ("where", "words"),
    [("/", "Three puzzles"), (link("meander", at="3"), "one loop"), (link("meander", mode="edit"), "one loop")],
    ids=["home", "watch", "edit"],
)
def test_a_dark_page_prints_one_sheet_in_black_on_white(visit, where, words):
    print_one_black_sheet(visit(where, color_scheme="dark"), words)


@pytest.mark.parametrize(
    ("name", "words", "answers"), [("maze", "For Ada", ["4 steps"]), ("race", "3 30 200", ["288", "71503", "11–19"])]
)
def test_an_answer_is_printed_only_once_it_is_shown(visit, name, words, answers):
    user = visit(link(name, mode="try", title="For.Ada"), color_scheme="dark")
    hidden = words_on(*printed(user))
    user.press("Show the answer")
    user.seek(3)
    shown = words_on(print_one_black_sheet(user, words))
    assert [(answer in hidden, answer in shown) for answer in answers] == [(False, True)] * len(answers)


def test_a_board_prints_square_sharp_and_whole_also_from_a_saved_page_and_the_screen_stays(visit, open_saved):
    user = visit(meander_link(WIDE_BOARD), color_scheme="dark")
    whole = print_one_black_sheet(user, "one loop")
    board = canvas_on(whole).get_bitmap().to_pil().convert("L")
    left, bottom, right, top = canvas_on(whole).get_bounds()
    assert (right - left) / (top - bottom) == pytest.approx(board.width / board.height, rel=0.01)
    assert board.width / (right - left) * 72 >= 300
    left, top, right, bottom = ImageChops.invert(board).getbbox()
    assert right - left == pytest.approx(bottom - top, rel=0.01)

    user.press("Zoom in", "Zoom in")
    before = user.picture()
    (zoomed,) = printed(user)
    assert look_of(zoomed) == look_of(whole)
    expect(user.button("Zoom in")).to_be_focused()
    assert user.picture() == before
    expect(user.page.get_by_text("Room to work")).to_have_count(0)

    saved = open_saved(meander_link(WIDE_BOARD), most_bytes=700_000)
    saved.settle()
    assert look_of(*printed(saved)) == look_of(whole)


def test_a_long_puzzle_says_what_it_shows(visit):
    user = visit(link("maze", "*" * 100 + "\n" + "*" * 100, at="0"))
    assert "columns 1 to 48 of 100" in words_on(*printed(user, "Letter"))
    user.seek_end()
    assert "columns 53 to 100 of 100" in words_on(*printed(user, "Letter"))
    user.goes_to(link("race", f"Time: {'7 ' * 20}\nDistance: {'9 ' * 20}", at="0"))
    assert "races 1 to 12 of 20" in words_on(*printed(user, "Letter"))


def test_a_maze_prints_its_trace_table_blank_or_filled_in_and_its_program_if_that_is_open(visit):
    user = visit(link("maze", "xX*\nx1*", at="0", tab="program"))
    blank = words_on(*printed(user))
    user.open_tab("Rules")
    user.seek_end()
    filled = words_on(*printed(user))
    for words in (blank, filled):
        assert "Name:" in words and "Step Place Symbol Effect" in words
    assert ["2 top 2 X Leap" in words for words in (blank, filled)] == [False, True]
    assert ["steps_out" in words for words in (blank, filled)] == [True, False]
