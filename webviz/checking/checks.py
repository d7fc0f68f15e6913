"""A whole check, of a program or of a function: from its options to its result."""

import html
import os
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import Any

from webviz.checking import maze, meander, race, report, unread
from webviz.checking.answers import remove_timings
from webviz.checking.challenge import Challenge, Stage
from webviz.checking.function import call_function
from webviz.checking.program import Program, Run
from webviz.checking.search import Failure, Search
from webviz.core import link_titles, links
from webviz.core.errors import InputError
from webviz.exporting.showing import show
from webviz.puzzles import PUZZLES, get_puzzle_type

CHALLENGES: dict[str, dict[int | None, Challenge[Any]]] = {
    "maze": {None: maze.CHALLENGE},
    "meander": {None: meander.CHALLENGE},
    "race": {None: race.make_challenge((1, 2)), 1: race.make_challenge((1,)), 2: race.make_challenge((2,))},
}
"""By the puzzle's name, and the part that is asked for."""

LAST_NEWLINE = "Only the last newline trips it here: without that, it gets this input right. Real files end with one."
COLUMNS = (
    "Only the spacing trips it here: it gets this input right when the columns are where a real sheet has them. "
    "Split each line at its spaces, rather than at fixed places."
)


@dataclass(frozen=True)
class Checked:
    """What `check` returns: how many inputs `passed`, and the `failure` or None. A notebook plays that failure."""

    passed: int
    failure: report.FailureJson | None
    _puzzle: str = field(compare=False)
    _report: str = field(compare=False)

    def __repr__(self) -> str:
        return self._report

    def _repr_html_(self) -> str:
        played = show(self._puzzle, self.failure["link"])._repr_html_() if self.failure else ""
        return f'<pre style="white-space: pre-wrap">{html.escape(self._report)}</pre>{played}'


class Check:
    """A puzzle's inputs, ready to be tried."""

    def __init__(self, puzzle: str, part: int | None, seed: int, random_inputs: int) -> None:
        self.puzzle = get_puzzle_type(puzzle).name
        self.part = part
        if part not in CHALLENGES[puzzle]:
            why = f"A {puzzle} has " + ("parts 1 and 2." if 2 in CHALLENGES[puzzle] else "no parts, so leave that out.")
            raise InputError("bad-option", why)
        self.challenge = CHALLENGES[puzzle][part]
        self.stages: list[Stage[Any]] = self.challenge.stages(Random(seed), random_inputs)

    def try_function(self, function: Callable[..., object], seconds: float) -> Checked:
        """Try a Python function."""
        search = Search(
            self.challenge, self.stages, lambda each: call_function(function, self.challenge.arguments(each), seconds)
        )
        failure = search.find_failure()
        return self._make_result(search.passed, failure and search.shrink_failure(failure))

    def try_program(self, program: Program) -> Checked:
        """Try a program."""
        search = Search(
            self.challenge, self.stages, lambda each: program.run(self._write_input(each)), report.show_progress
        )
        failure = search.find_failure()
        return self._make_result(search.passed, failure and self._look_into(failure, search, program))

    def _look_into(self, failure: Failure[Any], search: Search[Any], program: Program) -> Failure[Any]:
        """The failure with its cause, if that is how the program gets its input, or else shrunk."""
        options = ["--part", str(self.part)] if self.part else []
        if self._is_input_ignored(program, failure) and (
            why := unread.write_advice(self.puzzle, options, program, failure.run)
        ):
            return failure._replace(cause=why, is_unread=True)
        if not search.passed and failure.fault.kind != "wrong":
            cause = unread.explain_left_out(program, failure.run)
            # A program that hangs on its very first input is probably waiting for something else.
            if cause or failure.fault.kind == "hang":
                return failure._replace(cause=cause)

        text = self.challenge.text(failure.puzzle)
        aligned = self.challenge.aligned_text(failure.puzzle) or text
        for cause, rewritten in ((LAST_NEWLINE, text), (COLUMNS, f"{aligned}\n")):
            if rewritten != f"{text}\n" and search.find_fault(failure.puzzle, program.run(rewritten)) is None:
                return failure._replace(cause=cause)
        return search.shrink_failure(failure)

    def _write_input(self, puzzle: object) -> str:
        return f"{self.challenge.text(puzzle)}\n"

    def _is_input_ignored(self, program: Program, failure: Failure[Any]) -> bool:
        """Standard input shows whether it was read. A file doesn't, so there other puzzles must give the same."""
        if not program.gets_file:
            return (
                not failure.run.has_read and not program.run(self._write_input(failure.puzzle), is_piped=True).has_read
            )
        others = (program.run(self._write_input(stage.inputs[-1])) for stage in self.stages[:3])
        return all(_get_gist(other) == _get_gist(failure.run) for other in others)

    def _make_result(self, passed: int, failure: Failure[Any] | None) -> Checked:
        if failure is None:
            words = report.describe_success({stage.name: len(stage.inputs) for stage in self.stages})
            return Checked(passed, None, self.puzzle, words)
        stage, puzzle, fault, run, cause, is_unread = failure
        output = report.make_excerpt(run.output)
        url = (os.environ.get("WEBVIZ_PUBLIC_URL") or f"http://127.0.0.1:{links.DEFAULT_PORT}").rstrip("/")
        view = {**(fault.view or {}), "title": link_titles.spell_title(fault.title)}
        remark = stage.if_only_these or report.describe_oddities(self.challenge.oddities(puzzle))
        why = [cause] if is_unread else [cause, fault.why, "" if cause else remark]
        failed: report.FailureJson = {
            "kind": fault.kind,
            "stage": stage.name,
            "why": "\n".join(filter(None, why)),
            "input": self.challenge.text(puzzle),
            "expected": self.challenge.expected(puzzle),
            "got": report.make_excerpt(fault.got) if fault.got else output,
            "output": output,
            "stderr": report.make_excerpt(run.errors),
            "link": url + PUZZLES[self.puzzle].path(puzzle, view),
        }
        words = report.describe_unread(failed) if is_unread else report.describe_failure(passed, failed, self.challenge)
        return Checked(passed, failed, self.puzzle, words)


def _get_gist(ran: Run) -> object:
    return remove_timings(ran.output), ran.errors, ran.fault
