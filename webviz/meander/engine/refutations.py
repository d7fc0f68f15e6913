"""A model player who gets past each sticking point by a supposition, which is how hard puzzles are measured.

Where routine moves run out, it tries each supposition that the solution denies, again by routine moves. One that meets
a dead end is a *refutation*, whose length is the tiles placed on the way. The player takes one of the shortest, and
goes on. Say that a line to the right closes a loop two tiles later, and nothing fails sooner: that side gets a cross,
and the sticking point has length 2.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

from webviz.core import deadline
from webviz.meander.engine.grading import Playthrough, StickingPoint
from webviz.meander.engine.routine_board import RoutineBoard, Work
from webviz.meander.model.board import UNLIMITED, Board
from webviz.meander.model.tiles import ANY, Cell, TileSet

# In tiles placed. No new puzzle takes more than a long one.
SHORT_REFUTATION = 3
MIDDLING_REFUTATION = 6
LONG_REFUTATION = 12
AS_SHORT = 1
"""Refutations that differ by no more tiles than this are as easy to find."""


class Refutation(NamedTuple):
    """A supposition that meets a dead end after placing `length` tiles, and the tiles that it leaves its cell."""

    length: int
    cell: Cell
    tiles: TileSet


def play_by_suppositions(clues: Board, solution: Board, work: Work, longest: int) -> Playthrough:
    """Play on for as long as refutations of up to `longest` tiles allow."""
    board = RoutineBoard(clues, work)
    points = []
    while board.empty and (found := list(find_refutations(board, solution, longest, AS_SHORT))):
        shortest = min(found).length
        points.append(StickingPoint(board.empty, shortest))
        # Taking the most useful of the shortest keeps a grade from resting on the order in which cells are looked at.
        onward = (_apply_refutation(board, each) for each in found if each.length <= shortest + AS_SHORT)
        board = min(onward, key=lambda each: (each.empty, int.from_bytes(each.options).bit_count()))
    return Playthrough(points, board.list_empty_cells())


def is_hard_going(clues: Board, solution: Board) -> bool:
    """Whether a puzzle takes a long refutation, or many: 5 at 7×7, 7 at 10×10 and 10 at 15×15."""
    points, left = play_by_suppositions(clues, solution, Work(), MIDDLING_REFUTATION)
    return bool(left) or len(points) >= max(3, math.ceil(2 * math.sqrt(clues.size) / 3))


def can_finish_in(board: RoutineBoard, solution: Board, count: int) -> bool:
    """Whether any choice of so many refutations, however long, fills the board."""
    if not board.empty or not count:
        return not board.empty
    onward = (_apply_refutation(board, each) for each in find_refutations(board, solution, solution.size))
    distinct = {bytes(each.options): each for each in onward}
    return any(can_finish_in(each, solution, count - 1) for each in distinct.values())


def find_refutations(
    board: RoutineBoard, solution: Board, longest: int, slack: int = UNLIMITED
) -> Iterator[Refutation]:
    """The suppositions that fail within `longest` tiles, and within `slack` tiles of the shortest so far."""
    deadline.check()
    for cell, supposed in board.list_wrong_suppositions(solution):
        attempt = board.copy()
        if not attempt.narrow(cell, supposed, longest):
            length = board.empty - attempt.empty
            longest = min(longest, length + slack)
            yield Refutation(length, cell, ANY ^ supposed)


def _apply_refutation(board: RoutineBoard, refutation: Refutation) -> RoutineBoard:
    after = board.copy()
    after.narrow(refutation.cell, refutation.tiles)
    return after
