import io

from PIL import Image
from playwright.sync_api import expect

from tests.browser.visitor import PHONE, WIDE, meander_link


def test_a_win_goes_to_a_french_phone_and_comes_back(visit, client):
    sender = visit(meander_link("06.40"), **WIDE)
    sender.cell(0, 0).press("5")
    sender.cell(1, 1).press("3")
    sender.press("Share")
    sender.page.get_by_role("textbox", name="Your name").fill("Zoé <b>")
    sender.sees("Zoé <b> solved it in 0:0")
    expect(sender.page.get_by_role("img", name="Preview")).to_have_js_property("naturalWidth", 1200)

    friend = visit(sender.page.get_by_role("textbox", name="Link").input_value(), **PHONE, language="fr-FR")
    friend.sees("Zoé <b> a réussi en 0:0")
    expect(friend.button("Abandonner et regarder")).to_be_in_viewport()
    for cell, key in ((0, "1"), (0, "5"), (3, "3")):
        friend.page.get_by_role("gridcell").nth(cell).press(key)
    friend.sees("Résolu par les deux joueurs.")
    width, height = friend.picture().size
    assert 1.15 * height > width, "The boards stand one above the other."
    friend.page.get_by_role("button", name="Envoyer mon score").click()
    friend.page.get_by_role("textbox", name="Votre nom").fill("Luc")
    friend.sees("Luc a réussi en")
    answer = friend.page.locator("#share-url").input_value()

    sender.page.goto(answer)
    expect(sender.caption).to_contain_text("Solved by both.")
    sender.sees("Luc: 0:0")
    assert Image.open(io.BytesIO(client.get(f"{answer}/walk.gif").data)).n_frames > 1
    sender.press("Back to the board", "Share")
    assert sender.page.evaluate("document.getElementById('share-name').value") == "Zoé <b>"
