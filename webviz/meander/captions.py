"""Every sentence about meanders."""

from collections.abc import Sequence
from functools import cache

from webviz.meander.board import Board, Cell
from webviz.meander.engine.conflict import Conflict
from webviz.meander.engine.evidence import Objection, Sides
from webviz.meander.engine.rules import Rule, Surround
from webviz.meander.engine.trial import Refutation, Trial
from webviz.meander.faults import Fault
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

SHORTCUT = "Guessing could take too long to watch, so as a shortcut a SAT solver now {task}."
SHORTCUT_TO_SOLUTION = SHORTCUT.format(task="finds a completion, and the guesses follow it")
SHORTCUT_TO_REFUTATION = SHORTCUT.format(task="checks every way on, and finds that none works")
SOLVED = "Solved: one closed curve visits every cell."
SHARED_SOLUTION = "Solved: this loop was checked, and it keeps every clue and visits every cell."
SHARES = "Each arc is drawn as strongly as its share of all completions."
FINISHABLE = "So far so good: this can still be finished."
NOT_FINISHABLE = "This can't be finished as it stands."


def place(board: Board, cell: Cell) -> str:
    """`row 2, column 3`."""
    return f"row {cell // board.cols + 1}, column {cell % board.cols + 1}"


def tiles_named(tiles: Sequence[Tile]) -> str:
    """`tile 7`, `tile 7 or tile 8`."""
    return listed([f"tile {tile}" for tile in tiles], "or")


def in_corner(where: str, tile: Tile) -> str:
    """A tile that the border alone decides."""
    return f"{capitalised(where)} is a corner of the board, so only tile {tile} stays inside the border."


def by_neighbours(where: str, tile: Tile, surround: Surround) -> str:
    """A tile that the ends and walls round its cell decide."""
    return capitalised(_neighbour_pattern(surround).format(where=where, tile=tile))


@cache
def _neighbour_pattern(surround: Surround) -> str:
    ends = [FROM[side] for side in SIDES if surround >> side & 1]
    walls = [side for side in SIDES if surround >> (4 + side) & 1]
    if not ends:
        shut = listed([AT[side] for side in walls])
        return f"{{where}} is shut {shut} but must be visited, so only tile {{tile}} fits."
    if len(ends) == 1:
        way = next(TOWARDS[side] for side in SIDES if not surround & 17 << side)
        return f"the curve enters {{where}} {ends[0]} and its only way on is {way}, so it takes tile {{tile}}."
    shut = listed([AT[side] for side in walls])
    return f"ends enter {{where}} {listed(ends)}, and it is shut {shut}, so tile {{tile}} must join them."


def by_objections(where: str, tile: Tile, objections: Sequence[Objection]) -> str:
    """A tile that is left when the others that fit are ruled out."""
    return f"{capitalised(where)} takes tile {tile}, because {_objections(objections)}."


def _objections(objections: Sequence[Objection]) -> str:
    return ", and ".join(f"{tiles_named(each.tiles)} would {_harm(each)}" for each in objections)


def _harm(objection: Objection) -> str:
    if objection.sides:
        return _wrong_sides(objection.sides)
    return "close a loop too early" if objection.rule is Rule.EARLY_LOOP else "cut off part of the board"


def _wrong_sides(sides: Sides) -> str:
    first, second = (CORNERS[corner] for corner in sides.corners)
    harm = f"{'not pass' if sides.apart else 'pass'} between its {first} and {second} corners"
    if sides.first_inside is None:
        return f"{harm}, which lie on {'opposite sides' if sides.apart else 'the same side'} of the loop"
    here, there = ("inside", "outside") if sides.first_inside else ("outside", "inside")
    return f"{harm}, which are {f'{here} and {there}' if sides.apart else f'both {here}'} the loop"


def by_trial(board: Board, trial: Trial) -> str:
    """A tile that is left when the others have been tried."""
    failures = ", and ".join(_failure(board, refutation) for refutation in trial.refutations)
    return f"{capitalised(place(board, trial.cell))} takes tile {trial.tile}, because {failures}."


def _failure(board: Board, refutation: Refutation) -> str:
    forced = len(refutation.moves) - 1
    when = f" after {counted(forced, 'forced move')}" if forced else ""
    return f"tile {refutation.moves[0][1]} would leave no tile for {place(board, refutation.stuck)}{when}"


def by_elimination(where: str, tile: Tile) -> str:
    """The last option at a guess."""
    return f"Every other tile at {where} has led to a dead end, so it takes tile {tile}."


def by_search(where: str, tile: Tile) -> str:
    """A tile that is forced, though by no named rule."""
    return f"No simple rule helps now, but a full search shows that only tile {tile} works at {where}."


def guess(where: str, tile: Tile, options: int) -> str:
    """A real guess."""
    return f"No rule decides {where}, so guess tile {tile}, one of {options} that could go there."


def guided_guess(where: str, tile: Tile) -> str:
    """A guess that follows the SAT solver."""
    return f"No rule decides {where}, so guess tile {tile}, as the SAT solver did."


def free_choice(where: str, tile: Tile, proven: bool) -> str:
    """A hint where there is a choice."""
    state = "Nothing is forced now" if proven else "No rule forces a tile now"
    return f"{state}, so there is a choice: tile {tile} at {where} is one that works."


def dead_end(where: str, objections: Sequence[Objection]) -> str:
    """A cell with no tile left."""
    if objections:
        return f"Dead end: no tile is left for {where}, because {_objections(objections)}."
    return f"Dead end: no tile matches all the sides of {where}."


def back_up(where: str, tile: Tile, later: int, proven_wrong: bool) -> str:
    """Taking back a guess and what followed it."""
    why = "was wrong" if proven_wrong else "is not in that completion"
    rest = f" with the {'tile' if later == 1 else f'{later} tiles'} after it" if later else ""
    return f"The guess of tile {tile} at {where} {why}, so take it back{rest}."


def clear(count: int) -> str:
    """Taking back everything, to show a conflict among the clues."""
    return f"No other way is left, so take back the {counted(count, 'tile')} placed and look at the clues."


def impossible(clues: Board, conflict: Conflict, fault: Fault | None) -> str:
    """Why there is no solution."""
    if not conflict.moves:
        return f"No solution: no meander of this size exists, even on an empty {clues.rows}×{clues.cols} board."
    if fault:
        return f"No solution: {mistake(clues, fault)}."
    if len(conflict.moves) == 1:
        cell, tile = conflict.moves[0]
        return f"No solution: no meander of this size has tile {tile} at {place(clues, cell)}."
    each_needed = ", though they could without any one of them" if conflict.minimal else ""
    return f"No solution: the {len(conflict.moves)} lit clues can't hold together{each_needed}."


def mistake(board: Board, fault: Fault) -> str:
    """A visible mistake, as part of a sentence."""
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
    """The verdict on a shared solution that is none."""
    return f"This solution is wrong: {mistake(board, fault)}."


def take_back(board: Board, cell: Cell, fault: Fault | None, alone: bool) -> str:
    """A hint to remove one of the player's tiles."""
    unseen = "no solution has it there" if alone else "no solution has it together with your other lit tiles"
    why = mistake(board, fault) if fault else unseen
    return f"Take back your tile {board.tiles[cell]} at {place(board, cell)}, because {why}."


def other_level(asked: str, got: str, size: int) -> str:
    """Owning up to an easier puzzle than was asked for."""
    return f"No {asked} {size}×{size} puzzle turned up, so this one is {got}."


def for_puzzle(clues: Board) -> tuple[str, str]:
    """A title and a description that give nothing away."""
    article = "An" if clues.rows in (8, 11, 18) else "A"
    title = f"{article} {clues.rows}×{clues.cols} meander with {counted(len(clues.moves()), 'clue')}"
    return title, "Fill in the tiles so that one closed curve visits every cell."


def progress(clues: Board, board: Board) -> str:
    """How far a player has got."""
    free = clues.tiles.count(0)
    return f"{free - board.tiles.count(0):,} of {counted(free, 'free cell')} filled so far."


def no_solution_report(conflict: Sequence[Sequence[int]]) -> str:
    """What the command prints where there is no solution."""
    if not conflict:
        return "No solution: no meander of this size exists."
    places = "; ".join(f"row {row + 1}, column {col + 1}" for row, col in conflict)
    return f"No solution: no meander has the {'clue' if len(conflict) == 1 else 'clues'} at {places}."
