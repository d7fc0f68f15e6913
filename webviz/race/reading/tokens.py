"""The labels and numbers in a race sheet's lines."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from webviz.core.words import to_say
from webviz.reading.alphabet import EMPTY_WORDS
from webviz.reading.span import Span

Label = Literal["time", "record"]

LABELS: dict[str, Label] = {
    **dict.fromkeys(["time", "times", "duration", "durations", "temps", "durée", "durées", "duree", "t"], "time"),
    **dict.fromkeys(["distance", "distances", "dist", "dists", "record", "records", "d"], "record"),
}
LIKE_A_LABEL = re.compile(r"time|temps|dur[aeé]|dist|record", re.IGNORECASE)
UNITS: dict[str, Label] = {
    **dict.fromkeys(["ms", "millisecond", "milliseconds", "milliseconde", "millisecondes"], "time"),
    **dict.fromkeys(["mm", "millimeter", "millimeters", "millimetre", "millimetres", "millimètres"], "record"),
}
OTHER_UNITS = frozenset(
    """ns µs μs nanoseconds microseconds s sec secs second seconds secondes min mins minutes h hours heures days
    cm centimeters centimetres m km meters metres mètres kilometers kilometres inches ft feet yards miles""".split()
)
FILLERS = frozenset("in en best de la du the of to beat and et à battre parcourue limit limite allowed".split())
NUMBERING = frozenset(["race", "races", "course", "courses", "id", "no", "n", "index"])
OTHER_WORDS = UNITS.keys() | FILLERS | NUMBERING

SEPARATORS = r"\s,;|/:=\[\](){}\"'`*_"
TOKEN = re.compile(rf"#?[nN]/[aA]\b|[^{SEPARATORS}]+(?:_\d+)*")
NUMBER = re.compile(r"([0-9]+)(?:\.0)?([^\W\d]*)")
SAVED_BY_NUMPY = re.compile(r"[0-9]\.[0-9]{18}e\+(?:0[0-9]|1[0-4])")
"""How `savetxt` writes a number that is too small to have been rounded."""


class Token(NamedTuple):
    """A word or a number. `digits` is set for a whole number, and `unit` if letters follow it directly."""

    where: Span
    word: str
    digits: str | None = None
    unit: str = ""

    @property
    def label(self) -> Label | None:
        """Which line of the sheet this word names."""
        return LABELS.get(self.word) or find_label(self.where.text)

    @property
    def has_digit(self) -> bool:
        """Whether this is a number, or could be a mistyped one."""
        return any(map(str.isdigit, set(self.word)))

    @property
    def is_known(self) -> bool:
        """Whether this has a place in a sheet."""
        return self.digits is not None or bool(self.label) or self.word in OTHER_WORDS


Line = list[Token]
Series = dict[Label, list[Token]]
"""A sheet's times, and its records."""


@lru_cache(maxsize=256)
def find_label(name: str) -> Label | None:
    """Which line of the sheet a word names, or a compound such as `totalTime`."""
    parts = re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", name) if name.isalpha() and len(name) < 40 else []
    if any(part.lower() in OTHER_UNITS for part in parts if len(part) > 1):
        return None
    labels = {LABELS.get(part.lower()) for part in parts if len(part) > 1} - {None}
    return LABELS.get(name.lower()) or (labels.pop() if len(labels) == 1 and name.isascii() else None)


def list_numbers(line: Line) -> list[Token]:
    """A line without its words."""
    return [token for token in line if token.digits is not None]


def list_labels(line: Line) -> list[Label]:
    """Which of the two labels a line has, in its order."""
    return list(dict.fromkeys(token.label for token in line if token.label))


def list_tokens(line: Span) -> Iterator[Token]:
    """Each word and number."""
    for span in line.find_all(TOKEN):
        word = unicodedata.normalize("NFC", span.text.lower())
        number = NUMBER.fullmatch(word)
        if number and (not number[2] or number[2] in UNITS or number[2] in OTHER_UNITS):
            yield Token(span, word, number[1], number[2])
        elif SAVED_BY_NUMPY.fullmatch(word) and float(word).is_integer():
            yield Token(span, word, str(int(float(word))))
        elif word.strip("#+°") and not re.fullmatch(r"-{2,}|[-+=]{3,}", word):
            yield Token(span, word)


def choose_complaint(token: Token) -> str:
    """The message for why a word, `{quoted}`, is not taken as a number."""
    if (token.unit or token.word) in OTHER_UNITS:
        return to_say("{quoted} is in another unit: times are in milliseconds (ms) and records in millimetres (mm).")
    if re.fullmatch(r"[-−–][0-9.]+", token.word):
        return to_say("{quoted} is negative, but times and records are whole numbers from 0 up.")
    if re.fullmatch(r"[0-9]*\.[0-9.]*", token.word):
        return to_say("{quoted} is not a whole number. Write it without a decimal point or thousands separators.")
    if re.fullmatch(r"[0-9.]+e\+?[0-9]+", token.word):
        return to_say("{quoted} may have been rounded by a spreadsheet. Write out all of its digits.")
    if token.word.lstrip("#") in EMPTY_WORDS:
        return to_say("{quoted} stands for a missing number. Each race needs a time and a record.")
    if token.has_digit:
        return to_say("{quoted} is not a number: only the digits 0 to 9 may be in one.")
    return to_say("{quoted} is neither a number nor a label such as Time or Distance.")
