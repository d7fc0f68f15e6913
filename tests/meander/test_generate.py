from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.checker import completes, is_meander
from tests.support.games import Player
from webviz.meander.counting import count
from webviz.meander.generate import generate, random_meander

LEVEL_OF_RULE = {
    **dict.fromkeys(["border", "neighbour-end", "only-fit", "early-loop"], "easy"),
    **dict.fromkeys(["cut-off", "inside-outside"], "medium"),
    "trial": "hard",
}
ORDER = ["easy", "medium", "hard"]


def assert_fair(clues, level):
    player = Player(clues.grid())
    for advice in player.follow_hints():
        assert advice["forced"]
        # Hints reason about single lines, so they may get by with simpler rules than whole tiles need.
        assert ORDER.index(LEVEL_OF_RULE[advice["rule"]]) <= ORDER.index(level)
    assert completes(player.tiles, clues.grid())
    assert count(clues) == 1


@settings(max_examples=60)
@given(st.integers(4, 9), st.sampled_from(ORDER), st.integers())
def test_a_puzzle_has_one_solution_that_forced_hints_reach_within_its_level(size, level, seed):
    puzzle = generate(size, level, str(seed))
    assert_fair(*puzzle)
    assert puzzle.level == level or size <= 5


@pytest.mark.parametrize("level", ORDER)
def test_the_largest_puzzles(level):
    puzzle = generate(15, level, "1")
    assert puzzle.level == level
    assert_fair(*puzzle)


def test_the_seed_decides():
    assert generate(7, "medium", "1") == generate(7, "medium", "1") != generate(7, "medium", "2")


def test_solutions_are_varied_and_not_stripes():
    boards = [random_meander(10, 10, Random(seed)) for seed in range(20)]
    tiles = Counter(tile for board in boards for tile in board.tiles)
    assert all(is_meander(board.grid()) for board in boards)
    assert len(set(boards)) == 20
    assert all(0.04 < tiles[tile] / 2000 < 0.2 for tile in range(1, 9))
