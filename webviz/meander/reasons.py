"""Turning what the engine finds into a sentence and the cells to light. The trace and the hints share these."""

from collections.abc import Iterable

from webviz.meander import captions
from webviz.meander.board import Board, Cell, Move
from webviz.meander.engine.conflict import Conflict
from webviz.meander.engine.evidence import filled_neighbours, objections
from webviz.meander.engine.rules import RULE_CODES, Rule
from webviz.meander.engine.trial import Trial
from webviz.meander.engine.working_board import Finding, WorkingBoard
from webviz.meander.faults import fault_in_solution, visible_faults
from webviz.meander.icons import Caption
from webviz.meander.replies import Change, Explanation, Place, Reason
from webviz.replies import Verdict


def cells_json(board: Board, cells: Iterable[Cell]) -> list[Place]:
    """`[[row, col], …]`."""
    cols = board.cols
    return [[cell // cols, cell % cols] for cell in cells]


def moves_json(board: Board, moves: Iterable[Move]) -> list[Change]:
    """`[[row, col, tile], …]`."""
    cols = board.cols
    return [[cell // cols, cell % cols, tile] for cell, tile in moves]


def reason(board: Board, rule: Rule, caption: Caption, cells: Iterable[Cell] = ()) -> Reason:
    """A caption together with its rule and the cells that it rests on."""
    why: Reason = {"text": caption["text"], "rule": RULE_CODES[rule], "cells": cells_json(board, cells)}
    if "icons" in caption:
        why["icons"] = caption["icons"]
    return why


def for_finding(board: Board, working: WorkingBoard, finding: Finding) -> Reason:
    """Why a cell takes a tile, or can take none."""
    cell, tile, rule = finding
    where, near = captions.place(board, cell), filled_neighbours(working, cell)
    if tile and rule is Rule.BORDER:
        return reason(board, rule, captions.in_corner(where, tile))
    if tile and rule <= Rule.ONLY_FIT:
        return reason(board, rule, captions.by_neighbours(where, tile, working.known_sides[cell]), near)
    against = objections(working, cell)
    caption = captions.by_objections(where, tile, against) if tile else captions.dead_end(where, against)
    cells = sorted({*near, *(cell for objection in against for cell in objection.cells)})
    hardest = max((objection.rule for objection in against), default=Rule.ONLY_FIT)
    corners = sorted({corner for each in against if each.pair for corner in each.pair.corners})
    why = reason(board, hardest, caption, cells)
    if corners:
        why["corners"] = corners
    return why


def for_trial(board: Board, working: WorkingBoard, trial: Trial) -> Reason:
    """Why a trial forces a tile, with each failed try for the page to draw."""
    visited = {cell for each in trial.refutations for cell in (each.stuck, *dict(each.moves))}
    cells = sorted({other for cell in visited for other in filled_neighbours(working, cell)})
    why = reason(board, Rule.TRIAL, captions.by_trial(board, trial), cells)
    why["tries"] = [
        {"set": moves_json(board, moves), "stuck": list(board.place_of(stuck))} for moves, stuck in trial.refutations
    ]
    return why


def for_conflict(clues: Board, conflict: Conflict) -> Explanation:
    """Why the clues have no completion."""
    alone = clues.holding(bytes(clues.size)).after(conflict.moves)
    caption = captions.impossible(clues, conflict, next(visible_faults(alone), None))
    return {**caption, "cells": cells_json(clues, dict(conflict.moves))}


def for_shared(clues: Board, solution: Board) -> Verdict:
    """Whether the solution in a link is right and, if not, where it goes wrong."""
    fault = fault_in_solution(clues, solution)
    text = captions.wrong_solution(solution, fault) if fault else captions.SHARED_SOLUTION
    return {
        "kind": "wrong" if fault else "solved",
        "text": text,
        "cells": cells_json(clues, fault.cells if fault else ()),
    }
