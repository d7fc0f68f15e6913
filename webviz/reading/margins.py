"""Telling a grid's cells from what lies round them: bullets, ruled lines and a spreadsheet's blank fields."""

import re
from collections.abc import Sequence
from itertools import pairwise

from webviz.core.errors import InputError
from webviz.core.words import say, to_say
from webviz.reading.alphabet import Alphabet
from webviz.reading.rows import Row
from webviz.reading.span import Span
from webviz.reading.wrapping import WORD

BLANK = " "
"""Stands for a spreadsheet cell with nothing in it, until it is known whether it is a cell at all."""

BULLET = re.compile(r"^[ \t]*+(?:[-*•]|\d{1,2}[.):]) ++(?=\S)", re.MULTILINE)
YAML_ROWS = re.compile(r"(?:\s*+- - \S++(?:\n++ ++- \S++$)++)++\s*+", re.MULTILINE)
"""A list of lists as YAML writes it, with a cell a line."""
YAML_MARK = re.compile(r"- - |(?<!\n)\n++ ++- (?=\S++$)", re.MULTILINE)
DASHES = re.compile(r"[-|]{3,}")
STARTS_BLANK = to_say("Every row starts with a separator, which may or may not mean an empty cell.")
ENDS_BLANK = to_say("Every row ends with a separator, which may or may not mean an empty cell.")
DOUBTFUL_ROW = to_say("This may be a row of empty cells, or only {other}. Remove it, or write {empty} in its cells.")


def make_doubtful_row_error(where: Span, other: str, alphabet: Alphabet) -> InputError:
    """The error for a line that could be a row of empty cells, or could be the `other` thing."""
    return where.make_error("ambiguous", say(DOUBTFUL_ROW, other=other, empty=alphabet.empty))


def is_numbering(numbers: Sequence[str | None]) -> bool:
    """Whether two or more numbers go 0, 1, 2… or 1, 2, 3…, as numbering does."""
    return len(numbers) > 1 and any(
        all(number == str(count) for count, number in enumerate(numbers, first)) for first in (0, 1)
    )


def remove_bullets(text: Span, alphabet: Alphabet) -> Span:
    """The text without the `- ` or `1. ` that starts every line of a list, unless those could be cells."""
    if YAML_ROWS.fullmatch(text.text):
        return text.blank_out(YAML_MARK)
    if not (bullets := [bullet.strip() for bullet in BULLET.findall(text.text)]):
        return text
    first = next(text.find_all(BULLET)).strip()
    lines = [line.strip() for line in text.text.split("\n") if line.strip()]
    rest = text.blank_out(BULLET)

    # `- x` over `-*`: bullets of which one has lost its space, or cells of which one has gained it.
    is_half_a_list = len(bullets) < len(lines) and all(line[0] == first.text for line in lines)
    if is_half_a_list and len(rest.text.split()) == len(lines):
        message = say("This may be a bullet or a cell. Remove the bullets, or space all the rows alike.")
        raise first.make_error("ambiguous", message)
    if not (1 < len(bullets) == len(lines) and _are_bullets(bullets, rest.text, alphabet)):
        return text
    if first.text[0].isdigit():
        first.set_aside("numbering")
    return rest


def _are_bullets(marks: list[str], rest: str, alphabet: Alphabet) -> bool:
    """Whether the marks that start the lines are unlike the `rest` of them, and so no cells."""
    if is_numbering([mark[:-1] for mark in marks]):
        are_floats = re.search(r"\d\.(?:\s|$)", rest) and not re.search(r"\.\.|\s\.|\.\d", rest)
        return not are_floats
    is_set_apart = bool(re.search(r"\S\S", WORD.sub("", rest)))
    is_other_mark = marks[0] not in rest and alphabet.has_empty_mark(rest) and marks[0] != alphabet.empty
    return len(set(marks)) == 1 and (is_set_apart or is_other_mark)


def remove_ruled_lines(rows: list[Span], alphabet: Alphabet) -> list[Span]:
    """The rows without ruled lines of dashes above or below them, unless dashes mark empty cells here."""
    kept = [index for index, row in enumerate(rows) if not DASHES.fullmatch(row.text.strip())]
    cells = "\n".join(rows[index].text.strip() for index in kept)
    if len(kept) == len(rows) or "-" in cells or not (alphabet.has_empty_mark(cells) or " " in cells):
        return rows
    for above, below in pairwise(kept):
        if "-" in "".join(row.text for row in rows[above + 1 : below]):
            raise make_doubtful_row_error(rows[above + 1].strip(), say("a ruled line"), alphabet)
    return [row for row in rows if not (DASHES.fullmatch(row.text.strip()) and "-" in row.text)]


def take_blanks_as_cells(rows: list[Row], alphabet: Alphabet) -> list[Row]:
    """The rows with every blank field taken as an empty cell."""
    return [row._replace(symbols=row.symbols.replace(BLANK, alphabet.empty)) for row in rows]


def settle_blanks(rows: list[Row], is_titled: bool, alphabet: Alphabet) -> list[Row]:
    """Decide whether blank fields at the grid's edges are empty cells, or only a margin round it.

    The *core* is what is left without them, and it shows how this grid writes an empty cell. The core of `,5,0` over
    `,0,3` has zeros for that, so the first column is a margin. That of `,5,` over `,,3` has blanks, so the column
    is two empty cells. Where the core doesn't tell, or the other reading would be square, the text is refused.
    """
    filled = [index for index, row in enumerate(rows) if row.symbols.strip()]
    if not filled:
        return take_blanks_as_cells(rows, alphabet)
    left = min(len(rows[index].symbols) - len(rows[index].symbols.lstrip()) for index in filled)
    right = max(len(rows[index].symbols.rstrip()) for index in filled)
    core = [rows[index]._replace(symbols=rows[index].symbols[left:right]) for index in filled]
    blanks_are_cells = any(BLANK in row.symbols for row in core)
    marks_empty_cells = any(alphabet.empty in row.symbols for row in core)
    widths = {len(row.symbols) for row in rows}
    is_square = widths == {len(rows)}
    core_is_whole = len(core) in (right - left, alphabet.most_rows)

    # `5,0,` over `0,0,`: a program's trailing commas, or a last column that is empty.
    if len(rows) == len(core) > 1 and 1 < right - left < max(widths) and not blanks_are_cells:
        if len(widths) == 1 and (is_square or not marks_empty_cells):
            where = rows[0].where if left else rows[0].where.get_end()
            doubt = STARTS_BLANK if left else ENDS_BLANK
            advice = say("Remove it, or write {empty} for the empty cell.", empty=alphabet.empty)
            raise where.make_error("ambiguous", f"{say(doubt)} {advice}")
        return _drop_margin(rows, core)
    # `,,` round `,5,0` and `,0,0`: a grid that marks its empty cells, in the middle of a sheet.
    if marks_empty_cells and not blanks_are_cells and (core_is_whole or not is_square):
        gap = next((above + 1 for above, below in pairwise(filled) if below > above + 1), None)
        if gap and not core_is_whole:
            raise make_doubtful_row_error(rows[gap].where, say("a gap"), alphabet)
        return _drop_margin(rows, core)
    if marks_empty_cells and not blanks_are_cells and len(core) < len(rows) and not _is_table_heading(rows):
        raise make_doubtful_row_error(
            next(row.where for row in rows if not row.symbols.strip()), say("a margin"), alphabet
        )
    # `Board,,` or a Markdown table's heading over `,,`.
    if filled[0] > 0 and not is_square:
        if _is_table_heading(rows) and widths == {len(rows) - 1}:
            return take_blanks_as_cells(rows[1:], alphabet)
        if is_titled or _is_table_heading(rows):
            raise make_doubtful_row_error(rows[0].where, say("a gap above the grid"), alphabet)
    return take_blanks_as_cells(rows, alphabet)


def _drop_margin(rows: list[Row], core: list[Row]) -> list[Row]:
    if padded := next((row for row in rows if BLANK in row.symbols), None):
        padded.where.set_aside("column", to_say("The blank cells round the grid were taken as a margin."))
    return core


def _is_table_heading(rows: list[Row]) -> bool:
    return "|" in rows[0].where.text and "|" in rows[0].where.get_text_until(rows[1].where)
