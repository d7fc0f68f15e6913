"""Sheets copied from source code: what a language writes round the labels and the numbers."""

import re

from webviz.race.tokens import label_of
from webviz.reading.code import CONSTRUCTOR, DECLARATION, require_few_brackets
from webviz.reading.span import Span

NAME = re.compile(r"[^\W\d]\w*")
VALUE_IN_CODE = re.compile(r"\s*+(?:[&@#]?[\[({\"'`]|(?:new )?[A-Za-z_][\w.:<>]*+!?[(\[{])")
INITIALISED = re.compile(r"^[ \t]*+(?:(?:static|const|constexpr) )*+(?:std::)?(?:vector|array)<[^\n{]{1,60}> ", re.M)
"""The type in C++'s `std::vector<long> times{7, 15}`."""
SUFFIX = re.compile(r"(?<=\d)(?:n|[uU]?(?:LL?|ll)|[uU]l?|_?[ui](?:8|16|32|64|128|size))\b")
LOOKS_LIKE_CODE = re.compile(r"[\[{(=]")


def without_code(text: Span) -> Span:
    """The text without types, constructors and number suffixes. A name that is a label stays."""
    if not LOOKS_LIKE_CODE.search(text.text):
        return text
    require_few_brackets(text)
    start = len(text.text) - len(text.text.lstrip())

    def declared(found: re.Match[str]) -> str:
        if (kept := _only_labels(found[0])).strip():
            return kept[:-1] + "="
        # A second unknown name might say that its list is not the records.
        if found.start() > start or not VALUE_IN_CODE.match(text.text, found.end()):
            return found[0]
        text.cut(found.start(), found.end() - 1).strip().set_aside("label")
        return kept

    plain = text._replace(text=DECLARATION.sub(declared, text.blank_out(INITIALISED).text))
    return plain._replace(text=CONSTRUCTOR.sub(_constructed, plain.text)).blank_out(SUFFIX)


def _constructed(found: re.Match[str]) -> str:
    """`Time (ms)` and `Height (cm)` are no constructors."""
    is_remark = found[0].endswith(" ") and found.string[found.end()] == "("
    return found[0] if is_remark else _only_labels(found[0])


def _only_labels(code: str) -> str:
    """The code blanked out, but for the names in it that are labels."""
    kept = " " * len(code)
    for name in NAME.finditer(code):
        if any(map(label_of, name[0].removesuffix("_t").split("_"))):
            kept = kept[: name.start()] + name[0] + kept[name.end() :]
    return kept
