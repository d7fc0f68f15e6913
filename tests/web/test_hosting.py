import json
import os
import re
import shlex
import sys
from random import Random
from urllib.request import urlopen

import pytest

from tests.support.cases import ROOT
from tests.support.serving import serving


@pytest.mark.skipif(os.name == "nt", reason="gunicorn has no Windows build")
def test_the_manuals_gunicorn_command_serves_links_of_every_length():
    line = re.search(r"^gunicorn .*", (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8"), re.MULTILINE)[0]
    command = [sys.executable, "-m", *shlex.split(line.replace(":8642", ":0"))]
    with serving(command) as server:
        for width in (4, 1400, 1700, 200_000):
            maze = "\n".join("".join(Random(row).choices("*1xX", k=width)) for row in range(2))
            with urlopen(f"{server.url}/api/v1/maze?trace=0", maze.encode()) as reply:
                path, _, fragment = json.load(reply)["link"].partition("#")
            with urlopen(server.url + path) as page:
                assert (page.status, len(path) < 2000) == (200, True)
            with urlopen(f"{server.url}/api/v1/maze/open", (fragment or path.split("/")[-1]).encode()) as reply:
                assert json.load(reply)["input"] == maze
