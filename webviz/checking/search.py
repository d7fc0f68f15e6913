"""Trying inputs until one fails, and then shrinking it for as long as it still fails."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

from webviz.checking.answers import remove_echo
from webviz.checking.challenge import Challenge, Fault, P, Stage
from webviz.checking.program import Run

SECONDS_TO_SHRINK = 15


class Failure(NamedTuple, Generic[P]):
    """An input that a program fails on."""

    stage: Stage[P]
    puzzle: P
    fault: Fault
    run: Run
    cause: str = ""
    """What lies behind the fault, if that is how the program gets its input."""
    is_unread: bool = False


@dataclass
class Search(Generic[P]):
    """`run` tries one input, and `tell` hears what is being done, and how many inputs have passed of how many."""

    challenge: Challenge[P]
    stages: Sequence[Stage[P]]
    run: Callable[[P], Run]
    tell: Callable[[str, int, int], None] = lambda doing, passed, total: None
    passed: int = 0

    def find_failure(self) -> Failure[P] | None:
        """Go through the stages, counting the inputs that pass."""
        for stage in self.stages:
            for puzzle in stage.inputs:
                self._report_progress(stage.name)
                if failure := self._try_input(stage, puzzle):
                    return failure
                self.passed += 1
        return None

    def shrink_failure(self, failure: Failure[P]) -> Failure[P]:
        """Only a failure of the same kind counts, on an input no odder, so that no bug is traded for another."""
        self._report_progress("shrinking a failure")
        stage = failure.stage
        simpler = self.challenge.simpler
        oddities = self.challenge.oddities
        deadline = time.monotonic() + SECONDS_TO_SHRINK
        tried = {failure.puzzle}
        candidates = iter(simpler(failure.puzzle))
        while time.monotonic() < deadline and (puzzle := next(candidates, None)) is not None:
            is_alike = oddities(puzzle) <= oddities(failure.puzzle) and (not stage.admits or stage.admits(puzzle))
            if puzzle in tried or not is_alike:
                continue
            tried.add(puzzle)
            if (smaller := self._try_input(stage, puzzle)) and smaller.fault.kind == failure.fault.kind:
                failure = smaller
                candidates = iter(simpler(puzzle))
        if stage.admits:
            return failure
        lists = (each for each in (stage, *self.stages) if failure.puzzle in each.inputs)
        return failure._replace(stage=next(lists, Stage(f"inputs shrunk from the {stage.name}", [])))

    def find_fault(self, puzzle: P, ran: Run) -> Fault | None:
        """What is wrong with a run on this input."""
        if ran.fault or not (fault := self.challenge.judge(puzzle, ran.output)):
            return ran.fault
        # An answer can look like its input, so an echo is looked for only now, and only if it leaves an answer.
        echoless = self.challenge.judge(puzzle, remove_echo(ran.output, self.challenge.text(puzzle)))
        return fault if echoless and echoless.kind == "no-answer" else echoless

    def _report_progress(self, what: str) -> None:
        self.tell(what, self.passed, sum(len(stage.inputs) for stage in self.stages))

    def _try_input(self, stage: Stage[P], puzzle: P) -> Failure[P] | None:
        fault = self.find_fault(puzzle, ran := self.run(puzzle))
        return Failure(stage, puzzle, fault, ran) if fault else None
