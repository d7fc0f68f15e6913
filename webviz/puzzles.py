"""The table of puzzles."""

from contextlib import suppress
from typing import Any

from webviz.errors import InputError
from webviz.maze.definition import MAZE
from webviz.meander.definition import MEANDER
from webviz.puzzle_type import UNMISTAKABLE, PuzzleType, choice
from webviz.race.definition import RACE
from webviz.reading.decoding import decode
from webviz.reading.wrapping import unwrap
from webviz.trace import Json

PUZZLES: dict[str, PuzzleType[Any]] = {puzzle_type.name: puzzle_type for puzzle_type in (MAZE, MEANDER, RACE)}
SAMPLE_LENGTH = 10_000


def solve(puzzle: str, text: bytes | str, *, trace: bool = True, **options: str | int) -> Json:
    """Solve a `maze`, `meander` or `race`, and return what the API replies. Raises `InputError` for bad input."""
    puzzle_type = PUZZLES[choice({"puzzle": puzzle}, "puzzle", list(PUZZLES))]
    if unknown := options.keys() - puzzle_type.options.keys():
        raise InputError("bad-option", f"A {puzzle} has no option “{min(unknown)}”.")
    return puzzle_type.reply(puzzle_type.parse(text), {name: str(value) for name, value in options.items()}, trace)


def recognise(data: bytes | str) -> tuple[str, Any]:
    """The name of the puzzle in a text and the puzzle itself, or the error of the puzzle_type that it is most like."""
    sample = unwrap(decode(data).strip()[:SAMPLE_LENGTH], "a maze, a meander board or a race sheet").text
    likely = sorted(
        (puzzle_type for puzzle_type in PUZZLES.values() if puzzle_type.resemblance(sample)),
        key=lambda k: -k.resemblance(sample),
    )
    try:
        return likely[0].name, likely[0].parse(data)
    except InputError:
        # A slip must not turn one puzzle into another.
        for puzzle_type in likely[1:] if likely[0].resemblance(sample) < UNMISTAKABLE else ():
            with suppress(InputError):
                return puzzle_type.name, puzzle_type.parse(data)
        raise
