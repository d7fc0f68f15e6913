"""The title that a sender gives a link. `static/js/state/title.js` spells it the same way.

Letters and digits stand for themselves and a dot for a space. Any other byte of UTF-8 is `Q` and two hex digits.
"""

import re
import unicodedata
from urllib.parse import unquote

from webviz.core.links import View

LONGEST = 60
LETTER = "(?:[A-PR-Za-z0-9.]|Q[0-9a-f]{2})"
PATTERN = f"{LETTER}{{1,240}}"
JOINER = "\u200d"


def read_text(spelled: str) -> str:
    """The text that `spell_text` wrote."""
    return unquote(spelled.replace(".", " ").replace("Q", "%"))


def spell_text(text: str) -> str:
    """Any text as a link writes it. A leading `z` is escaped too, or the text could pass for a packed value."""
    spelled = re.sub(rb"^z|[^A-PR-Za-z0-9 ]", lambda byte: b"Q%02x" % byte[0][0], text.encode(errors="replace"))
    return spelled.decode().replace(" ", ".")


def read_title(view: View, key: str = "title") -> str:
    """A title or a name as plain text, without anything that could turn or hide the text round it. It may be empty."""
    text = read_text(view.get(key, ""))
    visible = (each for each in text if each == JOINER or unicodedata.category(each) not in ("Cc", "Cf"))
    return " ".join("".join(visible).replace("\ufffe", "").replace("\uffff", "").split())[:LONGEST]


def spell_title(title: str) -> str:
    """A title as a link writes it."""
    return spell_text(" ".join(title.split())[:LONGEST])
