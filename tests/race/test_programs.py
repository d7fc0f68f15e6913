"""The programs that the race's page shows, and what a link that predicts keeps back."""

from tests.support.effort import sample
from tests.support.pictures import colour
from tests.support.tracing import assert_among, run
from tests.test_javascript import run_node_script
from webviz import solve
from webviz.core import links

EXAMPLE = "7x9.15x40.30x200"
HUGE = "400000000000000000001x30000000000000000000300000000000000000000"
SHEETS = {
    "the example": EXAMPLE,
    "ties, and no wins": "5x0.10x24.130x3000.11x30.10x25.0x0",
    "21 digits": HUGE,
    "only summarised": ".".join(["3x1", "4x3"] * 1000),
}
PROGRAMS = [
    *((method, "the example", part) for method in ("scan", "bisect", "formula") for part in "12"),
    *((method, "ties, and no wins", "1") for method in ("scan", "bisect", "formula")),
    ("bisect", "21 digits", "2"),
    ("formula", "21 digits", "1"),
    ("bisect", "only summarised", "1"),
]


def link(spelling=EXAMPLE, **view):
    return links.path("race", links.write("race", spelling, view))


def text_of(spelling):
    times, records = zip(*(race.split("x") for race in spelling.split(".")), strict=True)
    return f"Time: {' '.join(times)}\nDistance: {' '.join(records)}"


def assert_runs_as_shown(program, shown, reply, part):
    """`shown` has the acting line and the values at some positions."""
    printed, moments = run(program)
    assert printed == f"{reply['answer']['part' + part]}\n"
    assert_among([(line, dict(values)) for line, values in shown.values()], moments)
    for at, (_, values) in list(shown.items())[1:]:
        event = reply["trace"][at - 1]
        wanted = {event[name] for name in ("hold", "low", "high", "estimate") if name in event}
        assert wanted <= {value for _, value in values}, event


def test_each_program_runs_as_the_state_has_it(server):
    programs, replies, asked = sample(PROGRAMS), [], []
    for method, sheet, part in programs:
        replies.append(solve("race", text_of(SHEETS[sheet]), method=method, part=int(part)))
        length = len(replies[-1]["trace"])
        positions = [at for at in range(length + 1) if length < 500 or at < 5 or at > length - 5]
        asked.append([link(SHEETS[sheet], method=method, part=part, at="0"), positions + positions[::-1]])
    listings = run_node_script("support/list-programs.js", server, asked)
    for case, reply, (_, positions), listed in zip(programs, replies, asked, listings, strict=True):
        assert listed["length"] == len(reply["trace"]), case
        assert listed["shown"] == listed["shown"][::-1], case
        assert_runs_as_shown(listed["program"], dict(zip(positions, listed["shown"], strict=True)), reply, case[2])


def test_the_picture_of_a_link_that_predicts_has_no_curve_and_no_own_boat(client):
    shown, hidden = (client.get(f"{link(at='1', hold='3', **mode)}/board.svg").text for mode in ({}, {"mode": "try"}))
    for spoiler in (f'stroke="{colour("race")}"', "wins"):
        assert spoiler in shown
        assert spoiler not in hidden
