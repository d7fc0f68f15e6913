"""Static files, at addresses that change with every release."""

import gzip
import hashlib
import re
from collections.abc import Callable
from functools import cache, lru_cache, partial
from pathlib import Path

import brotli
from flask import Blueprint, Response, abort, request, url_for
from markupsafe import Markup

from webviz.core import language
from webviz.core.assets import PACKAGE, STATIC, STATIC_TYPES, TEMPLATES
from webviz.exporting.bundler import bundle_with_messages

static_files = Blueprint("static_files", __name__)

# Brotli's last level saves 2% more, and would hold a free host's first page back by three more seconds.
COMPRESSORS: dict[str, Callable[[bytes], bytes]] = {
    "br": partial(brotli.compress, quality=10),
    "gzip": partial(gzip.compress, mtime=0),
}


@cache
def _load_files() -> dict[str, bytes]:
    paths = sorted(path for path in STATIC.rglob("*") if path.suffix in STATIC_TYPES)
    return {path.relative_to(STATIC).as_posix(): path.read_bytes() for path in paths}


@cache
def compute_version() -> str:
    """The release's name: a hash of all that goes into a page, so that any change renews the offline copies."""
    sources = sorted([*PACKAGE.rglob("*.py"), *language.LOCALES.glob("*.po"), *TEMPLATES.rglob("*.html")])
    return hashlib.sha256(repr(_load_files()).encode() + b"".join(map(Path.read_bytes, sources))).hexdigest()[:10]


@static_files.after_app_request
def name_release(response: Response) -> Response:
    """Tell our replies from a host's holding page, and one release's from another's."""
    response.headers["Webviz-Release"] = compute_version()
    return response


@static_files.app_template_global("asset")
def make_asset_url(name: str) -> str:
    """A static file's address. The version is a folder, so that the fonts that a stylesheet names carry it too."""
    return url_for("static_files.send_static_file", release=compute_version(), name=name)


@static_files.app_template_global("stylesheet")
def make_stylesheet_tag(names: list[str]) -> Markup:
    """The tag that loads some files of static/css in one request."""
    return Markup('<link rel="stylesheet" href="{}">').format(make_asset_url(f"css/{','.join(names)}.css"))


@static_files.app_template_global("script")
def make_script_tag(entry: str) -> Markup:
    """The tag that runs a module of static/js, in one piece with all that it imports and says."""
    return Markup('<script defer src="{}"></script>').format(make_asset_url(f"joined/{language.spoken().code}/{entry}"))


@static_files.get("/static/<release>/<path:name>")
def send_static_file(release: str, name: str) -> Response:
    """A file, to be kept for ever if it was asked for by the present version."""
    encoding = next((each for each in COMPRESSORS if request.accept_encodings[each]), None)
    response = Response(_prepare_contents(name, encoding), mimetype=STATIC_TYPES[Path(name).suffix])
    if encoding:
        response.content_encoding = encoding
    if release == compute_version():
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
    return response


@lru_cache(maxsize=64)
def _prepare_contents(name: str, encoding: str | None) -> bytes:
    """Compressed just once, so it can be done tightly."""
    data = _join_files(name)
    return COMPRESSORS[encoding](data) if encoding else data


def _join_files(name: str) -> bytes:
    """`css/a,b.css` is two stylesheets in one, and `joined/fr/maze/main.js` a page's whole script in French."""
    joined = re.fullmatch(r"joined/(\w+)/(\w+/main\.js)", name)
    if joined and joined[1] in language.list_codes() and f"js/{joined[2]}" in _load_files():
        return bundle_with_messages(joined[2], language.load_language(joined[1])).encode()
    sheets = re.fullmatch(r"css/([\w,-]{1,200})\.css", name)
    names = [f"css/{sheet}.css" for sheet in sheets[1].split(",")] if sheets else [name]
    return b"".join(_load_files().get(each) or abort(404) for each in names)
