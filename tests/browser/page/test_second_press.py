"""A double press counts as one, except on what is meant to be repeated."""

import pytest
from playwright.sync_api import expect

from tests.browser.replies import COUNT_REQUESTS, wait_for_replies
from tests.browser.visitor import PHONE, link_to, meander_link

HUNT = link_to("race", "30x200", method="bisect", mode="try", at="0")
PREDICTING = [link_to("maze", "oo.oo", mode="try"), HUNT, meander_link(mode="try", at="0")]
OTHER_MODES = [
    "/",
    "/sets/border",
    link_to("maze", "xXo.x1o", at="1"),
    link_to("maze", "x1ooXoXX.1oXXx1oo", mode="challenge", goal="3"),
    "/embed" + link_to("maze", "xXo.x1o", at="1"),
    link_to("race", "7x9.15x40", at="4"),
    meander_link(),
    meander_link(mode="edit"),
    link_to("meander", "0000.0000.0000.0000", at="1"),
    meander_link("00.00", mode="replay", moves="M4a5M2b1M30c4M1b6M1d3", at="2"),
    meander_link("00.00", mode="replay", solve="M9a5M2b6M3c4M1d3", othersolve="M1a5M1b6M1c4M1d3"),
]
REPEATED = {"previous", "next", "step-back", "step-on", "undo", "redo", "hint", "why", "flip-back", "flip-on"}
REPEATED |= {"add-race", "hold", "wider", "narrower"}
# The clicks that get past the rule. Printing and choosing a file would wait for a person.
NOTE_CLICKS = """window.heard = [];
  window.print = () => {};
  document.addEventListener("click", (event) => {
    if (event.target.type === "file") event.preventDefault();
    else if (!event.isTrusted) return;
    else if (!event.target.matches("label input") || event.target === document.pressed) heard.push(event.target);
  }, true);
  addEventListener("pointerdown", ({ target }) => {
    document.pressed = target;
    window.hasLanded ??= window.aimed?.contains(target) && !aimed.disabled;
  }, true);"""
# The name and the middle of a control that has not been tried yet, and the names of all such that are on the page.
AIM_AT_NEXT_CONTROL = """async (tried) => {
  while (requestsUnderWay) await new Promise(requestAnimationFrame);
  heard.length = 0;
  window.hasLanded = null;
  const nameOf = (each) => each.id || `${each.closest("[id]")?.id} ${each.tagName} ${each.className}`;
  const untried = [...document.querySelectorAll("button:enabled, summary, label:has([type=radio], [type=checkbox])")]
    .filter((each) => !each.matches("[data-export], #send-link, .set #gather, .set #save"))
    .filter((each) => !tried.includes(nameOf(each)) && each.checkVisibility());
  for (const each of untried) {
    each.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = each.getBoundingClientRect();
    const middle = [x + width / 2, y + height / 2];
    window.aimed = each;
    if (each.contains(document.elementFromPoint(...middle))) return [nameOf(each), middle, untried.map(nameOf)];
  }
}"""
HEARD = "hasLanded && heard.map((each) => each.closest('button')?.id)"


def press_twice(page, x, y, by_touch):
    if by_touch:
        # Together, since a busy machine could stretch two taps into two presses.
        session = page.context.new_cdp_session(page)
        now = page.evaluate("Date.now() / 1000")
        for kind, points, after in (("Start", 1, 0), ("End", 0, 0.02), ("Start", 1, 0.1), ("End", 0, 0.12)):
            touch = {"type": f"touch{kind}", "touchPoints": [{"x": x, "y": y}] * points, "timestamp": now + after}
            session.send("Input.dispatchTouchEvent", touch)
        session.detach()
    else:
        page.mouse.dblclick(x, y)


def middle_of(control):
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def double_click_each_control(page, tried):
    """Those in a dialog, or brought by another, get their turn too. Returns those that took both halves."""
    address, doubled, on_arrival, is_fresh = page.url, set(), set(), True
    while (control := page.evaluate(AIM_AT_NEXT_CONTROL, [*tried])) or (not is_fresh and on_arrival - tried):
        is_fresh = not control
        if is_fresh:
            page.goto(address)
            wait_for_replies(page)
            continue
        name, middle, untried = control
        on_arrival = on_arrival or set(untried)
        page.mouse.dblclick(*middle)
        # A trace that plays on may have moved the control meanwhile. It is then aimed at again.
        if (clicks := page.evaluate(HEARD)) not in (None, False):
            tried.add(name)
            assert len(clicks) == 1 or clicks == [name, name], (address, name)
            doubled |= {name} if len(clicks) == 2 else set()
    return doubled


@pytest.mark.parametrize("modes", [OTHER_MODES, PREDICTING], ids=["others", "Predict"])
def test_every_control_takes_a_double_click_as_one_unless_it_repeats(visit, modes):
    """The rule tells only Predict from the rest, so a control is tried once in each. Share's are left to the rest."""
    user = visit("/offline", before=COUNT_REQUESTS + NOTE_CLICKS)
    tried, doubled = {"share"} if modes is PREDICTING else set(), set()
    for path in modes:
        user.goes_to(path)
        wait_for_replies(user.page)
        doubled |= double_click_each_control(user.page, tried)
    assert len(tried) > (12 if modes is PREDICTING else 45), tried
    assert {"next", "undo"} & tried <= doubled <= REPEATED


@pytest.mark.parametrize("by_touch", [False, True], ids=["mouse", "touch"])
def test_predict_keeps_its_score_and_its_tries(visit, by_touch):
    screen = PHONE if by_touch else {}
    user = visit(HUNT, **screen)
    press_twice(user.page, *middle_of(user.button("First question")), by_touch)
    user.sees("Find the shortest hold")
    press_twice(user.page, *middle_of(user.button("Launch")), by_touch)
    assert user.address_with("-tries.").partition("-tries.")[2].partition("-")[0].count(".") == 1

    user.goes_to(link_to("maze", "oooo.oooo", mode="try"))
    press_twice(user.page, *middle_of(user.button("Out of the maze")), by_touch)
    user.sees("after step 2?")
    user.address_with("-marks.0-")


def test_a_finger_repeats_a_cell_and_undo_but_not_a_toggle_or_what_a_menu_leaves_under_it(visit):
    user = visit(meander_link(), **PHONE)
    empty = user.tiles()
    press_twice(user.page, *user.middle(2, 2), True)
    press_twice(user.page, *middle_of(user.button("Mark walls")), True)
    expect(user.button("Mark walls")).to_have_attribute("aria-pressed", "true")
    drawn = user.tiles()
    press_twice(user.page, *middle_of(user.reach(user.button("Suppose…"))), True)
    expect(user.button("Keep")).to_be_visible()
    assert user.tiles() == drawn != empty
    user.press("Take back")
    for _ in range(2):
        press_twice(user.page, *middle_of(user.button("Undo")), True)
    assert user.tiles() == empty


def test_a_tap_that_follows_the_winning_hint_starts_nothing(visit):
    user = visit(meander_link("06.40", tiles="00.03"), **PHONE)
    user.press("Hint")
    expect(user.page.locator("#ask-again")).to_be_visible()
    press_twice(user.page, *middle_of(user.button("Hint")), True)
    expect(user.page.locator("#win")).to_be_visible()
    user.address_with("v1-06.40-mode.play-tiles.50.03")


def test_a_held_enter_answers_one_question_but_steps_on(visit):
    user = visit(link_to("maze", "oooo.oooo", mode="try"))

    def hold_enter(control):
        control.focus()
        for _ in range(3):
            user.page.keyboard.down("Enter")
        user.page.keyboard.up("Enter")

    user.sees("after step 1?")
    hold_enter(user.page.locator("#editor"))
    user.address_with("-marks.1-")
    user.press("Show the answer")
    hold_enter(user.button("Next"))
    expect(user.slider).to_have_value("4")
