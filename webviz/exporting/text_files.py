"""A link as text: JSON for programs, and Markdown for a forum. Neither tells more than the link does."""

import json
import re
import textwrap

from webviz.core.language import spoken
from webviz.core.words import say
from webviz.puzzle_type import Link

MOST_STEPS = 20
LONGEST_QUOTED = 3000


def write_json(link: Link, root: str) -> bytes:
    """The solve route's reply, for the solution that the link shows. A link that keeps its secret gets no answer."""
    reply: dict[str, object] = {"puzzle": link.puzzle_type.name, "input": link.text}
    if link.title:
        reply["title"] = link.title
    if outcome := link.find_outcome():
        reply |= {"answer": outcome.answer, "trace": outcome.trace, "truncated": outcome.truncated, **outcome.extra}
    return json.dumps({**reply, "link": root + link.path, "spelling": link.spelling}).encode()


def write_markdown(link: Link, root_url: str) -> bytes:
    """The puzzle, its steps in brief, its answer, its picture and the link."""
    outcome = link.find_outcome()
    title, question = link.describe()
    parts = [f"**{_escape_markdown(title)}**", *_quote_block(link.text), "" if outcome else _escape_markdown(question)]
    if outcome:
        steps = link.puzzle_type.in_brief(outcome.trace)
        parts.append(
            "\n".join(f"{number}. {_escape_markdown(step)}" for number, step in enumerate(steps[:MOST_STEPS], 1))
        )
        parts.append(say("The link has the other steps.") if len(steps) > MOST_STEPS or outcome.truncated else "")
        parts += [say("Answer:"), *answer] if (answer := _quote_block(link.puzzle_type.report(outcome.answer))) else []
    invitation = say("See it step by step") if outcome else say("Try it yourself")
    url = root_url + link.path
    parts += [
        f"![{_escape_markdown(title)}](<{url}/frame.png{spoken().query}>)" * ("#" not in url),
        f"[{invitation}](<{url}>)",
    ]
    return ("\n\n".join(filter(None, parts)) + "\n").encode()


def _quote_block(text: str) -> list[str]:
    # Indented, because some forums know no fences.
    return [textwrap.indent(text, "    ")] if len(text) <= LONGEST_QUOTED else []


def _escape_markdown(text: str) -> str:
    """The text with nothing left in it that a forum would take for markup, a mention or an address."""
    escaped = re.sub(r"[\\`*_\[\]<>&~|$@#!]|:(?=\S)|\.(?=[^\W\d])", r"\\\g<0>", text)
    # GitHub links @name and #6 in spite of a backslash, but not across a word joiner.
    return re.sub(r"[@#](?=\w)", r"\g<0>&#8288;", escaped)
