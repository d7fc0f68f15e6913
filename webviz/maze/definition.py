"""The maze's entry in the table of puzzles."""

import re

from webviz import limits
from webviz.cost import Cost
from webviz.maze import captions
from webviz.maze.link import LINK
from webviz.maze.parse import Maze, parse, show
from webviz.maze.picture import animation
from webviz.maze.replies import Answer, Event
from webviz.maze.solve import solve
from webviz.puzzle_type import UNMISTAKABLE, Example, PuzzleType

PUBLISHED = (
    "*X*1*x/x*1xx*",
    "x/*",
    "xX*/x1*",
    "*1*/xxx",
    "1x1x/***X",
    "1*x1xxx1*x/x*x1*11X1x",
    "xXXXxxx111*/**xxx11*xxx",
)


def _resemblance(text: str) -> float:
    own, foreign = len(re.findall(r"[*xX]", text)), len(re.findall("[02-9]", text))
    if own > 1 >= foreign and len(text.split()) == 2 and len(re.findall("[1xX]", text)) > 1:
        return UNMISTAKABLE
    return 2 if own >= foreign else 0.5


MAZE: PuzzleType[Maze, Answer, Event] = PuzzleType(
    name="maze",
    blurb=captions.BLURB,
    examples=[Example(f"Example {number}", text.replace("/", "\n")) for number, text in enumerate(PUBLISHED, 1)],
    poster={"at": "6"},
    parse=parse,
    show=show,
    resemblance=_resemblance,
    solve=lambda maze, options, traced: solve(maze, traced),
    cost=lambda maze: Cost.of(maze.width, light=500, medium=5000),
    report=lambda answer: str(answer["steps"]),
    describe=captions.for_link,
    in_brief=lambda trace: [f"{event['summary']}." for event in trace if "summary" in event],
    link=LINK,
    animation=animation,
    page={"rules": captions.RULES, "widest": limits.MAZE_COLUMNS},
)
