"""Small boards that teach the game: one for the controls, and then one for each idea that hints name, by level."""

from typing import TypedDict

from webviz.core.words import say, to_say
from webviz.meander.engine.rules import Rule, RuleCode
from webviz.meander.explain.captions import RULES
from webviz.meander.explain.replies import Place


class Goal(TypedDict):
    """What to think about until these cells are as in the solution."""

    text: str
    cells: list[Place]


class Lesson(TypedDict):
    """A board spelled as in links, the goals to show in turn, and what to remember afterwards."""

    id: str
    rule: RuleCode | None
    title: str
    clues: str
    solution: str
    goals: list[Goal]
    moral: str


def _make_goal(text: str, *cells: Place) -> Goal:
    return {"text": text, "cells": list(cells)}


def _make_lesson(name: str, rule: Rule, clues: str, solution: str, *goals: Goal) -> Lesson:
    """The lesson on a rule, which gives it its title and its moral."""
    title, moral, _ = RULES[rule]
    return {
        "id": name,
        "rule": rule.code,
        "title": title,
        "clues": clues,
        "solution": solution,
        "goals": list(goals),
        "moral": moral,
    }


LESSONS: list[Lesson] = [
    {
        "id": "basics",
        "rule": None,
        "title": to_say("One loop"),
        "clues": "0656.4030.5760.4340",
        "solution": "5656.4832.5762.4343",
        "goals": [
            _make_goal(
                to_say("Make one loop through every cell. Tap the lit cell until it joins the loose ends."), [0, 0]
            ),
            _make_goal(
                to_say("You can draw, too. Drag from a loose end through the lit cells to the other end."),
                [1, 3],
                [2, 3],
                [3, 3],
            ),
            _make_goal(
                to_say("Four ends: the loop comes here twice. Tap until the two bends make one loop, not two."), [1, 1]
            ),
        ],
        "moral": to_say(
            "That's a meander: one loop that visits every cell, some of them twice, and never crosses itself."
        ),
    },
    _make_lesson(
        "border",
        Rule.BORDER,
        "00.00",
        "56.43",
        _make_goal(to_say("The loop must visit the lit cell, and it can't leave the board. Which bend fits?"), [0, 0]),
        _make_goal(to_say("The other three cells are corners of the board too."), [0, 1], [1, 0], [1, 1]),
    ),
    _make_lesson(
        "ends",
        Rule.NEIGHBOUR_END,
        "5006.0050.0340.4013",
        "5116.4653.5346.4113",
        _make_goal(
            to_say(
                "An end comes into the lit cell. The border is a wall, and so is a clue's blank side. "
                "Which way is still open?"
            ),
            [0, 2],
        ),
        _make_goal(
            to_say("Two ends come into this cell. Is there room for a second visit, or must they join?"), [2, 3]
        ),
    ),
    _make_lesson(
        "fit",
        Rule.ONLY_FIT,
        "51656.41832.00002.00002.41113",
        "51656.41832.56462.24132.41113",
        _make_goal(
            to_say("No end comes into the lit cell, but the loop must visit it. Two sides are walls. Which are left?"),
            [3, 3],
        ),
        _make_goal(to_say("No end has reached this cell either. Count its walls."), [2, 0]),
    ),
    _make_lesson(
        "loop",
        Rule.EARLY_LOOP,
        "51116.41653.50076.20002.40003",
        "51116.41653.51776.25832.43413",
        _make_goal(
            to_say("Two ends come into the lit cell. Follow one back: where does it lead? Don't close a loop yet."),
            [2, 2],
        ),
        _make_goal(
            to_say("Carry the new ends on. Before you join any two in the lit cell, see where they lead."), [3, 2]
        ),
    ),
    _make_lesson(
        "wall",
        Rule.CUT_OFF,
        "565116.483562.500343.400016.510062.411343",
        "565116.483562.535343.418116.513562.411343",
        _make_goal(
            to_say("Walls run from the left and the right to the lit cell. How can the loop get down, and back up?"),
            [3, 2],
        ),
    ),
    _make_lesson(
        "inside",
        Rule.INSIDE_OUTSIDE,
        "50016.40000.57100.22532.43413",
        "56516.48353.57186.22532.43413",
        _make_goal(
            to_say(
                "Count the lines from the border to each right-hand corner of the lit cell. Odd is inside, even is "
                "outside. A line passes between them only if they differ."
            ),
            [1, 2],
        ),
    ),
    _make_lesson(
        "near",
        Rule.NEAR_ENDS,
        "5006.0002.0022.4343",
        "5116.2562.2222.4343",
        _make_goal(
            to_say("One line has both its ends in the lit cells. Joining them would close it, so where must they go?"),
            [2, 0],
            [2, 1],
        ),
        _make_goal(to_say("Here is another pair of near ends. Keep them apart."), [0, 1], [1, 1]),
    ),
    _make_lesson(
        "gap",
        Rule.LAST_GAP,
        "500006.403002.500032.253462.241132.411113",
        "565656.483222.535732.253462.241132.411113",
        _make_goal(
            to_say(
                "Walls shut in the top left of the board, but for a gap by each lit cell. Can the loop do with one?"
            ),
            [0, 2],
            [2, 1],
        ),
    ),
    _make_lesson(
        "suppose",
        Rule.TRIAL,
        "50006.20003.20306.20002.40003",
        "56516.24713.25356.24132.41113",
        _make_goal(
            to_say(
                "The end in the lit cell can go up or right. Suppose it goes up, and follow it. "
                "If that goes wrong, undo it."
            ),
            [4, 1],
        ),
    ),
]


def translate_lessons() -> list[Lesson]:
    """All of them, in the language that is being spoken."""

    def translate(lesson: Lesson) -> Lesson:
        goals: list[Goal] = [{**goal, "text": say(goal["text"])} for goal in lesson["goals"]]
        return {**lesson, "title": say(lesson["title"]), "goals": goals, "moral": say(lesson["moral"])}

    return [translate(lesson) for lesson in LESSONS]
