"""Narrowing a set of conflicting tiles down to those that cause the conflict."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from webviz import deadline
from webviz.errors import OverworkError
from webviz.meander.board import Move
from webviz.meander.engine.sat import SatSolver

SECONDS_TO_REPLY = 1.5


class Conflict(NamedTuple):
    """Tiles that no meander has all at once. If `minimal`, leaving out any one of them ends the conflict."""

    moves: list[Move]
    minimal: bool


def shrink(sat: SatSolver, blamed: list[Move], questions: int, given: Sequence[Move] = ()) -> Conflict:
    """Drop each blamed tile that the conflict doesn't need, until the time or the SAT `questions` run out.

    The `given` tiles are always assumed, and never blamed.
    """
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
