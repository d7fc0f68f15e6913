"""Every page and mode, wide and on a phone, light and dark. A page is loaded once for all its sizes."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.replies import COUNT_REQUESTS, wait_for_replies
from tests.browser.visitor import PHONE, link_to, meander_link
from tests.support.effort import sample
from webviz.meander.definition import EXAMPLES

NINE = "50006.00700.00003.24000.00300"
PAGES = {
    "home": "/",
    "error": "/nowhere",
    "maze": "/maze",
    "play": "/meander",
    "watch": link_to("meander", NINE, at="5"),
    "edit": link_to("meander", NINE, mode="edit"),
    "race": "/race",
    "embed": "/embed" + link_to("meander", NINE, at="5"),
}
IN_A_TRACE = {"maze": link_to("maze", "xXo.x1o", at="3"), "race": link_to("race", "7x9.15x40", at="4", hold="3")}
PREDICT_WITH_PROGRAM = meander_link(EXAMPLES["Needs guesses"], mode="try", tab="program")
QUIZZES = {
    "maze": link_to("maze", "xXo.x1o", mode="try", at="0"),
    "meander": link_to("meander", NINE, mode="try", at="0"),
    "race": link_to("race", "7x9.15x40", mode="try", at="3"),
}
SMALL_TARGETS = """() =>
  [...document.querySelectorAll("button:not(.number), select, nav a, input:not([type=checkbox])")]
  .filter((each) => each.offsetParent && Math.min(each.offsetWidth, each.offsetHeight) < 44)
  .map((each) => each.outerHTML)"""


def open_page(visit, path, **options):
    user = visit(path, refused=path == PAGES["error"], before=COUNT_REQUESTS, **options)
    wait_for_replies(user.page)
    return user


def go_into_the_trace(user, name):
    if name in ("maze", "race"):
        user.seek_end()
        user.seek(4)
    if name == "race":
        user.page.get_by_label("Exact milliseconds").fill("3")
        user.page.keyboard.press("Enter")


def assert_as_wide_as(user, width):
    user.page.wait_for_function("width => document.documentElement.scrollWidth === width", arg=width)


def assert_few_controls(user):
    names = user.controls_in_sight()
    assert 5 < len([name for name in names if not name.startswith(("Tile ", "New here?"))]) <= 24, names


def assert_fits_the_narrowest_phone(user):
    user.page.set_viewport_size({"width": 320, "height": 640})
    assert_as_wide_as(user, 320)


def turn_on_its_side(user):
    user.resize(740, 360)
    user.page.evaluate("document.querySelector('.stage').scrollIntoView()")


def assert_playable(user):
    """The picture, the question and the player are all in sight, and large enough to use."""
    canvas = user.page.locator("canvas")
    for part in (canvas, user.caption, user.page.locator("#quiz"), user.page.locator(".transport"), user.slider):
        expect(part).to_be_in_viewport(ratio=0.99)
    assert canvas.bounding_box()["height"] > 250
    assert user.slider.bounding_box()["width"] > 90


@pytest.mark.parametrize("name", PAGES)
def test_a_wide_page_fits_with_few_controls_and_axe_finds_no_violation(visit, name):
    user = open_page(visit, PAGES[name])
    if name not in ("error", "edit", "embed"):
        assert_few_controls(user)
    if name == "race":
        assert {"Solve", "Hold", "Exact milliseconds", "Menu", "Share"} <= set(user.controls_in_sight())
    go_into_the_trace(user, name)
    assert_as_wide_as(user, 1280)
    if name not in ("home", "error"):
        expect(user.page.locator(".stage")).to_be_in_viewport(ratio=1)
    assert_accessible(user.page)
    if name == "maze":
        user.press("Share")
        assert_accessible(user.page)
    assert_fits_the_narrowest_phone(user)


@pytest.mark.parametrize("name", PAGES)
def test_a_phones_page_fits_with_targets_for_fingers_and_axe_finds_no_violation(visit, name):
    user = open_page(visit, (PAGES | IN_A_TRACE)[name], **PHONE)
    assert_as_wide_as(user, 360)
    assert user.page.evaluate(SMALL_TARGETS) == []
    if name in sample(PAGES):
        assert_accessible(user.page)
    if name == "maze":
        user.press("Share")
        assert_accessible(user.page)
        user.press("Close")
    if name in ("maze", "play", "watch", "race"):
        turn_on_its_side(user)
        for part in (user.page.locator("canvas"), user.caption, user.button("Hint" if name == "play" else "Next")):
            expect(part).to_be_in_viewport(ratio=1)
    assert_fits_the_narrowest_phone(user)

    user.resize(390, 664)
    user.page.evaluate("scrollTo(0, 0)")
    if name == "home":
        expect(user.page.get_by_role("link", name="Puzzle of the day")).to_be_in_viewport(ratio=1)
    for tool in {"edit": ["Undo", "Clear"], "watch": ["Next", "Previous"], "race": ["Hold"]}.get(name, []):
        expect(user.button(tool)).to_be_in_viewport(ratio=1)
    if name in ("maze", "watch", "race"):
        user.resize(360, 640)
        user.press("Predict")
        expect(user.page.locator("#choices button").last).to_be_in_viewport(ratio=1)


def test_the_fullest_pages_have_few_controls_too_and_the_palette_does_not_crowd_the_next_visit(visit):
    user = open_page(visit, "/daily")
    assert_few_controls(user)
    expect(user.page.locator("#timer")).to_be_visible()
    for width in (1100, 1024, 1280):
        user.resize(width, 720)
        assert user.page.locator(".game-line").bounding_box()["height"] <= 44, width
    user.press("Tiles to stamp")
    expect(user.button("Tile 7")).to_be_visible()
    for path in (PREDICT_WITH_PROGRAM, "/meander"):
        user.goes_to(path)
        wait_for_replies(user.page)
        assert_few_controls(user)
        assert_as_wide_as(user, 1280)
    expect(user.button("Tile 7")).to_be_hidden()
    assert_fits_the_narrowest_phone(open_page(visit, PREDICT_WITH_PROGRAM, **PHONE))


@pytest.mark.parametrize("name", QUIZZES)
def test_predict_fits_a_phone_either_way_and_a_small_embed_has_a_way_out(visit, name):
    user = open_page(visit, QUIZZES[name], **PHONE)
    assert not re.search(r"Answer:|Part 1: \d|one of \d|Leaves the maze", user.page.inner_text("body"))
    turn_on_its_side(user)
    assert_playable(user)
    user.page.evaluate("scrollTo(0, 0)")
    for size in ((740, 360), (360, 740)):
        user.resize(*size)
        user.press("Present")
        assert_playable(user)
        user.page.keyboard.press("Escape")
        user.page.wait_for_function("() => !document.fullscreenElement")

    user.goes_to("/embed" + QUIZZES[name])
    wait_for_replies(user.page)
    turn_on_its_side(user)
    assert_playable(user)
    user.resize(480, 360)
    assert user.page.locator("canvas").bounding_box()["height"] >= 160
    user.press("Show the answer")
    expect(user.page.locator("#quiz")).to_be_hidden()


@pytest.mark.parametrize("name", ["maze", "meander", "race"])
def test_a_page_draws_its_board_from_one_stylesheet_and_one_script(visit, name):
    user = visit(f"/{name}", before="window.fetch = () => new Promise(() => {})")
    assert len(user.colours()) > 20
    fetched = user.page.evaluate("performance.getEntriesByType('resource').map(each => each.name)")
    assert sorted(each.rpartition(".")[2] for each in fetched if each.endswith((".css", ".js"))) == ["css", "js"]
