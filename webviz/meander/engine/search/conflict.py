"""Narrowing the tiles that the SAT solver blames down to those that cause the conflict.

Say that it blames A, B and C. If A and B alone have a completion, C is needed; if not, C goes, and so does any other
that the solver no longer blames. Then B gets the same test, and then A.
"""

from typing import Generic, NamedTuple

from webviz.meander.engine.search.sat import Claim, SatSolver

MOST_WORK = 30_000_000
"""The SAT solver's budget for one conflict: a few seconds' worth."""


class Conflict(NamedTuple, Generic[Claim]):
    """Tiles or marks that no meander has all at once. If `minimal`, leaving out any one of them ends the conflict."""

    claims: list[Claim]
    minimal: bool


def shrink_conflict(sat: SatSolver, blamed: list[Claim]) -> Conflict[Claim]:
    """Drop each blamed claim that the conflict doesn't need, until the work or the spare questions run out."""
    questions = sat.spare_questions
    needed: list[Claim] = []
    doubtful: list[Claim] = blamed.copy()
    with sat.limit_work(MOST_WORK):
        while doubtful and questions:
            questions -= 1
            answer = sat.ask([*needed, *doubtful[:-1]])
            if answer.solution:
                needed.append(doubtful.pop())
            else:
                still_blamed = set(answer.blamed)
                doubtful = [claim for claim in doubtful if claim in still_blamed]
    return Conflict(doubtful + needed[::-1], minimal=not doubtful)
