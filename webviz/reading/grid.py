"""Reading a rectangle of symbols, however its rows and cells are set apart."""

import re
from collections import Counter
from typing import NamedTuple

from webviz.reading.alphabet import Alphabet
from webviz.reading.rows import QUOTE, split_rows
from webviz.reading.span import Span
from webviz.reading.titles import below_titles
from webviz.reading.wrapping import nothing_there, unwrap
from webviz.words import counted

BLANK = " "
"""Stands for a spreadsheet cell with nothing in it, until it is known whether it is a cell at all."""

TOKEN = re.compile(r"[^ \t]+")
DOUBTFUL_MARGIN = (
    "Every row {edge} with a separator, which may or may not mean an empty cell. "
    "Remove it, or write {empty} for the empty cell."
)
DOUBTFUL_ROW = (
    "This may be a row of empty cells, or only a gap below the title. Remove it, or write {empty} in its cells."
)
DECIMAL = re.compile(r"(\d)\.0*")


class Row(NamedTuple):
    """A row's symbols, and where it was read."""

    symbols: str
    where: Span


class Grid(NamedTuple):
    """Rows of equal length; `listed` if they were in brackets, `separator` if that was between the cells."""

    rows: list[Row]
    listed: bool
    separator: str
    may_be_flat: bool
    """Whether its only row could be all the cells, one after another."""


def read_grid(data: bytes | str, alphabet: Alphabet) -> Grid:
    """The grid in an input, or an error with its place."""
    text = below_titles(unwrap(data, alphabet.wanted), alphabet)
    # Spare rows allow for the blank ones that a spreadsheet leaves.
    spans, listed, nested = split_rows(text, most := alphabet.most_rows + 100)
    if len(spans) == most:
        raise alphabet.too_many_rows(spans[alphabet.most_rows].strip())
    spans = [span.blank_out(QUOTE) for span in spans]
    separator = _separator(spans)
    rows = [Row(_symbols(_unframed(span, separator, listed), separator, alphabet), span.strip()) for span in spans]
    if nested and rows:
        _require_equal_lengths(rows)
    rows = _settle_blanks(rows, separator, text.start > 0, alphabet)
    if not any(row.symbols for row in rows):
        raise nothing_there(alphabet.wanted)
    if len(rows) > alphabet.most_rows:
        raise alphabet.too_many_rows(rows[alphabet.most_rows].where)
    _require_equal_lengths(rows)
    return Grid(rows, listed, separator, len(rows) == 1 and not nested)


def _separator(rows: list[Span]) -> str:
    """What stands between cells: a comma, semicolon, bar or tab, or else "" for spaces or nothing."""
    texts = [row.text for row in rows]
    # Outside the cells, these could be a row's end, a frame or indentation, unless the rows are single cells.
    inner = "\n".join(text.strip(" ,;|\t") for text in texts)
    single_cells = all(len(text.strip(" ,;|\t")) <= 1 for text in texts)
    candidates = "\n".join(texts) if single_cells else inner
    return next((separator for separator in ",;|\t" if separator in candidates), "")


def _unframed(row: Span, separator: str, listed: bool) -> Span:
    row = row.strip(" " if separator == "\t" else " \t")
    if len(row.text) > 1 and row.text[0] == row.text[-1] == "|":
        row = row.cut(1, -1)
    if not separator:
        return row.strip(" \t,;")
    return row.cut(0, -1) if listed and row.text.endswith(",") else row


def _symbols(row: Span, separator: str, alphabet: Alphabet) -> str:
    texts = row.text.split(separator or None)
    if len(texts) > alphabet.most_cells + 100:
        raise alphabet.too_many_cells(row)
    meanings = {text: _meaning(text.strip(), separator, len(texts) > 1, alphabet) for text in set(texts)}
    if None in meanings.values() or (not separator and re.search(r"[^\S \t]", row.text)):
        pieces = row.pieces(separator) if separator else row.find_all(TOKEN)
        wrong = next(piece for piece in pieces if meanings.get(piece.text) is None).strip()
        stray = next((at for at, each in enumerate(wrong.text) if each not in alphabet.symbols), None)
        raise alphabet.refusal(wrong if stray is None else wrong.cut(stray, stray + 1))
    symbols = "".join([meanings[text] or "" for text in texts])
    if len(symbols.strip(BLANK)) > alphabet.most_cells:
        raise alphabet.too_many_cells(row)
    return symbols


def _meaning(text: str, separator: str, among_others: bool, alphabet: Alphabet) -> str | None:
    """The symbols that one field or word stands for, or None if it stands for none."""
    if not text:
        return BLANK
    if text.lower() in alphabet.empty_words:
        return alphabet.empty
    if among_others and (decimal := DECIMAL.fullmatch(text)):
        text = decimal[1]
    if not alphabet.spells(text) or (len(text) > 1 and (separator or among_others)):
        return None
    return text.translate(str.maketrans(dict(alphabet.symbols)))


def _settle_blanks(rows: list[Row], separator: str, is_titled: bool, alphabet: Alphabet) -> list[Row]:
    """Decide whether blank fields at the grid's edges are empty cells, or only a margin round it."""
    filled = [row for row in rows if row.symbols.strip()]
    if not separator:
        return filled
    if not filled:
        return [row._replace(symbols=alphabet.empty * len(row.symbols)) for row in rows]
    left = min(len(row.symbols) - len(row.symbols.lstrip()) for row in filled)
    right = max(len(row.symbols.rstrip()) for row in filled)
    core = [row._replace(symbols=row.symbols[left:right]) for row in filled]
    blanks_are_cells = any(BLANK in row.symbols for row in core)
    marks_empty_cells = any(alphabet.empty in row.symbols for row in core)
    widths = {len(row.symbols) for row in rows}
    is_square, core_is_square = widths == {len(rows)}, right - left == len(core)
    has_side_margin = len(rows) == len(filled) > 1 and 1 < right - left < max(widths)
    if has_side_margin and not blanks_are_cells:
        if len(widths) == 1 and (is_square or not marks_empty_cells):
            where, edge = (rows[0].where, "starts") if left else (rows[0].where.end(), "ends")
            raise where.error("ambiguous", DOUBTFUL_MARGIN.format(edge=edge, empty=alphabet.empty))
        return core
    if marks_empty_cells and not blanks_are_cells and (core_is_square or not is_square):
        return core
    if is_titled and not rows[0].symbols.strip() and not is_square:
        raise rows[0].where.error("ambiguous", DOUBTFUL_ROW.format(empty=alphabet.empty))
    return [row._replace(symbols=row.symbols.replace(BLANK, alphabet.empty)) for row in rows]


def _require_equal_lengths(rows: list[Row]) -> None:
    usual = Counter(len(row.symbols) for row in rows).most_common(1)[0][0]
    model = next(number for number, row in enumerate(rows, 1) if len(row.symbols) == usual)
    for number, row in enumerate(rows, 1):
        if len(row.symbols) != usual:
            raise row.where.end().error(
                "unequal-rows",
                f"Row {number} has {counted(len(row.symbols), 'cell')}, but row {model} has {usual:,}. "
                "All rows must be the same length.",
            )
