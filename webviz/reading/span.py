"""Pieces of the input that remember where they came from.

Every step of reading takes a `Span` and gives one back. It never removes characters from the middle: it cuts the ends
off, or overwrites with spaces. So `grid = [06, 0o]` becomes `       [06, 0o]`, and the `o` is still in column 14 when
a later step refuses it.
"""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator
from copy import copy
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from webviz.core.errors import InputError, TooLargeError
from webviz.core.replies import AsideKind, SetAside
from webviz.core.words import say, to_say
from webviz.reading.decoding import decode

LINE = re.compile(r"[^\n]+")
LINE_ENDS = "\n\r\v\f\x85\u2028\u2029"
THOUSANDS_GAP = r"\u202f(?<=\d.)(?<!\d{4}.)(?<!\u202f\d.)(?<!\u202f\d\d.)(?=\d{3}(?!\d))"
"""The narrow space inside a number that a French page prints, such as 17 883."""
# Besides invisible characters: Markdown's escapes, and the end-of-file mark that DOS programs leave.
IGNORED = re.compile(
    f"[\xad\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0e\ufe0f\ufeff\x1a]+|\\\\(?=[*_])|{THOUSANDS_GAP}"
)
SPACES = "\xa0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u205f\u3000"
PLAIN = str.maketrans(
    dict.fromkeys(SPACES, " ")
    | dict.fromkeys(LINE_ENDS, "\n")
    | dict.fromkeys("“”„«»", '"')
    | dict.fromkeys("‘’", "'")
    | {chr(wide): chr(wide - 0xFEE0) for wide in range(0xFF01, 0xFF5F)}
)
LONGEST_QUOTE = 20
LONGEST_ASIDE = 60

ASIDES: dict[AsideKind, str] = {
    "title": to_say("{quoted} was taken as a title."),
    "label": to_say("{quoted} was taken as the puzzle's name."),
    "column": to_say("The column {quoted} was set aside."),
    "numbering": to_say("{quoted} and the like were taken as numbering."),
    "comment": to_say("{quoted} and any other comments were set aside."),
    "words": to_say("{quoted} was taken as a label, whatever its other words say."),
    "output": to_say("{quoted} and all after it were taken as a test case's answer, and set aside."),
    "total": to_say("{quoted} was taken as a row of totals, and set aside."),
}


class Source:
    """The text as sent, and a plain version of it: one kind of space, quote and line end, and nothing unseen."""

    def __init__(self, data: bytes | str) -> None:
        self.sent = decode(data)
        self.set_aside: list[SetAside] = []

    @cached_property
    def plain(self) -> str:
        """The plain version."""
        return IGNORED.sub("", self.sent).translate(PLAIN)

    @cached_property
    def _ignored(self) -> tuple[list[int], list[int]]:
        """Each place in the plain text where something was left out, and how much has been by then."""
        gaps = [0]
        dropped = [0]
        for ignored in IGNORED.finditer(self.sent):
            gaps.append(ignored.start() - dropped[-1])
            dropped.append(dropped[-1] + len(ignored[0]))
        return gaps, dropped

    def to_span(self) -> "Span":
        """All of the plain text."""
        return Span(self.plain, 0, self)

    def find_sent_offset(self, offset: int) -> int:
        """Where a character of the plain text stands in the text as sent."""
        gaps, dropped = self._ignored
        return offset + dropped[bisect_right(gaps, offset) - 1]

    def find_place(self, offset: int) -> tuple[int, int]:
        """The line and column, from 1, of a character of the plain text."""
        before = self.sent[: self.find_sent_offset(offset)]
        line_ends = sum(map(before.count, LINE_ENDS)) - before.count("\r\n")
        return line_ends + 1, len(before) - max(map(before.rfind, LINE_ENDS))

    def find_offset(self, line: int, column: int) -> int:
        """Where a line and column are in the text as sent."""
        ends = [end.end() for end in islice(re.finditer(f"\r\n|[{LINE_ENDS}]", self.sent), line - 1)]
        return max(ends, default=0) + column - 1


Input = bytes | str | Source


def to_source(data: Input) -> Source:
    """The input as a source, which it may be already."""
    return data if isinstance(data, Source) else Source(data)


class Span(NamedTuple):
    """A piece of the input's plain text, and where it starts."""

    text: str
    start: int
    source: Source

    @property
    def end(self) -> int:
        """Where the character after its last stands."""
        return self.start + len(self.text)

    def cut(self, start: int, end: int | None = None) -> "Span":
        """A part of this span."""
        return Span(self.text[start:end], self.start + start, self.source)

    def get_end(self) -> "Span":
        """The place just after this span."""
        return self.cut(len(self.text))

    def extend_through(self, later: "Span") -> "Span":
        """The plain text from this span to the end of a later one."""
        return self.source.to_span().cut(self.start, later.end)

    def get_text_until(self, later: "Span") -> str:
        """The plain text between this span and a later one."""
        return self.source.plain[self.end : later.start]

    def strip(self, characters: str = " \t\n") -> "Span":
        """This span without those characters at its ends."""
        text = self.text.lstrip(characters)
        return Span(text.rstrip(characters), self.start + len(self.text) - len(text), self.source)

    def find_all(self, pattern: re.Pattern[str]) -> Iterator["Span"]:
        """Each match."""
        return (Span(found[0], self.start + found.start(), self.source) for found in pattern.finditer(self.text))

    def split_at(self, separator: str) -> Iterator["Span"]:
        """The parts between separators, empty ones too."""
        start = self.start
        for text in self.text.split(separator):
            yield Span(text, start, self.source)
            start += len(text) + len(separator)

    def blank_out(self, pattern: re.Pattern[str], filler: str = " ") -> "Span":
        """This span with each match overwritten, so that everything else keeps its place."""
        return self._replace(text=pattern.sub(lambda found: filler * len(found[0]), self.text))

    def replace(self, old: str, new: str) -> "Span":
        """As `blank_out` with a plain text of the same length, which is much faster where there are many."""
        return self._replace(text=self.text.replace(old, new))

    def isolate(self) -> "Span":
        """This span in a source that has nothing else, so that what was blanked out is gone between its parts too."""
        source = copy(self.source)
        source.plain = "\n" * self.start + self.text
        return self._replace(source=source)

    def make_error(self, code: str, message: str) -> InputError:
        """An error that points here."""
        kind = TooLargeError if code == "too-large" else InputError
        return kind(code, message, *self.source.find_place(self.start))

    def set_aside(self, kind: AsideKind, message: str = "") -> None:
        """Note that this is no part of the puzzle, so that the reader can say so."""
        text = say(message or ASIDES[kind], quoted=self.quote_text(LONGEST_ASIDE))
        self.source.set_aside.append({"kind": kind, "line": self.source.find_place(self.start)[0], "text": text})

    def quote_text(self, longest: int = LONGEST_QUOTE) -> str:
        """The text in quotation marks for a message, or its name if it is one unprintable character."""
        if len(self.text) == 1 and not self.text.isprintable():
            return say("The character {name}", name=unicodedata.name(self.text, f"U+{ord(self.text):04X}"))
        text = "".join(each if each.isprintable() else " " for each in self.text[:longest])
        return say("“{text}”", text=text + "…" * (len(self.text) > longest))
