"""The JSON routes for counting and playing meanders."""

from collections.abc import Callable, Mapping
from datetime import date
from functools import partial

from flask import Blueprint, Response, request

from webviz.core import limits
from webviz.core.cost import Cost
from webviz.core.language import spoken
from webviz.core.replies import OpenReply
from webviz.meander import jobs
from webviz.meander.definition import MEANDER
from webviz.meander.engine import counting
from webviz.meander.explain.replies import DailyReply
from webviz.meander.making import setting
from webviz.meander.making.assessment import assess_clues
from webviz.meander.making.daily import load_book, parse_date
from webviz.meander.making.generate import LEVELS
from webviz.meander.model.board import Board
from webviz.meander.model.game import Game
from webviz.meander.play import hints
from webviz.meander.play.posted_moves import read_game
from webviz.meander.replay import trace
from webviz.puzzle_type import read_choice
from webviz.web.context import read_body, read_number, read_puzzle, read_seed, reply_with_json, run_job
from webviz.web.work.shared_work import QueuedError

meander_api = Blueprint("meander_api", __name__, url_prefix="/api/v1/meander")

_latest_puzzles: dict[object, bytes] = {}

ABOUT_CLUES: dict[str, tuple[Callable[[Board], Mapping[str, object]], int, int]] = {
    "count": (jobs.count_completions, 7 * 7, 10 * 10),
    "shares": (jobs.compute_shares, 7 * 7, 10 * 10),
    "grade": (assess_clues, 7 * 7, limits.THOROUGH_MEANDER_CELLS),
    "add-clues": (partial(jobs.edit_clues, setting.add_clues), 0, 10 * 10),
    "remove-clues": (partial(jobs.edit_clues, setting.remove_clues), 0, 10 * 10),
}
"""Each route's job, and the most cells at which that is light, and medium."""
ABOUT_GAME: dict[str, Callable[[Game], Mapping[str, object]]] = {
    "hint": hints.find_hint,
    "check": hints.check_game,
    "routine": hints.find_routine_moves,
}


@meander_api.post(f"/<any{tuple(ABOUT_CLUES)}:question>")
def answer_about_clues(question: str) -> Response:
    """Count or grade some clues, or run one of the setter's tools on them."""
    job, light, medium = ABOUT_CLUES[question]
    clues = _read_clues()
    if question == "shares":
        counting.require_shares(clues)
    return reply_with_json(Cost.of(clues.size, light, medium), job, clues)


@meander_api.post("/<any(hint, check, routine):question>")
def answer_about_game(question: str) -> Response:
    """The next move and why, whether the player's board can still be finished, or the moves for Skip."""
    game = read_game(_read_clues(), read_body())
    return reply_with_json(MEANDER.cost(game.clues), ABOUT_GAME[question], game)


@meander_api.post("/<any(replay, back):question>")
def answer_about_moves(question: str) -> Response:
    """A game's moves as a trace with a review, or how far back it could last be finished."""
    clues = _read_clues()
    moves = read_body().get("moves")
    cost = Cost.of(clues.size * len(str(moves)), light=0, medium=limits.THOROUGH_MEANDER_CELLS * 5000)
    return reply_with_json(cost, trace.make_replay if question == "replay" else trace.count_steps_back, clues, moves)


@meander_api.post("/solutions")
def send_solutions() -> Response:
    """Some completions."""
    limit = read_number("limit", range(1, limits.LISTED_SOLUTIONS + 1), default=20)
    clues = _read_clues()
    return reply_with_json(MEANDER.cost(clues) if limit <= 20 else Cost.HEAVY, jobs.list_solutions, clues, limit)


@meander_api.get("/new")
def send_new_puzzle() -> Response:
    """A puzzle with one solution."""
    size = read_number("size", limits.NEW_MEANDER_SIDES, default=7)
    level = read_choice(request.args, "level", list(LEVELS))
    seed = read_seed()
    ladder = read_choice(request.args, "ladder", list(jobs.LADDERS))
    cost = Cost.MEDIUM if level == "easy" else Cost.HEAVY
    kind = (size, level, ladder, spoken(), request.script_root)
    try:
        reply = reply_with_json(cost, jobs.make_new_puzzle, size, level, seed, ladder, request.script_root)
    except QueuedError:
        # A small host takes minutes to make a puzzle for each of a class, so those for whom any will do share one.
        will_any_do = "seed" not in request.args or "Webviz-Spare" in request.headers
        if not (will_any_do and kind in _latest_puzzles):
            raise
        return Response(_latest_puzzles[kind], mimetype="application/json")
    _latest_puzzles[kind] = reply.data
    return reply


@meander_api.get("/daily")
def send_daily() -> DailyReply:
    """The puzzle of a date, or of today in UTC."""
    return fetch_daily(parse_date(request.args.get("date")))


def fetch_daily(day: date) -> DailyReply:
    """A day's puzzle. One in the book waits for no worker."""
    reply = run_job(Cost.LIGHT if day.isoformat() in load_book() else Cost.MEDIUM, jobs.make_daily_puzzle, day)
    return {**reply, "link": request.script_root + reply["link"]}


def read_daily_link(date: str | None) -> OpenReply:
    """What a daily's address holds, when it is pasted as a puzzle."""
    text = fetch_daily(parse_date(date))["input"]
    link = f"{request.script_root}/daily/{date or ''}".rstrip("/")
    return {"puzzle": MEANDER.name, "input": text, "view": MEANDER.link.alone, "link": link}


def _read_clues() -> Board:
    return read_puzzle(MEANDER, read_body()["input"]).puzzle
