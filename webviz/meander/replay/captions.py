"""The sentences of a replay and its review."""

from itertools import groupby

from webviz.core.words import capitalise, counted, join_with_and, say, to_say
from webviz.meander.explain.captions import name_cell, tell
from webviz.meander.explain.replies import Hint
from webviz.meander.model.board import Board
from webviz.meander.model.marks import SHADES, Mark
from webviz.meander.model.moves import PlayedMove
from webviz.meander.replay.moments import Course, Moment, Stretch

WHOLE_MOVES = {"U": to_say("Undo."), "R": to_say("Redo."), "B": to_say("Back to before the mistake.")}
SUPPOSING = {True: to_say("A supposition begins."), False: to_say("The supposition ends.")}
SHADED = {
    "inside": to_say("The top left corner of {where} is shaded inside."),
    "outside": to_say("The top left corner of {where} is shaded outside."),
}
BRIEF = {
    "passing": to_say("A wrong turn in passing: the next move changes this tile."),
    "supposition": to_say("This supposition leads nowhere."),
}
LASTING = {
    "wrong-turn": (to_say("A wrong turn, which stood for {length}."), to_say("A wrong turn, which still stands.")),
    "sticking-point": (to_say("A sticking point, which took {length}."), to_say("A sticking point, not yet passed.")),
}
"""Once it is over, and until then."""
SQUARES: dict[Stretch, str] = {"steady": "🟩", "stuck": "🟨", "hint": "🟦", "astray": "🟥"}
STRETCHES: dict[Stretch, str] = {
    "steady": to_say("steady"),
    "stuck": to_say("stuck"),
    "hint": to_say("helped"),
    "astray": to_say("astray"),
}


def format_duration(seconds: int) -> str:
    """`12 s`, `3 min 7 s`."""
    if seconds < 60:
        return say("{seconds} s", seconds=seconds)
    return say("{minutes} min {seconds} s", minutes=seconds // 60, seconds=seconds % 60)


def _format_moves(count: int) -> str:
    return counted(count, "{count} move", "{count} moves")


def describe_opening(course: Course) -> str:
    """Before the first move."""
    moves = _format_moves(len(course.moves) - 1)
    if course.is_timed:
        return say("A replay of {moves}, played in {time}.", moves=moves, time=format_duration(course.clock[-1]))
    return say("A replay of {moves}. Their times were not recorded.", moves=moves)


def describe_move(clues: Board, move: PlayedMove, added: set[Mark]) -> str:
    """A move by what it drew, or else by what it erased. It has yet to go through `extract_icons`."""
    if move.kind in WHOLE_MOVES:
        return say(WHOLE_MOVES[move.kind])
    if not (cells := {cell for cell, _ in move.changes}):
        return ""
    mark = max(added, default=None)
    where = name_cell(clues, mark.cell if mark else min(cells))
    in_cells = counted(len(cells), "in {count} cell", "in {count} cells")
    somewhere = say("at {where}", where=where) if len(cells) == 1 else in_cells
    if mark is None:
        return say("Erasing {somewhere}.", somewhere=somewhere)
    if mark.kind == "tile":
        return tell("{tile} goes at {where}.", mark.value, where=where)
    if {each.kind for each in added} & {"arc", "line"}:
        return say("A line is drawn {somewhere}.", somewhere=somewhere)
    if len(added) > 1:
        return counted(len(added), "{count} pencil mark is made.", "{count} pencil marks are made.")
    if mark.kind in SHADES:
        return say(SHADED[mark.kind], where=where)
    return say("A wall is marked at {where}.", where=where)


def describe_moment(course: Course, found: Moment, why: Hint | None) -> str:
    """What a moment was and how long it lasted. `why` is the hint that the player could have had there."""
    if found.kind not in LASTING:
        return say(BRIEF[found.kind])
    format_length = format_duration if course.is_timed else _format_moves
    over, not_over = LASTING[found.kind]
    met = say(over if found.is_over else not_over, length=format_length(course.measure_moment(found)))
    way_past = why and found.kind == "sticking-point" and why["idea"]
    return say("{met} The way on: “{idea}”.", met=met, idea=way_past) if way_past else met


def sum_up_game(course: Course) -> str:
    """How many moments of each kind a game had."""
    met = []
    if wrong := course.list_moments("wrong-turn"):
        met.append(counted(len(wrong), "{count} wrong turn", "{count} wrong turns"))
    if supposed := course.list_moments("supposition"):
        met.append(counted(len(supposed), "{count} supposition", "{count} suppositions"))
    if stuck := course.list_moments("sticking-point"):
        met.append(counted(len(stuck), "{count} sticking point", "{count} sticking points"))
    return f"{join_with_and(met)}." if met else say("Nothing held this game up.")


def write_strip(stretches: list[Stretch]) -> str:
    """`🟩🟩🟨🟩 Steady, stuck, steady.`"""
    words = ", ".join(say(STRETCHES[stretch]) for stretch, _ in groupby(stretches))
    return f"{''.join(SQUARES[each] for each in stretches)} {capitalise(words)}."
