from itertools import pairwise, product

import pytest

from tests.support.cases import cases
from tests.support.effort import sample
from webviz import solve
from webviz.maze.parse import Maze
from webviz.maze.solve import solve as solve_maze


def steps_by_columns(top, bottom):
    """A second method, with no walker: each column's two cells decide where it is left and whether it costs a rest."""
    row, rests = 0, 0
    for column in zip(top, bottom, strict=True):
        symbol = column[row]
        if symbol == "x":
            facing = column[1 - row]
            symbol, row = ("*", row) if facing == "x" else (facing, 1 - row)
        rests += symbol == "*"
        row ^= symbol == "X"
    return 1 + rests


@pytest.mark.parametrize("case", cases("maze"), ids=lambda case: f"{case['top']}/{case['bottom']}")
def test_known_mazes(case):
    reply = solve("maze", f"{case['top']}\n{case['bottom']}")
    *inside, last = reply["trace"]
    assert reply["answer"] == {"steps": case["steps"]}
    assert [[event["row"], event["col"]] for event in inside] == case["touched"]
    assert (last["col"], last["step"]) == (len(case["top"]), case["steps"])


@pytest.mark.parametrize("width", [1, 2, 3, 4])
def test_every_small_maze_agrees_with_a_second_method_and_its_trace_replays(width):
    moves = {"step": (0, 1, 1), "slide": (0, 1, 0), "cross": (1, 0, 0), "leap": (1, 1, 0)}
    rows = list(map("".join, product("*1xX", repeat=width)))
    for top, bottom in product(sample(rows) if width == 4 else rows, rows):
        outcome = solve_maze(Maze(top, bottom))
        assert outcome.answer["steps"] == steps_by_columns(top, bottom) == outcome.trace[-1]["step"]
        for a, b in pairwise([{"row": 0, "col": -1, "step": 0}, *outcome.trace]):
            assert (a["row"] ^ b["row"], b["col"] - a["col"], b["step"] - a["step"]) == moves[b["kind"]]


def test_sentences_say_what_happened_and_why():
    trace = solve("maze", "xX*\nx1*")["trace"]
    assert [event["text"] for event in trace[1:3]] == [
        "The x sends the walker across to the bottom row, onto an x, which acts in the same step.",
        "The x sends the walker across to the top row, where it rests, because that x is spent.",
    ]
    assert [event["summary"] for event in trace if "summary" in event] == [
        "Pushed by x, x; rests at top row, column 1",
        "Pushed by X; rests at bottom row, column 3",
        "Leaves the maze",
    ]


@pytest.mark.parametrize(("width", "last_column"), [(20_000, 20_000), (20_001, 19_999), (200_000, 19_999)])
def test_a_long_trace_is_cut_but_its_answer_is_exact(width, last_column):
    top, bottom = ("x*1X" * width)[:width], ("Xx*" * width)[:width]
    reply = solve("maze", f"{top}\n{bottom}")
    assert reply["answer"]["steps"] == steps_by_columns(top, bottom)
    assert reply["truncated"] == (width > 20_000)
    assert reply["trace"][-1]["col"] == last_column
