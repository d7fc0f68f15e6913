"""What walls and crossings tell of the grid's corners: two union-finds, for the two facts in `rules.py`.

`wall_of` gives corners that walls connect the same number, so a new wall between equal numbers would close a ring.

`zone_of` groups corners of which it is known whether the loop runs between them. It holds twice the zone's number,
plus a bit that differs across the curve. So the `^` of two corners is 0 if they lie on the same side of the loop, 1 if
on opposite sides, and more if that is unknown: 6 and 7 are opposite, while 6 and 9 are in different zones. The rim's
zone is 0, so in that one 0 means outside and 1 inside.

A join renumbers the smaller group, and never the rim's. That makes a look-up one index, and shows which cells changed.
"""

from webviz.meander.model.lattice import RIM, Corner, Edge, Lattice
from webviz.meander.model.tiles import Cell


class CornerGroups:
    """The corners, grouped once by the walls that connect them and once into zones; and the strands' ends."""

    def __init__(self, lattice: Lattice) -> None:
        self.lattice = lattice
        self.wall_of = list(range(lattice.corner_count))
        self.wall_corners: list[tuple[Corner, ...]] = list(zip(self.wall_of))
        self.zone_of = list(range(0, 2 * lattice.corner_count, 2))
        self.zone_corners = self.wall_corners.copy()
        self.far_end: dict[Edge, Edge] = {}
        """For each loose end, the other end of its strand."""
        self.stale: set[Cell] = set()
        """Cells to check against the far rules again, because something changed round them."""

    def _copy_groups(self, source: "CornerGroups") -> None:
        self.lattice = source.lattice
        self.stale = source.stale.copy()
        self.far_end = source.far_end.copy()
        self.wall_of = source.wall_of[:]
        self.wall_corners = source.wall_corners[:]
        self.zone_of = source.zone_of[:]
        self.zone_corners = source.zone_corners[:]

    def _join_ends(self, a: Edge, b: Edge) -> tuple[Cell, Cell]:
        """Add an arc to the strands. Returns the cells by one end, where a tile may now come to close a loop."""
        first = self.far_end.pop(a, a)
        second = self.far_end.pop(b, b)
        self.far_end[first] = second
        self.far_end[second] = first
        return self.lattice.cells_by[first]

    def _join_walls(self, a: Corner, b: Corner) -> None:
        wall_of = self.wall_of
        corners = self.wall_corners
        kept = wall_of[a]
        lost = wall_of[b]
        if lost == RIM or (kept != RIM and len(corners[lost]) > len(corners[kept])):
            kept, lost = lost, kept
        for corner in corners[lost]:
            wall_of[corner] = kept
            self.stale.update(self.lattice.cells_at[corner])
        if kept != RIM:
            corners[kept] += corners[lost]

    def _join_zones(self, a: Corner, b: Corner, crossed: int) -> None:
        zone_of = self.zone_of
        corners = self.zone_corners
        change = zone_of[a] ^ zone_of[b] ^ crossed
        if not change:
            return
        kept = zone_of[a] >> 1
        lost = zone_of[b] >> 1
        if lost == RIM or (kept != RIM and len(corners[lost]) > len(corners[kept])):
            kept, lost = lost, kept
        for corner in corners[lost]:
            zone_of[corner] ^= change
            self.stale.update(self.lattice.cells_at[corner])
        if kept != RIM:
            corners[kept] += corners[lost]
