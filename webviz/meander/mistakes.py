"""Picking the move to take back from a game that can't be finished, and showing why."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from webviz.meander import captions, reasons, step_captions
from webviz.meander.board import Board, Cell
from webviz.meander.engine.argument import STEP, Argument, argument_for, effort_of
from webviz.meander.engine.conflict import shrink
from webviz.meander.engine.lattice import RIM, lattice_of
from webviz.meander.engine.line_board import GIVEN, WITHIN, LineBoard
from webviz.meander.engine.rules import AGREED, Rule
from webviz.meander.engine.sat import ONE_DOUBLE, SatSolver, questions_for
from webviz.meander.engine.working_board import WorkingBoard
from webviz.meander.faults import visible_faults
from webviz.meander.game import Game
from webviz.meander.marks import SHADES, Mark
from webviz.meander.replies import RemoveHint
from webviz.meander.steps import Step, steps_of
from webviz.meander.tiles import SIDES, has_end, opposite

LONGEST_ARGUMENT = 14 * STEP


class Trouble(NamedTuple):
    """Something that is wrong: the moves that may be to blame, the cells that show it, and words for it."""

    suspects: list[Mark]
    cells: set[Cell]
    why: Callable[[Mark], str]
    """A clause that follows "Take back this move, because"."""
    steps: Sequence[Step] = ()
    """The way to a dead end, if it is not in plain sight."""
    stuck: Cell | None = None


def move_to_take_back(sat: SatSolver, game: Game, solution: Board) -> RemoveHint:
    """A wrong move, given some solution of the clues. Trouble that can be seen goes before any that can't."""
    board, given, drawn = game.board, game.given(), game.drawn()
    # Only a move that differs from some solution can be to blame.
    suspects = [mark for mark in drawn if not mark.holds_in(solution)]
    trouble = (
        _among_tiles(board, suspects)
        or _clash(game, suspects)
        or _dead_end(game, suspects, solution)
        or _unseen(sat, game, suspects)
    )
    tried = trouble.suspects[: questions_for(board)] if trouble.suspects[1:] else []
    wrong_alone = (mark for mark in tried if not sat.allows([*given, mark]))
    freeing = (mark for mark in tried if sat.allows(given + [other for other in drawn if other != mark]))
    culprit = next(wrong_alone, None) or next(freeing, trouble.suspects[0])
    cell, name = _cell_of(board, culprit), captions.move_name(board, culprit)
    sentence = captions.take_back(name, trouble.why(culprit))
    if trouble.steps:
        steps = [
            Step(captions.suppose_right(name), Rule.TRIAL, {cell}, [], supposed=True),
            *(step._replace(supposed=True) for step in trouble.steps),
            Step(captions.so_take_back(name), Rule.TRIAL, {cell}, []),
        ]
    else:
        steps = [Step(sentence, Rule.TRIAL, {cell, *trouble.cells}, [], stuck=trouble.stuck)]
    row, col = board.place_of(cell)
    return {"kind": "remove", "row": row, "col": col, "erase": culprit.json(), **reasons.told(board, sentence, steps)}


def _among_tiles(board: Board, suspects: list[Mark]) -> Trouble | None:
    """A fault that the whole tiles show by themselves."""
    tiles = {_cell_of(board, mark): mark for mark in suspects if mark.kind == "tile"}
    if fault := next(visible_faults(board), None):
        involved = [tiles[cell] for cell in dict.fromkeys(fault.cells) if cell in tiles]
        return Trouble(involved, set(fault.cells), lambda _: captions.mistake(board, fault))
    return None


def _clash(game: Game, suspects: list[Mark]) -> Trouble | None:
    """A mark that says the opposite of the rim, a clue or another mark."""
    board, given = game.board, game.given()

    def against(first: Mark, second: Mark, culprit: Mark) -> str:
        other = second if culprit == first else first
        return captions.clash(board, other, is_clue=other in given)

    said: dict[Hashable, tuple[int, Mark]] = {}
    for mark in given + game.drawn():
        for subject, value in _statements(board, mark):
            if subject is None and value:
                return Trouble([mark], set(), captions.beyond_rim)
            earlier, other = said.setdefault(subject, (value, mark))
            if earlier != value:
                involved = [each for each in (mark, other) if each in suspects]
                cells = {_cell_of(board, mark), _cell_of(board, other)}
                return Trouble(involved, cells, partial(against, mark, other))
    return None


def _statements(board: Board, mark: Mark) -> Iterator[tuple[Hashable, int]]:
    """Each side, corner or choice of 7 or 8 that a mark speaks of, and what it says. The rim is None."""
    lattice = lattice_of(board.rows, board.cols)
    if mark.kind in SHADES:
        corner = lattice.corner_at(mark.row, mark.col)
        yield None if corner == RIM else ("corner", corner), mark.kind == "inside"
    cell, tiles = mark.claim(board.rows, board.cols)
    for side in SIDES:
        if AGREED[tiles] & 17 << side:
            subject = ("side", lattice.edges[cell][side]) if side in lattice.neighbours[cell] else None
            yield subject, AGREED[tiles] >> side & 1
    if tiles in ONE_DOUBLE:
        yield ("double", cell), ONE_DOUBLE[tiles]


def _dead_end(game: Game, suspects: list[Mark], solution: Board) -> Trouble | None:
    """A short argument from all that is drawn to a dead end."""
    board, lines = game.board, LineBoard(WorkingBoard(solution.rows, solution.cols))
    # Everything goes in as a mark, because a working board takes no tile that breaks a rule.
    lines.start(game.given() + game.drawn())
    at_once = lines.copy()
    for deduction in at_once.far_deductions()[:1]:
        at_once.apply(deduction)
    lines.settle()
    arguments = [argument_for(each, len(each.log) - 1) for each in (lines, at_once) if each.is_stuck()]
    argument = min(arguments, key=effort_of, default=None)
    if argument is None or (len(argument) > 1 and effort_of(argument) > LONGEST_ARGUMENT):
        return None
    rule, stuck, *_ = argument[-1].deduction
    steps, outcome = steps_of(board, argument), step_captions.outcome(rule, captions.place(board, stuck))
    involved = [mark for mark in suspects if _misleads(mark, argument, solution)]
    is_plain = len(steps) == 1 and rule <= Rule.EARLY_LOOP
    return Trouble(involved, steps[0].cells, lambda _: captions.it_would(outcome), () if is_plain else steps, stuck)


def _misleads(mark: Mark, argument: Argument, solution: Board) -> bool:
    """Whether the argument uses something that a wrong mark says and the solution denies."""
    board = argument[-1].board
    if mark.kind in SHADES:
        corner = board.lattice.corner_at(mark.row, mark.col)
        return any(
            len(each.chains) > 1 and chain.corners[0] == corner
            for each in argument
            for chain in each.chains
            if each.deduction.rule is Rule.INSIDE_OUTSIDE
        )
    cell, tiles = mark.claim(solution.rows, solution.cols)
    facts = {fact for each in argument for fact in each.facts if board.time_of(fact) == GIVEN}
    wrong = (s for s in SIDES if AGREED[tiles] & (16 if has_end(solution.tiles[cell], s) else 1) << s)
    if mark.kind in ("arc", "tile") and (cell, WITHIN) in facts:
        return True
    return any({(cell, side), (board.lattice.beside(cell, side), opposite(side))} & facts for side in wrong)


def _unseen(sat: SatSolver, game: Game, suspects: list[Mark]) -> Trouble:
    """Trouble that only a search finds: a move that is wrong by itself, or else some that can't hold together."""
    board, given, questions = game.board, game.given(), questions_for(game.board)
    blamed = sat.ask(given + game.drawn()).blamed
    likeliest = sorted(suspects, key=lambda mark: mark not in blamed)[:questions]
    alone = next(filter(None, (sat.ask([*given, mark]).blamed for mark in likeliest)), None)
    group = shrink(sat, alone or blamed, questions).claims
    cells = {_cell_of(board, mark) for mark in group}
    return Trouble([mark for mark in suspects if mark in group], cells, lambda _: captions.unseen(bool(alone)))


def _cell_of(board: Board, mark: Mark) -> Cell:
    return mark.claim(board.rows, board.cols)[0]
