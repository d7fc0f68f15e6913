"""A maze's answer and trace."""

from collections.abc import Iterator

from webviz.core import limits
from webviz.core.replies import Outcome
from webviz.maze import captions
from webviz.maze.parse import CROSS, LEAP, PLAIN, SLIDE, Maze
from webviz.maze.program import steps_out
from webviz.maze.replies import Answer, Event, EventKind
from webviz.maze.walk import Move, walk

KINDS: dict[str, EventKind] = {PLAIN: "step", SLIDE: "slide", CROSS: "cross", LEAP: "leap"}


def solve(maze: Maze, traced: bool = True) -> Outcome[Answer, Event]:
    """The number of steps, and an event for each move. A very wide maze's trace stops early."""
    answer = Answer(steps=steps_out(*maze))
    if not traced:
        return Outcome(answer, [])
    return Outcome(answer, list(_make_events(maze)), truncated=maze.width > limits.MAZE_TRACE_COLUMNS)


def _make_events(maze: Maze) -> Iterator[Event]:
    this_step: list[Move] = []
    for move in walk(maze):
        if maze.width > move.col >= limits.MAZE_TRACE_COLUMNS:
            return
        this_step.append(move)
        event: Event = {
            "kind": KINDS[move.cause],
            "text": captions.describe_move(maze, move),
            "row": move.row,
            "col": move.col,
            "step": move.step,
        }
        if move.lands_on in (PLAIN, None):
            event["summary"] = captions.describe_step(this_step)
            this_step = []
        yield event
