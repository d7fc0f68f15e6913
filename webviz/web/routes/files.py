"""The routes for the files made from a link: pictures, text, and the page that needs no server."""

from flask import Blueprint, Response, request

from webviz.core.cost import Cost
from webviz.exporting import saved_page, text_files
from webviz.exporting.pictures import rendering
from webviz.puzzle_type import Link, read_choice
from webviz.web.addresses import find_root_to_share
from webviz.web.context import ANY_PUZZLE, open_link, run_job

files = Blueprint("files", __name__)

TYPES = {**rendering.FILES, "page.html": "text/html", "trace.json": "application/json", "post.md": "text/markdown"}
ANY_FILE = f"<any({','.join(map(repr, TYPES))}):file>"
SECONDS_CACHED = 7 * 24 * 3600


@files.get(f"/{ANY_PUZZLE}/<code>/{ANY_FILE}")
def send_file(name: str, code: str, file: str) -> Response:
    """A link's file. Anyone may cache a picture."""
    response = _make_file(open_link(name, code), file)
    if file in rendering.FILES:
        response.headers["Cache-Control"] = f"public, max-age={SECONDS_CACHED}"
    response.add_etag(weak=True)
    response.make_conditional(request)
    return response


@files.post(f"/api/v1/{ANY_PUZZLE}/{ANY_FILE}")
def send_file_for_posted_link(name: str, file: str) -> Response:
    """A link's file, for a code that may be too long for an address."""
    return _make_file(open_link(name), file)


def _make_file(link: Link, file: str) -> Response:
    theme = read_choice(request.args, "theme", ("light", "dark"))
    at_least_medium = max(link.cost, Cost.MEDIUM)
    headers = {}
    match file:
        case "walk.gif":
            data = run_job(Cost.HEAVY, rendering.draw_gif, link, theme)
        case "page.html":
            data = run_job(at_least_medium, saved_page.write_saved_page, link)
            headers["Content-Security-Policy"] = saved_page.write_policy(link.puzzle_type.name)
        case "trace.json":
            data = run_job(link.cost, text_files.write_json, link, request.script_root)
        case "post.md":
            data = run_job(link.cost, text_files.write_markdown, link, find_root_to_share())
        case _:
            data = run_job(at_least_medium, rendering.draw_still, link, theme, file)
    return Response(data, mimetype=TYPES[file], headers=headers)
