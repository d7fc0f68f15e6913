from playwright.sync_api import expect

AS_ON_PLAIN_HTTP = "delete Navigator.prototype.clipboard;"


def test_on_plain_http_copying_works_and_a_copy_that_did_not_happen_is_not_claimed(visit):
    user = visit("/maze", before=AS_ON_PLAIN_HTTP)

    def paste():
        user.text.clear()
        user.page.keyboard.press("ControlOrMeta+v")
        return user.text.input_value()

    user.open_tab("Program")
    lines = user.page.locator("#code li").all_text_contents()
    user.press("Copy the Python")
    user.sees("Copied")
    maze = user.text.input_value()
    assert paste().startswith("\n".join(lines) + "\n\n")
    user.text.fill(maze)
    user.share_more()
    user.press("Copy link", "Close")
    address = user.address_with("tab.program")
    assert paste() == address
    user.text.fill(maze)
    user.page.evaluate("() => { document.execCommand = () => true; }")
    user.press("Copy the Python")
    expect(user.page.locator("#program-word")).to_contain_text("blocked")
