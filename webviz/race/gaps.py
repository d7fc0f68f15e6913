"""Making sure that what lies between two numbers really parts them, and is no thousands separator."""

import re
from itertools import pairwise
from typing import NamedTuple

from webviz.errors import InputError
from webviz.race.tokens import Token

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
        plain = self.before.where.source.plain[self.before.where.end().start : self.after.where.start]
        return NOT_A_MARK.sub("", plain)

    @property
    def kind(self) -> str:
        """Its characters, however often each is repeated."""
        return "".join(sorted(set(self.text)))

    @property
    def could_group_digits(self) -> bool:
        """Whether it stands where a thousands separator would."""
        return len(self.text) == 1 and len(self.before.word) <= 3 and len(self.after.digits or "") == 3


def gaps_in(numbers: list[Token]) -> list[Gap]:
    """The gaps between numbers that follow one another on a line."""
    gaps = []
    for before, after in pairwise(numbers):
        source, start, end = before.where.source, before.where.end().start, after.where.start
        if not re.search(r"\n|[^\W\d_]{3}|\bet\b|\b[dt]\b", source.plain[start:end]):
            gaps.append(Gap(before, after, source.sent[source.sent_offset(start) : source.sent_offset(end)]))
    return gaps


def require_clear(gaps: list[Gap]) -> None:
    """Refuse a line with a gap that could lie inside a number, or stand for a missing one."""
    marks, kinds = {gap.mark for gap in gaps}, {gap.kind for gap in gaps}
    for gap in gaps:
        if len(gap.mark) > 1:
            raise gap.before.where.end().error("missing-number", "A number is missing between these separators.")
        if gap.mark in (":", "=", "_") or gap.text in ("'", "’", "*"):
            raise gap.before.where.error("bad-number", f"A whole number can't have “{gap.text.strip()}” in it.")
    tight = "," + NO_BREAK_SPACES + " " * ("\t" in kinds)
    if len(kinds) > 1 and (gap_found := next((g for g in gaps if g.could_group_digits and g.text in tight), None)):
        raise ambiguous(gap_found)
    if len(marks) > 1:
        raise ambiguous(min(gaps, key=lambda gap: (gap.text != ",", gap.mark != "")))


def could_be_one_number(gaps: list[Gap]) -> bool:
    """Whether a whole line could be a single number with thousands separators."""
    return bool(gaps) and all(gap.could_group_digits and gap.text in "," + NO_BREAK_SPACES for gap in gaps)


def ambiguous(gap: Gap) -> InputError:
    """The error for a gap that can be read two ways."""
    return gap.before.where.error(
        "ambiguous",
        "It isn't clear whether one number or two start here. Write whole numbers without thousands "
        "separators, and set them all apart with spaces.",
    )
