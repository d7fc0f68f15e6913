"""What is known of a cell's four sides, in one byte.

Each side is a *line* if the curve crosses it, a *wall* if it doesn't, or still unknown. The low four bits are the
lines and the high four the walls. A cell that an end enters from above and that is shut on the left is
`LINE_AT[NORTH] | WALL_AT[WEST]`, or `0b1000_0001`. `FITTING` turns that into the tiles that it leaves, 2 and 4, and
`AGREED` goes back from some tiles to the sides on which they are all alike.
"""

from webviz.meander.model.tiles import CROSSING, ENDS, OPPOSITE, SIDES, Side, TileSet, select_tiles

KnownSides = int

LINE_AT = (0x01, 0x02, 0x04, 0x08)
WALL_AT = (0x10, 0x20, 0x40, 0x80)
KNOWN_AT = tuple(LINE_AT[side] | WALL_AT[side] for side in SIDES)
ALL_LINES = sum(LINE_AT)
ALL_WALLS = sum(WALL_AT)

SEEN_FROM_ACROSS = tuple((WALL_AT[OPPOSITE[side]], LINE_AT[OPPOSITE[side]]) for side in SIDES)
"""By a side, and by whether it is crossed: the bit that this sets for the cell on its other side."""


def list_lines(known: KnownSides) -> list[Side]:
    """The sides that the curve crosses."""
    return [side for side in SIDES if known & LINE_AT[side]]


def _find_fitting_tiles(known: KnownSides) -> TileSet:
    lines = known & ALL_LINES
    walls = known >> 4
    return select_tiles(lambda tile: ENDS[tile] & lines == lines and not ENDS[tile] & walls)


def _find_agreed_sides(tiles: TileSet) -> KnownSides:
    lines = sum(LINE_AT[side] for side in SIDES if not tiles & ~CROSSING[side])
    return lines | sum(WALL_AT[side] for side in SIDES if not tiles & CROSSING[side])


FITTING = tuple(map(_find_fitting_tiles, range(256)))
AGREED = bytes(map(_find_agreed_sides, range(256)))
