"""Test cases as challenges print them: blocks of `Input:` and `Output:`, or lines with an arrow.

The text is cut at each `Input:`, and each block at its outputs. Whatever is left over is one more case, unless it is
words and no puzzle. So a case may be refused, but is never dropped.
"""

import re
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from webviz.core import limits
from webviz.core.errors import InputError
from webviz.core.replies import SetAside
from webviz.opening.links_in_text import CELLS
from webviz.opening.recognising import recognise_puzzle
from webviz.puzzle_type import Link
from webviz.puzzles import PUZZLES
from webviz.reading.expected_output import INPUT_MARK, OUTPUT_ANYWHERE
from webviz.reading.span import LINE, Source, Span
from webviz.reading.wrapping import FENCE, QUOTED_LINE, list_words
from webviz.sets.link import Item, make_too_large_error

LONGEST_LINE = 20_000
ARROW = re.compile("-?->|=?=>|[→⇒⟶]")
BOLD = re.compile(r"(?<!\S)\*\*(?=[^\W\d_xX]{3})|(?<=:)\*\*(?!\S)")
"""The stars round `**Input:**`, which would pass for a maze's cells."""
NUMBERING = re.compile(
    r"^ *+(?:\d{1,4}[.):](?= \S|$)|[-•](?= [\"'`\[])|#\d{1,4}:?|(?:test|cas|ex)[a-z ]{0,10}+#?\d{1,4} ?[:.)])",
    re.IGNORECASE | re.MULTILINE,
)
OUTPUT_ON_ITS_LINES = re.compile(r"\s*+.*+(?:\n *+(?:[^\w\s=-]*+part.*+|(?![-=]{3})(?:[^\w\n]|\d)++$))*+", re.I | re.M)
"""Its first line, and any more that have no letters but a race's `Part 2`."""


class Piece(NamedTuple):
    """A case's two parts. It `is_marked` by an input's or an output's mark."""

    input: Span
    output: Span
    is_marked: bool


def read_cases(data: bytes | str, name: str | None) -> tuple[list[Item], list[SetAside]]:
    """The one or more puzzles in a text, and what was set aside. Without a name, each may be of any type."""
    refusal = None
    try:
        link, set_aside = _read_puzzle(data, name)
        # The ordinary reader sets aside all that follows an output, and that may be more cases.
        if not any(part["kind"] == "output" for part in set_aside):
            return [Item(link)], set_aside
    except InputError as error:
        refusal = error
    whole = Source(data).to_span()
    pieces = list(islice(_cut_into_pieces(whole), 2 * limits.SET_PUZZLES + 2))
    marked = [piece for piece in pieces if piece.is_marked]
    if len(marked) < 2:
        if refusal is None:
            return [Item(link, marked[0].output.text if marked else "")], set_aside
        if not (marked and ARROW.search(whole.text)):
            raise refusal
    if len(marked) > limits.SET_PUZZLES:
        raise make_too_large_error()
    items = [Item(found, piece.output.text) for piece in pieces if (found := _read_piece(piece, name))]
    if len(items) == 1:
        marked[0].output.set_aside("output")
        return items, whole.source.set_aside
    return [item._replace(link=item.link._replace(view={"at": "end"})) for item in items], whole.source.set_aside


def _cut_into_pieces(whole: Span) -> Iterator[Piece]:
    text = whole.blank_out(QUOTED_LINE).blank_out(FENCE).blank_out(BOLD).blank_out(NUMBERING)
    output_mark = OUTPUT_ANYWHERE if OUTPUT_ANYWHERE.search(text.text) else ARROW
    marks = [(0, 0), *(mark.span() for mark in INPUT_MARK.finditer(text.text)), (len(text.text), 0)]
    for (_, start), (end, _) in pairwise(marks):
        rest = text.cut(start, end)
        is_marked = start > 0
        while mark := output_mark.search(rest.text):
            output = _cut_output(rest.cut(mark.end()))
            yield Piece(rest.cut(0, mark.start()), output, True)
            rest = rest.cut(output.end - rest.start)
            is_marked = False
        if is_marked or CELLS.search(rest.text):
            yield Piece(rest, rest.get_end(), is_marked)


def _cut_output(text: Span) -> Span:
    """The output at a text's start. One that starts beside its mark goes on only as a list or a board does."""
    first, second, *_ = (line.strip() for line in f"{text.text[:LONGEST_LINE]}\n".split("\n", 2))
    is_board = len(first) == len(second) > 1 and (first + second).replace(" ", "").isdecimal()
    goes_on = not first or is_board or first.count("[") > first.count("]") or second.lower().startswith("part")
    return next(text.find_all(OUTPUT_ON_ITS_LINES if goes_on else LINE)).strip(" \t\n`")


def _read_puzzle(data: bytes | str, name: str | None) -> tuple[Link, list[SetAside]]:
    if name:
        reading = PUZZLES[name].read(data)
    else:
        name, reading = recognise_puzzle(data)
    return Link(PUZZLES[name], reading.puzzle, {}), reading.set_aside


def _read_piece(piece: Piece, name: str | None) -> Link | None:
    """A case's puzzle, or None for words between two cases. An error has its place in the whole text."""
    text = piece.input
    try:
        link, set_aside = _read_puzzle(text.text, name)
    except InputError as error:
        lines = (line for line in LINE.findall(text.text) if CELLS.search(line))
        if not piece.is_marked and all(map(list_words, lines)):
            text.strip().set_aside("title")
            return None
        offset = Source(text.text).find_offset(error.line or 1, error.column or 1)
        error.move_to(*text.source.find_place(text.start + offset))
        raise
    first_line = text.source.find_place(text.start)[0] if set_aside else 0
    text.source.set_aside += [{**part, "line": first_line + part["line"] - 1} for part in set_aside]
    return link


def solve_item(item: Item) -> tuple[str, bool]:
    """A puzzle's answer as text, and whether its stated output differs."""
    puzzle_type, puzzle, view = item.link
    answer = puzzle_type.solve(puzzle, puzzle_type.read_options({}), False).answer
    differs = bool(item.stated) and not puzzle_type.is_right(puzzle, answer, item.stated)
    return puzzle_type.tell_answer(puzzle, view, answer), differs
