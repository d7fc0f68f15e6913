"""From what the engine finds to an `Explanation`: a sentence, the cells to light and perhaps some steps.

`make_explanation` makes them all. The trace, hints, reviews and the setter's verdict differ only in what they start
from. An argument is put into steps, under one sentence that sums it up. A tile that a routine rule forces needs no
argument, and most of a trace is such tiles, so its sentence is read straight off the solver's board.
"""

from collections.abc import Collection, Iterable, Sequence

from webviz.core import limits
from webviz.core.replies import Verdict
from webviz.core.words import capitalise, counted, join_with_and, join_with_or, say, to_say
from webviz.meander.engine.arguments.easiest import find_dead_end
from webviz.meander.engine.arguments.grounds import Argument
from webviz.meander.engine.rules import DIRECT_IDEAS, IDEAS, Rule
from webviz.meander.engine.search.conflict import Conflict, shrink_conflict
from webviz.meander.engine.search.sat import SatSolver
from webviz.meander.engine.working_board import NEAR_RULES, ForcedTile, WorkingBoard
from webviz.meander.explain import captions
from webviz.meander.explain.captions import tell
from webviz.meander.explain.icons import extract_icons, name_tile, write_tile_number
from webviz.meander.explain.replies import Explanation
from webviz.meander.explain.rule_steps import Step
from webviz.meander.explain.steps import write_argument
from webviz.meander.model.board import Board, Move
from webviz.meander.model.faults import Fault, find_fault_in_solution, find_visible_fault
from webviz.meander.model.known_sides import FITTING
from webviz.meander.model.marks import Mark
from webviz.meander.model.tiles import MEMBERS, Cell, Side

LONGEST_LIT_STRAND = 2 * limits.THOROUGH_MEANDER_CELLS
"""In arcs, of which a cell may hold two. So only large boards have a strand cut short."""


def make_explanation(
    board: Board, sentence: str, cells: Iterable[Cell] = (), rule: Rule | None = None, steps: Sequence[Step] = ()
) -> Explanation:
    """A sentence with its rule and the cells that it rests on. With steps, those are the cells of all its steps."""
    why = extract_icons(sentence)
    if rule:
        why["rule"] = rule.code
    if steps:
        cells = sorted({cell for step in steps for cell in step.cells})
        why["steps"] = [_explain_step(board, step) for step in steps]
    why["cells"] = board.list_places(cells)
    return why


def _explain_step(board: Board, step: Step) -> Explanation:
    """A step with its picture. Its `brief` is the bare reason, and its `text` has the place too."""
    why = make_explanation(board, describe_step(board, step), sorted(step.cells))
    why["brief"] = capitalise(step.reason)
    why["focus"] = list(board.locate_cell(step.focus))
    if step.glow:
        why["glow"] = [[*board.locate_cell(cell), *sides] for cell, *sides in step.glow]
    if step.path or step.crossings:
        why["path"] = list(step.path)
        why["crossings"] = [[(a + b) / 2 for a, b in zip(*side, strict=True)] for side in step.crossings]
    why["marks"] = [mark.to_json(board) for mark in step.marks]
    if step.supposed:
        why["supposed"] = True
    if step.stuck is not None:
        why["stuck"] = list(board.locate_cell(step.stuck))
    return why


def make_nudge(board: Board, brief: str, cells: Sequence[Cell]) -> Explanation:
    """A hint's first words, which only say where to look. Without a picture, that is the first of the cells."""
    text = tell("Look at {where}. {brief}", where=captions.name_cell(board, cells[0]), brief=brief)
    return {**make_explanation(board, text, sorted(set(cells))), "brief": brief}


def describe_step(board: Board, step: Step) -> str:
    """A step's reason, after the tiles that it places or else its cell."""
    tiles = [
        captions.describe_tile(board, mark.cell, mark.value)
        for mark in step.marks
        if mark.kind == "tile" and step.stuck is None
    ]
    return captions.add_place(step.place or join_with_and(tiles) or captions.name_cell(board, step.focus), step.reason)


def explain_forced_tile(board: Board, working: WorkingBoard, forced: ForcedTile) -> Explanation:
    """Why a cell takes a tile, or can take none, in one sentence. It lights an early loop, but no wall or count."""
    cell, tile, rule = forced
    known = working.known_sides[cell]
    lit = [other for other in working.lattice.neighbours[cell].values() if working.tiles[other]]
    conclusion = captions.describe_tile(board, cell, tile)
    if tile and rule is Rule.BORDER:
        return make_explanation(board, captions.add_place(conclusion, say(captions.IN_CORNER)), rule=rule)
    if tile and rule in NEAR_RULES:
        return make_explanation(board, captions.add_place(conclusion, captions.describe_fit(known)), lit, rule)
    rule = working.find_hardest_rule(cell)
    forbidden = MEMBERS[FITTING[known] ^ working.get_options(cell)]
    looping = join_with_or([name_tile(each) for each in forbidden if working.is_closing_loop(cell, each)])
    if not tile:
        sentence = _describe_dead_end(board, cell, rule)
    elif rule > Rule.EARLY_LOOP:
        sentence = _sum_up_argument(conclusion, rule)
    else:
        sentence = tell(
            "{conclusion}, because {looping} would close a loop too early.", conclusion=conclusion, looping=looping
        )
    if looping:
        lit += working.find_returning_cells(cell, LONGEST_LIT_STRAND)
    return make_explanation(board, sentence, sorted(set(lit)), rule)


def explain_argument(board: Board, argument: Argument, side: tuple[Cell, Side] | None = None) -> Explanation:
    """The steps of an argument for its last cell's tile, or else for one side of a cell, with a summary."""
    last = argument[-1]
    steps = write_argument(argument, keeps_sides=bool(side))
    if side:
        clause = (
            to_say("the line must go {way} from {where}")
            if last.board.is_line(*side)
            else to_say("the line can't go {way} from {where}")
        )
        conclusion = say(clause, where=captions.name_cell(board, side[0]), way=say(captions.GO[side[1]]))
    else:
        conclusion = captions.describe_tile(board, last.cell, last.tile)
    hardest = max(reversed(argument), key=lambda inference: inference.rule)
    if len(steps) == 1 and not side:
        summary = describe_step(board, steps[0])
    else:
        # A trial is summed up by the dead end of its supposition.
        summary = _sum_up_argument(conclusion, (hardest.supposed or [hardest])[-1].rule)
    return make_explanation(board, summary, rule=max(step.rule for step in steps), steps=steps)


def explain_dead_end(board: Board, argument: Argument) -> Explanation:
    """The steps of an argument that leaves a cell no tile."""
    steps = write_argument(argument)
    sentence = _describe_dead_end(board, argument[-1].cell, argument[-1].rule)
    return make_explanation(board, sentence, rule=max(step.rule for step in steps), steps=steps)


def _describe_dead_end(board: Board, cell: Cell, rule: Rule) -> str:
    where = captions.name_cell(board, cell)
    return say("Dead end at {where}: {trouble}.", where=where, trouble=captions.describe_trouble(rule))


def _sum_up_argument(conclusion: str, failing: Rule) -> str:
    """One sentence for an argument, by the rule that would be broken if things were otherwise."""
    return tell("{conclusion}, or else {trouble}.", conclusion=conclusion, trouble=captions.describe_trouble(failing))


def find_conflict(sat: SatSolver, blamed: list[Move]) -> Conflict[Move]:
    """Tiles that can't hold together. A fault that the eye can see goes before what the solver `blamed`."""
    if fault := find_visible_fault(sat.clues):
        blamed = sat.ask((cell, sat.clues.tiles[cell]) for cell in sorted(set(fault.cells))).blamed
    return shrink_conflict(sat, blamed)


def explain_no_solution(clues: Board, conflict: Conflict[Move], own: Collection[Cell] = ()) -> Explanation:
    """Why there is no solution: a fault in plain sight, an argument, or else that only a search shows it."""
    fault = find_visible_fault(clues)
    cells = [cell for cell, _ in conflict.claims]
    argument = None if fault else _refute_clues(clues, conflict)
    if argument is None:
        sentence = _describe_conflict(clues, conflict, fault, sum(cell in own for cell in cells))
        return make_explanation(clues, sentence, sorted(set(fault.cells)) if fault else cells)
    steps = write_argument(argument)
    last = argument[-1]
    lit = {cell for step in steps for cell in step.cells if clues.tiles[cell]} if cells else set()
    own_count = len(lit.intersection(own))
    blamed = say("the lit tiles, {own} of them yours", own=own_count) if own_count else say("the lit clues")
    reason = say(
        to_say("with {lit}, {trouble}.")
        if cells
        else to_say("no meander of this size exists, because the border alone leads to a dead end."),
        trouble=captions.describe_trouble(last.rule),
        lit=blamed,
    )
    steps = [step._replace(cells=step.cells & lit) for step in steps]
    steps.append(Step(reason, last.rule, last.cell, lit, place=say("No solution")))
    return make_explanation(clues, describe_step(clues, steps[-1]), steps=steps)


def _describe_conflict(clues: Board, conflict: Conflict[Move], fault: Fault | None, own: int) -> str:
    """Why there is no solution, where no argument shows it. The player placed `own` of the tiles in the conflict."""
    count = len(conflict.claims)
    if fault:
        return say(
            to_say("No solution: {fault}.")
            if count
            else to_say("No solution: {fault}, and no meander of this size exists anyway."),
            fault=captions.describe_fault(clues, fault),
        )
    cell, tile = conflict.claims[0]
    if count == 1:
        return say(
            to_say("No solution: only a search shows that no meander of this size has your tile {number} at {where}.")
            if own
            else to_say("No solution: only a search shows that no meander of this size has tile {number} at {where}."),
            number=write_tile_number(tile),
            where=captions.name_cell(clues, cell),
        )
    lit = counted(count, "the {count} lit clue", "the {count} lit clues")
    if own:
        lit = counted(
            count, "the {count} lit tile, {own} yours,", "the {count} lit tiles, {own} of them yours,", own=own
        )
    return say(
        to_say("No solution: only a search shows that {lit} can't hold together. Without any one, they could.")
        if conflict.minimal
        else to_say("No solution: only a search shows that {lit} can't hold together."),
        lit=lit,
    )


def _refute_clues(clues: Board, conflict: Conflict[Move]) -> Argument | None:
    """An argument to a dead end, from the conflict alone or else from all the clues. Trials are the last resort."""
    starts = [[Mark("tile", *move) for move in moves] for moves in (conflict.claims, clues.list_moves())]
    ladder = [DIRECT_IDEAS] if clues.is_large else [DIRECT_IDEAS, IDEAS]
    return next(filter(None, (find_dead_end(clues, marks, ideas) for ideas in ladder for marks in starts)), None)


def judge_solution(clues: Board, solution: Board) -> Verdict:
    """Whether the solution in a link is right and, if not, where it goes wrong."""
    if fault := find_fault_in_solution(clues, solution):
        text = say("This solution is wrong: {fault}.", fault=captions.describe_fault(solution, fault))
        return {"kind": "wrong", "text": text, "cells": clues.list_places(fault.cells)}
    return {
        "kind": "solved",
        "text": say("Solved: this loop was checked, and it keeps every clue and visits every cell."),
        "cells": [],
    }
