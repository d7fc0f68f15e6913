"""Random boards for property tests."""

from functools import cache
from itertools import product

from hypothesis import strategies as st

from tests.support.checker import all_meanders
from webviz.meander.engine.arguments.easiest import can_finish
from webviz.meander.engine.rules import IDEAS
from webviz.meander.making.daily import BOOK
from webviz.meander.making.generate import generate
from webviz.meander.making.growing import grow_meander
from webviz.meander.model.link import read_board

meanders_of = cache(all_meanders)
generated = cache(generate)


def completions_of(clues):
    grids = meanders_of(len(clues), len(clues[0]))
    for row, col in product(range(len(clues)), range(len(clues[0]))):
        grids = [grid for grid in grids if clues[row][col] in (0, grid[row][col])]
    return grids


def list_dailies(wanted_level):
    days = (line.split() for line in BOOK.read_text(encoding="ascii").splitlines())
    return [read_board(spelling) for _, level, spelling in days if level == wanted_level]


def list_hard_dailies():
    return [board.to_grid() for board in list_dailies("hard")]


@cache
def list_medium_8x8s():
    return [board for board in list_dailies("medium") if board.rows == 8]


def sparse_puzzle(size, random, ideas=IDEAS):
    """Clues with none to spare for these ideas, which is harder than the generator makes them, and their solution."""
    clues = solution = grow_meander(size, size, random)
    for cell in random.sample(range(solution.size), solution.size):
        fewer = clues.apply_moves([(cell, 0)])
        clues = fewer if can_finish(fewer, solution, ideas) else clues
    return clues.to_grid(), solution.to_grid()


@st.composite
def small_boards(draw):
    """Tiles of a real meander, now and then with a few arbitrary ones."""
    rows, cols = draw(st.sampled_from([(2, 2), (2, 5), (3, 4), (4, 4), (4, 5), (5, 4), (6, 3), (5, 5)]))
    solution = draw(st.sampled_from(meanders_of(rows, cols)))
    cells = st.tuples(st.integers(0, rows - 1), st.integers(0, cols - 1))
    clues = [[0] * cols for _ in range(rows)]
    for row, col in draw(st.lists(cells, max_size=8)):
        clues[row][col] = solution[row][col]
    for (row, col), tile in draw(st.lists(st.tuples(cells, st.integers(1, 8)), max_size=2)):
        clues[row][col] = tile
    return clues
