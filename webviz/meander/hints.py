"""Help for a player: the next tile and why, or a tile to take back."""

from itertools import islice

from webviz import deadline, limits
from webviz.meander import captions, reasons
from webviz.meander.board import Board, Cell, Move
from webviz.meander.engine.conflict import shrink
from webviz.meander.engine.rules import Rule
from webviz.meander.engine.sat import SatSolver, questions_for
from webviz.meander.engine.trial import FEW_MOVES, Trial, trimmed, try_cell
from webviz.meander.engine.working_board import WorkingBoard
from webviz.meander.faults import visible_faults
from webviz.meander.replies import CheckReply, Hint, PlaceHint, Reason
from webviz.meander.tiles import MEMBERS, only

TRIALS_COMPARED = 12


def check(board: Board) -> CheckReply:
    """Whether the board can still be finished, without giving any tile away."""
    with SatSolver(board.rows, board.cols) as sat:
        finishable = sat.allows(board.moves())
    return {"finishable": finishable, "text": captions.FINISHABLE if finishable else captions.NOT_FINISHABLE}


def hint(clues: Board, board: Board) -> Hint:
    """The most useful next move on a board that holds the clues and the player's tiles."""
    with SatSolver(board.rows, board.cols) as sat:
        solution, blamed = sat.ask(board.moves())
        if solution is None:
            return _tile_to_remove(sat, clues, board, blamed)
        if all(board.tiles):
            return {"kind": "solved", "text": captions.SOLVED, "cells": []}
        return _tile_to_place(sat, board, solution)


def _tile_to_place(sat: SatSolver, board: Board, solution: Board) -> PlaceHint:
    def placing(cell: Cell, why: Reason, forced: bool = True) -> PlaceHint:
        row, col = board.place_of(cell)
        return {"kind": "place", "row": row, "col": col, "tile": solution.tiles[cell], "forced": forced, **why}

    working = WorkingBoard(board.rows, board.cols)
    working.lay(board)
    if finding := working.next_finding():
        return placing(finding.cell, reasons.for_finding(board, working, finding))
    if trial := _shortest_trial(working, solution):
        return placing(trial.cell, reasons.for_trial(board, working, trial))
    forced, searched_all = _forced_by_search(sat, working, solution)
    cell = next(working.tightest()) if forced is None else forced
    where, tile = captions.place(board, cell), solution.tiles[cell]
    text = captions.free_choice(where, tile, searched_all) if forced is None else captions.by_search(where, tile)
    return placing(cell, reasons.reason(board, Rule.SEARCH, text), forced is not None)


def _shortest_trial(working: WorkingBoard, solution: Board) -> Trial | None:
    # Right tiles can lengthen a trial that a new puzzle relies on, so if no short one is found, look for long ones.
    for depth in (FEW_MOVES, limits.THOROUGH_MEANDER_CELLS):
        deadline.check()
        trials = (try_cell(working, cell, depth, solution.tiles[cell]) for cell in working.tightest())
        if found := list(islice(filter(None, trials), TRIALS_COMPARED)):
            shortest = sorted(found, key=lambda trial: trial.length)[:3]
            return min((trimmed(working, trial) for trial in shortest), key=lambda trial: trial.length)
    return None


def _forced_by_search(sat: SatSolver, working: WorkingBoard, solution: Board) -> tuple[Cell | None, bool]:
    """A cell that has the same tile in every completion, if one is found, and whether the search finished."""
    moves, questions = working.board().moves(), questions_for(solution)
    varying: set[Cell] = set()
    for cell in working.tightest():
        if cell in varying:
            continue
        if questions <= 0:
            return None, False
        others = MEMBERS[working.options(cell) ^ only(solution.tiles[cell])]
        questions -= len(others)
        rival = next(filter(None, (sat.ask([*moves, (cell, tile)]).solution for tile in others)), None)
        if rival is None:
            return cell, True
        varying.update(each for each, tile in enumerate(rival.tiles) if tile != solution.tiles[each])
    return None, True


def _tile_to_remove(sat: SatSolver, clues: Board, board: Board, blamed: list[Move]) -> Hint:
    given, questions = clues.moves(), questions_for(board)
    solution, clues_blamed = sat.ask(given)
    if solution is None:
        return {"kind": "impossible", **reasons.for_conflict(clues, shrink(sat, clues_blamed, questions))}
    # Only a tile that differs from some solution can be to blame. Those in plain trouble are the likeliest.
    faults = {cell: fault for fault in reversed(list(visible_faults(board))) for cell in fault.cells}
    suspects = [(cell, tile) for cell, tile in board.moves() if tile != solution.tiles[cell]]
    suspects.sort(key=lambda move: (move[0] not in faults, move not in blamed))
    culprit = next((move for move in suspects[:questions] if not sat.allows([*given, move])), None)
    group = [culprit] if culprit else shrink(sat, blamed, questions, given).moves
    if culprit is None:
        guilty = [move for move in suspects if move in group]
        freeing = (m for m in guilty[:questions] if sat.allows(n for n in board.moves() if n != m))
        culprit = next(freeing, guilty[0])
    cell = culprit[0]
    fault = faults.get(cell)
    row, col = board.place_of(cell)
    return {
        "kind": "remove",
        "row": row,
        "col": col,
        **captions.take_back(board, cell, fault, alone=len(group) == 1),
        "cells": reasons.cells_json(board, sorted(set(fault.cells if fault else dict(group)))),
    }
