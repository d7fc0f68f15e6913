"""The hardest named rule: try a tile, and meet a dead end a few forced moves later."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from webviz.meander.board import Cell, Move
from webviz.meander.engine.working_board import WorkingBoard
from webviz.meander.tiles import MEMBERS, Tile, only

FEW_MOVES = 6


class Refutation(NamedTuple):
    """Proof that a tile is wrong: its move and the moves that it forces leave the `stuck` cell no tile."""

    moves: list[Move]
    stuck: Cell


class Trial(NamedTuple):
    """A tile that is forced because the cell's other options are refuted."""

    cell: Cell
    tile: Tile
    refutations: list[Refutation]

    @property
    def length(self) -> int:
        """How many moves a person has to picture."""
        return sum(len(refutation.moves) for refutation in self.refutations)


def refute(working: WorkingBoard, move: Move, depth: int) -> Refutation | None:
    """Follow a move through at most `depth` forced ones, looking for a dead end."""
    working = working.copy()
    working.place(*move)
    moves = [move]
    for cell, tile, _ in islice(working.deductions(), depth + 1):
        if not tile:
            return Refutation(moves, cell)
        moves.append((cell, tile))
    return None


def try_cell(working: WorkingBoard, cell: Cell, depth: int = FEW_MOVES, known: Tile | None = None) -> Trial | None:
    """Try to refute all of a cell's options but one. If the right tile is `known`, that one is not tried."""
    survivor, refutations = known, []
    for tile in MEMBERS[working.options(cell)]:
        if tile == known:
            continue
        if refutation := refute(working, (cell, tile), depth):
            refutations.append(refutation)
        elif survivor is None:
            survivor = tile
        else:
            return None
    if survivor is None:
        # Every option fails, so any one of them is forced; placing it shows the dead end.
        survivor = refutations.pop().moves[0][1]
    return Trial(cell, survivor, refutations)


def first_trial(working: WorkingBoard, solution: bytes | None = None) -> Trial | None:
    """A short trial that decides one of the cells with two options."""
    trials = (try_cell(working, cell, known=solution[cell] if solution else None) for cell in working.tightest(2))
    return next(filter(None, trials), None)


def trimmed(working: WorkingBoard, trial: Trial) -> Trial:
    """The trial without the forced moves that its dead ends don't need."""
    refutations = []
    for moves, stuck in trial.refutations:
        for move in reversed(moves[1:]):
            rest = [other for other in moves if other != move]
            if _leads_to_dead_end(working, rest[0], rest[1:], stuck):
                moves = rest
        refutations.append(Refutation(moves, stuck))
    return trial._replace(refutations=refutations)


def _leads_to_dead_end(working: WorkingBoard, tried: Move, forced: Iterable[Move], stuck: Cell) -> bool:
    working = working.copy()
    working.place(*tried)
    for cell, tile in forced:
        if working.options(cell) != only(tile):
            return False
        working.place(cell, tile)
    return not working.options(stuck)
