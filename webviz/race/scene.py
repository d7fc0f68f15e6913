"""What the race's picture shows at one position. `static/js/race/scene.js` works out the same in the browser."""

from collections.abc import Sequence
from typing import NamedTuple

from webviz.race.replies import Event
from webviz.race.sheet import Race

LANES = 5


class Scene(NamedTuple):
    """One race, and what the trace has found out about it so far."""

    race: Race
    number: int
    lanes: list[int | None]
    """The hold of each lane's boat."""
    tried: list[int]
    band: tuple[int, int] | None
    """The holds known to win."""
    bounds: tuple[int, int] | None
    """The holds between which bisection is looking."""
    window: tuple[int, int]
    """The holds that the chart covers."""
    counted: bool
    answer: int | None
    """The part's answer, at the last event."""


def scene_at(races: Sequence[Race], trace: Sequence[Event], position: int) -> Scene:
    """The scene after the first `position` events."""
    now = trace[position - 1] if position else None
    index = now["race"] if now else 0
    race = races[index]
    events = [event for event in trace[:position] if event["race"] == index]
    tried = [int(event["hold"]) for event in events if event["kind"] == "try"]
    fleet = next((event["fleet"] for event in events if event["kind"] == "count"), None)
    lanes: list[int | None] = [None] * LANES
    for turn, hold in enumerate(tried if fleet is None else map(int, fleet)):
        lanes[turn % LANES] = hold
    windows = [event["window"] for event in events if event["kind"] == "zoom"]
    low, high = map(int, windows[-1]) if windows else (0, race.time)
    return Scene(
        race=race,
        number=index + 1,
        lanes=lanes,
        tried=tried,
        band=_wins_so_far(events) if fleet is None else race.winners(),
        bounds=_bounds(now) if now else None,
        window=(low, high),
        counted=fleet is not None,
        answer=int(now["value"]) if now and now["kind"] == "answer" else None,
    )


def _wins_so_far(events: Sequence[Event]) -> tuple[int, int] | None:
    wins = [int(event["hold"]) for event in events if event["kind"] == "try" and event["result"] == "win"]
    wins += [int(event["to"]) for event in events if event["kind"] == "stretch" and event["result"] == "win"]
    return (min(wins), max(wins)) if wins else None


def _bounds(event: Event) -> tuple[int, int] | None:
    if event["kind"] == "halvings" or (event["kind"] == "try" and "low" in event):
        return int(event["low"]), int(event["high"])
    return None
