from playwright.sync_api import expect

from tests.browser.visitor import CAPTION_IS, MOVING, meander_link
from webviz import solve


def test_the_maze_walks_by_itself_until_paused(visit):
    user, trace = visit("/", **MOVING), solve("maze", "*X*1*x/x*1xx*")["trace"]
    user.page.wait_for_function(CAPTION_IS, arg=trace[0]["text"])
    user.press("Pause")
    assert user.pixels_of("maze") > 200
    expect(user.button("Play")).to_be_visible()


def test_a_newcomer_gets_the_first_lesson_then_the_daily_and_continues_a_game_as_it_was_left(visit):
    user = visit("/")

    def follow(*names):
        for name in names:
            user.page.get_by_role("link", name=name).first.click()

    user.sees("The walker starts")
    expect(user.button("Play"), "With reduced motion, the maze waits.").to_be_visible()
    expect(user.page.get_by_role("img", name="A finished meander").locator(".curve")).to_be_visible()
    expect(user.page.locator("#daily .thumbnail .lines")).to_be_visible()
    expect(user.page.get_by_role("link", name="Continue")).to_have_count(0)
    follow("Puzzle of the day")
    user.sees("Lesson: One loop")
    user.cell(0, 0).click()
    follow("webviz", "Puzzle of the day")
    user.sees("The puzzle for")
    user.goes_to(meander_link())
    user.cell(0, 0).click()
    left = user.tiles()
    follow("webviz")
    user.page.locator("#unfinished", has_text="Continue").click()
    expect(user.button("Undo")).to_be_enabled()
    assert user.tiles() == left
