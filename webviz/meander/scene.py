"""What is in the meander's picture. `static/js/meander/draw/scene.js` works out the same in the browser."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile

from webviz.meander.board import Board, Cell
from webviz.meander.drawn import Drawing, DrawnMark
from webviz.meander.replies import ArgumentStep, Event, GradeReply, Place
from webviz.meander.strands import Strand
from webviz.meander.tiles import ARCS, Side, Tile


@dataclass(frozen=True)
class Scene:
    """A board, and all that is shown on it."""

    clues: Board
    board: Board
    """Every tile that is not merely supposed, the clues too."""
    solved: bool = False
    placed: bytes = b""
    """The player's whole tiles."""
    sheets: dict[str, list[DrawnMark]] = field(default_factory=dict)
    """Marks by their standing: `own`, `argued` or `supposed`."""
    lit: Sequence[Place] = ()
    is_bad: bool = False
    """Whether the lit cells are to blame."""
    focus: Sequence[int] | None = None
    """The cell that the caption is about."""
    stuck: Place | None = None
    guesses: Sequence[Cell] = ()
    bad_ends: Sequence[tuple[Cell, Side]] = ()
    early_loops: Sequence[Strand] = ()


def of_clues(clues: Board, grade: GradeReply) -> Scene:
    """The clues alone, with their mistakes, and their conflict or the cells in doubt."""
    drawing = Drawing(clues, *[bytes(clues.size)] * 4)
    loops = [] if drawing.solution() else drawing.early_loops()
    is_bad = grade["solutions"] == "none"
    return Scene(clues, clues, lit=grade["cells"], is_bad=is_bad, bad_ends=drawing.bad_ends(), early_loops=loops)


def of_game(drawing: Drawing, firm: Drawing | None) -> Scene:
    """A player's drawing. What a supposition has added to the `firm` one lies on a sheet of its own."""
    if solution := drawing.solution():
        return Scene(drawing.clues, solution, solved=True)
    board = drawing.shown()
    marks = list(drawing.loose_marks(board))
    ends, loops = drawing.bad_ends(), drawing.early_loops()
    scene = Scene(drawing.clues, board, placed=drawing.tiles, sheets={"own": marks}, bad_ends=ends, early_loops=loops)
    if firm is None:
        return scene
    before, old_marks = firm.shown(), set(firm.loose_marks(board.holding(bytes(board.size))))
    added, standing = [mark for mark in marks if mark not in old_marks], bytearray()
    for cell, tile in enumerate(board.tiles):
        old = [part for part in _parts(tile) if part in _parts(before.tiles[cell])]
        added += [("arc", *board.place_of(cell), part) for part in _parts(tile) if part not in old]
        standing.append(tile if len(old) == 2 else sum(old))
    sheets = {"own": [mark for mark in marks if mark in old_marks], "supposed": added}
    return replace(scene, board=board.holding(standing), sheets=sheets)


def of_walk(clues: Board, start: Board, trace: Sequence[Event], position: int) -> Scene:
    """The solver's board after so many events, with the reason for the last."""
    changes = [(r * start.cols + c, tile, event) for event in trace[:position] for r, c, tile in event["set"]]
    board = start.after((cell, tile) for cell, tile, _ in changes)
    if not position or trace[position - 1]["kind"] == "solved":
        return Scene(clues, board, solved=position > 0)
    event, kinds = trace[position - 1], {cell: event["kind"] for cell, _, event in changes}
    told = event.get("steps", [])[:-1]
    supposed = list(takewhile(lambda step: step.get("supposed"), reversed(told)))
    stuck = event["stuck"] if event["kind"] == "dead-end" else None
    return Scene(
        clues,
        board,
        sheets={"argued": _marks([step for step in told if not step.get("supposed")]), "supposed": _marks(supposed)},
        lit=event["cells"],
        is_bad=event["kind"] == "impossible",
        focus=next((move[:2] for move in event["set"] if move[2]), stuck),
        stuck=supposed[0].get("stuck", stuck) if supposed else stuck,
        guesses=[cell for cell, kind in kinds.items() if kind == "choose"],
    )


def _marks(steps: Sequence[ArgumentStep]) -> list[DrawnMark]:
    listed = ([*mark, 0] for step in steps for mark in step["marks"])
    return [(str(mark[0]), int(mark[1]), int(mark[2]), int(mark[3])) for mark in listed]


def _parts(tile: Tile) -> list[Tile]:
    """A tile's arcs, each as a tile."""
    return [ARCS.index((arc,)) for arc in ARCS[tile]]
