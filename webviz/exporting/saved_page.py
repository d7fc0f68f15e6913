"""One HTML file that shows a link with no server: the real page, carrying the replies that it would ask for."""

import base64
import hashlib
import re
from functools import cache
from itertools import chain

from jinja2 import Environment, FileSystemLoader
from markupsafe import Markup

from webviz.core import links
from webviz.core.assets import STATIC, TEMPLATES, make_data_url
from webviz.core.language import spoken
from webviz.core.words import say
from webviz.exporting import templating
from webviz.exporting.bundler import bundle_with_messages
from webviz.exporting.pictures.rendering import draw_still
from webviz.puzzle_type import Link
from webviz.sets.link import PuzzleSet
from webviz.sets.replies import make_set_reply

SHARED_PART = re.compile(r'(<script type="module">.*?</script>|<style>.*?</style>)', re.DOTALL)


def write_policy(name: str) -> str:
    """The Content-Security-Policy of a puzzle's saved page: its one script may run, and nothing may be fetched."""
    script = bundle_with_messages(f"{name}/main.js", spoken())
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    return f"default-src 'none'; script-src 'sha256-{digest}'; style-src 'unsafe-inline'; img-src data:; font-src data:"


def write_saved_page(link: Link, with_still: bool = True) -> bytes:
    """The file for a link."""
    puzzle_type = link.puzzle_type
    link = link._replace(view=puzzle_type.fit_view_to_file(link.view))
    title, description = link.describe()
    carried = puzzle_type.list_carried_replies(link.puzzle, link.view)
    outcome = link.find_outcome() if with_still else None
    page = (
        _load_templates()
        .get_template(f"{puzzle_type.name}.html")
        .render(
            kind=puzzle_type,
            data={**puzzle_type.make_page_data(), "linked": True, "opened": link.make_reply(), "carried": carried},
            policy=write_policy(puzzle_type.name),
            title=title,
            own_title=link.title,
            description=description,
            text=link.text,
            # Without scripts, the page shows these two. Text in a picture is escaped, so it can't end the <noscript>.
            answer=puzzle_type.report(outcome.answer) if outcome else "",
            picture=Markup(draw_still(link, "light", "inline").decode() if with_still else ""),
        )
    )
    return page.encode()


def write_saved_set(puzzle_set: PuzzleSet, root_url: str) -> bytes:
    """One file with a set's page and each puzzle's. The fragment chooses among them, and their scripts stand once."""
    reply = make_set_reply(puzzle_set, "")
    for number, item in enumerate(reply["items"], 1):
        item["link"] = f"#{number}"
    data = {"opened": reply, "originToShare": root_url, "longestInPath": links.LONGEST_IN_PATH, "carried": []}
    title = puzzle_set.title or say("A set of puzzles")
    first = _load_templates().get_template("set.html").render(data=data, policy=write_policy("set"), title=title)
    parts: dict[str, int] = {}
    pages = [
        [parts.setdefault(part, len(parts)) for part in SHARED_PART.split(page)]
        for page in chain([first], (write_saved_page(item.link, False).decode() for item in puzzle_set.items))
    ]
    loader = _load_templates().get_template("saved_set.html")
    return loader.render(link=reply["link"], title=title, parts=list(parts), pages=pages).encode()


@cache
def _load_templates() -> Environment:
    templates = templating.prepare_templates(Environment(loader=FileSystemLoader(TEMPLATES), autoescape=True))
    templates.globals.update(
        saved=True, root="", puzzles={}, asset=make_data_url, stylesheet=_inline_styles, script=_inline_script
    )
    return templates


def _inline_styles(names: list[str]) -> Markup:
    css = "".join((STATIC / "css" / f"{name}.css").read_text(encoding="utf-8") for name in names)
    return Markup(
        "<style>" + re.sub(r'url\("\.\./([^"]+)"\)', lambda url: f'url("{make_data_url(url[1])}")', css) + "</style>"
    )


def _inline_script(entry: str) -> Markup:
    # As a module, it waits for the page as a deferred script does.
    return Markup(f'<script type="module">{bundle_with_messages(entry, spoken())}</script>')
