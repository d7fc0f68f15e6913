"""Trying inputs until one fails, and then shrinking it for as long as it still fails."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

from webviz.checking.challenge import Challenge, Fault, P, Stage
from webviz.checking.program import Run

SECONDS_TO_SHRINK = 15


@dataclass(frozen=True)
class Failure(Generic[P]):
    """An input that a program fails on."""

    stage: Stage[P]
    puzzle: P
    fault: Fault
    run: Run


class Progress(NamedTuple):
    """How far a check has come."""

    passed: int
    total: int
    doing: str


def search(
    challenge: Challenge[P], stages: Sequence[Stage[P]], run: Callable[[P], Run], tell: Callable[[Progress], None]
) -> tuple[int, Failure[P] | None]:
    """How many inputs pass before the first failure, and that failure made small."""
    inputs = [(stage, puzzle) for stage in stages for puzzle in stage.inputs]

    def attempt(stage: Stage[P], puzzle: P) -> Failure[P] | None:
        ran = run(puzzle)
        fault = ran.fault or challenge.judge(puzzle, ran.output)
        return Failure(stage, puzzle, fault, ran) if fault else None

    for passed, (stage, puzzle) in enumerate(inputs):
        tell(Progress(passed, len(inputs), stage.name))
        if failure := attempt(stage, puzzle):
            tell(Progress(passed, len(inputs), "shrinking a failure"))
            # A program that hangs on its very first input is probably waiting for something else.
            hangs_at_once = not passed and failure.fault.kind == "hang"
            return passed, failure if hangs_at_once else _shrunk(failure, challenge, attempt)
    return len(inputs), None


def _shrunk(
    failure: Failure[P], challenge: Challenge[P], attempt: Callable[[Stage[P], P], Failure[P] | None]
) -> Failure[P]:
    """Only a failure of the same kind counts, so that one bug is not traded for another."""
    deadline, tried = time.monotonic() + SECONDS_TO_SHRINK, {failure.puzzle}
    candidates = iter(challenge.simpler(failure.puzzle))
    while time.monotonic() < deadline and (puzzle := next(candidates, None)) is not None:
        if puzzle in tried or not failure.stage.admits(puzzle):
            continue
        tried.add(puzzle)
        if (smaller := attempt(failure.stage, puzzle)) and smaller.fault.kind == failure.fault.kind:
            failure, candidates = smaller, iter(challenge.simpler(puzzle))
    return failure
