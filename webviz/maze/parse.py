"""Mazes from text, and back."""

from typing import NamedTuple

from webviz.core import limits
from webviz.core.errors import InputError
from webviz.core.words import say, to_say
from webviz.reading.alphabet import Alphabet
from webviz.reading.grid import read_grid
from webviz.reading.span import Input, Span

PLAIN, SLIDE, CROSS, LEAP = SYMBOLS = "*1xX"


class Maze(NamedTuple):
    """Two rows of symbols, of equal length."""

    top: str
    bottom: str

    @property
    def width(self) -> int:
        """The number of columns."""
        return len(self.top)


def _make_too_wide_error(where: Span) -> InputError:
    return where.make_error("too-large", say("A maze may have up to {most} columns.", most=limits.MAZE_COLUMNS))


ALPHABET = Alphabet(
    wanted=to_say("Enter a maze: two rows of *, 1, x and X."),
    symbols={symbol: symbol for symbol in SYMBOLS} | dict.fromkeys("._-·∗⁎", PLAIN),
    empty=PLAIN,
    most_rows=2,
    most_cells=2 * limits.MAZE_COLUMNS,
    not_a_symbol=to_say("{quoted} is not a maze symbol: a cell is one of *, 1, x and X."),
    likely_meant={
        **dict.fromkeys("lI|i!", to_say("Did you mean the digit 1?")),
        **dict.fromkeys("×✕✖✗хХ", to_say("It could be x or X, which act differently, so type the letter.")),
        **dict.fromkeys("0oO", to_say("A plain cell is *.")),
    },
    too_many_rows=lambda row: row.make_error(
        "row-count", say("A maze has two rows, and this is a third. For several mazes, put “Input:” before each.")
    ),
    too_many_cells=_make_too_wide_error,
)


def parse(data: Input) -> Maze:
    """The maze in a text."""
    grid = read_grid(data, ALPHABET)
    top, where = grid.rows[0]
    rows = [row.symbols for row in grid.rows]
    # Without brackets, a longer line of cells is more likely a maze that has lost its second row.
    is_list_of_cells = len(where.text) > len(top) and (grid.listed or len(top) == 2)
    if grid.may_be_flat and len(top) % 2 == 0 and is_list_of_cells:
        rows = [top[: len(top) // 2], top[len(top) // 2 :]]

    if len(rows[0]) > limits.MAZE_COLUMNS:
        raise _make_too_wide_error(where)
    if len(rows) < 2:
        message = say("A maze has two rows, and there is only one. Add the bottom row.")
        raise where.get_end().make_error("row-count", message)
    return Maze(*rows)


def show(maze: Maze) -> str:
    """The canonical text."""
    return f"{maze.top}\n{maze.bottom}"
