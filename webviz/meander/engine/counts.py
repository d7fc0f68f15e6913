"""A model player who gets past each sticking point by counting inside and outside, which is how medium is measured.

If known sides connect the two corners of an unknown one, the lines among them can be counted, and that settles it. Say
that two empty cells stand side by side, and that the other three sides of the left one are known: an odd number of
lines there makes the side between them a line. The solution is known beforehand, so nothing need really be counted.

Walls that cut off a region are left to the hints. Hardly a puzzle needs them, and they only ever make one easier.
"""

from collections import defaultdict
from functools import lru_cache

from webviz.core import deadline
from webviz.meander.engine.grading import Playthrough, StickingPoint
from webviz.meander.engine.routine_board import RoutineBoard, Work
from webviz.meander.model.board import Board
from webviz.meander.model.known_sides import KNOWN_AT
from webviz.meander.model.lattice import Corner, Lattice
from webviz.meander.model.tiles import ANY, CROSSING, EAST, SOUTH, Cell, Side, has_end

InnerSide = tuple[Cell, Side, Corner, Corner]


@lru_cache(maxsize=8)
def _list_inner_sides(lattice: Lattice) -> list[InnerSide]:
    around = enumerate(lattice.inner_sides)
    return [(cell, side, a, b) for cell, sides in around for side, _, a, b in sides if side in (EAST, SOUTH)]


def list_countable_sides(board: RoutineBoard, solution: Board) -> list[InnerSide]:
    """The unknown sides that a count settles."""
    zone_of = bytes(range(solution.lattice.corner_count))
    unknown = []
    known = board.sides
    for each in _list_inner_sides(solution.lattice):
        cell, side, a, b = each
        if not known[cell] & KNOWN_AT[side]:
            unknown.append(each)
        elif zone_of[a] != zone_of[b]:
            zone_of = zone_of.replace(zone_of[a : a + 1], zone_of[b : b + 1])
    board.work.done += 3 * solution.size
    return [each for each in unknown if zone_of[each[2]] == zone_of[each[3]]]


def _settle_side(board: RoutineBoard, solution: Board, cell: Cell, side: Side) -> RoutineBoard:
    board.narrow(cell, CROSSING[side] if has_end(solution.tiles[cell], side) else ANY ^ CROSSING[side])
    return board


def make_all_counts(board: RoutineBoard, solution: Board) -> None:
    """Make every count, and the routine moves that follow."""
    while board.empty and (found := list_countable_sides(board, solution)):
        for cell, side, _, _ in found:
            _settle_side(board, solution, cell, side)


def play_by_counts(clues: Board, solution: Board, work: Work) -> Playthrough:
    """Play on for as long as counts allow."""
    deadline.check()
    board = RoutineBoard(clues, work)
    points = list[StickingPoint]()
    while board.empty and (found := list_countable_sides(board, solution)):
        length = _measure_shortest_count(board, solution, found)
        # Two counts with no tile between them are one sticking point.
        if points and points[-1].empty == board.empty:
            length = max(length, points.pop().length)
        points.append(StickingPoint(board.empty, length))
        onward = (_settle_side(board.copy(), solution, cell, side) for cell, side, _, _ in found)
        board = min(onward, key=lambda each: each.empty)
    return Playthrough(points, board.list_empty_cells())


def _measure_shortest_count(board: RoutineBoard, solution: Board, countable: list[InnerSide]) -> int:
    """The fewest known sides that connect the two corners of any of these sides."""
    neighbours = defaultdict(list)
    for cell, side, a, b in _list_inner_sides(solution.lattice):
        if board.sides[cell] & KNOWN_AT[side]:
            neighbours[a].append(b)
            neighbours[b].append(a)
    walks = [({start}, end) for _, _, start, end in countable]
    length = 0
    while not any(end in reached for reached, end in walks):
        walks = [({onward for corner in reached for onward in neighbours[corner]}, end) for reached, end in walks]
        length += 1
    return length
