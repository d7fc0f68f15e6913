"""Static files, at addresses that change whenever any of them does."""

import hashlib
from functools import cache

from flask import Blueprint, Response, abort, url_for
from markupsafe import Markup

from webviz.assets import STATIC
from webviz.scripts import in_one_piece

static_files = Blueprint("static_files", __name__)

# Our own table, because Windows can map .js to text/plain, and browsers then refuse modules.
TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".otf": "font/otf",
    ".txt": "text/plain",
}


@cache
def _files() -> dict[str, tuple[bytes, str]]:
    paths = sorted(path for path in STATIC.rglob("*") if path.suffix in TYPES)
    plain = {path.relative_to(STATIC).as_posix(): (path.read_bytes(), TYPES[path.suffix]) for path in paths}
    entries = (name.removeprefix("js/") for name in plain if name.endswith("/main.js"))
    return plain | {f"joined/{entry}": (in_one_piece(entry).encode(), TYPES[".js"]) for entry in entries}


@cache
def _version() -> str:
    return hashlib.sha256(repr(_files()).encode()).hexdigest()[:10]


@static_files.app_template_global()
def asset(name: str) -> str:
    """A static file's address. The version is a folder, so that the fonts that a stylesheet names carry it too."""
    return url_for("static_files.serve", version=_version(), name=name)


@static_files.app_template_global()
def stylesheet(name: str) -> Markup:
    """The tag that loads a file of static/css."""
    return Markup('<link rel="stylesheet" href="{}">').format(asset(f"css/{name}.css"))


@static_files.app_template_global()
def script(entry: str) -> Markup:
    """The tag that runs a module of static/js, in one piece with all that it imports."""
    return Markup('<script defer src="{}"></script>').format(asset(f"joined/{entry}"))


@static_files.get("/static/<version>/<path:name>")
def serve(version: str, name: str) -> Response:
    """A file, to be kept for ever if it was asked for by the present version."""
    data, mimetype = _files().get(name) or abort(404)
    lasting = {"Cache-Control": "public, max-age=31536000, immutable"} if version == _version() else {}
    return Response(data, mimetype=mimetype, headers=lasting)
