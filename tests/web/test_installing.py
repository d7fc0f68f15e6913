import io

import pytest
from PIL import Image

from webviz import create_app
from webviz.core import language, links
from webviz.web.routes import static_files
from webviz.web.server import make_local_address

MAZE = links.write("maze", "xXo.x1o", {})


def test_the_manifest_and_its_icons_lie_under_the_prefix():
    client = create_app({"WEBVIZ_PUBLIC_URL": "https://example.org/puzzles"}).test_client()
    manifest = client.get("/puzzles/manifest.webmanifest").json
    assert manifest["start_url"] == manifest["scope"] == "/puzzles/"
    apples = {"src": "/puzzles/icons/maskable-180.png", "sizes": "180x180", "purpose": "maskable"}
    assert apples["src"] in client.get("/puzzles/").text
    for icon in [*manifest["icons"], apples]:
        assert icon["src"].startswith("/puzzles/")
        picture = Image.open(io.BytesIO(client.get(icon["src"]).data)).convert("RGBA")
        assert icon["sizes"] == f"{picture.width}x{picture.height}"
        assert picture.getpixel((0, 0))[3] == (255 if icon["purpose"] == "maskable" else 0)
        if icon["purpose"] == "maskable":
            assert len(picture.crop((0, 0, picture.width // 6, picture.height)).getcolors()) == 1


@pytest.mark.parametrize("path", [f"/embed/maze/{MAZE}", f"/maze/{MAZE}/page.html"])
def test_embeds_and_saved_pages_are_not_for_installing(client, path):
    assert 'rel="manifest"' in client.get(f"/maze/{MAZE}").text
    assert 'rel="manifest"' not in client.get(path).text


def test_serving_a_room_opens_the_address_that_has_the_games():
    assert {make_local_address(host, 8642) for host in ("127.0.0.1", "0.0.0.0", "")} == {"http://127.0.0.1:8642/"}
    assert make_local_address("::1", 8642) == "http://[::1]:8642/"


def test_the_solved_days_come_back_from_a_cookie_that_only_our_page_can_set(client):
    route = "/api/v1/meander/solved-days"
    assert client.post(route, data='"2026-03-02.5"').status_code == 415
    assert client.post(route, json='2026-03-02."><b>').status_code == 400
    assert "HttpOnly" in client.post(route, json="2026-03-02.5").headers["Set-Cookie"]
    assert 'data-solved-days="2026-03-02.5"' in client.get("/").text


@pytest.mark.parametrize(
    ("owner", "folder", "file"),
    [(static_files, "TEMPLATES", "a.html"), (static_files, "PACKAGE", "a.py"), (language, "LOCALES", "a.po")],
)
def test_any_change_of_source_makes_another_release(monkeypatch, tmp_path, owner, folder, file):
    monkeypatch.setattr(owner, folder, tmp_path)
    releases = set()
    for text in ("", "\n"):
        (tmp_path / file).write_text(text, encoding="utf-8")
        releases.add(static_files.compute_version.__wrapped__())
    assert len(releases) == 2
