"""The project's own virtual environment, so that the system's Python is never touched."""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
HOME = ROOT / ".venv"
PYTHON = HOME / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)


def prepare(*extras: str) -> str:
    """Install the project with some of its extras unless that is done, and return the environment's Python."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("webviz needs Python 3.11 or later.")
    recipe = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()[:12]
    stamps = [HOME / f"installed-{recipe}-{part}" for part in ("app", *extras)]
    if not (PYTHON.exists() and all(stamp.exists() for stamp in stamps)):
        print(f"Installing into {HOME} ...", flush=True)
        _create()
        wanted = f".[{','.join(extras)}]" if extras else "."
        if subprocess.call([PYTHON, "-m", "pip", "install", "--quiet", "--editable", wanted], cwd=ROOT):
            sys.exit("The installation failed; pip's message is above.")
        for stamp in stamps:
            stamp.touch()
    return str(PYTHON)


def _create() -> None:
    if PYTHON.exists() and subprocess.run([PYTHON, "-m", "pip", "--version"], capture_output=True).returncode == 0:
        return
    try:
        venv.create(HOME, with_pip=True, symlinks=os.name != "nt")
    except (subprocess.CalledProcessError, SystemExit):
        sys.exit("This Python can't make a virtual environment. On Debian or Ubuntu, install python3-venv.")


if __name__ == "__main__":
    prepare(*sys.argv[1:])
