"""A meander being played: its clues, and all that the player has drawn."""

from dataclasses import dataclass
from functools import cached_property

from webviz.meander.board import Board, Cell
from webviz.meander.engine.lattice import lattice_of
from webviz.meander.engine.loops import join_loops
from webviz.meander.marks import Mark, side_mark, tile_mark
from webviz.meander.tiles import ANY, ARCS, CROSSING, DOUBLES, MEMBERS, SIDES, Side, Tile, TileSet, only, opposite


@dataclass(frozen=True)
class Game:
    """The clues, the board with the player's tiles too, and the player's other marks."""

    clues: Board
    board: Board
    marks: tuple[Mark, ...] = ()
    tiles_only: bool = False
    """Whether the player can draw nothing but whole tiles, and so needs one in every cell."""

    def given(self) -> list[Mark]:
        """The clues, as marks."""
        return [tile_mark(self.clues.cols, cell, tile) for cell, tile in self.clues.moves()]

    def drawn(self) -> list[Mark]:
        """The player's tiles and marks."""
        own = ((cell, tile) for cell, tile in self.board.moves() if not self.clues.tiles[cell])
        return [*(tile_mark(self.board.cols, cell, tile) for cell, tile in own), *self.marks]

    def is_solved(self) -> bool:
        """Whether the tiles, arcs and lines make a whole meander, with either 7 or 8 where four lines leave it open."""
        if self.tiles_only and not all(self.board.tiles):
            return False
        neighbours, claimed = lattice_of(self.board.rows, self.board.cols).neighbours, self._claimed
        tiles, fixed = bytearray(), set()
        for cell, options in enumerate(claimed):
            for side in SIDES:
                crossed = side in neighbours[cell] and self._is_crossed(cell, side)
                options &= CROSSING[side] if crossed else ~CROSSING[side]
            if not options:
                return False
            tiles.append(MEMBERS[options][0])
            if len(MEMBERS[options]) == 1:
                fixed.add(cell)
        return join_loops(tiles, self.board.cols, fixed) is None

    def shows(self, cell: Cell, tile: Tile) -> bool:
        """Whether a cell already looks like this tile, which must be one that its marks allow."""
        if self.board.tiles[cell]:
            return True
        arcs = {ARCS[arc][0] for arc in range(1, 7) if Mark("arc", *self.board.place_of(cell), arc) in self._marked}
        if tile in DOUBLES and not arcs:
            return False
        return all(arc in arcs or self._lines_show(cell, arc) for arc in ARCS[tile])

    def _lines_show(self, cell: Cell, sides: tuple[Side, Side]) -> bool:
        # Ends that only come in from the neighbours leave the cell looking empty.
        has_line = any(side_mark(self.board.cols, cell, side, True) in self._marked for side in sides)
        return has_line and all(self._is_crossed(cell, side) for side in sides)

    def _is_crossed(self, cell: Cell, side: Side) -> bool:
        other = lattice_of(self.board.rows, self.board.cols).beside(cell, side)
        return not self._claimed[cell] & ~CROSSING[side] or not self._claimed[other] & ~CROSSING[opposite(side)]

    @cached_property
    def _marked(self) -> set[Mark]:
        """The marks, with each line under the one name that replies give it."""
        cols = self.board.cols
        lines = (mark for mark in self.marks if mark.kind == "line")
        return {*self.marks, *(side_mark(cols, row * cols + col, side, True) for _, row, col, side in lines)}

    @cached_property
    def _claimed(self) -> list[TileSet]:
        """The tiles that each cell's own tile, arcs and lines allow."""
        claimed = [only(tile) if tile else ANY for tile in self.board.tiles]
        for mark in self.marks:
            if mark.kind in ("line", "arc"):
                cell, tiles = mark.claim(self.board.rows, self.board.cols)
                claimed[cell] &= tiles
        return claimed
