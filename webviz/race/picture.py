"""The race's picture on the server. `draw.js`, `lanes.js` and `chart.js` in `static/js/race/` draw the same one."""

from collections.abc import Sequence
from functools import partial

from webviz.drawing import Animation, Pen
from webviz.links import View
from webviz.race import captions
from webviz.race.replies import Event
from webviz.race.scene import LANES, Scene, scene_at
from webviz.race.sheet import Race, Result, Sheet
from webviz.race.solve import solve

HEADER = 62
CURVE_STEPS = 64
MOST_DOTS = 40
CLEARANCE = 10
COLOURS: dict[Result, str] = {"win": "good", "tie": "cross", "lose": "soft"}
VERDICTS: dict[Result, str] = {"win": "wins", "tie": "tie: no win", "lose": "loses"}


def animation(sheet: Sheet, view: View, whole: bool) -> Animation:
    """The race's picture after each event."""
    part = int(view.get("part", "1"))
    trace = solve(sheet, view.get("method", "scan"), part, traced=whole or "at" in view).trace
    own_hold = int(view["hold"]) if "hold" in view and not whole else None
    texts = [captions.QUESTIONS[str(part)], *(event["text"] for event in trace)]
    return Animation((900, 420), texts, partial(_draw, sheet, part, trace, own_hold)).as_far_as(view)


def short(value: int) -> str:
    """A number that fits a label."""
    digits = str(value)
    return f"{value:,}" if len(digits) <= 15 else f"{digits[:4]}…{digits[-4:]}"


def _draw(sheet: Sheet, part: int, trace: Sequence[Event], own_hold: int | None, pen: Pen, position: int) -> None:
    if part == 2 and position <= 1 and own_hold is None:
        _digits(pen, sheet, joined=position == 1)
        return
    races = sheet.races() if part == 1 else [sheet.joined()]
    scene = scene_at(races, trace, position)
    race = scene.race
    if own_hold is not None:
        own_hold = min(own_hold, race.time)
        scene = scene._replace(lanes=[*scene.lanes[:-1], own_hold], tried=[*scene.tried, own_hold])
    pen.text(f"Race {scene.number:,} of {len(races):,}" if part == 1 else "One race", 16, 22, 19, look="bold")
    pen.text(f"{short(race.time)} ms, record {short(race.record)} mm", 16, 46, 14, "soft")
    if scene.counted:
        value, label = (race.ways(), "winning holds") if scene.answer is None else (scene.answer, f"part {part}")
        pen.text(short(value), pen.width - 16, 22, 26, "accent", "bold end")
        pen.text(label, pen.width - 16, 46, 14, "soft", "end")
    half, height = pen.width / 2, pen.height - HEADER - 10
    with pen.box(12, HEADER, half - 18, height):
        _lanes(pen, scene)
    with pen.box(half + 6, HEADER, half - 18, height):
        _chart(pen, scene)


def _digits(pen: Pen, sheet: Sheet, joined: bool) -> None:
    for row, (label, numbers) in enumerate(zip(("Time", "Distance"), sheet, strict=True)):
        text, y = " ".join(numbers), pen.height * (0.36 + 0.36 * row)
        text = text if len(text) <= 26 else text[:25] + "…"
        pen.text(label, pen.width / 2, y - 50, 16, "soft", "middle")
        text = text.replace(" ", "" if joined else "\N{EN SPACE}")
        pen.text(text, pen.width / 2, y, 50, "accent" if joined else "ink", "bold middle")


def _lanes(pen: Pen, scene: Scene) -> None:
    race, top, start, length = scene.race, 20, 46, pen.width - 60
    pitch = (pen.height - top) / LANES
    for lane in range(LANES):
        pen.rect(0, top + lane * pitch + 2, pen.width, pitch - 4, 8, fill="water")
    record_x = start + _reach(race, race.record, length)
    for edge in (top + lane * pitch for lane in range(LANES)):
        pen.line([(record_x, edge + 22), (record_x, edge + pitch)], stroke="bad", width=2, dash=(5,))
    if not _is_to_scale(race):
        pen.text("not to scale", pen.width, 9, 12, "soft", "end")
    pen.text("record", max(24, min(pen.width - 24, record_x)), 9, 12, "bad", "bold middle")
    for lane, hold in enumerate(scene.lanes):
        y, size = top + (lane + 0.68) * pitch, min(1.0, pitch / 62)
        if hold is None:
            _boat(pen, start, y, size, "line")
            continue
        result, x = race.result(hold), start + _reach(race, race.distance(hold), length)
        pen.line(
            [(start - 20 * size, y + 9 * size), (x - 20 * size, y + 9 * size)], stroke="accent", width=3, opacity=0.3
        )
        _boat(pen, x, y, size, COLOURS[result])
        label = f"hold {short(hold)} → {short(race.distance(hold))}, {VERDICTS[result]}"
        pen.text(label, 8, top + lane * pitch + 13, 12, COLOURS[result], "bold")


def _is_to_scale(race: Race) -> bool:
    return not race.record or 20 * race.record >= race.distance(race.best_hold)


def _reach(race: Race, distance: int, length: float) -> float:
    """Where a distance lies along a lane. Small gaps are widened, so that only a tie stops on the record's line."""
    record, furthest = race.record, max(1, race.distance(race.best_hold), race.record)
    record_at = length * (record / furthest if _is_to_scale(race) else 0.25)
    if distance == record:
        return record_at
    if distance < record:
        return min(record_at * (distance / record), record_at - CLEARANCE)
    return record_at + max(CLEARANCE, (length - record_at) * ((distance - record) / (furthest - record)))


def _boat(pen: Pen, bow: float, y: float, size: float, colour: str) -> None:
    for shape in (((-38, 0), (0, 0), (-9, 10), (-33, 10)), ((-22, -3), (-22, -20), (-7, -3))):
        pen.line([(bow + dx * size, y + dy * size) for dx, dy in shape], fill=colour)


def _chart(pen: Pen, scene: Scene) -> None:
    race, (low, high) = scene.race, scene.window
    left, right, top, bottom = 14, pen.width - 14, 26, pen.height - 26
    heights = [race.record, *map(race.distance, (low, high, max(low, min(high, race.best_hold))))]
    floor, ceiling, span = min(heights), max(*heights, min(heights) + 1), max(1, high - low)

    def x_of(hold: int, scale: int = 1) -> float:
        return left + (right - left) * (max(0, min(span * scale, hold - low * scale)) / (span * scale))

    def y_of(distance: int, scale: int = 1) -> float:
        return bottom - (bottom - top - 8) * ((distance - floor * scale) / ((ceiling - floor) * scale))

    for holds, colour, opacity in ((scene.band, "good", 0.16), (scene.bounds, "lit", 0.5)):
        if holds:
            start, end = x_of(holds[0]), x_of(holds[1])
            pen.rect(start - 2, top, end - start + 4, bottom - top, fill=colour, opacity=opacity)
    pen.line([(left, top), (left, bottom), (right, bottom)], stroke="line", width=1.5)
    fine = Race(race.time * CURVE_STEPS, 0)
    holds_fine = [low * CURVE_STEPS + (high - low) * step for step in range(CURVE_STEPS + 1)]
    curve = [(x_of(hold, CURVE_STEPS), y_of(fine.distance(hold), CURVE_STEPS**2)) for hold in holds_fine]
    pen.line(curve, stroke="accent", width=3)
    record_y = y_of(race.record)
    pen.line([(left, record_y), (right, record_y)], stroke="bad", width=2, dash=(5,))
    label = f"record {short(race.record)}"
    pen.rect(right - 6.8 * len(label), record_y - 20, 6.8 * len(label) + 3, 15, 4, fill="card", opacity=0.85)
    pen.text(label, right, record_y - 12, 12, "bad", "bold end")
    dots = range(low, high + 1) if scene.counted and span <= MOST_DOTS else scene.tried
    for hold in (hold for hold in dots if low <= hold <= high):
        _dot(pen, x_of(hold), y_of(race.distance(hold)), race.result(hold))
    pen.text(f"distance, {short(floor)} to {short(ceiling)} mm", left, 9, 12, "soft")
    pen.text(short(low), left, bottom + 15, 12, "soft")
    pen.text("hold (ms)", (left + right) / 2, bottom + 15, 12, "soft", "middle")
    pen.text(short(high), right, bottom + 15, 12, "soft", "end")


def _dot(pen: Pen, x: float, y: float, result: Result) -> None:
    if result == "tie":
        pen.line([(x, y - 7), (x + 7, y), (x, y + 7), (x - 7, y), (x, y - 7)], fill="card", stroke="cross", width=2.5)
    else:
        pen.circle(x, y, 4.5, fill="good" if result == "win" else "card", stroke=COLOURS[result], width=1.5)
