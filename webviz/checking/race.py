"""The race as a programming task."""

import math
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from random import Random

from webviz.checking.answers import find_answers, is_equal
from webviz.checking.challenge import Challenge, Fault, Stage, write_both_answers
from webviz.core.words import format_number
from webviz.race.definition import PUBLISHED, RACE
from webviz.race.floats import count_float_ways
from webviz.race.sheet import Race, Sheet, read_spelling

EXACT_IN_FLOATS = 2**53
REAL_RACES = 4
# These two tables spell sheets as links do.
REAL_CASES = [
    "9x13.8x11.15x40.7x9",
    "9x14.8x12.10x21.7x10",  # Two holds tie in each race.
    "8x15.9x19.10x24.6x8",  # Only the best holds win.
    "42x435.21x105.9x19.9x19",  # Past 32 bits, but a scan is still quick.
]
"""Real sheets have longer races, but a scan of those would take seconds."""
EDGE_CASES = [
    "7x9",
    "10x21",  # Two holds tie.
    "7x10",
    "10x24",  # Only the best hold wins.
    "10x25",  # The best hold only ties.
    "7x12",  # The two best holds only tie.
    "5x50",  # The record is out of reach.
    "6x0",  # Every boat that moves wins.
    "6x4",
    "6x5",
    "2x0",
    "1x0",
    "0x0",
    "7x9.4x9",  # One race makes the product 0.
    "4x9.7x9",
    "8x0.10x0.9x7",  # Zeros lead the joined record.
    "12x20.12x20",
    "9x8.8x7.7x6.6x5.5x4",
]
ONLY_PAST_FLOATS = (
    "Only numbers past floating point fail: every ordinary sheet passed. "
    "These need exact integers of any size, and a formula or bisection, since no scan would finish."
)


def _make_sheet(races: Iterable[Race]) -> Sheet:
    return Sheet(*(tuple(map(str, line)) for line in zip(*races, strict=True)))


def _make_close_race(random: Random, time: int) -> Race:
    """A race whose record is some hold's distance, or just beside it."""
    hold = random.randint(0, time // 2)
    return Race(time, max(0, hold * (time - hold) + random.choice((-1, 0, 0, 1, random.randint(0, time)))))


def _make_random_sheet(random: Random) -> Sheet:
    """Its times join into at most five digits, which a program that tries every hold gets through quickly."""
    lengths = random.choice([(1,), (2,), (3,), (4,), (1, 1), (2, 2), (1, 2, 2), (2, 1, 1), (1, 1, 1, 1)])
    return _make_sheet(_make_close_race(random, random.randrange(10 ** (length - 1), 10**length)) for length in lengths)


def _make_real_sheet(random: Random, has_tie: bool) -> Sheet:
    """One with no oddity. If it `has_tie`, two holds tie in part 2."""
    while True:
        sheet = _make_sheet(_make_close_race(random, random.randint(4, most)) for most in (9, 9, 30, 9))
        race = sheet.join_races()
        first, _ = race.find_winners() or (0, 0)
        if not _find_oddities(sheet) and (not has_tie or race.compute_distance(first - 1) == race.record):
            return sheet


def _find_oddities(sheet: Sheet) -> set[str]:
    races = [*sheet.list_races(), sheet.join_races()]
    found = {
        "another number of races than four": len(sheet.times) != REAL_RACES,
        "a race that can't be won": not all(race.count_ways() for race in races),
        "a record that a hold of 1 ms beats": any(race.compute_distance(1) > race.record for race in races),
    }
    return {oddity for oddity, is_there in found.items() if is_there}


def _write_sheet(sheet: Sheet) -> str:
    """A sheet like a real one has its columns where those are."""
    return RACE.show(sheet) if _find_oddities(sheet) else _align_columns(sheet)


def _align_columns(sheet: Sheet) -> str:
    widths = [max(6, len(time), len(record)) for time, record in zip(*sheet, strict=True)]
    times, records = (" ".join(map(str.rjust, line, widths)) for line in sheet)
    return f"Time:    {times}\nDistance:{records}"


def _make_sheet_past_floats(random: Random, digits: int) -> Sheet:
    while True:
        race = _make_close_race(random, random.randrange(10 ** (digits - 1), 10**digits))
        if count_float_ways(race) != race.count_ways():
            return _make_sheet([race])


def _make_stages(random: Random, count: int) -> list[Stage[Sheet]]:
    small = [_make_sheet([Race(time, record)]) for time in range(2, 6) for record in range(time**2 // 4 + 2)]
    real = [*map(read_spelling, REAL_CASES), _make_real_sheet(Random(0), has_tie=True)]
    real += [_make_real_sheet(random, has_tie=False) for _ in range(count // 2)]
    return [
        Stage("sheets shaped like real ones", real, admits=lambda sheet: not _find_oddities(sheet)),
        Stage("published examples", [read_spelling(PUBLISHED)]),
        Stage("edge cases", list(map(read_spelling, EDGE_CASES))),
        Stage("small races", small),
        Stage("random sheets", [_make_random_sheet(random) for _ in range(count)], admits=lambda sheet: True),
        Stage(
            "numbers past floating point",
            [_make_sheet_past_floats(random, digits) for digits in (9, 9, 10, 12, 17, 21, 40, 200)],
            ONLY_PAST_FLOATS,
            admits=lambda sheet: sheet.join_races().time ** 2 > EXACT_IN_FLOATS,
        ),
    ]


def _write_answers(parts: tuple[int, ...], get_answer: Callable[[int], object]) -> str:
    return "\n".join(f"Part {part}: {get_answer(part)}" for part in parts)


def _judge_output(parts: tuple[int, ...], sheet: Sheet, output: str) -> Fault | None:
    given = find_answers(output, parts)
    for part in parts:
        if part not in given:
            advice = " To check one part alone, use --part, or `part=` in Python." if given and len(parts) > 1 else ""
            return Fault("no-answer", f"It gave no number for part {part}.{advice}")
    for part in parts:
        right = sheet.compute_answer(part)
        if not is_equal(given[part], right):
            races = dict.fromkeys(sheet.list_races(part))
            why = f"Part {part} is {format_number(right)}. {' '.join(map(_describe_race, races))}"
            title = write_both_answers(f"Part {part}", given[part], right)
            return Fault("wrong", why, _write_answers(parts, given.get), {"part": "2"} if part == 2 else None, title)
    return None


def _describe_race(race: Race) -> str:
    winners = race.find_winners()
    in_race = f"In {format_number(race.time)} ms against {format_number(race.record)} mm,"
    if not winners:
        wins = f"{in_race} no hold wins."
    elif winners[0] == winners[1]:
        wins = f"{in_race} only a hold of {format_number(winners[0])} ms wins."
    else:
        wins = f"{in_race} holds {format_number(winners[0])} to {format_number(winners[1])} win."
    nearest = winners[0] - 1 if winners else race.best_hold
    return f"{wins} Holding for {format_number(nearest)} ms only ties." if race.judge_hold(nearest) == "tie" else wins


def _list_simpler_sheets(sheet: Sheet) -> Iterator[Sheet]:
    races = sheet.list_races()
    for at in range(len(races)) if len(races) > 1 else ():
        yield _make_sheet(races[:at] + races[at + 1 :])
    for at, race in enumerate(races):
        for other in _list_smaller_races(race):
            if other < race:
                yield _make_sheet([*races[:at], other, *races[at + 1 :]])


def _list_smaller_races(race: Race) -> Iterator[Race]:
    """Shorter races with the record as near to a hold's distance as it was, and then lower records."""
    hold = min(race.estimate_edge(), race.best_hold) if race.discriminant >= 0 else race.best_hold
    margin = race.record - race.compute_distance(hold)
    for time in (math.isqrt(race.time), *_list_smaller_numbers(race.time)):
        for shorter_hold in (min(hold, time // 2), hold * time // max(1, race.time)):
            yield Race(time, max(0, shorter_hold * (time - shorter_hold) + margin))
    for record in (0, max(0, race.compute_distance(hold // 2) + margin), *_list_smaller_numbers(race.record)):
        yield Race(race.time, record)


def _list_smaller_numbers(value: int) -> list[int]:
    """Counting down by ones would never make a large number small."""
    return [value // 10, value // 2, *(range(max(0, value - 2), value) if value < 100 else ())]


def make_challenge(parts: tuple[int, ...]) -> Challenge[Sheet]:
    """The task of answering one part, or both."""
    return Challenge(
        stages=_make_stages,
        text=_write_sheet,
        aligned_text=_align_columns,
        arguments=lambda sheet: [list(map(int, line)) for line in sheet],
        oddities=_find_oddities,
        expected=lambda sheet: _write_answers(parts, sheet.compute_answer),
        judge=partial(_judge_output, parts),
        simpler=_list_simpler_sheets,
    )
