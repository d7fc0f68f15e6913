"""What is in the race's picture at one position; `static/js/race/scene.js` is its twin."""

from collections.abc import Sequence
from typing import NamedTuple

from webviz.race.sheet import Race
from webviz.trace import Event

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
    window: tuple[int, int]
    counted: bool


def scene_at(races: Sequence[Race], trace: Sequence[Event], position: int) -> Scene:
    """The scene after so many events."""
    now = trace[position - 1] if position else {"race": 0}
    race = races[now["race"]]
    events = [event for event in trace[:position] if event["race"] == now["race"]]
    tried = [int(event["hold"]) for event in events if "hold" in event]
    fleet = next((event["fleet"] for event in events if "fleet" in event), None)
    lanes: list[int | None] = [None] * LANES
    for turn, hold in enumerate(tried if fleet is None else map(int, fleet)):
        lanes[turn % LANES] = hold
    wins = [int(event.get("hold") or event["to"]) for event in events if event.get("result") == "win"]
    band = race.winners() if fleet is not None else (min(wins), max(wins)) if wins else None
    bounds = (int(now["low"]), int(now["high"])) if "low" in now else None
    low, high = next((event["window"] for event in reversed(events) if "window" in event), (0, race.time))
    return Scene(race, now["race"] + 1, lanes, tried, band, bounds, (int(low), int(high)), fleet is not None)
