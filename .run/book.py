"""Extend the book of dailies: `python3 .run/book.py 2028-12-31`. A day that is in the book already never changes.

Each day gets a few drafts with symmetric clue cells, on up to ten times the budget of a request. Only if none meets its
level's aim may the pattern be any. Hints then play each draft, and the one that makes the best game is kept.

`python3 .run/book.py course` chooses the course's boards instead, and always the same ones.
"""

import math
import os
import sys
from collections import deque
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from itertools import count, islice, pairwise
from random import Random

from environment import PYTHON, prepare

if __name__ == "__main__" and sys.prefix == sys.base_prefix:
    prepare()
    os.execv(PYTHON, [str(PYTHON), *sys.argv])

from webviz.meander.engine.arguments.easiest import apply_deductions, can_finish
from webviz.meander.engine.arguments.line_board import LineBoard
from webviz.meander.engine.arguments.suppositions import list_suppositions, try_supposition
from webviz.meander.engine.rules import IDEAS, Rule
from webviz.meander.engine.working_board import WorkingBoard
from webviz.meander.making import daily
from webviz.meander.making.climb import Aim, find_best_draft
from webviz.meander.making.generate import WORK_PER_SIDE, choose_aim
from webviz.meander.making.growing import grow_meander, try_growing
from webviz.meander.model.board import Board
from webviz.meander.model.game import Game
from webviz.meander.model.link import read_board, spell_board
from webviz.meander.model.marks import Mark
from webviz.meander.model.tiles import EMPTY, Cell
from webviz.meander.play.hints import find_hint

Mirror = Callable[[int, int, int], tuple[int, int]]
"""From a row, a column and the last of either, to the row and column opposite."""
MIRRORS: list[Mirror] = [
    lambda row, col, last: (last - row, last - col),
    lambda row, col, last: (row, last - col),
    lambda row, col, last: (col, row),
    lambda row, col, last: (last - row, col),
    lambda row, col, last: (last - col, last - row),
]
SYMMETRIC_TRIES = 10
DRAFTS = {"easy": 6, "medium": 2, "hard": 2}
ROUTINE = ("border", "neighbour-end", "only-fit")
MOST_ALIKE = 0.3
"""The share of its clue cells that a board may have in common with one of its size in the week before."""


def drafts(day: date, week_before: list[Board]) -> Iterator[Board]:
    """Clues that meet the day's aim. Five symmetries take turns, so it has neither yesterday's nor last week's."""
    size, level = daily.WEEK[day.weekday()]
    found = False
    for attempt in count():
        if attempt == SYMMETRIC_TRIES and found:
            return
        aim = choose_aim(size, level)
        if attempt < SYMMETRIC_TRIES:
            aim = _symmetric(aim, size, MIRRORS[day.toordinal() % len(MIRRORS)])
        shortfall, clues, _ = find_best_draft(size, aim, Random(f"book {day} {attempt}"), WORK_PER_SIDE * size)
        if not shortfall and all(_likeness(clues, other) <= MOST_ALIKE for other in week_before):
            found = True
            yield clues


def _symmetric(aim: Aim, size: int, mirror: Mirror) -> Aim:
    def partners(cell: Cell) -> list[Cell]:
        row, col = mirror(*divmod(cell, size), size - 1)
        return sorted({cell, row * size + col})

    return aim._replace(partners=partners)


def _likeness(clues: Board, other: Board) -> float:
    cells, others = ({cell for cell, _ in board.list_moves()} for board in (clues, other))
    return len(cells & others) / len(cells | others) if clues.size == other.size else 0


def quality(clues: Board) -> float:
    """Play by hints alone. Ideas should be of several kinds, short to tell and evenly spread, and the clues few."""
    board = clues
    ideas = []
    moments = []
    while (advice := find_hint(Game(clues, board, tiles_only=True)))["kind"] == "place":
        if advice["rule"] not in ROUTINE:
            ideas.append((advice["rule"], len(advice["steps"])))
            moments.append(board.tiles.count(0))
        board = board.apply_moves([(advice["row"] * board.cols + advice["col"], advice["tile"])])
    empty = clues.tiles.count(0)
    longest_run = max(before - after for before, after in pairwise([empty, *moments, 0])) / empty
    longest_argument = max((steps for _, steps in ideas), default=0)
    return len({rule for rule, _ in ideas}) - 4 * longest_run - 0.1 * longest_argument + 5 * empty / clues.size


def extend(last: date) -> None:
    """Write each day up to `last` as soon as it is made, so that the script can be stopped and run again."""
    boards = [read_board(spelling) for spelling in daily.load_book().values()]
    day = date.fromisoformat(max(daily.load_book()))
    while (day := day + timedelta(1)) <= last:
        if day <= daily.get_latest_day():
            # Somebody may have played it already.
            clues, level = daily.get_puzzle(day)
        else:
            level = daily.WEEK[day.weekday()][1]
            clues = max(islice(drafts(day, boards[-7:]), DRAFTS[level]), key=quality)
        boards.append(clues)
        with daily.BOOK.open("a", encoding="ascii", newline="\n") as file:
            print(day, level, spell_board(clues), file=file)
        print(day, level, flush=True)


COURSE: dict[str, tuple[Rule, list[tuple[int, int, int]]]] = {
    "border": (Rule.BORDER, [(4, 4, 2), (5, 4, 1)]),
    "ends": (Rule.NEIGHBOUR_END, [(4, 4, 2), (4, 7, 2), (5, 10, 3), (5, 13, 2), (6, 18, 3)]),
    "fit": (Rule.ONLY_FIT, [(5, 2, 4), (5, 3, 3), (6, 3, 4), (6, 4, 2), (7, 5, 2)]),
    "loop": (Rule.EARLY_LOOP, [(5, 2, 6), (6, 2, 4), (6, 3, 5), (7, 3, 4), (7, 4, 3)]),
    "wall": (Rule.CUT_OFF, [(7, 2, 3), (8, 2, 5)]),
    "inside": (Rule.INSIDE_OUTSIDE, [(6, 2, 7), (7, 2, 5), (7, 3, 5), (8, 4, 3)]),
    "near": (Rule.NEAR_ENDS, [(5, 2, 5), (6, 2, 4), (6, 3, 5), (7, 4, 5), (8, 5, 5)]),
    "gap": (Rule.LAST_GAP, [(6, 2, 7), (7, 2, 7), (7, 3, 3), (8, 3, 3)]),
    "suppose": (Rule.TRIAL, [(7, 2, 6), (8, 2, 3), (8, 3, 3)]),
    "expert": (Rule.TRIAL, [(9, 4, 7), (10, 4, 2)]),
}
"""Each set's idea and stages. A stage is a size, how often a board needs the idea, and how many such boards to find."""
LEAST_OPEN = {Rule.BORDER: 0, Rule.NEIGHBOUR_END: 0, Rule.CUT_OFF: 0.25}
USUALLY_OPEN = 0.45
"""The share of the cells that is still empty when a board first needs its idea."""
PATIENCE = 1500
"""After so many changes, the search starts again with another solution."""
TRIES_BY_HINTS = 25
"""How many boards of one climb are played by hints, before it is given up."""
LONGEST_TRIAL = 30
"""In deductions."""
TRIALS_COMPARED = 6
MOST_STEPS = 12
"""In one hint."""


def list_ways_on(board: LineBoard, solution: Board, rule: Rule) -> Iterator[LineBoard]:
    """The board after one deduction by an idea that it lacks: the first, or each of a few short suppositions."""
    if rule is Rule.TRIAL:
        trials = (try_supposition(board, *each, LONGEST_TRIAL) for each in list_suppositions(board, solution))
        for trial in islice(filter(None, trials), TRIALS_COMPARED):
            after = board.copy()
            after.apply(trial)
            yield after
        return
    simpler = board.ideas
    board.ideas = {*simpler, rule}
    board.start()
    if next(apply_deductions(board, solution), None):
        board.ideas = simpler
        yield board


def exhaust_ideas(board: LineBoard, solution: Board) -> LineBoard:
    """The same board, once its ideas give no more."""
    deque(apply_deductions(board, solution), maxlen=0)
    return board


def list_needs(clues: Board, solution: Board, rule: Rule) -> tuple[list[int], list[Cell]]:
    """How many cells are empty each time that the simpler ideas run out, and those that even this idea leaves.

    The player is credited with the luckiest way on, so that a need is not just a poor choice of supposition.
    """
    board = exhaust_ideas(LineBoard.of(clues, {idea for idea in IDEAS if idea < rule}), solution)
    needs: set[int] = set()
    while left := board.list_undecided():
        ways_on = [exhaust_ideas(each, solution) for each in list_ways_on(board, solution, rule)]
        if not ways_on:
            break
        needs.add(len(left))
        board = min(ways_on, key=lambda each: len(each.list_undecided()))
    return sorted(needs, reverse=True), left


def measure_delay(clues: Board, needs: list[int]) -> int:
    """By how many moves the first need is late. The corners may come before it, or a quarter of the empty cells."""
    empty = clues.tiles.count(EMPTY)
    return max(empty - max(needs, default=0) - max(4, empty // 4), 0)


def change_clues(clues: Board, solution: Board, rule: Rule, random: Random) -> tuple[Board, Board, list[int]] | None:
    """Drop a clue, and add up to three where solutions then differ. Gives the clues, their solution and their needs."""
    clues = clues.apply_moves([(random.choice(clues.list_moves())[0], EMPTY)])
    for _ in range(4):
        working = WorkingBoard(clues.lattice)
        working.lay(clues)
        # Another solution is found much sooner than the ideas are seen to fail.
        other = grown.to_board() if (grown := try_growing(working, random)) else solution
        if not (left := solution.list_differences(other)):
            needs, left = list_needs(clues, solution, rule)
            if not left:
                return clues, solution, needs
        solution = random.choice([solution, other])
        cell = random.choice(left)
        clues = clues.apply_moves([(cell, solution.tiles[cell])])
    return None


def climb_to_needs(size: int, rule: Rule, wanted: int, random: Random) -> Iterator[Board]:
    """Clues that need an idea early and often enough. Hard spots come with few clues, so the search favours those."""
    clues = solution = grow_meander(size, size, random)
    simpler = {idea for idea in IDEAS if idea < rule}
    for cell in random.sample(range(solution.size), solution.size):
        fewer = clues.apply_moves([(cell, EMPTY)])
        clues = fewer if can_finish(fewer, solution, simpler) else clues
    least_open = LEAST_OPEN.get(rule, USUALLY_OPEN)
    clue_cost = 0.1 if rule is Rule.TRIAL else 0.02
    score = math.inf
    for _ in range(PATIENCE):
        if not (changed := change_clues(clues, solution, rule, random)):
            continue
        needs = changed[2]
        miscount = max(wanted - len(needs), len(needs) - wanted - 1, 0)
        shortfall = miscount + max(least_open - max(needs, default=0) / clues.size, 0)
        new_score = shortfall + clue_cost * len(changed[0].list_moves())
        if new_score <= score + clue_cost * random.expovariate(2):
            score = new_score
            clues, solution = changed[:2]
            if not shortfall:
                yield bring_need_forward(clues, solution, simpler, random)


def bring_need_forward(clues: Board, solution: Board, simpler: set[Rule], random: Random) -> Board:
    """Make clues of some cells that the simpler ideas give at the start, until they run out early."""
    board = exhaust_ideas(LineBoard.of(clues, simpler), solution)
    opening = [cell for cell in range(clues.size) if board.is_decided(cell) and not clues.tiles[cell]]
    random.shuffle(opening)
    while measure_delay(clues, [len(board.list_undecided())]):
        cell = opening.pop()
        clues = clues.apply_moves([(cell, solution.tiles[cell])])
    return clues


def rate_by_hints(clues: Board, rule: Rule, wanted: int) -> int | None:
    """The steps of the longest hint, if hints use the idea early and often enough, and no later one."""
    game = Game(clues, clues)
    empty_at_uses = []
    longest = 0
    while (hint := find_hint(game))["kind"] != "solved":
        longest = max(longest, len(hint["steps"]))
        if longest > MOST_STEPS or hint["rule"] not in [idea.code for idea in IDEAS if idea <= rule]:
            return None
        if hint["rule"] == rule.code:
            empty_at_uses.append(game.board.tiles.count(EMPTY))
        marks = [Mark._make((kind, int(row) * clues.cols + int(col), value)) for kind, row, col, value in hint["marks"]]
        tiles = [(mark.cell, mark.value) for mark in marks if mark.kind == "tile"]
        game = Game(clues, game.board.apply_moves(tiles), (*game.marks, *(m for m in marks if m.kind != "tile")))
    return longest if len(empty_at_uses) >= wanted and not measure_delay(clues, empty_at_uses) else None


def choose_stage(name: str, size: int, wanted: int, boards: int) -> list[Board]:
    """A stage's boards, each from a climb of its own. Those with the shortest hints and the most clues come first."""
    rule = COURSE[name][0]
    random = Random(f"course {name} {size} {wanted}")
    found: dict[Board, int] = {}
    while len(found) < boards:
        for clues in islice(climb_to_needs(size, rule, wanted, random), TRIES_BY_HINTS):
            if steps := rate_by_hints(clues, rule, wanted):
                found[clues] = steps
                break
    return sorted(found, key=lambda clues: (found[clues], clues.tiles.count(EMPTY)))


def choose_course() -> None:
    """Write the course afresh."""
    lines = []
    for name, (_, stages) in COURSE.items():
        for stage in stages:
            lines += [f"{name} {spell_board(clues)}\n" for clues in choose_stage(name, *stage)]
            print(name, *stage, flush=True)
    daily.BOOK.with_name("course.txt").write_text("".join(lines), encoding="ascii", newline="\n")


if __name__ == "__main__":
    if sys.argv[1] == "course":
        choose_course()
    else:
        extend(date.fromisoformat(sys.argv[1]))
