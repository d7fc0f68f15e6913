"""What every solver returns."""

from dataclasses import dataclass, field
from typing import Any

Json = dict[str, Any]
Event = Json
"""One thing that happened: at least a `kind`, and a `text` of one sentence."""


@dataclass(frozen=True)
class Outcome:
    """An answer and the events that lead to it."""

    answer: Json
    trace: list[Event]
    truncated: bool = False
    extra: Json = field(default_factory=dict)
    """Further fields of the API's reply."""
