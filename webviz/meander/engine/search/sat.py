"""A SAT solver that completes a board, or names tiles that can't hold together.

One variable for each corner point (inside or outside) and one for each edge (crossed or not) describe a set of
loops that visit every cell. Loops that meet at a free 7 or 8 are joined by swapping it. Each loop that is still
apart gets a clause that demands a way out of it, and the solver goes again.

A *claim* is a tile or a mark. Each gets a variable, which implies its sides: that of a ┌ implies that the
right and bottom edges are crossed and the other two are not. A question assumes its claims' variables, so one solver
serves many questions, and a refutation names the claims that it used.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Generic, NamedTuple, TypeVar

from pysat.solvers import Glucose4

from webviz.core import deadline
from webviz.meander.model.board import UNLIMITED, Board, Move
from webviz.meander.model.known_sides import AGREED, KNOWN_AT, LINE_AT
from webviz.meander.model.lattice import RIM
from webviz.meander.model.loops import join_loops
from webviz.meander.model.marks import SHADES, Mark
from webviz.meander.model.tiles import (
    ARCS,
    DOUBLES,
    ENDS,
    MEMBERS,
    NORTH,
    OPPOSITE,
    SIDES,
    SOUTH,
    Cell,
    TileSet,
    has_end,
)

CONFLICTS_BETWEEN_CHECKS = 2000
WORK_FOR_A_CELL = 20
"""Work is counted in the solver's propagations. Python's part of one round takes about so many for each cell."""
TILE_WITH_ENDS = {ends: ENDS.index(ends) for ends in ENDS}
FALSE = RIM + 1
"""Variables count from 1. The rim's is false, for outside, and serves for the border's edges too."""

ONE_DOUBLE = {tiles: MEMBERS[tiles][-1] for tiles in range(256) if len({*MEMBERS[tiles]} & {*DOUBLES}) == 1}
"""For each set of tiles that has either the 7 or the 8, that tile."""

Claim = TypeVar("Claim", Move, Mark)


class SatAnswer(NamedTuple, Generic[Claim]):
    """A completion or, if there is none, the tiles or marks that the SAT solver blames for that."""

    solution: Board | None
    blamed: list[Claim]


class Demand(NamedTuple):
    """A variable that holds a cell to some tiles when it is assumed true."""

    variable: int
    cell: Cell
    tiles: TileSet


class _OutOfWorkError(Exception):
    """Ends the block of a `limit_work`."""


class SatSolver:
    """Completes boards of one size. What it learns from one question makes the next ones faster."""

    def __init__(self, clues: Board) -> None:
        self.clues = clues
        """Only `solve` assumes them. For any other question, just their size counts."""
        self.spare_questions = 200_000 // clues.size if clues.is_large else UNLIMITED
        """How many extra questions to spend on an explanation. Large boards get few, as each is slow."""
        self._lattice = lattice = clues.lattice
        self._solver = Glucose4()
        self._crossed = [[FALSE] * 4 for _ in lattice.corners]
        self._demands: dict[Move | Mark, Demand] = {}
        self._last_variable = lattice.corner_count
        self._rounds = 0
        self._work_limit = math.inf
        self._solver.append_formula(self._list_board_clauses())
        # Crossing as many edges as possible gives many 7s and 8s, and so loops that are easy to join.
        self._solver.set_phases(list(range(lattice.corner_count + 1, self._last_variable + 1)))

    @contextmanager
    def limit_work(self, work: int) -> Iterator[None]:
        """Leave the block quietly, even in mid-question, once the solver has done this much more work."""
        self._work_limit = self._measure_work() + work
        try:
            with suppress(_OutOfWorkError):
                yield
        finally:
            self._work_limit = math.inf

    def solve(self) -> SatAnswer[Move]:
        """Find a meander that has the clues."""
        return self.ask(self.clues.list_moves())

    def ask(self, claims: Iterable[Claim]) -> SatAnswer[Claim]:
        """Find a meander that bears out all these tiles or marks."""
        return self._find_answer(claims, [])

    def ask_unlike(self, claims: Iterable[Claim], unlike: Iterable[Move]) -> Board | None:
        """The same, where in at least one cell of `unlike` it crosses other sides than that cell's tile does."""
        switch = self._add_variable()
        changes: list[int] = [
            -edge if has_end(tile, side) else edge
            for cell, tile in unlike
            for side, edge in enumerate(self._crossed[cell])
        ]
        self._solver.add_clause([-switch, *changes])
        solution = self._find_answer(claims, [switch]).solution
        self._solver.add_clause([-switch])
        return solution

    def can_complete(self, claims: Iterable[Claim]) -> bool:
        """Whether some meander bears out all these tiles or marks."""
        return self.ask(claims).solution is not None

    def _find_answer(self, claims: Iterable[Claim], switches: list[int]) -> SatAnswer[Claim]:
        assumed = {self._get_demand(claim): claim for claim in claims}
        # No variable tells a 7 from an 8, so the demands that do are kept beside the formula.
        fixed: dict[Cell, Demand] = {}
        for demand in assumed:
            if demand.tiles in ONE_DOUBLE:
                earlier = fixed.setdefault(demand.cell, demand)
                if not earlier.tiles & demand.tiles:
                    return SatAnswer(None, [assumed[earlier], assumed[demand]])
        while self._is_satisfiable([demand.variable for demand in assumed] + switches):
            tiles = self._read_tiles(fixed)
            loop_at = join_loops(tiles, self._lattice, fixed)
            if loop_at is None:
                return SatAnswer(self.clues.replace_tiles(tiles), [])
            self._solver.append_formula(self._list_ways_out(tiles, loop_at, fixed))
        core = set(self._solver.get_core() or ())
        return SatAnswer(None, [claim for demand, claim in assumed.items() if demand.variable in core])

    def _add_variable(self) -> int:
        self._last_variable += 1
        return self._last_variable

    def _list_board_clauses(self) -> Iterator[list[int]]:
        yield [-FALSE]
        for cell, sides in enumerate(self._lattice.inner_sides):
            for side, other, start, end in sides:
                if other > cell:
                    edge = self._add_variable()
                    self._crossed[cell][side] = self._crossed[other][OPPOSITE[side]] = edge
                    a = start + 1
                    b = end + 1
                    yield from ([-edge, a, b], [-edge, -a, -b], [edge, -a, b], [edge, a, -b])
            yield self._crossed[cell]

    def _get_demand(self, claim: Move | Mark) -> Demand:
        if claim not in self._demands:
            mark = claim if isinstance(claim, Mark) else Mark("tile", *claim)
            variable = self._add_variable()
            self._demands[claim] = Demand(variable, mark.cell, mark.tiles)
            sides = AGREED[mark.tiles]
            for side, edge in enumerate(self._crossed[mark.cell]):
                if sides & KNOWN_AT[side]:
                    self._solver.add_clause([-variable, edge if sides & LINE_AT[side] else -edge])
            if mark.kind in SHADES:
                inside = self._lattice.corners[mark.cell][mark.value] + 1
                self._solver.add_clause([-variable, inside if mark.kind == "inside" else -inside])
        return self._demands[claim]

    def _is_satisfiable(self, assumptions: list[int]) -> bool:
        while True:
            deadline.check()
            if self._work_limit < math.inf and self._measure_work() > self._work_limit:
                raise _OutOfWorkError
            self._rounds += 1
            self._solver.conf_budget(CONFLICTS_BETWEEN_CHECKS)
            # Otherwise python-sat takes Ctrl-C for itself, and raises another error.
            result: bool | None = self._solver.solve_limited(assumptions, expect_interrupt=True)
            if result is not None:
                return result

    def _measure_work(self) -> int:
        propagations: int = self._solver.accum_stats()["propagations"]
        return propagations + WORK_FOR_A_CELL * len(self._crossed) * self._rounds

    def _read_tiles(self, fixed: dict[Cell, Demand]) -> bytearray:
        value = [False, *(literal > 0 for literal in self._solver.get_model())]
        tiles = bytearray(
            TILE_WITH_ENDS[value[n] | value[e] << 1 | value[s] << 2 | value[w] << 3] for n, e, s, w in self._crossed
        )
        for cell, demand in fixed.items():
            if tiles[cell] in DOUBLES:
                tiles[cell] = ONE_DOUBLE[demand.tiles]
        return tiles

    def _list_ways_out(self, tiles: bytearray, loop_at: list[int], fixed: dict[Cell, Demand]) -> Iterable[list[int]]:
        """A clause for each separate loop, which demands a change that could join it to another.

        Either the curve crosses an edge between the two loops, or a fixed 7 or 8 that parts them is given up.
        Where only one of its arcs is demanded, giving up the other arc will do.
        """
        ways: defaultdict[int, list[int]] = defaultdict(list)
        for cell, tile in enumerate(tiles):
            if tile in DOUBLES:
                upper = loop_at[4 * cell + NORTH]
                lower = loop_at[4 * cell + SOUTH]
                for loop in (upper, lower) if upper != lower else ():
                    spare = (side for side in SIDES if not AGREED[fixed[cell].tiles] & LINE_AT[side])
                    ways[loop] += [-fixed[cell].variable, *(-self._crossed[cell][side] for side in spare)]
                continue
            loop = loop_at[4 * cell + ARCS[tile][0][0]]
            for side, other in self._lattice.neighbours[cell].items():
                if not has_end(tile, side) and loop_at[4 * other + ARCS[tiles[other]][0][0]] != loop:
                    ways[loop].append(self._crossed[cell][side])
        return ways.values()
