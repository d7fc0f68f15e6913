"""Counting on narrow boards, with an array that holds the number of ways to reach every possible frontier."""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from webviz.core import deadline
from webviz.meander.engine.counting.frontier import (
    CLOSE,
    OPEN,
    Indices,
    States,
    advance_states,
    list_swept_cells,
    make_closing_state,
)
from webviz.meander.model.board import Shares
from webviz.meander.model.tiles import MEMBERS, TILES, Tile, TileSet

LIMB_BITS = 48
"""Counts are split into limbs held in floats. At most 16 states lead to one, so sums stay exact, below 2⁵³."""

Weights = NDArray[np.float64]


class _Tables(NamedTuple):
    """For one width: the number of states, the closing one, and each column's transitions by tile."""

    size: int
    closing: int
    columns: list[dict[Tile, tuple[Indices, Indices]]]


def count_meanders(allowed: list[list[TileSet]]) -> int:
    """The number of meanders that use only the allowed tiles."""
    tables = _build_tables(len(allowed[0]))
    limbs = [_put_weight_on(0, tables)]
    for col, tiles in list_swept_cells(allowed):
        deadline.check()
        source, target = _list_transitions(tables, col, tiles)
        limbs = _carry_limbs([_move_weights(limb, source, target) for limb in limbs])
    return sum(int(limb[tables.closing]) << LIMB_BITS * place for place, limb in enumerate(limbs))


def compute_shares(allowed: list[list[TileSet]]) -> Shares | None:
    """Each tile's share in each cell.

    The completions with a tile in a cell number the ways to reach that cell times the ways to finish after that tile,
    so one sweep goes forwards and another backwards.
    """
    width = len(allowed[0])
    tables = _build_tables(width)
    cells = list_swept_cells(allowed)
    ways_to = [_put_weight_on(0, tables)]
    for col, tiles in cells:
        ways_to.append(_move_weights(ways_to[-1], *_list_transitions(tables, col, tiles)))
    total = ways_to.pop()[tables.closing]
    if not total:
        return None
    ways_on = _put_weight_on(tables.closing, tables)
    found = [[float(tile == 3) for tile in TILES]]
    for col, tiles in reversed(cells):
        before = ways_to.pop()
        ways = dict.fromkeys(TILES, 0.0)
        for tile in MEMBERS[tiles]:
            source, target = tables.columns[col][tile]
            ways[tile] = (before[source] * ways_on[target]).sum()
        # Rounded, so that the last bits of a sum can't settle a tie differently on another machine.
        found.append([float(f"{ways[tile] / total:.6g}") for tile in TILES])
        source, target = _list_transitions(tables, col, tiles)
        ways_on = _move_weights(ways_on, target, source)
    found.reverse()
    return [found[start : start + width] for start in range(0, len(found), width)]


def _put_weight_on(state: int, tables: _Tables) -> Weights:
    weights = np.zeros(tables.size)
    weights[state] = 1
    return weights


def _list_transitions(tables: _Tables, col: int, tiles: TileSet) -> tuple[Indices, Indices]:
    sources, targets = zip(*(tables.columns[col][tile] for tile in MEMBERS[tiles]), strict=True)
    return np.concatenate(sources), np.concatenate(targets)


def _move_weights(weights: Weights, source: Indices, target: Indices) -> Weights:
    return np.bincount(target, weights[source], len(weights)).astype(np.float64, copy=False)


def _carry_limbs(limbs: list[Weights]) -> list[Weights]:
    carry = np.zeros(1)
    for limb in limbs:
        limb += carry
        carry = np.floor(limb / 2.0**LIMB_BITS)
        limb -= carry * 2.0**LIMB_BITS
    return [*limbs, carry] if carry.any() else limbs


@lru_cache(maxsize=4)
def _build_tables(width: int) -> _Tables:
    states = np.sort(_list_bracketings(width + 1, 0))
    columns = [
        {tile: (source, np.searchsorted(states, result)) for tile, source, result in advance_states(states, col, width)}
        for col in range(width)
    ]
    return _Tables(len(states), int(np.searchsorted(states, make_closing_state(width))), columns)


@cache
def _list_bracketings(slots: int, depth: int) -> States:
    """Every way to fill the slots with brackets and blanks that closes the `depth` brackets already open."""
    if not 0 <= depth <= slots:
        return np.zeros(0, dtype=np.int64)
    if not slots:
        return np.zeros(1, dtype=np.int64)
    firsts = ((0, depth), (OPEN, depth + 1), (CLOSE, depth - 1))
    return np.concatenate([_list_bracketings(slots - 1, deeper) << 2 | first for first, deeper in firsts])
