"""A sheet's answers, and the trace of one part by one method."""

import math
from collections.abc import Iterator

from webviz.core import limits
from webviz.core.replies import Outcome
from webviz.core.words import say, to_say
from webviz.race import captions
from webviz.race.floats import find_float_misses
from webviz.race.methods import FEWEST_EVENTS, METHODS
from webviz.race.replies import Answer, Event, RaceSummary, TraceFacts, make_event
from webviz.race.sheet import Race, Sheet

MOST_ZOOMS = 8
CLOSEST_REACH = 4
"""The last zoom shows this many milliseconds on each side of the edge."""


LAST_ZOOM = {
    "tie": to_say("At single milliseconds, {before} ms only ties, and {first} ms wins by {margin} mm."),
    "lose": to_say("At single milliseconds, {before} ms loses, and {first} ms wins by {margin} mm."),
}


def solve(sheet: Sheet, method: str, part: int, traced: bool) -> Outcome[Answer, Event]:
    """Both answers, and the trace of one part."""
    races = sheet.list_races()
    answer: Answer = {
        "races": [_summarise_race(race) for race in races],
        "part1": str(sheet.compute_answer(1)),
        "part2": str(sheet.compute_answer(2)),
    }
    if not traced:
        return Outcome(answer, [])
    trace = list(_trace_part_one(races, method) if part == 1 else _trace_part_two(sheet, method))
    tried = {name: str(sum(map(each.tries, sheet.list_races(part)))) for name, each in METHODS.items()}
    facts = TraceFacts(
        method=method,
        part=part,
        joined=_summarise_race(sheet.join_races()),
        tried=tried,
        floats=find_float_misses(sheet),
    )
    return Outcome(answer, trace, extra=facts)


def _summarise_race(race: Race) -> RaceSummary:
    first, last = map(str, winners) if (winners := race.find_winners()) else (None, None)
    return RaceSummary(
        time=str(race.time), record=str(race.record), first=first, last=last, ways=str(race.count_ways())
    )


def _trace_part_one(races: list[Race], method: str) -> Iterator[Event]:
    shown = races[: limits.RACE_EVENTS - 2]
    room = (limits.RACE_EVENTS - 2) // len(shown) - 2
    for index, race in enumerate(shown):
        if room >= FEWEST_EVENTS:
            text = say(
                "Race {number} lasts {time} ms, and a boat must go further than {record} mm.",
                number=index + 1,
                **race._asdict(),
            )
            yield make_event("race", text, index, tried=0)
        for event in _trace_count(race, captions.name_race(index + 1), method, room):
            yield {**event, "race": index}
    last = len(races) - 1
    if len(shown) < len(races):
        rest = say("races {first} to {last} are counted in the same way", first=len(shown) + 1, last=len(races))
        yield make_event("races", captions.mark_summarised(rest), last)
    ways = [race.count_ways() for race in races]
    product = math.prod(ways)
    yield make_event("answer", captions.describe_product(ways, product), last, value=product)


def _trace_part_two(sheet: Sheet, method: str) -> Iterator[Event]:
    race = sheet.join_races()
    yield make_event("join", captions.describe_joining(sheet), tried=0)
    yield from _trace_count(race, say(captions.JOINED_RACE), method, limits.RACE_EVENTS - MOST_ZOOMS - 3)
    yield from _trace_zooms(race)
    text = say("Part 2 is the joined race's count of winning holds: {ways}.", ways=race.count_ways())
    yield make_event("answer", text, value=race.count_ways())


def _trace_count(race: Race, name: str, method: str, room: int) -> Iterator[Event]:
    """The method's events, if there is room for them, and then the race's result. Their `race` is 0."""
    summarised = room < FEWEST_EVENTS
    if not summarised:
        yield from METHODS[method].events(race, room)
    tried = METHODS[method].tries(race)
    text = captions.describe_count(race, name, tried, method, summarised)
    fleet = [str(hold) for hold in _choose_fleet(race)]
    yield make_event("count", text, ways=race.count_ways(), tried=tried, fleet=fleet)


def _choose_fleet(race: Race) -> list[int]:
    """Up to five holds that sum a race up: the best, and those on both sides of each edge."""
    first, last = race.find_winners() or (race.time // 4 + 1, race.time - race.time // 4 - 1)
    return sorted(hold for hold in {first - 1, first, race.best_hold, last, last + 1} if 0 <= hold <= race.time)


def _trace_zooms(race: Race) -> Iterator[Event]:
    """Ever narrower views of the first winning hold, each a tenth of the last, or less for a very long race."""
    if (winners := race.find_winners()) is None:
        return
    first = winners[0]
    widest = max(0, len(str(race.time // (2 * CLOSEST_REACH))) - 1)
    powers = sorted({widest * step // (MOST_ZOOMS - 1) for step in range(MOST_ZOOMS)}, reverse=True)
    for power in powers:
        reach = CLOSEST_REACH * 10**power
        low = max(0, first - reach)
        high = min(race.time, first + reach)
        if power:
            text = say("Zoom in on the edge: losing turns to winning between {low} and {high} ms.", low=low, high=high)
        else:
            margin = race.compute_distance(first) - race.record
            text = say(LAST_ZOOM[race.judge_hold(first - 1)], before=first - 1, first=first, margin=margin)
        yield make_event("zoom", text, window=[str(low), str(high)])
