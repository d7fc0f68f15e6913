"""The maze as a programming task.

Most bugs show where one column follows another, so the main stage has every pair of columns, entered by each row, and
by a step, a slide and a leap. `column_pairs.txt` packs them into a few mazes, and a test checks that none is missing.
"""

from collections.abc import Iterator
from itertools import product
from pathlib import Path
from random import Random

from webviz.checking.answers import find_whole_numbers, is_equal, remove_timings
from webviz.checking.challenge import Challenge, Fault, Stage, write_both_answers
from webviz.core.words import counted
from webviz.maze.definition import MAZE
from webviz.maze.parse import CROSS, PLAIN, SYMBOLS, Maze
from webviz.maze.program import steps_out

Column = tuple[str, str]

COLUMNS: list[Column] = list(product(SYMBOLS, SYMBOLS))
COLUMN_PAIRS = Path(__file__).with_name("column_pairs.txt")
TO_THE_BOTTOM = (CROSS, PLAIN)
WIDEST = 100
"""A program that recurses once a move stays well within Python's stack."""


def _make_maze(columns: list[Column]) -> Maze:
    return Maze(*map("".join, zip(*columns, strict=True)))


def _make_stages(random: Random, count: int) -> list[Stage[Maze]]:
    endings = [_make_maze([*start, column]) for start in ([], [TO_THE_BOTTOM]) for column in COLUMNS]
    widths = [2 + (WIDEST - 2) * index**3 // count**3 for index in range(count)]
    mazes = [_make_maze(random.choices(COLUMNS, k=width)) for width in widths]
    return [
        Stage("published examples", [MAZE.parse(example.text) for example in MAZE.examples]),
        Stage("last columns", endings),
        Stage(
            "neighbouring columns",
            list(map(MAZE.parse, COLUMN_PAIRS.read_text().split())),
            admits=lambda maze: maze.width > 1,
        ),
        Stage("random mazes", mazes, admits=lambda maze: True),
    ]


def _judge_output(maze: Maze, output: str) -> Fault | None:
    if not (numbers := find_whole_numbers(remove_timings(output))):
        return Fault("no-answer", "It gave no whole number.")
    steps = steps_out(*maze)
    if is_equal(numbers[-1], steps):
        return None
    why = f"The walker needs {counted(steps, '{count} step', '{count} steps')}."
    return Fault("wrong", why, numbers[-1], title=write_both_answers("Steps", numbers[-1], steps))


def _list_simpler_mazes(maze: Maze) -> Iterator[Maze]:
    columns = list(zip(*maze, strict=True))
    for length in sorted({maze.width >> halvings for halvings in range(1, 7)} - {0}, reverse=True):
        for start in range(0, maze.width, length):
            before = columns[:start]
            after = columns[start + length :]
            yield _make_maze(before + after)
            # The columns cut out may have changed the walker's row.
            yield _make_maze(before + [(bottom, top) for top, bottom in after])
    for at, (top, bottom) in enumerate(columns):
        for plainer in ((PLAIN, bottom), (top, PLAIN)):
            if plainer != (top, bottom):
                yield _make_maze([*columns[:at], plainer, *columns[at + 1 :]])


CHALLENGE = Challenge(
    stages=_make_stages,
    text=MAZE.show,
    arguments=list,
    expected=lambda maze: str(steps_out(*maze)),
    judge=_judge_output,
    simpler=_list_simpler_mazes,
)
