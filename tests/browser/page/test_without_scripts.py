"""What works where JavaScript is off."""

from playwright.sync_api import expect

from tests.browser.visitor import link_to

RACES = "7x9.15x40.30x200"


def test_a_link_shows_a_picture_and_the_answer_on_request(visit):
    page = visit(link_to("race", RACES, mode="try"), java_script_enabled=False).page
    expect(page.get_by_role("img", name="3 boat races")).to_be_visible()
    assert "288" not in page.inner_text("body")
    page.get_by_role("link", name="Show the answer").click()
    expect(page.locator("pre")).to_have_text("Part 1: 288\nPart 2: 71503")
