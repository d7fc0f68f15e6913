"""Checking the JSON in which a request posts a player's moves."""

from collections.abc import Mapping
from typing import TypeGuard

from webviz.core.errors import InputError
from webviz.core.words import join_with_and, join_with_or, say, to_say
from webviz.meander.explain import captions
from webviz.meander.model.board import Board
from webviz.meander.model.game import Game
from webviz.meander.model.lattice import CORNER_OFFSETS
from webviz.meander.model.marks import SHADES, Mark, MarkKind
from webviz.meander.model.tiles import SIDES, Cell

KINDS: tuple[MarkKind, ...] = ("line", "cross", "arc", "inside", "outside")


def read_game(clues: Board, fields: Mapping[str, object]) -> Game:
    """The game that a request's `tiles` and `marks` make of these clues. Wrong moves are no error."""
    tiles = fields.get("tiles", clues.to_grid())
    marks = fields.get("marks", [])
    if not (
        _is_list_of_rows(tiles, clues.cols) and len(tiles) == clues.rows and all(0 <= t <= 8 for r in tiles for t in r)
    ):
        message = say("“tiles” must be {rows} lists of {cols} numbers from 0 to 8.", rows=clues.rows, cols=clues.cols)
        raise InputError("bad-tiles", message)
    board = Board.of(tiles)
    for cell, tile in clues.list_moves():
        if board.tiles[cell] not in (0, tile):
            raise InputError(
                "bad-tiles", say("“tiles” changes the clue at {where}.", where=captions.name_cell(clues, cell))
            )
    if not isinstance(marks, list):
        raise InputError("bad-marks", say('“marks” must be a list of marks, such as [["line", 0, 0, 1]].'))
    distinct = dict.fromkeys(_read_mark(clues, posted, index) for index, posted in enumerate(marks, 1))
    return Game(clues, board.apply_moves(clues.list_moves()), tuple(distinct), tiles_only="marks" not in fields)


def read_own_cells(board: Board, posted: object) -> set[Cell]:
    """The cells in a request's `own` that hold a tile."""
    if not (
        _is_list_of_rows(posted, 2) and all(0 <= row < board.rows and 0 <= col < board.cols for row, col in posted)
    ):
        raise InputError("bad-tiles", say("“own” must be a list of [row, col] on the board, counted from 0."))
    return {cell for row, col in posted if board.tiles[cell := row * board.cols + col]}


def _read_mark(board: Board, posted: object, index: int) -> Mark:
    def make_error(why: str, **values: object) -> InputError:
        return InputError("bad-marks", say(why, index=index, **values))

    if not (isinstance(posted, list) and posted and posted[0] in KINDS):
        kinds = join_with_or([say("“{text}”", text=kind) for kind in KINDS])
        raise make_error(to_say("Mark number {index} in “marks” must be a list that starts with {kinds}."), kinds=kinds)
    kind, *numbers = posted
    is_shade = kind in SHADES
    names = ["row", "col"] if is_shade else ["row", "col", "tile" if kind == "arc" else "side"]
    if not _is_list_of_rows([numbers], len(names)):
        why = to_say(
            "Mark number {index} in “marks” must have whole numbers for {names} after “{kind}”, and nothing else."
        )
        raise make_error(why, names=join_with_and(names), kind=kind)
    row, col = numbers[:2]
    last_row = board.rows - 1 + is_shade
    last_col = board.cols - 1 + is_shade
    if not (0 <= row <= last_row and 0 <= col <= last_col):
        why = to_say(
            "Mark number {index} in “marks” is off the board: "
            "its row must be from 0 to {last_row}, and its col from 0 to {last_col}."
        )
        raise make_error(why, last_row=last_row, last_col=last_col)
    # A corner that is past the last row or column is one of the far corners of a cell in it.
    cell = min(row, board.rows - 1) * board.cols + min(col, board.cols - 1)
    mark = Mark(kind, cell, CORNER_OFFSETS.index((row == board.rows, col == board.cols)) if is_shade else numbers[2])
    if kind == "arc" and not 1 <= mark.value <= 6:
        raise make_error(to_say("Mark number {index} in “marks” must have a tile from 1 to 6; a 7 or 8 is two arcs."))
    if kind in ("line", "cross"):
        if mark.value not in SIDES:
            raise make_error(to_say("Mark number {index} in “marks” must have a side from 0 to 3."))
        if mark.value not in board.lattice.neighbours[cell]:
            raise make_error(
                to_say("Mark number {index} in “marks” is on the border, but must be on a side between two cells.")
            )
    return mark


def _is_list_of_rows(posted: object, length: int) -> TypeGuard[list[list[int]]]:
    """Whether this is a list of lists of so many whole numbers."""
    return isinstance(posted, list) and all(
        isinstance(row, list) and len(row) == length and all(type(item) is int for item in row) for row in posted
    )
