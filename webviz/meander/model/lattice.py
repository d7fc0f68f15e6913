"""The geometry of a board: which cells, edges and corners touch.

Cells count in reading order from 0, and inner corners from 1. All the corners on the border are one, number 0. An
*edge* is a side under a number that both its cells agree on: cell `i` has edge `2i` at its top and `2i + 1` on its
left. On a 2×3 board, cell 1 has the edges (2, 5, 8, 3) and the corners (0, 0, 2, 1).

    0───0───0───0      Both run clockwise, edges from the top and corners from the top left.
    │ 0 │ 1 │ 2 │      So side `s` lies between corners `s` and `NEXT_CORNER[s]`.
    0───1───2───0
    │ 3 │ 4 │ 5 │
    0───0───0───0
"""

from functools import cached_property, lru_cache

from webviz.meander.model.known_sides import WALL_AT
from webviz.meander.model.tiles import EAST, NORTH, OPPOSITE, SIDES, SOUTH, WEST, Cell, Side

Corner = int
Edge = int

RIM: Corner = 0
"""All corner points on the border count as this one: they are all outside the loop."""
NEXT_CORNER = (1, 2, 3, 0)
CORNER_OFFSETS = ((0, 0), (0, 1), (1, 1), (1, 0))
"""How far down and right of a cell's top left corner each of its corners is."""


class Lattice:
    """Look-up tables for one size of board."""

    def __init__(self, rows: int, cols: int) -> None:
        self.rows = rows
        self.cols = cols
        self.strides = (-cols, 1, cols, -1)
        """What crossing each side adds to a cell's number."""
        self.corner_count = (rows - 1) * (cols - 1) + 1
        self.corner_cells = [0, cols - 1, (rows - 1) * cols, rows * cols - 1]
        """The four cells at the corners of the board."""
        cells = range(rows * cols)
        places = [divmod(cell, cols) for cell in cells]
        points = [[self.get_corner(row, col) for col in range(cols + 1)] for row in range(rows + 1)]
        self.corners = [(points[r][c], points[r][c + 1], points[r + 1][c + 1], points[r + 1][c]) for r, c in places]
        self.edges = [(2 * i, 2 * i + 3, 2 * (i + cols), 2 * i + 1) for i in cells]
        self.cells_by = [(cell, cell - stride) for cell in cells for stride in (cols, 1)]
        """The cell below or to the right of each inner edge, and the one above or to its left."""
        self.neighbours = [self._find_neighbours(row, col) for row, col in places]
        self.cells_at: list[tuple[Cell, ...]] = [()]
        """The four cells round each corner, and none for the rim."""
        self.cells_at += [(i - cols - 1, i - cols, i - 1, i) for i, (r, c) in enumerate(places) if r and c]

    def look_from_across(self, cell: Cell, side: Side) -> tuple[Cell, Side]:
        """The same inner side, named from the other cell that has it."""
        return cell + self.strides[side], OPPOSITE[side]

    @cached_property
    def inner_sides(self) -> list[list[tuple[Side, Cell, Corner, Corner]]]:
        """Each cell's sides that are not on the border, with the cell across each and the corners at its ends."""
        return [
            [(side, other, corners[side], corners[NEXT_CORNER[side]]) for side, other in near.items()]
            for near, corners in zip(self.neighbours, self.corners, strict=True)
        ]

    @cached_property
    def border_walls(self) -> bytes:
        """Each cell's `KnownSides` on an empty board."""
        return bytes(sum(WALL_AT[side] for side in SIDES if side not in near) for near in self.neighbours)

    @cached_property
    def sides_at(self) -> list[list[tuple[Cell, Side, Corner]]]:
        """The four sides that meet at each corner, each with the corner at its other end; none for the rim."""
        # Seen from the cells round a corner in reading order, these sides all start at it and run clockwise.
        halves = (zip(cells, (SOUTH, WEST, EAST, NORTH), strict=False) for cells in self.cells_at)
        return [[(cell, side, self.corners[cell][NEXT_CORNER[side]]) for cell, side in each] for each in halves]

    def get_corner(self, row: int, col: int) -> Corner:
        """The corner at the top left of a cell, which may be one past the last row or column."""
        inner = 0 < row < self.rows and 0 < col < self.cols
        return (row - 1) * (self.cols - 1) + col if inner else RIM

    def locate_corner(self, cell: Cell, index: int) -> list[int]:
        """The row and column of one of a cell's four corners."""
        down, right = CORNER_OFFSETS[index]
        return [cell // self.cols + down, cell % self.cols + right]

    def _find_neighbours(self, row: int, col: int) -> dict[Side, Cell]:
        cell = row * self.cols + col
        inside = (row > 0, col < self.cols - 1, row < self.rows - 1, col > 0)
        return {side: cell + stride for side, stride in enumerate(self.strides) if inside[side]}


@lru_cache(maxsize=16)
def get_lattice(rows: int, cols: int) -> Lattice:
    """The shared tables for a size."""
    return Lattice(rows, cols)
