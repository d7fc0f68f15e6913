"""What all three pages do alike. tests/js goes through each page's state."""

import pytest
from playwright.sync_api import Error, expect

from tests.browser.visitor import MOVING, link_to
from webviz import solve

TEXTS = {"maze": "xX*1\nx1*x", "meander": "0016/0000/5002/0000", "race": "Time: 6 9\nDistance: 8 14"}
COUNT_PICTURES_OF_A_STEP = """async () => {
  const seen = new Set();
  document.getElementById("next").click();
  for (let frame = 0; frame < 8; frame++) {
    await new Promise(requestAnimationFrame);
    seen.add(document.querySelector("canvas").toDataURL());
  }
  return seen.size;
}"""


@pytest.mark.parametrize("name", TEXTS)
def test_a_step_there_and_back_gives_the_links_picture_and_a_clicker_presents_it(visit, name):
    reply = solve(name, TEXTS[name])
    user = visit(link_to(name, reply["spelling"], at="2"), **MOVING)
    expect(user.caption).to_have_text(reply["trace"][1]["text"])
    linked = user.picture()
    assert user.pixels_of("water" if name == "race" else "accent") > 200
    user.press("Next")
    expect(user.caption).to_have_text(reply["trace"][2]["text"])
    assert user.picture() != linked
    user.press("Previous")
    assert user.picture() == linked

    user.page.emulate_media(reduced_motion="reduce")
    user.press("Present")
    expect(user.text).to_be_hidden()
    assert user.caption.evaluate("node => parseFloat(getComputedStyle(node).fontSize)") >= 26
    for key, position in [("PageDown", "3"), ("PageUp", "2")]:
        user.page.keyboard.press(key)
        expect(user.slider).to_have_value(position)
    expect(user.caption).to_be_in_viewport(ratio=1)
    user.page.keyboard.press("Escape")
    expect(user.text).to_be_visible()


def test_the_apis_link_plays_and_the_keys_step_with_motion_unless_that_is_reduced(visit, client):
    reply = client.post("/api/v1/maze", data=TEXTS["maze"]).json
    user, length = visit(reply["link"]), len(reply["trace"])
    expect(user.button("Pause")).to_be_visible()
    for key, position in [("End", length), ("ArrowLeft", length - 1), ("Home", 0), ("ArrowRight", 1)]:
        user.page.keyboard.press(key)
        expect(user.slider).to_have_value(str(position))
    user.settle()
    assert user.page.evaluate(COUNT_PICTURES_OF_A_STEP) <= 2
    user.page.emulate_media(**MOVING)
    assert user.page.evaluate(COUNT_PICTURES_OF_A_STEP) > 2
    for button in ("Pause", "Play"):
        user.page.keyboard.press("Space")
        expect(user.button(button)).to_be_visible()
    user.choose_speed("2")
    user.seek(length - 1)
    user.press("Play")
    expect(user.caption).to_have_text(reply["trace"][-1]["text"])
    expect(user.button("Play")).to_be_visible()


def test_bad_input_keeps_the_text_and_the_picture_and_back_and_a_reload_keep_the_moment(visit):
    reply, mistake = solve("race", TEXTS["race"]), "Time: 7\n\nDistance: 9.5"
    user = visit(link_to("race", reply["spelling"], at="2"), refused=True)
    user.press("Next")
    picture = user.picture()
    user.type(mistake)
    user.press("Solve")
    expect(user.alert).to_contain_text("Line 3, column 11")
    expect(user.text).to_have_value(mistake)
    expect(user.text).to_be_focused()
    assert user.text.evaluate("box => box.selectionStart") == mistake.rindex("\n") + 11
    assert user.picture() == picture
    user.address_with("-at.3-")
    user.paste("Time: 31\nDistance: 17")
    expect(user.button("Pause")).to_be_visible()
    user.press("Bring back what I typed")
    expect(user.text).to_have_value(mistake)
    user.page.go_back()
    expect(user.text).to_have_value(reply["input"])
    user.page.reload()
    expect(user.caption).to_have_text(reply["trace"][2]["text"])


def test_a_control_that_was_only_clicked_leaves_the_keys_to_the_player(visit):
    user = visit("/meander")
    user.solve("0" * 400)
    user.seek(3)
    user.press("Zoom in")
    user.drag((9, 9), (10, 10))
    user.page.keyboard.press("Space")
    user.press("Pause")
    user.seek(0)
    user.page.get_by_label("Speed").focus()
    user.page.keyboard.press("ArrowRight")
    expect(user.slider).to_have_value("1")
    user.type("0" * 64)
    user.page.keyboard.press("Control+Enter")
    expect(user.cells).to_have_count(64)
    expect(user.button("Pause")).to_be_visible()
    user.page.keyboard.press("Space")
    expect(user.button("Play")).to_be_visible()
    expect(user.text).to_have_value("0" * 64)


def test_typing_outlasts_a_quick_reload_a_history_that_loses_it_and_the_browsers_own_error_page(visit):
    user = visit("/maze", refused=True, before="if (name === 'loses') history.replaceState(null, '')")
    for text in ("1x1x\n*l*X", "1x1x\n*l*X "):
        user.type(text)
        user.page.reload()
        expect(user.text).to_have_value(text)
        user.sees("not a puzzle yet")
        user.page.evaluate("name = 'loses'")
    user.page.evaluate("name = ''")
    user.page.route("**", lambda route: route.abort())
    user.text.fill("1x1/***")
    user.press("Solve")
    user.sees("Nothing is lost")
    with user.page.expect_event("load"), pytest.raises(Error):
        user.page.reload()
    user.page.unroute("**")
    user.page.reload()
    expect(user.text).to_have_value("1x1/***")
