"""Putting an argument into short steps.

Mostly an inference is a step. But a reader doesn't need "only one way on" three times in a row, so up to three
such inferences, each set off by the one before, make one step. Likewise a step about a side takes in the tile that the
side settles: "So there is a wall at the top. That leaves only one way."
"""

from collections.abc import Iterator, Sequence

from webviz.core.words import say
from webviz.meander.engine.arguments.grounds import Argument, Inference
from webviz.meander.engine.arguments.line_board import GIVEN, TILE, Time
from webviz.meander.engine.rules import Rule
from webviz.meander.explain.rule_steps import Context, Step, write_steps

LONGEST_RUN = 3


def write_argument(argument: Argument, keeps_sides: bool = False) -> list[Step]:
    """The steps of an argument. With `keeps_sides`, its point is the sides that it settles last."""
    writer = StepWriter(argument)
    last = argument[-1]
    writer.used.update((last.cell, side) for side in last.list_new_sides() if keeps_sides)
    return list(writer.write_part(argument))


class StepWriter:
    """Goes through one argument, in one part or several, and knows what the reader has seen so far."""

    def __init__(self, argument: Argument) -> None:
        self.last = argument[-1]
        self.used = {fact for each in argument for inference in (each, *each.supposed) for fact in inference.facts}
        self.shown: set[Time] = {GIVEN}

    def write_part(self, part: Sequence[Inference]) -> Iterator[Step]:
        """The steps of the argument's next inferences."""
        for index, inference in enumerate(part):
            if inference.time in self.shown or self._is_covered(inference):
                self.shown.add(inference.time)
                continue
            if inference.supposed and inference.rule is Rule.TRIAL:
                # A supposition has a separate log from this time on, in which the same times mean other things.
                firm = self.shown
                self.shown = {time for time in self.shown if time < inference.time}
                yield from (step._replace(supposed=True) for step in self.write_part(inference.supposed))
                self.shown = firm
            self.shown.add(inference.time)
            *first, step = write_steps(self._make_context(inference))
            later = part[index + 1 : index + LONGEST_RUN]
            merged = _find_settling_inference(inference, later) or self._find_run(inference, later)
            self.shown.update(each.time for each in merged)
            yield from first
            yield self._merge_step(step, inference, merged) if merged else step

    def _make_context(self, inference: Inference) -> Context:
        return Context(inference, self.shown, self.used)

    def _is_covered(self, inference: Inference) -> bool:
        """Whether the cell's whole tile has been shown already, by a later deduction on another thread."""
        settled = inference.board.get_time((inference.cell, TILE))
        return settled > inference.time and settled in self.shown

    def _find_run(self, inference: Inference, later: Sequence[Inference]) -> Sequence[Inference]:
        """The next inferences, as long as each is of this same trivial sort and is set off by the one before."""
        run = [inference]
        for each in later if _is_fit(inference) else ():
            is_alike = _is_fit(each) and bool(each.tile) == bool(inference.tile)
            if each is self.last or not is_alike or not _is_set_off_by(each, run[-1]):
                break
            run.append(each)
        return run[1:]

    def _merge_step(self, step: Step, inference: Inference, merged: Sequence[Inference]) -> Step:
        if _is_fit(inference) and inference.tile:
            reason = say("one after another, these cells have only one way through.")
        elif _is_fit(inference):
            reason = say("three ends need a fourth, here and then next door.")
        elif inference.supposed:
            reason = say("{reason} That leaves only one way.", reason=step.reason)
        else:
            reason = step.reason
        cells = step.cells.union(*(self._make_context(each).find_cells(each.facts) for each in merged))
        marks = [*step.marks, *(mark for each in merged for mark in self._make_context(each).list_marks())]
        return step._replace(reason=reason, cells=cells, marks=marks)


def _find_settling_inference(inference: Inference, later: Sequence[Inference]) -> Sequence[Inference]:
    """The next inference, if this one is about a side and the next just reads off the same cell's tile."""
    is_about_side = inference.rule >= Rule.INSIDE_OUTSIDE
    return [each for each in later[:1] if is_about_side and _is_fit(each) and each.tile and each.cell == inference.cell]


def _is_fit(inference: Inference) -> bool:
    """Whether it only matches a cell's sides, and is no dead end."""
    return inference.rule <= Rule.ONLY_FIT and bool(inference.deduction.tiles)


def _is_set_off_by(after: Inference, before: Inference) -> bool:
    """Whether an inference uses a side that one next door has settled."""
    lattice = before.board.lattice
    return any(lattice.look_from_across(before.cell, side) in after.cell_facts for side in before.list_new_sides())
