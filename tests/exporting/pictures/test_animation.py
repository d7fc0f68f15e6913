"""The server draws every kind of view with the page's own scripts, and survives those that go wrong."""

import runpy
import sys
from xml.etree import ElementTree

import pytest

from tests.support.pictures import colour, rasterised, where_unlike
from tests.support.work import run_in_this_thread
from webviz.core import links
from webviz.exporting.pictures import animation, engine
from webviz.puzzle_type import Link
from webviz.puzzles import PUZZLES
from webviz.web.work.shared_work import SharedWork

MAZE, RACES = "xXo1.x1ox", "7x9.15x40.30x200"
FOUR, FIVE = "0000.0030.0000.0000", "50006.00700.00003.24000.00300"
PLAY = {"mode": "play"}
LINES = PLAY | {"arcs": "5600.0400.0000.0000", "ends": "0000.1800.0060.0400", "pencil": "0400.0000.9020.0000"}
FIRM = ".".join([*["0000"] * 4, "5000", *["0000"] * 11])
UNPAIRED = PLAY | {"arcs": "5656.4000.5062.4343", "ends": "0000.0f05.0f00.0000"}

# A link, words of its caption, and a colour that its picture has and the bare puzzle's lacks.
VIEWS = {
    "meander, a tile": ("meander", FIVE, PLAY | {"tiles": "06000.00000.00000.00000.00000"}, "17 cells", "placed"),
    "meander, mistakes": ("meander", FOUR, PLAY | {"tiles": "5602.4300.0000.0010"}, "meet no other end", "bad"),
    "meander, lines": ("meander", FOUR, LINES, "cells to go", "meander"),
    "meander, supposing": ("meander", FOUR, LINES | {"firm": FIRM}, "cells to go", "supposed"),
    "meander, solved by lines": ("meander", FOUR, UNPAIRED, "Solved", "meander"),
    "meander, a hint": ("meander", FIVE, PLAY | {"step": "1"}, "in this corner", "argued"),
    "meander, the solver": ("meander", FIVE, {"at": "1"}, "in this corner", "meander"),
    "meander, from tiles": (
        "meander",
        FOUR,
        {"tiles": "5600.4000.0000.0000", "from": "tiles", "at": "0"},
        "",
        "meander",
    ),
    "meander, in doubt": ("meander", FIVE, {"mode": "edit"}, "9 solutions", "lit"),
    "meander, wrong solution": ("meander", FOUR, {"solution": "5656.4732.5762.4343"}, "is wrong", "bad"),
    "meander, shares": ("meander", FIVE, {"show": "shares"}, "The more solutions have a line", "meander"),
    "race, scan": ("race", RACES, {"at": "5"}, "Holding for 3 ms", "good"),
    "race, ties": ("race", RACES, {"at": "end"}, "288", "cross"),
    "race, own hold": ("race", RACES, {"at": "0", "hold": "4"}, "Each boat", "good"),
}


def board_svg(client, name, spelling, view):
    return client.get(f"/{name}/{links.write(name, spelling, view)}/board.svg").text


@pytest.mark.parametrize(("name", "spelling", "view", "words", "ink"), VIEWS.values(), ids=VIEWS)
def test_a_view_has_its_caption_and_its_marks(client, name, spelling, view, words, ink):
    svg, bare = (board_svg(client, name, spelling, each) for each in (view, PUZZLES[name].link.alone))
    assert words in ElementTree.fromstring(svg).findtext("{*}title")
    assert colour(ink) in svg
    # Clues have the colour of the rest of the loop.
    assert ink == "meander" or colour(ink) not in bare
    assert where_unlike(rasterised(svg, zoom=0.5), rasterised(bare, zoom=0.5))


def test_a_maze_in_mid_walk_has_its_caption_and_its_spent_symbols(client):
    svg, bare = (board_svg(client, "maze", MAZE, view) for view in ({"at": "5"}, {"mode": "try"}))
    assert "The X throws" in ElementTree.fromstring(svg).findtext("{*}title")
    assert svg.count("stroke-dasharray") > bare.count("stroke-dasharray")


def test_a_failing_script_costs_one_request_a_clear_error(client, monkeypatch):
    link = "/api/v1/maze/frame.svg?theme=dark"
    with monkeypatch.context() as patch:
        patch.setattr(animation, "bundle_with_messages", lambda entry, language: "undefined")
        patch.setattr(SharedWork, "run", run_in_this_thread)
        failed = client.post(link, data=links.write("maze", "1x.o1", {}))
    assert (failed.status_code, failed.json["error"]["code"]) == (500, "cannot-draw")
    assert client.post(link, data=links.write("maze", "1x.o1", {})).status_code == 200


@pytest.mark.parametrize("machine", ["arm64", "x86_64"] if sys.version_info < (3, 15) else ["arm64"])
def test_either_kind_of_mac_has_an_engine_that_draws_the_same(monkeypatch, machine):
    def draw():
        return animation.Animation(Link(PUZZLES["maze"], PUZZLES["maze"].parse("xX*/x1*"), {}), whole=True).draw_frames(
            [0, 3]
        )

    usual = draw()
    with monkeypatch.context() as patch:
        patch.setattr("sys.platform", "darwin")
        patch.setattr("platform.machine", lambda: machine)
        on_a_mac = runpy.run_path(engine.__file__)
    monkeypatch.setattr(animation, "start_engine", on_a_mac["start_engine"])
    assert draw() == usual
    with pytest.raises(on_a_mac["ScriptError"]):
        on_a_mac["start_engine"]()("missing")


RUN = "__import__('importlib').import_module('webviz.exporting.pictures.engine').start_engine()"
