"""Three ways to count a race's winning holds, each of which shows its work in a limited number of events."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

from webviz.race import captions
from webviz.race.replies import Event, Try
from webviz.race.sheet import Edge, Race

LONGEST_SCAN = 120
LONGEST_BISECTION = 80
FEWEST_EVENTS = 9
"""With room for fewer events than this, the trace gives only a race's result."""


class Method(NamedTuple):
    """One way to count a race's winning holds."""

    tries: Callable[[Race], int]
    """How many holds it tries."""
    events: Callable[[Race, int, int], Iterator[Event]]
    """Takes a race, its index, and the most events that there is room for."""


def _trying(race: Race, index: int, hold: int, tried: int, text: str) -> Try:
    return {
        "kind": "try",
        "text": text,
        "race": index,
        "hold": str(hold),
        "distance": str(race.distance(hold)),
        "result": race.result(hold),
        "tried": str(tried),
    }


def _scan(race: Race, index: int, room: int) -> Iterator[Event]:
    winners = race.winners()
    if race.time < min(room, LONGEST_SCAN):
        shown = list(range(race.time + 1))
    else:
        # Only the ends and the edges are shown, so each stretch between them is all wins or all losses.
        first, last = winners or (race.best_hold, race.best_hold)
        marks = {0, first - 1, first, last, last + 1, race.time}
        if room >= 30:
            marks |= {1, 2, first - 2, first + 1, last - 1, last + 2, race.best_hold}
        shown = sorted(hold for hold in marks if 0 <= hold <= race.time)
    done = 0
    for hold in shown:
        if hold > done + 1:
            won = race.result(done) == "win"
            yield {
                "kind": "stretch",
                "text": captions.stretch(done, hold - 1, won),
                "race": index,
                "from": str(done),
                "to": str(hold - 1),
                "result": "win" if won else "lose",
                "tried": str(hold),
            }
        elif hold > done:
            yield _trying(race, index, done, hold, captions.trying(race, done))
        yield _trying(race, index, hold, hold + 1, captions.trying(race, hold))
        done = hold + 1


class Probe(NamedTuple):
    """One step of bisection: the hold tried, and the range that must then hold the edge."""

    edge: Edge
    hold: int
    low: int
    high: int


def _probes(race: Race) -> Iterator[Probe]:
    """Bisection's steps after it has tried the best hold: towards the first winning hold, then the last."""
    if race.result(race.best_hold) != "win":
        return
    searches: list[tuple[Edge, int, int]] = [("first", 1, race.best_hold), ("last", race.best_hold, race.time - 1)]
    for edge, low, high in searches:
        while low < high:
            if edge == "first":
                hold = (low + high) // 2
                low, high = (low, hold) if race.result(hold) == "win" else (hold + 1, high)
            else:
                hold = (low + high + 1) // 2
                low, high = (hold, high) if race.result(hold) == "win" else (low, hold - 1)
            yield Probe(edge, hold, low, high)


def _bisect(race: Race, index: int, room: int) -> Iterator[Event]:
    yield _trying(race, index, race.best_hold, 1, captions.peak(race))
    probes = list(_probes(race))
    room_for_edge = (min(room, LONGEST_BISECTION) - 1) // 2
    tried = 1
    for edge in ("first", "last"):
        steps = [probe for probe in probes if probe.edge == edge]
        kept = (room_for_edge - 1) // 2
        skipped = range(kept, len(steps) - kept) if len(steps) > room_for_edge else range(0)
        for step, probe in enumerate(steps):
            tried += 1
            if step in skipped[:-1]:
                continue
            low, high = str(probe.low), str(probe.high)
            if step in skipped:
                text = captions.halvings(len(skipped), probe.edge, probe.low, probe.high)
                yield {
                    "kind": "halvings",
                    "text": text,
                    "race": index,
                    "edge": probe.edge,
                    "low": low,
                    "high": high,
                    "tried": str(tried),
                }
            else:
                boat = _trying(race, index, probe.hold, tried, captions.probing(race, *probe))
                yield {**boat, "edge": probe.edge, "low": low, "high": high}


def _edge_checks(race: Race) -> list[int]:
    """The holds that the formula has to try: its estimate, and the neighbour on the other side of the edge."""
    if race.discriminant <= 0:
        return []
    estimate = race.estimate()
    return [estimate, estimate - 1 if race.result(estimate) == "win" else estimate + 1]


def _formula(race: Race, index: int, room: int) -> Iterator[Event]:
    text = captions.discriminant(race)
    yield {"kind": "discriminant", "text": text, "race": index, "value": str(race.discriminant), "tried": "0"}
    if checks := _edge_checks(race):
        root = math.isqrt(race.discriminant)
        text, estimate = captions.root(race, root), str(checks[0])
        yield {"kind": "root", "text": text, "race": index, "value": str(root), "estimate": estimate, "tried": "0"}
        for tried, hold in enumerate(checks, 1):
            yield _trying(race, index, hold, tried, captions.checking(race, hold))


METHODS = {
    "scan": Method(lambda race: race.time + 1, _scan),
    "bisect": Method(lambda race: 1 + sum(1 for _ in _probes(race)), _bisect),
    "formula": Method(lambda race: len(_edge_checks(race)), _formula),
}
