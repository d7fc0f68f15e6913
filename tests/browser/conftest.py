from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import launch
from tests.browser.tabs import Tabs
from tests.browser.visitor import CLIPBOARD, Visitor

PATIENCE_MS = 15_000
expect.set_options(timeout=PATIENCE_MS)

# Imitating a graphics card costs more than drawing without one.
DIRECT_DRAWING = ("--disable-gpu", "--disable-software-rasterizer")
# Letters keep the font's own widths and colours on every system, as they do in the server's pictures.
PLAIN_TEXT = ("--font-render-hinting=none", "--disable-lcd-text")
# A page lives for a moment, which repays no optimising compiler, no new frame for each document and no spare process.
# These lists of features replace Playwright's, of which the others here matter to the tests.
SHORT_LIVES = (
    "--js-flags=--no-opt --no-maglev --no-flush-bytecode --single-threaded --min-semi-space-size=32",
    "--disable-features=RenderDocument,SpareRendererForSitePerProcess,PaintHolding,ThirdPartyStoragePartitioning,"
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "--enable-features=NetworkServiceInProcess2",
    "--in-process-gpu",
)


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright, *DIRECT_DRAWING, *PLAIN_TEXT, *SHORT_LIVES)


@pytest.fixture(scope="package")
def tabs(browser, server):
    return Tabs(browser, server)


@pytest.fixture
def visit(tabs, server):
    """Open a path or address as a new visitor. Any console error fails the test, but for `refused` requests.

    Nothing glides, since frames are most of a test's cost, unless it asks for `MOVING`.
    A test that changes its tab for good, as by a browser's setting, asks for a `fresh` one.
    The page's time runs on from `now`, or stands at `stopped_at` and passes only when the test runs `page.clock`.
    """
    errors = []

    def visit(where, *, beside=None, refused=False, before="", now=None, stopped_at=None, fresh=False, **options):
        def note(message):
            if message.type == "error" and not (refused and message.text.startswith("Failed to load resource")):
                errors.append(message.text)

        url = server + where if where.startswith("/") else where
        if now or stopped_at:
            # Playwright's clock can't be taken out again, so its tabs are kept apart, by their time zone.
            options = {"timezone_id": "UTC"} | options
        if beside:
            page = beside.page.context.new_page()
        else:
            page = leaving.enter_context(tabs.new(options) if fresh else tabs.like_new(url, options))
        page.set_default_timeout(PATIENCE_MS)
        for event, listener in (("console", note), ("pageerror", lambda error: errors.append(error.stack))):
            page.on(event, listener)
            leaving.callback(page.remove_listener, event, listener)
        if now or stopped_at:
            page.clock.resume()
            page.clock.install(time=now or 0)
        if stopped_at:
            page.clock.pause_at(stopped_at)
        if before:
            leaving.enter_context(page.add_init_script(before))
        page.goto(url)
        return Visitor(page)

    with ExitStack() as leaving:
        yield visit
    assert errors == []


@pytest.fixture
def open_saved(visit, client, tmp_path):
    """Save a link as a page, and open that with the network off. It must ask for nothing, and complain of nothing."""
    opened = []

    def open_saved(path, most_bytes=600_000, **options):
        file = tmp_path / "saved.html"
        file.write_bytes(client.get(f"{path}/page.html").data)
        assert file.stat().st_size < most_bytes
        opened.append(visit(file.as_uri(), offline=True, permissions=CLIPBOARD, **options))
        return opened[-1]

    yield open_saved
    for user in opened:
        expect(user.alert).to_have_count(0)
        assert user.page.evaluate("performance.getEntriesByType('resource').length") == 0
