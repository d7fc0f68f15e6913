"""The JSON of a set's page, and of pasted test cases."""

from collections.abc import Mapping
from typing import Any

from webviz.core import deadline
from webviz.sets.cases import solve_item
from webviz.sets.link import PuzzleSet


def make_set_reply(puzzle_set: PuzzleSet, root: str, with_answers: bool = False) -> dict[str, Any]:
    """A set as `static/js/state/sets.js` describes it. A puzzle has its answer if its own link shows that."""
    items = []
    for item in puzzle_set.items:
        deadline.check()
        link = item.link
        heading, description = link.describe()
        fields: dict[str, object] = {
            "puzzle": link.puzzle_type.name,
            "spelling": link.spelling,
            "view": link.view,
            "input": link.text,
            "label": description if "goal" in link.view else heading,
            "link": root + link.path,
            "stated": item.stated,
            "result": item.result,
        }
        if with_answers or link.view.get("at") == "end":
            fields["answer"], fields["differs"] = solve_item(item)
        items.append(fields)
    return {"title": puzzle_set.title, "name": puzzle_set.name, "items": items, "link": root + puzzle_set.path}


def make_cases_reply(puzzle_set: PuzzleSet, root: str) -> Mapping[str, object]:
    """What `/read` gives for several test cases, or a set's link."""
    cases = [
        {"puzzle": link.puzzle_type.name, "input": link.text, "expected": stated or None}
        for link, stated, _ in puzzle_set.items
    ]
    return {"set": cases, "link": root + puzzle_set.path}
