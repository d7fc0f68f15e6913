"""Running somebody's program once: with no shell, within limits, and leaving nothing running."""

import os
import re
import secrets
import signal
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, NamedTuple

from webviz.checking.challenge import Fault
from webviz.checking.stand_in import StandIn, build_stand_in
from webviz.core.errors import WebvizError

MOST_OUTPUT = 2**20
POLL_SECONDS = 0.002
MOST_POLLS_OF_A_START = 500
MARK = "WEBVIZ_CHECK"
"""An environment variable that all of the program's processes inherit."""
PATH_HERE = re.compile(r"(--?[\w-]+=)?\{\}")
"""Only a whole word or an option's value, since code in a command has braces too."""
COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")


class Run(NamedTuple):
    """What a program printed, and the fault if it did not end properly."""

    output: str
    errors: str
    fault: Fault | None
    has_read: bool = True
    """Whether any of its standard input is gone."""


class Program:
    """A command, and how it gets its input: on standard input, and also in a `file` or at `{}` if it asks so."""

    def __init__(self, command: Sequence[str], file: str | None, seconds: float, room: Path) -> None:
        """`room` is an empty folder for as long as the check takes."""
        self.command = list(command)
        self.file = file
        self.seconds = seconds
        self.gets_file = file is not None or any(map(PATH_HERE.fullmatch, command))
        self.place = StandIn(Path.cwd(), self.command, room / "input.txt")
        if file is not None:
            self.place = build_stand_in(room, file, command)

    def run(self, text: str, is_piped: bool = False) -> Run:
        """Raises `WebvizError` if it can't be started."""
        mark = secrets.token_hex(8)
        folder, words, file, _ = self.place
        command = [word.replace("{}", str(file)) if PATH_HERE.fullmatch(word) else word for word in words]
        file.write_bytes(text.encode())
        # Python would write a file in the system's encoding, which may lack what the program prints.
        environment = os.environ | {MARK: mark, "PWD": str(folder), "PYTHONIOENCODING": "utf-8"}
        # Files, because a pipe would stay open for as long as any child of the program held it.
        with _make_stdin(text.encode(), is_piped) as given, TemporaryFile() as output, TemporaryFile() as errors:
            try:
                process = subprocess.Popen(
                    command,
                    cwd=folder,
                    env=environment,
                    stdin=given,
                    stdout=output,
                    stderr=errors,
                    start_new_session=True,
                )
            except OSError as error:
                advice = " Give the command and its arguments as separate words." if " " in command[0] else ""
                raise WebvizError("cannot-run", f"Can't run “{self.command[0]}”: {error.strerror}.{advice}") from None
            try:
                fault = _watch_process(process, (output, errors), self.seconds)
            finally:
                _end_processes(process, mark)
            errors_here = _read_output(errors).replace(str(folder), str(Path.cwd()))
            return Run(_read_output(output), errors_here, fault, has_read=given.read() != text.encode())


def _make_stdin(data: bytes, is_piped: bool) -> IO[bytes]:
    """Standard input. Only a pipe shows every way of reading it, but some programs need a file."""
    if is_piped:
        reading, writing = os.pipe()
        os.write(writing, data)
        os.close(writing)
        return os.fdopen(reading, "rb", buffering=0)
    file = TemporaryFile(buffering=0)  # noqa: SIM115
    file.write(data)
    file.seek(0)
    return file


def _watch_process(process: subprocess.Popen[bytes], files: Sequence[IO[bytes]], seconds: float) -> Fault | None:
    deadline = time.monotonic() + seconds
    while True:
        status = process.poll()
        if any(os.fstat(file.fileno()).st_size > MOST_OUTPUT for file in files):
            return Fault("flood", "It printed more than 1 MiB, and was stopped.")
        if status is not None:
            return Fault("crash", _describe_ending(status)) if status else None
        if time.monotonic() > deadline:
            return Fault("hang", f"It was stopped after {seconds:g} s. If it is only slow, raise --timeout.")
        time.sleep(POLL_SECONDS)


def _describe_ending(status: int) -> str:
    if status > 0:
        return f"It ended with exit status {status}."
    return f"It was ended by signal {-status} ({signal.strsignal(-status)})."


def _end_processes(process: subprocess.Popen[bytes], mark: str) -> None:
    """End the program and all that it started."""
    if sys.platform == "win32":
        if process.poll() is None:
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True)
    else:
        with suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL)
        # On Linux, a child that has left the process group is still known by its mark.
        for folder in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                if f"{MARK}={mark}".encode() in _read_environment(folder):
                    os.kill(int(folder.name), signal.SIGKILL)
    process.wait()


def _read_environment(folder: Path) -> bytes:
    """That of a process, from its folder in /proc. One that is just starting has its program, but no arguments yet."""
    if environment := (folder / "environ").read_bytes():
        return environment
    for _ in range(MOST_POLLS_OF_A_START):
        if (folder / "cmdline").read_bytes() or not (folder / "exe").exists():
            break
        time.sleep(POLL_SECONDS)
    return (folder / "environ").read_bytes()


def _read_output(file: IO[bytes]) -> str:
    file.seek(0)
    return COLOUR_CODE.sub("", file.read(MOST_OUTPUT).decode(errors="replace"))
