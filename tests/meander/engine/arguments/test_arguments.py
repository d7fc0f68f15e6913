"""Every hint, and every event with steps, is well told and follows from its lit cells alone."""

import re
from collections import Counter
from datetime import date
from random import Random

import pytest

from tests.support.boards import meanders_of, sparse_puzzle
from tests.support.cases import cases, grid_of, text_of
from tests.support.effort import IS_THOROUGH, sample, scale
from tests.support.games import Player, all_marks, count_meanders, holds, tile_marks, touches
from webviz import solve
from webviz.meander.making.daily import get_puzzle
from webviz.meander.making.growing import grow_meander

LONGEST_STEP = 160
LOOKING_AHEAD = "50006/20003/20306/20002/40003"
WITH_STEPS = ("cut-off", "inside-outside", "near-ends", "last-gap", "trial")


def assert_brief(step):
    """The words on screen name no place or tile, and those for a reader with no picture do."""
    assert not re.search(r"\b(row|column|tile) \d", step["brief"], re.IGNORECASE), step["brief"]
    assert step["text"].lower().endswith(step["brief"].lower())
    assert re.search(r"ow \d+, column \d+", step["text"])


def assert_well_told(why):
    steps = why["steps"]
    assert why["cells"] == sorted(map(list, {tuple(cell) for step in steps for cell in step["cells"]}))
    assert not steps[-1].get("supposed")
    assert ". " not in why["text"]
    for step, following in zip(steps, [*steps[1:], None], strict=True):
        # The longest names of places are those of the largest boards.
        assert len(step["text"]) + 2 * step["text"].count(", column ") <= LONGEST_STEP, step["text"]
        assert step["text"][0].isupper() and step["text"].endswith(".")
        assert all(mark[3] in (1, 2) for mark in step["marks"] if mark[0] in ("line", "cross"))
        assert_brief(step)
        assert len(step["focus"]) == 2
        assert all(piece[0] != piece[1] for piece in step.get("path", ()))
        assert all(arc[:2] in step["cells"] for arc in step.get("glow", ()))
        if "stuck" in step and following:
            assert step["supposed"] and not following.get("supposed")
    if why.get("rule") == "trial":
        assert sum("stuck" in step for step in steps) > 0


def assert_follows(rows, cols, known, why, conclusions):
    lit = [mark for mark in known if touches(mark, why["cells"])]
    for conclusion in conclusions:
        assert count_meanders(rows, cols, lit, denied=conclusion) == 0, (why, conclusion)


def play_out(player):
    """Follow the hints to a win, checking each, and count them by kind and rule."""
    rows, cols, seen = len(player.clues), len(player.clues[0]), Counter()
    for advice in player.follow_hints():
        known = player.everything()
        seen[advice["kind"], advice.get("rule")] += 1
        assert_well_told(advice)
        assert_brief(advice["nudge"])
        assert advice["nudge"].keys() == {"text", "brief", "cells"}
        if advice["kind"] == "remove":
            assert advice["erase"] in known and advice["erase"] not in tile_marks(player.clues)
            assert count_meanders(rows, cols, [mark for mark in known if touches(mark, advice["cells"])]) == 0, advice
            continue
        assert advice["marks"][0] not in known
        assert advice["nudge"]["brief"].startswith(advice["idea"])
        assert advice["marks"][0] in advice["steps"][-1]["marks"]
        assert advice["kind"] == "place" or player.marks is not None
        if advice["forced"]:
            assert_follows(rows, cols, known, advice, advice["marks"][:1])
            firm = [mark for step in advice["steps"] if not step.get("supposed") for mark in step["marks"]]
            for mark in firm + advice["marks"] if len(advice["steps"]) > 1 else ():
                assert count_meanders(rows, cols, known, denied=mark) == 0, (advice, mark)
    return seen


def drawing_of(solution, random, wrong=0):
    """Some marks that are true of a solution, and some that are not."""
    marks = list(all_marks(len(solution), len(solution[0])))
    kinds, share = random.sample(["line", "cross", "arc", "inside", "outside"], random.randint(1, 5)), random.random()
    true = [mark for mark in marks if mark[0] in kinds and holds(mark, solution) and random.random() < share**2 / 2]
    return true + random.sample([mark for mark in marks if not holds(mark, solution)], wrong)


@pytest.mark.parametrize(("rows", "cols"), [(2, 2), (3, 3), (4, 5), (5, 4)])
def test_the_judge_counts_as_brute_force_does(rows, cols):
    random, marks = Random(1), list(all_marks(rows, cols))
    for _ in range(60):
        denied, *some = random.sample(marks, 3)
        fitting = [grid for grid in meanders_of(rows, cols) if all(holds(mark, grid) for mark in some)]
        assert count_meanders(rows, cols, some) == len(fitting)
        assert count_meanders(rows, cols, some, denied) == sum(not holds(denied, grid) for grid in fitting)


def test_hints_on_puzzles_with_one_solution():
    seen = Counter()
    for seed in range(10):
        random = Random(seed)
        clues, solution = sparse_puzzle(6 + seed % 2, random)
        assert count_meanders(len(clues), len(clues), tile_marks(clues)) == 1
        for marks in (None, [], drawing_of(solution, random)):
            seen += play_out(Player(clues, marks=marks))
    rules = {"border", "neighbour-end", "only-fit", "early-loop", "cut-off", "inside-outside"}
    assert {rule for kind, rule in seen if kind == "place"} - {"trial"} == rules | {"near-ends", "last-gap"}


def test_hints_that_look_ahead():
    seen = play_out(Player(grid_of(LOOKING_AHEAD), marks=[]))
    assert seen["place", "trial"]


def test_a_side_is_hinted_where_no_tile_is_within_reach():
    seen = Counter()
    for random in map(Random, range(20 if IS_THOROUGH else 8)):
        solution = grow_meander(6, 6, random).to_grid()
        clues = [[tile * (random.random() < 0.15) for tile in row] for row in solution]
        seen += play_out(Player(clues, marks=[])) + play_out(Player(clues))
    assert seen["draw", "trial"] and seen["place", "search"]


@pytest.mark.parametrize("seed", range(scale(8)))
def test_hints_on_any_clues_and_wrong_drawings(seed):
    random = Random(seed)
    for _ in range(12):
        solution = grow_meander(random.choice([2, 4, 5, 6]), random.choice([4, 5, 6]), random).to_grid()
        clues = [[tile * (random.random() < 0.2) for tile in row] for row in solution]
        tiles = [[random.choices([0, tile, random.randint(1, 8)], [40, 10, 1])[0] for tile in row] for row in solution]
        play_out(Player(clues, tiles, drawing_of(solution, random, wrong=random.randrange(4))))


def test_events_with_steps():
    boards = sample(grid_of(case["board"]) for case in cases("meander-boards") if len(case["board"]) < 60)
    boards += [get_puzzle(date(2027, 3, day)).clues.to_grid() for day in range(1, 15)]
    boards.append(grid_of(LOOKING_AHEAD))
    seen = Counter()
    for board in boards:
        for event in solve("meander", text_of(board))["trace"]:
            if event["kind"] == "deduce" and event["rule"] in WITH_STEPS:
                seen[event["rule"], "steps" in event] += 1
            if "steps" in event and event["kind"] == "deduce":
                assert_well_told(event)
                assert_follows(len(board), len(board[0]), tile_marks(board), event, [["tile", *event["set"][0]]])
            for row, col, tile in event["set"]:
                board[row][col] = tile
    assert seen.keys() == {(rule, True) for rule in WITH_STEPS}
