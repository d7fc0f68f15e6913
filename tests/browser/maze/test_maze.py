import re
from random import Random

from playwright.sync_api import expect

from tests.browser.visitor import link_to
from webviz import solve


def click_canvas(user, across, down):
    """At fractions of its size."""
    box = user.page.locator("canvas").bounding_box()
    user.page.mouse.click(box["x"] + across * box["width"], box["y"] + down * box["height"])


def test_editing_by_pointer_keys_and_text_but_not_while_presenting(visit):
    user = visit(link_to("maze", "o.o", at="end"))
    user.press("Present")
    click_canvas(user, 0.5, 0.43)
    user.page.keyboard.press("Escape")
    expect(user.text).to_have_value("*\n*")
    user.settle()
    click_canvas(user, 0.5, 0.43)
    expect(user.text).to_have_value("1\n*")
    user.sees("Answer: 1 step")
    user.open_tab("More")
    user.press("Add a column", "Add a column", "Remove the last column")
    expect(user.text).to_have_value("1*\n**")
    user.press("Undo", "Undo", "Redo")
    expect(user.text).to_have_value("1**\n***")
    user.open_tab("Steps")
    user.page.get_by_label("Show the whole route").uncheck()

    user.page.get_by_role("application", name="Maze cells").focus()
    for key in ["Home", "ArrowUp", "X", "ArrowDown", "ArrowRight", "Enter", "Insert", "End", "x", "Home", "Delete"]:
        user.page.keyboard.press(key)
    user.page.keyboard.press("Control+z")
    expect(user.text).to_have_value("X***\n*1*x")
    expect(user.page.get_by_label("Show the whole route")).not_to_be_checked()

    user.open_tab("More")
    user.page.get_by_label("Columns").fill("30")
    user.press("Random maze")
    expect(user.text).to_have_value(re.compile(r"^[*1xX]{30}\n[*1xX]{30}$"))
    user.text.fill("1 1 / * *")
    user.sees("Answer: 1 step")
    expect(user.text).to_have_value("1 1 / * *")
    user.address_with("v1-11.oo-")


def test_whole_steps_the_legend_and_a_list_that_opens_on_the_current_step(visit):
    user = visit(link_to("maze", "xX" + "o" * 20 + ".x1" + "o" * 20, at="0"))
    user.press("Forward a whole step")
    expect(user.slider).to_have_value("3")
    expect(user.page.locator("#rules [aria-current]")).to_have_text([re.compile("Cross"), re.compile("Spent")])
    for position, words in [(25, "22ExitOut of the maze"), (13, "10bottom 11*Rest")]:
        user.open_tab("Rules")
        user.seek(position)
        user.page.wait_for_timeout(400)
        user.open_tab("Steps")
        expect(user.page.locator("#steps [aria-current=step]")).to_have_text(words)
        expect(user.page.locator("#steps [aria-current=step]")).to_be_in_viewport(ratio=0.9)
    user.page.get_by_role("row", name="2 bottom 3").first.click()
    expect(user.slider).to_have_value("5")
    user.press("Back a whole step")
    expect(user.slider).to_have_value("3")


def test_in_a_long_predict_the_wheel_a_drag_and_the_strip_move_the_view_and_leave_the_walker(visit):
    user = visit(link_to("maze", "xo1" * 300 + "." + "oX1" * 300, mode="try"))
    user.sees("Where will the walker rest")
    before = user.picture()
    user.page.get_by_role("application").evaluate(
        "area => { for (let n = 0; n < 200; n++) area.dispatchEvent(new WheelEvent('wheel', {deltaX: 1})); }"
    )
    turned = user.picture()
    user.drag_through([(300, 300), (500, 300)])
    assert turned != user.picture() == before
    click_canvas(user, 0.5, 0.96)
    assert user.picture() not in (before, turned)
    expect(user.slider).to_have_value("0")


def test_a_maze_past_the_traces_limit_says_so_jumps_by_its_strip_and_reopens_from_its_address(visit):
    text = "\n".join("".join(Random(row).choices("*1xX", k=25_000)) for row in range(2))
    user, reply = visit("/maze"), solve("maze", text)
    user.paste(text)
    user.sees("The trace stops at column 20,000 of 25,000")
    user.sees(f"{reply['answer']['steps']:,} steps")
    click_canvas(user, 0.5, 0.96)
    assert abs(reply["trace"][int(user.slider.input_value())]["col"] - 12_500) < 50
    user.seek_end()
    friend = visit(user.address_with(f"-at.{len(reply['trace'])}-"))
    expect(friend.caption).to_have_text(reply["trace"][-1]["text"])
    assert "/maze/long#" in friend.page.url
    assert friend.picture() == user.picture()
