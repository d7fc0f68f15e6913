"""The frontier between filled and empty cells, as a sweep moves it on one cell at a time.

All that matters of the filled cells is which of the ends that cross the frontier are joined behind it. Strands don't
cross, so those ends pair up like brackets: below the row `┌┐┌┐` the frontier is `()()`, and below `┌──┐` it is `(..)`.
Fillings with the same frontier can be finished in the same ways, so the sweep keeps only a count for each.

A *state* packs a frontier at two bits a slot. At column `c`, slot `c` is the end that comes from the left and slot
`c + 1` the one from above; afterwards they are the ends that go down and right. Joining a matched pair would close a
loop, which only the last cell may do. So that cell is never swept: the answer is the count of the state before it.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from webviz.meander.model.tiles import Tile, TileSet

States = NDArray[Any]
"""int64, or Python integers for frontiers wider than that holds."""
Indices = NDArray[np.intp]

OPEN = 1
CLOSE = 2
PAIR = OPEN | CLOSE << 2


def list_swept_cells(allowed: list[list[TileSet]]) -> list[tuple[int, TileSet]]:
    """The column and the allowed tiles of each cell but the last."""
    return [cell for row in allowed for cell in enumerate(row)][:-1]


def make_closing_state(width: int) -> int:
    """The state before the last cell of a complete meander: one strand, with both ends entering that cell."""
    return PAIR << 2 * (width - 1)


def advance_states(states: States, col: int, width: int) -> Iterator[tuple[Tile, Indices, States]]:
    """For each tile: which states can take it in this column, and what they become."""
    for tile, taking, result in _place_tiles(states, col, width):
        if col < width - 1:
            yield tile, taking, result
        else:
            on_board = result >> 2 * width == 0
            yield tile, taking[on_board], result[on_board] << 2


def _place_tiles(states: States, col: int, width: int) -> Iterator[tuple[Tile, Indices, States]]:
    shift = 2 * col
    left = states >> shift & 3
    above = states >> (shift + 2) & 3
    rest = states & ~(15 << shift)
    neither = np.flatnonzero((left == 0) & (above == 0))
    yield 5, neither, rest[neither] | PAIR << shift
    for end, other, down, right in ((left, above, 6, 1), (above, left, 2, 4)):
        one = np.flatnonzero((end != 0) & (other == 0))
        yield down, one, rest[one] | end[one] << shift
        yield right, one, rest[one] | end[one] << (shift + 2)
    both = np.flatnonzero((left != 0) & (above != 0))
    yield 8, both, states[both]
    joining = both[(left[both] != OPEN) | (above[both] != CLOSE)]
    joined = rest[joining]
    for bracket, slots in ((OPEN, range(col + 2, width + 1)), (CLOSE, range(col - 1, -1, -1))):
        alike = np.flatnonzero((left[joining] == bracket) & (above[joining] == bracket))
        _turn_partner(joined, alike, bracket, slots)
    yield 3, joining, joined
    yield 7, joining, joined | PAIR << shift


def _turn_partner(states: States, which: Indices, bracket: int, slots: range) -> None:
    """Flip a bracket whose partner was just joined to another of its kind, so that the brackets match again."""
    depth = np.ones(len(which), dtype=np.int8)
    for slot in slots:
        if not len(which):
            return
        here = states[which] >> 2 * slot & 3
        depth = depth + (here == bracket) - (here == 3 - bracket)
        states[which[depth == 0]] ^= 3 << 2 * slot
        which = which[depth != 0]
        depth = depth[depth != 0]
