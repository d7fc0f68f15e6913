"""The maze's picture on the server. `static/js/maze/draw.js` draws the same picture in the browser."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from functools import partial

from webviz import limits
from webviz.drawing import Animation, Pen
from webviz.links import View
from webviz.maze import captions
from webviz.maze.parse import CROSS, LEAP, PLAIN, SLIDE, Maze
from webviz.maze.replies import Event, Stop
from webviz.maze.solve import solve

COLOURS = {PLAIN: "soft", SLIDE: "slide", CROSS: "cross", LEAP: "leap"}
LANE_PITCH = 1.15
SMALLEST_CELL = 38
WIDTH = 900
LARGEST_WIDTH = 2400
"""A picture grows up to this width to hold a whole maze, which is then 60 columns long."""
HEADER = 70
STRIP_HEIGHT = 44
STRIP_MARGIN = 16
START: Stop = {"row": 0, "col": -1, "step": 0}

Point = tuple[float, float]


def animation(maze: Maze, view: View, whole: bool) -> Animation:
    """The maze's picture after each move."""
    trace = solve(maze).trace if whole or "at" in view or "route" in view else []
    texts = [captions.QUESTION, *(event["text"] for event in trace)]
    whole_width = math.ceil(SMALLEST_CELL * (maze.width + 2.4)) + 25
    width = max(WIDTH, whole_width) if whole_width <= LARGEST_WIDTH else WIDTH
    return Animation((width, 380), texts, partial(_draw, maze, trace, "route" in view)).as_far_as(view)


def _draw(maze: Maze, trace: Sequence[Event], route: bool, pen: Pen, position: int) -> None:
    stops = [START, *trace]
    now = stops[position]
    fitting = min(112, (pen.width - 24) / (maze.width + 2.4), (pen.height - HEADER - 30) / (1 + LANE_PITCH))
    # A maze that can't be shown whole gets comfortable cells rather than the smallest.
    cell = fitting if fitting >= SMALLEST_CELL else max(56, min(72, pen.width / 12))
    seen = pen.width / cell
    spare = maze.width + 2.4 - seen
    left = -1.2 + (spare / 2 if spare <= 0 else max(0, min(spare, now["col"] + 1.7 - seen / 2)))
    bottom = pen.height - (STRIP_HEIGHT if spare > 0 else 0)
    top = HEADER + (bottom - HEADER - 20 - cell * (1 + LANE_PITCH)) / 2

    def centre(row: int, col: int) -> Point:
        return (col + 0.5 - left) * cell, top + (row * LANE_PITCH + 0.5) * cell

    def centre_of(stop: Stop) -> Point:
        return centre(stop["row"], stop["col"])

    first, last = (bisect_left(stops, col, key=lambda stop: stop["col"]) for col in (left - 1, left + seen + 1))
    spent = {(stop["row"], stop["col"]) for stop in stops[first:position]}
    for col in range(max(0, math.floor(left)), min(maze.width, math.ceil(left + seen))):
        for row in (0, 1):
            _cell(pen, maze[row][col], row, centre(row, col), cell, (row, col) in spent)
        if col < 999 or col % 2:
            pen.text(str(col + 1), (col + 0.5 - left) * cell, top + (1 + LANE_PITCH) * cell + 10, 12, "soft", "middle")
    _ends(pen, centre_of(START), centre(0, maze.width), cell)
    for index in range(max(1, first), min(last + 1, len(stops) if route else position + 1)):
        _move(pen, trace[index - 1], centre_of(stops[index - 1]), centre_of(stops[index]), cell, index > position)
    _walker(pen, centre_of(now), cell)
    pen.text("Step", 20, 42, 16, "soft")
    pen.text(f"{now['step']:,}", 62, 36, 44, "accent", "bold")
    pen.text(f"move {position:,}", pen.width - 20, 42, 16, "soft", "end")
    if spare > 0:
        _strip(pen, maze.width, now["col"], (left, left + seen), bottom + 26)


def _strip(pen: Pen, columns: int, walker: int, in_view: tuple[float, float], y: float) -> None:
    """The whole maze as a bar: how far the trace goes, how far the walker has got, and what is in view."""

    def x_of(col: float) -> float:
        return STRIP_MARGIN + (pen.width - 2 * STRIP_MARGIN) * max(0, min(1, col / columns))

    for col, colour in ((columns, "cell"), (limits.MAZE_TRACE_COLUMNS, "line"), (walker + 0.5, "accent")):
        pen.rect(x_of(0), y - 4, x_of(col) - x_of(0), 8, 4, fill=colour)
    start, end = map(x_of, in_view)
    pen.rect(start - 4, y - 10, end - start + 8, 20, 6, stroke="ink", width=2)
    first, last = max(1, math.floor(in_view[0] + 1.5)), min(columns, math.floor(in_view[1] + 0.5))
    pen.text(f"Columns {first:,} to {last:,} of {columns:,}", x_of(columns), y - 20, 12, "soft", "end")


def _cell(pen: Pen, symbol: str, row: int, centre: Point, cell: float, spent: bool) -> None:
    (x, y), colour = centre, COLOURS[symbol]
    square = (x - 0.46 * cell, y - 0.46 * cell, 0.92 * cell, 0.92 * cell, 0.16 * cell)
    pen.rect(*square, fill="cell")
    if symbol == PLAIN:
        pen.text(symbol, x - 0.3 * cell, y + 0.33 * cell, 0.28 * cell, "soft", "bold middle")
        return
    pen.rect(*square, fill=colour, opacity=0.16)
    pen.text(symbol, x - 0.3 * cell, y + 0.27 * cell, 0.28 * cell, colour, "bold middle")
    turn = {SLIDE: 0, LEAP: math.pi / 4, CROSS: math.pi / 2}[symbol] * (-1 if row else 1)

    def turned(along: float, across: float) -> Point:
        cos, sin = math.cos(turn) * cell, math.sin(turn) * cell
        return x + 0.05 * cell + along * cos - across * sin, y - 0.03 * cell + along * sin + across * cos

    pen.line([turned(-0.22, 0), turned(0.22, 0)], stroke=colour, width=0.07 * cell)
    pen.line([turned(0.08, -0.14), turned(0.22, 0), turned(0.08, 0.14)], stroke=colour, width=0.07 * cell)
    if spent:
        pen.rect(*square, fill="cell", opacity=0.72)


def _ends(pen: Pen, start: Point, outside: Point, cell: float) -> None:
    pen.circle(*start, 0.3 * cell, stroke="line", width=0.04 * cell)
    side = (0.92 + LANE_PITCH) * cell / 16
    for row in range(16):
        x, y = outside[0] - 0.46 * cell + row % 2 * side, outside[1] - 0.46 * cell + row * side
        pen.rect(x, y, side, side, fill="soft", opacity=0.55)


def _move(pen: Pen, event: Event, start: Point, end: Point, cell: float, ahead: bool) -> None:
    (x0, y0), (x1, y1) = start, end
    bow_x = (0.45 if y1 > y0 else -0.45) * cell if event["kind"] == "cross" else 0
    bow_y = -0.7 * cell if event["kind"] == "step" else 0
    x, y = (x0 + x1) / 2 + bow_x, (y0 + y1) / 2 + bow_y
    colour = "accent" if event["step"] % 2 else "other-step"
    curve = f"M{x0:g} {y0:g}Q{x:g} {y:g} {x1:g} {y1:g}"
    pen.path(curve, stroke=colour, width=(0.035 if ahead else 0.075) * cell, opacity=0.5 if ahead else 1)
    if "summary" in event:
        pen.circle(x1, y1, (0.07 if ahead else 0.1) * cell, fill=colour)
    if event["kind"] == "step":
        label, size = str(event["step"]), max(11, 0.19 * cell)
        width, middle = size * (0.9 + 0.62 * len(label)), y - bow_y / 2
        pen.rect(x - width / 2, middle - 0.76 * size, width, 1.52 * size, 0.76 * size, fill=colour)
        pen.text(label, x, middle, size, "card", "bold middle")


def _walker(pen: Pen, centre: Point, cell: float) -> None:
    x, y = centre
    pen.circle(x, y, 0.25 * cell, fill="accent", stroke="card", width=0.04 * cell)
    for eye in (0.01, 0.125):
        pen.circle(x + eye * cell, y - 0.05 * cell, 0.04 * cell, fill="card")
