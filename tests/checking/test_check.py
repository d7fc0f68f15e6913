import os
import pty
import signal
import subprocess
import sys

import psutil
import pytest

from tests.checking.programs import RIGHT, python, with_bug
from tests.support.commands import run_webviz
from tests.support.work import wait_until
from webviz import solve
from webviz.checking.program import _read_environment
from webviz.opening.links_in_text import find_link
from webviz.puzzles import PUZZLES


@pytest.mark.parametrize("name", RIGHT)
def test_a_right_program_passes(check, name):
    result = check(name, RIGHT[name], in_process=name != "maze")
    assert result["failure"] is None
    assert result["passed"] > 40


FLOATS = "first = math.floor((time - math.sqrt(time * time - 4 * record)) / 2) + 1"
LANDING = 'symbol, rows[row][col] = rows[row][col], "*"'
BUGS = {
    "x facing x stays across": (
        ("maze", LANDING, f'before = symbol; {LANDING}; symbol = "*" if before == symbol == "x" else symbol'),
        ("wrong", 3),
    ),
    "symbols are never spent": (("maze", LANDING, "symbol = rows[row][col]"), ("hang", 3)),
    "a slide out costs a step": (("maze", "        break", '        steps += symbol == "1"; break'), ("wrong", 1)),
    "three leaps in a row": (
        ("maze", "col += symbol", 'assert "XXX" not in "".join(rows[1]); col += symbol'),
        ("crash", 3),
    ),
    "a tie wins": (("race", "<= record\n", "< record\n"), ("wrong", 4)),
    "no check for a lost race": (("race", "time * time <= 4 * record", "False"), ("crash", 1)),
    "part 2 drops zeros": (("race", '"".join(records)', '"".join(records).replace("00", "0")'), ("wrong", 4)),
    "part 2 is missing": (("race", 'print("Part 2:",', "("), ("no-answer", 4)),
    "several loops": (("meander", "return is_one_loop()", "return True"), ("wrong", 4)),
    "clues are ignored": (("meander", "clue = grid[r][c]", "clue = 0"), ("wrong", 4)),
    "no tile 8": (("meander", "range(1, 9)", "range(1, 8)"), ("wrong", 4)),
    "a row is lost": (("meander", "print(grid)", "print(grid[1:] if n > 2 else grid)"), ("wrong", 4)),
}
SIZES = {"maze": lambda maze: maze.width, "race": lambda sheet: len(sheet.times), "meander": lambda board: board.rows}


@pytest.mark.parametrize("bug", BUGS)
def test_a_bug_is_found_shrunk_and_linked(check, bug):
    (name, *change), (kind, size) = BUGS[bug]
    source = with_bug(name, *change)
    failure = check(name, source, "--timeout", "0.5" if kind == "hang" else "30", in_process=kind != "hang")["failure"]
    puzzle = PUZZLES[name].parse(failure["input"])
    assert failure["kind"] == kind
    assert SIZES[name](puzzle) <= size
    assert PUZZLES[name].open(find_link(failure["link"]).code).puzzle == puzzle
    if name != "meander":
        assert failure["expected"] == PUZZLES[name].report(solve(name, failure["input"])["answer"])
    if kind == "hang":
        assert "x" in failure["input"].lower(), "A slow start was taken for a hang."
    if kind == "wrong" and name == "maze":
        printed = subprocess.check_output(python(source), input=failure["input"], text=True)
        assert f"after {failure['got']} steps" in printed
        assert failure["got"] != failure["expected"]


def test_a_wrong_meander_is_told_why(check):
    failure = check("meander", with_bug(*BUGS["several loops"][0]), in_process=True)["failure"]
    assert "loops" in failure["why"]
    assert "-solution." in failure["link"]


def test_it_says_when_only_floats_fail(check):
    exact = RIGHT["race"][RIGHT["race"].index("first = (") : RIGHT["race"].index("\n    return max")]
    failure = check("race", with_bug("race", exact, FLOATS), in_process=True)["failure"]
    assert "Only numbers past floating point fail" in failure["why"]
    assert PUZZLES["race"].parse(failure["input"]).join_races().time ** 2 > 2**53


def test_one_part_alone(check):
    only_first = with_bug(*BUGS["part 2 is missing"][0])
    assert check("race", only_first, "--part", "1", "--random", "0", in_process=True)["failure"] is None
    assert check("race", only_first, "--part", "2", in_process=True)["failure"]["kind"] == "no-answer"


def is_gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def leaving_children(file):
    """Starts two sleepers, of which one leaves the process group."""
    return f"""
import subprocess, sys, time
sleep = [sys.executable, "-S", "-c", "import time; time.sleep(100)"]
print(*(subprocess.Popen(sleep, start_new_session=apart).pid for apart in (False, True)), file=open({str(file)!r}, "a"))
"""


@pytest.mark.parametrize(
    ("ending", "kind"),
    [("time.sleep(100)", "hang"), ("while True: print('x' * 9999)", "flood"), ("1 / 0", "crash"), ("", "no-answer")],
)
def test_a_misbehaving_program_is_reported_and_leaves_nothing_running(check, tmp_path, ending, kind):
    seconds = "2" if kind == "hang" else "30"
    failure = check("maze", leaving_children(tmp_path / "pids") + ending, "--timeout", seconds)["failure"]
    assert (failure["kind"], len(failure["input"].split())) == (kind, 2)
    assert len(failure["got"]) < 4000
    assert ("ZeroDivisionError" in failure["stderr"]) == (kind == "crash")
    pids = list(map(int, (tmp_path / "pids").read_text().split()))
    assert pids
    wait_until(lambda: all(map(is_gone, pids)))


def test_a_child_that_is_only_starting_is_waited_for_until_its_mark_can_be_read(tmp_path, monkeypatch):
    for name in ("environ", "cmdline", "exe"):
        (tmp_path / name).touch()

    def finish_starting(seconds):
        (tmp_path / "cmdline").write_bytes(b"sleep")
        (tmp_path / "environ").write_bytes(b"WEBVIZ_CHECK=1")

    with monkeypatch.context() as patch:
        patch.setattr("time.sleep", finish_starting)
        assert _read_environment(tmp_path) == b"WEBVIZ_CHECK=1"


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
def test_stopping_the_check_stops_the_program_and_a_terminal_gets_a_bar(tmp_path, ending):
    file, (screen, terminal) = tmp_path / "pids", pty.openpty()
    program = python(leaving_children(file) + "time.sleep(100)")
    command = [sys.executable, "-m", "webviz", "check", "maze", "--timeout", "100", "--", *program]
    with subprocess.Popen(command, stderr=terminal) as process:
        wait_until(lambda: file.exists() and file.read_text().endswith("\n"))
        process.send_signal(ending)
    assert process.returncode == 130
    assert b"....] 0/" in os.read(screen, 1000)
    os.close(screen)
    os.close(terminal)
    wait_until(lambda: all(is_gone(int(pid)) for pid in file.read_text().split()))


def test_the_report_in_words_obeys_nothing_that_the_program_printed():
    status, printed, _ = run_webviz("check", "maze", "--", *python(r"input(); print('\x1b]0;title\x07 none')"))
    assert status == 1
    for words in ("Input:\n", "Expected:\n", "http://127.0.0.1:8642/maze/v1-"):
        assert words in printed
    assert "\x1b" not in printed


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["maze", "--", "echo 3; echo 4"], "Can't run “echo 3; echo 4”"),
        (["maze", "python3", "mine.py"], "after --"),
        (["maze", "--"], "after --"),
        (["maze", "--part", "1", "--", "true"], "no parts"),
        (["maze", "--timeout", "nan", "--", "true"], "above 0"),
    ],
)
def test_what_cannot_be_run_exits_with_2(arguments, words):
    status, printed, errors = run_webviz("check", *arguments)
    assert (status, printed) == (2, "")
    assert words in errors
