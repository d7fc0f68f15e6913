"""The addresses and the QR code that the Share dialog offers."""

from typing import Any

import segno

from webviz import links
from webviz.links import View
from webviz.puzzles import PUZZLES
from webviz.trace import Json

LONGEST_QR_LINK = 1000
"""A denser code than this can't be read off a classroom's screen."""


def shared(name: str, puzzle: Any, view: View, root_url: str) -> Json:
    """A link in its shortest form, its embed's address, and its QR code as rows of 0 and 1 if it fits one."""
    path = links.path(name, PUZZLES[name].code(puzzle, view))
    url = root_url + path
    matrix = segno.make_qr(url, error="l").matrix if len(url) <= LONGEST_QR_LINK else None
    return {"url": url, "embed": f"{root_url}/embed{path}", "qr": matrix and ["".join(map(str, r)) for r in matrix]}
