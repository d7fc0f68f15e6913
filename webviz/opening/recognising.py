"""Which of the puzzles a text holds.

The puzzles are tried from the strictest to the most lenient, since any two rows of digits are also a race. That alone
would turn a board with a slip, such as `5 6` over `9 3`, into a race. So each puzzle that refused the text is given it
again with one small repair where its error points. If it then reads it, as with `1 3`, the user is asked which is
meant. If no puzzle reads the text, the error is from the one that a repair satisfies, or else that it most resembles.
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import takewhile
from typing import Any

from webviz.core.errors import InputError
from webviz.core.words import say, to_say
from webviz.puzzle_type import UNMISTAKABLE, AnyPuzzleType, Reading
from webviz.puzzles import PUZZLES
from webviz.reading.span import Source
from webviz.reading.wrapping import unwrap

WANTED = to_say("Enter a maze, a meander board or a race sheet.")
SAMPLE_LENGTH = 10_000
"""Of a longer text, only the start is used to guess its kind, and no slip is looked for."""
SHORT = 300
"""The lenient readers are the slow ones, so a longer text is not repaired for them just to choose its error."""
REPAIRS = (("", 1), ("1", 1), (" ", 0), ("1", 0), (" 1", 0))
"""What to put in, and how many characters to take out."""


def recognise_puzzle(data: bytes | str) -> tuple[str, Reading[Any]]:
    """A text's puzzle and its name. Raises `ambiguous` if one slip may have made it from another puzzle."""
    source = Source(data)
    sample = unwrap(source.sent.strip()[:SAMPLE_LENGTH], WANTED).text
    scores = {name: puzzle_type.resemblance(sample) for name, puzzle_type in PUZZLES.items()}
    certain = [name for name in scores if scores[name] == UNMISTAKABLE]
    errors: dict[str, InputError] = {}
    for name in certain or filter(scores.get, scores):
        try:
            reading = PUZZLES[name].read(source)
        except InputError as error:
            errors[name] = error
            continue
        if nearly := next(_list_near_misses(source, errors), None):
            raise _make_ambiguous_error(nearly, errors[nearly], name)
        return name, reading
    likeliest = max(errors, key=scores.__getitem__)
    stricter = dict(takewhile(lambda item: item[0] != likeliest, errors.items()))
    raise errors[next(_list_near_misses(source, errors if len(source.sent) <= SHORT else stricter), likeliest)]


def _make_ambiguous_error(nearly: str, slip: InputError, exactly: str) -> InputError:
    first = say(PUZZLES[nearly].a_puzzle)
    second = say(PUZZLES[exactly].a_puzzle)
    message = say("This could be {first} with a slip here, or {second}. Which is meant?", first=first, second=second)
    error = InputError("ambiguous", message, slip.line, slip.column)
    error.advice["choices"] = [nearly, exactly]
    return error


def _list_near_misses(source: Source, errors: dict[str, InputError]) -> Iterator[str]:
    """The puzzles that the text would be, with one small change where each one's error points."""
    for name, error in errors.items():
        if error.line and error.column and len(source.sent) <= SAMPLE_LENGTH:
            at = source.find_offset(error.line, error.column)
            places = [place for place in (at, at + 1, at - 1) if place >= 0]
            repaired = (source.sent[:at] + new + source.sent[at + old :] for at in places for new, old in REPAIRS)
            if any(_is_readable(PUZZLES[name], text) for text in repaired):
                yield name


def _is_readable(puzzle_type: AnyPuzzleType, text: str) -> bool:
    with suppress(InputError):
        return bool(puzzle_type.resemblance(text) and puzzle_type.parse(text))
    return False
