"""The meander's picture on the server. `static/js/meander/draw/board.js` draws the same picture in the browser."""

from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from functools import partial
from itertools import product

from webviz.drawing import Animation, Pen
from webviz.links import View
from webviz.meander import captions, counting, reasons
from webviz.meander.board import Board, Cell, Shares
from webviz.meander.faults import Fault, fault_in_solution, visible_faults
from webviz.meander.link import board_in, played
from webviz.meander.replies import Attempt, Event, Place
from webviz.meander.solve import solve
from webviz.meander.strands import Arc, Strand, strand_colours, strands
from webviz.meander.tiles import ARCS, TILES, opposite

SIZE = (900, 720)
THICKNESS = 0.22
MIDDLES = ((0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5))
CORNERS = ((0, 0), (1, 0), (1, 1), (0, 1))
MARGIN = 0.2
BADGE = 0.17


@dataclass(frozen=True)
class Marks:
    """What a picture shows besides its tiles."""

    solved: bool = False
    by_strand: bool = False
    """Whether each strand has its own colour, as in play."""
    unlocked: bool = False
    """Whether the clues can be changed."""
    lit: Sequence[Place] = ()
    lit_as_wrong: bool = False
    focus: Place | None = None
    """The cell that the caption is about."""
    corners: Sequence[int] = ()
    stuck: Place | None = None
    tries: Sequence[Attempt] = ()
    guesses: Sequence[Cell] = ()
    faults: Sequence[Fault] = ()


def animation(clues: Board, view: View, whole: bool) -> Animation:
    """The board after each event of the solver, or a single picture if the view shows a game, solution or shares."""
    if not whole and (still := _still(clues, view)):
        return still
    start = played(clues, view) if "from" in view else clues
    trace = solve(start).trace if whole or "at" in view else []
    texts = [captions.TASK, *(event["text"] for event in trace)]
    return Animation(SIZE, texts, partial(_draw_walk, clues, start, trace))


def _still(clues: Board, view: View) -> Animation | None:
    if "solution" in view:
        board = board_in(view["solution"])
        verdict = reasons.for_shared(clues, board)
        marks = Marks(solved=verdict["kind"] == "solved", lit=verdict["cells"], lit_as_wrong=True)
        return Animation(SIZE, [verdict["text"]], lambda pen, _: _draw(pen, clues, board, marks))
    if "mode" in view:
        board = played(clues, view) if view["mode"] == "play" else clues
        if view["mode"] == "play" and not fault_in_solution(clues, board):
            return Animation(SIZE, [captions.SOLVED], lambda pen, _: _draw(pen, clues, board, Marks(solved=True)))
        marks = Marks(
            by_strand=view["mode"] == "play", unlocked=view["mode"] == "edit", faults=list(visible_faults(board))
        )
        text = captions.progress(clues, board) if board != clues else captions.TASK
        return Animation(SIZE, [text], lambda pen, _: _draw(pen, clues, board, marks))
    start = played(clues, view) if "from" in view else clues
    if "show" in view and counting.has_shares(start) and (shares := counting.shares(start)):
        return Animation(SIZE, [captions.SHARES], lambda pen, _: _draw_shares(pen, clues, shares))
    return None


def _draw_walk(clues: Board, start: Board, trace: Sequence[Event], pen: Pen, position: int) -> None:
    changes = [(r * start.cols + c, tile, event) for event in trace[:position] for r, c, tile in event["set"]]
    board = start.after((cell, tile) for cell, tile, _ in changes)
    kinds = {cell: event["kind"] for cell, _, event in changes}
    marks = _marks_for(trace[position - 1]) if position else Marks()
    guesses = [cell for cell, kind in kinds.items() if kind == "choose"]
    _draw(pen, clues, board, marks if marks.solved else replace(marks, guesses=guesses))


def _marks_for(event: Event) -> Marks:
    match event["kind"]:
        case "solved":
            return Marks(solved=True)
        case "impossible":
            return Marks(lit=event["cells"], lit_as_wrong=True)
        case "dead-end":
            stuck = event["stuck"]
            return Marks(lit=event["cells"], focus=stuck, corners=event.get("corners", ()), stuck=stuck)
        case "deduce" | "choose":
            focus = event["set"][0][:2]
            corners, tries = event.get("corners", ()), event.get("tries", ())
            return Marks(lit=event["cells"], focus=focus, corners=corners, tries=tries)
        case "backtrack" | "shortcut":
            return Marks(lit=event["cells"])


def _draw(pen: Pen, clues: Board, board: Board, marks: Marks) -> None:
    pieces = list(strands(board))
    with _in_cells(pen, board):
        _background(pen, clues, locked=not marks.unlocked)
        for row, col in sorted(set(map(tuple, marks.lit))):
            if marks.lit_as_wrong:
                pen.rect(*_square(row, col), fill="bad", opacity=0.25)
                pen.rect(*_square(row, col), stroke="bad", width=0.04)
            else:
                pen.rect(*_square(row, col), fill="lit", opacity=0.6)
        if marks.solved:
            pen.path(_path(board, pieces[0].arcs, joined=True), fill="accent", opacity=0.2)
        coloured = _coloured(clues, pieces, marks.by_strand, marks.solved)
        paths = [(colour, _path(board, arcs)) for colour, arcs in coloured]
        # Round ends first, and flat ones over them, so that only ends that join nothing stay round.
        for flat, (colour, path) in product((False, True), paths):
            pen.path(path, stroke=colour, width=THICKNESS, flat_ends=flat)
        _reasoning(pen, board, marks)
        if marks.faults:
            _mistakes(pen, board, pieces, marks.faults)
        for row, col in map(board.place_of, marks.guesses if board.size <= 20 * 20 else ()):
            pen.text("?", col + MARGIN + 0.86, row + MARGIN + 0.16, 0.24, "soft", "bold middle")


def _reasoning(pen: Pen, board: Board, marks: Marks) -> None:
    for attempt in marks.tries:
        arcs = [(r * board.cols + c, *arc) for r, c, tile in attempt["set"] for arc in ARCS[tile]]
        pen.path(_path(board, arcs), stroke="bad", width=0.08, opacity=0.6)
    for row, col in [marks.stuck] if marks.stuck else [attempt["stuck"] for attempt in marks.tries]:
        pen.path(_cross(col + MARGIN + 0.5, row + MARGIN + 0.5, 0.18), stroke="bad", width=0.09)
    if marks.focus:
        row, col = marks.focus
        pen.rect(*_square(row, col), stroke="accent", width=0.05)
        for x, y in (CORNERS[corner] for corner in marks.corners):
            pen.circle(col + MARGIN + x, row + MARGIN + y, 0.11, fill="spark", stroke="ink", width=0.03)


def _mistakes(pen: Pen, board: Board, pieces: list[Strand], faults: Sequence[Fault]) -> None:
    for loop in (_path(board, strand.arcs, joined=True) for strand in pieces if strand.closed):
        pen.path(loop, stroke="card", width=THICKNESS * 0.5, dash=(0.01, 0.25))
        pen.path(loop, stroke="bad", width=THICKNESS * 0.3, dash=(0.01, 0.25))
    for fault in faults:
        if fault.side is not None:
            (row, col), (x, y) = board.place_of(fault.cells[0]), MIDDLES[fault.side]
            # Kept inside the board, as on the page, where the board may reach the canvas's edge.
            x = MARGIN + max(BADGE, min(board.cols - BADGE, col + x))
            y = MARGIN + max(BADGE, min(board.rows - BADGE, row + y))
            pen.circle(x, y, BADGE, fill="bad", stroke="card", width=0.03)
            pen.path(_cross(x, y, 0.065), stroke="card", width=0.045)


def _cross(x: float, y: float, arm: float) -> str:
    return f"M{x - arm:g} {y - arm:g}l{2 * arm} {2 * arm}m0 {-2 * arm}l{-2 * arm} {2 * arm}"


def _draw_shares(pen: Pen, clues: Board, shares: Shares) -> None:
    with _in_cells(pen, clues):
        _background(pen, clues)
        for cell, of_tile in enumerate(each for row in shares for each in row):
            for (arc,) in ARCS[1:7]:
                if share := sum(of_tile[tile - 1] for tile in TILES if arc in ARCS[tile]):
                    colour, width = "ink" if clues.tiles[cell] else "accent", THICKNESS * (0.15 + 0.85 * share)
                    path = _path(clues, [(cell, *arc)])
                    pen.path(path, stroke=colour, width=width, opacity=min(1, 0.12 + 0.88 * share), flat_ends=True)


def _in_cells(pen: Pen, board: Board) -> AbstractContextManager[None]:
    """A centred box in which a cell is one unit wide, and the board starts at `MARGIN`."""
    across, down = board.cols + 2 * MARGIN, board.rows + 2 * MARGIN
    cell = min(pen.width / across, pen.height / down, 200)
    return pen.box((pen.width - across * cell) / 2, (pen.height - down * cell) / 2, across * cell, down * cell, cell)


def _square(row: int, col: int) -> tuple[float, float, float, float, float]:
    return col + MARGIN + 0.025, row + MARGIN + 0.025, 0.95, 0.95, 0.1


def _background(pen: Pen, clues: Board, locked: bool = True) -> None:
    for cell, tile in enumerate(clues.tiles):
        row, col = clues.place_of(cell)
        pen.rect(*_square(row, col), fill="clue" if tile else "cell")
        if tile and locked and clues.size <= 20 * 20:
            x, y = col + MARGIN + 0.09, row + MARGIN + 0.135
            pen.rect(x, y, 0.11, 0.085, 0.015, fill="soft")
            pen.path(f"M{x + 0.025:g} {y:g}v-.025a.03 .03 0 0 1 .06 0v.025", stroke="soft", width=0.018)


def _coloured(clues: Board, pieces: list[Strand], by_strand: bool, solved: bool) -> list[tuple[str, list[Arc]]]:
    arcs = [arc for strand in pieces for arc in strand.arcs]
    if solved:
        return [("accent", arcs)]
    if not by_strand:
        return [
            (colour, [a for a in arcs if bool(clues.tiles[a[0]]) == given])
            for colour, given in (("accent", False), ("ink", True))
        ]
    return [(f"strand-{colour}", arcs) for colour, arcs in strand_colours(clues, pieces)]


def _path(board: Board, arcs: Iterable[Arc], joined: bool = False) -> str:
    parts: list[str] = []
    for cell, way_in, way_out in arcs:
        row, col = board.place_of(cell)
        start, end = (f"{col + MARGIN + x:g} {row + MARGIN + y:g}" for x, y in (MIDDLES[way_in], MIDDLES[way_out]))
        parts += [] if joined and parts else [f"M{start}"]
        parts.append(
            f"L{end}" if way_out == opposite(way_in) else f"A.5 .5 0 0 {int((way_in - way_out) % 4 == 1)} {end}"
        )
    return "".join(parts)
