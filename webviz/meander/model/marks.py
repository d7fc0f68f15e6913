"""What a player can draw on a board, and what each mark claims."""

from typing import Literal, NamedTuple

from webviz.meander.model.board import Board
from webviz.meander.model.lattice import Lattice
from webviz.meander.model.tiles import (
    ANY,
    CROSSING,
    EAST,
    HOLDING,
    SOUTH,
    Cell,
    Side,
    Tile,
    TileSet,
    has_end,
    make_tile_set,
)

MarkKind = Literal["line", "cross", "inside", "outside", "arc", "tile"]
SHADES: tuple[MarkKind, ...] = ("inside", "outside")


class Mark(NamedTuple):
    """A line or cross on a cell's side, an arc or tile in a cell, or a shade on the corner at a cell's top left."""

    kind: MarkKind
    row: int
    col: int
    value: int = 0
    """The side of a line or cross, or the tile of an arc or tile."""

    def to_json(self) -> list[str | int]:
        """The mark as requests and replies write it."""
        return [self.kind, self.row, self.col] if self.kind in SHADES else [self.kind, self.row, self.col, self.value]

    def get_claim(self, board: Board | Lattice) -> tuple[Cell, TileSet]:
        """The mark's cell, and the tiles that it allows there. A shade allows any, in a cell that it touches."""
        if self.kind in SHADES:
            return min(self.row, board.rows - 1) * board.cols + min(self.col, board.cols - 1), ANY
        cell = self.row * board.cols + self.col
        match self.kind:
            case "line":
                return cell, CROSSING[self.value]
            case "cross":
                return cell, ANY ^ CROSSING[self.value]
            case "arc":
                return cell, HOLDING[self.value]
        return cell, make_tile_set(self.value)

    def get_cell(self, board: Board) -> Cell:
        """The mark's cell, as in `get_claim`."""
        return self.get_claim(board)[0]

    def is_true_of(self, solution: Board) -> bool:
        """Whether a solution bears the mark out."""
        if self.kind in SHADES:
            return _is_inside(solution, self.row, self.col) == (self.kind == "inside")
        cell, tiles = self.get_claim(solution)
        return bool(tiles & make_tile_set(solution.tiles[cell]))


def make_tile_mark(board: Board, cell: Cell, tile: Tile) -> Mark:
    """A whole tile."""
    return Mark("tile", *board.locate_cell(cell), tile)


def make_side_mark(board: Board, cell: Cell, side: Side, crossed: bool) -> Mark:
    """A line or a cross on an inner side, named from the cell above it or to its left."""
    if side not in (EAST, SOUTH):
        cell, side = board.lattice.look_from_across(cell, side)
    return Mark("line" if crossed else "cross", *board.locate_cell(cell), side)


def _is_inside(solution: Board, row: int, col: int) -> bool:
    """Whether a corner is inside the loop: the way to it from the left crosses the curve an odd number of times."""
    above = solution.tiles[(row - 1) * solution.cols :][:col] if row else b""
    return sum(has_end(tile, SOUTH) for tile in above) % 2 == 1
