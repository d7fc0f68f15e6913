"""Skipping titles above a race sheet, without skipping a first line that only has a typing mistake."""

import re
from itertools import pairwise

from webviz.race.layouts import Line, labels_in, numbers_in
from webviz.race.tokens import OTHER_UNITS, UNITS
from webviz.reading.titles import FIELD_END, TAG, TITLE_WORDS
from webviz.reading.wrapping import words_in

RACE_WORDS = frozenset("bateau bateaux boat boats course courses feuille race races sheet".split())


def below_titles(lines: list[Line]) -> list[Line]:
    """The sheet's lines without the titles above them, or a name such as `Input:` in front of the first."""
    last_labelled = {token.label: index for index, line in enumerate(lines) for token in line}
    labels_end = min(last_labelled.get("time", 0), last_labelled.get("record", 0))
    start = 0
    while start + 1 < len(lines) and _is_title(lines[start], lines[start + 1], start < labels_end):
        start += 1
    return [_without_name(line) for line in lines[start : start + 1]] + lines[start + 1 :]


def _without_name(line: Line) -> Line:
    """The line without a name in front of the sheet, as in `Input: Time: 7` or `sheet = "7 15`."""
    for index, token in enumerate(line[:-1]):
        if token.label or token.word in UNITS or (token.digits and line[0].word not in TITLE_WORDS):
            break
        if re.search("[:=]", token.where.text_before(line[index + 1].where)):
            is_name = line[index + 1].label or line[0].word in TITLE_WORDS
            return line[index + 1 :] if is_name else line
    return line


def _is_title(line: Line, below: Line, both_labels_below: bool) -> bool:
    words = [word for token in line for word in words_in(token.word)]
    text = line[0].where.source.plain[line[0].where.start : line[-1].where.end().start]
    if _is_marked(line, below):
        return True
    if TAG.fullmatch(text) and (both_labels_below or not all(token.is_known for token in line)):
        return True
    if not any(token.is_known or token.has_digit for token in line) and _ends_in_colon(line):
        return True
    if not words or (line[0].digits and not below[0].label):
        return False
    if any(token.label or token.word in UNITS or token.word in OTHER_UNITS - {"s", "m"} for token in line):
        # Only labels further down make these ones needless.
        return both_labels_below and _only_mentions_labels(line, below)
    return _is_unlike_a_row(line, below, both_labels_below, words)


def _is_marked(line: Line, below: Line) -> bool:
    """Whether `# ` marks the line as a title. `# time,record` is no title: it gives the columns' order."""
    start = line[0].where.start
    is_header = len(labels_in(line)) == 2 or 1 < _fields(line) == _fields(below)
    is_heading = line[0].where.source.plain[max(0, start - 2) : start] == "# "
    return is_heading and not is_header and len(numbers_in(line)) <= 1 and not line[0].label


def _only_mentions_labels(line: Line, below: Line) -> bool:
    """Whether a label is just a word of a title, as in `Time trial 2023` but not in `Time: 7`."""
    figures = [index for index, token in enumerate(line) if token.has_digit]
    if not figures:
        return not below[0].digits
    is_labelled = any(index and (line[index - 1].label or line[index - 1].word in UNITS) for index in figures)
    return len(figures) == 1 and not is_labelled


def _is_unlike_a_row(line: Line, below: Line, both_labels_below: bool, words: list[str]) -> bool:
    numbers, numbers_below = len(numbers_in(line)), len(numbers_in(below))
    if both_labels_below:
        # `Race 1: tme 7, recrod 9` over `Race 2: time 15, record 40`
        return not (numbers == numbers_below > 1 and len(labels_in(below)) == 2)
    if not numbers_below:
        return True
    # `foo,bar` over `7,9`: a header whose labels are unknown, and so is their order.
    if 1 < _fields(line) == _fields(below) and not numbers:
        return False
    # `Race 1: 7q9` over `Race 2: 15 40`
    if line[0].word == below[0].word and numbers_below > 1 and len(line) > 2:
        return False
    if TITLE_WORDS.intersection(words) or (RACE_WORDS.intersection(words) and numbers <= 1):
        return True
    figures = sum(token.has_digit for token in line)
    if not figures:
        return _ends_in_colon(line) or not len(line) == numbers_below <= 2
    return not line[0].word[0].isdigit() and numbers_below not in (len(line), numbers, figures)


def _fields(line: Line) -> int:
    gaps = (before.where.text_before(after.where) for before, after in pairwise(line))
    return 1 + sum(bool(FIELD_END.search(gap)) for gap in gaps)


def _ends_in_colon(line: Line) -> bool:
    end = line[-1].where.end()
    return end.source.plain[end.start : end.start + 2].strip() in (":", "=")
