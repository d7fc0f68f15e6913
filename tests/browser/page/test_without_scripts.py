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


def test_the_home_page_asks_which_puzzle_is_meant(visit):
    user = visit("/", refused=True, java_script_enabled=False)
    user.text.fill("5 0 0 6\n4 0 0 33")
    user.press("Solve")
    expect(user.alert).to_contain_text("Which is meant?")
    user.press("It is a meander")
    expect(user.alert).to_contain_text("Line 2, column 7: “33” is not a tile")
    expect(user.text).to_have_value("5 0 0 6\n4 0 0 33")
    user.page.go_back()
    user.press("It is a race")
    user.address_with("/race/v1-5x4.0x0.0x0.6x33-")
