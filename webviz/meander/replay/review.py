"""What is true of each position of a game: whether it can be finished, and what routine moves give there.

A game has hundreds of positions that differ by a few marks, so both questions start from their last answer.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from webviz.core import deadline
from webviz.meander.engine.arguments.line_board import LineBoard
from webviz.meander.engine.search.sat import SatSolver
from webviz.meander.model.board import Board
from webviz.meander.model.drawing import Drawing
from webviz.meander.model.game import Game
from webviz.meander.model.marks import Mark
from webviz.meander.model.moves import PlayedMove, list_drawings
from webviz.meander.model.tiles import MEMBERS


class Position(NamedTuple):
    """A game after a move."""

    drawing: Drawing
    added: set[Mark]
    """The marks that the move drew."""
    is_finishable: bool = True
    undecided: int = 0
    """The cells that routine moves would leave."""
    is_stuck: bool = False
    """Whether there are such cells, and the player has drawn all the others."""


class Completion:
    """Whether marks can be completed. The last solution and the last conflict answer most questions by themselves."""

    def __init__(self, sat: SatSolver, solution: Board, is_unique: bool) -> None:
        self.sat = sat
        self.solution = solution
        self.is_unique = is_unique
        self.given = Game(sat.clues, sat.clues).list_clue_marks()
        self.denied: set[Mark] = set()
        self.conflict: set[Mark] = set()

    def is_possible(self, drawn: set[Mark], added: set[Mark]) -> bool:
        """`added` are those of the marks that were not there at the last question."""
        self.denied = self.denied & drawn | {mark for mark in added if not mark.is_true_of(self.solution)}
        if not self.denied or self.is_unique or (self.conflict and self.conflict <= drawn):
            return not self.denied
        solution, blamed = self.sat.ask(self.given + sorted(drawn))
        if solution:
            self.solution = solution
            self.denied = set()
        self.conflict = drawn.intersection(blamed)
        return solution is not None


class Routine:
    """All that routine moves give, on the hints' line board, from marks that can be completed."""

    def __init__(self, clues: Board) -> None:
        self.clues = clues
        self._start_again()

    def follow_player(self, drawn: set[Mark], new: set[Mark]) -> None:
        """Go on to these marks, of which some are `new`."""
        if not self.basis <= drawn:
            self._start_again()
            new = drawn
        # A shade allows any tile, so it is left out: routine moves neither give one nor use one.
        if unforced := sorted(mark for mark in new if self.board.get_options(mark.cell) & ~mark.tiles):
            self.basis.update(unforced)
            self.board.start(unforced)
            self._settle()

    def is_used_up(self, drawing: Drawing) -> bool:
        """Whether each tile that routine moves give is on show."""
        if not all(map(drawing.get_ends, self.decided)):
            return False
        game = drawing.to_game()
        return all(game.is_showing(cell, MEMBERS[self.board.within[cell]][0]) for cell in self.decided)

    def _start_again(self) -> None:
        self.board = LineBoard.of(self.clues)
        self.basis: set[Mark] = set()
        """The player's marks that the board rests on."""
        self._settle()

    def _settle(self) -> None:
        self.board.do_routine()
        self.decided = [cell for cell in range(self.clues.size) if self.board.is_decided(cell)]


def follow_marks(clues: Board, moves: Sequence[PlayedMove]) -> Iterator[tuple[Drawing, set[Mark], set[Mark]]]:
    """After each move: the drawing, all its marks, and those that the move added."""
    before = Drawing(clues, *[bytes(clues.size)] * 4)
    drawn = set[Mark]()
    for move, drawing in zip(moves, list_drawings(clues, moves), strict=True):
        deadline.check()
        old, new = ({mark for cell, _ in move.changes for mark in each.list_marks(cell)} for each in (before, drawing))
        before = drawing
        drawn = drawn - old | new
        yield drawing, drawn, new - old


def review_positions(clues: Board, moves: Sequence[PlayedMove], completion: Completion) -> Iterator[Position]:
    """Each position of a game, from its opening."""
    routine = Routine(clues)
    sound = set[Mark]()
    for drawing, drawn, added in follow_marks(clues, moves):
        if not completion.is_possible(drawn, added):
            yield Position(drawing, added, is_finishable=False)
            continue
        routine.follow_player(drawn, drawn - sound)
        sound = drawn
        undecided = clues.size - len(routine.decided)
        yield Position(drawing, added, True, undecided, undecided > 0 and routine.is_used_up(drawing))
