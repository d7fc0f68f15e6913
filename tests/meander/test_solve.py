import re
from collections import Counter
from functools import cache
from random import Random

import pytest
from hypothesis import given

from tests.support.boards import completions_of, small_boards
from tests.support.cases import cases, grid_of, text_of
from tests.support.checker import completes, is_meander
from tests.support.effort import sample
from tests.support.games import Player
from webviz import solve
from webviz.core import deadline
from webviz.meander.definition import EXAMPLES
from webviz.meander.engine.counting import count_completions
from webviz.meander.engine.rules import Rule
from webviz.meander.making.assessment import assess_clues
from webviz.meander.making.generate import generate
from webviz.meander.making.growing import grow_meander
from webviz.meander.model.board import Board
from webviz.meander.model.faults import find_visible_fault
from webviz.meander.model.strands import find_strands
from webviz.meander.solve import Solver

BOARDS = cases("meander-boards")
REFUTED_BY_TRIAL = "06001000/00000000/07040600/00507806/06000000/00064002/00070060/01000000"


def name(case):
    return f"{case['family']} {case['board'][:24]}"


@cache
def solved(board):
    return solve("meander", board)


def replay(clues, trace):
    """Each event with the board before it, and last None with the final board."""
    board = [row[:] for row in clues]
    for event in trace:
        yield event, board
        for row, col, tile in event["set"]:
            assert not clues[row][col]
            assert bool(board[row][col]) != bool(tile)
            board[row][col] = tile
    yield None, board


def keeping(clues, cells):
    return [[tile * ([r, c] in cells) for c, tile in enumerate(row)] for r, row in enumerate(clues)]


def solution_of(grid):
    return solve("meander", text_of(grid), trace=False)["answer"]["solution"]


def test_the_checker_tells_meanders_from_near_misses():
    assert is_meander(grid_of("5656/4832/5762/4343"))
    assert not any(map(is_meander, map(grid_of, ["5656/4732/5762/4343", "56/40", "16/43", "5656/4343"])))


@pytest.mark.parametrize(
    ("clues", "solution"),
    [("06/00", "56/43"), ("5656/4032/5762/4343", "5656/4832/5762/4343"), ("50006/00700/00003/24000/00300", None)],
)
def test_published_examples(clues, solution):
    found = solution_of(grid_of(clues))
    assert completes(found, grid_of(clues))
    assert solution in (None, text_of(found))


@pytest.mark.parametrize("case", sample(BOARDS), ids=name)
def test_every_sample_board_is_decided_by_a_watchable_trace(case):
    clues, reply = grid_of(case["board"]), solved(case["board"])
    *_, (_, final) = replay(clues, reply["trace"])
    assert reply == solve("meander", case["board"])
    assert reply["answer"] == solve("meander", case["board"], trace=False)["answer"]
    assert len(reply["trace"]) <= 4 * len(clues) * len(clues[0])
    assert all(event["rule"] for event in reply["trace"] if event["set"])
    assert reply["trace"][-1]["kind"] == ("solved" if case["solvable"] else "impossible")
    assert final == (reply["answer"]["solution"] or clues)
    assert completes(final, clues) == case["solvable"]


@pytest.mark.parametrize("case", sample(case for case in BOARDS if len(case["board"]) < 60), ids=name)
def test_a_deduced_tile_loses_no_completion(case):
    for event, board in replay(grid_of(case["board"]), solved(case["board"])["trace"]):
        if event and event["kind"] == "deduce":
            (row, col, tile), before = event["set"][0], Board.of(board)
            assert count_completions(before.apply_moves([(row * before.cols + col, tile)])) == count_completions(before)


@given(small_boards())
def test_small_boards_against_brute_force(clues):
    reply, expected = solve("meander", text_of(clues)), completions_of(clues)
    assert reply["answer"]["solution"] in (expected or [None])
    for event, board in replay(clues, reply["trace"]):
        if event and event["kind"] == "deduce":
            # The lit tiles alone must force it: that is what "rests on" means.
            (row, col, tile), lit = (
                event["set"][0],
                board if event["rule"] == "search" else keeping(board, event["cells"]),
            )
            assert all(grid[row][col] == tile for grid in completions_of(lit))
    if not expected:
        conflict = reply["answer"]["conflict"]
        assert not completions_of(keeping(clues, conflict))
        assert all(completions_of(keeping(clues, [c for c in conflict if c != dropped])) for dropped in conflict)


@pytest.mark.parametrize("case", [case for case in BOARDS if not case["solvable"]], ids=name)
def test_conflicts_are_minimal(case):
    clues, answer = grid_of(case["board"]), solved(case["board"])["answer"]
    assert solution_of(keeping(clues, answer["conflict"])) is None
    assert answer["minimal"]
    for dropped in answer["conflict"] if len(clues) <= 15 else ():
        rest = keeping(clues, [cell for cell in answer["conflict"] if cell != dropped])
        assert completes(solution_of(rest), rest)


def test_a_conflict_depends_on_the_work_allowed_and_not_on_the_time_left(monkeypatch):
    board = "0060000/2000000/0000000/0000000/0000602/0004000/0000000"
    unhurried = solve("meander", board)
    with deadline.limit_time(5):
        assert solve("meander", board) == unhurried
    assert unhurried["answer"]["minimal"]
    monkeypatch.setattr("webviz.meander.engine.search.conflict.MOST_WORK", 1)
    answer = solve("meander", board)["answer"]
    assert not answer["minimal"]
    assert solution_of(keeping(grid_of(board), answer["conflict"])) is None


@pytest.mark.parametrize(
    ("board", "conflict", "why"),
    [
        ("000/000/000", [], "no meander of this size exists, because the border alone leads to a dead end"),
        ("10/00", [[0, 0]], "the line at row 1, column 1 runs off the board"),
        ("00000/00000/01200/00000/00000", [[2, 1], [2, 2]], "row 3, column 2 meets no end at row 3, column 3"),
    ],
)
def test_no_solution_says_why(board, conflict, why):
    reply = solve("meander", board)
    assert reply["answer"]["conflict"] == reply["trace"][-1]["cells"] == conflict
    assert why in reply["trace"][-1]["text"]


@pytest.mark.parametrize(
    ("board", "lit", "why"),
    [
        ("0000/0560/0430/0000", 4, "the loop through row 2, column 2 closes too early"),
        ("5656/4343", 4, "it makes 2 separate loops"),
        ("50006/00700/00003/44000/00300", 2, "row 4, column 1 meets no end at row 4, column 2"),
        ("100/000/000", 1, "runs off the board, and no meander of this size exists anyway"),
    ],
)
def test_a_fault_that_can_be_seen_goes_before_any_conflict(board, lit, why):
    reply = solve("meander", board)
    for ending in (reply["trace"][-1], Player(grid_of(board)).hint()):
        assert (ending["kind"], len(ending["cells"])) == ("impossible", lit)
        assert why in ending["text"]
        assert all(cell in ending["cells"] for cell in reply["answer"]["conflict"])


@pytest.mark.parametrize(("rows", "cols"), [(2, 50), (50, 3), (3, 49), (5, 5), (49, 49), (50, 50), (17, 4)])
def test_empty_and_full_boards_of_any_shape(rows, cols):
    solution = solution_of([[0] * cols] * rows)
    assert is_meander(solution)
    assert solution_of(solution) == solution


def test_small_boards_show_every_rule_and_real_dead_ends():
    traces = [solved(case["board"])["trace"] for case in BOARDS if len(case["board"]) < 60]
    kinds = Counter(event["kind"] for trace in traces for event in trace)
    assert {event["rule"] for trace in traces for event in trace if event["kind"] == "deduce"} == {r.code for r in Rule}
    assert all(kinds[kind] for kind in ("choose", "dead-end", "backtrack"))


def some_clues(random):
    solution = grow_meander(random.randint(4, 8), random.randint(4, 8), random).to_grid()
    share = random.uniform(0.05, 0.3)
    return [[tile * (random.random() < share) for tile in row] for row in solution]


def test_the_solver_starts_guessing_only_where_hints_have_no_argument():
    boards = [grid_of("00000/00000/01050/00000/00000"), *(some_clues(Random(seed)) for seed in range(60))]
    guessing = 0
    for clues in boards:
        events = replay(clues, solve("meander", text_of(clues))["trace"])
        if board := next((board for event, board in events if event and event["kind"] == "choose"), None):
            guessing += 1
            assert Player(clues, board).hint()["rule"] == "search", text_of(clues)
    assert 0 < guessing < len(boards)


def test_the_answer_is_the_same_without_a_trace_even_where_trials_would_lead_to_another():
    diverted = ["0056000/0000000/0007800/0000000", "000000/000000/000010/000700/000000"]
    for clues in [*map(grid_of, diverted), *(some_clues(Random(seed)) for seed in range(60))]:
        reply = solve("meander", text_of(clues))
        *_, (_, final) = replay(clues, reply.pop("trace"))
        assert reply == solve("meander", text_of(clues), trace=False)
        assert final == reply["answer"]["solution"]


@pytest.mark.parametrize("board", ["00000/00000/01050/00000/00000", REFUTED_BY_TRIAL])
def test_no_trace_means_no_reasons_and_no_trials(board, monkeypatch):
    for name in ("Solver", "explain_no_solution"):
        monkeypatch.setattr(f"webviz.meander.solve.{name}", None)
    assert "trace" not in solve("meander", board, trace=False)


@pytest.mark.parametrize("seed", range(4))
def test_a_new_hard_puzzle_takes_no_guess(seed):
    trace = solve("meander", text_of(generate(6, "hard", str(seed)).clues.to_grid()))["trace"]
    assert {event["kind"] for event in trace} == {"deduce", "solved"}


def test_the_example_that_needs_guesses_does():
    clues = grid_of(EXAMPLES["Needs guesses"].replace(".", "/"))
    assert {"choose", "dead-end", "backtrack"} <= {event["kind"] for event in solve("meander", text_of(clues))["trace"]}
    assert "search" in {advice["rule"] for advice in Player(clues).follow_hints()}


@pytest.mark.parametrize(
    "board",
    ["00000/02000/00300/00100/00000", "000/000/000", "000/070/000", REFUTED_BY_TRIAL]
    + [case["board"] for case in BOARDS if not case["solvable"] and len(case["board"]) < 120],
)
def test_no_solution_ends_on_steps_that_hints_and_setters_share(board):
    clues, ending = grid_of(board), solve("meander", board)["trace"][-1]
    assert solution_of(keeping(clues, ending["cells"])) is None
    if "steps" in ending:
        assert "stuck" in ending["steps"][-2] and not ending["steps"][-2].get("supposed")
    else:
        assert "only a search shows" in ending["text"] or find_visible_fault(Board.of(clues))
    for other in (Player(clues).hint(), assess_clues(Board.of(clues))):
        assert (other["text"], other.get("steps")) == (ending["text"], ending.get("steps"))


def test_a_dead_end_a_few_tiles_from_the_clues_has_steps():
    assert solve("meander", "00000/02000/00300/00100/00000")["trace"][-1]["steps"]


def test_no_solution_owns_up_to_a_search_where_it_tries_no_supposition(monkeypatch):
    assert solve("meander", REFUTED_BY_TRIAL)["trace"][-1]["steps"]
    monkeypatch.setattr("webviz.core.limits.THOROUGH_MEANDER_CELLS", 4)
    ending = solve("meander", REFUTED_BY_TRIAL)["trace"][-1]
    assert "only a search shows" in ending["text"] and "steps" not in ending


def test_reasoning_side_by_side_can_end_in_a_dead_end(monkeypatch):
    monkeypatch.setattr("webviz.meander.engine.working_board.WorkingBoard.find_forced_tile", lambda working: None)
    monkeypatch.setattr(Solver, "search", Solver._search_with_trials)
    *_, dead_end, back, ending = solve("meander", "000/000/000")["trace"]
    assert [event["kind"] for event in (dead_end, back, ending)] == ["dead-end", "backtrack", "impossible"]
    assert dead_end["steps"][-1]["stuck"] == dead_end["stuck"]


def test_a_dead_end_by_walls_or_corners_lights_its_evidence():
    seen = set()
    for clues in (grid_of(case["board"]) for case in BOARDS if len(case["board"]) < 240):
        for event, board in replay(clues, solved(text_of(clues))["trace"]):
            if event and event["kind"] == "dead-end" and event["rule"] in ("cut-off", "inside-outside"):
                seen.add(event["rule"])
                assert event["steps"][-1]["stuck"] == event["stuck"]
                assert solution_of(keeping(board, event["cells"])) is None
    assert seen == {"cut-off", "inside-outside"}


def test_a_shortcut_is_announced_before_any_guided_guess():
    trace = solve("meander", text_of([[0] * 16] * 16))["trace"]
    kinds = [event["kind"] for event in trace]
    assert kinds.index("shortcut") < kinds.index("choose")
    assert "shortcut" in trace[kinds.index("shortcut")]["text"]


@pytest.mark.parametrize("case", sample(case for case in BOARDS if len(case["board"]) < 240), ids=name)
def test_an_early_loop_is_lit_and_blames_only_other_tiles(case):
    for event, board in replay(grid_of(case["board"]), solved(case["board"])["trace"]):
        if event and event["rule"] == "early-loop" and "steps" not in event:
            row, col, *placed = event.get("stuck") or event["set"][0]
            lit = Board.of(keeping(board, event["cells"]))
            tried = {tile: lit.apply_moves([(row * lit.cols + col, tile)]) for tile in range(1, 9)}
            closing = {tile for tile in tried if any(strand.closed for strand in find_strands(tried[tile]))}
            blamed = {int(tile) for tile in re.findall(r"tile (\d)", event["text"].partition("because")[2])}
            assert closing and bool(blamed) == bool(placed)
            assert blamed <= closing - {*placed}


def test_a_far_rule_without_steps_is_still_named(monkeypatch):
    monkeypatch.setattr("webviz.meander.solve.LARGE_BOARD_ARGUMENTS", 0)
    endings = {
        "cut-off": "part of the board would be cut off.",
        "inside-outside": "a corner would be both inside and outside.",
    }
    traces = (solve("meander", case["board"])["trace"] for case in BOARDS if len(case["board"]) < 450)
    plain = [event for trace in traces for event in trace if event["rule"] in endings and "steps" not in event]
    assert {event["rule"] for event in plain} == set(endings)
    assert all(event["text"].endswith(endings[event["rule"]]) for event in plain)
