"""The moments of a game that stand out, and its course in a few squares.

A moment lasts from one position of the game to a later one. A *wrong turn* starts where the game can no longer be
finished, and ends where it can again. It is forgiven if it lies within a supposition, or if the player only tapped
through a wrong tile. A *sticking point* starts where the player has drawn all that routine moves give, and ends where
they give more.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Literal, NamedTuple

from webviz.meander.model.moves import SUPPOSITION, PlayedMove
from webviz.meander.replay.review import Position

MomentKind = Literal["wrong-turn", "passing", "supposition", "sticking-point"]
Stretch = Literal["steady", "stuck", "hint", "astray"]

SECONDS_FOR_A_TAP = 2
SHORTEST_WAIT = 5
"""A sticking point that is passed in fewer seconds held nobody up."""
SQUARES = 10
MOST_NAMED = 3


class Moment(NamedTuple):
    """Something that lasts from one position `until` another, or to the end if it is not `is_over`."""

    kind: MomentKind
    at: int
    until: int
    is_over: bool = True


class Course:
    """A reviewed game. Only a puzzle with one solution has sticking points."""

    def __init__(self, moves: Sequence[PlayedMove], positions: Sequence[Position], is_unique: bool) -> None:
        self.moves = moves
        self.positions = positions
        self.is_timed = all(move.seconds is not None for move in moves[1:])
        self.clock = [0, *accumulate((move.seconds or 0) if self.is_timed else 1 for move in moves[1:])]
        """Each position's second or, in a game without times, its number."""
        self.supposed_since = list(_list_supposition_starts(moves))
        """At each position, where the supposition that is under way began."""
        found = [*self._find_wrong_turns(), *(self._find_sticking_points() if is_unique else ())]
        self.moments = sorted(found, key=lambda moment: moment.at)

    def measure_moment(self, moment: Moment) -> int:
        """How long a moment lasted by the clock."""
        return self.clock[moment.until] - self.clock[moment.at]

    def list_moments(self, kind: MomentKind) -> list[Moment]:
        """Those of one kind."""
        return [each for each in self.moments if each.kind == kind]

    def list_waits(self) -> list[Moment]:
        """The sticking points that took some time."""
        shortest = SHORTEST_WAIT if self.is_timed else 1
        return [each for each in self.list_moments("sticking-point") if self.measure_moment(each) >= shortest]

    def list_moments_to_name(self) -> list[Moment]:
        """The waits and wrong turns, longest first or, in a game that has none, its sticking points."""
        costly = sorted(self.list_waits() + self.list_moments("wrong-turn"), key=self.measure_moment)
        return costly[::-1] or self.list_moments("sticking-point")

    def list_stretches(self) -> list[Stretch]:
        """The worst of what happened in each of some equal parts of the game."""

        def find_square(position: int, slack: float = 0) -> int:
            return max(0, min(SQUARES - 1, int(SQUARES * (self.clock[position] - slack) / max(self.clock[-1], 1))))

        squares: list[Stretch] = ["steady"] * SQUARES
        spans: list[tuple[Stretch, int, int]] = [
            *(("stuck", each.at, each.until) for each in self.list_waits()),
            *(("hint", at, at) for at, move in enumerate(self.moves) if move.kind == "H"),
            *(("astray", each.at, each.until) for each in self.list_moments("wrong-turn")),
        ]
        for stretch, at, until in spans:
            for index in range(find_square(at), max(find_square(at), find_square(until, slack=0.01)) + 1):
                squares[index] = stretch
        return squares

    def _find_wrong_turns(self) -> Iterator[Moment]:
        positions = self.positions
        for at in range(1, len(positions)):
            if positions[at - 1].is_finishable and not positions[at].is_finishable:
                mended = next((each for each in range(at, len(positions)) if positions[each].is_finishable), None)
                moment = Moment("wrong-turn", at, mended or len(positions) - 1, is_over=mended is not None)
                if all(start is not None for start in self.supposed_since[at : moment.until + (mended is None)]):
                    yield moment._replace(kind="supposition")
                else:
                    yield moment._replace(kind="passing") if self._is_tapped_through(moment) else moment

    def _is_tapped_through(self, moment: Moment) -> bool:
        """Whether quick taps on one cell only passed this tile on their way to another."""
        taps = self.moves[moment.at : moment.until + 1]
        are_tiles = all(tap.kind == "M" and value < SUPPOSITION for tap in taps for _, value in tap.changes)
        is_one_cell = len({cell for tap in taps for cell, _ in tap.changes}) == 1
        is_quick = self.measure_moment(moment) <= SECONDS_FOR_A_TAP * len(taps[1:])
        return moment.is_over and are_tiles and is_one_cell and is_quick and bool(self.positions[moment.until].added)

    def _find_sticking_points(self) -> Iterator[Moment]:
        """Each lasts until routine moves give more than they did. Erasing a tile gets nobody past."""
        since = None
        for at, position in enumerate(self.positions):
            if since is not None and position.is_finishable and position.undecided < self.positions[since].undecided:
                yield Moment("sticking-point", since, at)
                since = None
            if since is None and position.is_stuck:
                since = at
        if since is not None:
            yield Moment("sticking-point", since, len(self.positions) - 1, is_over=False)


def _list_supposition_starts(moves: Sequence[PlayedMove]) -> Iterator[int | None]:
    """Where the supposition began, after each move. Undoing the end of one goes back into it."""
    firm: int | None = None
    ended: list[int] = []
    for at, move in enumerate(moves):
        if move.toggles_supposition and firm is None:
            firm = ended.pop() if move.kind in ("U", "B") and ended else at
        elif move.toggles_supposition and firm is not None:
            ended += [firm] * (move.kind != "U")
            firm = None
        yield firm
