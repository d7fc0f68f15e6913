"""Three ways to count a race's winning holds, each of which shows its work in a limited number of events."""

import math
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from webviz.core.words import counted, format_number, say, to_say
from webviz.race import captions
from webviz.race.replies import Event, make_event
from webviz.race.sheet import Edge, Race

LONGEST_SCAN = 120
LONGEST_BISECTION = 80
FEWEST_EVENTS = 9
"""With room for fewer events than this, the trace gives only a race's result."""


# Each of the next five tables is by a hold's result.
TRYING = {
    "win": to_say("Holding for {hold} ms goes {working}, which beats the record of {record}."),
    "tie": to_say("Holding for {hold} ms goes {working}, which only ties the record of {record}."),
    "lose": to_say("Holding for {hold} ms goes {working}, which falls short of the record of {record}."),
}

STRETCH = {
    "win": to_say("the {holds} from {first} to {last} ms all win"),
    "lose": to_say("the {holds} from {first} to {last} ms all lose"),
}
PEAK = {
    "win": to_say("{half} is the best hold, and its {working} wins, so there is an edge on each side of it."),
    "tie": to_say("{half} is the best hold, and its {working} only ties, so no hold can win."),
    "lose": to_say("{half} is the best hold, and its {working} loses, so no hold can win."),
}

PROBING = {
    "win": to_say("Holding for {hold} ms goes {distance} mm and wins, so {edge_is_there}."),
    "tie": to_say("Holding for {hold} ms goes {distance} mm and only ties, so {edge_is_there}."),
    "lose": to_say("Holding for {hold} ms goes {distance} mm and loses, so {edge_is_there}."),
}

CHECKING = {
    "win": to_say("Check at the edge: holding for {hold} ms goes {working}, which beats the record."),
    "tie": to_say("Check at the edge: holding for {hold} ms goes {working}, which only ties the record."),
    "lose": to_say("Check at the edge: holding for {hold} ms goes {working}, which falls short of the record."),
}

EDGE_NAMES: dict[Edge, str] = {"first": to_say("the first winning hold"), "last": to_say("the last winning hold")}


class Method(NamedTuple):
    """One way to count a race's winning holds."""

    tries: Callable[[Race], int]
    """How many holds it tries."""
    events: Callable[[Race, int], Iterator[Event]]
    """Takes a race, and the most events that there is room for."""


def _try_hold(race: Race, hold: int, tried: int, messages: Mapping[str, str], **words: str) -> Event:
    """One boat, with the message for its result."""
    distance = race.compute_distance(hold)
    working = say("{hold} × {rest} = {distance} mm", hold=hold, rest=race.time - hold, distance=distance)
    result = race.judge_hold(hold)
    text = say(messages[result], hold=hold, distance=distance, working=working, record=race.record, **words)
    return make_event("try", text, hold=hold, distance=distance, result=result, tried=tried)


def _trace_scan(race: Race, room: int) -> Iterator[Event]:
    winners = race.find_winners()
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
            yield _skip_stretch(race, done, hold - 1)
        elif hold > done:
            yield _try_hold(race, done, hold, TRYING)
        yield _try_hold(race, hold, hold + 1, TRYING)
        done = hold + 1


def _skip_stretch(race: Race, first: int, last: int) -> Event:
    """Many holds in a row that all win or all lose."""
    holds = counted(last - first + 1, "{count} hold", "{count} holds")
    result = "win" if race.judge_hold(first) == "win" else "lose"
    text = captions.mark_summarised(say(STRETCH[result], holds=holds, first=first, last=last))
    return make_event("stretch", text, **{"from": first, "to": last}, result=result, tried=last + 1)


class Probe(NamedTuple):
    """One step of bisection: the hold tried, and the range that must then hold the edge."""

    edge: Edge
    hold: int
    low: int
    high: int


def _list_probes(race: Race) -> Iterator[Probe]:
    """Bisection's steps after it has tried the best hold: towards the first winning hold, then the last."""
    if race.judge_hold(race.best_hold) != "win":
        return
    searches: list[tuple[Edge, int, int]] = [("first", 1, race.best_hold), ("last", race.best_hold, race.time - 1)]
    for edge, low, high in searches:
        while low < high:
            if edge == "first":
                hold = (low + high) // 2
                if race.judge_hold(hold) == "win":
                    high = hold
                else:
                    low = hold + 1
            else:
                hold = (low + high + 1) // 2
                if race.judge_hold(hold) == "win":
                    low = hold
                else:
                    high = hold - 1
            yield Probe(edge, hold, low, high)


def _trace_bisection(race: Race, room: int) -> Iterator[Event]:
    half = say("Half the time, rounded down,") if race.time % 2 else say("Half the time")
    yield _try_hold(race, race.best_hold, 1, PEAK, half=half)
    probes = list(_list_probes(race))
    room_for_edge = (min(room, LONGEST_BISECTION) - 1) // 2
    tried = 1
    for edge in EDGE_NAMES:
        steps = [probe for probe in probes if probe.edge == edge]
        kept = (room_for_edge - 1) // 2
        skipped = range(kept, len(steps) - kept) if len(steps) > room_for_edge else range(0)
        for step, (_, hold, low, high) in enumerate(steps):
            tried += 1
            if step in skipped[:-1]:
                continue
            there = _describe_edge(edge, low, high)
            if step in skipped:
                after = counted(len(skipped), "after {count} more halving", "after {count} more halvings")
                text = captions.mark_summarised(say("{after} {edge_is_there}", after=after, edge_is_there=there))
                event = make_event("halvings", text, tried=tried)
            else:
                event = _try_hold(race, hold, tried, PROBING, edge_is_there=there)
            yield {**event, "edge": edge, "low": str(low), "high": str(high)}


def _list_edge_checks(race: Race) -> list[int]:
    """The holds that the formula has to try: its estimate, and the neighbour on the other side of the edge."""
    if race.discriminant <= 0:
        return []
    estimate = race.estimate_edge()
    return [estimate, estimate - 1 if race.judge_hold(estimate) == "win" else estimate + 1]


def _trace_formula(race: Race, room: int) -> Iterator[Event]:
    value = race.discriminant
    formula = f"{format_number(race.time)}² − 4 × {format_number(race.record)}"
    if value > 0:
        message = to_say("The discriminant {formula} is {value}, above zero, so the curve crosses the record line.")
    else:
        message = to_say("The discriminant {formula} is {value}, so the curve never rises above the record line.")
    text = say(message, formula=formula, value=value)
    yield make_event("discriminant", text, value=value, tried=0)
    if checks := _list_edge_checks(race):
        root = math.isqrt(value)
        formula = f"({format_number(race.time)} − {format_number(root)}) ÷ 2"
        text = say(
            "Its integer square root is {root}, which puts the edge near {formula}, or {edge} ms rounded down.",
            root=root,
            formula=formula,
            edge=checks[0],
        )
        yield make_event("root", text, value=root, estimate=checks[0], tried=0)
        for tried, hold in enumerate(checks, 1):
            yield _try_hold(race, hold, tried, CHECKING)


METHODS = {
    "scan": Method(lambda race: race.time + 1, _trace_scan),
    "bisect": Method(lambda race: 1 + sum(1 for _ in _list_probes(race)), _trace_bisection),
    "formula": Method(lambda race: len(_list_edge_checks(race)), _trace_formula),
}


def _describe_edge(edge: Edge, low: int, high: int) -> str:
    if low == high:
        return say("{edge} is {hold} ms", edge=say(EDGE_NAMES[edge]), hold=low)
    return say("{edge} is between {low} and {high} ms", edge=say(EDGE_NAMES[edge]), low=low, high=high)
