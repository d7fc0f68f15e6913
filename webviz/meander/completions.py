"""Listing a board's completions one by one."""

from collections.abc import Iterator
from itertools import islice

from webviz import deadline
from webviz.meander.board import Board, Cell, Move
from webviz.meander.engine.oracle import Oracle
from webviz.meander.engine.sketch import Sketch
from webviz.meander.tiles import MEMBERS, only

CHOICES_BETWEEN_CHECKPOINTS = 32

Choice = tuple[Sketch, list[Move], Cell]
"""A board where no rule decides, the clues and choices that led to it, and the cell to choose for."""


def completions(clues: Board) -> Iterator[Board]:
    """Every completion, once each."""
    sketch = Sketch(clues.rows, clues.cols)
    if sketch.lay(clues) is None:
        with Oracle(clues.rows, clues.cols) as oracle:
            yield from _completions(oracle, sketch, clues.moves())


def _completions(oracle: Oracle, sketch: Sketch, moves: list[Move]) -> Iterator[Board]:
    """One completion, and then those that leave it at each choice in turn, from the last choice back."""
    deadline.check()
    if not sketch.settle():
        return
    solution = oracle.ask(moves).solution if sketch.empty else sketch.board()
    if solution is None:
        return
    yield solution
    for before, earlier, cell in _choices_backwards(sketch, moves, solution):
        for tile in MEMBERS[before.options(cell) ^ only(solution.tiles[cell])]:
            branch = before.copy()
            branch.place(cell, tile)
            yield from _completions(oracle, branch, [*earlier, (cell, tile)])


def _choices_backwards(sketch: Sketch, moves: list[Move], solution: Board) -> Iterator[Choice]:
    """The points on the way to a solution where no rule decides, last first."""
    # A sketch for each choice on a 50×50 board would take 100 MB, so only some are kept and the rest redone.
    checkpoints = list(islice(_choices(sketch, moves, solution), 0, None, CHOICES_BETWEEN_CHECKPOINTS))
    for before, earlier, _ in reversed(checkpoints):
        yield from reversed(list(islice(_choices(before, earlier, solution), CHOICES_BETWEEN_CHECKPOINTS)))


def _choices(sketch: Sketch, moves: list[Move], solution: Board) -> Iterator[Choice]:
    while sketch.empty:
        cell = next(sketch.tightest())
        yield sketch, moves, cell
        sketch, moves = sketch.copy(), [*moves, (cell, solution.tiles[cell])]
        sketch.place(*moves[-1])
        sketch.settle()
