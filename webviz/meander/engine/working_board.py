"""The solver's board: whole tiles, and a list of the cells that each rule decides.

Placing a tile tells its empty neighbours of their shared sides. One that is left with a single fitting tile is listed
under a *near* rule at once. The other neighbours, and the cells round any corner whose group changed, become `stale`.
Only when the near rules run out are stale cells checked against the *far* rules, which need the corner groups. On an
empty 2×2 board, for example, the four cells are listed under `BORDER` from the start, and no far rule is ever asked.
"""

from webviz.meander.engine.corner_groups import CornerGroups
from webviz.meander.engine.rules import AGREEING, DIAGONALS, Rule, find_ringless_tiles
from webviz.meander.model.board import Board
from webviz.meander.model.known_sides import ALL_LINES, FITTING, SEEN_FROM_ACROSS
from webviz.meander.model.lattice import Lattice
from webviz.meander.model.strands import follow_strand
from webviz.meander.model.tiles import ANY, ARCS, EMPTY, ENDS, MEMBERS, OPPOSITE, Cell, Tile, TileSet

AB, AC, AD, BC, BD, CD = AGREEING
NEAR_RULES = (Rule.BORDER, Rule.NEIGHBOUR_END, Rule.ONLY_FIT)
FAR_RULES = (Rule.EARLY_LOOP, Rule.CUT_OFF, Rule.INSIDE_OUTSIDE)
STUCK = 0
FIT_COUNT = bytes(tiles.bit_count() for tiles in FITTING)

ForcedTile = tuple[Cell, Tile, Rule]
"""A cell where a rule leaves only one tile. If the tile is 0, it leaves none: a dead end."""


class WorkingBoard(CornerGroups):
    """A partly filled board that breaks no rule. Tiles can't be removed, so keep a `copy` to go back to."""

    def __init__(self, lattice: Lattice) -> None:
        super().__init__(lattice)
        self.empty = len(lattice.corners)
        self.tiles = bytearray(self.empty)
        self.known_sides = bytearray(lattice.border_walls)
        self.option_counts = self.known_sides.translate(FIT_COUNT)
        """How many tiles each empty cell allowed when it was last looked at."""
        self.waiting: list[list[Cell]] = [[] for _ in range(Rule.NEAR_ENDS)]
        """At index `STUCK`, the cells with no tile left; at each rule's, the cells that it decides."""
        self.waiting[Rule.BORDER] = lattice.corner_cells[::-1]

    def copy(self) -> "WorkingBoard":
        """An independent copy."""
        twin = WorkingBoard.__new__(WorkingBoard)
        twin._copy_groups(self)
        twin.empty = self.empty
        twin.waiting = list(map(list.copy, self.waiting))
        twin.tiles = self.tiles[:]
        twin.known_sides = self.known_sides[:]
        twin.option_counts = self.option_counts[:]
        return twin

    def to_board(self) -> Board:
        """The tiles as they stand."""
        return Board(self.lattice.rows, self.lattice.cols, bytes(self.tiles))

    def lay(self, board: Board) -> Cell | None:
        """Place a board's tiles. Stops at the first that breaks a rule, and returns its cell."""
        for cell, tile in board.list_moves():
            if tile not in MEMBERS[self.get_options(cell)]:
                return cell
            self.place(cell, tile)
        return None

    def place(self, cell: Cell, tile: Tile) -> None:
        """Put one of a cell's `get_options` in it."""
        tiles = self.tiles
        known_sides = self.known_sides
        zone_of = self.zone_of
        tiles[cell] = tile
        self.option_counts[cell] = 0
        self.empty -= 1
        ends = ENDS[tile]
        for side, other, a, b in self.lattice.inner_sides[cell]:
            if tiles[other]:
                continue
            crossed = ends >> side & 1
            known = known_sides[other] = known_sides[other] | SEEN_FROM_ACROSS[side][crossed]
            if FIT_COUNT[known] > 1:
                self.stale.add(other)
            else:
                rule = Rule.NEIGHBOUR_END if known & ALL_LINES else Rule.ONLY_FIT
                self.waiting[rule if FIT_COUNT[known] else STUCK].append(other)
            if zone_of[a] ^ zone_of[b] != crossed:
                self._join_zones(a, b, crossed)
            if not crossed:
                self._join_walls(a, b)
        if tile in DIAGONALS:
            corners = self.lattice.corners[cell]
            first, second = DIAGONALS[tile]
            self._join_walls(corners[first], corners[second])
        edges = self.lattice.edges[cell]
        for a, b in ARCS[tile]:
            self.stale.update(self._join_ends(edges[a], edges[b]))

    def get_options(self, cell: Cell) -> TileSet:
        """The tiles that an empty cell may take: those that close no ring and agree with its corners' zones."""
        # The solver spends more time here than anywhere else, so the six pairs of corners are written out.
        a, b, c, d = self.lattice.corners[cell]
        wall_of = self.wall_of
        zone_of = self.zone_of
        e = wall_of[a]
        f = wall_of[b]
        g = wall_of[c]
        h = wall_of[d]
        tiles = find_ringless_tiles(self.known_sides[cell], e == f, e == g, e == h, f == g, f == h, g == h)
        a = zone_of[a]
        b = zone_of[b]
        c = zone_of[c]
        d = zone_of[d]
        return (
            tiles
            & (AB[a ^ b] if a ^ b < 2 else ANY)
            & (AC[a ^ c] if a ^ c < 2 else ANY)
            & (AD[a ^ d] if a ^ d < 2 else ANY)
            & (BC[b ^ c] if b ^ c < 2 else ANY)
            & (BD[b ^ d] if b ^ d < 2 else ANY)
            & (CD[c ^ d] if c ^ d < 2 else ANY)
        )

    def find_hardest_rule(self, cell: Cell) -> Rule:
        """The hardest rule that it takes to narrow an empty cell down to its `get_options`."""
        known = self.known_sides[cell]
        a, b, c, d = map(self.wall_of.__getitem__, self.lattice.corners[cell])
        without_ring = find_ringless_tiles(known, a == b, a == c, a == d, b == c, b == d, c == d)
        if without_ring != self.get_options(cell):
            return Rule.INSIDE_OUTSIDE
        if ringed := MEMBERS[FITTING[known] ^ without_ring]:
            return Rule.EARLY_LOOP if all(self.is_closing_loop(cell, tile) for tile in ringed) else Rule.CUT_OFF
        return Rule.ONLY_FIT

    def find_returning_cells(self, cell: Cell, most: int) -> set[Cell]:
        """The cells of the strands that have both ends at an empty cell, each cut short after `most` arcs."""
        edges = self.lattice.edges[cell]
        cells = set()
        for side, other in self.lattice.neighbours[cell].items():
            if self.far_end.get(edges[side]) in edges[side + 1 :]:
                cells |= {arc[0] for arc in follow_strand(self.tiles, self.lattice, other, OPPOSITE[side], most).arcs}
        return cells

    def is_closing_loop(self, cell: Cell, tile: Tile) -> bool:
        """Whether the tile would join a strand to itself."""
        edges = self.lattice.edges[cell]
        far_end = self.far_end.get
        a, b = ARCS[tile][0]
        if far_end(edges[a]) == edges[b]:
            return True
        if tile not in DIAGONALS:
            return False
        c, d = ARCS[tile][1]
        return far_end(edges[c]) == edges[d] or {far_end(edges[a]), far_end(edges[b])} == {edges[c], edges[d]}

    def find_forced_tile(self) -> ForcedTile | None:
        """A dead end if one is in sight, or else the simplest deduction."""
        return self._find_waiting_cell(NEAR_RULES) or self._check_stale_cells()

    def settle(self) -> bool:
        """Place every forced tile. Returns False at a dead end."""
        while forced := self.find_forced_tile():
            cell, tile, _ = forced
            if not tile:
                return False
            self.place(cell, tile)
        return True

    def find_tightest_cell(self) -> Cell:
        """The first of the empty cells with the fewest options. Call it only when no deduction is left."""
        return self.option_counts.index(min(self.option_counts.replace(b"\0", b"")))

    def _find_waiting_cell(self, rules: tuple[Rule, ...]) -> ForcedTile | None:
        waiting = self.waiting
        tiles = self.tiles
        if waiting[STUCK]:
            return waiting[STUCK][-1], EMPTY, Rule.ONLY_FIT
        for rule in rules:
            cells = waiting[rule]
            while cells:
                # The cell stays listed until it is filled, so that looking changes nothing.
                cell = cells[-1]
                if not tiles[cell]:
                    left = MEMBERS[self.get_options(cell)]
                    return cell, left[0] if left else EMPTY, rule
                cells.pop()
        return None

    def _check_stale_cells(self) -> ForcedTile | None:
        tiles = self.tiles
        # Sorted, because a set's order could differ between Python versions and the trace must not.
        for cell in sorted(self.stale):
            if not tiles[cell]:
                count = self.option_counts[cell] = self.get_options(cell).bit_count()
                if count < 2:
                    self.waiting[self.find_hardest_rule(cell) if count else STUCK].append(cell)
        self.stale.clear()
        return self._find_waiting_cell(FAR_RULES)
