"""The routes for pictures of links."""

from typing import Any

from flask import Blueprint, Response, request

from webviz import rendering
from webviz.cost import Cost
from webviz.links import View
from webviz.puzzle_type import AnyPuzzleType, choice
from webviz.puzzles import PUZZLES
from webviz.web.api import posted_link
from webviz.web.context import ANY_PUZZLE, open_link, run, whole_number

pictures = Blueprint("pictures", __name__)

ANY_FILE = f"<any({','.join(map(repr, rendering.FILES))}):file>"
SECONDS_CACHED = 7 * 24 * 3600


@pictures.get(f"/{ANY_PUZZLE}/<code>/{ANY_FILE}")
def of_link(name: str, code: str, file: str) -> Response:
    """A link's picture, which anyone may cache."""
    response = _picture(PUZZLES[name], *open_link(PUZZLES[name], code), file)
    response.headers["Cache-Control"] = f"public, max-age={SECONDS_CACHED}"
    response.add_etag(weak=True)
    response.make_conditional(request)
    return response


@pictures.post(f"/api/v1/{ANY_PUZZLE}/{ANY_FILE}")
def of_posted_link(name: str, file: str) -> Response:
    """A link's picture, for a code that may be too long for an address."""
    return _picture(PUZZLES[name], *posted_link(PUZZLES[name]), file)


def _picture(puzzle_type: AnyPuzzleType, puzzle: Any, view: View, file: str) -> Response:
    theme, cost = choice(request.args, "theme", ("light", "dark")), puzzle_type.cost(puzzle)
    if file == "walk.gif":
        pieces = whole_number("pieces", range(1, 21), default=1)
        piece = whole_number("piece", range(pieces), default=0)
        data = run(Cost.HEAVY, rendering.walk, puzzle_type.name, puzzle, view, theme, piece, pieces)
    else:
        cost = Cost.MEDIUM if cost is Cost.LIGHT and file.endswith(".png") else cost
        data = run(cost, rendering.still, puzzle_type.name, puzzle, view, theme, file)
    return Response(data, mimetype=rendering.FILES[file])
