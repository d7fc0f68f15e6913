"""The words that all of a meander's sentences share, and the sentences that several files say.

One word for each thing: the *loop* is the whole, a *line* any part of it, and a line has two *ends*. A *wall* is a side
that the loop doesn't cross, and the *border* goes round the board.

A message that starts in lower case is a *reason*, for somebody who sees the picture: "this end has only one way on."
With its place in front it needs no picture: "Row 2, column 3 takes tile 4: this end has only one way on."
"""

from typing import NamedTuple

from webviz.core.language import cache_by_language
from webviz.core.words import capitalise, counted, say, to_say
from webviz.meander.engine.rules import Rule, RuleCode
from webviz.meander.explain.icons import name_tile
from webviz.meander.model.board import Board
from webviz.meander.model.faults import Fault
from webviz.meander.model.known_sides import ALL_LINES, KnownSides
from webviz.meander.model.tiles import EMPTY, Cell, Tile

GO = (to_say("up"), to_say("right"), to_say("down"), to_say("left"))
AT = (to_say("at the top"), to_say("on the right"), to_say("at the bottom"), to_say("on the left"))
CORNERS = (
    to_say("the top-left corner"),
    to_say("the top-right corner"),
    to_say("the bottom-right corner"),
    to_say("the bottom-left corner"),
)


class RuleWording(NamedTuple):
    """What a player is told of a rule."""

    name: str
    text: str
    question: str
    """What a hint says first, which leaves the move to the player."""


RULES = {
    Rule.BORDER: RuleWording(
        to_say("Corners"), to_say("Only one bend fits in a corner of the board."), to_say("Which bend fits here?")
    ),
    Rule.NEIGHBOUR_END: RuleWording(
        to_say("Loose ends"),
        to_say("Every end must go on, so look for those with only one way to go."),
        to_say("Where can the line go here?"),
    ),
    Rule.ONLY_FIT: RuleWording(
        to_say("Two walls"),
        to_say("A cell with two walls uses its other two sides."),
        to_say("How can the loop visit this cell?"),
    ),
    Rule.EARLY_LOOP: RuleWording(
        to_say("No early loop"),
        to_say("A line's two ends join only with the very last move."),
        to_say("Where do the ends in this cell lead?"),
    ),
    Rule.CUT_OFF: RuleWording(
        to_say("Through the wall"),
        to_say(
            "If one cell is the only way through a wall, the loop passes there twice. "
            "A wall also runs between a cell's two bends."
        ),
        to_say("Follow the walls from this cell's corners."),
    ),
    Rule.INSIDE_OUTSIDE: RuleWording(
        to_say("Inside and outside"),
        to_say("A line always has the inside of the loop on one side, and the outside on the other."),
        to_say("Are the two corners {at} on the same side of the loop?"),
    ),
    Rule.NEAR_ENDS: RuleWording(
        to_say("Near ends"),
        to_say("If a line's two ends are side by side, in cells that each have a wall, keep them apart."),
        to_say("Can these two ends join?"),
    ),
    Rule.LAST_GAP: RuleWording(
        to_say("Last gap"),
        to_say("One last gap in a wall is too few: the loop must get there and back."),
        to_say("The loop must go in past these cells, and come out. Where?"),
    ),
    Rule.TRIAL: RuleWording(
        to_say("Look ahead"),
        to_say("If one way leads to a dead end, the other is right."),
        to_say("Which way from here soon goes wrong?"),
    ),
    Rule.SEARCH: RuleWording(
        to_say("Guess and back up"),
        to_say("When no rule helps, guess, and take it back at a dead end."),
        to_say("No rule helps, so try this cell."),
    ),
}
RULES_BY_CODE: dict[RuleCode | None, RuleWording] = {rule.code: wording for rule, wording in RULES.items()}

LEVEL_NAMES = {"easy": to_say("easy"), "medium": to_say("medium"), "hard": to_say("hard")}
TAKES = {
    "easy": to_say("Just follow the loose ends."),
    "medium": to_say("Look for walls, and for what is inside the loop."),
    "hard": to_say("You'll need to look ahead, but never to guess."),
}
"""What each level asks."""

TASK = to_say("Draw one loop through every cell.")
FINISHABLE = to_say("So far so good: this can still be finished.")
NOT_FINISHABLE = to_say("This can't be finished as it stands.")
SOLVED = to_say("Solved: one loop visits every cell.")

IN_CORNER = to_say("only one bend fits in this corner.")
BY_NEIGHBOURS = (
    to_say("two walls leave only one way through this cell."),
    to_say("this end has only one way on."),
    to_say("a wall leaves these two ends no choice but to join."),
)
"""For a cell that no end enters, one, or more."""
TROUBLES = {
    Rule.ONLY_FIT: to_say("a cell would have no way through"),
    Rule.EARLY_LOOP: to_say("a loop would close too early"),
    Rule.CUT_OFF: to_say("part of the board would be cut off"),
    Rule.INSIDE_OUTSIDE: to_say("a corner would be both inside and outside"),
}
"""By the rule that meets a dead end."""
FAULTS = {
    "changed-clue": to_say("the clue at {first} was changed"),
    "empty-cell": to_say("{first} is empty"),
    "off-board": to_say("the line at {first} runs off the board"),
    "loose-end": to_say("the line at {first} meets no end at {last}"),
    "early-loop": to_say("the loop through {first} closes too early"),
    "several-loops": to_say("it makes {loops}, the smallest through {first}"),
}
"""Clauses for the sentences that report a visible mistake."""


def tell(sentence: str, tile: Tile = EMPTY, **words: object) -> str:
    """As `say`, for a sentence that may start with a placeholder. A tile in it has a slot for its picture."""
    return capitalise(say(sentence, tile=name_tile(tile), **words))


def name_cell(board: Board, cell: Cell) -> str:
    """`row 2, column 3`."""
    return name_place(*divmod(cell, board.cols))


@cache_by_language
def name_place(row: int, col: int) -> str:
    """The same, from a row and a column that count from 0."""
    # Translators: a cell's name. Other sentences use it as a noun, after "at", "of", "from" and "through".
    return say("row {row}, column {column}", row=row + 1, column=col + 1)


def add_place(place: str, reason: str) -> str:
    """A reason for somebody who has no picture. The place may also say what goes there."""
    return tell("{place}: {reason}", place=place, reason=reason)


def describe_tile(board: Board, cell: Cell, tile: Tile) -> str:
    """`row 2, column 3 takes tile 4`."""
    return say("{where} takes {tile}", where=name_cell(board, cell), tile=name_tile(tile))


def describe_fit(known: KnownSides) -> str:
    """Why a cell takes a tile, when the ends and walls round it decide."""
    return say(BY_NEIGHBOURS[min((known & ALL_LINES).bit_count(), 2)])


def describe_trouble(rule: Rule) -> str:
    """What goes wrong if a rule is broken, as a clause. The rules that match sides share one."""
    return say(TROUBLES[max(rule, Rule.ONLY_FIT)])


def describe_fault(board: Board, fault: Fault) -> str:
    """A visible mistake, as a clause."""
    loops = counted(fault.loops, "{count} separate loop", "{count} separate loops")
    return say(
        FAULTS[fault.code], first=name_cell(board, fault.cells[0]), last=name_cell(board, fault.cells[-1]), loops=loops
    )
