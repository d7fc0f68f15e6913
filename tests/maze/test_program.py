"""The program that the maze's page shows."""

from itertools import product

from tests.support import tracing
from tests.test_javascript import run_node_script
from webviz import solve
from webviz.core import links
from webviz.maze.program import steps_out


def test_the_program_agrees_with_the_solver_on_every_small_maze():
    for width in (1, 2, 3):
        for top, bottom in product(map("".join, product("*1xX", repeat=width)), repeat=2):
            assert steps_out(top, bottom) == solve("maze", f"{top}\n{bottom}", trace=False)["answer"]["steps"]


def test_the_program_runs_through_the_lines_and_values_that_the_state_has(server):
    replies = [solve("maze", text) for text in ("*X*1*x/x*1xx*", "xX*/x1*", "1x1x/***X")]
    asked = [
        [links.path("maze", links.write("maze", reply["spelling"], {})), list(range(len(reply["trace"]) + 1))]
        for reply in replies
    ]
    for reply, listed in zip(replies, run_node_script("support/list-programs.js", server, asked), strict=True):
        shown = [(line, dict(values)) for line, values in listed["shown"]]
        printed, moments = tracing.run(listed["program"])
        assert int(printed) == reply["answer"]["steps"]
        tracing.assert_among(shown, moments)
        for event, (_, values) in zip(reply["trace"], shown[1:], strict=True):
            as_pictured = [event["step"], event["row"], event["col"] + 1]
            assert as_pictured == [int(values[name]) for name in ("steps", "row", "col")]
