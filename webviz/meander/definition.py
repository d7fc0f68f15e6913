"""The meander's entry in the table of puzzles."""

from webviz import limits
from webviz.cost import Cost
from webviz.links import View
from webviz.meander import captions, counting, reasons
from webviz.meander.board import Board
from webviz.meander.generate import LEVELS
from webviz.meander.link import LINK, board_in, played
from webviz.meander.parse import parse, show
from webviz.meander.picture import animation
from webviz.meander.solve import solve
from webviz.meander.tiles import ARCS
from webviz.puzzle_type import Example, PuzzleType
from webviz.trace import Json

EXAMPLES = {
    "Published 5×5": "50006.00700.00003.24000.00300",
    "Published 4×4": "5656.4032.5762.4343",
    "Published 2×2": "06.00",
    "Needs guesses": "011000.006502.000300.000000.010000.000010",
    "No solution": "0060000.2000000.0000000.0000000.0000602.0004000.0000000",
}


def _describe(clues: Board, view: View) -> tuple[str, str]:
    title, task = captions.for_puzzle(clues)
    if "solution" in view:
        return f"{title}: a solution", reasons.for_shared(clues, board_in(view["solution"]))["text"]
    if "mode" not in view:
        return title, "See the solver fill it in, with a reason for every tile."
    return title, f"{task} {captions.progress(clues, played(clues, view))}" if "tiles" in view else task


def _opened(clues: Board, view: View) -> Json:
    return {"verdict": reasons.for_shared(clues, board_in(view["solution"]))} if "solution" in view else {}


def _report(answer: Json) -> str:
    if answer["solution"]:
        return show(Board.of(answer["solution"]))
    return captions.no_solution_report(answer["conflict"])


MEANDER = PuzzleType(
    name="meander",
    blurb="Fill in the tiles so that one closed curve visits every cell.",
    examples=[Example(name, text.replace(".", "\n")) for name, text in EXAMPLES.items()],
    poster={"at": "end"},
    parse=parse,
    show=show,
    resemblance=lambda text: 1,
    solve=lambda clues, options, traced: solve(clues),
    cost=lambda clues: Cost.of(clues.size, light=8 * 8, medium=limits.THOROUGH_MEANDER_CELLS),
    report=_report,
    describe=_describe,
    link=LINK,
    animation=animation,
    opened=_opened,
    page={
        "arcs": ARCS,
        "sharesCaption": captions.SHARES,
        "rules": [(rule.code, *words) for rule, words in captions.RULES.items()],
        "levels": list(LEVELS),
        "sides": [limits.MEANDER_SIDES[0], limits.MEANDER_SIDES[-1]],
        "newSides": list(limits.NEW_MEANDER_SIDES),
        "mostSharedCells": counting.MOST_SHARED_CELLS,
    },
)
