"""The book of dailies. A date's puzzle has been shared, so it never changes."""

from datetime import date, timedelta
from hashlib import sha256

import pytest

from tests.support.effort import sample
from webviz.meander.engine.grading import grade_puzzle
from webviz.meander.engine.search.completions import list_completions
from webviz.meander.making import daily
from webviz.meander.model.link import spell_board

FIRST = date(2026, 1, 1)
DAYS = [FIRST + timedelta(days) for days in range(len(daily.load_book()))]
PAGES = {
    "2026": "51b0532ac7da5a8ce24a0c134d8f976063029a94e23d0a085dd46ded095c0f53",
    "2027": "a5b2c082cf986d03b48af4191c4ff2c2578b5a33e32bd4c1b66d502548bc6a3d",
}
"""The checksum of each year's lines. Those of 2026 are what release 7f55ceb generates."""


def test_the_book_has_every_day_and_each_board_has_one_solution():
    assert list(daily.load_book()) == [day.isoformat() for day in DAYS]
    for day in sample(DAYS):
        clues, level = daily.get_puzzle(day)
        assert len(list(list_completions(clues))) == 1, day
        assert clues.rows == clues.cols == daily.WEEK[day.weekday()][0], day
        if day.year > 2026:
            assert level == grade_puzzle(clues) == daily.WEEK[day.weekday()][1], day


@pytest.mark.parametrize("year", PAGES)
def test_a_published_year_never_changes(year):
    lines = [line for line in daily.BOOK.read_text().splitlines(keepends=True) if line.startswith(year)]
    assert sha256("".join(lines).encode()).hexdigest() == PAGES[year]


def test_a_day_after_the_book_is_generated():
    clues, level = daily.get_puzzle(date(2098, 1, 1))
    assert (clues.rows, level, len(list(list_completions(clues)))) == (7, "medium", 1)
    assert spell_board(clues) not in daily.BOOK.read_text()
