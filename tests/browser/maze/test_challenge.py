from playwright.sync_api import expect

from tests.browser.visitor import PHONE, link_to

CHALLENGE = link_to("maze", "x1ooXoXX.1oXXx1oo", mode="challenge", goal="3")


def win_by_hints(user):
    for words in ("Look at these columns.", "Change this cell."):
        user.press("Hint")
        expect(user.caption).to_have_text(words)
    user.press("Hint")
    expect(user.caption).not_to_have_text(words)
    user.seek_end()
    expect(user.caption).to_contain_text("Solved! 3 steps instead of 5.")


def test_the_answer_comes_when_the_walk_ends_and_a_challenge_follows(visit):
    user = visit("/maze")
    user.sees("How many steps?")
    assert len(user.controls_in_sight()) <= 24
    user.open_tab("Steps")
    user.seek(2)
    expect(user.page.locator("tr[aria-current=step] td")).to_have_text(["2", "top 2", "X", "Leap"])
    expect(user.page.locator("#steps tbody tr:visible")).to_have_count(2)
    user.seek_end()
    user.sees("Answer: 4 steps")
    user.press("Try a challenge")
    user.sees("Change one symbol to get out in")
    user.address_with("mode.challenge")


def test_a_challenge_is_won_on_a_phone_and_leads_to_the_next(visit):
    user = visit(CHALLENGE, **PHONE)
    expect(user.button("Hint")).to_be_in_viewport(ratio=1)
    win_by_hints(user)
    user.press("Next challenge")
    expect(user.caption).to_contain_text("Tap a cell to change it.")


def test_a_challenge_plays_in_a_saved_page(open_saved):
    win_by_hints(open_saved(CHALLENGE))
