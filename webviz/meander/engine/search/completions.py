"""Listing a board's completions one by one.

The SAT solver gives one completion. Filling the board towards it takes some choices, say at cells A and then B. Every
other completion either agrees at A and differs at B, or differs at A. Those groups don't overlap, and each is listed
in the same way, so no completion comes twice and none has to be remembered.
"""

from collections.abc import Iterator
from itertools import islice

from webviz.core import deadline
from webviz.meander.engine.search.sat import SatSolver
from webviz.meander.engine.working_board import WorkingBoard
from webviz.meander.model.board import Board, Move
from webviz.meander.model.tiles import MEMBERS, Cell, make_tile_set

CHOICES_BETWEEN_CHECKPOINTS = 32

Choice = tuple[WorkingBoard, list[Move], Cell]
"""A board where no rule decides, the clues and choices that led to it, and the cell to choose for."""


def list_completions(clues: Board) -> Iterator[Board]:
    """Every completion, once each."""
    working = WorkingBoard(clues.lattice)
    if working.lay(clues) is None:
        yield from _list_completions_with(SatSolver(clues), working, clues.list_moves())


def _list_completions_with(sat: SatSolver, working: WorkingBoard, moves: list[Move]) -> Iterator[Board]:
    """Every completion that has these moves."""
    deadline.check()
    if not working.settle():
        return
    solution = sat.ask(moves).solution if working.empty else working.to_board()
    if solution is None:
        return
    yield solution
    for before, earlier, cell in _list_choices_backwards(working, moves, solution):
        for tile in MEMBERS[before.get_options(cell) ^ make_tile_set(solution.tiles[cell])]:
            other_way = before.copy()
            other_way.place(cell, tile)
            yield from _list_completions_with(sat, other_way, [*earlier, (cell, tile)])


def _list_choices_backwards(working: WorkingBoard, moves: list[Move], solution: Board) -> Iterator[Choice]:
    """Each point on the way to a solution where a tile has to be chosen, last first."""
    # At 50×50, a board for each choice would take 100 MB, so only some are kept and the rest are redone.
    checkpoints = list(islice(_list_choices(working, moves, solution), 0, None, CHOICES_BETWEEN_CHECKPOINTS))
    for before, earlier, _ in reversed(checkpoints):
        yield from reversed(list(islice(_list_choices(before, earlier, solution), CHOICES_BETWEEN_CHECKPOINTS)))


def _list_choices(working: WorkingBoard, moves: list[Move], solution: Board) -> Iterator[Choice]:
    while working.empty:
        cell = working.find_tightest_cell()
        yield working, moves, cell
        working = working.copy()
        moves = [*moves, (cell, solution.tiles[cell])]
        working.place(*moves[-1])
        working.settle()
