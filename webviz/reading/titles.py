"""What may stand above any puzzle: titles, and a label in front of its first line.

A title has words, and no number that is not positively recognised as a date, a size or a name's number. Whether such
a line could still be a mistyped row depends on the puzzle, which is asked.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from webviz.reading.code import DECLARATION
from webviz.reading.span import FILLED_LINE, Span
from webviz.reading.wrapping import words_in

NAMES = frozenset(
    """board boat boats bateau bateaux case challenge clues course courses data day défi données entree entrée ex
    example exemple exercice exercise feuille grid grille input jour labyrinth labyrinthe level maze meander méandre
    niveau no part partie plateau problem probleme problème puzzle question race races round sample sheet test title
    titre daily easy medium hard facile moyen difficile
    """.split()
)
"""Words that name a puzzle, and so are no mistyped cell or number."""

MONTH = "jan|feb|fév|mar|apr|avr|ma[iy]|jun|jui|jul|aug|aoû|sep|oct|nov|d[eé]c"
DATE = re.compile(r"(?:20\d\d[/.-]\d\d[/.-]\d\d|\d\d?([/.-])\d\d?\1(?:20\d\d))(?:[ T]\d\d:\d\d(?::\d\d)?)?")
UNMISTAKABLE = re.compile(
    rf"""(?<![\w.,-]) (?:
        {DATE.pattern} | https?://\S++ | \d\d?:\d\d(?::\d\d)?
        | \d\d?(?:st|nd|rd|th|er)?\ (?:{MONTH})[a-zéû]*+(?:\ 20\d\d)?
        | (?<!\d\ )[1-9]\d?\ ?(?:[x×]|by)\ ?[1-9]\d?
        | \d{{1,3}}\ (?:rows|columns|cells|races|boats|lignes|colonnes|courses)
    ) (?![\w-]|\.\d)""",
    re.IGNORECASE | re.VERBOSE,
)
"""Dates, addresses, times of day and sizes."""
NAMED_NUMBER = re.compile(
    r"""(?<=[^\W\d_]) (?: - | [ ]-[ ] | \.?[ (]?[:=\#°]?[ ]?\#? ) \d++ (?:[./]\d\d?|[a-d])? (?!\w)
    | (?<![\w.]) (?: \#\d++ | (?:19|20)\d\d | \d\d?(?:st|nd|rd|th) ) (?!\w)
    | (?<=[^\W\d_]) \d\d? (?=[^\W\d]) | ^ \d\d?[.)] (?=[ ][^\W\d_])""",
    re.VERBOSE,
)
"""`Day 6`, `#1`, a year, `2nd`, `day6input` and `1. Example`."""
MARKED = re.compile(r"(?:#++ |//).*|([-=*_]{2,3}+) ?[^\W\d_].*\1")
TAG = re.compile(r"(?:[a-z]{1,2}\.? ?[=°]? ?|#)\d{1,3}", re.IGNORECASE)
"""A name with no real word: `N=5`, `Ex 1`, `#1`."""
UNDERLINE = re.compile(r"={3,}|-{3,}")
LABEL = re.compile(r"\s*+([^\W\d_][^\n:=]{0,60})[:=]")
FIELD_END = re.compile(r"[,;|\t]")
TITLE_ADVICE = " If this line is a title, start it with “# ”."
MOST_TITLES = 50
LONGEST_TITLE = 2000
SAMPLE = 20_000
"""So much of the text below a line is enough to judge it by."""


class Title(NamedTuple):
    """A line that could be a title."""

    line: Span
    words: list[str]
    numbers: list[str]
    """Those that follow a name, as in `Day 6`, and years."""
    rest: str
    """The line without anything that was recognised."""
    is_marked: bool = False
    """Whether it is written as a heading or a comment."""

    @property
    def has_name(self) -> bool:
        """Whether one of its words is known to name a puzzle."""
        return not NAMES.isdisjoint(re.findall(r"[^\W\d_]+", self.line.text.lower()))


def below_titles(text: Span, could_be_row: Callable[[Title, Span], bool]) -> Span:
    """The text without its titles. `could_be_row` takes a title, and all that is below it."""
    titles = 0
    for line in text.find_all(FILLED_LINE):
        below = text.cut(line.end().start - text.start)
        is_underline = titles > 0 and UNDERLINE.fullmatch(line.text.strip())
        title = Title(line.strip(), [], [], line.text.strip()) if is_underline else as_title(line)
        if not title or titles == MOST_TITLES or below.text.isspace() or not below.text or could_be_row(title, below):
            break
        if not is_underline:
            title.line.set_aside("title")
        text, titles = below, titles + 1
    return text


def as_title(line: Span) -> Title | None:
    """The line as a title, if all of it is accounted for."""
    line = line.strip(" \t,;")
    text, words = line.text, words_in(line.text[:LONGEST_TITLE])
    if MARKED.fullmatch(text) and (words or TAG.fullmatch(text.lstrip("#/ ")) or UNMISTAKABLE.search(text[:80])):
        return Title(line, words, [], "", is_marked=True)
    if len(text) > LONGEST_TITLE or sum(map(text.count, "[{")) > sum(map(text.count, "]}")):
        return None
    rest = UNMISTAKABLE.sub(" ", text)
    is_introduction = text.endswith((":", "=")) and text[0].isalpha()
    if not (words or is_introduction or TAG.fullmatch(text) or (text and not rest.strip())):
        return None
    numbers = [re.sub(r"^\D+|\D+$", "", named) for named in NAMED_NUMBER.findall(rest)]
    rest = NAMED_NUMBER.sub(" ", rest)
    return None if any(map(str.isdigit, rest)) else Title(line, words, numbers, rest)


def label_in_front(text: Span) -> tuple[Title, Span] | None:
    """A name such as `Input:` or `Day 6 =` at the start of a text, and what follows it."""
    found = LABEL.match(text.text)
    if not found or (found[0].endswith(":") and DECLARATION.match(text.text.lstrip())):
        return None
    label = as_title(text.cut(*found.span(1)))
    return (label, text.cut(found.end())) if label and label.words else None
