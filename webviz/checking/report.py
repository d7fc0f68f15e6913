"""What `webviz check` prints."""

import sys
import textwrap
from typing import Any, TypedDict

from webviz.checking.challenge import Challenge, FaultKind
from webviz.core.words import counted, join_with_and, make_printable

BAR_WIDTH = 24
MOST_LINES = 12
LONGEST_LINE = 300
HEADINGS: dict[FaultKind, str] = {
    "wrong": "Wrong answer",
    "no-answer": "No answer",
    "crash": "Crash",
    "hang": "Out of time",
    "flood": "Too much output",
}


class FailureJson(TypedDict):
    """The `failure` of `--json`. docs/programmers.md describes it."""

    kind: FaultKind
    stage: str
    why: str
    input: str
    expected: str
    got: str
    output: str
    stderr: str
    link: str


def show_progress(doing: str = "", passed: int = 0, total: int = 1) -> None:
    """Draw the bar on a terminal or, given nothing, wipe it. A log gets none."""
    bar = ("#" * (BAR_WIDTH * passed // total)).ljust(BAR_WIDTH, ".")
    line = f"[{bar}] {passed}/{total} {doing}" if doing else ""
    if sys.stderr.isatty():
        print(f"\r{line:<70}\r", end="", file=sys.stderr, flush=True)


def make_excerpt(printed: str) -> str:
    """The end of what a program printed, with nothing in it that a terminal would obey."""
    lines = printed.rstrip().splitlines()
    kept = [line if len(line) <= LONGEST_LINE else f"{line[:LONGEST_LINE]}..." for line in lines[-MOST_LINES:]]
    return make_printable("\n".join(["..."] * (len(lines) > MOST_LINES) + kept))


def describe_success(counts: dict[str, int]) -> str:
    """Takes the number of inputs in each stage."""
    stages = ", ".join(f"{name} {count}" for name, count in counts.items() if count)
    return f"All {sum(counts.values())} inputs passed: {stages}."


def describe_failure(passed: int, failed: FailureJson, challenge: Challenge[Any]) -> str:
    """The failure in words."""
    blocks = {
        "Input": failed["input"],
        "Expected, for example" if challenge.has_several_answers else "Expected": failed["expected"],
        "Got": failed["got"] or "(nothing)",
        "Read from this output": failed["output"] if failed["output"].split() != failed["got"].split() else "",
        "Its standard error": failed["stderr"],
        "Watch it, with `webviz` running": failed["link"],
    }
    inputs = counted(passed, "{count} input", "{count} inputs")
    opening = f"{HEADINGS[failed['kind']]} among the {failed['stage']}, after {inputs} passed."
    return _append_blocks(f"{opening}\n{failed['why']}", blocks)


def describe_unread(failed: FailureJson) -> str:
    """For a program that ignored the input, which therefore isn't shown."""
    return _append_blocks(failed["why"], {"It printed": failed["output"], "Its standard error": failed["stderr"]})


def describe_oddities(oddities: set[str]) -> str:
    """For a failure on an input that no real one is like. Real shapes have come before it."""
    if not oddities:
        return ""
    return f"Only odd shapes fail: all that are like real ones passed. This has {join_with_and(sorted(oddities))}."


def _append_blocks(opening: str, blocks: dict[str, str]) -> str:
    parts = (f"{heading}:\n{textwrap.indent(text, '    ')}" for heading, text in blocks.items() if text)
    return make_printable("\n\n".join([opening, *parts]))
