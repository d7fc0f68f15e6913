"""Choosing a language, French on a phone, and a hunt for text that was never extracted."""

import json
import re
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.replies import COUNT_REQUESTS, wait_for_replies
from tests.browser.visitor import PHONE, link_to, meander_link
from tests.support import pseudo
from tests.support.cases import cases
from tests.support.effort import sample
from tests.support.serving import COMPRESS_LOOSELY, at_full_priority, serving

FRENCH = {"language": "fr-FR"}
GUESSES = "010000.005070.000000.220000.000200.000000"
NOTE_CANVAS_TEXT = """window.drawn = new Set();
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
    drawn.add(text);
    fillText.call(this, text, ...rest);
  };"""
# Hidden text counts too. Python, other languages' names and what users typed are left out.
ALL_TEXT = """async (isPrinted) => {
  if (isPrinted) dispatchEvent(new Event("beforeprint"));
  const page = document.documentElement.cloneNode(true);
  if (isPrinted) dispatchEvent(new Event("afterprint"));
  const code = document.body.matches(".meander") ? "" : ", [translate=no]";
  const untranslated = `script, style, noscript, [hreflang], textarea, code, pre ${code}`;
  for (const each of page.querySelectorAll(untranslated)) each.remove();
  const labels = [...page.querySelectorAll("*")].flatMap((each) =>
    ["aria-label", "title", "placeholder", "alt"].map((name) => each.getAttribute(name) ?? ""));
  return [page.textContent, ...labels, page.querySelector("[name=description]").content, ...drawn].join("\\n");
}"""
CLIPPED = """() => [...document.querySelectorAll("button, nav a, label, h2, #caption")]
  .filter((each) => each.checkVisibility() && each.clientWidth && !each.closest(".unseen, table"))
  .filter((each) => each.scrollWidth > each.clientWidth + 1 || each.getBoundingClientRect().right > innerWidth)
  .map((each) => each.textContent)"""


def race(**view):
    return link_to("race", "7x9.15x40.30x200", **view)


TOURS = {
    "/": [],
    "/nowhere": [],
    "/maze/v1-x-00000": [],
    "/about": [],
    "/sets": [],
    "/sets/near": ["#gather"],
    "/meander/worksheet?size=4": [],
    link_to("maze", "x1ooXoXX.1oXXx1oo", mode="challenge", goal="3", result="2.1"): ["#hint", "#hint", "#hint"],
    meander_link("00.00", mode="replay", solve="M9a5M2b6M3c4M1d3", othersolve="M1a5M1b6M1c4M1d3", result="15.1.c"): [],
    link_to("maze", "xXo.x1o", at="end"): ["#steps-tab", "#share", "#share-close", "#predict", "#choices button"],
    link_to("maze", "xXo" * 200 + "." + "x1o" * 200, at="9"): [],
    race(at="end", hold="3"): ["#add-race", "#menu", "#predict"],
    race(method="bisect", part="2", at="6"): ["#previous", "#menu", "#predict"],
    race(method="bisect", mode="try", at="0"): ["#next-question", "#hold"],
    race(method="formula", mode="try", at="0"): ["#next-question", "#choices button"],
    link_to("race", f"4{'0' * 19}1x3{'0' * 19}3{'0' * 20}", at="end"): [],
    "/meander": ["#hint", "#menu", "#games-tab", "#calendar"],
    "/daily/2026-03-01": ["#cross", "#suppose", "[role=gridcell]", "#check", "#menu", "#games-tab", "#my-games"],
    meander_link("06.40", tiles="00.03"): ["[role=gridcell]", "#replay"],
    meander_link("00.00", mode="replay", moves="M4a5M2b1M30c4M1b6M1d3", at="2"): ["#why"],
    meander_link(GUESSES, mode="edit"): ["#add-clues"],
    link_to("meander", GUESSES, at="20", tab="program"): ["#show-solution", "#flip-on", "#predict"],
}
"""Addresses, and what to click there."""


# Its two tests run in one process, so that it starts once.
@pytest.fixture(scope="module")
def pseudo_server(tmp_path_factory):
    folder = pseudo.copy_with_pseudo_language(tmp_path_factory.mktemp("pseudo"))
    with serving(at_full_priority(before=COMPRESS_LOOSELY), cwd=folder) as server:
        yield server.url


@pytest.mark.xdist_group("browser0")
def test_no_page_has_text_that_was_not_extracted(visit, pseudo_server):
    options = {"language": pseudo.CODE, "refused": True}
    page, found = visit(pseudo_server, before=COUNT_REQUESTS + NOTE_CANVAS_TEXT, **options).page, {}
    for path, clicks in sample(TOURS.items()):
        page.goto(pseudo_server + path)
        for control in [None, *clicks]:
            if control:
                page.locator(control).first.click()
            wait_for_replies(page)
            text = page.evaluate(ALL_TEXT, control in (None, "#predict"))
            assert len(re.findall("[а-я]+", text)) > 20
            found |= dict.fromkeys(pseudo.english_in(text), (path[:40], control))
    assert found == {}


@pytest.mark.xdist_group("browser0")
def test_no_reply_has_text_that_was_not_extracted(pseudo_server):
    sentences = []

    def note(fields):
        sentences.extend(fields[key] for key in ("text", "message", "idea", "summary", "strip") if key in fields)
        return fields

    def post(route, **body):
        with closing(HTTPConnection(urlsplit(pseudo_server).netloc)) as connection:
            path = f"/api/v1/{route}?lang={pseudo.CODE}"
            connection.request("POST", path, json.dumps(body), {"Content-Type": "application/json"})
            json.load(connection.getresponse(), object_hook=note)

    for case in [*cases("inputs"), *cases("slips")]:
        if "text" in case:
            post(case["puzzle"], input=case["text"])
    for case in (case for case in cases("meander-boards") if len(case["board"]) < 75):
        for route in ("meander", "meander/grade", "meander/hint"):
            post(route, input=case["board"])
    for mark in (["line", 0, 0, 1], ["cross", 0, 0, 1], ["outside", 1, 1], ["inside", 0, 0], ["arc", 1, 1, 1]):
        post("meander/hint", input="0000/0030/0000/0000", marks=[mark])
    assert len(set(sentences)) > 500
    assert [sentence for sentence in set(sentences) if pseudo.english_in(sentence)] == []


def test_a_choice_loses_nothing_and_holds_for_back_but_not_for_others_and_says_if_it_cannot_be_made(visit):
    user = visit("/", refused=True)
    french = user.page.get_by_role("link", name="Français")
    user.goes_to(link_to("maze", "xo.oo", at="2"))
    user.type("My maze\nx*\n**")
    expect(user.page.locator("#set-aside")).to_be_visible()
    english = user.page.locator("#set-aside").inner_text()
    user.type("x oops")
    user.page.context.set_offline(True)
    french.click()
    expect(user.alert).to_contain_text("needs the server")
    user.page.context.set_offline(False)
    french.dblclick()
    box = user.page.get_by_role("textbox", name="Énigme")
    expect(box).to_have_value("x oops")
    user.press("Résoudre")
    expect(user.page.locator("#error")).to_contain_text("Ligne 1")
    box.fill("My maze\nx*\n**")
    expect(user.page.locator("#set-aside")).to_be_visible()
    assert user.page.locator("#set-aside").inner_text() != english
    expect(user.page).to_have_url(re.compile(r"at\.2-\w+$"))
    expect(visit(user.page.url).button("Solve")).to_be_visible()
    # Only the tab's blank page lies before the home page.
    user.page.evaluate("history.go(2 - history.length)")
    expect(user.page.locator("html:has(main.home)")).to_have_attribute("lang", "fr")


def test_a_printed_number_can_be_typed_back_and_a_saved_page_keeps_its_makers_language(visit, tmp_path):
    maker = visit(race(method="bisect", part="2", at="3"), **FRENCH)
    page = maker.page
    expect(page.locator("#caption")).to_contain_text("17 883")
    printed = re.search(r"17\s883", page.locator("#caption").inner_text())[0]
    page.get_by_role("textbox", name="Durée exacte").fill(printed)
    page.keyboard.press("Enter")
    expect(page.locator("#worked")).to_contain_text("17883 × (71530 − 17883)")
    page.locator("#position").press("End")
    page.get_by_role("textbox", name="Temps de la course 1").fill(printed)
    expect(page).to_have_url(re.compile("v1-17883x9"))

    maker.goes_to(link_to("maze", "xXo.x1o", at="1"))
    page.locator("#share").click()
    with page.expect_download() as saving:
        page.locator("#save-page").click()
    saving.value.save_as(tmp_path / "maze.html")
    reader = visit((tmp_path / "maze.html").as_uri())
    reader.press("Suivant")
    reader.sees("Le x envoie le marcheur")
    reader.sees("Combien de pas")


@pytest.mark.parametrize(
    "path", sample(["/daily/2026-12-26", "/", "/maze", "/meander", link_to("meander", GUESSES, at="9"), "/race"])
)
def test_french_fits_a_phone(visit, path):
    user = visit(path, before=COUNT_REQUESTS, **FRENCH, **PHONE)
    page = user.page

    def each_size():
        wait_for_replies(page)
        for width, height in ((740, 360), (390, 664), (320, 640)):
            user.resize(width, height)
            yield width, height

    for width, _ in each_size():
        assert (page.evaluate("document.documentElement.scrollWidth"), page.evaluate(CLIPPED)) == (width, [])
        if not page.locator("#menu").is_visible() and page.locator(".site nav").is_visible():
            assert page.locator(".site nav").bounding_box()["y"] < 20
    if page.locator("#menu").is_visible() and path != "/race":
        page.locator("#hint").click()
        for width, height in each_size():
            for part in ("#grid", "#caption", "#undo", "#hint"):
                expect(page.locator(part)).to_be_in_viewport(ratio=1)
            if width < height:
                assert page.locator("#hint").bounding_box()["y"] == page.locator("#undo").bounding_box()["y"]
        page.locator("#menu").click()
        for width, _ in each_size():
            assert page.evaluate(CLIPPED) == [], width


def test_todays_puzzle_keeps_its_tool_and_its_tab(visit):
    user = visit("/daily")
    user.sees("The puzzle for")
    user.press("Mark walls")
    user.open_tab("Games")
    user.press("Close")
    user.page.get_by_role("link", name="Français").click()
    expect(user.button("Partager")).to_be_visible()
    expect(user.page.locator("#cross")).to_have_attribute("aria-pressed", "true")
    expect(user.page.locator("#games-tab")).to_have_attribute("aria-selected", "true")
