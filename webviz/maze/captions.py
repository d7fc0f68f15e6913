"""Every sentence about mazes."""

from collections.abc import Sequence

from webviz.maze.parse import CROSS, LEAP, PLAIN, SLIDE, Maze
from webviz.maze.walk import Move
from webviz.words import capitalised, counted

ROWS = ("top", "bottom")
MOST_SYMBOLS_NAMED = 4

RULES = {
    "step": ("→", "Step", "One column right. Pushes are free."),
    "rest": (PLAIN, "Rest", "The step is over."),
    "slide": (SLIDE, "Slide", "One more column right."),
    "cross": (CROSS, "Cross", "To the other row."),
    "leap": (LEAP, "Leap", "To the other row, one column right."),
    "spent": (CROSS, "Spent", "A symbol acts once, then counts as *."),
}


def for_move(maze: Maze, move: Move) -> str:
    """What moved the walker, and what it meets."""
    row = ROWS[move.row]
    cause = {
        PLAIN: f"Step {move.step:,} moves the walker one column right",
        SLIDE: "The 1 slides the walker one more column right",
        CROSS: f"The x sends the walker across to the {row} row",
        LEAP: f"The X throws the walker to the {row} row and one column right",
    }[move.cause]
    if move.lands_on is None:
        free = "" if move.cause == PLAIN else " at no extra step"
        return f"{cause}, out of the maze{free}: {counted(move.step, 'step')} in all."
    if move.lands_on != PLAIN:
        return f"{cause}, onto {'a' if move.lands_on == SLIDE else 'an'} {move.lands_on}, which acts in the same step."
    symbol = maze[move.row][move.col]
    return f"{cause}, where it rests, because {'* does nothing' if symbol == PLAIN else f'that {symbol} is spent'}."


def for_step(moves: Sequence[Move]) -> str:
    """A whole step in a few words."""
    last, pushes = moves[-1], [move.cause for move in moves[1:]]
    end = "leaves the maze" if last.lands_on is None else f"rests at {ROWS[last.row]} row, column {last.col + 1:,}"
    if not pushes:
        return capitalised(end)
    named = ", ".join(pushes) if len(pushes) <= MOST_SYMBOLS_NAMED else f"{len(pushes):,} symbols"
    return f"Pushed by {named}; {end}"


def for_puzzle(maze: Maze) -> tuple[str, str]:
    """A title and a description that give nothing away."""
    sample = f": {maze.top} over {maze.bottom}" if maze.width <= 16 else ""
    return f"A maze of {counted(maze.width, 'column')}{sample}", "How many steps does the walker need to get out?"
