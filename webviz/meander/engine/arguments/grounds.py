"""Working back from a deduction to just those facts and earlier deductions that it needs.

A deduction with the facts that it uses is an *inference*, and the deductions that settled those facts are its
*grounds*. Say that entry 9 of the log gives a cell tile 3, and that three of its sides are known to suffice. If one was
given and entries 2 and 7 settled the others, and 7 in turn needs 2, then the argument is 2, 7, 9. Where several sets of
facts would do, the one that adds least to the argument is taken.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from webviz.meander.engine.arguments.chains import Chain, find_chains
from webviz.meander.engine.arguments.line_board import GIVEN, GIVEN_ARCS, TILE, Deduction, Fact, LineBoard, Time
from webviz.meander.engine.rules import Rule
from webviz.meander.model.known_sides import FITTING, KNOWN_AT, KnownSides
from webviz.meander.model.marks import Mark, make_side_mark
from webviz.meander.model.strands import Arc
from webviz.meander.model.tiles import ANY, HOLDING, MEMBERS, SIDES, TILE_JOINING, Cell, Side, Tile, TileSet

ROUTINE_EFFORT = 10
"""The effort of one routine step."""
EFFORTS = {Rule.EARLY_LOOP: 12, Rule.CUT_OFF: 20, Rule.INSIDE_OUTSIDE: 25}


class Inference(NamedTuple):
    """A deduction on a board, with what it rests on."""

    board: LineBoard
    time: Time
    deduction: Deduction
    cell_facts: list[Fact]
    """The facts about its cell that it uses."""
    facts: list[Fact]
    """All the facts that it uses, those included."""
    loop: Sequence[Arc] = ()
    chains: Sequence[Chain] = ()
    supposed: "Sequence[Inference]" = ()
    """A trial's supposition, its consequences and their dead end."""

    @property
    def rule(self) -> Rule:
        """The rule that it is rated and told by."""
        return self.deduction.rule

    @property
    def cell(self) -> Cell:
        """The cell that it is about."""
        return self.deduction.cell

    @property
    def tile(self) -> Tile:
        """The tile that it settles, or 0."""
        tiles = MEMBERS[self.deduction.tiles]
        return tiles[0] if len(tiles) == 1 else 0

    def list_new_sides(self) -> list[Side]:
        """The sides of its cell that it settles."""
        return [side for side in SIDES if self.board.get_time((self.cell, side)) == self.time]

    def list_side_marks(self) -> list[Mark]:
        """Those sides as lines and crosses. A last gap's other gap is a line for the same reason."""
        marks = [
            make_side_mark(self.board.lattice, self.cell, side, self.board.is_line(self.cell, side))
            for side in self.list_new_sides()
        ]
        if self.rule is Rule.LAST_GAP:
            gap = self.supposed[-1].deduction
            marks.append(make_side_mark(self.board.lattice, gap.cell, gap.corners[0], True))
        return marks


Argument = list[Inference]
"""Inferences in an order in which each follows from those before it. The last is the conclusion."""


def build_argument(board: LineBoard, time: Time = -1) -> Argument:
    """The argument for one entry of a board's log: the last, unless another is named."""
    return _GroundsFinder(board, set()).work_back(time % len(board.log), 0)


def rate_effort(argument: Sequence[Inference]) -> int:
    """How hard an argument is to follow, in tenths of a routine step."""
    return sum(
        EFFORTS.get(each.rule, ROUTINE_EFFORT)
        + len(each.loop) // 2
        + 2 * sum(len(chain.links) for chain in each.chains)
        + rate_effort(each.supposed)
        for each in argument
    )


class _GroundsFinder:
    """Finds the grounds of deductions, and prefers facts that are given or that the argument needs anyway."""

    def __init__(self, board: LineBoard, needed: set[Time]) -> None:
        self.board = board
        self.needed = {GIVEN, *needed}
        self.grounds: dict[Time, set[Time]] = {}

    def work_back(self, last: Time, first: Time) -> Argument:
        """The inferences from `first` on that lead to `last`. Depth first, so that each thread comes in one piece."""
        done: dict[Time, Inference] = {}
        stack = [self._make_inference(last)]
        while stack:
            if earlier := [time for time in self.grounds[stack[-1].time] if time >= first and time not in done]:
                stack.append(self._make_inference(min(earlier)))
            else:
                done[stack[-1].time] = stack[-1]
                stack.pop()
        return list(done.values())

    def _make_inference(self, time: Time) -> Inference:
        board = self.board
        deduction = board.log[time]
        cell_facts = self._find_narrowing_facts(deduction.cell, deduction.tiles | deduction.against, time)
        facts = cell_facts.copy()
        loop: dict[Arc, None] = {}
        chains: list[Chain] = []
        supposed: Argument = []
        if deduction.loops:
            for arcs, left_out in deduction.loops:
                loop |= {(cell, min(ends), max(ends)): None for cell, *ends in arcs if cell != deduction.cell}
                facts += left_out
            facts += [fact for arc in loop for fact in self._find_facts_for_arc(arc, time)]
        elif deduction.corners:
            chains = find_chains(board, deduction, time, self._rate_fact)
            facts += [fact for chain in chains for fact in chain.links]
        elif failed := deduction.failed:
            finder = _GroundsFinder(failed, {each for each in self.needed if each < time} | {time})
            consequences = finder.work_back(len(failed.log) - 1, time + 1)
            supposed = [Inference(failed, time, failed.log[time], cell_facts, cell_facts), *consequences]
        inference = Inference(board, time, deduction, cell_facts, facts, list(loop), chains, supposed)
        self.grounds[time] = find_grounds(inference)
        self.needed |= self.grounds[time]
        return inference

    def _find_facts_for_arc(self, arc: Arc, time: Time) -> list[Fact]:
        """Why the curve passes through a cell like this. Unless that is plain from the start, it takes a step."""
        cell, a, b = arc
        facts = self._find_narrowing_facts(cell, HOLDING[TILE_JOINING[a, b]], time)
        is_plain = all(self.board.get_time(fact) == GIVEN for fact in facts)
        return facts if is_plain or not GIVEN < self.board.get_time((cell, TILE)) < time else [(cell, TILE)]

    def _find_narrowing_facts(self, cell: Cell, tiles: TileSet, time: Time) -> list[Fact]:
        """The easiest facts about a cell, from before this time, that leave it no tiles but these."""
        board = self.board
        if tiles == ANY:
            return []
        if not board.given[cell] & ~tiles:
            return [(cell, GIVEN_ARCS)]
        sides = board.sides[cell] & sum(KNOWN_AT[side] for side in SIDES if board.get_time((cell, side)) < time)
        is_deduced = GIVEN < board.get_time((cell, TILE)) < time
        inner = TILE if is_deduced else GIVEN_ARCS
        within = board.within[cell] if is_deduced else board.given[cell]
        choices = [[(cell, part) for part in parts] for parts in _list_sufficient_parts(sides, inner, within, tiles)]
        if len(choices) == 1:
            return choices[0]
        return min(choices, key=lambda facts: (sum(map(self._rate_fact, facts)), max(map(board.get_time, facts))))

    def _rate_fact(self, fact: Fact) -> int:
        return 0 if self.board.get_time(fact) in self.needed else 4


def find_grounds(inference: Inference) -> set[Time]:
    """The times of the earlier deductions that an inference uses, within its supposition too."""
    times = {each.board.get_time(fact) for each in (inference, *inference.supposed) for fact in each.facts}
    return {time for time in times if time < inference.time}


@cache
def _list_sufficient_parts(sides: KnownSides, inner: int, within: TileSet, tiles: TileSet) -> list[list[int]]:
    """Each smallest choice among a cell's known sides and its `inner` fact that leaves it no tiles but these."""
    found: list[list[int]] = []
    for choice in range(32):
        parts = [part for bit, part in enumerate((*SIDES, inner)) if choice >> bit & 1]
        chosen = sum(KNOWN_AT[side] for side in parts if side in SIDES)
        left = FITTING[sides & chosen] & (within if inner in parts else ANY)
        if not left & ~tiles and not any({*smaller} <= {*parts} for smaller in found):
            found.append(parts)
    return found
