"""Checking the gaps between a sheet's numbers, so that `1,000` is never silently read as two numbers.

A line's gaps should be alike. In `371 1,544` one is a space and the other a comma before three digits, so the comma
may lie inside a number, and the line is refused. In `7,,30` a gap has two separators, so a number is missing.
"""

import re
from itertools import accumulate, pairwise
from typing import NamedTuple

from webviz.core.errors import InputError
from webviz.core.words import say
from webviz.race.reading.tokens import Token

NOT_A_MARK = re.compile(r"[\[\](){}\"'`*\s]|[^\W\d_]")
NO_BREAK_SPACES = "\xa0\u202f\u2009"


class Gap(NamedTuple):
    """The text between two numbers, as sent."""

    before: Token
    after: Token
    text: str

    @property
    def mark(self) -> str:
        """The punctuation in it, leaving out quotes and brackets."""
        return NOT_A_MARK.sub("", self.before.where.get_text_until(self.after.where))

    @property
    def kind(self) -> str:
        """The gap's distinct characters, so that one space and three count as the same separator."""
        return "".join(sorted(set(self.text)))

    @property
    def could_group_digits(self) -> bool:
        """Whether it stands where a thousands separator would."""
        return len(self.text) == 1 and len(self.before.word) <= 3 and len(self.after.digits or "") == 3


def list_gaps(numbers: list[Token]) -> list[Gap]:
    """The gaps between numbers that follow one another on a line."""
    gaps = []
    for before, after in pairwise(numbers):
        source = before.where.source
        start = before.where.end
        end = after.where.start
        if not re.search(r"\n|[^\W\d_]{3}|\bet\b|\b[dt]\b", source.plain[start:end]):
            gaps.append(Gap(before, after, source.sent[source.find_sent_offset(start) : source.find_sent_offset(end)]))
    return gaps


def require_clear_gaps(gaps: list[Gap]) -> None:
    """Refuse a line with a gap that could lie inside a number, or stand for a missing one."""
    marks = {gap.mark for gap in gaps}
    kinds = {gap.kind for gap in gaps}
    for gap in gaps:
        if len(gap.mark) > 1:
            raise gap.before.where.get_end().make_error(
                "missing-number", say("A number is missing between these separators.")
            )
        if gap.mark in (":", "=", "_") or gap.text in ("'", "’", "*"):
            message = say("A whole number can't have “{mark}” in it.", mark=gap.text.strip())
            raise gap.before.where.make_error("bad-number", message)
    tight = "," + NO_BREAK_SPACES + " " * ("\t" in kinds)
    if len(kinds) > 1 and (gap_found := next((g for g in gaps if g.could_group_digits and g.text in tight), None)):
        raise make_gap_error(gap_found)
    if len(marks) > 1:
        raise make_gap_error(min(gaps, key=lambda gap: (gap.text != ",", gap.mark != "")))


def require_same_columns(times: list[Token], records: list[Token]) -> None:
    """Refuse a spreadsheet's two rows if their empty cells are in different columns."""
    rows = [row for row in (times, records) if row and "\n" not in row[0].where.get_text_until(row[-1].where)]
    if len(rows) < 2 or len(times) != len(records):
        return
    for separator in ",;|\t":
        (upper, upper_width), (lower, lower_width) = (_count_separators(row, separator) for row in rows)
        shifts = [above - below for above, below in zip(upper, lower, strict=True)]
        # Tabs that only line the numbers up vary too, but only after a number as wide as a tab stop.
        is_uneven = separator == "\t" and len(set(shifts)) > 1 and all(len(n.word) < 4 for n in times + records)
        is_sheet = upper_width == lower_width and "\n" in _get_text_between(*rows)
        if any(shifts) and (is_sheet or is_uneven):
            index = next(index for index, shift in enumerate(shifts) if shift)
            late = times[index] if shifts[index] > 0 else records[index]
            raise late.where.make_error("missing-number", say("A number is missing in the cell before this one."))


def _get_text_between(first: list[Token], second: list[Token]) -> str:
    return first[-1].where.get_text_until(second[0].where) + second[-1].where.get_text_until(first[0].where)


def _count_separators(row: list[Token], separator: str) -> tuple[list[int], int]:
    """How many separators stand before each number on its line, and how many on all of it."""
    plain = row[0].where.source.plain
    start = row[0].where.start
    before = plain[:start].rpartition("\n")[2]
    after = plain[start:].partition("\n")[0]
    gaps = [before, *(left.where.get_text_until(right.where) for left, right in pairwise(row))]
    return list(accumulate(gap.count(separator) for gap in gaps)), (before + after).count(separator)


def can_be_one_number(gaps: list[Gap]) -> bool:
    """Whether a whole line could be a single number with thousands separators."""
    return bool(gaps) and all(gap.could_group_digits and gap.text in "," + NO_BREAK_SPACES for gap in gaps)


def make_gap_error(gap: Gap) -> InputError:
    """The error for a gap that can be read two ways."""
    return gap.before.where.make_error(
        "ambiguous",
        say(
            "It isn't clear whether one number or two start here. Write whole numbers, without decimals or thousands "
            "separators, and set them all apart with spaces."
        ),
    )
