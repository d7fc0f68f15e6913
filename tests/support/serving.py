"""Real server processes on loopback."""

import os
import re
import shlex
import socket
import subprocess
import sys
from contextlib import contextmanager
from typing import NamedTuple

from tests.support.cases import ROOT

SERVE = (sys.executable, "-m", "webviz", "serve", "--port", "0", "--no-browser")
AT_FULL_PRIORITY = """
from webviz import cli
from webviz.web.work.workers import NICENESS
NICENESS.update(dict.fromkeys(NICENESS, 0))
cli.main()
"""
# Tight compression pays only over many visits.
COMPRESS_LOOSELY = """
import brotli
from webviz.web.routes.static_files import COMPRESSORS
COMPRESSORS["br"] = lambda data: brotli.compress(data, quality=1)
"""


def at_full_priority(before=""):
    """The command for a server whose workers the other tests can't starve. It first runs the source `before`."""
    return [sys.executable, "-c", before + AT_FULL_PRIORITY, "--port", "0", "--no-browser"]


def manuals_gunicorn():
    line = re.search(r"^gunicorn .*", (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8"), re.MULTILINE)[0]
    return [sys.executable, "-m", *shlex.split(line.replace(":8642", ":0"))]


def manuals_recipe():
    """The build command and the start command of "Put it online"."""
    return re.findall(
        r"(?:Build|Start) command:\s+```sh\n(.*)", (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")
    )


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


class Server(NamedTuple):
    url: str
    process: subprocess.Popen


@contextmanager
def serving(command=SERVE, cwd=ROOT, **settings):
    """Start a server, and wait for it to print its address."""
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(command, cwd=cwd, env=os.environ | settings, **options) as process:
        try:
            printed = ""
            while not (address := re.search(r"http://127\.0\.0\.1:\d+", printed)):
                line = process.stdout.readline()
                assert line, f"The server ended: {printed}"
                printed += line
            yield Server(address[0], process)
        finally:
            process.terminate()
