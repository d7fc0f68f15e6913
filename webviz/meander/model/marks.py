"""What a player can draw on a board, and what each mark claims."""

from typing import Literal, NamedTuple

from webviz.meander.model.board import Board
from webviz.meander.model.lattice import Lattice
from webviz.meander.model.tiles import (
    ANY,
    CROSSING,
    EAST,
    HOLDING,
    MEMBERS,
    SOUTH,
    Cell,
    Side,
    TileSet,
    has_end,
    make_tile_set,
)

MarkKind = Literal["line", "cross", "inside", "outside", "arc", "tile"]
SHADES: tuple[MarkKind, ...] = ("inside", "outside")


class Mark(NamedTuple):
    """A line or cross on one of a cell's sides, an arc or tile in it, or a shade on one of its corners."""

    kind: MarkKind
    cell: Cell
    value: int
    """Which side, tile or corner. Corners count clockwise from 0 at the top left."""

    @property
    def tiles(self) -> TileSet:
        """The tiles that it allows in its cell."""
        match self.kind:
            case "line":
                return CROSSING[self.value]
            case "cross":
                return ANY ^ CROSSING[self.value]
            case "arc":
                return HOLDING[self.value]
            case "tile":
                return make_tile_set(self.value)
        return ANY

    def to_json(self, board: Board) -> list[str | int]:
        """The mark as requests and replies write it."""
        if self.kind in SHADES:
            return [self.kind, *board.lattice.locate_corner(self.cell, self.value)]
        return [self.kind, *board.locate_cell(self.cell), self.value]

    def is_true_of(self, solution: Board) -> bool:
        """Whether a solution bears the mark out."""
        if self.kind not in SHADES:
            return solution.tiles[self.cell] in MEMBERS[self.tiles]
        # A corner is inside the loop if the way to it from the left crosses the curve an odd number of times.
        row, col = solution.lattice.locate_corner(self.cell, self.value)
        above = solution.tiles[(row - 1) * solution.cols :][:col] if row else b""
        return sum(has_end(tile, SOUTH) for tile in above) % 2 == (self.kind == "inside")


def make_side_mark(lattice: Lattice, cell: Cell, side: Side, crossed: bool) -> Mark:
    """A line or a cross on an inner side, named from the cell above it or to its left."""
    if side not in (EAST, SOUTH):
        cell, side = lattice.look_from_across(cell, side)
    return Mark("line" if crossed else "cross", cell, side)
