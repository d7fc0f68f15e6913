"""The errors that reach users, each with a stable code."""

from typing import ClassVar, NotRequired, TypedDict, cast

from webviz.core.words import say


class OtherPuzzle(TypedDict):
    """The puzzle that a refused text really is, and a link that opens it."""

    puzzle: str
    link: str


class Advice(TypedDict, total=False):
    """What a refused text may be: another puzzle, or but for one slip either of two."""

    instead: OtherPuzzle
    choices: list[str]


class ErrorJson(Advice):
    """The `error` object of an API reply."""

    code: str
    message: str
    line: NotRequired[int]
    column: NotRequired[int]


class WebvizError(Exception):
    """An error to show to the user, with its line and column (from 1) if it has a place in the input."""

    status: ClassVar[int] = 400

    def __init__(self, code: str, message: str, line: int | None = None, column: int | None = None) -> None:
        super().__init__(code, message, line, column)
        self.code = code
        self.message = message
        self.advice: Advice = {}
        self.move_to(line, column)

    def move_to(self, line: int | None, column: int | None) -> None:
        """Give it its place."""
        self.line = line
        self.column = column
        # Written now, because the language may have changed by the time that it is printed.
        self._placed = say(
            "Line {line}, column {column}: {message}", line=str(line), column=str(column), message=self.message
        )

    def __str__(self) -> str:
        return self._placed if self.line else self.message

    def as_json(self) -> ErrorJson:
        """This error as the API sends it."""
        place = {"line": self.line, "column": self.column} if self.line else {}
        return cast(ErrorJson, {"code": self.code, "message": self.message, **place, **self.advice})


class InputError(WebvizError):
    """The text, link or option is not understood."""


class TooLargeError(InputError):
    """The input is past a size limit."""

    status = 413


class OverworkError(WebvizError):
    """The server is full, or the time or work allowed ran out."""

    status = 503


class DrawingError(WebvizError):
    """One of our scripts failed while it drew a picture."""

    status = 500
