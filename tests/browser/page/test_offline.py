"""The service worker, with real servers that stop and are upgraded."""

from contextlib import contextmanager
from datetime import date, datetime, time, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from tests.browser.hosts import app_at, serving_in_thread
from tests.browser.meander.test_daily import win
from tests.browser.visitor import NOON, meander_link
from tests.support.cases import grid_of
from tests.support.serving import free_port
from webviz.meander.making.daily import get_puzzle
from webviz.meander.play.lessons import LESSONS
from webviz.web.routes import static_files

ALLOWED = {"service_workers": "allow", "refused": True}
RELEASES_LOADED = """() => [...new Set(performance.getEntriesByType("resource")
  .flatMap(({name}) => name.match(/static\\/(\\w+)/)?.[1] ?? []))]"""
END_OF_INSTALLING = """async () => {
  const { installing } = await navigator.serviceWorker.register("/worker.js?lang=en");
  await new Promise((changed) => installing.addEventListener("statechange", changed));
  return installing.state;
}"""


class Site:
    """An address that servers come to and leave."""

    def __init__(self, prefix=""):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}{prefix}"

    @contextmanager
    def served(self, app):
        with serving_in_thread(app, self.port):
            # A server's first page can take so long that the service worker shows its copy instead.
            urlopen(self.url + meander_link()).close()
            yield


@contextmanager
def holding_page(port, status):
    """A host that answers everything with a page of its own."""

    class Holding(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_error(status, explain="Your service is starting.")

        do_POST = do_GET  # noqa: N815

    with ThreadingHTTPServer(("127.0.0.1", port), Holding) as host:
        Thread(target=host.serve_forever, args=[0.01]).start()
        try:
            yield
        finally:
            host.shutdown()


def wait_for_copy(user):
    """Until the only copy is of the page's own release and language. The release is returned."""
    (release,) = user.page.evaluate(RELEASES_LOADED)
    user.page.evaluate(
        """async (release) => {
          const { lang } = document.documentElement;
          const isDone = (names) => names.length === 2 && names.some((name) => name.endsWith(` ${lang} ${release}`));
          while (!(navigator.serviceWorker.controller && isDone(await caches.keys()))) {
            if (performance.now() > 30_000) throw new Error(`The caches are ${await caches.keys()}.`);
            await new Promise((resume) => setTimeout(resume, 50));
          }
        }""",
        release,
    )
    return release


def shows(user, tiles):
    expect(user.cells).not_to_have_count(0)
    assert user.tiles() == tiles


@pytest.fixture
def upgrade(monkeypatch, tmp_path):
    """Make this process's apps another release, by a change to their templates."""

    def upgrade():
        (tmp_path / "new.html").write_text("New", encoding="utf-8")
        monkeypatch.setattr(static_files, "TEMPLATES", tmp_path)
        static_files.compute_version.cache_clear()

    yield upgrade
    static_files.compute_version.cache_clear()


def test_after_an_upgrade_the_whole_copy_is_replaced_and_games_need_no_server(visit, upgrade):
    site = Site("/puzzles")
    with app_at(site.url) as app, site.served(app):
        user = visit(site.url + meander_link(), **ALLOWED)
        old = wait_for_copy(user)
        upgrade()
        user.page.reload()
        new = wait_for_copy(user)
    assert new != old
    page, lesson = user.page, LESSONS[1]
    for path in ("/race", "/meander", "/"):
        page.goto(site.url + path)
        assert page.evaluate(RELEASES_LOADED) == [new]

    for name in ("The course", lesson["title"], "Lesson"):
        page.get_by_role("link", name=name).click()
    expect(user.caption).to_have_text(lesson["goals"][0]["text"])
    win(user)
    user.press("Next puzzle")
    user.sees(" 2 of ")
    win(user)
    expect(user.caption).to_contain_text("Solved")

    page.goto(f"{site.url}/daily")
    user.sees("The puzzle for")
    daily = user.tiles()
    user.press("Hint")
    expect(user.alert).to_contain_text("The server can't be reached.")

    user.press("New puzzle")
    user.sees("7×7")
    expect(user.caption).not_to_contain_text("The puzzle for")
    user.page.get_by_role("gridcell", name="empty").first.press("5")
    begun = user.tiles()
    user.address_with("-tiles.")
    page.reload()
    shows(user, begun)
    page.goto(f"{site.url}/")
    page.locator("#unfinished").click()
    shows(user, begun)
    user.press("Undo")
    win(user)
    expect(user.caption).to_contain_text("Solved")

    page.goto(f"{site.url}/daily/{page.evaluate('new Date().toLocaleDateString(`sv`)')}")
    shows(user, daily)
    user.press("New puzzle")
    expect(user.alert).to_contain_text("The server can't be reached.")
    user.press("Dismiss")
    expect(page.get_by_text("Waiting for the server")).to_be_hidden()
    for path in (meander_link("06.00"), "/daily/2024-02-29", "/maze"):
        page.goto(site.url + path)
        expect(user.alert).to_contain_text("The server can't be reached.")
    page.goto(f"{site.url}/meander/worksheet")
    user.sees("This page needs the server")


def test_a_host_that_is_asleep_is_waited_for_and_the_coming_weeks_dailies_are_played_each_on_its_day(visit, app):
    site = Site()
    with site.served(app):
        user = visit(f"{site.url}/", **ALLOWED)
        wait_for_copy(user)
    user.page.evaluate("caches.keys().then(names => caches.delete(names.find(name => name.endsWith('spares'))))")
    for status in (503, 200):
        with holding_page(site.port, status):
            user.page.goto(site.url + meander_link("06.00"))
            user.sees("Waking up")
            expect(user.alert).to_have_count(0)
            assert not user.page.evaluate("caches.match('/api/v1/meander/new?size=7&level=easy').then(Boolean)")
    with site.served(app):
        shows(user, grid_of("06/00"))
        expect(user.alert).to_have_count(0)

    day = date.today() + timedelta(6)
    user.page.goto(f"{site.url}/daily/{day}")
    expect(user.alert).to_contain_text("The server can't be reached.")
    later = datetime.combine(day, time(12)).timestamp()
    user.page.clock.install(time=later)
    user.page.context.service_workers[0].evaluate(f"Date.now = () => {later * 1000}")
    user.page.goto(f"{site.url}/daily")
    shows(user, get_puzzle(day).clues.to_grid())
    win(user)
    user.page.clock.run_for(1500)
    expect(user.page.locator("#win-next button")).to_have_text(["New 7×7, easy"])


def test_a_copy_with_a_file_of_another_release_is_refused_and_a_sound_one_follows_the_choice_of_language(visit, app):
    site = Site()
    with site.served(app):
        user = visit(f"{site.url}/offline", **ALLOWED)
        upgraded = {"body": "", "headers": {"Webviz-Release": "another"}}
        user.page.context.route("**/race/main.js", lambda route: route.fulfill(**upgraded))
        assert user.page.evaluate(END_OF_INSTALLING) == "redundant"
        user.page.context.unroute("**/race/main.js")
        user.goes_to("/")
        wait_for_copy(user)
        user.page.get_by_role("link", name="Français").click()
        expect(user.page.locator("html")).to_have_attribute("lang", "fr")
        user.page.wait_for_load_state()
        wait_for_copy(user)
    assert all(" fr " in name for name in user.page.evaluate("caches.keys()"))
    user.page.goto(f"{site.url}/daily")
    user.sees("La grille du")
    user.press("Indice")
    expect(user.alert).to_contain_text("Le serveur")
    user.page.goto(f"{site.url}/meander/worksheet")
    user.sees("Cette page a besoin du serveur")


def test_the_streak_outlasts_the_browsers_storage(visit):
    user = visit("/daily")
    with user.page.expect_response("**/solved-days"):
        win(user)
    user.goes_to("/static/any/icon.svg")
    user.page.evaluate("localStorage.clear()")
    user.goes_to("/")
    user.sees("Your streak: 1 day in a row.")
    expect(user.page.locator("#daily-progress")).to_have_text("Solved")
    assert user.page.evaluate("document.cookie") == ""


def test_an_embed_registers_nothing(visit):
    counting = "window.registered = 0; navigator.serviceWorker.register = () => registered++"
    user = visit(meander_link(), before=counting, stopped_at=NOON)
    user.page.clock.run_for(2000)
    assert user.page.evaluate("registered") == 1
    user.goes_to(f"/embed{meander_link()}")
    user.page.clock.run_for(5000)
    assert user.page.evaluate("registered") == 0
