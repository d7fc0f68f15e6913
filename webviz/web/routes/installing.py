"""What lets a browser install the app and use it offline: the manifest, its icons and the service worker."""

import json
from functools import cache

import resvg_py
from flask import Blueprint, Response, jsonify, render_template, request, url_for

from webviz.core import limits
from webviz.core.assets import STATIC
from webviz.core.errors import WebvizError
from webviz.core.words import say
from webviz.exporting.bundler import bundle_modules
from webviz.puzzles import PUZZLES
from webviz.web.routes.static_files import compute_version, make_asset_url

installing = Blueprint("installing", __name__)

KEPT_PAGES = [
    "",
    "offline",
    "sets",
    *(page for name, each in PUZZLES.items() for page in (name, f"{name}/long", *each.other_pages)),
]
ICON_COLOUR = "#0a7570"
PAGE_COLOUR = "#f5f3ee"


@installing.get("/manifest.webmanifest")
def send_manifest() -> Response:
    """The app's name and icons, for a home screen."""
    icons = [
        {
            "src": url_for(".send_icon", purpose=purpose, side=side),
            "sizes": f"{side}x{side}",
            "purpose": purpose,
            "type": "image/png",
        }
        for purpose in ("any", "maskable")
        for side in ("192", "512")
    ]
    response = jsonify(
        name="webviz",
        short_name="webviz",
        start_url=f"{request.script_root}/",
        scope=f"{request.script_root}/",
        display="standalone",
        background_color=PAGE_COLOUR,
        theme_color=PAGE_COLOUR,
        icons=icons,
    )
    response.mimetype = "application/manifest+json"
    return response


@installing.get("/icons/<any(any,maskable):purpose>-<any('180','192','512'):side>.png")
def send_icon(purpose: str, side: str) -> Response:
    """The icon as a PNG."""
    return Response(_draw_icon(purpose, int(side)), mimetype="image/png")


@cache
def _draw_icon(purpose: str, side: int) -> bytes:
    """A phone cuts some shape out of a maskable icon, so that has a margin, and colour right to its edges."""
    svg = (STATIC / "icon.svg").read_text(encoding="utf-8")
    background = None
    if purpose == "maskable":
        svg = svg.replace('viewBox="0 0 32 32"', 'viewBox="-3 -3 38 38"')
        background = ICON_COLOUR
    return resvg_py.svg_to_bytes(svg, width=side, height=side, background=background, skip_system_fonts=True)


@installing.get("/worker.js")
def send_worker() -> Response:
    """The service worker. It lies at the root, because it may answer only for addresses below its folder."""
    fonts = [make_asset_url(f"fonts/{path.name}") for path in sorted(STATIC.glob("fonts/*.otf"))]
    release = json.dumps(
        {"version": compute_version(), "pages": KEPT_PAGES, "fonts": fonts, "daysAhead": limits.OFFLINE_DAYS_AHEAD}
    )
    return Response(f"{bundle_modules('offline/worker.js')}.start({release});", mimetype="text/javascript")


@installing.get("/offline")
def show_offline() -> str:
    """What the worker shows for an address of which it has no copy."""
    problem = WebvizError("offline", say("This page needs the server, which can't be reached. Your games still open."))
    return render_template("error.html", problem=problem)
