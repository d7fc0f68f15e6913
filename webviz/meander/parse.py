"""Boards from text, and back."""

import math

from webviz import limits
from webviz.errors import InputError, TooLargeError
from webviz.meander.board import Board
from webviz.reading.alphabet import Alphabet
from webviz.reading.grid import Grid, Row, read_grid
from webviz.reading.span import Span
from webviz.words import counted

SMALLEST, LARGEST = limits.MEANDER_SIDES[0], limits.MEANDER_SIDES[-1]
DIGITS = "012345678"
LIKELY_MEANT = dict.fromkeys("oO", " Did you mean the digit 0?") | dict.fromkeys("lI", " Did you mean the digit 1?")


def _complaint(wrong: Span) -> str:
    advice = LIKELY_MEANT.get(wrong.text, "")
    return f"{wrong.quoted()} is not a tile: a cell is one digit from 1 to 8, or 0 if it is empty.{advice}"


def _too_large(where: Span) -> InputError:
    return where.error("too-large", f"A board may have up to {LARGEST} cells a side.", TooLargeError)


ALPHABET = Alphabet(
    wanted="a board: rows of tiles from 1 to 8, with 0 for an empty cell",
    symbols=dict(zip(DIGITS + "─│┘└┌┐╯╰╭╮", DIGITS + "1234563456", strict=True)) | dict.fromkeys("._-?*·□", "0"),
    empty="0",
    most_rows=LARGEST**2,
    most_cells=LARGEST**2,
    complaint=_complaint,
    too_many_rows=_too_large,
    too_many_cells=_too_large,
)


def parse(data: bytes | str) -> Board:
    """The board in a text."""
    grid = read_grid(data, ALPHABET)
    _refuse_column_numbers(grid)
    rows = _folded(grid.rows[0]) if grid.may_be_flat else grid.rows
    if len(rows) > LARGEST:
        raise _too_large(rows[LARGEST].where)
    if len(rows[0].symbols) > LARGEST:
        raise _too_large(rows[0].where)
    if min(len(rows), len(rows[0].symbols)) < SMALLEST:
        raise rows[0].where.error("too-small", f"A board needs at least {SMALLEST} cells a side.")
    return Board.of([map(int, row.symbols) for row in rows])


def _folded(flat: Row) -> list[Row]:
    """A flat list of cells as the rows of a square."""
    cells, side = len(flat.symbols), math.isqrt(len(flat.symbols))
    if side * side != cells:
        message = f"One row of {counted(cells, 'cell')} makes no square board. Put each row on its own line."
        raise flat.where.error("not-square", message)
    return [flat._replace(symbols=flat.symbols[start : start + side]) for start in range(0, cells, side)]


def _refuse_column_numbers(grid: Grid) -> None:
    first = grid.rows[0]
    is_count = len(first.symbols) >= 4 and first.symbols in DIGITS and first.symbols[0] in "01"
    if is_count and grid.separator and not grid.listed and len(grid.rows) > 1:
        message = "This row looks like column numbers. Remove it, or put spaces between the cells if it is tiles."
        raise first.where.error("ambiguous", message)


def show(board: Board) -> str:
    """The canonical text."""
    return "\n".join(" ".join(map(str, row)) for row in board.grid())
