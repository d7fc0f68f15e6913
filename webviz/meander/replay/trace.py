"""A replay's reply: an event for each move, with the review's words in its caption. docs/api.md describes it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NotRequired, TypedDict, cast

from webviz.core.words import say
from webviz.meander.engine.search.rivals import find_rival
from webviz.meander.engine.search.sat import SatSolver
from webviz.meander.explain.captions import SOLVED
from webviz.meander.explain.explanations import make_explanation
from webviz.meander.explain.replies import Explanation, Hint
from webviz.meander.model.board import Board
from webviz.meander.model.moves import PlayedMove, read_moves
from webviz.meander.play.hints import find_next_move
from webviz.meander.play.mistakes import find_move_to_take_back
from webviz.meander.replay import captions
from webviz.meander.replay.moments import MOST_NAMED, Course, MomentKind
from webviz.meander.replay.review import Completion, Position, follow_marks, review_positions

MOST_EXPLAINED = 200
"""Wrong turns past so many, the shortest, have no `why`."""


LONG_PAUSE = 5
"""From so many seconds, a pause is stated."""


class ReplayEvent(Explanation):
    """A move, or the opening."""

    kind: str
    drawn: list[list[int]]
    """`[row, col, tile, arcs, ends, pencil]` for each cell that it changed."""
    seconds: int | None
    firm: NotRequired[int]
    """During a supposition, the position that it began at."""
    why: NotRequired[Hint]


class MomentJson(TypedDict):
    """A moment, and whether the summary names it."""

    kind: MomentKind
    at: int
    until: int
    text: str
    named: bool


class ReplayReply(TypedDict):
    """A game, move by move."""

    opening: ReplayEvent
    trace: list[ReplayEvent]
    moments: list[MomentJson]
    summary: str
    strip: str


def make_replay(clues: Board, text: object) -> ReplayReply:
    """The replay of these moves, with a review if the board is not too large and has a solution."""
    moves = read_moves(clues, text)
    if clues.is_large:
        return _make_unreviewed_replay(clues, moves, say("Boards above 15×15 are replayed without a review."))
    sat = SatSolver(clues)
    if (solution := sat.solve().solution) is None:
        return _make_unreviewed_replay(
            clues, moves, say("These clues have no solution, so there is nothing to review.")
        )
    is_unique = find_rival(sat, clues, solution) is None
    completion = Completion(sat, solution, is_unique)
    positions = list(review_positions(clues, moves, completion))
    course = Course(moves, positions, is_unique)
    whys: dict[int, Hint] = {}
    for moment in sorted(course.moments, key=course.measure_moment, reverse=True)[:MOST_EXPLAINED]:
        advise = find_next_move if moment.kind == "sticking-point" else find_move_to_take_back
        whys[moment.at] = advise(sat, positions[moment.at].drawing.to_game(), solution)
    named = course.list_moments_to_name()[:MOST_NAMED]
    moments: list[MomentJson] = []
    for each in course.moments:
        words = captions.describe_moment(course, each, whys.get(each.at))
        moments.append({"kind": each.kind, "at": each.at, "until": each.until, "text": words, "named": each in named})
    events = list(_make_events(clues, course, positions, moments))
    for at, why in whys.items():
        events[at]["why"] = why
    summary = captions.sum_up_game(course)
    strip = captions.write_strip(course.list_stretches())
    return {"opening": events[0], "trace": events[1:], "moments": moments, "summary": summary, "strip": strip}


def count_steps_back(clues: Board, text: object) -> dict[str, int | None]:
    """For moves that lead back through a game from its present, how many it takes until it can be finished."""
    moves = read_moves(clues, text)
    sat = SatSolver(clues)
    if (solution := sat.solve().solution) is None:
        return {"back": None}
    completion = Completion(sat, solution, is_unique=False)
    verdicts = (completion.is_possible(drawn, added) for _, drawn, added in follow_marks(clues, moves))
    return {"back": next((back for back, exists in enumerate(verdicts) if exists), None)}


def _make_unreviewed_replay(clues: Board, moves: Sequence[PlayedMove], summary: str) -> ReplayReply:
    # The drawings of a large board are too big to keep, so they pass one at a time.
    positions = (Position(drawing, added) for drawing, _, added in follow_marks(clues, moves))
    opening, *trace = _make_events(clues, Course(moves, [], is_unique=False), positions, [])
    return {"opening": opening, "trace": trace, "moments": [], "summary": summary, "strip": ""}


def _make_events(
    clues: Board, course: Course, positions: Iterable[Position], moments: list[MomentJson]
) -> Iterator[ReplayEvent]:
    notes: dict[int, list[str]] = defaultdict(list)
    for moment in moments:
        notes[moment["at"]].append(moment["text"])
    moves = course.moves
    was_finishable = True
    wrong = {moment.at for moment in course.moments if moment.kind in ("wrong-turn", "passing")}
    for at, (move, position, firm) in enumerate(zip(moves, positions, course.supposed_since, strict=True)):
        drawing = position.drawing
        is_last = at == len(moves) - 1
        is_solved = is_last and at > 0 and drawing.to_game().find_solution() is not None
        wait = 0 if is_last or not course.is_timed else course.clock[at + 1] - course.clock[at]
        said = [
            captions.describe_move(clues, move, position.added) if at else captions.describe_opening(course),
            say("A hint was on show.") * (move.kind == "H"),
            say(captions.SUPPOSING[firm is not None]) * (move.toggles_supposition and not is_solved),
            say("Now it can be finished again.") * (position.is_finishable and not was_finishable and not is_solved),
            *notes[at],
            say(SOLVED) * is_solved,
            say("Then a pause of {time}, shortened here.", time=captions.format_duration(wait)) * (wait >= LONG_PAUSE),
        ]
        was_finishable = position.is_finishable
        cells = sorted({cell for cell, _ in move.changes})
        layers = (drawing.tiles, drawing.arcs, drawing.ends, drawing.pencil)
        event = cast(ReplayEvent, make_explanation(clues, " ".join(filter(None, said)), cells if at else []))
        event.setdefault("icons", [])
        event["kind"] = "solved" if is_solved else "wrong" if at in wrong else "move"
        event["drawn"] = [[*clues.locate_cell(cell), *(layer[cell] for layer in layers)] for cell in cells]
        event["seconds"] = course.clock[at] if course.is_timed else None
        if firm is not None:
            event["firm"] = firm
        yield event
