import html
import re

import pytest

from webviz import create_app
from webviz.core import links

SOLVED = links.write("meander", "06.00", {"solution": "56.43"})
MAZE = links.write("maze", "xXo.x1o", {})


def meta(response, name):
    return html.unescape(re.search(rf'property="og:{name}" content="([^"]*)"', response.text)[1])


@pytest.mark.parametrize(
    "path", ["/", "/maze", "/meander", "/race", "/maze/long", "/nowhere", f"/meander/{SOLVED}", f"/embed/maze/{MAZE}"]
)
def test_every_page_is_locked_down(client, path):
    response = client.get(path)
    policy = response.headers["Content-Security-Policy"]
    assert "script-src 'self';" in policy
    assert "unsafe" not in policy
    assert ("frame-ancestors 'none'" in policy) == ("X-Frame-Options" in response.headers) == ("embed" not in path)
    assert response.headers["X-Content-Type-Options"] == "nosniff"
    assert "Set-Cookie" not in response.headers
    assert not re.search(r'<script(?![^>]* src="/)| style=| on\w+=', response.text)


@pytest.mark.parametrize(
    ("path", "status", "words"),
    [("/nowhere", 404, "Page not found"), (f"/maze/{MAZE[:-3]}", 400, "cut short"), ("/maze/v1", 400, "cut short")],
)
def test_errors_get_a_proper_page(client, path, status, words):
    response = client.get(path)
    assert (response.status_code, response.mimetype) == (status, "text/html")
    assert words in response.text


def test_static_files_are_kept_only_under_the_present_version(client):
    path = re.search(r'src="(/static/[^"]+\.js)"', client.get("/maze").text)[1]
    assert "immutable" in client.get(path).headers["Cache-Control"]
    assert client.get(path).mimetype == "text/javascript"
    assert client.get("/static/older/js/maze/main.js").headers["Cache-Control"] == "no-cache"
    assert client.get("/maze").headers["Cache-Control"] == "no-cache"
    assert client.get("/static/older/../pyproject.toml").status_code == 404


def test_a_link_unfurls_as_itself_and_the_server_judges_its_solution(client):
    assert meta(client.get(f"/maze/{MAZE}"), "title") == "A maze of 3 columns: xX* over x1*"
    assert meta(client.get(f"/maze/{MAZE}"), "image") == f"http://localhost/maze/{MAZE}/preview.png"
    assert meta(client.get(f"/meander/{SOLVED}"), "description").startswith("Solved")
    for solution, why in [
        ("5656.4732.5762.4343", "it makes 2 separate loops, the smallest through row 1, column 1"),
        ("5656.4132.5762.4343", "the line at row 1, column 2 meets no end at row 2, column 2"),
        ("5656.4032.5762.4343", "row 2, column 2 is empty"),
        ("5116.2562.2222.4343", "the clue at row 1, column 2 was changed"),
    ]:
        code = links.write("meander", "5656.4032.5762.4343", {"solution": solution})
        assert meta(client.get(f"/meander/{code}"), "description") == f"This solution is wrong: {why}."


def test_forms_work_without_javascript_and_text_stays_text(client):
    assert client.post("/", data={"input": "xX*\nx1*"}).location == f"/maze/{MAZE}"
    for path in ("/", "/maze"):
        response = client.post(path, data={"input": "</textarea><b>x\n*"})
        assert response.status_code == 400
        assert "&lt;/textarea&gt;&lt;b&gt;x\n*</textarea>" in response.text
        assert "<b>x" not in response.text


@pytest.mark.parametrize("passed_on", ["", "/puzzles"])
def test_addresses_behind_a_proxy_with_a_path_prefix(passed_on):
    client = create_app({"WEBVIZ_PUBLIC_URL": "https://example.org/puzzles/"}).test_client()
    page = client.get(f"{passed_on}/maze/{MAZE}")
    assert meta(page, "image") == f"https://example.org/puzzles/maze/{MAZE}/preview.png"
    assert all(path.startswith("/puzzles/") for path in re.findall(r'(?:href|src|action)="([^"?]*)"', page.text))
    assert client.post(f"{passed_on}/api/v1/maze", data="xX*/x1*").json["link"] == f"/puzzles/maze/{MAZE}"
    shared = client.post(f"{passed_on}/api/v1/maze/share", data=MAZE).json
    assert shared["embed"] == f"https://example.org/puzzles/embed/maze/{MAZE}"


def test_behind_a_proxy_with_no_setting_a_shared_link_keeps_the_visitors_address(client):
    shared = client.post("/api/v1/maze/share", data=MAZE, headers={"Origin": "https://example.org"}).json
    assert shared["url"] == f"https://example.org/maze/{MAZE}"


def test_a_slash_at_the_end_does_no_harm(client):
    link = client.post("/api/v1/maze", data="x1\n*X").json["link"]
    assert "x1\n*X" in client.get(f"{link}/").text
    assert client.get("/maze/").status_code == 200


@pytest.mark.parametrize(
    ("query", "words"),
    [("size=3", "from 4 to 15"), ("level=x", "medium"), ("seed=a%26b", "letters, digits")],
)
def test_a_worksheet_refuses_bad_options(client, query, words):
    response = client.get(f"/meander/worksheet?{query}")
    assert (response.status_code, response.mimetype) == (400, "text/html")
    assert words in response.text


@pytest.mark.parametrize("date", ["2026-02-30", "9999-01-01", "soon"])
def test_a_bad_date_gets_a_page_that_names_it(client, date):
    response = client.get(f"/daily/{date}")
    assert (response.status_code, response.mimetype) == (400, "text/html")
    assert date in response.text
