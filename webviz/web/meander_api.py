"""The JSON routes for counting and playing meanders."""

import re
import secrets
from datetime import UTC, datetime

from flask import Blueprint, Response, request

from webviz import limits
from webviz.cost import Cost
from webviz.errors import InputError
from webviz.meander import counting, hints, jobs
from webviz.meander.board import Board
from webviz.meander.definition import MEANDER
from webviz.meander.game import Game
from webviz.meander.generate import LEVELS
from webviz.meander.sent import game_in
from webviz.puzzle_type import choice
from webviz.web.context import body, json_reply, read, whole_number

meander_api = Blueprint("meander_api", __name__, url_prefix="/api/v1/meander")

DAILY_SIZE, DAILY_LEVEL = 8, "medium"
LONGEST_SEED = 100


@meander_api.post("/count")
def count() -> Response:
    """The exact number of completions."""
    clues = read(MEANDER, body()["input"])
    return json_reply(_counting_cost(clues), jobs.count, clues)


@meander_api.post("/shares")
def shares() -> Response:
    """Each tile's share of the completions, in each cell."""
    clues = read(MEANDER, body()["input"])
    counting.require_shares(clues)
    return json_reply(_counting_cost(clues), jobs.shares, clues)


@meander_api.post("/solutions")
def solutions() -> Response:
    """Some completions."""
    limit = whole_number("limit", range(1, limits.LISTED_SOLUTIONS + 1), default=20)
    clues = read(MEANDER, body()["input"])
    return json_reply(MEANDER.cost(clues) if limit <= 20 else Cost.HEAVY, jobs.solutions, clues, limit)


@meander_api.post("/hint")
def hint() -> Response:
    """The next move and why, or one to take back."""
    game = _game()
    return json_reply(MEANDER.cost(game.clues), hints.hint, game)


@meander_api.post("/check")
def check() -> Response:
    """Whether the player's board can still be finished."""
    game = _game()
    return json_reply(MEANDER.cost(game.clues), hints.check, game)


@meander_api.get("/new")
def new() -> Response:
    """A puzzle with one solution."""
    size = whole_number("size", limits.NEW_MEANDER_SIDES, default=7)
    level = choice(request.args, "level", list(LEVELS))
    seed = request.args.get("seed", str(secrets.randbelow(10**9)))
    if not 0 < len(seed) <= LONGEST_SEED:
        raise InputError("bad-option", f"The option “seed” must have 1 to {LONGEST_SEED} characters.")
    return json_reply(Cost.of(size, light=0, medium=10), jobs.new_puzzle, size, level, seed, request.script_root)


@meander_api.get("/daily")
def daily() -> Response:
    """The puzzle of the day, which changes at midnight UTC."""
    today = datetime.now(UTC).date().isoformat()
    return json_reply(Cost.MEDIUM, jobs.new_puzzle, DAILY_SIZE, DAILY_LEVEL, today, request.script_root)


def _counting_cost(clues: Board) -> Cost:
    return Cost.of(clues.size, light=7 * 7, medium=10 * 10)


def _game() -> Game:
    # `curl -d` labels JSON as a form, and no board starts like an object with these keys.
    fields = body(is_json=bool(re.match(rb'\s*+{\s*+"(?:input|tiles|marks)"', request.get_data())))
    return game_in(read(MEANDER, fields["input"]), fields)
