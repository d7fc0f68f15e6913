"""New puzzles: draw a random meander, then remove clues while the level's rules still finish it."""

from random import Random
from typing import NamedTuple

from webviz import deadline
from webviz.meander.board import Board, Cell
from webviz.meander.engine.rules import Rule
from webviz.meander.engine.trial import first_trial
from webviz.meander.engine.working_board import WorkingBoard
from webviz.meander.tiles import DOUBLES, EMPTY, MEMBERS

LEVELS = {"easy": Rule.EARLY_LOOP, "medium": Rule.INSIDE_OUTSIDE, "hard": Rule.TRIAL}
"""The hardest rule that each level may need."""

ATTEMPT_CELLS = 1200
"""Divided by the number of cells, how often to try for a level. A small board may have no puzzle of that level."""

MOST_TRIAL_REMOVALS = 40
DOUBLE_WEIGHT = 0.7


class NewPuzzle(NamedTuple):
    """Clues with exactly one completion, and the level that they turned out to have."""

    clues: Board
    level: str


def generate(size: int, level: str, seed: str) -> NewPuzzle:
    """The puzzle for a seed: of the level asked for, or else of the nearest level found."""
    random = Random(f"{size} {level} {seed}")
    order = list(LEVELS)
    attempts = []
    for _ in range(ATTEMPT_CELLS // size**2):
        solution = random_meander(size, size, random)
        clues = _thin_out(solution, LEVELS[level], random)
        attempts.append(NewPuzzle(clues, _grade(clues, solution)))
        if attempts[-1].level == level:
            break
    return max(attempts, key=lambda puzzle: order.index(puzzle.level))


def random_meander(rows: int, cols: int, random: Random) -> Board:
    """A random full board, filled in reading order. The size must be one that has a meander."""
    while True:
        deadline.check()
        if working := _grow(WorkingBoard(rows, cols), random):
            return working.board()


def _grow(working: WorkingBoard, random: Random) -> WorkingBoard | None:
    pending = [working]
    for _ in range(2 * len(working.tiles)):
        working = pending.pop()
        if working.settle():
            if not working.empty:
                return working
            cell = working.tiles.index(EMPTY)
            options = MEMBERS[working.options(cell)]
            # Drawing lots this way puts each tile last, and so tries it first, in proportion to its weight.
            lots = {t: random.random() ** (1 / DOUBLE_WEIGHT if t in DOUBLES else 1) for t in options}
            for tile in sorted(options, key=lots.__getitem__):
                pending.append(working.copy())
                pending[-1].place(cell, tile)
    return None


def _thin_out(solution: Board, hardest: Rule, random: Random) -> Board:
    cells = sorted(range(solution.size), key=lambda _: random.random())
    clues = _remove(solution, solution, cells, min(hardest, Rule.INSIDE_OUTSIDE))
    if hardest is Rule.TRIAL:
        kept = [cell for cell in cells if clues.tiles[cell]]
        clues = _remove(clues, solution, kept[:MOST_TRIAL_REMOVALS], hardest)
    return clues


def _remove(clues: Board, solution: Board, cells: list[Cell], hardest: Rule) -> Board:
    """Take away each of these clues in turn if the rules can put it back."""
    for cell in cells:
        deadline.check()
        fewer = clues.after([(cell, EMPTY)])
        if _reaches(fewer, solution, hardest, cell):
            clues = fewer
    return clues


def _grade(clues: Board, solution: Board) -> str:
    easier = (level for level in ("easy", "medium") if _reaches(clues, solution, LEVELS[level]))
    return next(easier, "hard")


def _reaches(clues: Board, solution: Board, hardest: Rule, goal: Cell | None = None) -> bool:
    """Whether the rules up to `hardest` can fill the `goal` cell, or the whole board if there is no goal."""
    working = WorkingBoard(clues.rows, clues.cols)
    for move in clues.moves():
        working.place(*move)
    while True:
        if any(finding.cell == goal for finding in working.deductions(hardest)) or not working.empty:
            return True
        trial = first_trial(working, solution.tiles) if hardest is Rule.TRIAL else None
        if trial is None or trial.cell == goal:
            return trial is not None
        working.place(trial.cell, trial.tile)
