import pypdfium2
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.visitor import PHONE, WIDE, meander_link
from tests.support.players import hinted_tiles, move
from webviz.core.link_titles import spell_title
from webviz.meander.making.generate import generate
from webviz.meander.model.link import read_board, spell_board
from webviz.meander.play.lessons import LESSONS


def list_items(user):
    return user.page.get_by_role("list", name="Puzzles").get_by_role("listitem")


def follow(user, name):
    user.page.get_by_role("link", name=name).first.click()


def read_sheets(user):
    user.page.evaluate("() => { window.print = () => document.body.dataset.printed = 'yes'; }")
    user.press("Print")
    expect(user.page.locator("body")).to_have_attribute("data-printed", "yes")
    return ["".join(page.get_textpage().get_text_range().split()) for page in pypdfium2.PdfDocument(user.page.pdf())]


def test_the_course_shows_what_is_done_and_what_is_next(visit):
    user = visit("/sets", **WIDE)
    expect(user.page.get_by_role("link", name="Near ends")).to_be_visible()
    assert_accessible(user.page)
    follow(user, "Corners")
    follow(user, "Lesson")
    user.sees("Corners · 1 of")
    for (row, col), tile in {(0, 0): "5", (0, 1): "6", (1, 0): "4", (1, 1): "3"}.items():
        user.cell(row, col).press(tile)
    user.press("Next puzzle")
    follow(user, "Corners · 2 of")
    expect(list_items(user).nth(0)).to_contain_text("✓ 0:0")
    expect(list_items(user).nth(1)).to_contain_text("Next up")
    follow(user, "All sets")
    expect(user.page.get_by_role("listitem").filter(has_text="Corners").first).to_contain_text("1 of")


def test_pasted_test_cases_show_which_output_differs(visit):
    user = visit("/maze", **PHONE)
    user.text.fill('"xX*", "x1*" -> 3\n"x", "*" -> <b>5</b>')
    user.sees("These are 2 test cases.")
    user.press("Solve")
    expect(list_items(user)).to_have_count(2)
    expect(list_items(user).nth(0)).not_to_contain_text("differs")
    expect(list_items(user).nth(1)).to_contain_text("differs<b>5</b>")
    assert_accessible(user.page)
    follow(user, "2 · ")
    user.sees("Answer: 2 steps")


def test_a_teacher_gathers_a_set_and_a_pupil_answers_from_a_file(visit, tmp_path):
    teacher = visit("/race", **WIDE)
    for path in ("/race", meander_link("06.40", title=spell_title("Easy one")), "/maze", "/maze"):
        teacher.goes_to(path)
        teacher.share_more()
        teacher.press("Add to my set")
    follow(teacher, "My set has 3 puzzles")
    teacher.page.get_by_label("Title").fill("Monday </script>")
    teacher.page.get_by_label("What to do with 3").select_option("Predict")
    teacher.press("Remove 1", "Move 1 down")
    teacher.page.reload()
    expect(list_items(teacher)).to_contain_text(["Predict", "Easy one"])
    assert_accessible(teacher.page)
    puzzles, answers = read_sheets(teacher)
    assert "Name:" in puzzles and "Howmanysteps?" in puzzles and "Answers" not in puzzles
    assert "Answers" in answers and "Howmanysteps?4" in answers
    with teacher.page.expect_download() as download:
        teacher.press("Save as one HTML file")
    download.value.save_as(file := tmp_path / "monday.html")

    pupil = visit(file.as_uri(), **PHONE)
    follow(pupil, "1 · ")
    pupil.sees("Where will the walker rest")
    follow(pupil, "Next puzzle")
    pupil.cell(0, 0).press("5")
    pupil.cell(1, 1).press("3")
    follow(pupil, "Finish")
    pupil.page.get_by_label("Your name").fill("<i>Léa</i>")
    pupil.press("Copy my results")
    answer = pupil.page.get_by_label("Link to my results").input_value()

    teacher.page.get_by_text("Pupils' results").click()
    teacher.page.get_by_label("The links that came back").fill(f"Léa: {answer}\nMax: {answer[:-9]}")
    teacher.page.reload()
    expect(teacher.page.get_by_role("row").nth(1)).to_contain_text("<i>Léa</i>0:0")
    expect(teacher.alert).to_contain_text("Max")
    with teacher.page.expect_download() as download:
        teacher.press("Save as CSV")
    assert '"\'<i>Léa</i>"' in download.value.path().read_text(encoding="utf-8-sig")


def test_a_worksheets_address_reopens_its_puzzles_with_the_answers_on_a_second_sheet(visit):
    user = visit("/meander/worksheet?size=7&level=easy&seed=3b&ladder=2")
    expect(list_items(user)).to_have_count(6)
    for number, link in enumerate(list_items(user).get_by_role("link").all(), 1):
        assert spell_board(generate(7, "easy", f"3b-{number}").clues) in link.get_attribute("href")
    puzzles, answers = read_sheets(user)
    assert "Worksheet3b" in puzzles and "oneloop" in puzzles and "Answers" in answers


def test_a_review_leads_to_the_set_of_the_idea_that_held_a_player_up(visit):
    (clues,) = (lesson["clues"] for lesson in LESSONS if lesson["id"] == "near")
    moves = "".join(move(cell, tile, 30) for cell, tile in hinted_tiles(read_board(clues)))
    user = visit(meander_link(clues, mode="replay", moves=moves), **WIDE)
    follow(user, "Practise this")
    expect(user.page.get_by_role("heading", level=1)).to_have_text("Near ends")


def test_on_a_phone_predicts_question_is_in_sight_under_a_sets_line(visit):
    user = visit("/sets/race", **PHONE)
    user.resize(390, 664)
    user.press("Add to my set")
    user.page.get_by_label("What to do with 1").select_option("Predict")
    follow(user, "1 · ")
    user.sees("1 of 4")
    for name in ("First question", "Yes"):
        expect(user.button(name)).to_be_in_viewport(ratio=0.99)
        user.button(name).dispatch_event("click")
