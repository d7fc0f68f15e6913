"""The Share dialog, and what comes out of it. tests/js opens each kind of link to each puzzle."""

import json
import re
from urllib.parse import urlsplit

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.hosts import app_at, serving_in_thread
from tests.browser.visitor import CLIPBOARD, PHONE, link_to, meander_link
from tests.support.cases import cases, grid_of
from webviz import solve

SCROLLS = "[document.documentElement].some(each => each.scrollHeight > innerHeight || each.scrollWidth > innerWidth)"


def test_a_titled_link_is_copied_opens_on_another_server_and_names_its_game(visit, app):
    # It starts like the packed part of a link.
    title = "z12 <i>Größe</i> & Q&A 100% 🧩"
    user = visit(meander_link(tiles="5000.0000.0000.0000"), permissions=CLIPBOARD)
    link = user.page.get_by_label("Link", exact=True)
    with user.page.expect_response("**/share"):
        user.press("Share")
    expect(user.page.get_by_role("dialog")).to_contain_text("only on this computer")
    expect(user.button("Save as one HTML file")).to_be_focused()
    expect(user.page.get_by_role("img", name="QR code")).to_have_count(0)
    user.page.get_by_text("More ways to share").click()
    user.page.get_by_label("Title", exact=True).fill(title)
    user.sees("The GIF goes no further")
    expect(link).to_have_value(re.compile("-tiles.5000"))
    user.choose("The solution")
    expect(link).to_have_value(re.compile("-solution.5"))
    expect(user.page.locator("#share-gif")).to_be_hidden()
    user.choose("No spoiler")
    user.sees("the GIF is a still")
    user.press("Copy as Markdown")
    user.sees("Markdown copied.")
    assert "-mode.play-title." in user.read_clipboard()
    user.press("Copy link")
    user.sees("Link copied.")

    with serving_in_thread(app) as other_server:
        user.page.goto(other_server + urlsplit(user.read_clipboard()).path)
        expect(user.page.locator("#link-title")).to_have_text(title)
        expect(user.page).to_have_title(f"{title} · webviz")
        assert user.page.locator("[property='og:title']").get_attribute("content") == title
        assert user.tiles() == grid_of("0000/0030/0000/0000")
        user.cell(0, 0).click()
        user.press("New puzzle")
        expect(user.page.locator("#link-title")).to_be_hidden()
        user.open_tab("Games")
        user.press("My games")
        user.page.get_by_role("button", name=title).first.click()
        expect(user.page).to_have_title(f"{title} · webviz")
        user.goes_to("/static/any/icon.svg")


def test_a_long_link_opens_from_its_fragment_and_a_clipped_one_hides_the_puzzle(visit):
    case = next(case for case in cases("frozen-links") if "#" in case["link"])
    user = visit(case["link"], refused=True)
    expect(user.caption).to_contain_text(re.compile(case["caption"]))
    expect(user.text).to_have_value(case["input"])
    user.goes_to(case["link"][: case["link"].index("#") + 500])
    expect(user.alert).to_contain_text("cut short")
    for part in ("canvas", "#answer"):
        expect(user.page.locator(part)).to_be_hidden()
    user.solve("x/*")
    user.text.fill(f"Look at https://puzzles.invalid{link_to('race', '7x9', at='1')}!")
    expect(user.caption).to_contain_text("Race 1 lasts 7 ms")
    user.page.go_back()
    expect(user.text).to_have_value("x/*")


def test_each_export_has_the_moment_and_the_embed_can_be_framed(visit, tmp_path):
    user, reply = visit(link_to("maze", "x.o", at="1")), solve("maze", "x/*")
    said = [event["text"] for event in reply["trace"]]
    user.share_more()
    assert said[0] in user.download("SVG").path().read_text(encoding="utf-8")
    exported = user.download("Trace as JSON").path()
    assert json.loads(exported.read_text(encoding="utf-8")) == reply | {"link": urlsplit(user.page.url).path}
    with Image.open(user.download("PNG").path()) as png, Image.open(user.download("Animated GIF").path()) as gif:
        assert (png.format, gif.n_frames) == ("PNG", 4)
    code = user.page.get_by_label("Embed code").input_value()
    assert "/embed/maze/" in code
    user.goes_to("/race")
    user.page.locator("#file").set_input_files(exported)
    expect(user.caption).to_have_text(said[0])

    sandboxed = code.replace("<iframe", '<iframe sandbox="allow-scripts"')
    (tmp_path / "blog.html").write_text(code + sandboxed, encoding="utf-8")
    blog = visit((tmp_path / "blog.html").as_uri()).page
    for frame in (blog.locator("iframe").nth(number).content_frame for number in (0, 1)):
        frame.get_by_role("button", name="Next").click()
        expect(frame.get_by_role("status", name="Caption")).to_have_text(said[1])
        expect(frame.get_by_role("textbox")).to_have_count(0)


def test_on_a_phone_the_dialog_opens_on_the_share_sheet_and_the_rest_is_a_press_away(visit):
    # Links name another host, but nothing goes there.
    with app_at("https://puzzles.invalid") as app, serving_in_thread(app) as hosted:
        user = visit(f"{hosted}/maze", before="navigator.share = async (what) => { window.sent = what; }", **PHONE)
        with user.page.expect_response("**/preview.png"):
            user.press("Share")
        expect(user.page.get_by_role("dialog").get_by_role("button")).to_have_text(["", "Send…"])
        user.press("Send…")
        assert user.page.evaluate("sent.url").startswith("https://puzzles.invalid/maze/v1-")
        user.page.get_by_text("More ways to share").click()
        expect(user.page.get_by_text("this computer")).to_be_hidden()
        user.resize(1280, 800)
        user.press("Enlarge the QR code")
        expect(user.page.get_by_role("img", name="QR code")).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize(
    ("name", "spelling"), [("maze", "xXo1xo.x1oxX1"), ("race", "7x9.15x40"), ("meander", "0000.0030.0000.0000")]
)
def test_an_embed_fits_every_width_with_predict_and_without(visit, name, spelling):
    user = visit("/embed" + link_to(name, spelling, mode="try", title="Homework.for.Monday"))

    def assert_fits():
        for width in (320, 358, 600, 900):
            user.resize(width, 600)
            assert not user.page.evaluate(SCROLLS), width
            expect(user.page.get_by_role("link", name="Open in webviz")).to_be_in_viewport(ratio=1)

    assert_fits()
    user.press("Show the answer")
    user.seek(3)
    assert_fits()
    if name == "race":
        user.goes_to("/embed" + link_to("race", "7x9", mode="try", method="bisect", title="Homework"))
        user.resize(320, 600)
        user.press("First question")
        expect(user.button("Hold")).to_be_visible()
        assert not user.page.evaluate(SCROLLS)
