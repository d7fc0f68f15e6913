"""Counting on wide boards, keeping only the frontiers that the clues allow."""

import numpy as np

from webviz.core import deadline
from webviz.meander.engine.counting.frontier import advance_states, list_swept_cells, make_closing_state
from webviz.meander.model.tiles import TileSet, make_tile_set

WIDEST_IN_INT64 = 29
MOST_STATES = 250_000
MOST_WORK = 12_000_000
"""States summed over all cells: about three seconds."""
COST_OF_WIDE_STATE = 12


def count_meanders(allowed: list[list[TileSet]]) -> int | None:
    """The number of meanders that use only the allowed tiles, or None if there are too many frontiers."""
    width = len(allowed[0])
    wide = width > WIDEST_IN_INT64
    states = np.zeros(1, dtype=object if wide else np.int64)
    ways = np.ones(1, dtype=object)
    work = 0
    for col, tiles in list_swept_cells(allowed):
        deadline.check()
        cost = len(states) * (COST_OF_WIDE_STATE if wide else 1)
        work += cost
        if work > MOST_WORK or cost > MOST_STATES:
            return None
        onward = [
            (source, result)
            for tile, source, result in advance_states(states, col, width)
            if tiles & make_tile_set(tile)
        ]
        sources, results = (np.concatenate(part) for part in zip(*onward, strict=True))
        if not len(results):
            return 0
        order = np.argsort(results, kind="stable")
        results = results[order]
        starts = np.flatnonzero(np.concatenate([[True], results[1:] != results[:-1]]))
        states = results[starts]
        ways = np.add.reduceat(ways[sources[order]], starts)
    return int(sum(ways[states == make_closing_state(width)]))
