"""The sample files in tests/cases."""

import json
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def cases(name):
    return json.loads((ROOT / "tests" / "cases" / f"{name}.json").read_text(encoding="utf-8"))["cases"]


def grid_of(text):
    """`06/00`, or canonical text, as lists."""
    return [[int(digit) for digit in row if digit != " "] for row in text.replace("\n", "/").split("/")]


def text_of(grid):
    return "/".join("".join(map(str, row)) for row in grid)
