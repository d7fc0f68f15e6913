"""Replays: from a win to a friend's browser, and in files."""

import io

from PIL import Image
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.visitor import meander_link
from tests.support.cases import grid_of

REPLAY = meander_link("00.00", mode="replay", moves="M4a5M2b1M30c4M1b6M1d3")


def test_a_win_is_replayed_and_sent_to_a_friend(visit):
    user = visit(meander_link("06.40"))
    for row, col, key in ((0, 0, "1"), (0, 0, "5"), (1, 1, "3")):
        user.cell(row, col).press(key)
    user.press("Replay")
    expect(user.button("Pause")).to_be_visible()
    user.seek_end()
    expect(user.caption).to_contain_text("Solved")
    user.press("Share")
    friend = visit(user.page.get_by_role("textbox", name="Link").input_value())
    expect(friend.caption).to_contain_text("A replay of 3 moves")
    friend.press("Try it yourself first")
    assert friend.tiles() == grid_of("06/40")
    friend.page.go_back()
    friend.press("Next")
    expect(friend.caption).to_contain_text("wrong turn")
    assert friend.tiles() == grid_of("16/40")
    friend.press("Why?")
    expect(friend.caption).to_contain_text("runs off the board")


def test_files_and_embeds_show_the_replay(visit, client, open_saved):
    gif = Image.open(io.BytesIO(client.get(f"{REPLAY}/walk.gif").data))
    assert gif.n_frames == 6
    for user in (visit(f"/embed{REPLAY}"), open_saved(REPLAY)):
        user.seek(2)
        expect(user.caption).to_contain_text("wrong turn, which stood for 31 s")
    assert_accessible(user.page)
    user.page.get_by_role("button", name="Move 2.").click()
    user.press("Try from here")
    assert user.tiles() == grid_of("50/00")
