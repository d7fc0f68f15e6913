"""A judge of meanders that shares nothing with the product."""

from itertools import product

JOINS = {1: ["WE"], 2: ["NS"], 3: ["NW"], 4: ["NE"], 5: ["SE"], 6: ["SW"], 7: ["NW", "SE"], 8: ["NE", "SW"]}
OFFSETS = {"N": (-1, 0), "S": (1, 0), "W": (0, -1), "E": (0, 1)}


def is_meander(grid):
    """Whether every edge's midpoint is on no arc or on two, and the arcs are all connected."""
    links = {}
    for row, col in product(range(len(grid)), range(len(grid[0]))):
        if grid[row][col] not in JOINS:
            return False
        for sides in JOINS[grid[row][col]]:
            a, b = ((2 * row + OFFSETS[side][0], 2 * col + OFFSETS[side][1]) for side in sides)
            links.setdefault(a, []).append(b)
            links.setdefault(b, []).append(a)
    reached, frontier = set(), [next(iter(links))]
    while frontier:
        if (point := frontier.pop()) not in reached:
            reached.add(point)
            frontier += links[point]
    return len(reached) == len(links) and all(len(ends) == 2 for ends in links.values())


def completes(grid, clues):
    keeps = all(clue in (0, tile) for a, b in zip(clues, grid, strict=True) for clue, tile in zip(a, b, strict=True))
    return keeps and is_meander(grid)


def all_meanders(rows, cols):
    """By trying every board whose ends meet; for small sizes only."""

    def reaches(tile, side):
        return side in "".join(JOINS[tile])

    def fill(tiles):
        row, col = divmod(len(tiles), cols)
        if row == rows:
            yield [tiles[start : start + cols] for start in range(0, rows * cols, cols)]
            return
        for tile in JOINS:
            meets_left = reaches(tile, "W") == (col > 0 and reaches(tiles[-1], "E"))
            meets_above = reaches(tile, "N") == (row > 0 and reaches(tiles[-cols], "S"))
            leaves = (col == cols - 1 and reaches(tile, "E")) or (row == rows - 1 and reaches(tile, "S"))
            if meets_left and meets_above and not leaves:
                yield from fill([*tiles, tile])

    return [grid for grid in fill([]) if is_meander(grid)]
