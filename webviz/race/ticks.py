"""Round numbers along an axis. `static/js/race/ticks.js` is its twin."""

from typing import NamedTuple

SUFFIXES = {2: "M", 3: "B", 4: "T"}
"""By the power of a thousand."""
MOST_FIGURES = 3


class Ticks(NamedTuple):
    """Each tick's label by its value, and the value that the labels are counted from, if not 0."""

    labels: dict[int, str]
    base: int | None = None


def ticks_for(low: int, high: int, most: int, longest: int) -> Ticks:
    """At most `most` steps of 1, 2 or 5 times a power of ten, with labels of about `longest` characters at most."""
    power = 10 ** (len(str((high - low) // most)) - 1)
    step = next(each * power for each in (1, 2, 5, 10) if each * power * most >= high - low)
    values = range(low + -low % step, high + 1, step)
    are_round = all(len(str(value).rstrip("0")) <= MOST_FIGURES for value in values)
    labels = {value: _compact(value) if are_round else f"{value:,}" for value in values}
    if 0 in labels or all(len(label) <= longest for label in labels.values()):
        return Ticks(labels)
    return Ticks({value: f"+{_compact(value - values[0])}" for value in values}, base=values[0])


def _compact(value: int) -> str:
    """`250,000`, `1.5M`, `2e20`."""
    digits = str(value)
    exponent = len(digits) - 1
    if exponent < 6:
        return f"{value:,}"
    suffix = SUFFIXES.get(exponent // 3)
    whole = exponent % 3 + 1 if suffix else 1
    return f"{digits[:whole]}.{digits[whole:]}".rstrip("0").rstrip(".") + (suffix or f"e{exponent}")
