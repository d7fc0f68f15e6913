"""What the race's picture shows at one position. `static/js/race/scene.js` works out the same in the browser."""

from collections.abc import Sequence
from typing import NamedTuple

from webviz.race.replies import Event
from webviz.race.sheet import Edge, Race

LANES = 5
NARROWEST = 8
"""The chart closes in on a bracket until it shows this many milliseconds."""

Holds = tuple[int, int]
"""From one hold to another."""


class Search(NamedTuple):
    """Where bisection knows an edge to be, before a step and after it."""

    edge: Edge
    before: Holds
    after: Holds


class Scene(NamedTuple):
    """One race, and what the trace has found out about it so far."""

    race: Race
    number: int
    lanes: list[int | None]
    """The hold of each lane's boat. The user's own has an extra lane."""
    tried: list[int]
    band: Holds | None
    """The holds known to win."""
    hold: int | None
    """The one that the last event tries."""
    search: Search | None
    window: Holds
    """The holds that the chart covers."""
    counted: bool
    answer: int | None
    """The part's answer, at the last event."""
    secret: bool
    """Whether to draw only what the boats so far have shown."""
    own: int | None = None
    """The user's hold."""


def scene_at(races: Sequence[Race], trace: Sequence[Event], position: int, predicting: bool) -> Scene:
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
    search = _search(race, events)
    return Scene(
        race=race,
        number=index + 1,
        lanes=lanes,
        tried=tried,
        band=_wins_so_far(events) if fleet is None else race.winners(),
        hold=int(now["hold"]) if now and now["kind"] == "try" else None,
        search=search,
        window=_window_around(race, search.before) if search else (low, high),
        counted=fleet is not None,
        answer=int(now["value"]) if now and now["kind"] == "answer" else None,
        secret=predicting and fleet is None,
    )


def _wins_so_far(events: Sequence[Event]) -> Holds | None:
    wins = [int(event["hold"]) for event in events if event["kind"] == "try" and event["result"] == "win"]
    wins += [int(event["to"]) for event in events if event["kind"] == "stretch" and event["result"] == "win"]
    return (min(wins), max(wins)) if wins else None


def _bounds(event: Event) -> tuple[Edge, Holds] | None:
    if event["kind"] == "halvings" or (event["kind"] == "try" and "edge" in event):
        return event["edge"], (int(event["low"]), int(event["high"]))
    return None


def _search(race: Race, events: Sequence[Event]) -> Search | None:
    if not events or not (now := _bounds(events[-1])):
        return None
    edge, after = now
    # After many halvings at once, what is left would be a sliver of what there was.
    if events[-1]["kind"] == "halvings":
        return Search(edge, after, after)
    if (earlier := _bounds(events[-2])) and earlier[0] == edge:
        return Search(edge, earlier[1], after)
    return Search(edge, (1, race.best_hold) if edge == "first" else (race.best_hold, race.time - 1), after)


def _window_around(race: Race, holds: Holds) -> Holds:
    low, high = holds
    width = min(race.time, max(NARROWEST, (high - low) * 5 // 4 + 2))
    start = max(0, min(race.time - width, low - (width - (high - low)) // 2))
    return start, start + width
