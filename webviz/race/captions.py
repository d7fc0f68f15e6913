"""Every sentence about races."""

from collections.abc import Sequence

from webviz.race.sheet import Race, Sheet
from webviz.words import counted, number

MOST_FACTORS_SHOWN = 6
METHOD_NAMES = {"scan": "scanning", "bisect": "bisection", "formula": "the formula"}
VERDICTS = {"win": "beats", "tie": "only ties", "lose": "falls short of"}
SHORT_VERDICTS = {"win": "wins", "tie": "only ties", "lose": "loses"}


def opening(race: Race, name: str) -> str:
    """The start of a race."""
    return f"{name} lasts {number(race.time)} ms, and a boat must go further than {number(race.record)} mm."


def joining(sheet: Sheet) -> str:
    """Part 2's digits sliding together."""
    race = sheet.joined()
    why = "The gaps were bad kerning, so the digits join into" if len(sheet.times) > 1 else "With no gaps, it is"
    return f"{why} one race of {number(race.time)} ms with a record of {number(race.record)} mm."


def _sum(race: Race, hold: int) -> str:
    return f"{number(hold)} × {number(race.time - hold)} = {number(race.distance(hold))} mm"


def trying(race: Race, hold: int) -> str:
    """One boat."""
    verdict = VERDICTS[race.result(hold)]
    return (
        f"Holding for {number(hold)} ms goes {_sum(race, hold)}, which {verdict} the record of {number(race.record)}."
    )


def stretch(first: int, last: int, won: bool) -> str:
    """Many boats at once."""
    holds = f"{counted(last - first + 1, 'hold')} from {number(first)} to {number(last)} ms"
    return f"Summarised, as it is too long to show: the {holds} all {'win' if won else 'lose'}."


def peak(race: Race) -> str:
    """Bisection's first boat."""
    result = race.result(race.best_hold)
    then = "so there is an edge on each side of it" if result == "win" else "so no hold can win"
    half = "Half the time, rounded down," if race.time % 2 else "Half the time"
    return f"{half} is the best hold, and its {_sum(race, race.best_hold)} {SHORT_VERDICTS[result]}, {then}."


def _bounds(edge: str, low: int, high: int) -> str:
    between = f"{number(low)} ms" if low == high else f"between {number(low)} and {number(high)} ms"
    return f"the {edge} winning hold is {between}"


def probing(race: Race, edge: str, hold: int, low: int, high: int) -> str:
    """One halving."""
    verdict = SHORT_VERDICTS[race.result(hold)]
    boat = f"Holding for {number(hold)} ms goes {number(race.distance(hold))} mm and {verdict}"
    return f"{boat}, so {_bounds(edge, low, high)}."


def halvings(count: int, edge: str, low: int, high: int) -> str:
    """Many halvings at once."""
    return f"Summarised, as it is too long to show: after {number(count)} more halvings {_bounds(edge, low, high)}."


def discriminant(race: Race) -> str:
    """The formula's first step."""
    value = race.discriminant
    meaning = "above zero, so the curve crosses" if value > 0 else "so the curve never rises above"
    worked = f"{number(race.time)}² − 4 × {number(race.record)} is {number(value)}"
    return f"The discriminant {worked}, {meaning} the record line."


def root(race: Race, value: int) -> str:
    """The formula's second step."""
    edge = f"({number(race.time)} − {number(value)}) ÷ 2, or {number(race.estimate())} ms rounded down"
    return f"Its integer square root is {number(value)}, which puts the edge near {edge}."


def checking(race: Race, hold: int) -> str:
    """The formula's check."""
    verdict = VERDICTS[race.result(hold)]
    return f"Check at the edge: holding for {number(hold)} ms goes {_sum(race, hold)}, which {verdict} the record."


def count(race: Race, name: str, tried: int, method: str, summarised: bool) -> str:
    """A race's result."""
    winners = race.winners()
    work = f"{METHOD_NAMES[method]} tried {counted(tried, 'hold')}"
    name = f"Summarised, {name[0].lower()}{name[1:]}" if summarised else name
    if winners is None:
        best = f"the best hold goes {number(race.distance(race.best_hold))} mm"
        return f"{name} can't be won, because {best if race.time else 'there is no time to move'}; {work}."
    first, last = winners
    holds = f"only {number(first)} ms" if first == last else f"{number(first)} to {number(last)} ms"
    mirror = " by symmetry" if method == "formula" and first != last else ""
    return f"{name} has {counted(race.ways(), 'winning hold')}, {holds}{mirror}; {work}."


def remaining(first: int, last: int) -> str:
    """The races that there is no room for."""
    return f"Summarised, as it is too long to show: races {first:,} to {last:,} are counted in the same way."


def zoom(race: Race, low: int, high: int, is_last: bool) -> str:
    """Closing in on the first winning hold."""
    if not is_last:
        return f"Zoom in on the edge: losing turns to winning between {number(low)} and {number(high)} ms."
    first = (race.winners() or (0, 0))[0]
    before = SHORT_VERDICTS[race.result(first - 1)]
    margin = number(race.distance(first) - race.record)
    return f"At single milliseconds, {number(first - 1)} ms {before}, and {number(first)} ms wins by {margin} mm."


def product(ways: Sequence[int], answer: int) -> str:
    """Part 1's answer."""
    if len(ways) == 1:
        return f"With only one race there is nothing to multiply, so part 1 is {number(answer)}."
    if len(ways) > MOST_FACTORS_SHOWN:
        return f"Multiplying the {len(ways):,} counts gives {number(answer)} for part 1."
    return f"Multiplying the counts gives {' × '.join(map(number, ways))} = {number(answer)} for part 1."


def joined_answer(ways: int) -> str:
    """Part 2's answer."""
    return f"Part 2 is the joined race's count of winning holds: {number(ways)}."


def for_puzzle(sheet: Sheet) -> tuple[str, str]:
    """A title and a description that give nothing away."""
    times = ", ".join(sheet.times)
    sample = f": {times} ms" if len(times) <= 40 else ""
    return f"{counted(len(sheet.times), 'boat race')}{sample}", "In how many ways can each record be beaten?"
