"""Tabs that are wiped and used again, because a new one costs as much as all that most tests do in it."""

from collections import defaultdict
from contextlib import contextmanager
from urllib.parse import urlsplit

from tests.browser.visitor import WIDE
from tests.support.cases import ROOT

# A service worker fetches at times of its own, and answers requests that a test means to hold or cut.
USUAL = WIDE | {"service_workers": "block", "reduced_motion": "reduce"}
# The options that an open tab can take on, and those that it keeps. Any other gets a context of its own.
CHANGEABLE = {"viewport", "reduced_motion", "color_scheme", "offline", "permissions", "language"}
LASTING = {"has_touch", "is_mobile", "java_script_enabled", "timezone_id"}
# A button's fade under the pointer takes more frames than all the rest of a click.
NO_FADES = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("button { transition: none !important }");
  document.adoptedStyleSheets.push(sheet);
}"""


class Tabs:
    """Any server but the usual one must last for just one test, since what is stored for it is not wiped."""

    def __init__(self, browser, server):
        self.browser = browser
        self.idle = defaultdict(list)
        # For each scheme, a file that has no script.
        self.blanks = {"file": (ROOT / "static" / "icon.svg").as_uri(), "http": f"{server}/static/any/icon.svg"}

    def _open(self, options):
        context = self.browser.new_context(**USUAL | options)
        context.add_init_script(NO_FADES)
        return context.new_page()

    @contextmanager
    def new(self, options):
        page = self._open(options)
        with page.context:
            yield page

    def like_new(self, url, options):
        """A tab for this address that has no history and shares no storage."""
        is_usual = options.keys() <= CHANGEABLE | LASTING
        return self._borrowed(urlsplit(url).scheme, options) if is_usual else self.new(options)

    @contextmanager
    def _borrowed(self, scheme, options):
        lasting = {name: options[name] for name in sorted(LASTING & options.keys())}
        idle = self.idle[scheme, *lasting.items()]
        page = idle.pop() if idle else self._open(lasting)
        if page.viewport_size != (USUAL | options)["viewport"]:
            page.set_viewport_size((USUAL | options)["viewport"])
        page.emulate_media(
            reduced_motion=(USUAL | options)["reduced_motion"],
            color_scheme=options.get("color_scheme", "light"),
        )
        page.context.set_offline(options.get("offline", False))
        page.set_extra_http_headers({"Accept-Language": options.get("language", "en-US")})
        if "permissions" in options:
            page.context.grant_permissions(options["permissions"])
        yield page
        if not page.is_closed():
            wipe(page, self.blanks[scheme])
            idle.append(page)
        else:
            page.context.close()


def wipe(page, blank):
    context = page.context
    for other in set(context.pages) - {page}:
        other.close()
    page.unroute_all(behavior="ignoreErrors")
    context.set_offline(False)
    context.clear_permissions()
    context.clear_cookies()
    page.mouse.move(-1, -1)
    # A page saves as it is left, so the storage is cleared from a file of the same origin that has no script.
    page.goto(blank)
    session = context.new_cdp_session(page)
    # Playwright's own `evaluate` would first load its scripts into the file.
    cleared = session.send("Runtime.evaluate", {"expression": "localStorage.clear(), sessionStorage.clear()"})
    assert "exceptionDetails" not in cleared
    session.send("Page.resetNavigationHistory")
    session.detach()
