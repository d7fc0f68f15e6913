"""Setting aside the titles above any puzzle.

A line with a real word is a title, unless it holds a row's worth of cells: as many as the row below it, or one fewer,
since the word may stand in a cell's place. Over `4 0 3 2`, `Monday` and `My 3 best` are titles, and `5 6 oops 6` is a
row with a slip. This module takes a line apart, and each puzzle counts its cells in what is left:

    Printed 2026-12-25, day 6: 5 0 0      the line
    printed, day                          its `words`
    6                                     its `numbers`, which follow a word; a date or a size is dropped altogether
    Printed , day: 5 0 0                  the `rest`, in which the cells are counted
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from webviz.core.words import say, to_say
from webviz.reading.program_syntax import DECLARATION
from webviz.reading.span import Span
from webviz.reading.wrapping import list_words

MONTH = "jan|feb|fév|mar|apr|avr|ma[iy]|jun|jui|jul|aug|aoû|sep|oct|nov|d[eé]c"
DATE = re.compile(r"(?:20\d\d[/.-]\d\d[/.-]\d\d|\d\d?([/.-])\d\d?\1(?:20\d\d))(?:[ T]\d\d:\d\d(?::\d\d)?)?")
NEVER_CELLS = re.compile(
    rf"""(?<![\w.,-]) (?:
        {DATE.pattern} | https?://\S++ | \d\d?:\d\d(?::\d\d)?
        | \d\d?(?:st|nd|rd|th|er)?\ (?:{MONTH})[a-zéû]*+(?:\ 20\d\d)?
        | (?<!\d\ )[1-9]\d?\ ?(?:[x×]|by)\ ?[1-9]\d?
        | \d{{1,3}}\ (?:rows|columns|cells|races|boats|lignes|colonnes|courses)
    ) (?![\w-]|\.\d)""",
    re.IGNORECASE | re.VERBOSE,
)
"""Dates, addresses, times of day and sizes."""
NUMBER_IN_TITLE = re.compile(
    r"""(?<=[^\W\d_]) (?: - | [ ]-[ ] | \.?[ (]?[:=\#°]?[ ]?\#? ) \d++ (?:[./]\d\d?|[a-d])? (?!\w)
    | (?<![\w.]) (?: \#\d++ | (?:19|20)\d\d | \d\d?(?:st|nd|rd|th) ) (?!\w)
    | (?<=[^\W\d_]) \d\d? (?=[^\W\d]) | ^ \d\d?[.)] (?=[ ][^\W\d_])""",
    re.VERBOSE,
)
"""`Day 6`, `#1`, a year, `2nd`, `day6input` and `1. Example`."""
HEADING = re.compile(r"(?:#++ |//).*|([-=*_]{2,3}+) ?[^\W\d_].*\1")
TAG = re.compile(r"(?:[a-z]{1,2}\.? ?[=°]? ?|#)\d{1,3}", re.IGNORECASE)
"""A title with no real word: `N=5`, `Ex 1`, `#1`."""
UNDERLINE = re.compile(r"={3,}|-{3,}")
NAME_IN_FRONT = re.compile(r"\s*+([^\W\d_][^\n:=]{0,60})[:=]")
FIELD_END = re.compile(r"[,;|\t]")
TITLE_ADVICE = to_say("If this line is a title, start it with “# ”.")
MOST_TITLES = 50
SAMPLE = 20_000
"""So much of a line, or of the text below it, is enough to judge it by."""


class Title(NamedTuple):
    """A line that is a title, unless its puzzle finds a row's worth of cells in it."""

    line: Span
    words: list[str]
    numbers: list[str]
    rest: str
    is_heading: bool = False
    """Whether it is marked as a heading or a comment, as in `# Mine`."""

    @property
    def has_loose_digit(self) -> bool:
        """Whether it has a number that is no date or size, and follows no word."""
        return any(map(str.isdigit, self.rest))


def cut_off_titles(text: Span, is_row: Callable[[Title, Span], bool]) -> Span:
    """The text without its titles. `is_row` takes a line and all that is below it."""
    for count, line in enumerate(text.find_all(re.compile(r"\S[^\n]*"))):
        below = text.cut(line.end - text.start)
        is_underline = count > 0 and UNDERLINE.fullmatch(line.text.strip())
        title = Title(line.strip(), [], [], "") if is_underline else _read_title(line)
        if not title or not below.text.strip() or is_row(title, below):
            break
        if count == MOST_TITLES:
            message = say("Up to {most} lines of title may stand above the puzzle. Remove some.", most=MOST_TITLES)
            raise title.line.make_error("too-large", message)
        if not is_underline:
            title.line.set_aside("title")
        text = below
    return text


def cut_off_name(text: Span, is_name: Callable[[Title, Span], bool]) -> Span:
    """The text without a name such as `Input:` or `Day 6 =` at its start. `is_name` takes that and what follows."""
    found = NAME_IN_FRONT.match(text.text)
    if not found or (found[0].endswith(":") and DECLARATION.match(text.text.lstrip())):
        return text
    name = _read_title(text.cut(*found.span(1)))
    rest = text.cut(found.end())
    if not (name and name.words) or name.has_loose_digit or not is_name(name, rest):
        return text
    name.line.set_aside("label")
    return rest


def _read_title(line: Span) -> Title | None:
    line = line.strip(" \t,;")
    text = line.text
    words = list_words(line.text[:SAMPLE])
    if HEADING.fullmatch(text) and (words or TAG.fullmatch(text.lstrip("#/ ")) or NEVER_CELLS.search(text[:80])):
        return Title(line, words, [], "", is_heading=True)
    opens_a_list = sum(map(text.count, "[{")) > sum(map(text.count, "]}"))
    if opens_a_list or len(text) > SAMPLE:
        return None
    rest = NEVER_CELLS.sub(" ", text)
    numbers = [re.sub(r"^\D+|\D+$", "", number) for number in NUMBER_IN_TITLE.findall(rest)]
    title = Title(line, words, numbers, NUMBER_IN_TITLE.sub(" ", rest))
    is_introduction = text.endswith((":", "=")) and text[0].isalpha()
    needs_no_word = is_introduction or TAG.fullmatch(text) or (text and not rest.strip())
    return title if words or (needs_no_word and not title.has_loose_digit) else None
