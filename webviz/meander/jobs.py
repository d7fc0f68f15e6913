"""The work behind the meander's routes, kept apart from Flask so that a worker can run it."""

import time
from collections.abc import Callable
from datetime import date

from webviz.core import links
from webviz.core.jobs import is_cut_short
from webviz.core.words import say
from webviz.meander.engine import counting
from webviz.meander.engine.grading import grade_puzzle
from webviz.meander.engine.search.completions import list_completions
from webviz.meander.explain import captions
from webviz.meander.explain.replies import (
    CluesReply,
    CountReply,
    DailyReply,
    Grid,
    NewPuzzleReply,
    SharesReply,
    SolutionsReply,
)
from webviz.meander.making import daily, first_ladder
from webviz.meander.making.generate import NewPuzzle, generate
from webviz.meander.making.setting import Edit
from webviz.meander.model.board import Board
from webviz.meander.model.link import LINK, spell_board
from webviz.meander.model.parse import show

SECONDS_TO_LIST = 6
"""By the clock, not the processor: on a slow host, a short list is better than a long wait."""
LADDERS = {"2": generate, "1": first_ladder.generate}
"""What levels mean, from today's back."""


def count_completions(clues: Board) -> CountReply:
    """How many completions the clues have."""
    return {"count": str(counting.count_completions(clues))}


def compute_shares(clues: Board) -> SharesReply:
    """How often each tile stands in each cell, over all completions."""
    return {"shares": counting.compute_shares(clues)}


def list_solutions(clues: Board, limit: int) -> SolutionsReply:
    """Up to `limit` completions, or as many as there is time for, and whether those are all."""
    found: list[Grid] = []
    end = time.monotonic() + SECONDS_TO_LIST
    for board in list_completions(clues):
        if len(found) == limit or (found and time.monotonic() > end):
            is_cut_short.set(len(found) < limit)
            return {"solutions": found, "complete": False}
        found.append(board.to_grid())
    return {"solutions": found, "complete": True}


def edit_clues(tool: Callable[[Board], Edit], clues: Board) -> CluesReply:
    """The clues after one of the setter's tools."""
    edited, text = tool(clues)
    return {"input": show(edited), "text": text}


def make_new_puzzle(size: int, level: str, seed: str, ladder: str, root: str) -> NewPuzzleReply:
    """A new puzzle, with a note if it is not of the level asked for."""
    reply = _describe_puzzle(LADDERS[ladder](size, level, seed), seed, root)
    if reply["level"] != level:
        asked = say(captions.LEVEL_NAMES[level])
        got = say(captions.LEVEL_NAMES[reply["level"]])
        reply["note"] = say(
            "No {asked} {size}×{size} puzzle turned up, so this one is {got}.", size=size, asked=asked, got=got
        )
    return reply


def make_daily_puzzle(day: date) -> DailyReply:
    """A day's puzzle, with its link from the app's root."""
    return {**_describe_puzzle(daily.get_puzzle(day), day.isoformat(), root=""), "date": day.isoformat()}


def _describe_puzzle(puzzle: NewPuzzle, seed: str, root: str) -> NewPuzzleReply:
    clues, level = puzzle
    link = root + links.path("meander", links.write("meander", spell_board(clues), LINK.alone))
    # The first ladder graded differently, so what the puzzle takes is worked out afresh.
    takes = say(captions.TAKES[grade_puzzle(clues)])
    return {"input": show(clues), "level": level, "link": link, "seed": seed, "takes": takes}
