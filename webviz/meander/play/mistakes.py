"""Picking the move to take back from a game that can't be finished, and showing why.

The *suspects* are the moves that one solution of the clues denies. The plainest *trouble* among them is sought: a fault
in the tiles, then two marks that clash, then a short argument to a dead end, and last a conflict that only the SAT
solver sees. A line that runs into a cross, for example, is a clash with up to two suspects. The *culprit* is one that
no solution has, or else one without which the game can be finished.
"""

from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple, cast

from webviz.core.words import say, to_say
from webviz.meander.engine.arguments.easiest import find_dead_end
from webviz.meander.engine.arguments.grounds import ROUTINE_EFFORT, Inference, find_grounds, rate_effort
from webviz.meander.engine.arguments.line_board import GIVEN_ARCS, TILE, Time
from webviz.meander.engine.rules import DIRECT_IDEAS, Rule
from webviz.meander.engine.search.conflict import shrink_conflict
from webviz.meander.engine.search.sat import ONE_DOUBLE, SatSolver
from webviz.meander.explain import captions
from webviz.meander.explain.explanations import make_explanation, make_nudge
from webviz.meander.explain.icons import write_tile_number
from webviz.meander.explain.replies import Hint
from webviz.meander.explain.rule_steps import Step
from webviz.meander.explain.steps import StepWriter
from webviz.meander.model.board import Board
from webviz.meander.model.faults import find_visible_fault
from webviz.meander.model.game import Game
from webviz.meander.model.known_sides import AGREED, KNOWN_AT, LINE_AT
from webviz.meander.model.lattice import RIM, Lattice
from webviz.meander.model.marks import SHADES, Mark
from webviz.meander.model.tiles import SIDES, Cell, make_tile_set

LONGEST_TO_DEAD_END = 14 * ROUTINE_EFFORT

OFF_BOARD = to_say("it runs off the board")
TILE_FAULTS = {"off-board": OFF_BOARD, "loose-end": to_say("an end meets a wall")}
"""Any other fault in plain sight is a loop."""

MOVE_NAMES = {
    "inside": to_say("your “inside” at {corner} of {where}"),
    "outside": to_say("your “outside” at {corner} of {where}"),
    "line": to_say("your line {at} of {where}"),
    "cross": to_say("your wall {at} of {where}"),
    "tile": to_say("your tile {number} at {where}"),
    "arc": to_say("your line through {where}"),
}


class Trouble(NamedTuple):
    """Something that is wrong: the moves that may be to blame, the cells that show it, and words for it."""

    suspects: list[Mark]
    cells: set[Cell]
    why: str
    """A clause that says what is wrong with the culprit."""
    sound_steps: Sequence[Step] = ()
    steps: Sequence[Step] = ()
    """If the dead end is not in plain sight, the way to it: what holds anyway, and what follows from wrong moves."""
    stuck: Cell | None = None


def find_move_to_take_back(sat: SatSolver, game: Game, solution: Board) -> Hint:
    """A wrong move, given some solution of the clues. Trouble that can be seen goes before any that can't."""
    board = game.board
    given = game.list_clue_marks()
    drawn = game.list_drawn_marks()
    # Only a move that differs from some solution can be to blame.
    suspects = [mark for mark in drawn if not mark.is_true_of(solution)]
    trouble = (
        _find_tile_fault(board, suspects)
        or _find_clash(game, suspects)
        or _find_short_dead_end(game, suspects, solution)
        or _find_conflict(sat, game, suspects)
    )
    tried = trouble.suspects[: sat.spare_questions] if trouble.suspects[1:] else []
    wrong_alone = (mark for mark in tried if not sat.can_complete([*given, mark]))
    freeing = (mark for mark in tried if sat.can_complete(given + [other for other in drawn if other != mark]))
    culprit = next(wrong_alone, None) or next(freeing, trouble.suspects[0])
    cell = culprit.cell
    name = _name_move(board, culprit)

    def write_step(reason: str) -> Step:
        return Step(reason, Rule.TRIAL, cell, {cell}, place=name)

    steps = [*trouble.sound_steps]
    if steps:
        steps.insert(0, write_step(say("this is wrong. To see why, start from what is certain.")))
    if trouble.steps:
        supposed = [write_step(say("suppose this is right.")), *trouble.steps]
        steps += [step._replace(supposed=True) for step in supposed]
        steps.append(write_step(say("so take this back.")))
    else:
        step = write_step(say("take this back, because {why}.", why=trouble.why))
        steps.append(step._replace(cells={cell, *trouble.cells}, stuck=trouble.stuck))
    row, col = board.locate_cell(cell)
    why = make_explanation(board, say("Take back {move}, because {why}.", move=name, why=trouble.why), steps=steps)
    # A block of four cells is lit, so that the player can still find the culprit among them.
    block = board.lattice.cells_at[board.lattice.get_corner(max(row, 1), max(col, 1))]
    nudge = make_nudge(board, say("There is a mistake near here."), block)
    return cast(
        Hint, {"kind": "remove", "row": row, "col": col, "erase": culprit.to_json(board), "nudge": nudge, **why}
    )


def _find_tile_fault(board: Board, suspects: list[Mark]) -> Trouble | None:
    """A fault that the whole tiles show by themselves."""
    tiles = {mark.cell: mark for mark in suspects if mark.kind == "tile"}
    if fault := find_visible_fault(board):
        involved = [tiles[cell] for cell in dict.fromkeys(fault.cells) if cell in tiles]
        why = say(TILE_FAULTS.get(fault.code, captions.TROUBLES[Rule.EARLY_LOOP]))
        return Trouble(involved, set(fault.cells), why)
    return None


def _find_clash(game: Game, suspects: list[Mark]) -> Trouble | None:
    """A mark that says the opposite of the rim, a clue or another mark."""
    said: dict[Hashable, tuple[int, Mark]] = {}
    for mark in game.list_claims():
        for subject, value in _list_statements(game.board.lattice, mark):
            if subject is None and value:
                why = say("the border is outside the loop") if mark.kind in SHADES else say(OFF_BOARD)
                return Trouble([mark], set(), why)
            earlier, other = said.setdefault(subject, (value, mark))
            if earlier != value:
                involved = [each for each in (mark, other) if each in suspects]
                cells = {mark.cell, other.cell}
                is_clue = other in game.list_clue_marks()
                why = say("it clashes with a clue") if is_clue else say("it clashes with another of your moves")
                return Trouble(involved, cells, why)
    return None


def _list_statements(lattice: Lattice, mark: Mark) -> Iterator[tuple[Hashable, int]]:
    """Each side, corner or choice of 7 or 8 that a mark speaks of, and what it says. The rim is None."""
    cell = mark.cell
    if mark.kind in SHADES:
        corner = lattice.corners[cell][mark.value]
        yield None if corner == RIM else ("corner", corner), mark.kind == "inside"
    sides = AGREED[mark.tiles]
    for side in SIDES:
        if sides & KNOWN_AT[side]:
            subject = ("side", lattice.edges[cell][side]) if side in lattice.neighbours[cell] else None
            yield subject, bool(sides & LINE_AT[side])
    if mark.tiles in ONE_DOUBLE:
        yield ("double", cell), ONE_DOUBLE[mark.tiles]


def _find_short_dead_end(game: Game, suspects: list[Mark], solution: Board) -> Trouble | None:
    """A short argument from all that is drawn to a dead end."""
    argument = find_dead_end(game.board, game.list_claims(), DIRECT_IDEAS)
    if argument is None or (len(argument) > 1 and rate_effort(argument) > LONGEST_TO_DEAD_END):
        return None
    involved: dict[Mark, None] = {}
    misled: set[Time] = set()
    for inference in argument:
        misleading = [mark for mark in suspects if _is_misleading(mark, inference, solution)]
        involved |= dict.fromkeys(misleading)
        if misleading or find_grounds(inference) & misled:
            misled.add(inference.time)
    sound = [each for each in argument if each.time not in misled]
    unsound = [each for each in argument if each.time in misled]
    writer = StepWriter(sound + unsound)
    last = argument[-1]
    sound_steps = list(writer.write_part(sound))
    steps = list(writer.write_part(unsound))
    why = captions.describe_trouble(last.rule)
    if len(argument) == 1 and last.rule <= Rule.EARLY_LOOP:
        return Trouble(list(involved), steps[0].cells, why, stuck=last.cell)
    return Trouble(list(involved), set(), why, sound_steps, steps)


def _is_misleading(mark: Mark, inference: Inference, solution: Board) -> bool:
    """Whether an inference uses something that a wrong mark says and the solution denies."""
    lattice = inference.board.lattice
    facts = inference.facts
    cell = mark.cell
    if mark.kind in SHADES:
        starts = (chain.corners[0] for chain in inference.chains if inference.rule is Rule.INSIDE_OUTSIDE)
        return lattice.corners[cell][mark.value] in starts
    if mark.kind in ("arc", "tile") and ((cell, GIVEN_ARCS) in facts or (cell, TILE) in facts):
        return True
    wrong = (
        side for side in SIDES if AGREED[mark.tiles] & KNOWN_AT[side] & ~AGREED[make_tile_set(solution.tiles[cell])]
    )
    return any((cell, side) in facts or lattice.look_from_across(cell, side) in facts for side in wrong)


def _find_conflict(sat: SatSolver, game: Game, suspects: list[Mark]) -> Trouble:
    """Trouble that only a search finds: a move that is wrong by itself, or else some that can't hold together."""
    given = game.list_clue_marks()
    blamed = sat.ask(game.list_claims()).blamed
    likeliest = sorted(suspects, key=lambda mark: mark not in blamed)[: sat.spare_questions]
    alone = next(filter(None, (sat.ask([*given, mark]).blamed for mark in likeliest)), None)
    group = shrink_conflict(sat, alone or blamed).claims
    why = say("no solution has it") if alone else say("no solution has it with your other lit moves")
    return Trouble([mark for mark in suspects if mark in group], {mark.cell for mark in group}, why)


def _name_move(board: Board, mark: Mark) -> str:
    """`your tile 4 at row 2, column 3`, `your line at the top of row 2, column 3`."""
    name = MOVE_NAMES[mark.kind]
    where = captions.name_cell(board, mark.cell)
    if mark.kind in SHADES:
        return say(name, corner=say(captions.CORNERS[mark.value]), where=where)
    if mark.kind in ("line", "cross"):
        return say(name, at=say(captions.AT[mark.value]), where=where)
    return say(name, number=write_tile_number(mark.value), where=where)
