"""A SAT solver that completes a board, or names tiles that can't hold together.

One variable for each corner point (inside or outside) and one for each edge (crossed or not) describe a set of
loops that visit every cell. Loops that meet at a free 7 or 8 are joined by swapping it. Each loop that is still
apart gets a clause that demands a way out of it, and the solver goes again.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple, Self

from pysat.solvers import Glucose4

from webviz import deadline, limits
from webviz.meander.board import Board, Cell, Move
from webviz.meander.engine.lattice import RIM, lattice_of
from webviz.meander.engine.loops import join_loops
from webviz.meander.tiles import ARCS, DOUBLES, ENDS, NORTH, SOUTH, Tile, has_end, opposite

CONFLICTS_BETWEEN_CHECKS = 2000
TILE_WITH_ENDS = {ends: ENDS.index(ends) for ends in ENDS}
FALSE = RIM + 1
"""Variables count from 1. The rim's is false, for outside, and serves for the border's edges too."""


class SatAnswer(NamedTuple):
    """A completion or, if there is none, the tiles that the SAT solver blames for that."""

    solution: Board | None
    blamed: list[Move]


class SatSolver:
    """Completes boards of one size. What it learns from one question makes the next ones faster."""

    def __init__(self, rows: int, cols: int) -> None:
        self._lattice = lattice = lattice_of(rows, cols)
        self._solver = Glucose4()
        self._crossed = [[FALSE] * 4 for _ in lattice.corners]
        self._demands: dict[Move, int] = {}
        self._last_variable = lattice.corner_count
        self._solver.append_formula(self._board_clauses())
        # Crossing as many edges as possible gives many 7s and 8s, and so loops that are easy to join.
        self._solver.set_phases(list(range(lattice.corner_count + 1, self._last_variable + 1)))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._solver.delete()

    def ask(self, moves: Iterable[Move]) -> SatAnswer:
        """Find a meander that holds all these tiles, which must be in different cells."""
        assumed = {self._demand(move): move for move in moves}
        fixed = dict(assumed.values())
        while self._satisfiable(list(assumed)):
            tiles = self._model_tiles(fixed)
            loop_at = join_loops(tiles, self._lattice.cols, fixed)
            if loop_at is None:
                return SatAnswer(Board(self._lattice.rows, self._lattice.cols, bytes(tiles)), [])
            self._solver.append_formula(self._ways_out(tiles, loop_at))
        core = self._solver.get_core() or ()
        return SatAnswer(None, sorted(assumed[literal] for literal in core if literal in assumed))

    def allows(self, moves: Iterable[Move]) -> bool:
        """Whether some meander holds all these tiles."""
        return self.ask(moves).solution is not None

    def _new_variable(self) -> int:
        self._last_variable += 1
        return self._last_variable

    def _board_clauses(self) -> Iterator[list[int]]:
        yield [-FALSE]
        for cell, corners in enumerate(self._lattice.corners):
            for side, other in self._lattice.neighbours[cell].items():
                if other > cell:
                    edge = self._new_variable()
                    self._crossed[cell][side] = self._crossed[other][opposite(side)] = edge
                    a, b = corners[side] + 1, corners[side - 3] + 1
                    yield from ([-edge, a, b], [-edge, -a, -b], [edge, -a, b], [edge, a, -b])
            yield self._crossed[cell]

    def _demand(self, move: Move) -> int:
        """The variable that puts this tile in this cell when it is assumed true."""
        if move not in self._demands:
            cell, tile = move
            demand = self._demands[move] = self._new_variable()
            for side, edge in enumerate(self._crossed[cell]):
                self._solver.add_clause([-demand, edge if has_end(tile, side) else -edge])
        return self._demands[move]

    def _satisfiable(self, assumptions: list[int]) -> bool:
        while True:
            deadline.check()
            self._solver.conf_budget(CONFLICTS_BETWEEN_CHECKS)
            result: bool | None = self._solver.solve_limited(assumptions)
            if result is not None:
                return result

    def _model_tiles(self, fixed: dict[Cell, Tile]) -> bytearray:
        value = [False, *(literal > 0 for literal in self._solver.get_model())]
        tiles = bytearray(
            TILE_WITH_ENDS[value[n] | value[e] << 1 | value[s] << 2 | value[w] << 3] for n, e, s, w in self._crossed
        )
        for cell, tile in fixed.items():
            tiles[cell] = tile
        return tiles

    def _ways_out(self, tiles: bytearray, loop_at: list[int]) -> Iterable[list[int]]:
        """A clause for each separate loop, which demands a change that could join it to another.

        Either the curve crosses an edge between the two loops, or a fixed 7 or 8 that parts them is given up.
        """
        ways: defaultdict[int, list[int]] = defaultdict(list)
        for cell, tile in enumerate(tiles):
            if tile in DOUBLES:
                upper, lower = loop_at[4 * cell + NORTH], loop_at[4 * cell + SOUTH]
                for loop in (upper, lower) if upper != lower else ():
                    ways[loop].append(-self._demands[cell, tile])
                continue
            loop = loop_at[4 * cell + ARCS[tile][0][0]]
            for side, other in self._lattice.neighbours[cell].items():
                if not has_end(tile, side) and loop_at[4 * other + ARCS[tiles[other]][0][0]] != loop:
                    ways[loop].append(self._crossed[cell][side])
        return ways.values()


def questions_for(board: Board) -> int:
    """How many extra SAT questions to spend on explaining a board. Large boards get few, as each is slow."""
    return 10**9 if board.size <= limits.THOROUGH_MEANDER_CELLS else 200_000 // board.size
