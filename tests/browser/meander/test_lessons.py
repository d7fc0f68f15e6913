"""The first visit, the lessons, and the setter's tools."""

from playwright.sync_api import expect

from tests.browser.visitor import meander_link as link
from tests.support.cases import grid_of
from webviz.meander.play.lessons import LESSONS


def test_a_newcomers_link_offers_a_lesson_that_teaches_by_doing_and_leads_to_the_next_lesson(visit):
    user, lesson = visit(link()), LESSONS[0]
    assert user.tiles() == grid_of("0000/0030/0000/0000")
    user.page.get_by_role("link", name="New here?").click()
    solution = grid_of(lesson["solution"].replace(".", "/"))
    for goal in lesson["goals"]:
        expect(user.caption).to_have_text(goal["text"])
        for row, col in goal["cells"]:
            user.cell(row, col).press(str(solution[row][col]))
    for row, col in [(r, c) for r, tiles in enumerate(user.tiles()) for c, tile in enumerate(tiles) if not tile]:
        user.cell(row, col).press(str(solution[row][col]))
    user.sees(lesson["moral"])
    user.press("The course")
    expect(user.page.get_by_role("listitem").first).to_contain_text("1 of 1 done")
    for name in (LESSONS[1]["title"], "Lesson"):
        user.page.get_by_role("link", name=name).click()
    expect(user.caption).to_have_text(LESSONS[1]["goals"][0]["text"])
    user.address_with(f"lesson.{LESSONS[1]['id']}")


def test_the_setter_has_both_tools_and_the_size_and_is_told_after_each_change(visit):
    user = visit(link("50006.00700.00003.24000.00300", mode="edit"))
    expect(user.caption).to_contain_text("9 solutions")
    user.press("Make it unique")
    expect(user.caption).to_contain_text("One solution")
    user.press("Remove spare clues")
    expect(user.caption).to_contain_text("Removed")
    user.page.get_by_label("Rows").fill("2")
    user.page.keyboard.press("Enter")
    expect(user.cells).to_have_count(10)
    user.text.fill("5 0\n0 0")
    expect(user.cells).to_have_count(4)
    user.cell(0, 1).click()
    expect(user.text).to_have_value("5 6\n0 0")
