"""The habits of the source that no linter holds."""

import ast
import re

from tests.support.cases import ROOT

SOURCES = [*(ROOT / "webviz").rglob("*.py"), *(ROOT / ".run").glob("*.py")]


def is_packed(node):
    """Whether it is like `a, b = x, y`, and no swap."""
    if not (isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Tuple)):
        return False
    value = node.value.body if isinstance(node.value, ast.IfExp) else node.value
    if not isinstance(value, ast.Tuple):
        return False
    return sorted(map(ast.unparse, node.targets[0].elts)) != sorted(map(ast.unparse, value.elts))


def test_a_statement_makes_one_assignment():
    statements = ["a, b = x, y", "a, b = (x, y) if c else (y, x)", "a, b = b, a", "a, b = pair"]
    assert [is_packed(ast.parse(each).body[0]) for each in statements] == [True, True, False, False]
    nodes = ((path, node) for path in SOURCES for node in ast.walk(ast.parse(path.read_bytes())))
    assert [f"{path}:{node.lineno}" for path, node in nodes if is_packed(node)] == []


def test_no_nested_style_rule_starts_with_a_tag():
    """Safari 16 and Chrome before 120 drop such a rule."""
    nested = []
    for path in (ROOT / "static" / "css").glob("*.css"):
        opened = []
        for heading, brace in re.findall(r"([^{};]*)([{}])", re.sub(r"(?s)/\*.*?\*/", "", path.read_text("utf-8"))):
            if brace == "}":
                opened.pop()
                continue
            if not all(each.startswith("@") for each in opened):
                nested.append(heading.strip())
            opened.append(heading.strip())
    assert nested
    assert [heading for heading in nested if heading[0].isalpha()] == []
