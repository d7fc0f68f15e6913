"""Help for a player: the next move and why, or a move to take back.

`find_hint` asks the SAT solver for a completion of all that is drawn. If there is none, `mistakes.py` picks the move to
take back. Otherwise `find_next_argument` finds the easiest way to a tile of that completion, and `explain_argument`
puts it into steps and sentences. Where there is no argument, the SAT solver is asked whether any tile is forced.
"""

from itertools import starmap
from typing import cast

from webviz.core.words import say, to_say
from webviz.meander.engine.arguments.easiest import Wanted, find_next_argument
from webviz.meander.engine.arguments.grounds import Argument
from webviz.meander.engine.arguments.line_board import LineBoard
from webviz.meander.engine.rules import Rule
from webviz.meander.engine.search.sat import SatSolver
from webviz.meander.explain import captions
from webviz.meander.explain.explanations import (
    describe_step,
    explain_argument,
    explain_no_solution,
    find_conflict,
    make_explanation,
    make_nudge,
)
from webviz.meander.explain.replies import CheckReply, Explanation, Hint, RoutineReply
from webviz.meander.explain.rule_steps import Step
from webviz.meander.model.board import Board
from webviz.meander.model.game import Game
from webviz.meander.model.marks import Mark, make_side_mark
from webviz.meander.model.tiles import MEMBERS, TILES, Cell, make_tile_set
from webviz.meander.play.mistakes import find_move_to_take_back

NO_SOLUTION = to_say("These clues have no solution, so nothing that you draw can finish them.")


def check_game(game: Game) -> CheckReply:
    """Whether the game can still be finished, without giving any move away."""
    if game.find_solution():
        return {"finishable": True, "text": say(captions.SOLVED)}
    sat = SatSolver(game.clues)
    if sat.can_complete(game.list_claims()):
        return {"finishable": True, "text": say(captions.FINISHABLE)}
    text = captions.NOT_FINISHABLE if sat.solve().solution else NO_SOLUTION
    return {"finishable": False, "text": say(text)}


def find_routine_moves(game: Game) -> RoutineReply:
    """Each tile that routine moves give and that is not on show. A game that can't be finished gets none."""
    verdict = check_game(game)
    if game.find_solution() or not verdict["finishable"]:
        return {"marks": [], "text": verdict["text"]}
    lines = LineBoard.of(game.board, marks=game.marks)
    lines.do_routine()
    moves = [(each.cell, MEMBERS[each.tiles][0]) for each in lines.log if each.tiles.bit_count() == 1]
    marks = [Mark("tile", *move).to_json(game.board) for move in moves if not game.is_showing(*move)]
    return {"marks": marks, "text": say("No routine move is left: the next one takes some thought.")}


def find_hint(game: Game) -> Hint:
    """The most useful next move, from all that the player has drawn."""
    if game.find_solution():
        return {"kind": "solved", "text": say(captions.SOLVED), "cells": []}
    sat = SatSolver(game.clues)
    if solution := sat.ask(game.list_claims()).solution:
        return find_next_move(sat, game, solution)
    solution, blamed = sat.solve()
    if solution is None:
        why = explain_no_solution(game.clues, find_conflict(sat, blamed))
        return cast(Hint, {"kind": "impossible", "brief": say(NO_SOLUTION), **why})
    return find_move_to_take_back(sat, game, solution)


def find_next_move(sat: SatSolver, game: Game, solution: Board) -> Hint:
    """The easiest way on in a game that this solution completes."""

    def is_wanted(cell: Cell) -> bool:
        return not game.is_showing(cell, solution.tiles[cell])

    lines = LineBoard.of(game.board, marks=game.marks)
    argument = find_next_argument(lines, solution, is_wanted, may_stop_short=not game.tiles_only)
    if argument is None:
        return _hint_by_search(sat, game, solution, lines, is_wanted)
    if argument[-1].tile and is_wanted(argument[-1].cell):
        return _hint_tile(game.board, argument)
    return _hint_sides(game.board, argument, is_wanted)


def _hint_tile(board: Board, argument: Argument) -> Hint:
    cell = argument[-1].cell
    # The tile shows what is on its four sides.
    shown = {
        make_side_mark(board.lattice, cell, side, crossed)
        for side in board.lattice.neighbours[cell]
        for crossed in (False, True)
    }
    others = [mark for mark in _list_firm_marks(argument) if mark not in shown]
    marks = [Mark("tile", cell, argument[-1].tile), *others]
    return _make_hint(board, cell, explain_argument(board, argument), marks, argument)


def _hint_sides(board: Board, argument: Argument, is_wanted: Wanted) -> Hint:
    last = argument[-1]
    # A side belongs to two cells. The hint names one that doesn't show its tile yet.
    from_here = [(last.cell, side) for side in last.list_new_sides()]
    from_across = starmap(board.lattice.look_from_across, from_here)
    cell, side = next(each for each in (*from_here, *from_across) if is_wanted(each[0]))
    why = explain_argument(board, argument, (cell, side))
    return _make_hint(board, cell, why, _list_firm_marks(argument), argument)


def _list_firm_marks(argument: Argument) -> list[Mark]:
    """The lines and crosses that an argument proves, its conclusion first."""
    return [mark for inference in reversed(argument) for mark in inference.list_side_marks()]


def _make_hint(board: Board, cell: Cell, why: Explanation, marks: list[Mark], argument: Argument) -> Hint:
    """A hint to make some marks, of which the first is its conclusion."""
    row, col = board.locate_cell(cell)
    wording = captions.RULES_BY_CODE[why["rule"]]
    idea = say(wording.name)
    hint = cast(Hint, {"kind": "draw", "row": row, "col": col, "forced": True, "idea": idea, **why})
    # The nudge points to where the hardest idea is first needed.
    key = max(argument, key=lambda inference: inference.rule, default=None)
    cells = [key.cell if key else cell]
    if key and key.rule in (Rule.NEAR_ENDS, Rule.LAST_GAP):
        cells.append(key.supposed[-1].cell)
    side = key.deduction.corners[0] if key and key.deduction.corners else 0
    hint["nudge"] = make_nudge(board, f"{idea}. {say(wording.question, at=say(captions.AT[side]))}", cells)
    hint["marks"] = [mark.to_json(board) for mark in marks]
    if marks[0].kind == "tile":
        hint["kind"] = "place"
        hint["tile"] = marks[0].value
    return hint


def _hint_by_search(sat: SatSolver, game: Game, solution: Board, lines: LineBoard, is_wanted: Wanted) -> Hint:
    """A tile that no rule gives: one that is forced all the same, or else one that works."""
    board = game.board
    claims = game.list_claims()
    open_cells = sorted(filter(is_wanted, range(board.size)), key=lambda cell: lines.get_options(cell).bit_count())
    forced, searched_all = _find_forced_cell(sat, claims, solution, lines, open_cells)
    cell = open_cells[0] if forced is None else forced
    tile = solution.tiles[cell]
    if forced is None:
        reason = (
            say("nothing is forced now, so you can choose, and this way works.")
            if searched_all
            else say("no rule helps now, but this way works.")
        )
        lit = set()
    else:
        others = [Mark("tile", cell, other) for other in TILES if other != tile]
        blamed = {mark for other in others for mark in sat.ask([*claims, other]).blamed if mark != other}
        reason = say("no rule helps now, but a full search shows that only this way works.")
        lit = {mark.cell for mark in blamed}
    marks = [Mark("tile", cell, tile)]
    step = Step(reason, Rule.SEARCH, cell, lit, marks)
    why = make_explanation(board, describe_step(board, step), rule=Rule.SEARCH, steps=[step])
    return {**_make_hint(board, cell, why, marks, []), "forced": forced is not None}


def _find_forced_cell(
    sat: SatSolver, claims: list[Mark], solution: Board, lines: LineBoard, cells: list[Cell]
) -> tuple[Cell | None, bool]:
    """One of these cells that has the same tile in every completion, if one is found, and whether all were tried."""
    questions = sat.spare_questions
    varying: set[Cell] = set()
    for cell in cells:
        if cell in varying:
            continue
        if questions <= 0:
            return None, False
        others = [
            Mark("tile", cell, tile) for tile in MEMBERS[lines.get_options(cell) ^ make_tile_set(solution.tiles[cell])]
        ]
        questions -= len(others)
        rival = next(filter(None, (sat.ask([*claims, other]).solution for other in others)), None)
        if rival is None:
            return cell, True
        varying.update(solution.list_differences(rival))
    return None, True
