"""The reader's one rule, tried on single slips in every form that it takes.

`WEBVIZ_EVERY_SLIP=1` tries all of them rather than a seeded sample, which takes some minutes.
"""

import os
import re
import unicodedata
from random import Random
from typing import NamedTuple

import pytest

from tests.support.effort import scale
from tests.support.forms import FORMS, WRAPPINGS
from tests.support.puzzles import CLEAN
from webviz import InputError
from webviz.puzzles import PUZZLES

SAMPLE = scale(60)
CHARACTERS = ' \n,;:.-#|[]"*x150'
WORDS = ["q", "oops", "oops ", " oops", "Example ", "Board ", "Race "]
FIGURES = {"maze": "[1xX]", "meander": "[1-8]", "race": "[0-9]"}
"""What can't be punctuation, or stand for an empty cell."""
NAME_BEFORE = re.compile(r"(?:[A-WYZa-wyz][\w.<>+]*|\b(?:int|long|u64|times|dist|grid)[\[\]; \d]+)$")
NAME_AFTER = re.compile(r"[\[\]]*[A-WYZa-wyz]|64; ")
"""A figure put into a name or a type in code, or into a fence's language, is part of that."""
NUMBERING_BEFORE = re.compile(r"(?:^|Row ?|Race ?|^Race,[\d,]*)\d*$")


class Slip(NamedTuple):
    at: int
    removed: str
    added: str

    def made_in(self, text):
        return text[: self.at] + self.added + text[self.at + len(self.removed) :]


def slips_in(text):
    for at in range(len(text) + 1):
        here = text[at : at + 1]
        yield from (Slip(at, removed, added) for removed in ("", here) for added in (*CHARACTERS, *WORDS))
        yield from (Slip(at, here, ""), Slip(at, "", here))


def forms_of(name):
    wrapped = [wrap(CLEAN[name]) for wrap in WRAPPINGS]
    return [text for text in (CLEAN[name], *FORMS[name], *wrapped) if isinstance(text, str)]


def figures(name, text):
    return len(
        re.findall(FIGURES[name], unicodedata.normalize("NFKC", text).translate(str.maketrans("─│┘└┌┐", "123456")))
    )


def is_new_title(text, slip, set_aside):
    line = text.partition("\n")[0]
    return slip.at == 0 and re.fullmatch(r"(Example|Board|Race) +\d", line) and line in str(set_aside)


def is_set_aside(text, slip, set_aside):
    """Whether the slip itself lies in a part that the reader named. A part elsewhere in the text excuses nothing."""
    before = re.split("\r\n|[\n\r\u2028]", text[: slip.at])
    header = next((line for line in text.split("\n") if re.search("time", line, re.IGNORECASE)), "")
    between = next((each for each in "\t;,|" if each in header), " ")
    heading = "".join(header.split(between)[before[-1].count(between) :][:1]).strip()
    for each in set_aside:
        quoted = each["text"].partition("“")[2].rpartition("”")[0]
        if each["kind"] == "numbering":
            is_inside = NUMBERING_BEFORE.search(before[-1])
        elif each["kind"] == "column":
            is_inside = not heading or heading == quoted
        elif each["kind"] == "comment":
            is_inside = re.search(r"#|//|/\*", before[-1])
        else:
            is_inside = each["line"] == len(before) and slip.added in quoted
        if is_inside:
            return True
    return False


def is_accounted_for(name, form, slip, before):
    """Whether a text with a slip is refused, or else loses and ignores nothing."""
    puzzle_type, text = PUZZLES[name], slip.made_in(form)
    try:
        after, set_aside = puzzle_type.read(text)
    except InputError as error:
        return bool(error.line and error.column)
    # These slips make something that is recognised: `4.0`, or a title such as `Board 9`.
    if (slip.added == "." and text[slip.at + 1 :].lstrip("\u200b").startswith("0")) or is_new_title(
        text, slip, set_aside
    ):
        return True
    if slip.added in WORDS and not re.search(r"\S", slip.removed) and not (name == "race" and " " in slip.added):
        return after == before
    added = 0 if slip.added in WORDS else figures(name, slip.added)
    gained = figures(name, puzzle_type.show(after)) - figures(name, puzzle_type.show(before))
    if gained < -figures(name, slip.removed):
        return False
    is_in_a_name = NAME_BEFORE.search(text[: slip.at]) or NAME_AFTER.match(text, slip.at + 1)
    return gained >= added - figures(name, slip.removed) or bool(is_in_a_name) or is_set_aside(text, slip, set_aside)


@pytest.mark.parametrize("name", CLEAN)
def test_no_slip_loses_a_number_or_a_cell_without_a_word(name):
    random, before, unaccounted = Random(name), PUZZLES[name].parse(CLEAN[name]), []
    for form in forms_of(name):
        slips = sorted(set(slips_in(form)))
        for slip in slips if os.environ.get("WEBVIZ_EVERY_SLIP") else random.sample(slips, SAMPLE):
            if not is_accounted_for(name, form, slip, before):
                unaccounted.append(slip.made_in(form))
    assert unaccounted == []
