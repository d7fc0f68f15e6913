"""What to tell the author of a program that takes no notice of its input: how it seems to get one, and what to run.

The program's errors and its source are searched for clues, the surest first: a file that it says is missing, a use of
its arguments, a file's name in quotes, and last a JavaScript file that only defines a function.
"""

import os
import re
import shlex
from pathlib import Path

from webviz.checking.answers import SAMPLE
from webviz.checking.program import Program, Run
from webviz.core.words import join_with_and

LONGEST_SOURCE = 200_000
FILE_NAME = re.compile(r"""["'`]/?([\w./ -]*?(?:\.(?:txt|in|input|dat)|\binputs?(?:/[\w./-]+)?))["'`]""")
MISSING = re.compile("no ?such ?file|not ?found|(?:cannot|could not|can't|unable to) (?:find|open)", re.IGNORECASE)
BARE_FILE_NAME = re.compile(r"(?<!\S)[\w./-]*(?:\.(?:txt|in|input|dat)|\binputs?(?:/[\w./-]+)?)(?=: | \(|$)", re.M)
"""Java and Go put no quotes round the name of a file that is missing."""
USAGE = re.compile(r"\busage ?:", re.IGNORECASE)
TAKES_PATH = re.compile(r"\b(?:argv|ARGV|ARGF|os\.Args|env::args|argparse|args\[0\]|(?i:usage) ?:)")
READS_STDIN = re.compile(r"stdin|\binput\(|readFileSync\(0|System\.in\b", re.IGNORECASE)
MOST_NAMED = 5
DECLARED = re.compile(r"^(?:function|const|let|var) +([\w$]+) *(?:\(|= *(?:function|\(|[\w$]+ *=>))", re.MULTILINE)

JS_CALLS = {
    "maze": "console.log(f(...lines))",
    "meander": 'const grid = lines.map(numbers), out = f(grid); console.log((out?.map ? out : grid).join("/"))',
    "race": "console.log(String(f(...lines.map(numbers))))",
}


def make_js_wrapper(puzzle: str, source: str, text: str = "") -> list[str]:
    """A command that calls the last function of a JavaScript file, with the arguments of `webviz.check`."""
    names = DECLARED.findall(text)
    function = f'read(process.argv[1]) + "\\n;{names[-1]}"' if names else '"f = " + read(process.argv[1])'
    script = (
        'const read = (file) => fs.readFileSync(file, "utf8"), lines = read(0).trim().split("\\n"), '
        f"numbers = (line) => line.match(/\\d+/g).map(Number); f = (0, eval)({function}); "
    )
    return ["node", "-e", script + JS_CALLS[puzzle], source]


def write_advice(puzzle: str, options: list[str], program: Program, ran: Run) -> str | None:
    """The cause, and what to try next. None if it failed for another reason before it could read anything."""
    # `java Day6` runs what was compiled from Day6.java.
    sources = list(map(Path, _keep_files([word + ending for word in program.command for ending in ("", ".java")])[-1:]))
    texts = [source.read_bytes()[:LONGEST_SOURCE].decode(errors="replace") for source in sources]
    text = " ".join(each for each in [*texts, *program.command[1:]] if "\0" not in each)
    place = "what is in the file that it is given" if program.gets_file else "standard input"
    cause = f"It doesn't read {place}, so it does the same whatever the puzzle."

    def suggest_command(why: str, *words: str) -> str:
        return f"{cause} {why} Try:\n\n    {shlex.join(['webviz', 'check', puzzle, *options, *words])}"

    printed = f"{ran.errors}\n{ran.output}"
    complaints = "\n".join(filter(MISSING.search, printed.splitlines()))
    missing = _find_input_file(BARE_FILE_NAME.sub(r'"\g<0>"', complaints), [])
    named = set(re.findall(r"[\w.-]+", complaints))
    absent = [word for word in program.command[1:] if Path(word).name in named and not _keep_files([word])]
    if absent and not missing:
        return f"It never started, because “{absent[0]}” was not found. Check that name, and build it if need be."
    is_explained = missing or TAKES_PATH.search(printed)
    if (
        ran.fault
        and not is_explained
        and (program.gets_file or READS_STDIN.search(text) or "SyntaxError" in ran.errors)
    ):
        return None
    if not missing and not program.gets_file and TAKES_PATH.search(f"{text} {printed}"):
        return suggest_command("It seems to take a file's path.", "--", *program.command, "{}")
    if not missing and USAGE.search(printed):
        return f"{cause} It printed its usage. Give it the arguments that it asks for, with {{}} for a file's path."
    if (name := missing or _find_input_file(text, sources)) and name != os.path.relpath(program.file or "."):
        return suggest_command(f"It seems to open {name}.", "--file", name, "--", *program.command)
    if ran.fault and ran.fault.kind == "hang":
        return f"{cause} If the puzzle is in its source, that takes an edit. If it is slow to start, raise --timeout."
    # Rust's error doesn't name the file that is missing.
    if ran.fault and (program.gets_file or not complaints):
        return None
    if sources and sources[0].suffix == ".js" and not ran.output.strip():
        return suggest_command(
            "It seems to be a bare function.", "--", *make_js_wrapper(puzzle, str(sources[0]), texts[0])
        )
    if program.gets_file:
        return f"{cause} It may open a file of another name, or by an absolute path, which --file can't stand in for."
    either_way = "If the puzzle is in its source, that takes an edit. If it opens a file, give that file's name."
    return suggest_command(either_way, "--file", "input.txt", "--", *program.command)


def explain_left_out(program: Program, ran: Run) -> str:
    """What a program may have missed in the stand-in: all that is lacking here, and what its errors name above."""
    words = set(re.findall(r"[\w.-]+", ran.errors))
    here = Path.cwd()
    names = [
        os.path.relpath(path)
        for path in program.place.left_out
        if path.is_relative_to(here) or (path.parent in here.parents and path.name in words)
    ]
    if not names:
        return ""
    return (
        f"To keep your files safe, --file runs it in a copy, and this was too much to copy: "
        f"{join_with_and(names[:MOST_NAMED])}. If it needs that, have it read standard input or take a path at {{}}."
    )


def _keep_files(words: list[str]) -> list[str]:
    """Those words that name a file."""
    # Unlike `Path.is_file`, this takes a word of any length, such as a whole script.
    return list(filter(os.path.isfile, words))


def _find_input_file(text: str, sources: list[Path]) -> str | None:
    """The likeliest input file that a text names, as a path from here. It may lie beside the source."""
    quoted = sorted(FILE_NAME.finditer(text), key=lambda found: bool(SAMPLE.search(found[1])))
    if not quoted:
        return None
    written = quoted[0][0][1:-1]
    name = quoted[0][1]
    there = _keep_files([written, *(str(source.parent / name) for source in sources)])
    return os.path.relpath(there[0] if there else name if sources else written)
