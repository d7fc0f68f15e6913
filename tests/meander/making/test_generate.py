from collections import Counter
from itertools import pairwise
from random import Random
from statistics import median

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.boards import generated
from tests.support.checker import completes, is_meander
from tests.support.effort import sample, scale
from tests.support.turning import turnings
from webviz.meander.engine.arguments.easiest import can_finish
from webviz.meander.engine.counts import play_by_counts
from webviz.meander.engine.grading import grade_puzzle
from webviz.meander.engine.refutations import LONG_REFUTATION, can_finish_in, play_by_suppositions
from webviz.meander.engine.routine_board import RoutineBoard, Work, drop_implied_clues
from webviz.meander.engine.rules import Rule
from webviz.meander.engine.search.completions import list_completions
from webviz.meander.making import generate as generator
from webviz.meander.making.generate import generate, list_levels
from webviz.meander.making.growing import grow_meander
from webviz.meander.model.game import Game
from webviz.meander.model.tiles import make_tile_set
from webviz.meander.play.hints import find_hint

pytestmark = pytest.mark.xdist_group("generating")

WORKSHEETS_SEED = "3b-1"
"""test_generated_boards.py needs these boards too, so they are made once."""
LARGEST = sample((15, level) for level in ("medium", "easy", "hard"))
ROUTINE = {Rule.BORDER, Rule.NEIGHBOUR_END, Rule.ONLY_FIT, Rule.EARLY_LOOP}
IDEAS = {Rule.CUT_OFF, Rule.INSIDE_OUTSIDE}
FLOORS = {(7, "medium"): 2, (8, "medium"): 3, (10, "medium"): 4, (7, "hard"): 6, (8, "hard"): 6, (10, "hard"): 8}


def fair_puzzle(size, level):
    """A new puzzle and its solution, which is the only one and which the hints' rules reach."""
    clues, found = generated(size, level, WORKSHEETS_SEED)
    (solution,) = list_completions(clues)
    assert completes(solution.to_grid(), clues.to_grid())
    assert can_finish(clues, solution)
    assert found == level == grade_puzzle(clues)
    return clues, solution


@pytest.mark.parametrize(
    ("size", "level"), [(size, level) for size in (4, 5, 6) for level in list_levels(size)] + LARGEST
)
def test_small_and_large_sizes_have_their_levels(size, level):
    fair_puzzle(size, level)


@pytest.mark.parametrize("size", range(4, 16))
def test_an_easy_puzzle_is_all_routine_however_it_is_turned(size):
    clues, solution = fair_puzzle(size, "easy")
    assert can_finish(clues, solution, ROUTINE)
    assert not any(RoutineBoard(turned).empty for turned in turnings(clues))


@pytest.mark.parametrize(("size", "level"), sample(FLOORS))
def test_sticking_points_are_many_and_spread_however_the_board_is_turned(size, level):
    longest_runs = []
    for clues, solution in zip(*map(turnings, fair_puzzle(size, level)), strict=True):
        if level == "medium":
            points, left = play_by_counts(clues, solution, Work())
        else:
            points, left = play_by_suppositions(clues, solution, Work(), LONG_REFUTATION)
        stops = [clues.tiles.count(0), *(point.empty for point in points), 0]
        assert not left
        assert len(points) >= FLOORS[size, level] - 1
        longest_runs.append(max(before - after for before, after in pairwise(stops)) / stops[0])
        assert grade_puzzle(clues) == level
    assert median(longest_runs) <= 0.65
    assert not can_finish_in(RoutineBoard(clues), solution, 0 if level == "medium" else 2)


def rules_of_hints(clues):
    board, rules = clues, set()
    while (advice := find_hint(Game(clues, board, tiles_only=True)))["kind"] != "solved":
        assert advice["forced"]
        rules.add(advice["rule"])
        board = board.apply_moves([(advice["row"] * board.cols + advice["col"], advice["tile"])])
    return {rule for rule in Rule if rule.code in rules}


@pytest.mark.parametrize("seed", sample("123"))
def test_hints_climb_the_ladder_as_it_is_told(seed):
    easy, medium, hard = (rules_of_hints(generated(7, level, seed).clues) for level in ("easy", "medium", "hard"))
    assert easy <= ROUTINE
    assert set() < medium - ROUTINE <= IDEAS
    assert set() < hard - ROUTINE - IDEAS <= {Rule.NEAR_ENDS, Rule.LAST_GAP, Rule.TRIAL}


def test_a_level_that_a_size_lacks_gives_the_nearest():
    assert list_levels(4) == ["easy", "hard"]
    assert all(list_levels(size) == ["easy", "medium", "hard"] for size in range(5, 16))
    assert generate(4, "medium", "1").level == "hard"


def test_a_spent_budget_still_gives_a_puzzle_with_its_true_level(monkeypatch):
    monkeypatch.setattr(generator, "WORK_PER_SIDE", 100)
    clues, level = generate(10, "hard", "1")
    assert len(list(list_completions(clues))) == 1
    assert level == grade_puzzle(clues) != "hard"


@settings(max_examples=scale(60))
@given(st.integers(4, 6), st.integers(4, 6), st.randoms(use_true_random=True))
def test_routine_moves_rule_out_no_solution_and_put_back_implied_clues(rows, cols, random):
    solution = grow_meander(rows, cols, random)
    blank = solution.replace_tiles(bytes(solution.size))
    clues = blank.apply_moves(random.sample(solution.list_moves(), solution.size // 3))
    options = RoutineBoard(clues).options
    assert all(
        options[cell] & make_tile_set(tile) for each in list_completions(clues) for cell, tile in each.list_moves()
    )
    kept = blank.apply_moves(drop_implied_clues(RoutineBoard(blank), clues.list_moves()))
    assert RoutineBoard(kept).options == options
    assert all(RoutineBoard(kept.apply_moves([(cell, 0)]), Work()).is_empty(cell) for cell, _ in kept.list_moves())


def test_the_seed_decides():
    assert generate(7, "medium", "1") == generated(7, "medium", "1") != generated(7, "medium", "2")


def test_solutions_are_varied_and_not_stripes():
    boards = [grow_meander(10, 10, Random(seed)) for seed in range(20)]
    tiles = Counter(tile for board in boards for tile in board.tiles)
    assert all(is_meander(board.to_grid()) for board in boards)
    assert len(set(boards)) == 20
    assert all(0.04 < tiles[tile] / 2000 < 0.2 for tile in range(1, 9))
