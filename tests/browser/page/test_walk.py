"""A seeded random walk of each real page. Its requests are held, and go on or fail in any order.

tests/js walks the pure state much further; this checks that the page shows that state.
"""

from contextlib import suppress
from random import Random

import pytest
from playwright.sync_api import Error, expect

from tests.support.cases import grid_of
from tests.support.effort import IS_THOROUGH
from webviz import InputError, solve
from webviz.puzzles import PUZZLES

STEPS = 60 if IS_THOROUGH else 30
TEXTS = {
    "maze": ["xX*\nx1*", "1x1x1 / ***X*", "x\n*", "xX*\nx1"],
    "race": ["Time: 7 15\nDistance: 9 40", "Time: 6\nDistance: 8", "Time: 7\nDistance: 9.5"],
    "meander": ["0000/0030/0000/0000", "06/00", "0016/0000/5002/0000", "06/0"],
}
BUTTONS = {
    "maze": ["Solve", "Add a column", "Undo", "Next"],
    "race": ["Solve", "Add a race", "Next"],
    "meander": ["Solve", "New puzzle", "Undo", "Hint", "Clear"],
}
RADIOS = {"maze": [], "race": ["Part 1", "Part 2", "Bisect"], "meander": ["Play", "Watch the solver", "Edit clues"]}
# Typed in one go, because a reply can turn the meander to Play, which hides the box.
TYPE = """(box, text) => {
  if (!box.offsetParent) document.querySelector("#mode [value=edit]").click();
  box.value = text;
  box.dispatchEvent(new Event("input"));
}"""
# Read in one go, so that no reply can come between two of its parts.
SHOWN = """() => ({
  text: document.getElementById("input").value,
  isWaiting: !document.getElementById("waiting").hidden,
  answer: document.getElementById("answer")?.textContent,
  checked: [...document.querySelectorAll("#stage :checked")].map((input) => input.value),
  events: Number(document.getElementById("position").max),
  clues: [...document.querySelectorAll("[role=row]")]
    .map((row) => [...row.children].map(({ ariaLabel }) => /tile (.).*clue/.exec(ariaLabel)?.[1] ?? 0).join(""))
    .join("/"),
})"""


def assert_answers_its_text(name, shown):
    options = dict(zip(("part", "method"), shown["checked"], strict=False)) if name == "race" else {}
    reply = solve(name, shown["text"], **options)
    answer = reply["answer"]
    if name == "meander":
        assert grid_of(shown["clues"]) == grid_of(reply["input"])
        return
    assert shown["events"] == len(reply["trace"])
    if "?" in shown["answer"]:
        assert shown["text"] == solve(name, PUZZLES[name].examples[0].text)["input"], "Only the example asks."
    elif name == "maze":
        assert shown["answer"].startswith(f"Answer: {answer['steps']} step")
    else:
        assert shown["answer"] == f"Part 1: {answer['part1']}Part 2: {answer['part2']}"


@pytest.mark.parametrize("name", TEXTS)
def test_what_is_shown_answers_what_was_entered_or_is_marked_as_waiting(visit, name):
    user, random = visit(f"/{name}", refused=True), Random(name)
    expect(user.page.locator("#waiting")).to_be_hidden()
    held = user.hold()

    def catch_up():
        """Whatever went before, Retry and a working server bring the answer."""
        user.text.evaluate(TYPE, TEXTS[name][0])
        user.text.evaluate("box => box.form.requestSubmit()")
        while user.page.locator("#waiting").is_visible():
            assert next(patience), "The page is still waiting."
            release(fails=False)
            press("Retry")

    def press(button):
        user.button(button).evaluate_all("buttons => buttons[0]?.click()")

    def release(fails):
        # The page may have given the request up meanwhile.
        with suppress(Error):
            route = held.pop(random.randrange(len(held))) if held else None
            route and (route.abort() if fails else route.continue_())

    actions = [
        lambda: user.text.evaluate(TYPE, random.choice(TEXTS[name])),
        lambda: press(random.choice(BUTTONS[name])),
        lambda: press(random.choice([*BUTTONS[name], "Retry"])),
        lambda: (
            RADIOS[name]
            and user.page.get_by_role("radio", name=random.choice(RADIOS[name]), include_hidden=True).dispatch_event(
                "click"
            )
        ),
        lambda: release(fails=True),
        *[lambda: release(fails=False)] * 4,
    ]
    answered = 0
    for step in range(1, STEPS + 1):
        patience = iter(range(3000, -1, -1))
        random.choice(actions)() if step % 15 else catch_up()
        shown = user.page.evaluate(SHOWN)
        if not shown["isWaiting"]:
            answered += 1
            try:
                assert_answers_its_text(name, shown)
            except InputError:
                pytest.fail(f"After step {step}, a result stands beside a text that is no puzzle: {shown}")
    assert STEPS // 15 <= answered < STEPS
