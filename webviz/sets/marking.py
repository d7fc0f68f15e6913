"""A class's results, from the links that its pupils sent back."""

import csv
import io
import re

from webviz.core import deadline
from webviz.core.errors import InputError
from webviz.core.language import spoken
from webviz.core.link_results import describe_result
from webviz.core.words import say
from webviz.puzzle_type import Link
from webviz.reading.span import Source
from webviz.sets.link import Item, open_set

SET_LINK = re.compile(r"/set/(?:long(?:#|%23))?[\w.-]*")
LONGEST_QUOTE = 60


def tabulate_results(data: bytes | str) -> dict[str, object]:
    """Rows of pupils by exercise, the same as CSV, and a sentence on each link that gave no row."""
    whole = Source(data).to_span()
    headings: dict[str, str] = {}
    pupils: list[tuple[str, dict[str, str]]] = []
    problems = []
    for found in whole.find_all(SET_LINK):
        deadline.check()
        try:
            _, items, name = open_set(re.split("/|#|%23", found.text)[-1])
            if not (name or any(item.result for item in items)):
                raise InputError("no-results", say("This link holds no results."))
        except InputError as error:
            line = whole.cut(whole.text.rfind("\n", 0, found.start) + 1, found.end)
            place = {"line": str(whole.source.find_place(found.start)[0]), "quoted": line.quote_text(LONGEST_QUOTE)}
            problems.append(say("Line {line}, {quoted}: {message}", **place, message=error.message))
            continue
        for link, _, _ in items:
            headings.setdefault(_identify_exercise(link), f"{len(headings) + 1} · {link.describe()[0]}")
        pupils.append((name, {_identify_exercise(item.link): _describe_item(item) for item in items if item.result}))
    # A chat repeats a link when somebody answers it.
    rows = {(name, *(results.get(exercise, "") for exercise in headings)) for name, results in pupils}
    table = [(say("Name"), *headings.values()), *sorted(rows, key=lambda row: (row[0].casefold(), row))]
    return {"rows": table, "csv": _write_csv(table), "problems": problems}


def _identify_exercise(link: Link) -> str:
    """A view's keys may come in any order."""
    return f"{link.text} {sorted(link.view.items())}"


def _describe_item(item: Item) -> str:
    mode = item.link.view.get("mode")
    return describe_result(mode, item.result) if mode else say("Watched")


def _write_csv(table: list[tuple[str, ...]]) -> str:
    """A spreadsheet takes a name such as `=1+1` for a formula and `1/2` for a date, unless an apostrophe leads."""
    file = io.StringIO()
    # Where a comma is the decimal mark, spreadsheets expect semicolons.
    writer = csv.writer(file, delimiter=";" if spoken().decimal == "," else ",", quoting=csv.QUOTE_ALL)
    writer.writerows((name if name[:1].isalpha() else f"'{name}", *results) for name, *results in table)
    # The mark tells Excel that this is UTF-8.
    return "\ufeff" + file.getvalue()
