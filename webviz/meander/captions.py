"""Every sentence about meanders, except the reader's errors, which stand beside their checks."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from webviz.meander.board import Board, Cell
from webviz.meander.engine.conflict import Conflict
from webviz.meander.engine.evidence import Objection
from webviz.meander.engine.rules import KnownSides, Rule, sides_with_ends, sides_with_walls
from webviz.meander.engine.trial import Refutation, Trial
from webviz.meander.faults import Fault
from webviz.meander.icons import Caption, caption, named
from webviz.meander.tiles import SIDES, Tile
from webviz.words import capitalised, counted, listed

FROM = ("from above", "from the right", "from below", "from the left")
TOWARDS = ("up", "to the right", "down", "to the left")
AT = ("at the top", "on the right", "at the bottom", "on the left")
CORNERS = ("top-left", "top-right", "bottom-right", "bottom-left")

RULES = {
    Rule.BORDER: ("The border", "The curve can't leave the board, which decides its corners."),
    Rule.NEIGHBOUR_END: ("A neighbour's end", "An end that comes into a cell must go on."),
    Rule.ONLY_FIT: ("The only tile that fits", "A cell that is shut on two sides uses the other two."),
    Rule.EARLY_LOOP: ("No early loop", "A strand joins itself only with the very last tile."),
    Rule.CUT_OFF: ("No region cut off", "Every part of the board must stay within the curve's reach."),
    Rule.INSIDE_OUTSIDE: ("Inside and outside", "Each crossing of the curve swaps inside and outside."),
    Rule.TRIAL: ("Try it", "A tile that leads to a dead end a few moves later is wrong."),
    Rule.SEARCH: ("Guess and back up", "When no rule helps, guess, and take it back at a dead end."),
}

TASK = "Fill in the tiles so that one closed curve visits every cell."
WATCH = "See the solver fill it in, with a reason for every tile."
SHORTCUT_TO_SOLUTION = (
    "Guessing could take too long to watch, so as a shortcut a SAT solver now finds a completion, "
    "and the guesses follow it."
)
SHORTCUT_TO_REFUTATION = (
    "Guessing could take too long to watch, so as a shortcut a SAT solver now checks every way on, "
    "and finds that none works."
)
SOLVED = "Solved: one closed curve visits every cell."
SHARED_SOLUTION = "Solved: this loop was checked, and it keeps every clue and visits every cell."
SHARES = "Each arc is drawn as strongly as its share of all completions."
FINISHABLE = "So far so good: this can still be finished."
NOT_FINISHABLE = "This can't be finished as it stands."


def place(board: Board, cell: Cell) -> str:
    """`row 2, column 3`."""
    return f"row {cell // board.cols + 1}, column {cell % board.cols + 1}"


def in_corner(where: str, tile: Tile) -> Caption:
    """Why a corner of the board takes its tile."""
    return caption(f"{capitalised(where)} is a corner of the board, so only {named(tile)} stays inside the border.")


def by_neighbours(where: str, tile: Tile, known_sides: KnownSides) -> Caption:
    """Why a cell takes a tile, when the ends and walls round it decide."""
    ends, entering, shut, way_on = _side_phrases(known_sides)
    if ends == 0:
        return caption(f"{capitalised(where)} is shut {shut} but must be visited, so only {named(tile)} fits.")
    if ends == 1:
        return caption(
            f"The curve enters {where} {entering} and its only way on is {way_on}, so it takes {named(tile)}."
        )
    return caption(f"Ends enter {where} {entering}, and it is shut {shut}, so {named(tile)} must join them.")


class SidePhrases(NamedTuple):
    """A cell's sides in words, such as `from above`, `at the bottom and on the left` and `to the right`."""

    ends: int
    entering: str
    shut: str
    way_on: str


@cache
def _side_phrases(known_sides: KnownSides) -> SidePhrases:
    ends, walls = sides_with_ends(known_sides), sides_with_walls(known_sides)
    free = [side for side in SIDES if side not in ends + walls]
    return SidePhrases(
        ends=len(ends),
        entering=listed([FROM[side] for side in ends]),
        shut=listed([AT[side] for side in walls]),
        way_on=listed([TOWARDS[side] for side in free]),
    )


def by_objections(where: str, tile: Tile, objections: Sequence[Objection]) -> Caption:
    """Why a cell takes a tile, when rules forbid the other tiles that fit."""
    objection_list = ", and ".join(map(_objection, objections))
    return caption(f"{capitalised(where)} takes {named(tile)}, because {objection_list}.")


def dead_end(where: str, objections: Sequence[Objection]) -> Caption:
    """Why a cell can take no tile."""
    if objection_list := ", and ".join(map(_objection, objections)):
        return caption(f"Dead end: no tile is left for {where}, because {objection_list}.")
    return caption(f"Dead end: no tile matches all the sides of {where}.")


def _objection(objection: Objection) -> str:
    """One whole item of a list that follows "because"."""
    tiles, pair = listed([named(tile) for tile in objection.tiles], "or"), objection.pair
    if objection.rule is Rule.EARLY_LOOP:
        return f"{tiles} would close a loop too early"
    if pair is None:
        return f"{tiles} would cut off part of the board"
    corners = listed([CORNERS[corner] for corner in pair.corners])
    if pair.first_inside is None and pair.apart:
        return f"{tiles} would not pass between its {corners} corners, which lie on opposite sides of the loop"
    if pair.first_inside is None:
        return f"{tiles} would pass between its {corners} corners, which lie on the same side of the loop"
    first, other = ("inside", "outside") if pair.first_inside else ("outside", "inside")
    if pair.apart:
        return f"{tiles} would not pass between its {corners} corners, which are {first} and {other} the loop"
    return f"{tiles} would pass between its {corners} corners, which are both {first} the loop"


def by_trial(board: Board, trial: Trial) -> Caption:
    """Why a cell takes a tile, when each of the others has been tried and has failed."""
    failure_list = ", and ".join(_failure(board, refutation) for refutation in trial.refutations)
    return caption(f"{capitalised(place(board, trial.cell))} takes {named(trial.tile)}, because {failure_list}.")


def _failure(board: Board, refutation: Refutation) -> str:
    """One whole item of a list that follows "because"."""
    (_, tried), *forced = refutation.moves
    stuck = place(board, refutation.stuck)
    if forced:
        return f"{named(tried)} would leave no tile for {stuck} after {counted(len(forced), 'forced move')}"
    return f"{named(tried)} would leave no tile for {stuck}"


def by_elimination(where: str, tile: Tile) -> Caption:
    """Why a cell takes a tile, when every other guess there has failed."""
    return caption(f"Every other tile at {where} has led to a dead end, so it takes {named(tile)}.")


def by_search(where: str, tile: Tile) -> Caption:
    """A hint for a tile that is forced, though by no named rule."""
    return caption(f"No simple rule helps now, but a full search shows that only {named(tile)} works at {where}.")


def guess(where: str, tile: Tile, options: int) -> Caption:
    """A guess that may prove wrong."""
    return caption(f"No rule decides {where}, so guess {named(tile)}, one of {options} that could go there.")


def guided_guess(where: str, tile: Tile) -> Caption:
    """A guess taken from the SAT solver's completion."""
    return caption(f"No rule decides {where}, so guess {named(tile)}, as the SAT solver did.")


def free_choice(where: str, tile: Tile, proven: bool) -> Caption:
    """A hint where there is a choice; `proven` if every cell is known to have one."""
    state = "Nothing is forced now" if proven else "No rule forces a tile now"
    return caption(f"{state}, so there is a choice: {named(tile)} at {where} is one that works.")


def back_up(where: str, tile: Tile, later: int, proven_wrong: bool) -> Caption:
    """Taking back a guess, and the `later` tiles that followed it."""
    the_guess = f"The guess of {named(tile)} at {where}"
    followers = "the tile" if later == 1 else f"the {later} tiles"
    if proven_wrong and later:
        return caption(f"{the_guess} was wrong, so take it back with {followers} after it.")
    if proven_wrong:
        return caption(f"{the_guess} was wrong, so take it back.")
    if later:
        return caption(f"{the_guess} is not in that completion, so take it back with {followers} after it.")
    return caption(f"{the_guess} is not in that completion, so take it back.")


def clear(count: int) -> Caption:
    """Taking back every tile, to show a conflict among the clues."""
    return caption(f"No other way is left, so take back the {counted(count, 'tile')} placed and look at the clues.")


def impossible(clues: Board, conflict: Conflict, fault: Fault | None) -> Caption:
    """Why there is no solution."""
    count = len(conflict.moves)
    if not count:
        size = f"{clues.rows}×{clues.cols}"
        return caption(f"No solution: no meander of this size exists, even on an empty {size} board.")
    if fault:
        return caption(f"No solution: {mistake(clues, fault)}.")
    if count == 1:
        cell, tile = conflict.moves[0]
        return caption(f"No solution: no meander of this size has {named(tile)} at {place(clues, cell)}.")
    if conflict.minimal:
        return caption(
            f"No solution: the {count} lit clues can't hold together, though they could without any one of them."
        )
    return caption(f"No solution: the {count} lit clues can't hold together.")


def mistake(board: Board, fault: Fault) -> str:
    """A visible mistake, as a clause for the sentences that report one."""
    first, last = place(board, fault.cells[0]), place(board, fault.cells[-1])
    return {
        "changed-clue": f"the clue at {first} was changed",
        "empty-cell": f"{first} is empty",
        "off-board": f"the curve at {first} runs off the board",
        "loose-end": f"the curve at {first} meets no end at {last}",
        "early-loop": f"the loop through {first} closes without taking in the whole board",
        "several-loops": f"it makes {fault.loops} separate loops, the smallest through {first}",
    }[fault.code]


def wrong_solution(board: Board, fault: Fault) -> str:
    """Why the solution in a link is wrong."""
    return f"This solution is wrong: {mistake(board, fault)}."


def take_back(board: Board, cell: Cell, fault: Fault | None, alone: bool) -> Caption:
    """A hint to remove one of the player's tiles."""
    unseen = "no solution has it there" if alone else "no solution has it together with your other lit tiles"
    why = mistake(board, fault) if fault else unseen
    return caption(f"Take back your {named(board.tiles[cell])} at {place(board, cell)}, because {why}.")


def other_level(asked: str, got: str, size: int) -> str:
    """The note on a new puzzle that is easier than was asked for."""
    return f"No {asked} {size}×{size} puzzle turned up, so this one is {got}."


def title(clues: Board) -> str:
    """A link's title, which doesn't give the answer away."""
    article = "An" if clues.rows in (8, 11, 18) else "A"
    return f"{article} {clues.rows}×{clues.cols} meander with {counted(len(clues.moves()), 'clue')}"


def solution_title(clues: Board) -> str:
    """The title of a link that holds a solution."""
    return f"{title(clues)}: a solution"


def progress(clues: Board, board: Board) -> str:
    """How far a player has got."""
    free = clues.tiles.count(0)
    return f"{free - board.tiles.count(0):,} of {counted(free, 'free cell')} filled so far."


def no_solution_report(conflict: Sequence[Sequence[int]]) -> str:
    """What the command prints where there is no solution."""
    if not conflict:
        return "No solution: no meander of this size exists."
    places = "; ".join(f"row {row + 1}, column {col + 1}" for row, col in conflict)
    the_clues = "the clue" if len(conflict) == 1 else "the clues"
    return f"No solution: no meander has {the_clues} at {places}."
