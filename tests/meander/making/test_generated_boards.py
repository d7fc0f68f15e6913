"""A seeded worksheet's address, and a daily's outside the book, hold no board: what a seed gives is stored data."""

from datetime import date

import pytest

from tests.support.boards import generated
from tests.support.cases import cases
from tests.support.effort import sample
from webviz.meander.jobs import LADDERS
from webviz.meander.making import daily
from webviz.meander.making.generate import generate
from webviz.meander.model.link import spell_board

pytestmark = pytest.mark.xdist_group("generating")

RELEASED = cases("generated-boards")


@pytest.mark.parametrize("line", sample(RELEASED["worksheets"]))
def test_a_worksheets_seed_gives_the_released_board(line):
    ladder, size, level, seed, spelling = line.split()
    make = generated if LADDERS[ladder] is generate else LADDERS[ladder]
    assert spell_board(make(int(size), level, seed).clues) == spelling


@pytest.mark.parametrize("line", sample(RELEASED["dailies"]))
def test_a_day_outside_the_book_has_the_released_board(line, monkeypatch):
    day, spelling = line.split()
    # Extending the book must not hide a change in the generator.
    monkeypatch.setattr(daily, "load_book", lambda: {"2026-01-01": None, "2027-12-31": None})
    assert spell_board(daily.get_puzzle.__wrapped__(date.fromisoformat(day)).clues) == spelling
