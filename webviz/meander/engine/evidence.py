"""Why tiles that fit a cell's neighbours are still ruled out, and which cells show it."""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from webviz.meander.board import Cell
from webviz.meander.engine.lattice import RIM, Corner
from webviz.meander.engine.rules import AGREEING, CORNER_PAIRS, FITTING, Rule, new_walls
from webviz.meander.engine.sketch import Sketch
from webviz.meander.tiles import ARCS, EXITS, MEMBERS, TILES, Tile, TileSet, opposite

REACH = 225
"""How many cells or corners are followed from one place: all of them, up to 15×15."""

Links = Sequence[Sequence[Sequence[int]]]
"""For each tile and each of its corners, the other corners that the tile ties it to."""

WALL_LINKS: Links = [
    [[a + b - corner for a, b in new_walls(tile, 0) if corner in (a, b)] if tile else [] for corner in range(4)]
    for tile in (0, *TILES)
]
ZONE_LINKS: Links = [[()] * 4, *([[range(4)] * 4] * len(TILES))]


class Sides(NamedTuple):
    """What is known of two corners of a cell."""

    corners: tuple[int, int]
    apart: bool
    first_inside: bool | None


class Objection(NamedTuple):
    """Some tiles, and the rule that forbids them."""

    rule: Rule
    tiles: tuple[Tile, ...]
    cells: list[Cell]
    sides: Sides | None = None


def filled_neighbours(sketch: Sketch, cell: Cell) -> list[Cell]:
    """The tiles next to a cell."""
    return [other for other in sketch.lattice.neighbours[cell].values() if sketch.tiles[other]]


def objections(sketch: Sketch, cell: Cell) -> list[Objection]:
    """The simplest objection to each tile that fits the neighbours but is no option."""
    ringless = sketch.ringless(cell)
    ringed = MEMBERS[FITTING[sketch.surround[cell]] ^ ringless]
    looping = tuple(tile for tile in ringed if sketch.closes_loop(cell, tile))
    cutting = tuple(tile for tile in ringed if tile not in looping)
    found = []
    if looping:
        found.append(Objection(Rule.EARLY_LOOP, looping, _closing_strands(sketch, cell, looping)))
    if cutting:
        found.append(Objection(Rule.CUT_OFF, cutting, _ring_cells(sketch, cell, cutting)))
    return [*found, *_side_objections(sketch, cell, ringless)]


def _closing_strands(sketch: Sketch, cell: Cell, tiles: Sequence[Tile]) -> list[Cell]:
    edges = sketch.lattice.edges[cell]
    far_ends = [sketch.far_end.get(edge) for edge in edges]
    closing = {side for tile in tiles for arc in ARCS[tile] for side in arc if far_ends[side] in edges}
    cells = []
    for side in sorted(closing):
        here = cell
        for _ in range(REACH):
            here = sketch.lattice.beside(here, side)
            if here == cell:
                break
            cells.append(here)
            side = EXITS[sketch.tiles[here]][opposite(side)]
    return cells


def _ring_cells(sketch: Sketch, cell: Cell, tiles: Sequence[Tile]) -> list[Cell]:
    corners, surround = sketch.lattice.corners[cell], sketch.surround[cell]
    pairs = {
        pair
        for tile in tiles
        for pair in combinations(sorted({corners[c] for wall in new_walls(tile, surround) for c in wall}), 2)
        if sketch.wall_of[pair[0]] == sketch.wall_of[pair[1]]
    }
    return [cell for pair in sorted(pairs) for cell in _cells_between(sketch, *pair, WALL_LINKS)]


def _side_objections(sketch: Sketch, cell: Cell, left: TileSet) -> Iterator[Objection]:
    corners = sketch.lattice.corners[cell]
    zones = [sketch.zone_of[corner] for corner in corners]
    known = [
        ((a, b), agreeing[zones[a] ^ zones[b]])
        for (a, b), agreeing in zip(CORNER_PAIRS, AGREEING, strict=True)
        if zones[a] ^ zones[b] < 2
    ]
    while left & ~sketch.agreeing(cell):
        (a, b), agreeing = min(known, key=lambda fact: (left & fact[1]).bit_count())
        sides = Sides((a, b), zones[a] != zones[b], bool(zones[a]) if zones[a] >> 1 == RIM else None)
        cells = _cells_between(sketch, corners[a], corners[b], ZONE_LINKS)
        yield Objection(Rule.INSIDE_OUTSIDE, MEMBERS[left & ~agreeing], cells, sides)
        left &= agreeing


def _cells_between(sketch: Sketch, first: Corner, second: Corner, links: Links) -> list[Cell]:
    """Tiles that tie two corners together, directly or each to the rim."""
    cells, reached = _path(sketch, first, second, links)
    return cells if reached == second else cells + _path(sketch, second, first, links)[0]


def _path(sketch: Sketch, start: Corner, goal: Corner, links: Links) -> tuple[list[Cell], Corner | None]:
    """The tiles on a shortest way from `start` to `goal` or the rim, and which of the two it reached."""
    lattice, tiles = sketch.lattice, sketch.tiles
    ways: dict[Corner, tuple[Cell, ...]] = {start: ()}
    queue = deque([start])
    while queue and len(ways) <= REACH:
        corner = queue.popleft()
        if corner in (goal, RIM):
            return list(ways[corner]), corner
        for cell, index in zip(lattice.cells_at[corner], (2, 3, 1, 0), strict=True):
            for linked in links[tiles[cell]][index]:
                if (other := lattice.corners[cell][linked]) not in ways:
                    ways[other] = (*ways[corner], cell)
                    queue.append(other)
    return [cell for cell in lattice.cells_at[start] if tiles[cell]], None
