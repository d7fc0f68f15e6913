"""Hints and the solver's reasons, step by step."""

from playwright.sync_api import expect

from tests.browser.visitor import MOVING, PHONE
from tests.browser.visitor import meander_link as link
from tests.support.boards import list_hard_dailies
from tests.support.games import Player
from webviz.core.language import use_language
from webviz.meander.play.lessons import LESSONS

COUNT_LINES = """texts => texts.map(text => {
  const [caption, range] = [document.getElementById("caption"), new Range()];
  caption.textContent = text;
  range.selectNodeContents(caption);
  return range.getClientRects().length;
})"""


def ask_for_hint(user):
    with user.page.expect_response("**/hint") as caught:
        user.press("Hint")
    return caught.value.json()


def test_a_hint_points_then_shows_and_last_makes_the_move(visit):
    (lesson,) = (lesson for lesson in LESSONS if lesson["id"] == "near")
    user = visit(link(lesson["clues"]))
    clues = user.tiles()
    hint = ask_for_hint(user)
    expect(user.caption).to_have_text(hint["nudge"]["brief"])
    user.sees("Press again")
    picture = user.picture()
    for step in hint["steps"]:
        user.press("Hint")
        expect(user.caption).to_have_text(step["brief"])
        # Only a screen reader is told the place.
        expect(user.page.locator(".unseen #place")).to_contain_text("row {}, ".format(step["focus"][0] + 1))
        assert picture != (picture := user.picture())
    assert user.tiles() == clues
    user.press("Hint")
    assert user.tiles()[hint["row"]][hint["col"]] == hint["tile"]
    held = user.hold("**/hint", times=1)
    user.press("Hint")
    user.sees("Working…")
    user.press("Undo")
    expect(user.page.get_by_text("Working…")).to_be_hidden()
    held.first().continue_()
    user.press("Hint")
    user.page.get_by_role("link", name="Lesson: ").click()
    user.address_with("-lesson.")


def test_nine_hints_in_ten_fit_two_lines_of_a_phone(visit):
    user = visit(link(), **PHONE | {"viewport": {"width": 390, "height": 664}})
    user.settle()
    for code in ("en", "fr"):
        with use_language(code):
            hints = [hint for clues in list_hard_dailies()[::160] for hint in Player(clues, marks=[]).follow_hints()]
        # Routine hints are the shortest and by far the most common, so each wording counts once.
        briefs = list({step["brief"] for hint in hints for step in (hint["nudge"], *hint["steps"])})
        lines = user.page.evaluate(COUNT_LINES, briefs)
        assert sum(count <= 2 for count in lines) >= 0.9 * len(briefs) > 20, code


def test_check_offers_the_way_back_and_skip_is_in_the_result(visit):
    user = visit(link("06.00"))
    user.cell(0, 0).press("1")
    assert user.pixels_of("bad") > 50
    user.press("Check", "Back to before the mistake")
    expect(user.caption).to_contain_text("Undo reverses this")
    user.press("Skip to the next idea")
    expect(user.page.get_by_role("heading", name="Solved in")).to_contain_text("skipping")


def test_a_zoomed_view_follows_the_solver(visit):
    user = visit(link(".".join(["0" * 15] * 15), mode="edit"), **MOVING)
    trace = user.solve("0" * 225)["trace"]
    user.seek(0)
    user.press("Zoom in", "Zoom in", "Zoom in")
    board = user.page.locator("canvas").bounding_box()
    for at in (1, 4, len(trace) // 2):
        user.seek(at)
        user.settle()
        x, y = user.middle(*trace[at - 1]["set"][0][:2])
        assert 0 < x - board["x"] < board["width"] and 0 < y - board["y"] < board["height"]
