"""The race's Program, Predict and note on floating point."""

import re

from playwright.sync_api import expect

from tests.browser.visitor import PHONE, PROGRAM, link_to
from tests.support.tracing import assert_among, run
from webviz import solve

EXAMPLE = "7x9.15x40.30x200"
HUGE = "400000000000000000001x30000000000000000000300000000000000000000"
AT_POSITIONS = f"""(slider, positions) => positions.map(position => {{
  slider.value = position;
  slider.dispatchEvent(new Event("input", {{ bubbles: true }}));
  return ({PROGRAM})(document.querySelector("[aria-label=Program]"));
}})"""


def link(spelling=EXAMPLE, **view):
    return link_to("race", spelling, **view)


def question(user):
    return user.page.get_by_role("group", name="Question", exact=True)


def test_the_copied_program_runs_as_the_page_shows_it_with_the_answer_and_the_acting_line_in_sight(visit):
    user = visit(link(method="bisect", part="2", at="end", tab="program"))
    expect(user.page.locator("#answer")).to_contain_text("Part 2: 71503")
    for part in ("#answer", "#code [aria-current]", "#values"):
        expect(user.page.locator(part)).to_be_in_viewport(ratio=0.9)
    positions = list(range(int(user.slider.get_attribute("max")) + 1))
    shown = user.slider.evaluate(AT_POSITIONS, positions)
    assert user.slider.evaluate(AT_POSITIONS, positions[::-1]) == shown[::-1]
    printed, moments = run(user.copied_program())
    assert printed == "71503\n"
    assert_among([(line, dict(values)) for line, values in shown], moments)
    user.sees("webviz check race")


def test_a_round_by_pointer_and_keys_explains_a_miss_and_keeps_the_other_part_back(visit):
    user = visit(link("30x200", mode="try"))
    expect(user.button("First question")).to_be_visible()
    assert user.button("First question").bounding_box()["x"] == user.page.locator("#verdict").bounding_box()["x"]
    user.press("First question")
    expect(question(user)).to_contain_text("Does a hold of 10 ms win?")
    user.press("Yes")
    expect(question(user)).to_contain_text("Not quite. 10 × 20 = 200 mm only equals the record")
    expect(question(user)).to_contain_text("Does a hold of 11 ms win?")
    user.page.keyboard.press("1")
    expect(question(user)).to_contain_text("Right. 11 × 19 = 209 mm beats the record by 9 mm.")
    user.press("Next question", "No")
    expect(question(user)).to_contain_text("Your score: 2 of 3")

    for part, shown, hidden in (("1", "288", "71503"), ("2", "71503", "288")):
        user.goes_to(link(mode="try", method="formula", part=part, round="0", marks="1" * 10, at="end"))
        expect(user.page.locator("#answer")).to_contain_text(f"Part {part}: {shown}")
        user.page.evaluate("dispatchEvent(new Event('beforeprint'))")
        assert hidden not in user.page.locator("body").text_content()


def test_the_viewer_bisects_by_tapping_and_typing_on_a_phone(visit):
    user = visit(link("15x40", mode="try", method="bisect"), **PHONE)
    user.resize(390, 664)
    expect(user.button("First question")).to_be_in_viewport(ratio=1)
    user.resize(360, 740)
    user.press("First question")
    box = user.page.locator("canvas").bounding_box()
    hold_5 = {"x": 60 + (box["width"] - 78) * 5 / 15, "y": box["height"] - 60}
    user.page.locator("canvas").tap(position=hold_5)
    expect(user.caption).to_have_text("Your hold of 5 ms wins, so the first winning hold is between 1 and 5 ms.")
    user.page.locator("canvas").tap(position=hold_5 | {"x": hold_5["x"] + 60})
    user.sees("Only a hold from 1 to 4 ms can tell you more.")
    user.address_with("tries.2.5")
    for hold in "1234":
        user.page.get_by_label("Exact milliseconds").fill(hold)
        user.page.keyboard.press("Enter")
    expect(question(user)).to_contain_text("You took 5 tries. Bisection, which always tries the middle, takes 3")
    assert user.page.evaluate("document.documentElement.scrollWidth") == 360
    expect(user.page.locator("#verdict")).to_be_visible()
    user.press("Next question")
    expect(user.page.locator("#verdict")).to_be_hidden()


def test_nothing_gives_the_answer_away_while_predicting(visit, client):
    user = visit(link(HUGE, method="formula", at="0", hold="5"))
    user.seek_end()
    user.sees("Floating point gets")
    assert user.pixels_of("accent") > 300
    user.press("Predict")
    expect(question(user)).to_contain_text("Does a hold of")
    user.seek_end()
    expect(user.slider).to_have_value("3")
    assert user.pixels_of("accent") == 0
    user.open_tab("Program")
    assert not re.search(r"9998|…99|…002|\d tries|only ties", user.page.locator("main").text_content())
    expect(user.page.get_by_label("Exact milliseconds")).to_be_hidden()
    address = user.address_with("mode.try")
    assert "hold" not in address
    user.press("Show the answer")
    user.sees("Floating point gets")


def test_a_saved_race_keeps_its_secret_and_has_predict_program_and_every_part_and_method(open_saved):
    user = open_saved(link(mode="try"))
    expect(user.page.locator("#answer")).to_have_text("Part 1: ?Part 2: ?")
    expect(user.page.get_by_label("Time of race 1")).not_to_be_editable()
    user.choose("Bisect")
    user.open_tab("Program")
    user.press("First question", "Launch", "Launch")
    expect(question(user)).to_contain_text("Found! You took 2 tries.")
    user.press("Next")
    assert user.program() == (14, {"time": "7", "record": "9", "low": "1", "high": "2", "hold": "2"})
    user.choose("Part 2")
    user.seek(2)
    trace = solve("race", "Time: 7 15 30\nDistance: 9 40 200", part=2, method="bisect")["trace"]
    expect(user.caption).to_have_text(trace[1]["text"])


def test_what_floats_get_is_shown_only_where_it_is_wrong(visit):
    user = visit("/race")
    note = user.page.get_by_role("region", name="Floating point")
    user.seek_end()
    expect(note).to_be_hidden()
    user.reach(user.page.get_by_role("link", name="Examples")).click()
    user.page.get_by_role("link", name="Too big for floats").click()
    user.seek_end()
    expect(note).to_contain_text("Exact199999999999999999998Floats199999999999999999999")
    expect(note).to_be_in_viewport(ratio=1)
    user.solve(f"Time: 7 1{'0' * 160}\nDistance: 9 1")
    expect(note).to_contain_text("no answerIn race 2, time² is past the largest float")
