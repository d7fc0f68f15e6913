"""Mistakes that can be seen on a board without any search."""

from typing import Literal, NamedTuple

from webviz.meander.model.board import Board
from webviz.meander.model.strands import find_strands
from webviz.meander.model.tiles import ARCS, EXITS, OPPOSITE, Cell, has_end


class Fault(NamedTuple):
    """A named mistake, and the cells where it is."""

    code: Literal["changed-clue", "off-board", "loose-end", "early-loop", "several-loops", "empty-cell"]
    cells: list[Cell]
    loops: int = 0


def find_visible_fault(board: Board) -> Fault | None:
    """The first end that runs off the board or meets no other end, or else the smallest loop that closes too early."""
    neighbours = board.lattice.neighbours
    for cell, tile in board.list_moves():
        for side in sorted(EXITS[tile]):
            other = neighbours[cell].get(side)
            if other is None:
                return Fault("off-board", [cell])
            if board.tiles[other] and not has_end(board.tiles[other], OPPOSITE[side]):
                return Fault("loose-end", [cell, other])

    loops = sorted(([arc[0] for arc in each.arcs] for each in find_strands(board) if each.closed), key=len)
    arcs = sum(len(ARCS[tile]) or 1 for tile in board.tiles)
    if not loops or len(loops[0]) == arcs:
        return None
    return Fault("several-loops" if sum(map(len, loops)) == arcs else "early-loop", loops[0], len(loops))


def find_fault_in_solution(clues: Board, solution: Board) -> Fault | None:
    """The first reason why a board doesn't solve these clues, or None if it does."""
    changed = (Fault("changed-clue", [cell]) for cell, tile in clues.list_moves() if solution.tiles[cell] != tile)
    empty = (Fault("empty-cell", [cell]) for cell, tile in enumerate(solution.tiles) if not tile)
    return next(changed, None) or next(empty, None) or find_visible_fault(solution)
