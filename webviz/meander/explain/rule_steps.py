"""The steps for one inference, with a function for each rule: a reason, the cells to light and what to draw.

A step lights the cells where the facts that it uses were settled, so that it can be proved from what is lit. A rule
that matches sides takes one step. The others first show their strand, wall or count, and then draw the conclusion. A
trial is two inferences, the supposition and its opposite, and `steps.py` puts the way to the dead end between them.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from webviz.core.words import counted, say, to_say
from webviz.meander.engine.arguments.chains import Chain
from webviz.meander.engine.arguments.grounds import Inference
from webviz.meander.engine.arguments.line_board import GIVEN, GIVEN_ARCS, TILE, Fact, Time
from webviz.meander.engine.rules import DIAGONALS, Rule
from webviz.meander.explain import captions
from webviz.meander.explain.replies import Place
from webviz.meander.model.known_sides import AGREED, ALL_LINES, KNOWN_AT, WALL_AT, list_lines
from webviz.meander.model.lattice import NEXT_CORNER, RIM
from webviz.meander.model.marks import SHADES, Mark
from webviz.meander.model.strands import Arc
from webviz.meander.model.tiles import (
    ANY,
    CROSSING,
    DOUBLES,
    MEMBERS,
    OPPOSITE,
    SIDES,
    Cell,
)

SHADE = (to_say("outside"), to_say("inside"))
SUPPOSE_SIDE = (to_say("suppose there is a wall {at}."), to_say("suppose the line goes {way} from here."))
SO_SIDE = (to_say("so there is a wall {at}."), to_say("so the line must go {way} from here."))
FROM_BORDER = (
    to_say("{corner} is on the border, so it is outside."),
    to_say("from the border you cross {lines}, so {corner} is {shade}."),
)
FROM_SHADE = (
    to_say("you have shaded {corner} as {shade}."),
    to_say("from your shaded corner you cross {lines}, so {corner} is {shade}."),
)
"""For a corner that takes no count, and for one that does."""


class Step(NamedTuple):
    """One step about a cell, which has yet to go through `make_explanation`. `Explanation` describes the fields."""

    reason: str
    rule: Rule
    focus: Cell
    cells: set[Cell]
    marks: Sequence[Mark] = ()
    supposed: bool = False
    stuck: Cell | None = None
    glow: Sequence[Arc] = ()
    path: Sequence[list[Place]] = ()
    crossings: Sequence[list[Place]] = ()
    """The sides that are crossed, given like the pieces of the path."""
    place: str = ""
    """What the step is about, if that is not its cell or its tiles."""


class Context(NamedTuple):
    """An inference at its place in an argument."""

    inference: Inference
    shown: set[Time]
    """The deductions that the reader has seen so far."""
    used: set[Fact]
    """The facts that any part of the argument uses."""

    def make_step(self, reason: str) -> Step:
        """A step that lights all that the inference rests on, and draws its conclusion."""
        inference = self.inference
        return Step(reason, inference.rule, inference.cell, self.find_cells(inference.facts), self.list_marks())

    def make_side_step(self, messages: tuple[str, str]) -> Step:
        """The same for an inference that settles a side, with a message for a wall and one for a line."""
        side = self.inference.list_new_sides()[0]
        message = messages[self.inference.board.is_line(self.inference.cell, side)]
        return self.make_step(say(message, at=say(captions.AT[side]), way=say(captions.GO[side])))

    def has_shown(self, fact: Fact) -> bool:
        """Whether the reader knows a fact before this inference."""
        time = self.inference.board.get_time(fact)
        return time < self.inference.time and time in self.shown

    def list_marks(self) -> list[Mark]:
        """What the inference concludes. A tile shows its lines, but not the crosses that later steps need."""
        inference = self.inference
        if not inference.tile:
            return inference.list_side_marks()
        marks = [Mark("tile", inference.cell, inference.tile)]
        for mark in inference.list_side_marks():
            kind, cell, side = mark
            if kind == "cross" and {(cell, side), inference.board.lattice.look_from_across(cell, side)} & self.used:
                marks.append(mark)
        return marks

    def find_cells(self, facts: Iterable[Fact]) -> set[Cell]:
        """For each fact, the cell where it was deduced or given. Those of the rim need none."""
        lines = self.inference.board
        cells = set()
        for cell, side in facts:
            if (time := lines.get_time((cell, side))) != GIVEN:
                cells.add(lines.log[time].cell)
            elif side not in SIDES:
                cells.add(cell)
            elif (other := lines.lattice.neighbours[cell].get(side)) is not None:
                here = AGREED[lines.given[cell]] & KNOWN_AT[side]
                there = AGREED[lines.given[other]] & KNOWN_AT[OPPOSITE[side]]
                if not ((here and cell in cells) or (there and other in cells)):
                    cells.add(other if there and not here else cell)
        return cells

    def locate_corners(self, cell: Cell, corners: Iterable[int]) -> list[Place]:
        """Where some of a cell's corners are."""
        return [self.inference.board.lattice.locate_corner(cell, index) for index in corners]

    def trace_links(self, links: Iterable[Fact]) -> list[list[Place]]:
        """The two ends of each side or diagonal."""
        joined = self.inference.board.joined
        return [
            self.locate_corners(cell, DIAGONALS[joined[cell]] if side == TILE else (side, NEXT_CORNER[side]))
            for cell, side in links
        ]

    def trace_chains(self) -> list[list[Place]]:
        """The path of the inference's wall or counts."""
        return self.trace_links(link for chain in self.inference.chains for link in chain.links)


def write_steps(context: Context) -> list[Step]:
    """The steps of one inference. If it is a dead end, the last says where."""
    inference = context.inference
    *first, last = WRITERS.get(inference.rule, _write_fit)(context)
    return [*first, last if inference.deduction.tiles else last._replace(stuck=inference.cell)]


def _write_fit(context: Context) -> Iterator[Step]:
    """Any of the three rules that match a cell's sides with its neighbours'."""
    inference = context.inference
    lines = inference.board
    cell = inference.cell
    if inference.tile and cell in lines.lattice.corner_cells:
        yield context.make_step(say(captions.IN_CORNER))._replace(rule=Rule.BORDER, cells=set())
        return
    has_arc = (cell, GIVEN_ARCS) in inference.cell_facts
    # The argument may not need the ends that come in, but a reader who sees them expects to hear of them.
    ends = [(cell, side) for side in list_lines(lines.sides[cell]) if not has_arc and context.has_shown((cell, side))]
    facts = inference.cell_facts + ends
    known = lines.sides[cell] & sum({KNOWN_AT[side] for _, side in facts if side in SIDES})
    rule = Rule.NEIGHBOUR_END if has_arc or known & ALL_LINES else Rule.ONLY_FIT
    if not inference.deduction.tiles and rule is Rule.ONLY_FIT:
        reason = say("but now the loop can't visit this cell.")
    elif not inference.deduction.tiles:
        reason = say("but now an end is stuck in this cell.")
    elif not inference.tile:
        reason = say("three ends come in, so there must be a fourth.")
    elif has_arc and inference.tile in DOUBLES:
        reason = say("another end comes in, so this cell needs a second bend.")
    elif has_arc:
        reason = say("a wall leaves no room for a second bend here.")
    else:
        reason = captions.describe_fit(known)
    yield context.make_step(reason)._replace(rule=rule, cells=context.find_cells(facts))


def _write_early_loop(context: Context) -> Iterator[Step]:
    inference = context.inference
    if inference.tile:
        step = context.make_step(say("any other way would close this line into a loop too early."))
    elif inference.deduction.tiles:
        step = context.make_step(say("this line can't close yet, so the loop uses all four sides."))
    else:
        closing = Mark("tile", inference.cell, MEMBERS[inference.deduction.against][0])
        step = context.make_step(say("but then this loop closes too early."))._replace(marks=[closing])
    yield step._replace(cells=step.cells | {cell for cell, _, _ in inference.loop}, glow=inference.loop)


def _write_wall(context: Context) -> Iterator[Step]:
    """The wall, and then what follows if the cell is a way through it."""
    inference = context.inference
    against = inference.deduction.against
    path = context.trace_chains()
    # If it forbids every tile, the wall reaches both ends of one side. If just one, that tile's diagonal closes it.
    side = inference.deduction.corners[0]
    gap = (inference.cell, side)
    is_gap_shut = against == ANY and inference.board.sides[inference.cell] & WALL_AT[side] and context.has_shown(gap)
    if against != ANY and against.bit_count() > 1:
        yield context.make_step(say("this wall splits the board, except at this cell."))._replace(marks=[], path=path)
        if inference.deduction.tiles:
            step = context.make_step(say("the loop must get there and back, so it passes here twice."))
        else:
            step = context.make_step(say("but this bend stops the loop from getting there and back."))
    elif against == ANY and not is_gap_shut:
        step = context.make_step(say("but with one gap in this wall, the loop can't get there and back."))
    else:
        step = context.make_step(say("but now this wall cuts off part of the board."))
        step.cells.update(context.find_cells([gap] if is_gap_shut else []))
        path = [*path, context.locate_corners(inference.cell, inference.deduction.corners)]
    yield step._replace(path=path)


def _write_corners(context: Context) -> Iterator[Step]:
    """Where each of a side's two corners lies, and then what that says of the side."""
    inference = context.inference
    deduction = inference.deduction
    for chain in sorted(inference.chains, key=lambda chain: len(chain.links)):
        yield _write_count(context, chain)
    if deduction.tiles:
        step = context.make_side_step(
            (
                to_say("both corners are on the same side, so there is a wall {at}."),
                to_say("one corner is inside and one outside, so the line goes {way}."),
            )
        )
    elif deduction.against == CROSSING[deduction.corners[0]]:
        step = context.make_step(say("but a line passes between two corners that are on the same side."))
    else:
        step = context.make_step(say("but a wall joins an inside corner to an outside one."))
    yield step._replace(path=context.trace_chains())


def _write_count(context: Context, chain: Chain) -> Step:
    """The lines that a chain crosses. If it starts at a known shade, they give the shade of the corner at its end."""
    inference = context.inference
    lines = inference.board
    start = chain.corners[0]
    crossed = [link for link in chain.links if lines.is_line(*link)]
    count = counted(len(crossed), "{count} line", "{count} lines") if crossed else say("no line")
    cells = context.find_cells(chain.links)
    marks = []
    if start in lines.shades:
        is_inside = lines.shades[start] ^ len(crossed) % 2
        # All the corners on the border share a number, so only those of the side in question are looked at.
        corners = lines.lattice.corners[inference.cell]
        index = next(each for each in inference.deduction.corners if corners[each] == chain.corners[-1])
        marks = [Mark(SHADES[not is_inside], inference.cell, index)]
        if start != RIM:
            cells.add(chain.links[0][0] if chain.links else inference.cell)
        message = (FROM_BORDER if start == RIM else FROM_SHADE)[bool(chain.links)]
        reason = say(message, lines=count, corner=say(captions.CORNERS[index]), shade=say(SHADE[is_inside]))
    else:
        reason = say("going round from one corner to the other, you cross {lines}.", lines=count)
    path = context.trace_links(chain.links)
    return Step(reason, inference.rule, inference.cell, cells, marks, path=path, crossings=context.trace_links(crossed))


def _write_named_trial(context: Context) -> Iterator[Step]:
    """Near ends or a last gap: the strand or wall that its supposition would complete, and then the conclusion."""
    inference = context.inference
    supposed = [context._replace(inference=each) for each in inference.supposed]
    dead_end = supposed[-1].inference
    cell = inference.cell
    side = inference.list_new_sides()[0]
    if inference.rule is Rule.NEAR_ENDS:
        step = context.make_step(say("joining these two ends would close a loop too early."))
        step = step._replace(glow=[arc for arc in dead_end.loop if arc[0] != cell])
        conclusion = context.make_side_step(SO_SIDE).reason
    else:
        gaps = context.trace_links([(cell, side), (dead_end.cell, dead_end.deduction.corners[0])])
        wall = [piece for piece in supposed[-1].trace_chains() if sorted(piece) != sorted(gaps[0])]
        step = context.make_step(say("the loop needs both gaps in this wall, to get there and back."))
        step = step._replace(path=wall, crossings=gaps)
        conclusion = say("so the line goes {way} from here, and through the other gap.", way=say(captions.GO[side]))
    step.cells.update([dead_end.cell], *(each.find_cells(each.inference.facts) for each in supposed))
    step.cells.update(each for each, _, _ in dead_end.loop)
    yield step._replace(marks=[])
    yield step._replace(reason=conclusion, crossings=[])


def _write_trial(context: Context) -> Iterator[Step]:
    """A supposition, or the conclusion once it has failed."""
    inference = context.inference
    if not inference.tile:
        yield context.make_side_step(SO_SIDE if inference.supposed else SUPPOSE_SIDE)
    elif inference.supposed:
        yield context.make_step(say("so the two bends go the other way."))
    else:
        yield context.make_step(say("suppose the two bends go this way."))


WRITERS = {
    Rule.EARLY_LOOP: _write_early_loop,
    Rule.CUT_OFF: _write_wall,
    Rule.INSIDE_OUTSIDE: _write_corners,
    Rule.NEAR_ENDS: _write_named_trial,
    Rule.LAST_GAP: _write_named_trial,
    Rule.TRIAL: _write_trial,
}
