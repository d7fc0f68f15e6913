"""A link's picture with its title and caption, as SVG, PNG and GIF files."""

import textwrap
from functools import cache
from html import escape

from webviz.core import deadline
from webviz.core.assets import make_data_url
from webviz.core.words import say
from webviz.exporting.pictures import svg, typeface
from webviz.exporting.pictures.animation import GIF_ZOOM, Animation, Frame
from webviz.exporting.pictures.gif import encoding
from webviz.exporting.pictures.gif.painter import Painter
from webviz.exporting.pictures.shapes import Shape, load_colours, make_block, make_text
from webviz.puzzle_type import Link

FILES = {
    "preview.png": "image/png",
    "frame.png": "image/png",
    "frame.svg": "image/svg+xml",
    "board.svg": "image/svg+xml",
    "walk.gif": "image/gif",
}
PREVIEW_SIZE = (1200, 630)
CAPTION_HEIGHT = 104
TITLE_HEIGHT = 56
MOST_FRAMES = 60
MOST_FRAMES_WHEN_LARGE = 24
LARGE_TRACE = 1000


def draw_still(link: Link, theme: str, file: str) -> bytes:
    """The picture that a link shows, as one of the PNG or SVG `FILES`, or `inline` for a page that has the font."""
    animation = Animation(link, whole=False)
    colours = load_colours(theme, link.puzzle_type.name)
    if file == "preview.png":
        preview = _lay_out_wide_preview if animation.is_wide else _lay_out_square_preview
        shapes = [make_block(*PREVIEW_SIZE, "card"), make_block(14, PREVIEW_SIZE[1], "accent")]
        shapes += preview(animation, *link.describe())
        return svg.render_png(svg.write_document(*PREVIEW_SIZE, svg.write_shapes(shapes, colours)))
    frame = animation.draw_moment(animation.size)
    title = link.title
    captioned = file != "board.svg"
    size = _measure_with_words(animation, title, captioned)
    content = svg.write_shapes(
        [make_block(*size, "card"), *_add_words(frame, animation.size, title, captioned)], colours
    )
    if file == "frame.png":
        return svg.render_png(svg.write_document(*size, content), zoom=1.5)
    fonts = "" if file == "inline" else _embed_fonts()
    return svg.write_document(*size, f"<title>{escape(frame.caption)}</title>{fonts}{content}").encode()


def draw_gif(link: Link, theme: str) -> bytes:
    """The animated GIF of a link's whole trace."""
    animation = Animation(link, whole=True)
    last = animation.last_position
    width, height = _measure_with_words(animation, link.title)
    count = min(last + 1, MOST_FRAMES if last < LARGE_TRACE else MOST_FRAMES_WHEN_LARGE)
    note = say("Sampled: {shown} of {total} moments", shown=count, total=last + 1) if count <= last else ""
    footer = [make_text(note, width - 16, height - 12, 13, "soft", anchor="end")] if note else []
    painter = Painter(load_colours(theme, link.puzzle_type.name))
    frames = animation.draw_frames([last * index // max(1, count - 1) for index in range(count)])
    parts = []
    before = None
    for frame in frames:
        deadline.check()
        shapes = [*_add_words(frame, animation.size, link.title), *footer]
        pixels = encoding.read_pixels(painter.paint_picture(shapes, width, height, GIF_ZOOM))
        parts.append(encoding.encode_frame(pixels, before, 3000 if frame is frames[-1] else 500 if note else 1200))
        before = pixels
    return b"".join(parts) + encoding.TRAILER


def _measure_with_words(animation: Animation, title: str, captioned: bool = True) -> tuple[int, int]:
    width, height = animation.size
    return width, TITLE_HEIGHT * bool(title) + height + CAPTION_HEIGHT * captioned


def _add_words(frame: Frame, size: tuple[int, int], title: str, captioned: bool = True) -> list[Shape]:
    width, height = size
    top = TITLE_HEIGHT if title else 0
    shapes: list[Shape] = [["box", 0, top, 1, frame.shapes]]
    if title:
        ems = sum(0.8 if letter.isascii() and letter not in "MWmw@%" else 1.1 for letter in title)
        shapes.append(make_text(title, width / 2, 0.55 * top, min(26, width / ems), weight=700, anchor="middle"))
    lines, scale = _fit_words(frame.caption if captioned else "", 84, 3)
    for index, line in enumerate(lines):
        shapes.append(make_text(line, width / 2, top + height + 20 + 26 * index, 19 * scale, anchor="middle"))
    return shapes


def _lay_out_wide_preview(animation: Animation, title: str, description: str) -> list[Shape]:
    (heading,), heading_scale = _fit_words(title, 52, 1)
    (line,), scale = _fit_words(description, 90, 1)
    return [
        ["box", 40, 140, 1.25, animation.draw_moment((912, 384)).shapes],
        make_text(heading, 60, 58, 36 * heading_scale, weight=700),
        make_text(line, 60, 106, 24 * scale, "soft"),
        make_text("webviz", 1170, 58, 26, "accent", 700, "end"),
    ]


def _lay_out_square_preview(animation: Animation, title: str, description: str) -> list[Shape]:
    heading = [
        make_text(line, 60, 190 + 56 * index, 44, weight=700) for index, line in enumerate(_wrap_words(title, 20, 3))
    ]
    top = 190 + 56 * len(heading)
    return [
        ["box", 570, 15, 1, animation.draw_moment((600, 600)).shapes],
        *heading,
        *(
            make_text(line, 60, top + 36 * index, 24, "soft")
            for index, line in enumerate(_wrap_words(description, 36, 5))
        ),
        make_text("webviz", 60, 570, 26, "accent", 700),
    ]


def _fit_words(words: str, width: int, lines: int) -> tuple[list[str], float]:
    """The lines, and a scale for their type, which is smaller where the words would not all fit."""
    scale = next((each for each in (1, 0.85) if len(textwrap.wrap(words, int(width / each))) <= lines), 0.7)
    return _wrap_words(words, int(width / scale), lines), scale


def _wrap_words(words: str, width: int, lines: int) -> list[str]:
    # `max_lines` would drop a long word whole.
    wrapped = textwrap.wrap(words, width)
    return wrapped if len(wrapped) <= lines else [*wrapped[: lines - 1], f"{wrapped[lines - 1][: width - 1]}…"]


@cache
def _embed_fonts() -> str:
    faces = (
        f"@font-face{{font-family:Inter;font-weight:{weight};src:url({make_data_url(path)})}}"
        for weight, path in typeface.FILES.items()
    )
    return f"<style>{''.join(faces)}</style>"
