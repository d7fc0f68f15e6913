from random import Random

import pytest
from hypothesis import given, settings

from tests.support.boards import completions_of, small_boards
from tests.support.effort import scale
from webviz.meander.engine.arguments.easiest import can_finish
from webviz.meander.engine.counting import count_completions
from webviz.meander.engine.search.completions import list_completions
from webviz.meander.engine.search.rivals import find_rival
from webviz.meander.engine.search.sat import SatSolver
from webviz.meander.making import setting
from webviz.meander.making.assessment import assess_clues
from webviz.meander.making.generate import generate
from webviz.meander.making.growing import grow_meander
from webviz.meander.making.setting import add_clues, remove_clues
from webviz.meander.model.board import Board
from webviz.meander.model.link import read_board

NINE = read_board("50006.00700.00003.24000.00300")


def keeps(more, fewer):
    return set(fewer.list_moves()) <= set(more.list_moves())


def without(board, cell):
    return board.apply_moves([(cell, 0)])


def cells_that_vary(grids):
    places = ([row, col] for row in range(len(grids[0])) for col in range(len(grids[0][0])))
    return [[row, col] for row, col in places if len({grid[row][col] for grid in grids}) > 1]


@given(small_boards())
def test_the_verdict_agrees_with_a_list_of_all_meanders(clues):
    grids, reply = completions_of(clues), assess_clues(Board.of(clues))
    assert reply["solutions"] == ("none", "one", "several")[min(len(grids), 2)]
    assert reply["count"] == str(len(grids))
    assert (reply["level"] is not None) == (len(grids) == 1)
    if grids:
        assert reply["cells"] == cells_that_vary(grids)
    else:
        assert reply["text"].startswith("No solution: ")
        assert all(clues[row][col] for row, col in reply["cells"])


@pytest.mark.parametrize("seed", range(30))
def test_a_rival_that_differs_only_in_sevens_and_eights_is_found(seed):
    random = Random(seed)
    solution = grow_meander(6, 7, random)
    clues = solution.replace_tiles(0 if tile > 6 and random.random() < 0.5 else tile for tile in solution.tiles)
    sat = SatSolver(clues)
    rival = find_rival(sat, clues, solution)
    assert rival in ([each for each in list_completions(clues) if each != solution] or [None])


def test_the_verdict_in_words():
    assert assess_clues(NINE)["text"] == "9 solutions: they differ in the lit cells."
    assert assess_clues(generate(6, "medium", "1").clues)["text"].startswith("One solution: medium. Look for walls")
    assert assess_clues(read_board("10.00"))["text"].startswith(
        "No solution: the line at row 1, column 1 runs off the board"
    )


def test_a_large_board_is_counted_only_where_little_is_open():
    reply = assess_clues(Board(20, 20, bytes(400)))
    assert (reply["solutions"], "count" in reply, bool(reply["cells"])) == ("several", False, True)
    clues = grow_meander(14, 14, Random(1)).apply_moves((row * 14 + col, 0) for row in range(4) for col in range(4))
    grids = [each.to_grid() for each in list_completions(clues)]
    assert len(grids) > 1
    assert (assess_clues(clues)["count"], assess_clues(clues)["cells"]) == (str(len(grids)), cells_that_vary(grids))


@settings(max_examples=scale(50))
@given(small_boards())
def test_added_clues_leave_one_solution_and_each_is_needed(grid):
    clues = Board.of(grid)
    more, text = add_clues(clues)
    added = [cell for cell, _ in more.list_moves() if not clues.tiles[cell]]
    if len(completions_of(grid)) < 2:
        assert (more, text.startswith("No clue was added: ")) == (clues, True)
    else:
        assert keeps(more, clues)
        assert count_completions(more) == 1
        assert all(count_completions(without(more, cell)) > 1 for cell in added)
        assert text.startswith(f"Added {len(added)} clue")


@pytest.mark.parametrize("seed", range(6))
def test_removing_leaves_one_solution_that_hints_reach_and_no_spare_clue(seed):
    solution = grow_meander(5 + seed % 3, 6, Random(seed))
    fewer, text = remove_clues(solution)
    assert list(list_completions(fewer)) == [solution]
    assert can_finish(fewer, solution)
    assert text == f"Removed {fewer.tiles.count(0)} clues."
    assert not any(can_finish(without(fewer, cell), solution) for cell, _ in fewer.list_moves())
    assert remove_clues(solution).clues == remove_clues(fewer).clues == fewer
    assert remove_clues(fewer).text.startswith("Every clue is needed")


@pytest.mark.parametrize(("clues", "why"), [(NINE, "several solutions"), (read_board("10.00"), "no solution")])
def test_nothing_is_removed_without_one_solution(clues, why):
    assert remove_clues(clues).clues == clues
    assert why in remove_clues(clues).text


def test_on_a_large_board_the_tools_do_what_they_can_and_say_so(monkeypatch):
    monkeypatch.setattr(setting, "CELLS_ASKED", 2000)
    blank = Board(16, 20, bytes(320))
    more, text = add_clues(blank)
    (solution,) = list_completions(more)
    assert add_clues(blank).clues == more
    assert "Fewer might do" in text
    fewer, text = remove_clues(solution)
    assert list(list_completions(fewer)) == [solution]
    assert "More may be spare" in text
