"""The JSON routes that every puzzle has."""

from collections.abc import Mapping
from contextlib import suppress

from flask import Blueprint, Response, jsonify, request

from webviz.core.cost import Cost
from webviz.core.errors import InputError, WebvizError
from webviz.core.replies import OpenReply
from webviz.core.words import say
from webviz.exporting import sharing
from webviz.opening.links_in_text import FoundLink, find_link
from webviz.puzzle_type import read_choice
from webviz.puzzles import PUZZLES
from webviz.reading.decoding import decode
from webviz.sets.cases import solve_item
from webviz.sets.link import PuzzleSet, find_path, open_set
from webviz.sets.replies import make_cases_reply
from webviz.web.addresses import find_root_to_share
from webviz.web.context import (
    ANY_PUZZLE,
    make_open_reply,
    open_link,
    rate_reading,
    read_body,
    read_puzzle,
    read_text,
    reply_with_json,
    run_job,
)
from webviz.web.meander.api import read_daily_link

api = Blueprint("api", __name__, url_prefix="/api/v1")


@api.post(f"/{ANY_PUZZLE}")
def solve_puzzle(name: str) -> Response:
    """The answer and its trace."""
    puzzle_type = PUZZLES[name]
    options = puzzle_type.read_options(request.args)
    traced = read_choice(request.args, "trace", ("1", "0")) == "1"
    fields = read_body()
    try:
        puzzle, set_aside = read_puzzle(puzzle_type, fields["input"])
    except InputError as error:
        _suggest_other_puzzle(error, name, fields["input"])
        raise
    options |= puzzle_type.read_posted_options(puzzle, fields)
    return reply_with_json(
        puzzle_type.cost(puzzle), puzzle_type.make_reply, puzzle, options, traced, request.script_root, set_aside
    )


@api.post("/read")
def read_any_puzzle() -> Mapping[str, object]:
    """Which puzzle a text holds, with no solving; `?puzzle=` insists on one, unless the text has a link."""
    wanted = read_choice(request.args, "puzzle", ("any", *PUZZLES))
    data = read_body()["input"]
    if found := run_job(rate_reading(data), find_link, data):
        return {**_read_link(found), "linked": True}
    try:
        items, set_aside = read_text(None if wanted == "any" else wanted, data)
    except InputError as error:
        _suggest_other_puzzle(error, wanted, data)
        raise
    item, *others = items
    if others:
        reply = make_cases_reply(PuzzleSet("", items), request.script_root)
    else:
        if item.stated and run_job(item.link.cost, solve_item, item)[1]:
            output = next(part for part in set_aside if part["kind"] == "output")
            set_aside.remove(output)
            set_aside.insert(0, {**output, "text": say("The stated output differs from the answer.")})
        reply = run_job(rate_reading(data), item.link.make_reply, request.script_root)
    return {**reply, "set_aside": set_aside} if set_aside else reply


@api.post("/text")
def decode_file() -> Response:
    """A file's bytes as text, which a page puts in its box so that an error can point into it."""
    data = read_body()["input"]
    return jsonify(text=run_job(rate_reading(data), decode, data))


@api.post(f"/{ANY_PUZZLE}/open")
def open_code(name: str) -> OpenReply:
    """What a link's code holds."""
    return make_open_reply(open_link(name))


@api.post(f"/{ANY_PUZZLE}/share")
def share_link(name: str) -> Response:
    """A link's code as a full address, an embed and a QR code."""
    link = open_link(name)
    return reply_with_json(min(link.cost, Cost.MEDIUM), sharing.make_share_reply, link, find_root_to_share())


def _read_link(found: FoundLink) -> Mapping[str, object]:
    """What a link in a text holds, with the address that it has here."""
    if found.puzzle == "set" and found.code:
        return make_cases_reply(run_job(Cost.MEDIUM, open_set, found.code), request.script_root)
    if found.puzzle and found.code:
        return make_open_reply(open_link(found.puzzle, found.code))
    return read_daily_link(found.date)


def _suggest_other_puzzle(error: InputError, wanted: str, data: bytes | str) -> None:
    """Give an error a link to another puzzle's page, if the text is really that puzzle."""
    if wanted != "any" and error.status == 400:
        with suppress(WebvizError):
            items, _ = read_text(None, data)
            other = items[0].link.puzzle_type.name
            if other != wanted:
                error.advice["instead"] = {"puzzle": other, "link": request.script_root + find_path(items)}
