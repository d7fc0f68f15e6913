"""What the quadratic formula gets in floating point, and why that can be wrong."""

import math
from collections.abc import Iterator, Mapping

from webviz.core.words import say
from webviz.race import captions
from webviz.race.replies import FloatMiss
from webviz.race.sheet import Race, Sheet


def find_float_winners(race: Race) -> range | None:
    """The holds strictly between the two roots, worked out in 64-bit floats. None if they overflow."""
    time = _to_float(race.time)
    record = _to_float(race.record)
    if math.isinf(time * time):
        return None
    discriminant = time * time - 4 * record
    if discriminant <= 0:
        return range(0)
    root = math.sqrt(discriminant)
    return range(math.floor((time - root) / 2) + 1, math.ceil((time + root) / 2))


def count_float_ways(race: Race) -> int | None:
    """The count of `find_float_winners`. A race is past floating point if this is not `race.count_ways()`."""
    holds = find_float_winners(race)
    return None if holds is None else max(0, holds.stop - holds.start)


def find_float_misses(sheet: Sheet) -> list[FloatMiss]:
    """The parts of a sheet that floats get wrong."""
    races = {captions.name_race(index): race for index, race in enumerate(sheet.list_races(), 1)}
    joined = races if len(races) == 1 else {say(captions.JOINED_RACE): sheet.join_races()}
    return [miss for miss in (_find_miss(1, races), _find_miss(2, joined)) if miss]


def _find_miss(part: int, races: Mapping[str, Race]) -> FloatMiss | None:
    counts = {name: ways for name, race in races.items() if (ways := count_float_ways(race)) is not None}
    if overflowing := [name for name in races if name not in counts]:
        text = say(
            "In {race}, time² is past the largest float, about 1.8 × 10³⁰⁸, so it overflows.", race=overflowing[0]
        )
        return {"part": part, "value": None, "cause": "overflow", "text": text}
    value = math.prod(counts.values())
    if value == math.prod(race.count_ways() for race in races.values()):
        return None
    name, race = next((name, race) for name, race in races.items() if counts[name] != race.count_ways())
    text = _describe_first_rounding(name, race)
    if (tie := next(_list_ties_counted(race), None)) is not None:
        text += " " + say("A hold of {hold} ms only ties, but is counted as a win.", hold=tie)
    return {"part": part, "value": str(value), "cause": "rounding" if tie is None else "tie", "text": text}


def _describe_first_rounding(name: str, race: Race) -> str:
    steps = {
        say("the time"): race.time,
        say("the record"): race.record,
        say("time²"): race.time**2,
        say("time² − 4 × record"): race.discriminant,
    }
    for quantity, value in steps.items():
        if math.isfinite(_to_float(value)) and float(value) != value:
            return say(
                "A float keeps only 53 bits. In {race}, {quantity} is {bits} bits long, and gets rounded by {error}.",
                race=name,
                quantity=quantity,
                bits=value.bit_length(),
                error=abs(int(float(value)) - value),
            )
    return say(
        "A float keeps only 53 bits. In {race}, they hold the discriminant exactly, but not the edges.", race=name
    )


def _list_ties_counted(race: Race) -> Iterator[int]:
    """The holds that only tie, but that floats take for wins."""
    if race.discriminant >= 0 and race.judge_hold(tie := race.estimate_edge()) == "tie":
        yield from (hold for hold in (tie, race.time - tie) if hold in (find_float_winners(race) or ()))


def _to_float(value: int) -> float:
    """Python raises an error where other languages give infinity."""
    try:
        return float(value)
    except OverflowError:
        return math.inf
