"""What may surround any puzzle: encodings, white space, fences, quotes and titles."""

import pytest

from tests.support.puzzles import CLEAN, recognise
from webviz.puzzles import PUZZLES

TITLES = [
    "Problème 2",
    "Niveau 3;;;",
    "4x3",
    "N=4",
    "Day 6 - part 2",
    "Ex 1",
    "#1",
    "Mine [4x3]",
    "2026-12-25",
    "25/12/2026",
    "g =",
    "Advent of Code 2023, day 6",
    "Printed 25 December 2026 at 14:03",
    "Can you solve this?",
    "Puzzle 3 of 10",
    "**My puzzle**",
]

WRAPPINGS = [
    lambda text: text.replace("\n", "\r"),
    lambda text: text.replace("\n", "\u2028"),
    lambda text: text.replace("\n", "\r\r\n"),
    lambda text: text.replace("\n", "\n\n"),
    lambda text: text.replace("\n", "  \t\n"),
    lambda text: text.replace(" ", "\xa0"),
    lambda text: "\u200b".join(text),
    lambda text: "\t" + text.replace("\n", "\n\t"),
    lambda text: "> " + text.replace("\n", "\n> "),
    lambda text: f"```{text}```",
    lambda text: f"```\n{text}\n```",
    lambda text: f"~~~python\n{text}\n~~~",
    *(lambda text, name=name: f"```{name}\n{text}\n```" for name in ("py", "c++", "C", "TEXT", " text")),
    lambda text: f"`{text}`",
    lambda text: f'input = """{text}"""',
    lambda text: "- " + text.replace("\n", "\n- "),
    lambda text: f"Input: {text}",
    lambda text: f"----------\n{text}\n----------",
    lambda text: f"Title\n-----\n{text}",
    *(lambda text, title=title: f"{title}\n{text}" for title in TITLES),
    lambda text: f'text = r"""{text}"""',
    lambda text: f"<pre><code>{text}</code></pre>",
    lambda text: f'"{text}"',
    lambda text: f'"""\n{text}\n"""',
    lambda text: f'data = """\n{text}\n"""',
    lambda text: f"“{text}”",
    lambda text: f"« {text} »",
    lambda text: repr(text + "\n"),
    lambda text: "\n".join(f'"{line}"' for line in text.split("\n")),
    lambda text: f"Input:\n```\n{text}\n```",
    lambda text: f"# Day 6\n\n{text}",
    lambda text: f"--- Day 6: Wait For It ---\n{text}",
    lambda text: f"Example 2\n{text}",
    lambda text: f"Test\n{text}",
    lambda text: f"My puzzle\n=========\n{text}",
    lambda text: f"Here is the one I can't do (5x5)\nExported 2026-01-05\n\n{text}",
    lambda text: text + "\x1a",
    lambda text: text.encode("utf-16-le"),
    lambda text: text.encode("utf-16-be"),
    lambda text: ("\ufeff" + text).encode("utf-16-be"),
    lambda text: text.encode("utf-32"),
    lambda text: f"Données\xa0:\r\n{text}".encode("cp1252"),
]


@pytest.mark.parametrize("wrap", WRAPPINGS, ids=lambda wrap: ascii(wrap("A B\nC")))
@pytest.mark.parametrize("name", CLEAN)
def test_wrappings(name, wrap):
    clean = PUZZLES[name].parse(CLEAN[name])
    assert PUZZLES[name].parse(wrap(CLEAN[name])) == clean
    assert recognise(wrap(CLEAN[name])) == (name, clean)
