"""A board known side by side, as a person with a pencil knows it, with a log of how each thing came to be known.

A *deduction* leaves a cell only some tiles, and its index in the log is its *time*. What it settles are *facts*: a fact
is a cell and one of its sides, or a cell and `TILE`. On an empty board, time 0 leaves cell 0 only tile 5, which settles
`(0, EAST)`, `(0, SOUTH)` and `(0, TILE)`. `times` keeps that, and a fact that it lacks was `GIVEN` from the start.

The log doesn't say which facts a deduction used. Most deductions are never shown, so `grounds.py` works that out later.
"""

from collections import deque
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from webviz.meander.engine.corner_groups import CornerGroups
from webviz.meander.engine.rules import DIAGONALS, IDEAS, Rule
from webviz.meander.engine.working_board import WorkingBoard
from webviz.meander.model.board import UNLIMITED, Board
from webviz.meander.model.known_sides import (
    AGREED,
    ALL_LINES,
    ALL_WALLS,
    FITTING,
    KNOWN_AT,
    LINE_AT,
    SEEN_FROM_ACROSS,
    list_lines,
)
from webviz.meander.model.lattice import NEXT_CORNER, RIM, Corner
from webviz.meander.model.marks import SHADES, Mark
from webviz.meander.model.strands import Arc, follow_strand
from webviz.meander.model.tiles import (
    ANY,
    ARCS,
    CROSSING,
    MEMBERS,
    OPPOSITE,
    SHARED_ARCS,
    SIDES,
    TILES,
    Cell,
    Side,
    Tile,
    TileSet,
    make_tile_set,
    swap_double,
)

Time = int
"""A deduction's index in the log."""
GIVEN: Time = -1

TILE = 4
GIVEN_ARCS = 5
Fact = tuple[Cell, int]
"""A cell with one of its sides; or with `TILE`, however that is known; or with the `GIVEN_ARCS` that it began with."""

TILE_SETS = bytes([ANY, *map(make_tile_set, TILES)]).ljust(256, b"\0")
TILE_SIDES = bytes([0, *(AGREED[make_tile_set(tile)] for tile in TILES)]).ljust(256, b"\0")
"""Tables for `bytes.translate`, from each cell's tile to the `TileSet` and the `KnownSides` that it leaves."""


class Loop(NamedTuple):
    """A loop that closes too early. If it visits every cell, `left_out` holds a line that is not part of it."""

    arcs: list[Arc]
    left_out: list[Fact]


class Deduction(NamedTuple):
    """A rule leaves a cell only some tiles. If it leaves none, that is a dead end."""

    rule: Rule
    cell: Cell
    tiles: TileSet
    against: TileSet = 0
    """The tiles that the rule itself forbids. The cell's sides rule out the rest."""
    corners: tuple[int, ...] = ()
    """The two corners of the cell that a wall or a count connects."""
    loops: Sequence[Loop] = ()
    failed: "LineBoard | None" = None
    """For a trial, the board on which the supposition met its dead end. Without one, this is the supposition."""


class LineBoard(CornerGroups):
    """Lines, crosses, arcs and shades, and the rules that add to them. Keep a `copy` to go back to."""

    def __init__(self, working: WorkingBoard, ideas: Collection[Rule] = IDEAS) -> None:
        """Start from a board's tiles. Only the rules among `ideas` make deductions."""
        self._copy_groups(working)
        self.ideas = ideas
        tiles = working.tiles
        # Two rows of bytes are combined fastest as two long numbers.
        sides = int.from_bytes(working.known_sides) | int.from_bytes(tiles.translate(TILE_SIDES))
        self.sides = bytearray(sides.to_bytes(len(tiles)))
        """Each cell's `KnownSides`."""
        self.given = tiles.translate(TILE_SETS)
        """The tiles that each cell's given tile or arcs allow."""
        self.within = self.given[:]
        """As `given`, but narrowed to one tile once that has been deduced."""
        self.joined = tiles[:]
        """For each cell, the tile made of those arcs that are part of the strands."""
        self.shades: dict[Corner, bool] = {RIM: False}
        """Whether each shaded corner is inside."""
        self.log: list[Deduction] = []
        self.times: dict[Fact, Time] = {}
        self.waiting: deque[Cell] = deque()
        """Cells to check against the routine rules."""
        self.ungrouped: deque[Fact] = deque()
        """Sides and diagonals that the corner groups don't have yet. Most suppositions end without needing them."""

    @classmethod
    def of(cls, tiles: Board, ideas: Collection[Rule] = IDEAS, marks: Iterable[Mark] = ()) -> "LineBoard":
        """A game that can be finished, from its tiles and its other marks."""
        working = WorkingBoard(tiles.lattice)
        working.lay(tiles)
        board = cls(working, ideas)
        board.start(marks)
        return board

    def copy(self) -> "LineBoard":
        """An independent copy, which shares only what was given."""
        twin = LineBoard.__new__(LineBoard)
        twin._copy_groups(self)
        twin.ideas = self.ideas
        twin.given = self.given
        twin.shades = self.shades
        twin.sides = self.sides[:]
        twin.within = self.within[:]
        twin.joined = self.joined[:]
        twin.log = self.log[:]
        twin.times = self.times.copy()
        twin.waiting = self.waiting.copy()
        twin.ungrouped = self.ungrouped.copy()
        return twin

    def start(self, marks: Iterable[Mark] = ()) -> None:
        """Take marks as given, and have the rules look at every cell. No two marks may clash outright."""
        cells = range(len(self.sides))
        filled = []
        for mark in marks:
            cell = mark.cell
            if mark.kind in SHADES:
                corner = self.lattice.corners[cell][mark.value]
                inside = mark.kind == "inside"
                self.shades[corner] = inside
                self._join_zones(corner, RIM, inside)
            elif mark.kind in ("arc", "tile"):
                self.within[cell] = self.given[cell] = self.given[cell] & mark.tiles
                filled.append(cell)
            self._learn_sides(cell, mark.tiles, GIVEN)
        # Arcs go first, so that the strands are whole before any rule needs them.
        self.waiting = deque([*filled, *self.lattice.corner_cells, *cells])
        self.stale = set(cells)

    def get_options(self, cell: Cell) -> TileSet:
        """The tiles that fit what is known of a cell."""
        return FITTING[self.sides[cell]] & self.within[cell]

    def is_line(self, cell: Cell, side: Side) -> bool:
        """Whether the curve is known to cross this side."""
        return bool(self.sides[cell] & LINE_AT[side])

    def is_decided(self, cell: Cell) -> bool:
        """Whether the cell's tile was given or has been deduced."""
        return self.within[cell].bit_count() == 1

    def list_undecided(self) -> list[Cell]:
        """The cells whose tiles are still to be found."""
        return [cell for cell, tiles in enumerate(self.within) if tiles & (tiles - 1)]

    def is_stuck(self) -> bool:
        """Whether the last deduction was a dead end."""
        return bool(self.log) and not self.log[-1].tiles

    def apply(self, deduction: Deduction) -> None:
        """Log a deduction, and learn what it says."""
        cell = deduction.cell
        tiles = deduction.tiles
        time = len(self.log)
        self.log.append(deduction)
        if tiles:
            self.waiting.appendleft(cell)
            self._learn_sides(cell, tiles, time)
            if tiles.bit_count() == 1:
                self.within[cell] = tiles
                self.times[cell, TILE] = time

    def do_routine(self, most: int = UNLIMITED) -> None:
        """Match sides and avoid early loops, nearest first, until a dead end or until the log has `most` entries."""
        waiting = self.waiting
        log = self.log
        while waiting and len(log) < most and not self.is_stuck():
            if deduction := self.deduce_routine_at(waiting.popleft()):
                self.apply(deduction)

    def settle(self, most: int = UNLIMITED) -> None:
        """Like `do_routine`, but go on with a far rule whenever routine runs out."""
        self.do_routine(most)
        while len(self.log) < most and not self.is_stuck() and (found := self.list_far_deductions()):
            self.apply(found[0])
            self.do_routine(most)

    def deduce_routine_at(self, cell: Cell) -> Deduction | None:
        """What the routine rules add to a cell. If nothing, its known arcs are joined to the strands."""
        sides = self.sides[cell]
        within = self.within[cell]
        if TILE_SETS[self.joined[cell]] == within != ANY:
            return None
        options = FITTING[sides] & within
        if not options:
            return Deduction(Rule.ONLY_FIT, cell, 0)
        if AGREED[options] != sides and (rule := self._choose_fitting_rule(cell)):
            return Deduction(rule, cell, options)
        if (sides & ALL_LINES).bit_count() < 2:
            return None
        if Rule.EARLY_LOOP in self.ideas and (loops := self._find_early_loops(cell, options)):
            looping = sum(map(make_tile_set, loops))
            return Deduction(Rule.EARLY_LOOP, cell, options ^ looping, looping, loops=list(loops.values()))
        if options != within and options.bit_count() == 1:
            rule = self._choose_fitting_rule(cell)
            return Deduction(rule, cell, options) if rule else None
        if SHARED_ARCS[options] != self.joined[cell]:
            self._join_arcs(cell, SHARED_ARCS[options])
        return None

    def list_far_deductions(self) -> list[Deduction]:
        """All that walls and zones show now, dead ends first. Each holds only until another is applied."""
        if dead_end := self._update_groups():
            return [dead_end]
        undecided = [cell for cell in sorted(self.stale) if self.within[cell].bit_count() > 1]
        found = [deduction for cell in undecided for deduction in self.deduce_far_at(cell)]
        self.stale = {deduction.cell for deduction in found}
        return sorted(found, key=lambda each: (bool(each.tiles), self.get_options(each.cell).bit_count()))

    def deduce_far_at(self, cell: Cell) -> Iterator[Deduction]:
        """What the corner groups show of one undecided cell."""
        corners = self.lattice.corners[cell]
        sides = self.sides[cell]
        wall_of = self.wall_of
        zone_of = self.zone_of
        if Rule.CUT_OFF in self.ideas and not sides & ALL_WALLS:
            for tile, (a, b) in DIAGONALS.items():
                if wall_of[corners[a]] == wall_of[corners[b]]:
                    through = make_tile_set(swap_double(tile))
                    yield Deduction(Rule.CUT_OFF, cell, self.get_options(cell) & through, ANY ^ through, (a, b))
        for side in SIDES:
            if not sides & KNOWN_AT[side]:
                a = corners[side]
                b = corners[NEXT_CORNER[side]]
                ends = (side, NEXT_CORNER[side])
                if wall_of[a] == wall_of[b] and Rule.CUT_OFF in self.ideas:
                    yield Deduction(Rule.CUT_OFF, cell, 0, ANY, ends)
                elif (apart := zone_of[a] ^ zone_of[b]) < 2 and Rule.INSIDE_OUTSIDE in self.ideas:
                    tiles = CROSSING[side] if apart else ANY ^ CROSSING[side]
                    yield Deduction(Rule.INSIDE_OUTSIDE, cell, tiles, ANY ^ tiles, ends)

    def get_time(self, fact: Fact) -> Time:
        """When a known fact was deduced."""
        return self.times.get(fact, GIVEN)

    def _choose_fitting_rule(self, cell: Cell) -> Rule | None:
        sides = self.sides[cell]
        in_corner = cell in self.lattice.corner_cells
        if in_corner and Rule.BORDER in self.ideas:
            return Rule.BORDER
        if sides & ALL_LINES and Rule.NEIGHBOUR_END in self.ideas:
            return Rule.NEIGHBOUR_END
        if (sides & ALL_WALLS).bit_count() == 2 and not in_corner and Rule.ONLY_FIT in self.ideas:
            return Rule.ONLY_FIT
        return None

    def _find_early_loops(self, cell: Cell, options: TileSet) -> dict[Tile, Loop]:
        edges = self.lattice.edges[cell]
        if not any(self.far_end.get(edge) in edges for edge in edges):
            return {}
        return {tile: loop for tile in MEMBERS[options] if (loop := self._find_early_loop(cell, tile))}

    def _find_early_loop(self, cell: Cell, tile: Tile) -> Loop | None:
        tiles = self.joined[:]
        tiles[cell] = tile
        followed = (follow_strand(tiles, self.lattice, cell, side) for side, _ in ARCS[tile])
        arcs = next((strand.arcs for strand in followed if strand.closed), None)
        if arcs is None:
            return None
        visits = [visited for visited, _, _ in arcs]
        if len(set(visits)) < len(self.sides) or visits.count(cell) < len(ARCS[tile]):
            return Loop(arcs, [])
        on_loop = {(visited, side) for visited, *ends in arcs for side in ends}
        lines = ((each, side) for each, known in enumerate(self.sides) for side in list_lines(known))
        return Loop(arcs, [line]) if (line := next((line for line in lines if line not in on_loop), None)) else None

    def _learn_sides(self, cell: Cell, tiles: TileSet, time: Time) -> None:
        sides = self.sides
        if new := AGREED[tiles] & ~sides[cell]:
            sides[cell] |= new
            for side, other in self.lattice.neighbours[cell].items():
                if new & KNOWN_AT[side]:
                    sides[other] |= SEEN_FROM_ACROSS[side][bool(new & LINE_AT[side])]
                    self.times[cell, side] = self.times[other, OPPOSITE[side]] = time
                    self.waiting.append(other)
                    self.ungrouped.append((cell, side))

    def _join_arcs(self, cell: Cell, tile: Tile) -> None:
        edges = self.lattice.edges[cell]
        for a, b in ARCS[tile]:
            if (a, b) not in ARCS[self.joined[cell]]:
                self.waiting += self._join_ends(edges[a], edges[b])
        self.joined[cell] = tile
        if tile in DIAGONALS:
            self.ungrouped.append((cell, TILE))

    def _update_groups(self) -> Deduction | None:
        """Bring the corner groups up to date. A fact that they contradict stays ungrouped, and is a dead end."""
        wall_of = self.wall_of
        zone_of = self.zone_of
        while self.ungrouped:
            cell, side = self.ungrouped[0]
            ends = DIAGONALS[self.joined[cell]] if side == TILE else (side, NEXT_CORNER[side])
            a = self.lattice.corners[cell][ends[0]]
            b = self.lattice.corners[cell][ends[1]]
            crossed = side != TILE and self.is_line(cell, side)
            if wall_of[a] == wall_of[b] and Rule.CUT_OFF in self.ideas:
                # A wall here closes a ring, and a line is the only way in: either way the side need not be known.
                return Deduction(Rule.CUT_OFF, cell, 0, make_tile_set(self.joined[cell]) if side == TILE else ANY, ends)
            if zone_of[a] ^ zone_of[b] ^ crossed != 1:
                self._join_zones(a, b, crossed)
            elif Rule.INSIDE_OUTSIDE in self.ideas:
                against = CROSSING[side] if crossed else ANY ^ CROSSING[side]
                return Deduction(Rule.INSIDE_OUTSIDE, cell, 0, against, ends)
            if not crossed and wall_of[a] != wall_of[b]:
                self._join_walls(a, b)
            self.stale.update((cell, self.lattice.neighbours[cell].get(side, cell)))
            self.ungrouped.popleft()
        return None
