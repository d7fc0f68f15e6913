"""The manual's recipes, behind a real nginx."""

import json
import os
import re
import socket
import ssl
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager, suppress
from random import Random
from urllib.parse import quote, urlencode, urlsplit
from urllib.request import urlopen

import pytest

from tests.support.cases import ROOT
from tests.support.effort import sample
from tests.support.programs import program
from tests.support.serving import SERVE, free_port, manuals_gunicorn, manuals_recipe, serving
from webviz import create_app
from webviz.core import links
from webviz.meander import jobs
from webviz.meander.model.board import Board

NGINX = """daemon off; master_process off; pid nginx.pid; error_log stderr; events {{}}
http {{
    access_log off;
    client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path cgi; uwsgi_temp_path cgi; scgi_temp_path cgi;
    server {{ listen 127.0.0.1:{port}; {location} }}
}}"""


@contextmanager
def behind_nginx(folder, prefix, strips):
    """The public address of the app."""
    location = re.search(r"```nginx\n(.*?)```", (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8"), re.DOTALL)[
        1
    ]
    port = free_port()
    url = f"http://127.0.0.1:{port}{quote(prefix)}"
    with serving(manuals_gunicorn(), WEBVIZ_PUBLIC_URL=url) as server:
        location = location.replace("/puzzles", prefix).replace("http://127.0.0.1:8642", server.url + "/" * strips)
        with nginx(folder, port, location):
            yield url


@contextmanager
def nginx(folder, port, location, options=""):
    (folder / "nginx.conf").write_text(NGINX.format(port=f"{port} {options}", location=location), encoding="utf-8")
    with subprocess.Popen([program("nginx"), "-e", "stderr", "-p", folder, "-c", "nginx.conf"]) as process:
        try:
            while process.poll() is None and not is_listening(port):
                time.sleep(0.02)
            yield
        finally:
            process.terminate()


def is_listening(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False


def text_at(url, data=None):
    with urlopen(quote(url, safe="/:%?="), data and data.encode()) as reply:
        return reply.read().decode()


def maze_of(width):
    return "\n".join("".join(Random(row).choices("*1xX", k=width)) for row in range(2))


@pytest.mark.engines
@pytest.mark.parametrize(("prefix", "strips"), [("/puzzles", False), ("/meander", True), ("/énigmes", False)])
def test_pages_files_forms_and_links_of_every_length(tmp_path, prefix, strips):
    with behind_nginx(tmp_path, prefix, strips) as url:
        origin = url.removesuffix(quote(prefix))
        assert "Three puzzles" in text_at(f"{url}/")
        page = text_at(f"{url}/meander")
        assert "Watch the solver" in page
        assert "use strict" in text_at(origin + re.search(r'<script [^>]*src="([^"]+)"', page)[1])
        with urlopen(quote(re.search(r'og:image" content="([^"]+)"', page)[1], safe="/:%")) as preview:
            assert preview.headers.get_content_type() == "image/png"
        for width in (4, 1400, 3500, 200_000):
            solved = json.loads(text_at(f"{url}/api/v1/maze?trace=0", maze_of(width)))
            path, _, fragment = solved["link"].partition("#")
            assert len(path) < 2000
            assert "How many steps" in text_at(origin + path)
            assert json.loads(text_at(f"{url}/api/v1/maze/open", fragment or path.split("/")[-1]))["input"] == maze_of(
                width
            )
            posted = text_at(f"{url}/maze", urlencode({"input": maze_of(width)}))
            assert (f"<pre>{solved['answer']['steps']}</pre>" if fragment else "Show the answer") in posted


@pytest.mark.parametrize("prefix", ["/meander", "/maze", "/daily", "/api", "/énigmes", "/a%20b"])
def test_a_prefix_may_look_like_one_of_the_apps_own_paths(client, prefix):
    hosted = create_app({"WEBVIZ_PUBLIC_URL": f"https://example.org{prefix}"}).test_client()
    linked = [
        f"/{name}/{links.write(name, spelling, {})}" for name, spelling in (("meander", "06.00"), ("maze", "x.o"))
    ]
    for path in ("/", "/meander", "/maze", "/daily", "/daily/2026-03-02", "/meander/worksheet", *linked):
        # A proxy may strip the prefix, or leave it.
        replies = (hosted.get(path), hosted.get(prefix + path), client.get(path))
        assert len({re.search("<title>.*</title>", reply.text)[0] for reply in replies}) == 1, path


@pytest.mark.engines
def test_the_recipe_for_a_free_host_behind_a_proxy_that_ends_tls(tmp_path):
    build, start = manuals_recipe()
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "venv"], check=True)
    path = f"{tmp_path / 'venv' / 'bin'}{os.pathsep}{os.environ['PATH']}"
    subprocess.run(["bash", "-c", build], cwd=ROOT, env=os.environ | {"PATH": path}, check=True, capture_output=True)
    certificate = (
        "req -x509 -newkey rsa:2048 -nodes -keyout key -out cert -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    )
    subprocess.run(["openssl", *certificate.split()], cwd=tmp_path, check=True, capture_output=True)
    trust, port = ssl.create_default_context(cafile=tmp_path / "cert"), free_port()
    url = f"https://127.0.0.1:{port}"
    with serving(["bash", "-c", start], tmp_path, PATH=path, PORT=str(free_port()), RENDER_EXTERNAL_URL=url) as server:
        proxy = f"ssl_certificate cert; ssl_certificate_key key; location / {{ proxy_pass {server.url}; }}"
        with nginx(tmp_path, port, proxy, "ssl"):
            code = links.write("meander", "06.00", {"solution": "56.43"})
            with urlopen(f"{url}/api/v1/meander/share", code.encode(), context=trust) as reply:
                shared = json.load(reply)["url"]
            assert shared == f"{url}/meander/{code}"
            with urlopen(shared, context=trust) as page:
                preview = re.search(r'og:image" content="([^"]+)"', page.read().decode())[1]
            for address in (preview, f"{shared}/walk.gif", f"{shared}/page.html", f"{url}/api/v1/meander/daily"):
                with urlopen(address, context=trust) as reply:
                    assert (reply.status, address.startswith(url)) == (200, True)


@pytest.mark.parametrize(("files", "idle"), sample([(256, 250), (1024, 450)]))
def test_idle_connections_never_lock_a_newcomer_out(files, idle):
    with serving(["bash", "-c", f'ulimit -n {files}; exec "$@"', "-", *SERVE]) as server, ExitStack() as connections:
        for _ in range(idle):
            connections.enter_context(socket.create_connection(("127.0.0.1", urlsplit(server.url).port)))
        with urlopen(f"{server.url}/maze", timeout=60) as reply:
            assert reply.status == 200


def test_a_list_of_solutions_ends_when_its_time_does(monkeypatch):
    monkeypatch.setattr(jobs, "SECONDS_TO_LIST", -1)
    listed = jobs.list_solutions(Board(6, 6, bytes(36)), 1000)
    assert (len(listed["solutions"]), listed["complete"]) == (1, False)
