"""Files, wrong pages, and a server that is slow, busy or gone."""

import re

import pytest
from playwright.sync_api import expect

SHEET = "Durée : 7 15\r\nDistance : 9 40"


@pytest.mark.parametrize(("text", "name"), [("x1\n*X", "maze"), ("06/00", "meander"), (SHEET, "race")])
def test_the_home_page_takes_any_puzzle(visit, text, name):
    user = visit("/")
    user.text.fill(text)
    user.press("Solve")
    user.address_with(f"/{name}/v1-")


def test_a_puzzle_on_the_wrong_page_is_offered_the_right_one(visit):
    user = visit("/maze", refused=True)
    user.text.fill(SHEET)
    user.press("Solve")
    user.alert.get_by_role("link").click()
    user.address_with("/race/v1-7x9.15x40-")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_opening_a_file(visit, encoding):
    user = visit("/race")
    with user.page.expect_file_chooser() as chooser:
        user.press("Open a file")
    chooser.value.set_files({"name": "input.txt", "mimeType": "text/plain", "buffer": SHEET.encode(encoding)})
    expect(user.text).to_have_value(SHEET.replace("\r", ""))
    user.address_with("7x9.15x40-")


def test_dropping_a_file(visit):
    user = visit("/")
    files = user.page.evaluate_handle("""() => {
      const files = new DataTransfer();
      files.items.add(new File(["x1\\n*X"], "maze.txt"));
      return files;
    }""")
    user.page.dispatch_event("h1", "drop", {"dataTransfer": files})
    user.address_with("/maze/v1-x1.oX-")


@pytest.mark.parametrize(
    ("fail", "words"),
    [
        (lambda route: route.abort(), "can't be reached"),
        (lambda route: route.fulfill(status=503, body="<html>"), "busy"),
    ],
)
def test_a_failing_server_is_named_and_can_be_retried(visit, fail, words):
    user = visit("/maze", refused=True)
    user.sees("4 steps")
    user.page.route("**/api/v1/maze", fail, times=1)
    user.text.fill("1/*")
    user.press("Solve")
    expect(user.alert).to_contain_text(words)
    expect(user.text).to_have_value("1/*")
    user.press("Retry")
    user.sees("Answer: 1 step")
    expect(user.alert).to_have_count(0)


def test_a_slow_old_reply_never_replaces_a_newer_one(visit):
    user, held = visit("/maze"), []
    user.sees("4 steps")
    user.page.route("**/api/v1/maze", lambda route: held.append(route), times=1)
    user.text.fill("****/****")
    user.press("Solve")
    user.sees("Working…")
    user.solve("11/**")
    held[0].continue_()
    user.page.wait_for_timeout(300)
    user.sees("Answer: 1 step")
    expect(user.page.get_by_text("Working…")).to_be_hidden()
    expect(user.page).to_have_url(re.compile("v1-11.oo-"))
