"""Every file shows what board.svg shows."""

import io
import re
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageSequence

from tests.support.cases import cases
from tests.support.effort import sample
from tests.support.pictures import colour, difference, pixels_of, rasterised, where_unlike
from webviz.core import links

# Colours that only the puzzle's own drawing uses, and never the title or the caption round it.
GROUNDS = {"maze": ["cell"], "meander": ["cell", "clue"], "race": ["water"]}
SAMPLES = {"maze": "xXo.x1o", "meander": "06.00", "race": "2x0"}
# How far a pixel on an edge may be off, as a GIF's shapes stand up to an eighth of a pixel from their places.
# One changed digit moves some pixel further.
EDGE_ERROR = 150


def path(name, spelling, **view):
    return f"/{name}/{links.write(name, spelling, view)}"


def image(response):
    return Image.open(io.BytesIO(response.data))


def texts(svg):
    return [node.text for node in ElementTree.fromstring(svg).iter() if node.tag.endswith("text")]


def assert_drawn(picture, name, theme="light"):
    """A hundredth of the picture, at least, is the puzzle's cells or lanes."""
    assert sum(pixels_of(picture, ground, theme) for ground in GROUNDS[name]) > picture.width * picture.height / 100


def assert_frame_shows(frame, svg, name):
    expected = rasterised(svg, zoom=frame.width / float(ElementTree.fromstring(svg).get("width")))
    assert_drawn(expected, name)
    assert difference(frame.convert("RGB"), expected).getextrema()[1] < EDGE_ERROR
    assert where_unlike(frame.convert("RGB"), expected) is None


@pytest.mark.parametrize("case", sample(cases("frozen-links")), ids=lambda case: case["link"][:50])
def test_every_kind_of_link_has_a_preview_and_a_frame(client, case):
    _, name, code = case["link"].replace("long#", "").split("/")
    preview = image(client.post(f"/api/v1/{name}/preview.png", data=code))
    assert (preview.format, preview.size) == ("PNG", (1200, 630))
    assert_drawn(preview, name)
    frame = client.post(f"/api/v1/{name}/frame.svg?theme=dark", data=code).text
    assert_drawn(rasterised(frame, zoom=0.5), name, "dark")
    caption = ElementTree.fromstring(frame).findtext("{*}title")
    assert caption in " ".join(texts(frame))


@pytest.mark.parametrize("name", SAMPLES)
def test_a_frame_is_the_board_above_its_caption_in_our_own_font(client, name):
    link = path(name, SAMPLES[name], at="2")
    frame = image(client.get(f"{link}/frame.png")).convert("RGB")
    svg = client.get(f"{link}/board.svg").text
    board = rasterised(svg, zoom=frame.width / float(ElementTree.fromstring(svg).get("width")))
    assert_drawn(board, name)
    assert where_unlike(frame.crop((0, 0, *board.size)), board) is None
    assert pixels_of(frame.crop((0, board.height, *frame.size)), "ink") > 500
    assert_frame_shows(frame, client.get(f"{link}/frame.svg").text, name)


@pytest.mark.parametrize("name", SAMPLES)
def test_a_preview_draws_its_links_moment(client, name):
    # The titles differ too, so only the colour that shows how far the solver has got is compared.
    progress = {"maze": "maze", "meander": "meander", "race": "good"}[name]
    start, end = (image(client.get(f"{path(name, SAMPLES[name], at=at)}/preview.png")) for at in ("0", "end"))
    below_title = (0 if name != "meander" else 570, 140, 1200, 630)
    assert pixels_of(end.crop(below_title), progress) > pixels_of(start.crop(below_title), progress) + 300


@pytest.mark.parametrize("case", sample(cases("race")), ids=lambda case: case["name"])
def test_races_of_every_size_can_be_drawn(client, case):
    spelling = client.post("/api/v1/race?trace=0", data=case["text"]).json["spelling"]
    for view in ({"at": "3"}, {"at": "4", "method": "formula"}, {"at": "end", "part": "2", "method": "bisect"}):
        svg = client.post("/api/v1/race/board.svg", data=links.write("race", spelling, view)).text
        assert any(text.startswith("hold (ms)") for text in texts(svg))
        assert not any(word in svg.partition("</style>")[2] for word in ("NaN", "Infinity", "e+"))
    answer = case["part2"]
    assert (f"{int(answer):,}" if len(answer) <= 15 else f"{answer[:4]}…{answer[-4:]}") in texts(svg)
    assert_drawn(rasterised(svg, zoom=0.5), "race")


def test_a_picture_of_the_puzzle_alone_gives_nothing_away(client):
    alone, end = (
        client.get(f"{path('race', '7x9.15x40', **view)}/frame.svg") for view in ({"mode": "try"}, {"at": "end"})
    )
    assert "32" in texts(end.data)
    assert "7 ms, record 9 mm" in texts(alone.data)
    assert not any("win" in text or text == "32" for text in texts(alone.data))


def test_pictures_are_cacheable(client):
    preview = f"{path('maze', 'xXo.x1o')}/preview.png"
    first = client.get(preview)
    assert_drawn(image(first), "maze")
    assert first.cache_control.public
    assert client.get(preview, headers={"If-None-Match": first.headers["ETag"]}).status_code == 304


@pytest.mark.parametrize("name", SAMPLES)
def test_a_gif_shows_each_position(client, name):
    link = path(name, SAMPLES[name])
    text = client.post(f"/api/v1/{name}/open", data=links.write(name, SAMPLES[name], {})).json["input"]
    trace = client.post(f"/api/v1/{name}", data=text).json["trace"]
    whole = client.get(f"{link}/walk.gif")
    assert image(whole).n_frames == len(trace) + 1
    for position, frame in enumerate(ImageSequence.Iterator(image(whole))):
        assert_frame_shows(frame, client.get(f"{path(name, SAMPLES[name], at=str(position))}/frame.svg").text, name)


def test_a_long_walk_is_sampled_and_says_so(client):
    maze = f"{'o' * 100}.{'o' * 100}"
    gif = image(client.get(f"{path('maze', maze)}/walk.gif"))
    assert gif.n_frames == 60
    for index, at in ((0, "0"), (59, "end")):
        svg = client.get(f"{path('maze', maze, at=at)}/frame.svg").text
        width, height = (float(ElementTree.fromstring(svg).get(side)) for side in ("width", "height"))
        look = f'x="{width - 16}" y="{height - 7.32}" font-size="13" text-anchor="end" fill="{colour("soft")}"'
        gif.seek(index)
        assert_frame_shows(gif, re.sub("</svg>$", f"<text {look}>Sampled: 60 of 102 moments</text></svg>", svg), "maze")
