import re

from playwright.sync_api import expect

from tests.browser.visitor import CLIPBOARD, MOVING, PHONE, link_to
from tests.support.cases import cases

SHEETS = {case["name"]: case for case in cases("race")}


def test_the_race_opens_on_its_boats_and_a_question_and_its_table_is_edited(visit):
    user = visit("/race")
    user.sees("Part 1: ?")
    assert len(user.controls_in_sight()) <= 20
    assert user.pixels_of("good") == 0
    expect(user.page.get_by_role("radio", name="Bisect binary search")).to_be_attached()
    user.seek_end()
    user.sees("Part 1: 288")
    user.sees("55 tries")
    assert user.pixels_of("good") > 200

    user.seek(0)
    held = user.hold("**/api/v1/race?*", times=1)
    user.page.get_by_label("Record of race 2").fill("56")
    expect(user.text).to_have_value("Time: 7 15 30\nDistance: 9 56 200")
    assert "288" not in user.page.inner_text("main")
    held.first().continue_()
    expect(user.page.locator("#answer")).to_contain_text("Part 1: 0")
    user.press("Show race 2")
    expect(user.caption).to_contain_text("Race 2 can't be won")
    user.press("Remove race 2", "Add a race")
    expect(user.text).to_have_value("Time: 7 30 12\nDistance: 9 200 20")
    user.page.get_by_label("Time of race 1").fill("7 7")
    expect(user.alert).to_contain_text("Time of race 1: enter a whole number")


def test_a_hold_is_typed_and_dragged_but_no_longer_than_the_race_and_a_remote_turns_the_parts(visit):
    user = visit(link_to("race", "7x12.15x40", at="0", hold="4"))
    exact, worked = user.page.get_by_label("Exact milliseconds"), user.page.locator("#worked")
    expect(worked).to_have_text("4 × (7 − 4) = 12 mm: only ties, so no win")
    box = user.page.locator("canvas").bounding_box()
    user.page.mouse.click(box["x"] + box["width"] - 20, box["y"] + box["height"] / 2)
    expect(worked).to_have_text("7 × (7 − 7) = 0 mm: loses")
    exact.fill("8")
    user.press("Play")
    expect(user.slider).not_to_have_value(re.compile("^[01]$"))
    user.press("Pause")
    user.press("Launch")
    user.sees("can't be longer than the race's 7 ms")
    user.seek_end()
    exact.fill("4")
    user.page.keyboard.press("ArrowUp")
    expect(worked).to_have_text("5 × (15 − 5) = 50 mm: wins")

    user.seek_end()
    user.press("Present")
    expect(user.caption).to_contain_text("for part 1")
    for key, words in (("Down", "In part 2"), ("Down", "715 ms"), ("Up", "In part 2"), ("Up", "for part 1")):
        user.page.keyboard.press(f"Page{key}")
        expect(user.caption).to_contain_text(words)


def test_long_numbers_are_shortened_and_copied_whole(visit):
    user, case = visit("/race", permissions=CLIPBOARD), SHEETS["a thousand digits"]
    user.solve(case["text"])
    user.page.locator("#answer").get_by_role("button", name="(1,000 digits)").first.click()
    user.sees("Copied.")
    assert user.page.evaluate("navigator.clipboard.readText()") == case["part1"]
    user.seek_end()
    assert user.pixels_of("accent") > 500


def test_hold_charges_while_it_is_down_and_sails_when_let_go(visit):
    user = visit(link_to("race", f"30x20.71530x20.{'9' * 400}x20", at="end"), **MOVING)
    exact, worked = user.page.get_by_label("Exact milliseconds"), user.page.locator("#worked")
    ways = [
        (user.page.mouse, (), 30),
        (user.page.keyboard, ("Space",), 71530),
        (user.page.keyboard, ("Enter",), 10**400),
    ]
    for number, (device, keys, time) in enumerate(ways, 1):
        user.press(f"Show race {number}")
        position = user.slider.input_value()
        exact.clear()
        user.button("Hold").hover()
        user.button("Hold").focus()
        device.down(*keys)
        expect(exact).to_have_value(re.compile("^[1-9]"))
        expect(worked).to_contain_text("Charging")
        user.page.mouse.move(0, 0)
        device.up(*keys)
        expect(worked).to_contain_text(" mm: ")
        assert 0 < int(exact.input_value()) <= time
        expect(user.slider).to_have_value(position)
    user.address_with("hold.")


def test_on_a_phone_the_boats_hold_and_play_are_in_sight(visit):
    user = visit("/race", **PHONE)
    user.button("Hold").tap()
    for part in ("canvas", "#hold", "#play"):
        expect(user.page.locator(part)).to_be_in_viewport(ratio=0.99)
