"""The `webviz` command."""

import argparse
import json
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from webviz import limits
from webviz.errors import WebvizError
from webviz.puzzles import PUZZLES, solve

DEFAULT_PORT = 8642
NO_SOLUTION, BAD_INPUT = 1, 2


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status."""
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help")):
        arguments.insert(0, "serve")
    parser, commands = _parsers()
    if arguments[0] not in commands:
        parser.parse_args(arguments)
    # Intermixed, so that FILE may follow an option.
    given = commands[arguments[0]].parse_intermixed_args(arguments[1:])
    try:
        return _serve(given) if arguments[0] == "serve" else _solve(given)
    except WebvizError as error:
        print(f"webviz: {error}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has had enough, as `head` does. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141


def _parsers() -> tuple[argparse.ArgumentParser, dict[str, argparse.ArgumentParser]]:
    parser = argparse.ArgumentParser("webviz", description="Watch, play and share three puzzles.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    serving = commands.add_parser("serve", help="serve the app (the default)")
    serving.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: %(default)s)")
    serving.add_argument("--port", type=_port, default=DEFAULT_PORT, help="0 for any free one (default: %(default)s)")
    serving.add_argument("--no-browser", dest="browser", action="store_false", help="don't open a browser")
    solving = commands.add_parser("solve", help="print a puzzle's answer")
    solving.add_argument("puzzle", choices=list(PUZZLES))
    solving.add_argument("file", nargs="?", default="-", help="the puzzle (default: standard input)")
    solving.add_argument("--json", action="store_true", help="print the API's reply")
    return parser, {"serve": serving, "solve": solving}


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


def _serve(given: argparse.Namespace) -> int:
    # Imported here, so that `webviz solve` never loads Flask or Pillow.
    from webviz.web.server import serve

    return serve(given.host, given.port, given.browser)


def _solve(given: argparse.Namespace) -> int:
    try:
        with sys.stdin.buffer if given.file == "-" else Path(given.file).open("rb") as source:
            data = source.read(limits.BODY_BYTES + 1)
    except OSError as error:
        print(f"webviz: Can't read {given.file}: {error.strerror}.", file=sys.stderr)
        return BAD_INPUT
    reply = solve(given.puzzle, data, trace=given.json)
    puzzle_type = PUZZLES[given.puzzle]
    print(json.dumps(reply) if given.json else puzzle_type.report(reply["answer"]), flush=True)
    return 0 if puzzle_type.has_solution(reply["answer"]) else NO_SOLUTION
