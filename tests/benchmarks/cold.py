"""How soon a slow phone with nothing cached shows the board, beside the last release."""

from statistics import median

from playwright.sync_api import sync_playwright

from tests.benchmarks.measuring import table
from tests.benchmarks.release import RELEASE, release_checkout
from tests.browser.chromium import launch
from tests.browser.visitor import PHONE
from tests.support.serving import serving

RUNS = 7
NETWORK = {"offline": False, "latency": 150, "downloadThroughput": 1.6e6 / 8, "uploadThroughput": 750e3 / 8}
SLOWDOWN = 4
# The first line or symbol drawn on the page's canvas, and then the end of that frame.
NOTE_THE_BOARD = """
window.boardShown = new Promise((shown) => {
  for (const name of ["stroke", "drawImage", "fillText"]) {
    const draw = CanvasRenderingContext2D.prototype[name];
    CanvasRenderingContext2D.prototype[name] = function (...details) {
      if (this.canvas.isConnected) {
        CanvasRenderingContext2D.prototype[name] = draw;
        setTimeout(() => shown(performance.now()));
      }
      return draw.apply(this, details);
    };
  }
});"""
FETCHED = "[...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')]"


def cold_load(browser, url):
    """The milliseconds until the board shows, and the requests and kB by then."""
    with browser.new_context(**PHONE) as context:
        page = context.new_page()
        session = context.new_cdp_session(page)
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", NETWORK)
        session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        page.add_init_script(NOTE_THE_BOARD)
        page.goto(url)
        ms = page.evaluate("boardShown")
        sizes = page.evaluate(
            f"ms => {FETCHED}.filter(each => each.responseEnd < ms).map(each => each.transferSize)", ms
        )
        return float(ms), len(sizes), sum(sizes) / 1e3


def run():
    with release_checkout() as folder, serving(cwd=folder) as old, serving() as new, sync_playwright() as playwright:
        browser, rows = launch(playwright, "--disable-gpu", "--disable-software-rasterizer"), []
        for path in ("/maze", "/meander", "/race"):
            runs = [[cold_load(browser, server.url + path) for server in (old, new)] for _ in range(RUNS)]
            before, after = (
                [median(figures) for figures in zip(*each, strict=True)] for each in zip(*runs, strict=True)
            )
            rows.append([path, *before, *after, f"{before[0] / after[0]:.2f}"])
    table(["page", f"{RELEASE} ms", "requests", "kB", "now ms", "requests", "kB", "times sooner"], rows)
