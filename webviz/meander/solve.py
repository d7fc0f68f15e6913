"""Completing a board as a person would: deduce, guess and back up. If that takes too long, ask the SAT solver.

The answer is the plain search's completion, or failing that the SAT solver's, with a trace or without. A trace comes
from `Solver`, which is the same search but explains each move. If it has to guess where a supposition might have
helped, it goes back to where the rules ran out, and this time tries every supposition first. That can move its
guesses and so, very seldom, lead to another completion. It then goes back once more, favouring the answer.
"""

import math
from collections.abc import Collection, Iterable
from typing import cast

from webviz.core.replies import Outcome
from webviz.core.words import counted, say, to_say
from webviz.meander.engine.arguments.doubts import is_nothing_forced
from webviz.meander.engine.arguments.easiest import find_argument_at, find_first_conclusion
from webviz.meander.engine.arguments.grounds import build_argument
from webviz.meander.engine.rules import Rule
from webviz.meander.engine.search.conflict import Conflict
from webviz.meander.engine.search.guessing import Guess, Search
from webviz.meander.engine.search.sat import SatSolver
from webviz.meander.engine.working_board import ForcedTile, WorkingBoard
from webviz.meander.explain import captions
from webviz.meander.explain.captions import tell
from webviz.meander.explain.explanations import (
    explain_argument,
    explain_dead_end,
    explain_forced_tile,
    explain_no_solution,
    find_conflict,
    make_explanation,
)
from webviz.meander.explain.replies import Answer, Event, EventKind, Explanation, NoSolution
from webviz.meander.model.board import Board, Move
from webviz.meander.model.tiles import EMPTY, MEMBERS, Cell, Tile, make_tile_set

RULES_WITH_STEPS = {Rule.CUT_OFF, Rule.INSIDE_OUTSIDE}
"""An early loop is plain once it is lit, and is so common that arguments for it would slow a solve by a third."""
LARGE_BOARD_ARGUMENTS = 10
"""On a board too large to treat in full, only so many events get steps."""


def solve(clues: Board, own: Collection[Cell] = (), traced: bool = True) -> Outcome[Answer, Event]:
    """A completion of the clues, or some clues that conflict, and the trace that leads there.

    The tiles in the `own` cells are a player's. They are kept like clues, but no sentence calls them that.
    """
    solver = Solver(clues) if traced else None
    solution = solver.search() if solver else Search(clues).run()
    if solution is None:
        sat = SatSolver(clues)
        solution, blamed = sat.solve()
        if solution is None:
            conflict = find_conflict(sat, blamed)
            cells = clues.list_places(dict(conflict.claims))
            answer = NoSolution(solution=None, conflict=cells, minimal=conflict.minimal)
            return Outcome(answer, solver.give_up(conflict, own) if solver else [])
    return Outcome({"solution": solution.to_grid()}, solver.finish(solution) if solver else [])


class Solver(Search):
    """A search that gives a reason for each move, and that guesses only where trials don't help."""

    def __init__(self, clues: Board) -> None:
        super().__init__(clues)
        self.events: list[Event] = []
        self.placed: list[Cell] = []
        self.arguments_left = LARGE_BOARD_ARGUMENTS if clues.is_large else math.inf
        self.completion: Board | None = None
        """What the plain search found."""
        self.favoured: Board | None = None
        """A completion whose tile each guess tries first."""
        self.makes_trials = False
        self.refuted = self.refuted or not self._deduce()
        self.stuck = self.working.copy()
        """The board where the rules first ran out."""

    def search(self) -> Board | None:
        """Make the events, and return the answer unless that takes the SAT solver."""
        if self.refuted or not self.working.empty:
            return self.run()
        self.completion = self.run()
        if self._is_nothing_forced(self.stuck):
            return self.completion
        reached = self._search_with_trials()
        # A completion that rests on no guess is the only one, so the SAT solver needn't be asked.
        return self.completion or (None if self.guesses else reached)

    def finish(self, solution: Board) -> list[Event]:
        """The whole trace, which ends at this completion."""
        if self.working.empty and not self.completion:
            self._follow(solution)
        elif self.working.tiles != solution.tiles:
            self.favoured = solution
            self._search_with_trials()
        return [*self.events, make_solved_event()]

    def give_up(self, conflict: Conflict[Move], own: Collection[Cell]) -> list[Event]:
        """The whole trace of a board with no completion. It takes back every tile, and lights the conflict."""
        if not self.refuted:
            self._record_search(
                "shortcut",
                say(
                    "Guessing could take too long to watch, so as a shortcut a SAT solver now checks "
                    "every way on, and finds that none works."
                ),
            )
        if self.placed:
            tiles = counted(len(self.placed), "the {count} tile placed", "the {count} tiles placed")
            if own:
                sentence = say(
                    "No other way is left, so take back {tiles} and look at those that were there before.", tiles=tiles
                )
            else:
                sentence = say("No other way is left, so take back {tiles} and look at the clues.", tiles=tiles)
            self._record_search("backtrack", sentence, [(cell, EMPTY) for cell in self.placed])
        self._record("impossible", {"rule": None, **explain_no_solution(self.clues, conflict, own)})
        return self.events

    def _is_nothing_forced(self, working: WorkingBoard) -> bool:
        return self.completion is not None and is_nothing_forced(working, self.completion)

    def _search_with_trials(self) -> Board | None:
        deduced = self.clues.tiles.count(EMPTY) - self.stuck.empty
        del self.events[deduced:]
        del self.placed[deduced:]
        self.guesses = []
        self.working = self.stuck.copy()
        self.refuted = False
        self.makes_trials = True
        return self.run()

    def _follow(self, solution: Board) -> None:
        """Finish the board with every guess taken from a known solution."""
        self._record_search(
            "shortcut",
            say(
                "Guessing could take too long to watch, so as a shortcut a SAT solver now finds "
                "a solution, and the guesses follow it."
            ),
        )
        if wrong := next((each for each in self.guesses if solution.tiles[each.cell] != each.tile), None):
            self._take_back(wrong, proven_wrong=False)
        while self._deduce() and self.working.empty:
            cell = self.working.find_tightest_cell()
            tile = solution.tiles[cell]
            sentence = tell(
                "No rule decides {where}, so guess {tile}, as the SAT solver did.",
                tile,
                where=captions.name_cell(self.clues, cell),
            )
            self._conclude(cell, tile, make_explanation(self.clues, sentence, rule=Rule.SEARCH), "choose")

    def _deduce(self) -> bool:
        while forced := self.working.find_forced_tile():
            cell, tile, _ = forced
            self._conclude(cell, tile, self._explain(forced))
            if not tile:
                return False
        return True

    def _explain(self, forced: ForcedTile) -> Explanation:
        cell, tile, rule = forced
        if not tile:
            rule = self.working.find_hardest_rule(cell)
        if rule in RULES_WITH_STEPS and self.arguments_left > 0:
            self.arguments_left -= 1
            # A board with no solution may have no argument.
            if argument := find_argument_at(self.working, cell, tile):
                return (explain_argument if tile else explain_dead_end)(self.clues, argument)
        return explain_forced_tile(self.clues, self.working, forced)

    def _get_unstuck(self, tightest: Cell) -> None:
        lines = None
        if self.makes_trials and not self.guesses and not self._is_nothing_forced(self.working):
            lines = find_first_conclusion(self.working, self.completion or self.working.to_board())
        if lines is None:
            first = make_tile_set(self.favoured.tiles[tightest]) if self.favoured else 0
            self._guess(tightest, MEMBERS[self.working.get_options(tightest) ^ first] + MEMBERS[first])
            return
        argument = build_argument(lines)
        self.refuted = lines.is_stuck()
        why = (explain_dead_end if self.refuted else explain_argument)(self.clues, argument)
        self._conclude(argument[-1].cell, argument[-1].tile, why)

    def _conclude(self, cell: Cell, tile: Tile, why: Explanation, kind: EventKind = "deduce") -> None:
        """Place a tile or, given none, note a dead end."""
        if tile:
            self.working.place(cell, tile)
            self.placed.append(cell)
            self._record(kind, why, [(cell, tile)])
        else:
            self._record("dead-end", {**why, "stuck": list(self.clues.locate_cell(cell))})

    def _place_guess(self, cell: Cell, options: tuple[Tile, ...]) -> None:
        is_choice = len(options) > 1
        message = (
            to_say("No rule decides {where}, so guess {tile}, one of {count} that could go there.")
            if is_choice
            else to_say("Every other tile at {where} has led to a dead end, so it takes {tile}.")
        )
        sentence = tell(message, options[-1], where=captions.name_cell(self.clues, cell), count=len(options))
        why = make_explanation(self.clues, sentence, rule=Rule.SEARCH)
        self._conclude(cell, options[-1], why, "choose" if is_choice else "deduce")

    def _take_back(self, guess: Guess, proven_wrong: bool = True) -> None:
        super()._take_back(guess)
        kept = self.placed.index(guess.cell)
        emptied = [(cell, EMPTY) for cell in reversed(self.placed[kept:])]
        del self.placed[kept:]
        later = len(emptied) - 1
        with_later = counted(
            later, "take it back with the tile after it", "take it back with the {count} tiles after it"
        )
        sentence = tell(
            to_say("The guess of {tile} at {where} was wrong, so {take_it_back}.")
            if proven_wrong
            else to_say("The guess of {tile} at {where} is not in that solution, so {take_it_back}."),
            guess.tile,
            where=captions.name_cell(self.clues, guess.cell),
            take_it_back=with_later if later else say("take it back"),
        )
        self._record("backtrack", make_explanation(self.clues, sentence, [guess.cell], Rule.SEARCH), emptied)

    def _record_search(self, kind: EventKind, sentence: str, moves: Iterable[Move] = ()) -> None:
        self._record(kind, make_explanation(self.clues, sentence, rule=Rule.SEARCH), moves)

    def _record(self, kind: EventKind, why: Explanation, moves: Iterable[Move] = ()) -> None:
        self.events.append(cast(Event, {"kind": kind, "set": self.clues.list_changes(moves), **why}))


def make_solved_event() -> Event:
    """The last event of a trace that ends well."""
    return {"kind": "solved", "set": [], "rule": None, "cells": [], "text": say(captions.SOLVED)}
