"""Where a grid starts: what a row's worth of cells is in a maze or a board. `titles.py` has the rule."""

import math
import re
from collections import Counter
from functools import partial

from webviz.core.words import say
from webviz.reading.alphabet import EMPTY_WORDS, Alphabet
from webviz.reading.expected_output import cut_off_output
from webviz.reading.margins import is_numbering, make_doubtful_row_error
from webviz.reading.rows import DIGIT_AS_FLOAT, RULED_LINE
from webviz.reading.span import Span
from webviz.reading.titles import DATE, FIELD_END, SAMPLE, UNDERLINE, Title, cut_off_name, cut_off_titles
from webviz.reading.wrapping import list_words

ROW_LABEL = re.compile(r"^ {0,16}+(?=[a-z])(?:top|bottom|haut|bas|(?:row|line|ligne) ?\d{1,2}) ?[:=]", re.I | re.M)
ROW_NUMBERS = {"top": "1", "haut": "1", "bottom": "2", "bas": "2"}
PROSE = re.compile(r"[^\W\d_]++(?:[.?]++(?= |$)|[-._](?=[^\W\d_]))?| - (?=[^\W\d])|^\*(?=\w+\*$)|(?<=\w)\*$")
"""Words, and the punctuation round them that would otherwise be empty cells: `this?`, `day-to-day`, `*Mine*`."""


def cut_out_grid(text: Span, alphabet: Alphabet) -> Span:
    """The text without titles, a name in front, the rows' labels, and a test case's output."""
    text = cut_off_output(cut_off_titles(_remove_row_labels(text), partial(_is_row, alphabet)))
    return cut_off_name(text, lambda name, rest: not _count_cells(name.rest, alphabet))


def _remove_row_labels(text: Span) -> Span:
    labels = [label.strip(" :=") for label in text.find_all(ROW_LABEL)]
    numbers = [ROW_NUMBERS.get(label.text.lower()) or label.text[-2:].lstrip("wWeE 0") or "0" for label in labels]
    if len(labels) > 1 and not is_numbering(numbers):
        raise labels[0].make_error(
            "ambiguous", say("The rows' labels skip a row or are out of order. Put the rows in order.")
        )
    if not labels:
        return text
    labels[0].set_aside("numbering")
    return text.blank_out(ROW_LABEL)


def _is_row(alphabet: Alphabet, title: Title, below: Span) -> bool:
    """Whether a line holds a row's worth of cells. The first line below it with no word says how many that is."""
    text = title.line.text
    sample = below.text.lstrip("\n ")[:SAMPLE]
    if UNDERLINE.fullmatch(text):
        return _is_row_of_dashes(title.line, sample, alphabet)
    lines = [line.strip(" ") for line in RULED_LINE.sub("", sample).split("\n") if line.strip(" \t,;")] or [""]
    rows = [line for line in lines if _is_bare_row(line)]
    row = (rows or lines[-1:])[0]
    is_whole_below = len(rows) >= alphabet.most_rows or (len(lines) == 1 and "/" in row.strip("/"))
    # In `oops-16` over `----` and `5---`, the dashes are a row too.
    is_next_to_row = row == lines[0] or ("-" in text and "-" in row)
    if title.is_heading or (not title.has_loose_digit and (is_whole_below or not is_next_to_row)):
        return False
    width = max(_count_cells(row, alphabet), _count_fields(row, sample, alphabet))
    if not title.words:
        return _is_tag_like_a_row(text, width, len(rows), alphabet)
    # `xxax` has a word only by its slip.
    if alphabet.count_strays(text) <= 1:
        return True
    whole_line = title.line.source.plain[: below.start].rpartition("\n")[2].strip(" ")
    fields = _count_fields(whole_line, sample, alphabet)
    if cells := _count_cells(title.rest, alphabet):
        # A single line below may be the whole grid, whose rows are much shorter.
        width = math.isqrt(width) if len(rows) < 2 and title.has_loose_digit else width
        return max(cells + len("".join(title.numbers)), fields) >= width - 1
    # `,,oops,` over `5,,,6`
    if FIELD_END.match(whole_line) and FIELD_END.search(row) and width - 1 <= fields <= width:
        return True
    return _has_row_at_end(title, row, width, len(rows))


def _is_bare_row(line: str) -> bool:
    has_words = not EMPTY_WORDS.issuperset(list_words(line))
    return bool(line.strip("[]{}()\"'`")) and not has_words and not UNDERLINE.fullmatch(line)


def _has_row_at_end(title: Title, row: str, width: int, rows: int) -> bool:
    """Whether its only number is written like the row below: `Board 5656` or `Input: 565` over `4032`."""
    text = title.line.text
    found = re.search(r"(?<!\d)(?:(?<=[^\W\d])[-._])?\d++$", text)
    if not found or FIELD_END.search(row) or title.numbers != [found[0].lstrip("-._")]:
        return False
    digits = len(found[0])
    if re.search("[:=]", text):
        # `Time: 7` over `Distance: 1234` is no board behind a title and a name.
        return abs(digits - width) <= 1 or ":" in row
    is_one_short = digits == width - 1 > 2 and rows != width
    return width == len(row) > 1 and (digits == width or is_one_short)


def _is_tag_like_a_row(text: str, width: int, rows: int, alphabet: Alphabet) -> bool:
    """`5x6` over `000`, and `#56` over `43`. The grid's true size is no row."""
    cells = text.replace(" ", "")
    if re.fullmatch(r"\d+ ?[x×] ?\d+", text) and set(re.findall(r"\d+", text)) <= {str(width), str(rows)}:
        return alphabet.can_spell(cells)
    strays = alphabet.count_strays(cells)
    return len(cells) == width if DATE.fullmatch(text) else strays <= 1 and width <= len(cells) <= width + strays


def _is_row_of_dashes(line: Span, rest: str, alphabet: Alphabet) -> bool:
    """Whether dashes under a title are empty cells rather than its underline. Refuses them if they may be either."""
    rows = rest.split()
    if (
        line.text != "-" * len(rows[0])
        or not alphabet.can_spell(rows[0])
        or alphabet.has_empty_mark(rest.replace("-", ""))
    ):
        return False
    title = line.source.plain[: line.start].rstrip().rpartition("\n")[2].strip()
    if "-" not in rest or len(title) == len(line.text) != len(rows) + 1:
        raise make_doubtful_row_error(line, say("a line under the title"), alphabet)
    return True


def _count_cells(text: str, alphabet: Alphabet) -> int:
    """How many cells are among some words. A digit that is no symbol counts, as a mistyped cell."""
    if text.isascii() and len(text.split()) == 1 and alphabet.can_spell(text):
        return len(text)
    if re.search(rf"{DIGIT_AS_FLOAT.pattern}[ ,;\t]", text):
        text = DIGIT_AS_FLOAT.sub(r"\1", text)
    words = Counter(re.findall(r"[^\W\d_]+", text))
    others = Counter(PROSE.sub("", text))
    in_words = sum(count * alphabet.count_cells(word) for word, count in words.items())
    return in_words + sum(count for each, count in others.items() if alphabet.can_spell(each) or each.isdigit())


def _count_fields(line: str, grid: str, alphabet: Alphabet) -> int:
    """How many fields a spreadsheet's row has, if a blank one is how the grid shows an empty cell."""
    return 0 if alphabet.has_empty_mark(grid) else len(FIELD_END.split(line.removeprefix("|").removesuffix("|")))
