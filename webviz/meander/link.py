"""A board in a link: its rows of digits, with dots between them."""

import re

from webviz import limits, links
from webviz.links import View
from webviz.meander.board import Board
from webviz.meander.parse import LARGEST
from webviz.puzzle_type import LinkFormat

GRID = r"[0-8]+(?:\.[0-8]+)+"


def spell(board: Board) -> str:
    """`06.00`."""
    return ".".join("".join(map(str, row)) for row in board.grid())


def board_in(spelling: str) -> Board:
    """The board that `spell` wrote."""
    rows = spelling.split(".")
    is_rectangle = re.fullmatch(GRID, spelling) and len(set(map(len, rows))) == 1
    if not (is_rectangle and len(rows) in limits.MEANDER_SIDES and len(rows[0]) in limits.MEANDER_SIDES):
        raise links.damaged()
    return Board.of([map(int, row) for row in rows])


def played(clues: Board, view: View) -> Board:
    """The clues together with the player's tiles."""
    return board_in(view["tiles"]).after(clues.moves()) if "tiles" in view else clues


def _unspell(spelling: str, view: View) -> Board:
    clues = board_in(spelling)
    others = [board_in(view[key]) for key in ("tiles", "solution") if key in view]
    if any((other.rows, other.cols) != (clues.rows, clues.cols) for other in others):
        raise links.damaged()
    return clues


LINK = LinkFormat(
    spell=spell,
    unspell=_unspell,
    longest=LARGEST * (LARGEST + 1) - 1,
    view={"mode": "play|edit", "tiles": GRID, "solution": GRID, "from": "tiles", "show": "shares"},
    alone={"mode": "play"},
)
