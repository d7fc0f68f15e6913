"""A meander being played: its clues, and all that the player has drawn.

A game is won once its tiles, arcs and lines leave one way to fill each cell, and that makes one loop. The one choice
that a player may leave open is between a 7 and an 8, and `join_loops` makes it.
"""

from dataclasses import dataclass
from functools import cached_property

from webviz.meander.model.board import Board
from webviz.meander.model.known_sides import FITTING, LINE_AT, WALL_AT, KnownSides
from webviz.meander.model.loops import join_loops
from webviz.meander.model.marks import Mark
from webviz.meander.model.tiles import (
    ARCS,
    DOUBLES,
    EITHER_DOUBLE,
    ENDS,
    MEMBERS,
    SIDES,
    Cell,
    Side,
    Tile,
)


@dataclass(frozen=True)
class Game:
    """The clues, the board with the player's tiles too, and the player's other marks."""

    clues: Board
    board: Board
    marks: tuple[Mark, ...] = ()
    tiles_only: bool = False
    """Whether the player can draw nothing but whole tiles, and so needs one in every cell."""

    def list_clue_marks(self) -> list[Mark]:
        """The clues, as marks."""
        return [Mark("tile", cell, tile) for cell, tile in self.clues.list_moves()]

    def list_drawn_marks(self) -> list[Mark]:
        """The player's tiles and marks."""
        placed = self.board.list_differences(self.clues)
        return [*(Mark("tile", cell, self.board.tiles[cell]) for cell in placed), *self.marks]

    def list_claims(self) -> list[Mark]:
        """All that a solution must bear out: the clues, and then what the player has drawn."""
        return self.list_clue_marks() + self.list_drawn_marks()

    def find_solution(self) -> Board | None:
        """The meander that the tiles, arcs and lines make, if they do. Four lines in a cell may be a 7 or an 8."""
        # Ends that only come up to a cell leave it looking empty.
        if not all(self._ends):
            return None

        options = []
        for cell, inner in enumerate(self.board.lattice.neighbours):
            sides = (
                LINE_AT[side] if side in inner and self._is_crossed(cell, side) else WALL_AT[side] for side in SIDES
            )
            options.append(FITTING[sum(sides)])
        for mark in self.list_claims():
            if mark.kind in ("tile", "arc"):
                options[mark.cell] &= mark.tiles
        if not all(options):
            return None

        tiles = bytearray(MEMBERS[each][0] for each in options)
        fixed = {cell for cell, each in enumerate(options) if each != EITHER_DOUBLE}
        return self.board.replace_tiles(tiles) if join_loops(tiles, self.board.lattice, fixed) is None else None

    def is_showing(self, cell: Cell, tile: Tile) -> bool:
        """Whether a cell already looks like this tile, which must be one that its marks allow."""
        if self.board.tiles[cell]:
            return True
        arcs = {ARCS[arc][0] for arc in range(1, 7) if Mark("arc", cell, arc) in self._marked}
        if tile in DOUBLES and not arcs:
            return False
        return all(arc in arcs or self._is_arc_in_lines(cell, arc) for arc in ARCS[tile])

    def _is_arc_in_lines(self, cell: Cell, sides: tuple[Side, Side]) -> bool:
        has_line = any(Mark("line", cell, side) in self._marked for side in sides)
        return has_line and all(self._is_crossed(cell, side) for side in sides)

    def _is_crossed(self, cell: Cell, side: Side) -> bool:
        other, facing = self.board.lattice.look_from_across(cell, side)
        return bool(self._ends[cell] & LINE_AT[side] or self._ends[other] & LINE_AT[facing])

    @cached_property
    def _marked(self) -> set[Mark]:
        return set(self.marks)

    @cached_property
    def _ends(self) -> list[KnownSides]:
        """The sides by which the curve is drawn in each cell."""
        ends = [ENDS[tile] for tile in self.board.tiles]
        for kind, cell, value in self.marks:
            if kind in ("line", "arc"):
                ends[cell] |= LINE_AT[value] if kind == "line" else ENDS[value]
        return ends
