"""Looking at pictures: rasterising, counting colours and comparing."""

import io
import re
from functools import reduce

import resvg_py
from PIL import Image, ImageChops, ImageFilter

from tests.support.cases import ROOT

FONTS = [str(path) for path in (ROOT / "static" / "fonts").glob("*.otf")]
# For each radius of blur, how far a colour channel may differ anywhere. The narrow blur forgives ragged edges and
# finds small marks; the wide one finds faint tints.
TOLERANCES = {2: 36, 6: 14}


def rasterised(svg, zoom=1):
    png = resvg_py.svg_to_bytes(svg, zoom=zoom, skip_system_fonts=True, font_files=FONTS, font_family="Inter")
    return Image.open(io.BytesIO(png)).convert("RGB")


def colour(name, theme="light"):
    light, dark = re.findall(rf"--{name}: (#\w{{6}})", (ROOT / "static" / "css" / "colours.css").read_text("utf-8"))
    return dark if theme == "dark" else light


def pixels_of(picture, name, theme="light"):
    counts = {each: count for count, each in picture.convert("RGB").getcolors(1 << 16)}
    return counts.get(tuple(bytes.fromhex(colour(name, theme)[1:])), 0)


def difference(one, other):
    """At each pixel, how far apart the channel that differs most is."""
    assert one.size == other.size
    return reduce(ImageChops.lighter, ImageChops.difference(one, other).split())


def where_unlike(one, other):
    """The box round all that a person would see differ, or None."""
    for radius, tolerance in TOLERANCES.items():
        blurred = (picture.filter(ImageFilter.GaussianBlur(radius)) for picture in (one, other))
        if box := difference(*blurred).point([255 * (level > tolerance) for level in range(256)]).getbbox():
            return box
    return None
