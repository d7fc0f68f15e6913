import re
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.effort import scale
from tests.support.puzzles import PUZZLE_STRATEGIES, recognise
from webviz import InputError
from webviz.puzzles import PUZZLES

PIECES = [*"*1xX0568 \t\n\r,;/|[](){}\"'`:=.-#>\\\u200b\xa0é", "Time", "Distance", "ms", "```", "null", "200", "Race"]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=30).map("".join) | st.text(max_size=30)


def assert_placed(error, text):
    if error.code != "not-text":
        lines = re.split("\r\n|[\n\r\v\f\x85\u2028\u2029]", text)
        assert 1 <= error.line <= len(lines)
        assert 1 <= error.column <= len(lines[error.line - 1]) + 1


@pytest.mark.parametrize("name", PUZZLES)
@settings(max_examples=scale(600))
@given(text=TEXTS)
def test_any_text_gives_a_puzzle_or_a_placed_error(name, text):
    puzzle_type = PUZZLES[name]
    try:
        puzzle = puzzle_type.parse(text)
    except InputError as error:
        assert_placed(error, text)
    else:
        assert puzzle_type.parse(puzzle_type.show(puzzle)) == puzzle


@given(st.binary(max_size=40) | TEXTS)
def test_any_bytes_are_recognised_or_refused(data):
    try:
        name, puzzle = recognise(data)
    except InputError as error:
        assert error.message.endswith((".", "?"))
    else:
        assert PUZZLES[name].parse(data) == puzzle


@pytest.mark.parametrize("name", PUZZLES)
@given(data=st.data())
def test_printing_then_parsing_gives_the_same_puzzle(name, data):
    puzzle_type, puzzle = PUZZLES[name], data.draw(PUZZLE_STRATEGIES[name])
    assert puzzle_type.parse(puzzle_type.show(puzzle)) == puzzle


@pytest.mark.parametrize("name", ["maze", "meander"])
@given(data=st.data(), slip=st.sampled_from("9abeloOI#+@é×"))
def test_one_wrong_character_in_a_grid_is_found_where_it_is(name, data, slip):
    puzzle_type = PUZZLES[name]
    lines = [list(line) for line in puzzle_type.show(data.draw(PUZZLE_STRATEGIES[name])).split("\n")]
    row, col = data.draw(
        st.sampled_from([(r, c) for r, line in enumerate(lines) for c, s in enumerate(line) if s != " "])
    )
    lines[row][col] = slip
    with pytest.raises(InputError) as caught:
        puzzle_type.parse("\n".join(map("".join, lines)))
    assert (caught.value.line, caught.value.column) == (row + 1, col + 1)


@given(board=PUZZLE_STRATEGIES["meander"], between=st.sampled_from(["", " "]), row_end=st.sampled_from("\n/"))
def test_plain_rows_of_digits_are_read_as_they_would_be_with_care(board, between, row_end):
    text = row_end.join(between.join(map(str, row)) for row in board.to_grid())
    assert PUZZLES["meander"].parse(text) == PUZZLES["meander"].parse(f" {text}") == board


@pytest.mark.parametrize("width", [1, 2, 3])
def test_every_narrow_maze_is_read_as_it_stands(width):
    rows = ["".join(row) for row in product("*1xX", repeat=width)]
    for text in map("\n".join, product(rows, rows)):
        assert PUZZLES["maze"].show(PUZZLES["maze"].parse(text)) == text
