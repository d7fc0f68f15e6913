"""Turning a puzzle's animation into SVG, PNG and GIF files: resvg rasterises, and Pillow encodes GIFs."""

import base64
import io
import re
import textwrap
from functools import cache
from html import escape
from typing import Any

import resvg_py
from PIL import GifImagePlugin, Image

from webviz import deadline
from webviz.assets import STATIC
from webviz.drawing import Animation, Pen
from webviz.links import View
from webviz.puzzles import PUZZLES
from webviz.titles import title_in

FILES = {
    "preview.png": "image/png",
    "frame.png": "image/png",
    "frame.svg": "image/svg+xml",
    "board.svg": "image/svg+xml",
    "walk.gif": "image/gif",
}
FONTS = {400: STATIC / "fonts" / "Inter-Regular.otf", 700: STATIC / "fonts" / "Inter-Bold.otf"}
BEYOND_OUR_FONT = re.compile(r"[^\x00-\x7f\xa0×÷²–−…→“”’]")
CAPTION_HEIGHT = 104
TITLE_HEIGHT = 56
MOST_FRAMES = 60
MOST_FRAMES_WHEN_LARGE = 24
LARGE_TRACE = 1000
GIF_ZOOM = 0.8


def still(name: str, puzzle: Any, view: View, theme: str, file: str) -> bytes:
    """The picture that a link shows, as one of the PNG or SVG `FILES`."""
    animation = PUZZLES[name].animation(puzzle, view, False)
    position = animation.position_in(view)
    if file == "preview.png":
        return _png(_preview(animation, position, name, theme, *PUZZLES[name].words_for(puzzle, view)))
    pen = _frame(animation, position, name, theme, title_in(view), captioned=file != "board.svg")
    if file == "frame.png":
        return _png(pen, zoom=1.5)
    return pen.svg(f"<title>{escape(animation.captions[position])}</title>{_font_faces()}").encode()


def walk(name: str, puzzle: Any, view: View, theme: str, piece: int, pieces: int) -> bytes:
    """One piece of the animated GIF. The pieces join into the whole file, so that a page can show progress."""
    animation = PUZZLES[name].animation(puzzle, view, True)
    last = len(animation.captions) - 1
    count = min(last + 1, MOST_FRAMES if last < LARGE_TRACE else MOST_FRAMES_WHEN_LARGE)
    note = f"Sampled: {count} of {last + 1:,} moments" if count <= last else ""
    parts = []
    for index in range(count * piece // pieces, count * (piece + 1) // pieces):
        deadline.check()
        pen = _frame(animation, last * index // max(1, count - 1), name, theme, title_in(view), captioned=True)
        pen.text(note, pen.width - 16, pen.height - 12, 13, "soft", "end")
        with Image.open(io.BytesIO(_png(pen, GIF_ZOOM))) as image:
            frame = image.convert("RGB").quantize(256, Image.Quantize.FASTOCTREE)
        if index == 0:
            parts += GifImagePlugin.getheader(frame.copy(), info={"loop": 0})[0]
        milliseconds = 3000 if index == count - 1 else 500 if note else 1200
        parts += GifImagePlugin.getdata(frame, duration=milliseconds, include_color_table=True)
    return b"".join(parts) + (b";" if piece == pieces - 1 else b"")


def _frame(animation: Animation, position: int, name: str, theme: str, title: str, captioned: bool) -> Pen:
    (width, height), top = animation.size, TITLE_HEIGHT if title else 0
    pen = Pen(width, top + height + CAPTION_HEIGHT * captioned, name, theme)
    pen.rect(0, 0, pen.width, pen.height, fill="card")
    if title:
        ems = sum(0.8 if letter.isascii() and letter not in "MWmw@%" else 1.1 for letter in title)
        pen.text(title, width / 2, 0.55 * top, min(26, width / ems), look="bold middle")
    with pen.box(0, top, width, height):
        animation.draw(pen, position)
    for line, text in enumerate(_wrapped(animation.captions[position], 84, 3) if captioned else ()):
        pen.text(text, width / 2, top + height + 20 + 26 * line, 19, look="middle")
    return pen


def _preview(animation: Animation, position: int, name: str, theme: str, title: str, description: str) -> Pen:
    pen = Pen(1200, 630, name, theme)
    pen.rect(0, 0, 1200, 630, fill="card")
    pen.rect(0, 0, 14, 630, fill="accent")
    is_wide = name != "meander"
    with pen.box(40, 140, 1140, 480, 1.25) if is_wide else pen.box(570, 15, 600, 600):
        animation.draw(pen, position)
    y = 58 if is_wide else 190
    for text in _wrapped(title, 52 if is_wide else 20, 1 if is_wide else 3):
        pen.text(text, 60, y, 36 if is_wide else 44, look="bold")
        y += 48 if is_wide else 56
    for line, text in enumerate(_wrapped(description, 90 if is_wide else 36, 1 if is_wide else 4)):
        pen.text(text, 60, y + 36 * line, 24, "soft")
    pen.text("webviz", *((1170, 58) if is_wide else (60, 570)), 26, "accent", "bold end" if is_wide else "bold")
    return pen


def _wrapped(text: str, width: int, lines: int) -> list[str]:
    return textwrap.wrap(text, width, max_lines=lines, placeholder=" …")


def _png(pen: Pen, zoom: float = 1) -> bytes:
    fonts = [str(path) for path in FONTS.values()]
    svg = pen.svg()
    # Only a title can have letters that our font lacks, and loading the system's fonts is slow.
    is_plain = not BEYOND_OUR_FONT.search(svg)
    return resvg_py.svg_to_bytes(svg, zoom=zoom, skip_system_fonts=is_plain, font_files=fonts, font_family="Inter")


@cache
def _font_faces() -> str:
    faces = (
        f"@font-face{{font-family:Inter;font-weight:{weight};"
        f"src:url(data:font/otf;base64,{base64.b64encode(path.read_bytes()).decode()})}}"
        for weight, path in FONTS.items()
    )
    return f"<style>{''.join(faces)}</style>"
