"""A person at a page, in the words that the tests use."""

import base64
import io
import re
from urllib.parse import urljoin

from PIL import Image
from playwright.sync_api import expect

from tests.support.cases import grid_of
from webviz.core import links

WIDE = {"viewport": {"width": 1280, "height": 720}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
MOVING = {"reduced_motion": "no-preference"}
CLIPBOARD = ["clipboard-read", "clipboard-write"]
NOON = "2026-03-03T12:00Z"

# What passes by itself is looked for in every frame, since `expect` looks too seldom on a busy machine.
CAPTION_IS = "text => document.getElementById('caption').textContent === text"
# A short trace may have played to its end before the first look.
PLAYS = """length => {
  const [waiting, slider, play] = ["waiting", "position", "play"].map(id => document.getElementById(id));
  const isPlaying = play.checkVisibility() && play.ariaLabel === "Pause";
  return waiting.hidden && slider.max === length && (isPlaying || slider.value === length);
}"""
# Resolves once the canvas has not changed for some frames. It is looked at only while the page asks for frames.
SETTLE = """async () => {
  await document.fonts.ready;
  const ask = window.requestAnimationFrame;
  let isMoving;
  window.requestAnimationFrame = (callback) => {
    isMoving = true;
    return ask(callback);
  };
  for (let last, same = 0; same < 3; ) {
    isMoving = false;
    await new Promise(ask);
    const now = isMoving ? document.querySelector("canvas").toDataURL() : last;
    same = now === last ? same + 1 : 0;
    last = now;
  }
  window.requestAnimationFrame = ask;
}"""
SETTLED_CANVAS = f"() => ({SETTLE})().then(() => document.querySelector('canvas').toDataURL())"
PASTE = """text => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text", text);
  document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""
CELL_NAMES = "[...document.querySelectorAll('[role=gridcell]')].map(cell => cell.ariaLabel)"
PROGRAM = """region => [
  [...region.querySelectorAll(".code li")].findIndex(line => line.ariaCurrent) + 1,
  [...region.querySelectorAll("dt")].map(name => [name.textContent, name.nextElementSibling.textContent]),
]"""
CONTROLS_IN_SIGHT = """() => [...document.querySelectorAll("a[href], button, input, select, textarea, summary")]
  .filter(each => each.checkVisibility() && !each.closest("table, #board"))
  .filter(each => each.getBoundingClientRect().top < innerHeight)
  .map(each => each.ariaLabel || each.textContent.trim() || each.id || each.value)"""


def link_to(name, spelling, **view):
    return links.path(name, links.write(name, spelling, view))


def meander_link(clues="0000.0030.0000.0000", **view):
    return link_to("meander", clues, **{"mode": "play", **view})


class Held(list):
    """Requests that are kept from the server, to be continued or aborted."""

    def __init__(self, page):
        self.page = page

    def wait_for(self, count):
        while len(self) < count:
            self.page.wait_for_timeout(10)

    def first(self):
        self.wait_for(1)
        return self[0]


class Visitor:
    def __init__(self, page):
        self.page = page
        self.text = page.get_by_role("textbox", name="Puzzle", include_hidden=True)
        self.caption = page.get_by_role("status", name="Caption")
        self.slider = page.get_by_role("slider", name="Position")
        self.alert = page.get_by_role("alert")
        self.cells = page.get_by_role("grid", name="Board").get_by_role("gridcell")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            self.reach(self.button(name)).click()

    def reach(self, control):
        """A control that is out of sight in Play is in the menu."""
        menu = self.page.locator("button#menu")
        if not control.count() and menu.is_visible() and not self.page.get_by_role("dialog").count():
            menu.click()
            if not self.page.get_by_role("dialog").locator(control).count():
                # It is only yet to appear.
                self.page.keyboard.press("Escape")
        return control

    def share_more(self):
        """Open Share, with all its ways."""
        self.press("Share")
        if not self.button("PNG").is_visible():
            self.page.get_by_text("More ways to share").click()

    def waits_for_trace(self):
        expect(self.slider).to_be_enabled()

    def paste(self, text):
        """Outside the box, where it replaces the puzzle."""
        self.page.evaluate(PASTE, text)

    def choose_speed(self, speed):
        self.reach(self.page.get_by_role("combobox", name="Speed")).select_option(speed)
        if self.page.get_by_role("dialog").count():
            self.page.keyboard.press("Escape")

    def choose(self, name):
        self.reach(self.page.get_by_role("radio", name=name)).click()

    def type(self, text):
        """The meander's box is out of sight in Play."""
        if (
            "/meander" in self.page.url
            and self.page.get_by_role("radio", name="Play", include_hidden=True).is_checked()
        ):
            self.choose("Edit clues")
        self.text.fill(text)

    def solve(self, text):
        """Enter a puzzle, and return the API's reply once the page plays it."""
        root, name = re.match(r"(.*?)/(maze|meander|race)", self.page.url).groups()
        reply = self.page.request.post(f"{root}/api/v1/{name}", data=text).json()
        self.type(text)
        self.press("Solve")
        self.page.wait_for_function(PLAYS, arg=str(len(reply["trace"])))
        return reply

    def goes_to(self, path):
        self.page.goto(urljoin(self.page.url, path))

    def hold(self, pattern="**/api/**", times=None):
        held = Held(self.page)
        self.page.route(pattern, lambda route: held.append(route), times=times)
        return held

    def lose_server(self):
        self.page.route("**/api/**", lambda route: route.abort())

    def regain_server(self):
        self.page.unroute("**/api/**")

    def seek(self, position):
        self.slider.fill(str(position))

    def seek_end(self):
        expect(self.slider).to_be_enabled()
        self.seek(self.slider.get_attribute("max"))

    def download(self, name):
        with self.page.expect_download() as download:
            self.press(name)
        return download.value

    def read_clipboard(self):
        self.page.context.grant_permissions(CLIPBOARD)
        return self.page.evaluate("navigator.clipboard.readText()")

    def open_tab(self, name):
        self.reach(self.page.get_by_role("tab", name=name)).click()

    def program(self):
        """The number of the acting line, and the variables' values."""
        line, values = self.page.get_by_role("region", name="Program").evaluate(PROGRAM)
        return line, dict(values)

    def copied_program(self):
        self.page.context.grant_permissions(CLIPBOARD)
        self.press("Copy the Python")
        self.sees("Copied")
        return self.read_clipboard()

    def controls_in_sight(self):
        """Their names. Tables and the board are left out."""
        return self.page.evaluate(CONTROLS_IN_SIGHT)

    def sees(self, words):
        expect(self.page.get_by_text(words).locator("visible=true").first).to_be_visible()

    def address_with(self, part):
        expect(self.page).to_have_url(re.compile(re.escape(part)))
        return self.page.url

    def settle(self):
        self.page.evaluate(SETTLE)

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        self.settle()

    def picture(self):
        data = base64.b64decode(self.page.evaluate(SETTLED_CANVAS).partition(",")[2])
        return Image.open(io.BytesIO(data)).convert("RGB")

    def colour(self, name):
        value = self.page.evaluate(f"getComputedStyle(document.body).getPropertyValue('--{name}')")
        return tuple(bytes.fromhex(value[1:]))

    def colours(self):
        """How many pixels the picture has of each."""
        return {colour: count for count, colour in self.picture().getcolors(1 << 16)}

    def pixels_of(self, name):
        return self.colours().get(self.colour(name), 0)

    def tiles(self):
        """The board as its grid names it."""
        names = self.page.evaluate(CELL_NAMES)
        found = [re.match(r"Row (\d+), column (\d+): (?:tile (\d)|empty)", name).groups("0") for name in names]
        return grid_of("".join("/" * (col == "1" and row != "1") + tile for row, col, tile in found))

    def cell(self, row, col):
        return self.page.locator(f'[role=gridcell][aria-label^="Row {row + 1}, column {col + 1}:"]')

    def middle(self, row, col):
        box = self.cell(row, col).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def drag(self, *places):
        self.drag_through([self.middle(*place) for place in places])

    def drag_through(self, points):
        self.page.mouse.move(*points[0])
        self.page.mouse.down()
        for point in points[1:]:
            self.page.mouse.move(*point)
        self.page.mouse.up()

    def touch(self, *moments, rest_ms=0):
        """Fingers going down at the first list of points, resting, moving through the others, and lifting."""
        session = self.page.context.new_cdp_session(self.page)
        for index, points in enumerate(moments):
            fingers = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
            session.send(
                "Input.dispatchTouchEvent", {"type": "touchMove" if index else "touchStart", "touchPoints": fingers}
            )
            self.page.wait_for_timeout(0 if index else rest_ms)
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        session.detach()
