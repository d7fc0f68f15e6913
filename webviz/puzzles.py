"""The table of puzzles."""

from contextlib import suppress
from typing import Any

from webviz.errors import InputError
from webviz.kind import SURE, Kind, choice
from webviz.maze.kind import MAZE
from webviz.meander.kind import MEANDER
from webviz.race.kind import RACE
from webviz.reading.decoding import decode
from webviz.reading.wrapping import unwrap
from webviz.trace import Json

PUZZLES: dict[str, Kind[Any]] = {kind.name: kind for kind in (MAZE, MEANDER, RACE)}
SAMPLE_LENGTH = 10_000


def solve(puzzle: str, text: bytes | str, *, trace: bool = True, **options: str | int) -> Json:
    """Solve a `maze`, `meander` or `race`, and return what the API replies. Raises `InputError` for bad input."""
    kind = PUZZLES[choice({"puzzle": puzzle}, "puzzle", list(PUZZLES))]
    if unknown := options.keys() - kind.options.keys():
        raise InputError("bad-option", f"A {puzzle} has no option “{min(unknown)}”.")
    return kind.reply(kind.parse(text), {name: str(value) for name, value in options.items()}, trace)


def recognise(data: bytes | str) -> tuple[str, Any]:
    """The name of the puzzle in a text and the puzzle itself, or the error of the kind that it is most like."""
    sample = unwrap(decode(data).strip()[:SAMPLE_LENGTH], "a maze, a meander board or a race sheet").text
    likely = sorted((kind for kind in PUZZLES.values() if kind.affinity(sample)), key=lambda k: -k.affinity(sample))
    try:
        return likely[0].name, likely[0].parse(data)
    except InputError:
        # A slip must not turn one puzzle into another.
        for kind in likely[1:] if likely[0].affinity(sample) < SURE else ():
            with suppress(InputError):
                return kind.name, kind.parse(data)
        raise
