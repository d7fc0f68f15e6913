"""Finding a webviz link in a text, such as a message or an exported trace. Its host is never contacted."""

import re
from contextlib import suppress
from typing import NamedTuple

from webviz.errors import InputError
from webviz.puzzles import PUZZLES, recognise
from webviz.reading.decoding import decode

LINK = re.compile(
    rf"/(?P<puzzle>{'|'.join(PUZZLES)})/(?:long(?:#|%23))?(?P<code>v[0-9]{{1,3}}-[A-Za-z0-9.-]*[A-Za-z0-9])"
    r"|/daily(?:/(?P<date>[0-9-]+)|\b)"
)


class Pasted(NamedTuple):
    """A puzzle's name and a link's code or, with neither, a daily puzzle's date if the link has one."""

    puzzle: str | None
    code: str | None
    date: str | None


def link_in(data: bytes | str) -> Pasted | None:
    """The first link in a text, unless it is only the title of a puzzle that the text holds."""
    text = decode(data)
    if not (found := LINK.search(text)):
        return None
    without_line = text[: text.rfind("\n", 0, found.start()) + 1] + text[found.end() :].partition("\n")[2]
    with suppress(InputError):
        if recognise(text) == recognise(without_line):
            return None
    return Pasted(**found.groupdict())
