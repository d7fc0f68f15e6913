"""A quick trial on whole tiles, for the solver and the generator: try one, and meet a dead end a few moves later."""

from typing import NamedTuple

from webviz.meander.board import Cell
from webviz.meander.engine.working_board import WorkingBoard
from webviz.meander.tiles import MEMBERS, Tile

FEW_MOVES = 6


class Trial(NamedTuple):
    """A tile that is forced because the cell's other option is refuted."""

    cell: Cell
    tile: Tile


def first_trial(working: WorkingBoard, solution: bytes | None = None) -> Trial | None:
    """A short trial that decides one of the cells with two options. A known solution's own tiles are not tried."""
    for cell in working.tightest(2):
        first, second = MEMBERS[working.options(cell)]
        for tried, other in ((first, second), (second, first)):
            if not (solution and solution[cell] == tried) and _fails(working, cell, tried):
                return Trial(cell, other)
    return None


def _fails(working: WorkingBoard, cell: Cell, tile: Tile) -> bool:
    working = working.copy()
    working.place(cell, tile)
    return not working.settle(FEW_MOVES)
