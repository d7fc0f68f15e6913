"""A replay's annotations, against a list of all solutions and against what hints say."""

from random import Random

import pytest

from tests.support.boards import list_medium_8x8s
from tests.support.players import hinted_tiles, move, scribbles, tapped_game
from webviz.core import limits
from webviz.core.errors import InputError
from webviz.meander.engine.counting import count_completions
from webviz.meander.engine.search.completions import list_completions
from webviz.meander.making.generate import generate
from webviz.meander.model.board import Board
from webviz.meander.model.link import read_board
from webviz.meander.model.moves import list_drawings, read_moves
from webviz.meander.play.hints import find_hint
from webviz.meander.replay.trace import count_steps_back, make_replay

ROUTINE = ("border", "neighbour-end", "only-fit", "early-loop")
BLANK = read_board("0000.0000.0000.0000")
MEDIUM = generate(6, "medium", "1").clues
BOARDS = [BLANK, read_board("50006.00700.00003.24000.00300"), MEDIUM, generate(5, "hard", "1").clues]


def games_in(clues, moves):
    return [drawing.to_game() for drawing in list_drawings(clues, read_moves(clues, moves))]


def places(reply, *kinds):
    return [(moment["at"], moment["until"]) for moment in reply["moments"] if moment["kind"] in kinds]


@pytest.mark.parametrize("seed", range(20))
def test_wrong_turns_are_the_moves_that_leave_no_solution(seed):
    clues = BOARDS[seed % len(BOARDS)]
    moves, solutions = scribbles(clues, Random(seed), 40), list(list_completions(clues))
    assert len(solutions) == count_completions(clues)
    games, reply = games_in(clues, moves), make_replay(clues, moves)
    left = [sum(all(mark.is_true_of(each) for mark in game.list_drawn_marks()) for each in solutions) for game in games]
    turns = [at for at in range(1, 41) if left[at - 1] and not left[at]]
    assert turns
    assert [at for at, event in enumerate(reply["trace"], 1) if "wrong turn" in event["text"]] == turns
    ends = [next((later for later in range(at, 41) if left[later]), 40) for at in turns]
    assert places(reply, "wrong-turn", "passing") == list(zip(turns, ends, strict=True))
    assert all(reply["trace"][at - 1]["why"]["kind"] == "remove" for at in turns)
    assert not any("guess" in event["text"] for event in reply["trace"])


@pytest.mark.parametrize("clues", BOARDS[2:])
def test_sticking_points_are_where_a_hint_needs_an_idea(clues):
    moves = "".join(move(cell, tile, 7) for cell, tile in hinted_tiles(clues))
    reply, hints = make_replay(clues, moves), [find_hint(game) for game in games_in(clues, moves)[:-1]]
    stuck = [at for at, advice in enumerate(hints) if advice["rule"] not in ROUTINE]
    assert stuck
    assert places(reply, "sticking-point") == [(at, at + 1) for at in stuck]
    assert [[reply["opening"], *reply["trace"]][at]["why"] for at in stuck] == [hints[at] for at in stuck]
    assert all("which took 7 s" in moment["text"] for moment in reply["moments"] if moment["named"])
    assert reply["trace"][-1]["kind"] == "solved"


def test_the_summary_names_the_three_longest_and_the_strip_shows_the_course():
    clues = list_medium_8x8s()[0]
    reply = make_replay(clues, tapped_game(clues, Random(3)))
    assert sum(moment["named"] for moment in reply["moments"]) == 3
    assert not any(moment["named"] for moment in reply["moments"] if moment["kind"] == "passing")
    mistake = make_replay(read_board("00.00"), "M40a5M10b1M30c4M0b6H20d3")
    assert mistake["strip"] == "🟩🟩🟩🟩🟩🟥🟥🟥🟩🟦 Steady, astray, steady, helped."
    assert mistake["trace"][1]["text"] == (
        "Tile 1 goes at row 1, column 2. A wrong turn, which stood for 30 s. Then a pause of 30 s, shortened here."
    )


def test_a_quick_game_still_names_its_sticking_point():
    moves = "H2a5H1e6H0u4H1y3H1d1H1c5H1b6H1j2H2l3H1k5H1f4H1q5H0v3H1w4H1r6H1x1H1s4H0t6H1o3H1g8H1n7"
    moments = make_replay(read_board("00000.00860.00400.20000.00000"), moves)["moments"]
    assert [moment["kind"] for moment in moments if moment["named"]] == ["sticking-point"]


def test_a_game_without_times_counts_in_moves():
    reply = make_replay(read_board("00.00"), "a5Mb1Mc4Mb6")
    assert reply["opening"]["drawn"] == [[0, 0, 5, 0, 0, 0]]
    assert "not recorded" in reply["opening"]["text"]
    assert reply["moments"][0]["text"] == "A wrong turn, which stood for 2 moves."


@pytest.mark.parametrize(
    ("moves", "kind"), [("M1a1M1a5", "passing"), ("M1a1M9a5", "wrong-turn"), ("M1a1M1a0", "wrong-turn")]
)
def test_only_a_tile_that_is_quickly_replaced_is_passed_through(moves, kind):
    assert [moment["kind"] for moment in make_replay(read_board("00.00"), moves)["moments"]] == [kind]


def test_undoing_the_end_of_a_supposition_goes_back_into_it():
    trace = make_replay(BLANK, "M1a9M1a5M1a9U1a9U1a0U1a9")["trace"]
    assert [event.get("firm") for event in trace] == [1, 1, None, 1, 1, None]


@pytest.mark.parametrize("clues", [Board(16, 16, bytes(256)), read_board("000.000.000")], ids=["large", "unsolvable"])
def test_some_boards_replay_without_a_review(clues):
    reply = make_replay(clues, "M1a5M2b2")
    assert (len(reply["trace"]), reply["moments"], "review" in reply["summary"]) == (2, [], True)


def test_the_way_back_ends_at_the_last_position_that_can_be_finished():
    assert count_steps_back(read_board("00.00"), "a5b1c4Mc0Mb0Ma0") == {"back": 2}
    assert count_steps_back(read_board("000.000.000"), "a5Ma0") == {"back": None}


@pytest.mark.parametrize(
    ("moves", "words"),
    [
        (["M1a5"], "must be a text"),
        ("M1a5X1b2", "Move 2 of this replay can't be read"),
        ("M1a", "Move 1 of this replay can't be read"),
        ("7", "The opening"),
        ("M1a5M1z5", "Move 2 of this replay is off the board"),
        ("M1a25", "draws 25"),
        ("M" * (limits.REPLAY_MOVES + 1), "20,000 moves"),
    ],
    ids=range(7),
)
def test_bad_moves_are_named(moves, words):
    with pytest.raises(InputError, match=words):
        make_replay(BLANK, moves)


@pytest.mark.parametrize(
    ("moves", "kinds"),
    [("M1a9M1a1M1a9a0", ["supposition"]), ("M1a9M1a1", ["supposition"]), ("M1a9M1a1M1a9M1a0", ["wrong-turn"])],
    ids=["taken back", "still open", "kept"],
)
def test_a_wrong_supposition_is_a_wrong_turn_only_if_it_is_kept(moves, kinds):
    reply = make_replay(BLANK, moves)
    assert [moment["kind"] for moment in reply["moments"]] == kinds
    assert ("wrong turn" in reply["trace"][1]["text"] + reply["summary"]) == (kinds == ["wrong-turn"])
