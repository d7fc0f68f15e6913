"""A player's drawing as a link holds it. `static/js/meander/rules/` reads it in the same way.

A cell holds a whole tile, or else arcs and the *ends* by which lines come into it. That can be vaguer than a tile: a
bend may yet get a second arc, and become a 7 or an 8. So a drawing gives two boards. The *shown* one has the tile that
each cell looks like. The *sure* one keeps just those that can't become another, such as a bend with a third side shut.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from webviz.meander.model.board import Board
from webviz.meander.model.game import Game
from webviz.meander.model.known_sides import ALL_LINES, LINE_AT
from webviz.meander.model.marks import Mark
from webviz.meander.model.tiles import ARCS, EAST, ENDS, OPPOSITE, SIDES, SOUTH, Cell, Side, Tile, has_end

TURNS = range(3, 7)

# The bits of a cell's pencil that shade its bottom right corner. Those for a cross are `EAST` and `SOUTH`.
INSIDE = 4
OUTSIDE = 8


@dataclass(frozen=True)
class Drawing:
    """The clues and the layers of a link, which docs/links.md describes."""

    clues: Board
    tiles: bytes
    arcs: bytes
    ends: bytes
    pencil: bytes

    def get_whole_tile(self, cell: Cell) -> Tile:
        """The clue, or the player's whole tile."""
        return self.clues.tiles[cell] or self.tiles[cell]

    def get_claimed_tile(self, cell: Cell) -> Tile:
        """The tile made of all the arcs that a cell is said to have. A bend among its `ends` is only shown so."""
        return self.get_whole_tile(cell) or (0 if self.ends[cell] & ENDS[self.arcs[cell]] else self.arcs[cell])

    def get_ends(self, cell: Cell) -> int:
        """The sides by which the curve is drawn in a cell, one bit a side."""
        return ENDS[self.get_claimed_tile(cell)] | (0 if self.get_whole_tile(cell) else self.ends[cell])

    def to_shown_board(self) -> Board:
        """The tiles that the drawing looks like. Four ends that no arc pairs off look like a 7."""
        return self.clues.replace_tiles(map(self._get_shown_tile, range(self.clues.size)))

    def to_sure_board(self) -> Board:
        """The tiles that the drawing leaves no doubt about."""
        return self.clues.replace_tiles(
            t if self._is_sure(cell, t) else 0 for cell, t in enumerate(self.to_shown_board().tiles)
        )

    def to_game(self) -> Game:
        """The drawing as a request for a hint sends it."""
        cells = range(self.clues.size)
        marks = [
            mark
            for marks_in in (self._list_line_marks, self._list_pencil_marks)
            for cell in cells
            for mark in marks_in(cell)
        ]
        return Game(self.clues, self.clues.replace_tiles(map(self.get_whole_tile, cells)), tuple(marks))

    def list_marks(self, cell: Cell) -> list[Mark]:
        """All that the player has drawn in a cell, a whole tile too."""
        is_placed = self.tiles[cell] and not self.clues.tiles[cell]
        drawn = [Mark("tile", cell, self.tiles[cell])] if is_placed else self._list_line_marks(cell)
        return [*drawn, *self._list_pencil_marks(cell)]

    def _list_line_marks(self, cell: Cell) -> Iterator[Mark]:
        if (self.arcs[cell] or self.ends[cell]) and not self.get_whole_tile(cell):
            inner = self._get_neighbours(cell)
            yield from (Mark("arc", cell, ARCS.index((arc,))) for arc in ARCS[self.get_claimed_tile(cell)])
            yield from (Mark("line", cell, side) for side in sorted(inner) if self.ends[cell] & LINE_AT[side])

    def _list_pencil_marks(self, cell: Cell) -> Iterator[Mark]:
        if pencil := self.pencil[cell]:
            inner = [side for side in (EAST, SOUTH) if side in self._get_neighbours(cell)]
            yield from (Mark("cross", cell, side) for side in inner if pencil & side)
            if pencil & (INSIDE | OUTSIDE) and len(inner) == 2:
                # A shade is named from the cell that has the corner at its top left.
                yield Mark("inside" if pencil & INSIDE else "outside", cell + self.clues.cols + 1, 0)

    def _get_neighbours(self, cell: Cell) -> dict[Side, Cell]:
        return self.clues.lattice.neighbours[cell]

    def _get_shown_tile(self, cell: Cell) -> Tile:
        tile = self.get_whole_tile(cell) or self.arcs[cell]
        ends = self.get_ends(cell)
        if not tile:
            return ENDS.index(ends) if ends in ENDS else 0
        if ends == ALL_LINES and tile in TURNS and not self.get_whole_tile(cell):
            return 7 if tile % 2 else 8
        return tile

    def _is_shut(self, cell: Cell, side: Side) -> bool:
        """Whether a side is on the border, is crossed out, or faces a finished cell that has no end there."""
        other = self._get_neighbours(cell).get(side)
        # A cross is in the pencil of the cell above it or to its left.
        if other is None or self.pencil[min(cell, other)] & (EAST if side % 2 else SOUTH):
            return True
        is_finished = self.get_whole_tile(other) or self.arcs[other] not in (0, *TURNS)
        return bool(is_finished) and not self.get_ends(other) & LINE_AT[OPPOSITE[side]]

    def _is_sure(self, cell: Cell, tile: Tile) -> bool:
        if self.get_whole_tile(cell) or (self.get_claimed_tile(cell) and tile not in TURNS):
            return True
        return len(ARCS[tile]) == 1 and any(self._is_shut(cell, side) for side in SIDES if not has_end(tile, side))
