import io
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops

from tests.support.cases import cases
from webviz import links, rendering
from webviz.puzzles import PUZZLES


def image(response):
    return Image.open(io.BytesIO(response.data))


def texts(svg):
    return [node.text for node in ElementTree.fromstring(svg).iter() if node.tag.endswith("text")]


@pytest.mark.parametrize("case", cases("frozen-links"), ids=lambda case: case["link"][:50])
def test_every_kind_of_link_has_a_preview_and_a_frame(client, case):
    _, name, code = case["link"].replace("long#", "").split("/")
    preview = image(client.post(f"/api/v1/{name}/preview.png", data=code))
    assert (preview.format, preview.size) == ("PNG", (1200, 630))
    assert texts(client.post(f"/api/v1/{name}/frame.svg?theme=dark", data=code).data)


@pytest.mark.parametrize("case", cases("race"), ids=lambda case: case["name"])
def test_races_of_every_size_can_be_drawn(case):
    sheet = PUZZLES["race"].parse(case["text"])
    for view in ({"at": "3"}, {"at": "end", "part": "2", "method": "bisect"}, {"at": "4", "method": "formula"}):
        svg = rendering.still("race", sheet, view, "light", "board.svg").decode()
        assert "hold (ms)" in texts(svg)
        assert not any(word in svg.partition("</style>")[2] for word in ("nan", "inf", "e+"))


def test_a_picture_of_the_puzzle_alone_gives_nothing_away(client):
    alone, end = (
        client.get(f"/race/{links.write('race', '7x9.15x40', v)}/frame.svg") for v in ({"mode": "try"}, {"at": "end"})
    )
    assert "32" in texts(end.data)
    assert not any("win" in text or text == "32" for text in texts(alone.data))


def test_text_is_drawn_with_our_own_font(client):
    frame = image(client.get(f"/maze/{links.write('maze', 'x.o', {})}/frame.png")).convert("L")
    caption = frame.crop((0, frame.height - 150, frame.width, frame.height))
    assert ImageChops.invert(caption).getbbox()


def test_pictures_are_cacheable(client):
    path = f"/maze/{links.write('maze', 'x.o', {})}/preview.png"
    first = client.get(path)
    assert first.cache_control.public
    assert client.get(path, headers={"If-None-Match": first.headers["ETag"]}).status_code == 304


def test_a_gif_has_a_frame_for_each_position_and_its_pieces_join_up(client):
    path = f"/maze/{links.write('maze', 'xXo.x1o', {})}/walk.gif"
    whole = client.get(path)
    assert image(whole).n_frames == 7
    assert b"".join(client.get(f"{path}?pieces=8&piece={piece}").data for piece in range(8)) == whole.data


def test_a_long_walk_is_sampled_and_says_so(monkeypatch):
    said, png = [], rendering._png
    monkeypatch.setattr(rendering, "_png", lambda pen, zoom: said.extend(texts(pen.svg())) or png(pen, 0.1))
    data = rendering.walk("maze", PUZZLES["maze"].parse("*" * 100 + "/" + "*" * 100), {}, "light", 0, 1)
    assert Image.open(io.BytesIO(data)).n_frames == 60
    assert said.count("Sampled: 60 of 102 moments") == 60
