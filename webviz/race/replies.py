"""The JSON of a race sheet's answer and events. docs/api.md describes it.

Quantities are decimal strings, because they can pass 2⁵³. `tried` is the number of holds tried so far in a race.
"""

from typing import Literal, Required, TypedDict, cast

from webviz.core.replies import SolveReply
from webviz.race.sheet import Edge, Result


class RaceSummary(TypedDict):
    """One race, with its first and last winning holds if it has any."""

    time: str
    record: str
    first: str | None
    last: str | None
    ways: str


class Answer(TypedDict):
    """Each race of part 1, and the answers to both parts."""

    races: list[RaceSummary]
    part1: str
    part2: str


EventKind = Literal[
    "race", "join", "try", "stretch", "halvings", "discriminant", "root", "count", "races", "zoom", "answer"
]

# Written as a call because `from` is a keyword.
HoldRange = TypedDict("HoldRange", {"from": str, "to": str}, total=False)


class Event(HoldRange, total=False):
    """One step of a method, in the race of some index. docs/api.md says which fields each kind has."""

    kind: Required[EventKind]
    text: Required[str]
    race: Required[int]
    tried: str
    hold: str
    distance: str
    result: Result
    edge: Edge
    low: str
    high: str
    value: str
    estimate: str
    ways: str
    fleet: list[str]
    """Up to five holds that sum a race up."""
    window: list[str]
    """`[low, high]`: the holds that the chart narrows to."""


def make_event(kind: EventKind, text: str, race: int = 0, **fields: object) -> Event:
    """An event, with each number among its fields as a decimal string."""
    written = {name: str(value) if isinstance(value, int) else value for name, value in fields.items()}
    return cast(Event, {"kind": kind, "text": text, "race": race, **written})


class FloatMiss(TypedDict):
    """What floating point gets for a part that it gets wrong, which is None after an overflow, and why."""

    part: int
    value: str | None
    cause: Literal["overflow", "rounding", "tie"]
    text: str


class TraceFacts(TypedDict, total=False):
    """The fields that come only with a trace."""

    method: str
    part: int
    joined: RaceSummary
    tried: dict[str, str]
    """How many holds each method needs for this part."""
    floats: list[FloatMiss]


class RaceReply(SolveReply[Answer, Event], TraceFacts):
    """A solved sheet."""
