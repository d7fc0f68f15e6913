import re
import subprocess
import sys
from urllib.request import urlopen

import webviz
from tests.support.cases import ROOT
from tests.support.serving import serving


def test_the_wheel_serves_its_templates_static_files_and_fonts(tmp_path):
    subprocess.run([sys.executable, "-m", "build", "--outdir", tmp_path, ROOT], check=True, capture_output=True)
    (wheel,) = tmp_path.glob("*.whl")
    target = tmp_path / "site"
    subprocess.run([sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--target", target, wheel], check=True)
    script = f"from webviz import assets, cli; assert assets.STATIC.is_relative_to({str(target)!r}); cli.main()"
    command = [sys.executable, "-c", script, "--port", "0", "--no-browser"]
    with serving(command, cwd=tmp_path, PYTHONPATH=str(target)) as server, urlopen(f"{server.url}/meander") as page:
        paths = re.findall(r'"(?:http://[^/]+)?(/static/[^"]+|/meander/[^"]+\.png)"', page.read().decode())
        types = set()
        for path in paths:
            with urlopen(server.url + path) as reply:
                types.add(reply.headers.get_content_type())
    assert types == {"text/css", "text/javascript", "image/svg+xml", "image/png"}


def test_the_public_interface():
    assert webviz.__all__ == ["InputError", "create_app", "solve"]
