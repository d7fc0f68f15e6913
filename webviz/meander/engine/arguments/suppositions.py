"""Trials on a line board: suppose one thing, follow the other rules to a dead end, and conclude the opposite.

What is supposed is a line, a cross, or which of 7 and 8 a cell has. If "the curve goes right from here" closes a loop
two tiles later, then that side is a cross. Where the solution is known, only what it denies is supposed: nothing else
could fail. In a cell that it leaves empty, everything is. Suppositions don't nest.

Most trials are one of two patterns, which a player sees without supposing anything. They have rules of their own.

- *Near ends*: a strand's two ends enter neighbouring cells. Each cell has a wall, and so is visited just once. A line
  between them would close the strand.
- *Last gap*: two unknown sides lie between the same two walls. A wall on one would leave the other as the only way
  into a part of the board.
"""

from collections.abc import Iterable, Iterator
from operator import or_

from webviz.core import deadline
from webviz.meander.engine.arguments.line_board import Deduction, LineBoard
from webviz.meander.engine.rules import Rule
from webviz.meander.model.board import UNLIMITED, Board
from webviz.meander.model.known_sides import AGREED, ALL_LINES, ALL_WALLS, KNOWN_AT
from webviz.meander.model.tiles import ANY, CROSSING, MEMBERS, Cell, Side, Tile, TileSet, has_end, make_tile_set

SHORT_TRIAL = 24
"""How many deductions a supposition is followed for at first. Only if none fails by then are they followed further."""
JOINING_ENDS = 4
"""Near ends fail in so many: the line, a tile in each cell, and the loop."""


def try_supposition(board: LineBoard, cell: Cell, supposed: TileSet, most: int = UNLIMITED) -> Deduction | None:
    """The opposite of a supposition, if that meets a dead end within `most` deductions."""
    return _conclude_opposite(board, cell, supposed, _follow_supposition(board, cell, supposed, most))


def find_named_trials(board: LineBoard) -> Iterator[Deduction]:
    """The near ends and then the last gaps, on a board where the direct rules have run out."""
    edges = board.lattice.edges
    gaps: dict[frozenset[int], list[tuple[Cell, Side]]] = {}
    for cell, sides in enumerate(board.lattice.inner_sides):
        for side, other, a, b in sides:
            if other < cell or board.sides[cell] & KNOWN_AT[side]:
                continue
            gaps.setdefault(frozenset((board.wall_of[a], board.wall_of[b])), []).append((cell, side))
            has_walls = board.sides[cell] & ALL_WALLS and board.sides[other] & ALL_WALLS
            are_near = has_walls and any(board.far_end.get(edge) in edges[other] for edge in edges[cell])
            if are_near and (found := try_supposition(board, cell, CROSSING[side], JOINING_ENDS)):
                yield found._replace(rule=Rule.NEAR_ENDS)
    for (cell, side), *others in gaps.values():
        if others:
            wall = ANY ^ CROSSING[side]
            attempt = _follow_supposition(board, cell, wall, 1)
            for dead_end in [each for each in attempt.list_far_deductions() if each.against == ANY][:1]:
                attempt.apply(dead_end)
                yield Deduction(Rule.LAST_GAP, cell, CROSSING[side], wall, failed=attempt)


def find_failing_trials(board: LineBoard, solution: Board) -> Iterator[Deduction]:
    """Trials as they are found, short ones first, until none is left. Apply each and settle before taking the next."""
    while True:
        before = len(board.log)
        harmless = bytes(solution.size)
        suppositions: Iterable[tuple[Cell, TileSet]] = list_suppositions(board, solution)
        for most in (SHORT_TRIAL // 3, SHORT_TRIAL, UNLIMITED):
            deadline.check()
            cut_short = []
            for cell, supposed in suppositions:
                is_harmless = supposed.bit_count() > 1 and harmless[cell] & AGREED[supposed]
                if is_harmless or board.get_options(cell) & supposed in (0, board.get_options(cell)):
                    continue
                attempt = _follow_supposition(board, cell, supposed, most)
                if found := _conclude_opposite(board, cell, supposed, attempt):
                    yield found
                elif len(attempt.log) < len(board.log) + most:
                    # It came to rest with no dead end, and so would supposing any side that it settled.
                    harmless = bytes(map(or_, harmless, attempt.sides))
                else:
                    cut_short.append((cell, supposed))
            suppositions = cut_short if len(board.log) == before else ()
        if len(board.log) == before:
            return


def _follow_supposition(board: LineBoard, cell: Cell, supposed: TileSet, most: int) -> LineBoard:
    attempt = board.copy()
    attempt.apply(Deduction(Rule.TRIAL, cell, supposed))
    attempt.settle(len(board.log) + most)
    return attempt


def _conclude_opposite(board: LineBoard, cell: Cell, supposed: TileSet, attempt: LineBoard) -> Deduction | None:
    if not attempt.is_stuck():
        return None
    others = board.get_options(cell) ^ supposed if supposed.bit_count() == 1 else ANY ^ supposed
    return Deduction(Rule.TRIAL, cell, others, supposed, failed=attempt)


def list_suppositions(board: LineBoard, solution: Board) -> Iterator[tuple[Cell, TileSet]]:
    """Each supposition that the solution denies, once, from the side of the cell with fewer options."""
    done: set[Cell] = set()
    for cell in sorted(board.list_undecided(), key=lambda cell: board.get_options(cell).bit_count()):
        sides = [side for side, other in board.lattice.neighbours[cell].items() if other not in done]
        yield from ((cell, tiles) for tiles in list_suppositions_at(board, cell, solution.tiles[cell], sides))
        done.add(cell)


def list_suppositions_at(board: LineBoard, cell: Cell, tile: Tile, sides: Iterable[Side]) -> list[TileSet]:
    """What may wrongly be supposed of a cell that really has this tile. Lines come first, as easier to picture."""
    if board.sides[cell] == ALL_LINES:
        return [make_tile_set(other) for other in MEMBERS[board.get_options(cell)] if other != tile]
    unknown = [side for side in sides if not board.sides[cell] & KNOWN_AT[side]]
    lines = [CROSSING[side] for side in unknown if not has_end(tile, side)]
    return lines + [ANY ^ CROSSING[side] for side in unknown if has_end(tile, side) or not tile]
