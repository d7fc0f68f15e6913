"""What views need from the app and the request."""

import json
import secrets
from collections.abc import Callable, Mapping
from typing import Any, TypeVar, TypeVarTuple

from flask import Response, current_app, request

from webviz.core import jobs, limits
from webviz.core.cost import Cost
from webviz.core.errors import InputError
from webviz.core.replies import OpenReply, SetAside
from webviz.core.words import say
from webviz.puzzle_type import Link, PuzzleType, Reading
from webviz.puzzles import PUZZLES
from webviz.reading.decoding import make_too_large_error
from webviz.sets.cases import read_cases
from webviz.sets.link import Item

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")

LONGEST_SEED = 100
ANY_PUZZLE = f"<any({','.join(PUZZLES)}):name>"


def run_job(cost: Cost, function: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
    """Do a job in this thread if it is light, and otherwise in a worker, unless that has been done already."""
    result: Result = current_app.extensions["workers"].run(cost, request.environ["webviz.client"], function, *arguments)
    return result


def reply_with_json(
    cost: Cost, function: Callable[[*Arguments], Mapping[str, object]], *arguments: *Arguments
) -> Response:
    """Do a job and reply with its result as JSON."""
    return Response(run_job(cost, jobs.run_as_json, function, arguments), mimetype="application/json")


def rate_reading(data: bytes | str) -> Cost:
    """How long a text may take to read."""
    return Cost.of(len(data), light=6000, medium=100_000)


def read_puzzle(puzzle_type: PuzzleType[Result, Any, Any], data: bytes | str) -> Reading[Result]:
    """The puzzle in a text."""
    return run_job(rate_reading(data), puzzle_type.read, data)


def read_text(name: str | None, data: bytes | str) -> tuple[list[Item], list[SetAside]]:
    """The one or more puzzles in a text, of this name or of any; and what was set aside."""
    return run_job(rate_reading(data), read_cases, data, name)


def open_link(name: str, code: str | None = None) -> Link:
    """What a puzzle's link holds. Without a code, that is in the request's body."""
    code = read_code() if code is None else code
    return run_job(rate_reading(code), PUZZLES[name].open, code)


def read_code() -> str:
    """The link's code that is the request's body."""
    posted = read_body()["input"]
    return posted if isinstance(posted, str) else posted.decode("ascii", errors="replace")


def make_open_reply(link: Link) -> OpenReply:
    """What a page needs to show a link. That is never heavy, however long solving takes."""
    return run_job(min(link.cost, Cost.MEDIUM), link.make_reply, request.script_root)


def read_body() -> dict[str, Any]:
    """The request's fields: those of a JSON object with an `input`, or else the raw body as `input`.

    Only `input` has been checked.
    """
    data = request.get_data()
    if len(data) > limits.BODY_BYTES:
        raise make_too_large_error()
    is_labelled_json = request.mimetype == "application/json"
    try:
        fields = _parse_fields(data)
    except InputError:
        # `curl -d` labels JSON and puzzles alike as a form, and a puzzle can be JSON too.
        if is_labelled_json:
            raise
        return {"input": data}
    # An exported trace has an `input` as well, but it is a file, which is read for its link.
    if "link" in fields and not is_labelled_json:
        return {"input": data}
    return fields


def _parse_fields(data: bytes) -> dict[str, Any]:
    try:
        fields = json.loads(data, strict=False)
    except json.JSONDecodeError as error:
        message = say("The body is not JSON: {cause}.", cause=error.msg)
        raise InputError("bad-json", message, error.lineno, error.colno) from None
    except (ValueError, RecursionError):
        raise InputError("bad-json", say("The body is nested too deeply, or is not JSON text.")) from None
    if not isinstance(fields, dict) or not isinstance(fields.get("input"), str):
        raise InputError(
            "bad-json", say("A JSON body must be an object with the text in it: {example}.", example='{"input": "…"}')
        )
    return fields


def read_number(name: str, allowed: range, default: int) -> int:
    """A number from the query string."""
    text = request.args.get(name, str(default))
    if not (text.isascii() and text.isdecimal() and len(text) < 10 and int(text) in allowed):
        raise InputError(
            "bad-option",
            say(
                "The option “{name}” must be a number from {least} to {most}.",
                name=name,
                least=str(allowed[0]),
                most=str(allowed[-1]),
            ),
        )
    return int(text)


def read_seed() -> str:
    """The query string's seed for a new puzzle, or else a random one."""
    seed = request.args.get("seed", str(secrets.randbelow(10**9)))
    if not 0 < len(seed) <= LONGEST_SEED:
        raise InputError("bad-option", say("The option “seed” must have 1 to {most} characters.", most=LONGEST_SEED))
    return seed
