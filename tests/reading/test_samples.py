import base64

import pytest

from tests.support.cases import cases
from webviz import InputError
from webviz.puzzles import PUZZLES, recognise

SAMPLES = cases("inputs")
CLEAN = {case["puzzle"]: case["text"] for case in SAMPLES if case["name"] == "clean"}


def data_of(case):
    return base64.b64decode(case["base64"]) if "base64" in case else case["text"].encode()


def chosen(*expected):
    found = [case for case in SAMPLES if case["expect"] in expected]
    return pytest.mark.parametrize("case", found, ids=lambda case: f"{case['puzzle']}: {case['name']}")


@chosen("same")
def test_samples_are_read_and_recognised(case):
    puzzle_type = PUZZLES[case["puzzle"]]
    assert puzzle_type.parse(data_of(case)) == puzzle_type.parse(CLEAN[puzzle_type.name])
    assert recognise(data_of(case)) == (puzzle_type.name, puzzle_type.parse(CLEAN[puzzle_type.name]))


@chosen("error", "same-or-error")
def test_mistakes_are_refused_at_their_place(case):
    with pytest.raises(InputError) as caught:
        PUZZLES[case["puzzle"]].parse(data_of(case))
    for field in ("line", "column"):
        assert getattr(caught.value, field) == case.get(field, getattr(caught.value, field))
