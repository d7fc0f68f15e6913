"""Files, wrong pages, and a server that is slow, busy or gone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.replies import COUNT_REQUESTS, wait_for_replies
from tests.browser.visitor import NOON, link_to

TYPING_PAUSE_MS = 400
SHEET = "Durée : 7 15\r\nDistance : 9 40"
MAKE_DROPPED_FILE = """text => {
  const files = new DataTransfer();
  files.items.add(new File([text], "maze.txt"));
  return files;
}"""


def open_file(user, name, data):
    with user.page.expect_file_chooser() as chooser:
        user.press("Open a file")
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": data})


def drop_file(user, text):
    user.page.dispatch_event("h1", "drop", {"dataTransfer": user.page.evaluate_handle(MAKE_DROPPED_FILE, text)})


def test_files_are_dropped_and_opened_and_a_puzzle_on_the_wrong_page_is_offered_the_right_one(visit, client):
    user = visit("/", refused=True)
    user.text.fill("half a")
    open_file(user, "photo.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
    expect(user.alert).to_contain_text("photo.png is not plain text")
    expect(user.text).to_have_value("half a")
    drop_file(user, "x1\n*X")
    user.address_with("/maze/v1-x1.oX-")
    user.press("Share")
    drop_file(user, "x1\n*1")
    expect(user.text).to_have_value("x1\n*1")
    expect(user.page.get_by_role("dialog")).to_have_count(0)

    open_file(user, "input.txt", SHEET.encode("utf-16"))
    expect(user.text).to_have_value(SHEET.replace("\r", ""))
    user.alert.get_by_role("link").click()
    user.address_with("/race/v1-7x9.15x40-")
    past_the_servers_limit = client.get(f"{link_to('race', '8x9')}/page.html").data + b" " * 2**20
    open_file(user, "race-page.html", past_the_servers_limit)
    user.address_with("/race/v1-8x9-")


def test_a_failing_server_is_named_and_a_slow_old_reply_never_replaces_a_newer_one(visit):
    user = visit("/maze", refused=True, before=COUNT_REQUESTS)
    user.page.route("**/api/v1/maze", lambda route: route.fulfill(status=500, body="<html>"), times=1)
    user.text.fill("*/*")
    user.press("Solve")
    expect(user.alert).to_contain_text("not working")
    expect(user.text).to_have_value("*/*")
    user.press("Retry")
    user.sees("Answer: 2 steps")
    expect(user.alert).to_have_count(0)

    held = user.hold("**/api/v1/maze", times=1)
    user.text.fill("****/****")
    user.press("Solve")
    user.sees("Working…")
    old = held.first()
    user.solve("11/**")
    old.continue_()
    wait_for_replies(user.page)
    user.sees("Answer: 1 step")
    expect(user.page.get_by_text("Working…")).to_be_hidden()
    user.address_with("v1-11.oo-")


def test_typing_with_the_server_gone_is_said_the_old_maze_is_not_shared_and_retry_does_not_wait(visit):
    user = visit("/maze", refused=True, stopped_at=NOON)
    user.seek_end()
    user.lose_server()
    user.text.fill("1/*")
    user.page.clock.run_for(TYPING_PAUSE_MS)
    expect(user.alert).to_contain_text("can't be reached")
    user.sees("Waiting for the server")
    expect(user.page.locator("#answer")).to_have_text("Answer: …")
    user.press("Share")
    user.page.clock.run_for(TYPING_PAUSE_MS)
    expect(user.page.get_by_label("Link", exact=True)).to_have_value("")
    expect(user.page.get_by_role("dialog").get_by_role("alert")).to_be_visible()
    user.regain_server()
    user.press("Retry")
    user.page.clock.run_for(TYPING_PAUSE_MS)
    expect(user.page.get_by_label("Link", exact=True)).to_have_value(re.compile("/maze/v1-1.o-"))


@pytest.mark.parametrize("has_scripts", [True, False])
def test_the_home_page_asks_which_puzzle_is_meant(visit, has_scripts):
    user = visit("/", refused=True, **{} if has_scripts else {"java_script_enabled": False})
    user.text.fill("5 0 0 6\n4 0 0 33")
    user.press("Solve")
    expect(user.alert).to_contain_text("Which is meant?")
    user.press("It is a meander")
    expect(user.alert).to_contain_text("Line 2, column 7: “33” is not a tile")
    expect(user.text).to_have_value("5 0 0 6\n4 0 0 33")
    if has_scripts:
        user.text.fill("5 0 0 6\n4 0 0 33\n")
        user.press("Solve")
    else:
        user.page.go_back()
    user.press("It is a race")
    user.address_with("/race/v1-5x4.0x0.0x0.6x33-")


def test_the_home_page_hands_its_text_over_and_has_it_again_only_after_back(visit):
    user, titled = visit("/"), "Day 6 <b>\nx1\n*X"
    user.text.fill(titled)
    user.press("Solve")
    user.address_with("/maze/v1-")
    user.sees("“Day 6 <b>” was taken as a title.")
    user.page.reload()
    user.sees("“Day 6 <b>” was taken as a title.")
    user.text.fill("x1\n*X")
    expect(user.page.locator("#set-aside")).to_be_hidden()
    user.page.get_by_role("link", name="webviz").click()
    user.sees("The walker starts")
    expect(user.text).to_have_value("")
    user.page.evaluate("history.go(-2)")
    expect(user.text).to_have_value(titled)
