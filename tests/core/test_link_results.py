from html import escape
from random import Random

import pytest

from tests.support.boards import list_medium_8x8s
from tests.support.players import tapped_game
from webviz.core import links
from webviz.core.link_titles import spell_title
from webviz.exporting.pictures import svg, typeface
from webviz.meander.model.link import spell_board

NAME = "<b>Zoé</b> @all *€*"
SOLVE = {"mode": "play", "solve": "M4a5M2b6M30c4M1d3"}


def share(client, puzzle, spelling, view, query=""):
    return client.post(f"/api/v1/{puzzle}/share{query}", data=links.write(puzzle, spelling, view)).json


@pytest.mark.parametrize(
    ("puzzle", "spelling", "view", "said"),
    [
        ("meander", "00.00", {**SOLVE, "result": "125.0"}, "solved it in 2:05, with no hints"),
        ("meander", "00.00", {**SOLVE, "result": "9.2.ck"}, "solved it in 0:09, with 2 hints, checking and skipping"),
        ("meander", "00.00", {**SOLVE, "result": "9.0.s"}, "solved it in 0:09, after watching the solver"),
        ("maze", "xo.oo", {"mode": "challenge", "goal": "1", "result": "3.1"}, "solved it in 3 tries, with 1 hint"),
        ("race", "7x9", {"mode": "try", "result": "8.10"}, "scored 80%"),
    ],
)
def test_a_preview_says_who_did_how_well(client, puzzle, spelling, view, said):
    assert share(client, puzzle, spelling, view)["description"] == f"A friend {said}. Can you do better?"
    named = share(client, puzzle, spelling, {**view, "name": spell_title("Léa")})
    assert f'property="og:description" content="Léa {said}.' in client.get(named["url"]).text


def test_a_challenges_files_spoil_nothing_and_its_name_stays_text(client):
    plain, challenge = (
        links.path("meander", links.write("meander", "00.00", view))
        for view in ({"mode": "play"}, {**SOLVE, "result": "37.0", "name": spell_title(NAME)})
    )
    assert client.get(f"{challenge}/board.svg").data == client.get(f"{plain}/board.svg").data
    assert "answer" not in client.get(f"{challenge}/trace.json").json
    assert r"\<b\>Zoé\</b\> \@&#8288;all \*€\*" in client.get(f"{challenge}/post.md").text
    for page in (challenge, f"{challenge}/page.html"):
        assert escape(NAME) in client.get(page).text
        assert NAME not in client.get(page).text


def test_two_solves_are_drawn_with_their_names_as_text(client):
    view = {**SOLVE, "mode": "replay", "name": spell_title(NAME), "othersolve": "M1a5M1b6M1c4M1d3"}
    picture = client.get(links.path("meander", links.write("meander", "00.00", view)) + "/frame.svg").text
    assert f">{escape(NAME)}</text>" in picture
    assert ">Player 2</text>" in picture


@pytest.mark.parametrize("view", [{"solve": "M1z5"}, {"mode": "replay", "othersolve": "M1a5"}, {"result": "1.x"}])
def test_a_solve_or_result_that_makes_no_sense_is_refused(client, view):
    assert share(client, "meander", "00.00", view)["error"]["code"] in ("damaged-link", "bad-moves")


@pytest.mark.parametrize("day", range(3))
def test_two_tapped_solves_of_an_8x8_fit_a_path(client, day):
    clues = list_medium_8x8s()[day]
    view = {"mode": "replay"}
    for number, prefix in enumerate(("", "other")):
        solve = tapped_game(clues, Random(number))
        view |= {f"{prefix}name": "Marie.Claire", f"{prefix}result": "612.2.ck", f"{prefix}solve": solve}
    assert "#" not in share(client, "meander", spell_board(clues), view)["url"]


def test_a_euro_is_in_our_font_and_a_stranger_letter_asks_for_an_upright_one():
    assert typeface.has_letters("5 €")
    assert ["font-family" in svg.write_text(line, 9, 400, "start") for line in ("5 €", "Łódź")] == [False, True]
