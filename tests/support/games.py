"""Playing a meander through the JSON of hints, and judging marks without the product's help."""

from collections import defaultdict
from functools import cache, lru_cache
from itertools import product

from tests.support.checker import JOINS, OFFSETS
from webviz.meander.model.board import Board
from webviz.meander.play.hints import check_game, find_hint
from webviz.meander.play.posted_moves import read_game

SIDES = "NESW"


class Player:
    """Someone with a board and, unless `marks` is None, a pencil."""

    def __init__(self, clues, tiles=None, marks=None):
        self.clues, self.marks = clues, marks
        self.tiles = [[a or b for a, b in zip(*rows, strict=True)] for rows in zip(clues, tiles or clues, strict=True)]

    def game(self):
        return read_game(
            Board.of(self.clues), {"tiles": self.tiles} | ({} if self.marks is None else {"marks": self.marks})
        )

    def hint(self):
        return find_hint(self.game())

    def check(self):
        return check_game(self.game())

    def everything(self):
        return tile_marks(self.tiles) + (self.marks or [])

    def take(self, advice):
        if advice["kind"] == "remove" and advice["erase"][0] == "tile":
            self.tiles[advice["row"]][advice["col"]] = 0
        elif advice["kind"] == "remove":
            self.marks.remove(advice["erase"])
        for mark in advice.get("marks", ()):
            if mark[0] == "tile":
                self.tiles[mark[1]][mark[2]] = mark[3]
            elif self.marks is not None:
                self.marks.append(mark)

    def follow_hints(self):
        """Each hint until the game is won; it is taken once the caller has seen it."""
        for _ in range(20 * len(self.tiles) * len(self.tiles[0])):
            if (advice := self.hint())["kind"] == "solved":
                return
            yield advice
            self.take(advice)
        raise AssertionError("The hints go round in circles.")


def tile_marks(grid):
    return [["tile", r, c, tile] for r, row in enumerate(grid) for c, tile in enumerate(row) if tile]


def all_marks(rows, cols):
    """Every mark that a request may hold."""
    for r, c in product(range(rows + 1), range(cols + 1)):
        yield from (["inside", r, c], ["outside", r, c])
    for r, c in product(range(rows), range(cols)):
        yield from (["arc", r, c, tile] for tile in range(1, 7))
        for side, (down, right) in enumerate(OFFSETS[name] for name in SIDES):
            if 0 <= r + down < rows and 0 <= c + right < cols:
                yield from (["line", r, c, side], ["cross", r, c, side])


def allows(mark, tile):
    """Whether a mark that is no shade allows this tile in its cell."""
    kind, _, _, value = mark
    if kind in ("line", "cross"):
        return (SIDES[value] in "".join(JOINS[tile])) == (kind == "line")
    return JOINS[value][0] in JOINS[tile] if kind == "arc" else tile == value


def holds(mark, solution):
    kind, row, col, *_ = mark
    if kind in ("inside", "outside"):
        crossings = sum("E" in "".join(JOINS[line[col - 1]]) for line in solution[:row]) if col else 0
        return crossings % 2 == (kind == "inside")
    return allows(mark, solution[row][col])


def touches(mark, cells):
    """Whether a mark is in one of these cells, on its side or at its corner."""
    kind, row, col, *value = mark
    if kind in ("inside", "outside"):
        return any([row - up, col - left] in cells for up in (0, 1) for left in (0, 1))
    down, right = OFFSETS[SIDES[value[0]]] if kind in ("line", "cross") else (0, 0)
    return [row, col] in cells or [row + down, col + right] in cells


def count_meanders(rows, cols, marks, denied=None):
    """Exactly how many meanders bear out all the marks, but not the `denied` one.

    It sweeps the cells in reading order, and keeps count by how the strands that cross its frontier pair up.
    """
    at = defaultdict(list)
    for mark, wanted in [*((mark, True) for mark in marks), *([(denied, False)] if denied else [])]:
        if mark[0] in ("inside", "outside") and not (0 < mark[1] < rows and 0 < mark[2] < cols):
            if (mark[0] == "outside") != wanted:
                return 0
        else:
            at[mark[1], mark[2]].append((mark, wanted))
    claims = (
        frozenset((tuple(mark), wanted) for mark, wanted in at[cell]) for cell in product(range(rows), range(cols))
    )
    return sum(_count_frontiers(rows, cols, tuple(claims)).values())


@lru_cache(maxsize=4096)
def _count_frontiers(rows, cols, claims):
    """The counts after the first cells, given the claims about each. Many questions begin alike, and share this."""
    if not claims:
        return {(0,) * (cols + 1): 1}
    row, col = divmod(len(claims) - 1, cols)
    shades = [(mark[0] == "inside") == wanted for mark, wanted in claims[-1] if len(mark) == 3]
    rim = "S" * (row == rows - 1) + "E" * (col == cols - 1)
    by_ends = _tiles_by_ends(rim, frozenset(claim for claim in claims[-1] if len(claim[0]) == 4))
    after = defaultdict(int)
    for frontier, count in _count_frontiers(rows, cols, claims[:-1]).items():
        if shades and any(sum(map(bool, frontier[col:cols])) % 2 != inside for inside in shades):
            continue
        for tile in by_ends[bool(frontier[col]), bool(frontier[cols])]:
            if moved := _past(frontier, col, tile, len(rim) == 2):
                after[moved] += count
    return after


@cache
def _tiles_by_ends(rim, claims):
    """The tiles that keep off the rim and bear out the claims, by whether they reach north and west."""
    by_ends = defaultdict(list)
    for tile, arcs in JOINS.items():
        ends = "".join(arcs)
        if not {*rim} & {*ends} and all(allows(mark, tile) == wanted for mark, wanted in claims):
            by_ends["N" in ends, "W" in ends].append(tile)
    return by_ends


@cache
def _past(frontier, col, tile, is_last):
    """The frontier after a tile: a label for the strand below each column, and last for the one to the right."""
    labels, north, west = list(frontier), frontier[col], frontier[-1]
    ends = {"N": north, "W": west}
    for a, b in JOINS[tile]:
        ends[b] = ends[a] = ends.get(a) or ends.get(b) or -1
    labels[col], labels[-1] = ends.get("S", 0), ends.get("E", 0)
    if "NW" in JOINS[tile]:
        if north == west and not is_last:
            return None
        labels = [north if label == west else label for label in labels]
    names = {0: 0}
    return tuple(names.setdefault(label, len(names)) for label in labels)
