from hypothesis import assume, given
from hypothesis import strategies as st

from tests.support.boards import completions_of, small_boards
from tests.support.cases import grid_of
from webviz.meander.board import Board
from webviz.meander.hints import check, hint


def hint_for(clues, tiles=None):
    return hint(Board.of(grid_of(clues)), Board.of(grid_of(tiles or clues)))


@given(small_boards(), st.randoms(use_true_random=False))
def test_following_hints_is_sound_and_ends_solved(tiles, random):
    clues = [[tile * (random.random() < 0.4) for tile in row] for row in tiles]
    assume(completions_of(clues))
    while (advice := hint(Board.of(clues), Board.of(tiles)))["kind"] != "solved":
        row, col, possible = advice["row"], advice["col"], completions_of(tiles)
        assert check(Board.of(tiles))["finishable"] == bool(possible) == (advice["kind"] == "place")
        assert not clues[row][col]
        assert bool(tiles[row][col]) == (advice["kind"] == "remove")
        if possible:
            empty = [(r, c) for r, line in enumerate(tiles) for c, tile in enumerate(line) if not tile]
            forced = [(r, c) for r, c in empty if len({grid[r][c] for grid in possible}) == 1]
            assert advice["tile"] in {grid[row][col] for grid in possible}
            assert advice["forced"] == ((row, col) in forced) == bool(forced)
            assert advice["forced"] or advice["text"].startswith("Nothing is forced")
        tiles[row][col] = advice.get("tile", 0)
    assert completions_of(tiles) == [tiles]


def test_the_simplest_rule_comes_first():
    assert hint_for("0000/0000/0000/0000")["rule"] == "border"
    assert hint_for("5656/4032/5762/4343") | {"cells": None} == {
        "kind": "place",
        "row": 1,
        "col": 1,
        "tile": 8,
        "forced": True,
        "rule": "early-loop",
        "text": "Row 2, column 2 takes tile 8, because tile 7 would close a loop too early.",
        "icons": [[28, 8], [44, 7]],
        "cells": None,
    }


def test_the_wrong_tile_is_picked_out_from_right_ones():
    advice = hint_for("0016/0000/5002/0000", "5616/0000/5002/4003")
    assert (advice["kind"], advice["row"], advice["col"]) == ("remove", 0, 1)


def test_clues_with_no_solution_are_not_blamed_on_the_player():
    advice = hint_for("10/00", "16/00")
    assert (advice["kind"], advice["cells"]) == ("impossible", [[0, 0]])
