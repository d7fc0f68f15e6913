"""The meander's entry in the table of puzzles."""

from collections.abc import Sequence
from itertools import groupby

from webviz.core import limits
from webviz.core.cost import Cost
from webviz.core.errors import InputError
from webviz.core.links import View
from webviz.core.replies import Verdict
from webviz.core.words import counted, say, to_say
from webviz.meander.engine import counting
from webviz.meander.explain import captions
from webviz.meander.explain.explanations import judge_solution
from webviz.meander.explain.replies import Answer, Event
from webviz.meander.making.generate import LEVELS, list_levels
from webviz.meander.meander_type import MeanderType
from webviz.meander.model.board import Board
from webviz.meander.model.faults import find_fault_in_solution
from webviz.meander.model.link import LINK, has_drawing, read_board, read_drawing
from webviz.meander.model.parse import parse, show
from webviz.meander.model.tiles import EMPTY
from webviz.meander.play.lessons import translate_lessons
from webviz.meander.solve import solve
from webviz.puzzle_type import Example

ROUTINE_RULES = ("border", "neighbour-end", "only-fit")
PUBLISHED = {
    to_say("Published 5×5"): "50006.00700.00003.24000.00300",
    to_say("Published 4×4"): "5656.4032.5762.4343",
    to_say("Published 2×2"): "06.00",
}
EXAMPLES = {
    **PUBLISHED,
    to_say("Needs guesses"): "010000.005070.000000.220000.000200.000000",
    to_say("No solution"): "0060000.2000000.0000000.0000000.0000602.0004000.0000000",
}


def _describe_link(clues: Board, view: View) -> tuple[str, str]:
    """A link's title and description, which don't give the answer away."""
    size = f"{clues.rows}×{clues.cols}"
    title = counted(
        len(clues.list_moves()), "{size} meander with {count} clue", "{size} meander with {count} clues", size=size
    )
    if verdict := _judge_link(clues, view):
        return say("{title}: a solution", title=title), verdict["text"]
    match view.get("mode"):
        case None:
            return title, say("See the solver fill it in, with a reason for every tile.")
        case "try":
            return title, say("Which tile goes here? Say it before the solver does.")
        case "replay":
            return title, say("See how it was played, move by move, with a review. Or play it first.")
    if not has_drawing(view):
        return title, say(captions.TASK)
    free = clues.tiles.count(EMPTY)
    filled = free - read_drawing(clues, view).to_shown_board().tiles.count(EMPTY)
    cells = counted(free, "{count} free cell", "{count} free cells")
    progress = say("{filled} of {cells} filled so far.", filled=filled, cells=cells)
    return title, f"{say(captions.TASK)} {progress}"


def _judge_link(clues: Board, view: View) -> Verdict | None:
    return judge_solution(clues, read_board(view["solution"])) if "solution" in view else None


def _is_right(clues: Board, answer: Answer, stated: str) -> bool:
    """Any valid completion is right. Where there is none, so is anything but a board."""
    try:
        board = parse(stated)
    except InputError:
        return answer["solution"] is None
    return (board.rows, board.cols) == (clues.rows, clues.cols) and not find_fault_in_solution(clues, board)


def _report_answer(answer: Answer) -> str:
    if "conflict" not in answer:
        return show(Board.of(answer["solution"]))
    if not answer["conflict"]:
        return say("No solution: no meander of this size exists.")
    return counted(
        len(answer["conflict"]),
        "No solution: no meander has the clue at {places}.",
        "No solution: no meander has the clues at {places}.",
        places="; ".join(captions.name_place(*place) for place in answer["conflict"]),
    )


def _list_main_steps(trace: Sequence[Event]) -> list[str]:
    """The events that take thought, with each run of routine ones summed up."""
    lines = []
    # A player's own tiles have no reasons to list.
    reasoned = (event for event in trace if "played" not in event)
    for is_routine, run in groupby(
        reasoned, lambda event: event["kind"] == "deduce" and event["rule"] in ROUTINE_RULES
    ):
        texts = [event["text"] for event in run]
        tiles = counted(len(texts), "{count} tile", "{count} tiles")
        lines += [say("Routine moves give {tiles}.", tiles=tiles)] if is_routine else texts
    return lines


def _make_page_tables() -> dict[str, object]:
    return {
        "sharesCaption": say("The more solutions have a line, the stronger it is drawn."),
        "rules": [(rule.code, say(name), say(text)) for rule, (name, text, _) in captions.RULES.items()],
        "levels": list(LEVELS),
        "takes": {level: say(text) for level, text in captions.TAKES.items()},
        "sides": [limits.MEANDER_SIDES[0], limits.MEANDER_SIDES[-1]],
        "levelsBySize": {side: list_levels(side) for side in limits.NEW_MEANDER_SIDES},
        "checks": {
            "wrong": {"finishable": False, "text": say(captions.NOT_FINISHABLE)},
            "right": {"finishable": True, "text": say(captions.FINISHABLE)},
            "solved": {"finishable": True, "text": say(captions.SOLVED)},
        },
        "lessons": translate_lessons(),
        "mostThoroughCells": limits.THOROUGH_MEANDER_CELLS,
        "mostSharedCells": counting.MOST_SHARED_CELLS,
    }


def _make_home_card() -> dict[str, object]:
    """The first example's solution, which is also the home page's preview."""
    clues = MEANDER.open_example().puzzle
    solution = solve(clues, traced=False).answer["solution"]
    return {"solution": solution, "data": MEANDER.make_page_data(), "preview_path": MEANDER.path(clues, {"at": "end"})}


MEANDER = MeanderType(
    name="meander",
    title=to_say("Meander"),
    a_puzzle=to_say("a meander"),
    blurb=captions.TASK,
    examples=[Example(name, text.replace(".", "\n")) for name, text in EXAMPLES.items()],
    parse=parse,
    show=show,
    resemblance=lambda text: 1,
    solve=lambda clues, options, traced: solve(clues, options.get("own", ()), traced),
    cost=lambda clues: Cost.of(clues.size, light=8 * 8, medium=limits.THOROUGH_MEANDER_CELLS),
    has_solution=lambda answer: answer["solution"] is not None,
    report=_report_answer,
    is_right=_is_right,
    describe=_describe_link,
    in_brief=_list_main_steps,
    link=LINK,
    verdict=_judge_link,
    page=_make_page_tables,
    home_card=_make_home_card,
    other_pages=["daily"],
)
