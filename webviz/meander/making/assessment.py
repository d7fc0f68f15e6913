"""What a setter is told of their clues: no solution, one and its level, or several and where they differ."""

from itertools import chain, islice
from typing import cast

from webviz.core.words import counted, say, to_say
from webviz.meander.engine import counting
from webviz.meander.engine.arguments.easiest import can_finish
from webviz.meander.engine.grading import Level, grade_puzzle
from webviz.meander.engine.refutations import LONG_REFUTATION, play_by_suppositions
from webviz.meander.engine.routine_board import RoutineBoard, Work
from webviz.meander.engine.search.completions import list_completions
from webviz.meander.engine.search.rivals import find_rival
from webviz.meander.engine.search.sat import SatSolver
from webviz.meander.explain import captions
from webviz.meander.explain.explanations import explain_no_solution, find_conflict
from webviz.meander.explain.replies import GradeReply
from webviz.meander.making.daily import find_day
from webviz.meander.model.board import Board
from webviz.meander.model.tiles import Cell

MOST_LISTED_CELLS = 100
"""A board too large for shares has its solutions listed if routine moves leave no more cells than this."""
MOST_LISTED = 200
MORE_RIVALS = 4


def assess_clues(clues: Board) -> GradeReply:
    """Whether the clues have no solution, one or several, in words that give no tile away."""
    sat = SatSolver(clues)
    solution, blamed = sat.solve()
    if solution is None:
        why = explain_no_solution(clues, find_conflict(sat, blamed))
        return cast(GradeReply, {"solutions": "none", "level": None, "count": "0", **why})
    rival = find_rival(sat, clues, solution)
    if rival is None:
        level = grade_puzzle(clues)
        takes = say(_choose_level_message(clues, solution, level))
        text = say("One solution: {level}. {takes}", level=say(captions.LEVEL_NAMES[level]), takes=takes)
        unique: GradeReply = {"solutions": "one", "level": level, "count": "1", "text": text, "cells": []}
        if day := find_day(clues):
            unique["date"] = day.isoformat()
        return unique
    count, in_doubt = _find_all_doubt(clues, solution) or (None, _find_some_doubt(sat, solution, rival))
    text = say("Several solutions: they differ in the lit cells, and perhaps in others.")
    reply: GradeReply = {
        "solutions": "several",
        "level": None,
        "text": text,
        "cells": clues.list_places(sorted(in_doubt)),
    }
    if count is not None:
        solutions = counted(count, "{count} solution", "{count} solutions")
        reply["text"] = say("{solutions}: they differ in the lit cells.", solutions=solutions)
        reply["count"] = str(count)
    return reply


def _choose_level_message(clues: Board, solution: Board, level: Level) -> str:
    """A new hard puzzle falls to suppositions, but a setter's may be harder still."""
    if level != "hard":
        return captions.TAKES[level]
    if clues.is_large:
        return to_say("You'll need to look ahead, at least.")
    is_fair = not play_by_suppositions(clues, solution, Work(), LONG_REFUTATION).left or can_finish(clues, solution)
    return captions.TAKES[level] if is_fair else to_say("Even looking ahead won't finish it: it takes a search.")


def _find_all_doubt(clues: Board, solution: Board) -> tuple[int, set[Cell]] | None:
    """The number of solutions and every cell in which they differ, where that is cheap."""
    if counting.has_shares(clues) and (shares := counting.compute_shares(clues)):
        in_doubt = {cell for cell, of_cell in enumerate(chain(*shares)) if sum(map(bool, of_cell)) > 1}
        return counting.count_completions(clues), in_doubt
    routine = RoutineBoard(clues)
    if routine.empty > MOST_LISTED_CELLS:
        return None
    settled = solution.apply_moves((cell, 0) for cell in routine.list_empty_cells())
    found = list(islice(list_completions(settled), MOST_LISTED + 1))
    if len(found) > MOST_LISTED:
        return None
    return len(found), {cell for other in found for cell in solution.list_differences(other)}


def _find_some_doubt(sat: SatSolver, solution: Board, rival: Board) -> set[Cell]:
    """The cells in which a few solutions differ."""
    in_doubt = set(solution.list_differences(rival))
    for _ in range(MORE_RIVALS):
        if (another := find_rival(sat, sat.clues, solution, in_doubt)) is None:
            break
        in_doubt.update(solution.list_differences(another))
    return in_doubt
