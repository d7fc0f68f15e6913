"""The setter's two tools: adding clues until there is one solution, and removing those that are spare.

On a small board, adding takes the tile that the fewest solutions have, again and again: of 9 solutions, a tile that
just one has ends the matter at once. A large board has no shares, so there each rival gets a tile that rules it out.
Removing drops each clue in turn, and puts it back if a rival appears or if hints would no longer finish the puzzle.
"""

from itertools import chain
from random import Random
from typing import NamedTuple

from webviz.core import deadline
from webviz.core.words import counted, say
from webviz.meander.engine import counting
from webviz.meander.engine.arguments.easiest import can_finish
from webviz.meander.engine.refutations import LONG_REFUTATION, play_by_suppositions
from webviz.meander.engine.routine_board import RoutineBoard, Work, drop_implied_clues
from webviz.meander.engine.search.rivals import find_rival
from webviz.meander.engine.search.sat import SatSolver
from webviz.meander.model.board import Board, Move
from webviz.meander.model.tiles import EMPTY, TILES, Cell

MOST_CELLS_BY_SHARES = 10 * 10
CELLS_ASKED = 60_000
"""Divided by the number of cells, how often each part of a tool may look for a second solution."""
CELLS_HINTED = 4_000
"""The same for playing a whole game by the hints' rules."""
PLAYING_WORK = 2_000_000


class Edit(NamedTuple):
    """The clues after a tool has run, and a sentence on what it did."""

    clues: Board
    text: str


def add_clues(clues: Board) -> Edit:
    """The clues with a few more, so that they have one solution."""
    sat = SatSolver(clues)
    solution = sat.solve().solution
    if solution is None:
        return Edit(clues, say("No clue was added: these clues have no solution, so change or remove some first."))
    if find_rival(sat, clues, solution) is None:
        return Edit(clues, say("No clue was added: there is just one solution already."))
    if clues.size <= MOST_CELLS_BY_SHARES:
        added = _choose_rarest_tiles(clues)
        solution = sat.ask([*clues.list_moves(), *added]).solution or solution
    else:
        added = drop_implied_clues(RoutineBoard(clues), _choose_tiles_against_rivals(sat, clues, solution))
    more = clues.apply_moves(added)
    questions = CELLS_ASKED // clues.size
    for cell, _ in added[:questions]:
        if find_rival(sat, fewer := more.apply_moves([(cell, EMPTY)]), solution) is None:
            more = fewer
    done = counted(len(clues.list_differences(more)), "Added {count} clue.", "Added {count} clues.")
    doubt = say("Fewer might do, but this board is too large to check them all.")
    return Edit(more, done if len(added) <= questions else f"{done} {doubt}")


def _choose_rarest_tiles(clues: Board) -> list[Move]:
    """Tiles that leave one solution, each being the one that the fewest solutions then have."""
    added: list[Move] = []
    while shares := counting.compute_shares(clues.apply_moves(added)):
        choices = [
            (share, cell, tile)
            for cell, of_cell in enumerate(chain(*shares))
            for tile, share in zip(TILES, of_cell, strict=True)
            if share and sum(map(bool, of_cell)) > 1
        ]
        if not choices:
            break
        added.append(min(choices)[1:])
    return added


def _choose_tiles_against_rivals(sat: SatSolver, clues: Board, solution: Board) -> list[Move]:
    """Tiles of a solution that rule out all others: one for each rival, and then wherever routine moves run out."""
    routine = RoutineBoard(clues)
    added = list[Move]()

    def add_best(cells: list[Cell]) -> None:
        moves = ((cell, solution.tiles[cell]) for cell in cells)
        added.append(min(moves, key=lambda move: routine.copy().lay([move]).empty))
        routine.lay(added[-1:])

    for _ in range(CELLS_ASKED // clues.size):
        if (rival := find_rival(sat, clues.apply_moves(added), solution)) is None:
            return added
        add_best(solution.list_differences(rival))
    while routine.empty:
        deadline.check()
        add_best(routine.list_empty_cells()[: clues.cols])
    return added


def remove_clues(clues: Board) -> Edit:
    """The clues without those that are spare. There stays one solution, and hints that reached it still do."""
    sat = SatSolver(clues)
    solution = sat.solve().solution
    if solution is None:
        return Edit(clues, say("No clue was removed: these clues have no solution, so change or remove some first."))
    if find_rival(sat, clues, solution):
        return Edit(clues, say("No clue was removed: there are several solutions, so add clues first."))
    # They are shuffled, because in reading order those that stay would all be at the bottom.
    random = Random(0)
    blank = clues.replace_tiles(bytes(clues.size))
    kept = drop_implied_clues(RoutineBoard(blank), sorted(clues.list_moves(), key=lambda _: random.random()))
    fewest, checked_all, kept_for_hints = _drop_spare_clues(sat, blank.apply_moves(kept), solution, kept)
    return Edit(fewest, _describe_removal(len(clues.list_differences(fewest)), checked_all, kept_for_hints))


def _drop_spare_clues(sat: SatSolver, clues: Board, solution: Board, order: list[Move]) -> tuple[Board, bool, bool]:
    """The clues that are left, whether all were checked, and whether any stayed only for the hints' sake."""
    if clues.is_large:
        # Hints look less far on a large board, so only what routine moves put back is sure to be spare.
        return clues, False, False

    work = Work()
    games = CELLS_HINTED // clues.size

    def can_hints_finish(board: Board) -> bool:
        nonlocal games
        # Hints can do all that this player can, and it is far quicker.
        if not play_by_suppositions(board, solution, work, LONG_REFUTATION).left:
            return True
        games -= 1
        return can_finish(board, solution)

    keeps_hints = can_hints_finish(clues)
    kept_for_hints = False
    for cell, _ in order:
        if games <= 0 or work.done > PLAYING_WORK:
            return clues, False, kept_for_hints
        if find_rival(sat, fewer := clues.apply_moves([(cell, EMPTY)]), solution) is None:
            if not keeps_hints or can_hints_finish(fewer):
                clues = fewer
            else:
                kept_for_hints = True
    return clues, True, kept_for_hints


def _describe_removal(count: int, checked_all: bool, kept_for_hints: bool) -> str:
    """What removing clues did; `kept_for_hints` if a clue stayed only so that hints can finish the puzzle."""
    if count:
        done = counted(count, "Removed {count} clue.", "Removed {count} clues.")
        doubt = say("More may be spare, but checking them all would take too long.")
        return done if checked_all else f"{done} {doubt}"
    if not checked_all:
        return say("No spare clue turned up, but checking them all would take too long.")
    if kept_for_hints:
        return say("Every clue is needed, for one solution or for hints to reach it without a search.")
    return say("Every clue is needed.")
