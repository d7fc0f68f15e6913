"""The course's boards keep their promises. `python3 .run/book.py course` chooses them."""

from itertools import groupby

import pytest

from tests.support.effort import sample
from tests.support.games import Player
from webviz.meander.engine.arguments.easiest import can_finish
from webviz.meander.engine.rules import IDEAS, Rule
from webviz.meander.engine.search.completions import list_completions
from webviz.meander.making.daily import BOOK
from webviz.meander.model.link import read_board
from webviz.meander.play.hints import find_routine_moves
from webviz.meander.play.lessons import LESSONS

LINES = [line.split() for line in BOOK.with_name("course.txt").read_text(encoding="ascii").splitlines()]
SETS = {name: [read_board(each) for _, each in lines] for name, lines in groupby(LINES, key=lambda line: line[0])}
RULES = {rule.code: rule for rule in Rule}
TAUGHT = {lesson["id"]: RULES[lesson["rule"]] for lesson in LESSONS[1:]} | {"expert": Rule.TRIAL}


def list_empty_at_uses(clues, rule):
    """How many cells are empty at each hint that uses the rule. None may use a later one."""
    player, uses = Player(clues.to_grid(), marks=[]), []
    while True:
        if rule > Rule.EARLY_LOOP:
            player.take({"kind": "place", **find_routine_moves(player.game())})
        if (hint := player.hint())["kind"] == "solved":
            return uses
        assert RULES[hint["rule"]] <= rule
        if hint["rule"] == rule.code:
            uses.append(sum(row.count(0) for row in player.tiles))
        player.take(hint)


def test_each_idea_has_a_set_of_different_boards_that_never_shrink():
    assert list(SETS) == list(TAUGHT)
    assert 140 <= len({spelling for _, spelling in LINES}) == len(LINES) == sum(map(len, SETS.values())) <= 160
    for boards in SETS.values():
        assert [board.size for board in boards] == sorted(board.size for board in boards)


@pytest.mark.parametrize("name", TAUGHT)
def test_a_board_has_one_solution_and_needs_its_idea_early_and_again_and_no_later_one(name):
    rule = TAUGHT[name]
    for clues in sample(SETS[name]):
        (solution,) = list_completions(clues)
        assert not can_finish(clues, solution, {idea for idea in IDEAS if idea < rule})
        uses, empty = list_empty_at_uses(clues, rule), clues.tiles.count(0)
        assert len(uses) >= (4 if name == "expert" else 2)
        assert empty - uses[0] <= max(4, empty // 4)
