from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.cases import cases
from tests.support.effort import sample
from webviz import solve
from webviz.race.sheet import Race

METHODS = ["scan", "bisect", "formula"]


def sheet(races):
    return "\n".join(
        f"{label}: {' '.join(str(race[i]) for race in races)}" for i, label in enumerate(("Time", "Record"))
    )


def assert_true_trace(reply):
    """Every boat and stretch is right, and the counts lead to the answer."""
    summaries = reply["answer"]["races"] if reply["part"] == 1 else [reply["joined"]]
    assert len(reply["trace"]) <= 2000
    for event in reply["trace"]:
        race = summaries[event["race"]]
        time, record = int(race["time"]), int(race["record"])
        assert event["text"].endswith(".")
        assert len(event["text"]) < 300
        if event["kind"] == "try":
            hold = int(event["hold"])
            margin = hold * (time - hold) - record
            assert 0 <= hold <= time
            assert int(event["distance"]) == record + margin
            assert event["result"] == ("win" if margin > 0 else "lose" if margin else "tie")
        if event["kind"] == "stretch":
            low, high = int(event["from"]), int(event["to"])
            margins = [h * (time - h) - record for h in (low, high, min(high, max(low, time // 2)))]
            assert all(margin > 0 if event["result"] == "win" else margin < 0 for margin in margins)
        if "low" in event:
            assert any(int(event["low"]) <= int(race[edge]) <= int(event["high"]) for edge in ("first", "last"))
        if event["kind"] == "count":
            assert event["ways"] == race["ways"]
    assert reply["trace"][-1]["value"] == reply["answer"][f"part{reply['part']}"]


@pytest.mark.parametrize("part", [1, 2])
@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("case", cases("race"), ids=lambda case: case["name"])
def test_known_sheets(case, method, part):
    reply = solve("race", case["text"], method=method, part=part)
    assert [race["ways"] for race in reply["answer"]["races"]] == case["ways"]
    assert (reply["answer"]["part1"], reply["answer"]["part2"]) == (case["part1"], case["part2"])
    assert_true_trace(reply)


def test_every_small_race_agrees_with_brute_force():
    for time in range(45):
        for record in range(time * time // 4 + 3):
            wins = [hold for hold in range(time + 1) if hold * (time - hold) > record]
            assert Race(time, record).find_winners() == ((wins[0], wins[-1]) if wins else None)


@st.composite
def near_ties(draw):
    time = draw(st.integers(0, 10 ** draw(st.integers(1, 40))))
    hold = draw(st.integers(0, time))
    return time, max(0, hold * (time - hold) + draw(st.integers(-1, 1)))


@given(st.lists(near_ties(), min_size=1, max_size=4), st.sampled_from(METHODS), st.sampled_from([1, 2]))
def test_traces_are_true_round_ties(races, method, part):
    assert_true_trace(solve("race", sheet(races), method=method, part=part))


@given(near_ties())
def test_a_scan_covers_every_hold_once_and_finds_the_count(race):
    reply = solve("race", sheet([race]))
    next_hold = wins = 0
    for event in (event for event in reply["trace"] if "result" in event):
        low, high = int(event.get("from", event.get("hold"))), int(event.get("to", event.get("hold")))
        assert low == next_hold
        assert ("Summarised" in event["text"]) == (high > low)
        next_hold, wins = high + 1, wins + (high - low + 1) * (event["result"] == "win")
    assert (next_hold, str(wins)) == (race[0] + 1, reply["answer"]["part1"])


@pytest.mark.parametrize("method", METHODS)
def test_the_tries_reported_are_the_tries_shown(method):
    reply = solve("race", "Time: 7 15 30\nDistance: 9 40 200", method=method)
    assert reply["tried"] == {"scan": "55", "bisect": "21", "formula": "6"}
    assert sum(event["kind"] == "try" for event in reply["trace"]) == int(reply["tried"][method])


LIMITS = {
    "2000 races": [(9, 8)] * 2000,
    "1998 races": [(9, 8)] * 1998,
    "181 races": [(99, 70)] * 181,
    "181 long races": [(10**9, 10**10)] * 181,
    "2000 digits": [(10**1999, 10**1999)],
}


@pytest.mark.parametrize(("limit", "method"), sample(product(LIMITS, METHODS)))
def test_traces_stay_short_at_the_limits(limit, method):
    assert_true_trace(solve("race", sheet(LIMITS[limit]), method=method))


def test_part_two_zooms_down_to_single_milliseconds():
    trace = solve("race", "Time: 7 15 30\nDistance: 9 40 200", part=2)["trace"]
    last_zoom = [event for event in trace if event["kind"] == "zoom"][-1]
    assert trace[0]["kind"] == "join"
    assert last_zoom["window"] == ["10", "18"]
    assert last_zoom["text"] == "At single milliseconds, 13 ms loses, and 14 ms wins by 61,024 mm."
