"""A table's other columns: names, remarks and the races' numbers.

Each separator is tried on the first line, until one gives a header with one heading for the time and one for the
record. Under `name;time;record`, that is the semicolon, and so `Blue 2` is blanked out of `Blue 2;7;9`.
"""

import re
from itertools import islice

from webviz.core import limits
from webviz.core.words import counted, say
from webviz.race.reading.tokens import NUMBERING, Line, list_labels, list_numbers, list_tokens
from webviz.reading.span import Span

SEPARATORS = ("\t", ";", ",", "|", "  ", " ")
ROW = re.compile(r"^[ \t,;|]*+[^\n]+", re.MULTILINE)
LONGEST_LINE = 3 * limits.RACE_DIGITS


def remove_other_columns(text: Span) -> Span:
    """The text with only the times and the records left, if it is a table with a header."""
    lines = list(islice(text.find_all(ROW), limits.RACE_DIGITS + 2))
    if not 1 < len(lines) < limits.RACE_DIGITS + 2 or any(len(line.text) > LONGEST_LINE for line in lines):
        return text
    header, *rows = lines
    for separator in SEPARATORS:
        headings = _split_cells(header, separator)
        others = _find_other_columns(headings)
        if others is not None and _has_index(headings, rows, separator):
            headings[0] = _split_cells(rows[0], separator)[0]
            others = [0, *others]
        if others == []:
            return text
        if others and (table := _split_table(rows, separator, len(headings), others)):
            _require_full_rows(table, len(headings), others)
            for column in others:
                headings[column].strip(' "').set_aside("column")
            return _blank_cells(text, [row[at] for row in (headings, *table) for at in others if at < len(row)])
    return text


def _has_index(headings: list[Span], rows: list[Span], separator: str) -> bool:
    """Whether a first column with no heading names every row, as a data frame's index does."""
    table = (_split_cells(row, separator) for row in rows)
    return not headings[0].text.strip(' "') and all(len(row) == len(headings) and row[0].text.strip() for row in table)


def _split_table(rows: list[Span], separator: str, width: int, others: list[int]) -> list[list[Span]]:
    """The rows' cells. Empty if spaces part the header's words, but those turn out not to head one column each."""
    table = [_split_cells(row, separator if separator in row.text.strip(" ") else " ") for row in rows]
    if separator.strip(" ") or all(len(row) == width for row in table):
        return table
    return _regroup_cells(table, width, others) if separator == " " else []


def _split_cells(line: Span, separator: str) -> list[Span]:
    """A line's cells. A separator within quotes is part of its cell."""
    hidden = line.blank_out(re.compile(r'(?:^|(?<=[\t;,| ]))"[^"]*+(?:""[^"]*+)*+"(?=[\t;,| ]|$)'), "q")
    if separator.strip(" "):
        pieces = list(hidden.split_at(separator))
    else:
        pieces = list(hidden.find_all(re.compile(r"\S+(?: \S+)*" if separator == "  " else r"\S+(?: \(\w+\))?")))
    return [line.cut(piece.start - line.start, piece.end - line.start) for piece in pieces]


def _find_other_columns(headings: list[Span]) -> list[int] | None:
    """The columns with a heading that is no label, or None unless one heading is the time and another the record."""
    tokens = [list(list_tokens(heading)) for heading in headings]
    # Beside a plain `Distance`, `Record holder` is another column.
    plain = [list_labels(words) for words in tokens if _has_only_known_words(words)]
    labels = [
        list_labels(words) if _has_only_known_words(words) or list_labels(words) not in plain else []
        for words in tokens
    ]
    if sorted(filter(None, labels)) != [["record"], ["time"]] or any(map(list_numbers, tokens)):
        return None
    return [
        column
        for column, words in enumerate(tokens)
        if not labels[column] and any(word.word in NUMBERING or not word.is_known for word in words)
    ]


def _has_only_known_words(words: Line) -> bool:
    return all(word.is_known for word in words)


def _regroup_cells(table: list[list[Span]], width: int, others: list[int]) -> list[list[Span]]:
    """Rows parted only by spaces, with a name or a remark of several words as one cell. Empty if that can't be."""
    column = 0 if others == [0] else width - 1
    regrouped = []
    for row in table:
        words = row[column : column + len(row) - width + 1]
        # A number among the words may be a time or a record, split by a space or run on from another line.
        has_number = (len(words) > 1 or column > 0) and any(letter.isdigit() for word in words for letter in word.text)
        if column not in others or (not words and column == 0) or has_number:
            return []
        cell = [words[0].extend_through(words[-1])] if words else []
        regrouped.append([*row[:column], *cell, *row[column + len(words) :]])
    return regrouped if any(len(row) == width for row in regrouped) else []


def _require_full_rows(table: list[list[Span]], width: int, others: list[int]) -> None:
    """Only a last column of words may be left out: with numbers there, a short row may have lost any cell."""
    lasts = [row[-1].strip() for row in table if len(row) == width and width - 1 in others]
    numbers = [cell for cell in lasts if cell.text.isdecimal()]
    if numbers and any(cell.text[:1].isalpha() for cell in lasts):
        raise numbers[0].make_error(
            "ambiguous",
            say("This may be a remark, or the end of a number that was split. Add a word to it, or mend the number."),
        )
    is_optional = width - 1 in others and not numbers and (bool(lasts) or len(others) == 1)
    for row in table:
        if not width - is_optional <= len(row) <= width:
            where = row[width] if len(row) > width else row[-1].get_end()
            cells = counted(len(row), "{count} cell", "{count} cells")
            message = say("This row has {cells}, but the header has {width}.", cells=cells, width=width)
            raise where.make_error("unequal-counts", message)


def _blank_cells(text: Span, cells: list[Span]) -> Span:
    """The text with these cells blanked out, each with the separator before it."""
    letters = list(text.text)
    for cell in cells:
        start = cell.start - text.start
        end = cell.end - text.start
        start -= start > 0 and letters[start - 1] in "\t;,|"
        letters[start:end] = " " * (end - start)
    return text._replace(text="".join(letters))
