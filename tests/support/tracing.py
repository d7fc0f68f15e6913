"""Running a program that a page shows, line by line."""

import contextlib
import io
import sys


def run(source):
    """What a program prints, and each line that it runs with the variables after that line."""
    moments, running = [], {}

    def note(frame, event, _):
        if frame.f_code.co_filename != "<copied>":
            return None
        if frame in running:
            moments.append((running.pop(frame), dict(frame.f_locals)))
        if event == "line":
            running[frame] = frame.f_lineno
        return note

    program, earlier = compile(source, "<copied>", "exec"), sys.gettrace()
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        sys.settrace(note)
        try:
            exec(program, {})
        finally:
            sys.settrace(earlier)
    return printed.getvalue(), moments


def has_values(variables, shown):
    return all(name in variables and repr(variables[name]) == value for name, value in shown.items())


def assert_among(shown, moments):
    """Each (line, values) that the page showed really happened, and in that order."""
    at = 0
    for position, (line, values) in enumerate(shown):
        alike = (i for i in range(at, len(moments)) if moments[i][0] == line and has_values(moments[i][1], values))
        at = next(alike, None)
        assert at is not None, f"At position {position}, the program does not go on to line {line} with {values}."
