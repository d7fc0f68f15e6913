"""Races, and the exact arithmetic of winning them."""

import math
from typing import Literal, NamedTuple

Result = Literal["win", "tie", "lose"]
Edge = Literal["first", "last"]
"""One end of the range of winning holds."""


class Race(NamedTuple):
    """A race's length in milliseconds, and its record in millimetres."""

    time: int
    record: int

    def compute_distance(self, hold: int) -> int:
        """How far the boat goes."""
        return hold * (self.time - hold)

    def judge_hold(self, hold: int) -> Result:
        """How a hold does against the record."""
        distance = self.compute_distance(hold)
        return "win" if distance > self.record else "tie" if distance == self.record else "lose"

    @property
    def best_hold(self) -> int:
        """The shortest hold that goes as far as any."""
        return self.time // 2

    @property
    def discriminant(self) -> int:
        """The discriminant of the equation `hold × (time − hold) = record`."""
        return self.time**2 - 4 * self.record

    def estimate_edge(self) -> int:
        """The equation's lower root, worked out in integers: the first winning hold, or the one before it."""
        return (self.time - math.isqrt(self.discriminant)) // 2

    def find_winners(self) -> tuple[int, int] | None:
        """The first and last winning holds, or None if no hold wins."""
        if self.judge_hold(self.best_hold) != "win":
            return None
        first = self.estimate_edge()
        first += self.judge_hold(first) != "win"
        return first, self.time - first

    def count_ways(self) -> int:
        """The number of winning holds."""
        winners = self.find_winners()
        return winners[1] - winners[0] + 1 if winners else 0


class Sheet(NamedTuple):
    """The times and records as typed. They stay text, because leading zeros count when part 2 joins them."""

    times: tuple[str, ...]
    records: tuple[str, ...]

    def list_races(self, part: int = 1) -> list[Race]:
        """The races of a part."""
        if part == 2:
            return [self.join_races()]
        return [Race(int(time), int(record)) for time, record in zip(self.times, self.records, strict=True)]

    def compute_answer(self, part: int) -> int:
        """The product of the numbers of ways to win a part's races."""
        return math.prod(race.count_ways() for race in self.list_races(part))

    def join_races(self) -> Race:
        """The one race of part 2."""
        return Race(int("".join(self.times)), int("".join(self.records)))


def read_spelling(spelling: str) -> Sheet:
    """A sheet as links spell it: `7x9.15x40`."""
    numbers = tuple(spelling.replace("x", ".").split("."))
    return Sheet(numbers[::2], numbers[1::2])
