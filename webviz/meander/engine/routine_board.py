"""Routine moves alone, made quickly and with no record of why, for grading and setting puzzles.

Each cell keeps its options. When they agree on a side, the neighbour there loses the tiles that don't match and is
looked at in turn: options 2 and 4 both cross the top, so the cell above keeps only 2, 5, 6, 7 and 8. A cell with one
option is filled, and its arcs join the strands. If both ends of a strand then touch one cell, that cell loses the
tiles that would join them, unless it is the last.
"""

from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import permutations, product

from webviz.meander.model.board import UNLIMITED, Board, Move
from webviz.meander.model.known_sides import AGREED, FITTING, KNOWN_AT, LINE_AT, SEEN_FROM_ACROSS, KnownSides
from webviz.meander.model.lattice import Edge, Lattice
from webviz.meander.model.tiles import (
    ANY,
    ARCS,
    CROSSING,
    EAST,
    EITHER_DOUBLE,
    HOLDING,
    SIDES,
    SOUTH,
    TILE_JOINING,
    TILES,
    Cell,
    TileSet,
    make_tile_set,
)

FILLED = 255
"""Stands in for the known sides of a cell whose tile has been joined to the strands."""

WORK_TO_START = 3
"""What setting out on a run of moves costs, in looks at a cell."""


class _Tables:
    """What routine moves look up, for one size of board."""

    def __init__(self, lattice: Lattice) -> None:
        self.border = lattice.border_walls
        self.news: list[list[tuple[int, TileSet, KnownSides]]] = [[] for _ in range(256)]
        """For newly known sides: the stride to each neighbour, the tiles left to it, and the side that it learns."""
        for known, side in product(range(256), SIDES):
            if known & KNOWN_AT[side]:
                learnt = SEEN_FROM_ACROSS[side][bool(known & LINE_AT[side])]
                self.news[known].append((lattice.strides[side], FITTING[learnt], learnt))
        self.arcs = [
            {make_tile_set(tile): [(edges[a], edges[b]) for a, b in ARCS[tile]] for tile in TILES}
            for edges in lattice.edges
        ]
        self.closing: list[dict[Edge, tuple[Cell, TileSet, Edge, Edge]]] = [
            {} for _ in range(2 * (lattice.rows + 1) * lattice.cols)
        ]
        """For two edges of one cell: that cell, the tiles that would join them, and its other two edges."""
        for cell, edges in enumerate(lattice.edges):
            for a, b, c, d in permutations(SIDES):
                self.closing[edges[a]][edges[b]] = cell, HOLDING[TILE_JOINING[a, b]], edges[c], edges[d]


_tables_of = lru_cache(maxsize=8)(_Tables)


class Work:
    """A count of looks at a cell. Budgets use it in place of time, so that results are the same on any machine."""

    def __init__(self) -> None:
        self.done = 0


class RoutineBoard:
    """A board on which sides have been matched and early loops ruled out, as far as that goes."""

    def __init__(self, clues: Board, work: Work | None = None) -> None:
        """Make every routine move from some clues, which must have a solution."""
        self.tables = _tables_of(clues.lattice)
        self.work = work or Work()
        self.sides = bytearray(self.tables.border)
        """Each cell's `KnownSides`, or `FILLED`."""
        self.options = bytearray(FITTING[known] for known in self.sides)
        self.far_end = array("H", range(len(self.tables.closing)))
        self.empty = clues.size
        self._follow(list(range(clues.size)), 0)
        self.lay(clues.list_moves())

    def copy(self) -> "RoutineBoard":
        """An independent copy, which adds to the same count of work."""
        twin = RoutineBoard.__new__(RoutineBoard)
        twin.tables = self.tables
        twin.work = self.work
        twin.empty = self.empty
        twin.sides = self.sides[:]
        twin.options = self.options[:]
        twin.far_end = self.far_end[:]
        return twin

    def is_empty(self, cell: Cell) -> bool:
        """Whether the cell's tile is still to be found."""
        return self.sides[cell] != FILLED

    def list_empty_cells(self) -> list[Cell]:
        """The cells whose tiles are still to be found."""
        return [cell for cell, known in enumerate(self.sides) if known != FILLED]

    def lay(self, moves: Sequence[Move]) -> "RoutineBoard":
        """Add tiles of a solution and all that follows from them. Returns this board."""
        for cell, tile in moves:
            self.options[cell] = make_tile_set(tile)
        self._follow([cell for cell, _ in moves], 0)
        return self

    def narrow(self, cell: Cell, tiles: TileSet, most: int = UNLIMITED) -> bool:
        """Hold a cell to some of its options and place up to `most` tiles that follow. Returns False at a dead end."""
        self.options[cell] &= tiles
        return self._follow([cell], self.empty - most)

    def list_wrong_suppositions(self, solution: Board) -> Iterator[tuple[Cell, TileSet]]:
        """Each line, cross or choice of 7 or 8 that is still open and that the solution denies."""
        for cell in self.list_empty_cells():
            right = make_tile_set(solution.tiles[cell])
            known = self.sides[cell]
            if self.options[cell] == EITHER_DOUBLE:
                yield cell, ANY ^ right
            for side in (EAST, SOUTH):
                if not known & KNOWN_AT[side]:
                    yield cell, ANY ^ CROSSING[side] if right & CROSSING[side] else CROSSING[side]

    def _follow(self, waiting: list[Cell], fewest_empty: int) -> bool:
        # One long loop on local names, because the generator spends nearly all its time here.
        options = self.options
        sides = self.sides
        far_end = self.far_end
        news = self.tables.news
        arcs = self.tables.arcs
        closing = self.tables.closing
        try:
            for cell in waiting:
                known = sides[cell]
                if known == FILLED:
                    continue
                tiles = options[cell]
                if new := AGREED[tiles] & ~known:
                    sides[cell] = known | new
                    for stride, fitting, learnt in news[new]:
                        other = cell + stride
                        options[other] = left = options[other] & fitting
                        if not left:
                            return False
                        sides[other] |= learnt
                        waiting.append(other)
                if tiles & (tiles - 1):  # More than one option.
                    continue
                if self.empty <= fewest_empty:
                    break
                sides[cell] = FILLED
                self.empty -= 1
                for a, b in arcs[cell][tiles]:
                    first = far_end[a]
                    second = far_end[b]
                    far_end[first] = second
                    far_end[second] = first
                    if second in closing[first] and not self._keep_open(*closing[first][second], waiting):
                        return False
            return True
        finally:
            self.work.done += WORK_TO_START + len(waiting)

    def _keep_open(self, cell: Cell, joining: TileSet, third: Edge, fourth: Edge, waiting: list[Cell]) -> bool:
        """Stop a cell from closing the strand whose ends both touch it. Returns False if it can't help doing so."""
        if self.sides[cell] == FILLED:
            return True
        if self.empty == 1:
            joining &= EITHER_DOUBLE
        elif self.far_end[third] == fourth:
            return False
        self.options[cell] &= ~joining
        waiting.append(cell)
        return bool(self.options[cell])


Group = Sequence[Move]
"""Clues that go or stay together, as those of a symmetric pattern do."""


def drop_implied_clues(board: RoutineBoard, clues: Iterable[Move]) -> list[Move]:
    """What is left of some clues when each in turn is dropped if routine moves would put it back."""
    return [move for (move,) in keep_needed_groups(board, [[move] for move in clues])]


def keep_needed_groups(
    board: RoutineBoard, groups: Iterable[Group], think: Callable[[RoutineBoard], object] = lambda board: None
) -> list[Group]:
    """The groups of clues that are left when each in turn is dropped if the others would put it back.

    That is by routine moves, and by whatever else `think` fills in on a board.

    Halving the list lets many groups share the work of laying the others.
    """
    unknown = [group for group in groups if any(board.is_empty(cell) for cell, _ in group)]
    if len(unknown) < 2:
        return unknown

    def lay_groups(others: list[Group]) -> RoutineBoard:
        after = board.copy().lay([move for group in others for move in group])
        think(after)
        return after

    first = unknown[: len(unknown) // 2]
    second = unknown[len(unknown) // 2 :]
    kept = keep_needed_groups(lay_groups(second), first, think)
    return kept + keep_needed_groups(lay_groups(kept), second, think)
