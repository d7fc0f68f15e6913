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
    kind = PUZZLES[case["puzzle"]]
    assert kind.parse(data_of(case)) == kind.parse(CLEAN[kind.name])
    assert recognise(data_of(case)) == (kind.name, kind.parse(CLEAN[kind.name]))


@chosen("error", "same-or-error")
def test_mistakes_are_refused_at_their_place(case):
    with pytest.raises(InputError) as caught:
        PUZZLES[case["puzzle"]].parse(data_of(case))
    for field in ("line", "column"):
        assert getattr(caught.value, field) == case.get(field, getattr(caught.value, field))
