"""Pieces of the input that remember where they came from."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from webviz.errors import InputError

LINE = re.compile(r"[^\n]+")
LINE_END = re.compile("\r\n|[\n\r\v\f\x85\u2028\u2029]")
# Besides invisible characters: Markdown's escapes, and the end-of-file mark that DOS programs leave.
IGNORED = re.compile("[\xad\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0e\ufe0f\ufeff\x1a]+|\\\\(?=[*_])")
SPACES = "\xa0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u205f\u3000"
PLAIN = str.maketrans(
    dict.fromkeys(SPACES, " ")
    | dict.fromkeys("\r\v\f\x85\u2028\u2029", "\n")
    | dict.fromkeys("“”„«»", '"')
    | dict.fromkeys("‘’", "'")
    | {chr(wide): chr(wide - 0xFEE0) for wide in range(0xFF01, 0xFF5F)}
)
LONGEST_QUOTE = 20


class Source:
    """The text as sent, and a plain version of it: one kind of space, quote and line end, and nothing unseen."""

    def __init__(self, sent: str) -> None:
        self.sent = sent
        self.plain = IGNORED.sub("", sent).translate(PLAIN)
        self._gaps, self._dropped = [0], [0]
        for ignored in IGNORED.finditer(sent):
            self._gaps.append(ignored.start() - self._dropped[-1])
            self._dropped.append(self._dropped[-1] + len(ignored[0]))

    def whole(self) -> "Span":
        """All of the plain text."""
        return Span(self.plain, 0, self)

    def sent_offset(self, offset: int) -> int:
        """Where a character of the plain text stands in the text as sent."""
        return offset + self._dropped[bisect_right(self._gaps, offset) - 1]

    def place(self, offset: int) -> tuple[int, int]:
        """The line and column, from 1, of a character of the plain text."""
        lines = LINE_END.split(self.sent[: self.sent_offset(offset)])
        return len(lines), len(lines[-1]) + 1


class Span(NamedTuple):
    """A piece of the input's plain text, and where it starts."""

    text: str
    start: int
    source: Source

    def cut(self, start: int, end: int | None = None) -> "Span":
        """A part of this span."""
        return Span(self.text[start:end], self.start + start, self.source)

    def end(self) -> "Span":
        """The place just after this span."""
        return self.cut(len(self.text))

    def text_before(self, later: "Span") -> str:
        """The plain text between this span and a later one."""
        return self.source.plain[self.start + len(self.text) : later.start]

    def strip(self, characters: str = " \t\n") -> "Span":
        """This span without those characters at its ends."""
        text = self.text.lstrip(characters)
        return Span(text.rstrip(characters), self.start + len(self.text) - len(text), self.source)

    def find_all(self, pattern: re.Pattern[str]) -> Iterator["Span"]:
        """Each match."""
        return (Span(found[0], self.start + found.start(), self.source) for found in pattern.finditer(self.text))

    def pieces(self, separator: str) -> Iterator["Span"]:
        """The parts between separators, empty ones too."""
        start = self.start
        for text in self.text.split(separator):
            yield Span(text, start, self.source)
            start += len(text) + len(separator)

    def blank_out(self, pattern: re.Pattern[str], filler: str = " ") -> "Span":
        """This span with each match overwritten, so that everything else keeps its place."""
        return self._replace(text=pattern.sub(lambda found: filler * len(found[0]), self.text))

    def error(self, code: str, message: str, kind: type[InputError] = InputError) -> InputError:
        """An error that points here."""
        return kind(code, message, *self.source.place(self.start))

    def quoted(self) -> str:
        """The text in quotation marks for a message, or its name if it is one unprintable character."""
        if len(self.text) == 1 and not self.text.isprintable():
            return f"The character {unicodedata.name(self.text, f'U+{ord(self.text):04X}')}"
        text = "".join(each if each.isprintable() else " " for each in self.text[:LONGEST_QUOTE])
        return f"“{text}{'…' * (len(self.text) > LONGEST_QUOTE)}”"
