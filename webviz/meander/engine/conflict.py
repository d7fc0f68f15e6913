"""Shrinking a set of tiles that can't hold together."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from webviz import deadline
from webviz.errors import OverworkError
from webviz.meander.board import Move
from webviz.meander.engine.sat import SatSolver

SECONDS_TO_REPLY = 1.5


class Conflict(NamedTuple):
    """Tiles that no meander holds together. If `minimal`, any smaller part of them can be completed."""

    moves: list[Move]
    minimal: bool


def shrink(sat: SatSolver, blamed: list[Move], questions: int, given: Sequence[Move] = ()) -> Conflict:
    """Drop each blamed tile that the conflict doesn't need, as far as the questions and the time go."""
    needed: list[Move] = []
    doubtful = [move for move in blamed if move not in given]
    with suppress(OverworkError), deadline.within(deadline.remaining() - SECONDS_TO_REPLY):
        while doubtful and questions:
            questions -= 1
            answer = sat.ask([*given, *needed, *doubtful[:-1]])
            if answer.solution:
                needed.append(doubtful.pop())
            else:
                still_blamed = set(answer.blamed)
                doubtful = [move for move in doubtful if move in still_blamed]
    return Conflict(sorted(needed + doubtful), minimal=not doubtful)
