"""The table of puzzles."""

from contextlib import suppress
from typing import Any, Literal, overload

from webviz.errors import InputError
from webviz.maze.definition import MAZE
from webviz.maze.replies import MazeReply
from webviz.meander.definition import MEANDER
from webviz.meander.replies import MeanderReply
from webviz.puzzle_type import UNMISTAKABLE, AnyPuzzleType, choice
from webviz.race.definition import RACE
from webviz.race.replies import RaceReply
from webviz.reading.decoding import decode
from webviz.reading.wrapping import unwrap
from webviz.replies import SolveReply

PUZZLES: dict[str, AnyPuzzleType] = {MAZE.name: MAZE, MEANDER.name: MEANDER, RACE.name: RACE}
SAMPLE_LENGTH = 10_000


@overload
def solve(puzzle: Literal["maze"], text: bytes | str, *, trace: bool = True, **options: str | int) -> MazeReply: ...
@overload
def solve(
    puzzle: Literal["meander"], text: bytes | str, *, trace: bool = True, **options: str | int
) -> MeanderReply: ...
@overload
def solve(puzzle: Literal["race"], text: bytes | str, *, trace: bool = True, **options: str | int) -> RaceReply: ...
@overload
def solve(puzzle: str, text: bytes | str, *, trace: bool = True, **options: str | int) -> SolveReply[Any, Any]: ...
def solve(puzzle: str, text: bytes | str, *, trace: bool = True, **options: str | int) -> SolveReply[Any, Any]:
    """Solve a `maze`, `meander` or `race`, and return what the API replies. Raises `InputError` for bad input."""
    puzzle_type = PUZZLES[choice({"puzzle": puzzle}, "puzzle", list(PUZZLES))]
    if unknown := options.keys() - puzzle_type.options.keys():
        raise InputError("bad-option", f"A {puzzle} has no option “{min(unknown)}”.")
    return puzzle_type.reply(puzzle_type.parse(text), {name: str(value) for name, value in options.items()}, trace)


def recognise(data: bytes | str) -> tuple[str, Any]:
    """Which puzzle a text holds, and the puzzle itself. If none, the error is that of the likeliest one."""
    sample = unwrap(decode(data).strip()[:SAMPLE_LENGTH], "a maze, a meander board or a race sheet").text
    scores = {name: puzzle_type.resemblance(sample) for name, puzzle_type in PUZZLES.items()}
    likeliest, *others = sorted((name for name in scores if scores[name]), key=lambda name: -scores[name])
    try:
        return likeliest, PUZZLES[likeliest].parse(data)
    except InputError:
        # A slip must not turn one puzzle into another.
        for name in others if scores[likeliest] < UNMISTAKABLE else ():
            with suppress(InputError):
                return name, PUZZLES[name].parse(data)
        raise
