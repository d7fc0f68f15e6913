"""How the meander differs from other puzzle types: its links and requests may hold a player's game."""

from collections.abc import Mapping

from webviz.core.links import View
from webviz.core.replies import Carried, Outcome
from webviz.core.words import say
from webviz.meander import jobs
from webviz.meander.engine import counting
from webviz.meander.explain import captions
from webviz.meander.explain.replies import Answer, Event
from webviz.meander.making.assessment import assess_clues
from webviz.meander.model.board import Board
from webviz.meander.model.faults import find_fault_in_solution
from webviz.meander.model.link import list_replayed_moves, read_board, read_drawing
from webviz.meander.model.strands import find_strands
from webviz.meander.model.tiles import Cell
from webviz.meander.play.hints import find_hint
from webviz.meander.play.posted_moves import read_own_cells
from webviz.meander.replay.trace import make_replay
from webviz.meander.solve import make_solved_event, solve
from webviz.puzzle_type import Options, PuzzleType

SOLUTIONS_CARRIED = 20


class MeanderType(PuzzleType[Board, Answer, Event]):
    """The type of the one entry in `definition.py`."""

    def read_posted_options(self, puzzle: Board, fields: Mapping[str, object]) -> Options:
        """`own` names the cells whose tiles are a player's, and not clues."""
        return {"own": read_own_cells(puzzle, fields["own"])} if "own" in fields else {}

    def find_outcome(self, puzzle: Board, view: View) -> Outcome[Answer, Event] | None:
        """A solution in the link comes before the solver's, whose reasons are kept where they lead to it."""
        shown = read_solution(puzzle, view)
        if shown is None and ("mode" in view or "solution" in view):
            return None
        outcome = solve(*read_start(puzzle, view))
        if shown is None or outcome.answer["solution"] == shown.to_grid():
            return outcome
        return Outcome({"solution": shown.to_grid()}, trace_loop(puzzle, shown))

    def prepare_picture(self, puzzle: Board, view: View, whole: bool) -> tuple[View, list[Carried]]:
        """A game is one picture. The whole animation of a solution draws its loop."""
        if whole and (solution := read_solution(puzzle, view)):
            trace = trace_loop(puzzle, solution)
            answer = {"solution": solution.to_grid()}
            return {}, [{"route": "meander", "reply": {"input": self.show(puzzle), "answer": answer, "trace": trace}}]
        if view.get("mode") == "replay":
            return view, self._carry_replays(puzzle, view)
        if view.get("mode") == "edit":
            return view, [{"route": "meander/grade", "reply": assess_clues(puzzle)}]
        if view.get("mode") == "play" and "step" in view:
            return view, [{"route": "meander/hint", "reply": find_hint(read_drawing(puzzle, view).to_game())}]
        if view.get("mode") == "play" or "solution" in view or not (whole or "at" in view or "show" in view):
            return view, []
        start, own = read_start(puzzle, view)
        replies: list[Carried] = [{"route": "meander", "reply": self.make_reply(start, {"own": own})}]
        return view, replies + (self._carry_shares(start) if "show" in view else [])

    def fit_view_to_file(self, view: View) -> View:
        """Hints and editing need the server."""
        if view.get("mode") in ("play", "try"):
            return {key: view[key] for key in view if key != "step"}
        return view | {"mode": "play"} if view.get("mode") == "edit" else view

    def list_carried_replies(self, puzzle: Board, view: View) -> list[Carried]:
        """About the clues and, if the link's solver starts from there, about the player's tiles."""
        start, own = read_start(puzzle, view)
        carried: list[Carried] = [{"route": "meander", "body": self.show(puzzle), "reply": self.make_reply(puzzle, {})}]
        if own:
            carried.append({"route": "meander", "reply": self.make_reply(start, {"own": own})})
        for board in dict.fromkeys([puzzle, start]):
            text = self.show(board)
            listed = jobs.list_solutions(board, SOLUTIONS_CARRIED)
            carried += [{"route": "meander/solutions", "body": text, "reply": listed}, *self._carry_shares(board)]
            # On a wide board a count could take seconds and still fail.
            if not listed["complete"] and min(board.rows, board.cols) <= counting.WIDEST:
                carried.append({"route": "meander/count", "body": text, "reply": jobs.count_completions(board)})
            else:
                carried.append({"route": "meander/count", "body": text, "refusal": {"code": "too-many"}})
        return carried + self._carry_replays(puzzle, view)

    def _carry_replays(self, clues: Board, view: View) -> list[Carried]:
        replayed = list_replayed_moves(view)
        return [{"route": route, "reply": make_replay(clues, moves)} for route, moves in replayed.items()]

    def _carry_shares(self, board: Board) -> list[Carried]:
        if not counting.has_shares(board):
            return []
        return [{"route": "meander/shares", "body": self.show(board), "reply": jobs.compute_shares(board)}]


def read_start(clues: Board, view: View) -> tuple[Board, set[Cell]]:
    """The board that the solver is given, and the cells of it that the player filled."""
    is_from_tiles = view.get("from") == "tiles" and view.get("mode") != "try"
    start = read_drawing(clues, view).to_sure_board() if is_from_tiles else clues
    return start, set(start.list_differences(clues))


def read_solution(clues: Board, view: View) -> Board | None:
    """The right solution that a link holds, or that its player has drawn."""
    if "solution" in view:
        return None if find_fault_in_solution(clues, board := read_board(view["solution"])) else board
    return read_drawing(clues, view).to_game().find_solution() if view.get("mode") == "play" else None


def trace_loop(clues: Board, solution: Board) -> list[Event]:
    """Events that place a solution's tiles in the order that its curve comes to them."""
    (loop,) = find_strands(solution)
    events: list[Event] = []
    for cell in dict.fromkeys(cell for cell, _, _ in loop.arcs if not clues.tiles[cell]):
        sentence = say("The loop goes on through {where}.", where=captions.name_cell(clues, cell))
        placed = clues.list_changes([(cell, solution.tiles[cell])])
        events.append(
            {"kind": "choose", "set": placed, "rule": "search", "cells": [], "text": sentence, "played": True}
        )
    return [*events, make_solved_event()]
