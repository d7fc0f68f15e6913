"""The named rules, and the tables of which tiles they allow in one cell.

The first three rules match a cell's sides with its neighbours'. Two facts carry those that look further:

- A side that the curve does not cross is a wall, and so is the diagonal between the two arcs of a 7 or 8. A ring of
  walls cuts the curve in two, and a full board with no such ring is one loop. So if walls already connect a cell's
  two top corners some other way, the cell can't be shut at the top.
- Every corner is inside or outside the loop, and the curve crosses just those sides whose two corners differ. So if
  a cell's two top corners are both known to be outside, the cell must be shut at the top.
"""

from enum import IntEnum
from functools import cache
from itertools import combinations, compress
from typing import Literal, get_args

from webviz.meander.model.known_sides import FITTING, WALL_AT, KnownSides
from webviz.meander.model.lattice import NEXT_CORNER
from webviz.meander.model.tiles import ANY, SIDES, Tile, TileSet, has_end, select_tiles

RuleCode = Literal[
    "border",
    "neighbour-end",
    "only-fit",
    "early-loop",
    "cut-off",
    "inside-outside",
    "near-ends",
    "last-gap",
    "trial",
    "search",
]

CORNER_PAIRS = tuple(combinations(range(4), 2))
DIAGONALS = {7: (1, 3), 8: (0, 2)}
"""The two corners of its cell that the wall in a 7 or an 8 connects."""


class Rule(IntEnum):
    """The reasons for a tile, simplest first."""

    BORDER = 1
    NEIGHBOUR_END = 2
    ONLY_FIT = 3
    EARLY_LOOP = 4
    CUT_OFF = 5
    INSIDE_OUTSIDE = 6
    NEAR_ENDS = 7
    LAST_GAP = 8
    TRIAL = 9
    SEARCH = 10

    @property
    def code(self) -> RuleCode:
        """The rule's stable name in JSON."""
        return RULE_CODES[self]


IDEAS = frozenset(Rule) - {Rule.SEARCH}
"""The rules that an argument can use."""
DIRECT_IDEAS = frozenset(rule for rule in Rule if rule < Rule.NEAR_ENDS)
"""Those that suppose nothing."""

RULE_CODES: dict[Rule, RuleCode] = dict(zip(Rule, get_args(RuleCode), strict=True))


def _split_by_separation(first: int, second: int) -> tuple[TileSet, TileSet]:
    apart = select_tiles(lambda tile: sum(has_end(tile, side) for side in range(first, second)) % 2 == 1)
    return ANY ^ apart, apart


AGREEING = tuple(_split_by_separation(*pair) for pair in CORNER_PAIRS)
"""For each pair of corners: the tiles that keep them on one side of the loop, and those that part them."""


@cache
def find_ringless_tiles(known: KnownSides, *joined: bool) -> TileSet:
    """The tiles that fit a cell's sides without closing a ring of walls.

    `joined` says, for each of `CORNER_PAIRS`, whether walls already connect those two corners.
    """
    groups = list(range(4))
    for first, second in compress(CORNER_PAIRS, joined):
        groups[second] = groups[first]

    def is_safe(tile: Tile) -> bool:
        walls = [(side, NEXT_CORNER[side]) for side in SIDES if not has_end(tile, side) and not known & WALL_AT[side]]
        if tile in DIAGONALS:
            walls.append(DIAGONALS[tile])
        group = groups
        for first, second in walls:
            if group[first] == group[second]:
                return False
            group = [group[first] if label == group[second] else label for label in group]
        return True

    return FITTING[known] & select_tiles(is_safe)
