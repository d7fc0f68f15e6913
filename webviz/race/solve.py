"""A sheet's answers, and the trace of one part by one method."""

import math
from collections.abc import Iterator

from webviz import limits
from webviz.race import captions
from webviz.race.methods import FEWEST_EVENTS, METHODS
from webviz.race.sheet import Race, Sheet
from webviz.trace import Event, Json, Outcome

MOST_ZOOMS = 8
CLOSEST_REACH = 4
"""The last zoom shows this many milliseconds on each side of the edge."""


def solve(sheet: Sheet, method: str = "scan", part: int = 1, traced: bool = True) -> Outcome:
    """Both answers, with the story of one of them."""
    races, joined = sheet.races(), sheet.joined()
    answer = {
        "races": [_summary(race) for race in races],
        "part1": str(math.prod(race.ways() for race in races)),
        "part2": str(joined.ways()),
    }
    if not traced:
        return Outcome(answer, [])
    trace = list(_part_one(races, method) if part == 1 else _part_two(sheet, method))
    tried = {name: str(sum(map(each.tries, races if part == 1 else [joined]))) for name, each in METHODS.items()}
    return Outcome(answer, trace, extra={"method": method, "part": part, "joined": _summary(joined), "tried": tried})


def _summary(race: Race) -> Json:
    first, last = map(str, winners) if (winners := race.winners()) else (None, None)
    return {"time": str(race.time), "record": str(race.record), "first": first, "last": last, "ways": str(race.ways())}


def _part_one(races: list[Race], method: str) -> Iterator[Event]:
    told = races[: limits.RACE_EVENTS - 2]
    room = (limits.RACE_EVENTS - 2) // len(told) - 2
    for index, race in enumerate(told):
        name = f"Race {index + 1:,}"
        if room >= FEWEST_EVENTS:
            yield {"kind": "race", "text": captions.opening(race, name), "race": index, "tried": "0"}
        yield from (event | {"race": index} for event in _counting(race, name, method, room))
    last = {"race": len(races) - 1}
    if len(told) < len(races):
        yield {"kind": "races", "text": captions.remaining(len(told) + 1, len(races)), **last}
    ways = [race.ways() for race in races]
    yield {"kind": "answer", "text": captions.product(ways, math.prod(ways)), "value": str(math.prod(ways)), **last}


def _part_two(sheet: Sheet, method: str) -> Iterator[Event]:
    race = sheet.joined()
    events = [
        {"kind": "join", "text": captions.joining(sheet), "tried": "0"},
        *_counting(race, "The joined race", method, limits.RACE_EVENTS - MOST_ZOOMS - 3),
        *_zooms(race),
        {"kind": "answer", "text": captions.joined_answer(race.ways()), "value": str(race.ways())},
    ]
    return (event | {"race": 0} for event in events)


def _counting(race: Race, name: str, method: str, room: int) -> Iterator[Event]:
    summarised = room < FEWEST_EVENTS
    if not summarised:
        yield from METHODS[method].events(race, room)
    tried = METHODS[method].tries(race)
    text = captions.count(race, name, tried, method, summarised)
    fleet = [str(hold) for hold in _fleet(race)]
    yield {"kind": "count", "text": text, "ways": str(race.ways()), "tried": str(tried), "fleet": fleet}


def _fleet(race: Race) -> list[int]:
    """Up to five holds that sum a race up: the best, and those on both sides of each edge."""
    first, last = race.winners() or (race.time // 4 + 1, race.time - race.time // 4 - 1)
    return sorted(hold for hold in {first - 1, first, race.best_hold, last, last + 1} if 0 <= hold <= race.time)


def _zooms(race: Race) -> Iterator[Event]:
    """Ever narrower windows round the first winning hold: ten times narrower, or more where that takes too many."""
    if (winners := race.winners()) is None:
        return
    widest = max(0, len(str(race.time // (2 * CLOSEST_REACH))) - 1)
    powers = sorted({widest * step // (MOST_ZOOMS - 1) for step in range(MOST_ZOOMS)}, reverse=True)
    for power in powers:
        reach = CLOSEST_REACH * 10**power
        low, high = max(0, winners[0] - reach), min(race.time, winners[0] + reach)
        yield {"kind": "zoom", "text": captions.zoom(race, low, high, power == 0), "window": [str(low), str(high)]}
