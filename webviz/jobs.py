"""Work that may be sent to a worker. Puzzles go by name, because their table entries can't be pickled."""

import json
from collections.abc import Callable
from typing import Any

from webviz.links import View
from webviz.puzzle_type import Options
from webviz.puzzles import PUZZLES
from webviz.trace import Json


def as_json(function: Callable[..., Json], arguments: tuple[Any, ...]) -> bytes:
    """Another job's result as a reply's body."""
    return json.dumps(function(*arguments), separators=(",", ":")).encode()


def parse(name: str, data: bytes | str) -> Any:
    """The puzzle in a text."""
    return PUZZLES[name].parse(data)


def open_link(name: str, code: str) -> tuple[Any, View]:
    """The puzzle and view in a code."""
    return PUZZLES[name].open(code)


def solve(name: str, puzzle: Any, options: Options, traced: bool, root: str) -> Json:
    """The reply of a solve route."""
    return PUZZLES[name].reply(puzzle, options, traced, root)


def opened(name: str, puzzle: Any, view: View, root: str) -> Json:
    """What a page needs to show a puzzle in a view."""
    puzzle_type = PUZZLES[name]
    link = root + puzzle_type.path(puzzle, view)
    return {
        "puzzle": name,
        "input": puzzle_type.show(puzzle),
        "view": view,
        "link": link,
        **puzzle_type.opened(puzzle, view),
    }
