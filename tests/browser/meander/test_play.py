"""Filling in a meander by hand."""

from playwright.sync_api import expect

from tests.browser.visitor import MOVING, NOON, PHONE
from tests.browser.visitor import meander_link as link
from tests.support.cases import grid_of

SOLUTION = grid_of("5656/4832/5762/4343")
LOOP = [
    (0, 0),
    (0, 1),
    (1, 1),
    (1, 2),
    (0, 2),
    (0, 3),
    (3, 3),
    (3, 2),
    (2, 2),
    (2, 1),
    (3, 1),
    (3, 0),
    (2, 0),
    (2, 1),
    (1, 1),
    (1, 0),
    (0, 0),
]


def assert_won(user):
    expect(user.caption).to_contain_text("Solved")
    assert user.tiles() == SOLUTION


def test_finishing_by_one_drag_with_the_storage_blocked(visit):
    blocking = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked'); }})"
    user = visit(link(), before=blocking, **MOVING)
    user.drag(*LOOP)
    assert_won(user)
    assert user.pixels_of("accent") > 10_000
    user.page.reload()
    assert_won(user)
    user.drag((0, 3), (2, 3))
    assert user.tiles()[1][3] == 0
    user.drag((0, 1), (1, 1), (1, 2))
    assert user.tiles()[1][1] == 6


def test_a_finger_drags_to_a_win_clears_by_resting_and_taps_the_tile_back(visit):
    user = visit(link(), **PHONE)
    user.touch(*([user.middle(*place)] for place in LOOP))
    assert_won(user)
    user.touch([user.middle(0, 0)], rest_ms=900)
    assert user.tiles()[0][0] == 0
    user.cell(0, 0).tap()
    assert_won(user)


def test_finishing_by_keyboard(visit):
    user, keys = visit(link()), []
    user.button("Share").focus()
    user.page.keyboard.press("Tab")
    expect(user.cell(0, 0)).to_be_focused()
    for row in SOLUTION:
        keys += [*(key for tile in row for key in (str(tile), "ArrowRight")), "ArrowDown", "Home"]
    for key in [*keys, "Delete", "Control+z", "Control+y", "Control+z"]:
        user.page.keyboard.press(key)
    assert_won(user)


def test_stamping_clearing_locked_clues_putting_the_stamp_down_and_keys_of_other_layouts(visit):
    user = visit(link())
    user.press("Tiles to stamp", "Tile 7")
    for place in ((1, 1), (2, 2), (1, 2)):
        user.cell(*place).click(force=True)
    expect(user.caption).to_contain_text("clue")
    user.cell(2, 2).click(button="right")
    assert user.tiles() == grid_of("0000/0730/0000/0000")
    user.page.keyboard.press("Escape")
    user.cell(0, 0).click()
    assert user.tiles()[0][0] == 5

    user.cell(0, 1).focus()
    for key, code, is_held, tiles in (
        ("-", "Digit6", False, [5, 6]),
        ("я", "KeyZ", True, [5, 0]),
        ("z", "KeyY", True, [0, 0]),
    ):
        user.page.locator(":focus").dispatch_event("keydown", {"key": key, "code": code, "ctrlKey": is_held})
        assert user.tiles()[0][:2] == tiles


def test_a_second_finger_zooms_and_places_nothing(visit):
    user = visit(link(".".join(["0" * 15] * 15)), **PHONE)
    before = user.cell(7, 7).bounding_box()["width"]
    x, y = user.middle(7, 7)
    user.touch(*([(x - reach, y), (x + reach, y)] for reach in (20, 40, 60, 80)))
    user.settle()
    assert user.cell(7, 7).bounding_box()["width"] > 2 * before
    assert not any(map(any, user.tiles()))
    user.cell(7, 7).tap()
    assert user.tiles()[7][7]


def test_a_mistake_waits_for_cycling_to_end_and_a_stroke_is_dropped_if_another_puzzle_arrives_under_it(visit):
    user = visit(link(), stopped_at=NOON)
    # The page fetches the next puzzle ahead, once it has had time on its hands.
    held = user.hold("**/meander/new?*")
    user.cell(0, 2).click(click_count=3)
    expect(user.caption).to_have_text("14 cells to go.")
    user.page.clock.run_for(950)
    expect(user.caption).to_contain_text("meets no other end")

    user.press("New puzzle")
    user.page.mouse.move(*user.middle(3, 0))
    user.page.mouse.down()
    user.page.mouse.move(*user.middle(3, 3))
    held.first().continue_()
    expect(user.cells).to_have_count(49)
    user.page.mouse.up()
    expect(user.button("Undo")).to_be_disabled()
