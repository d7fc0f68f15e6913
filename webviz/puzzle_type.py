"""The doors that every puzzle has, so that the web app and the command need to know no puzzle."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from webviz import links
from webviz.cost import Cost
from webviz.drawing import Animation
from webviz.errors import InputError
from webviz.links import View
from webviz.trace import Json, Outcome
from webviz.words import listed

P = TypeVar("P")
Options = Mapping[str, str]

UNMISTAKABLE = 3


class Example(NamedTuple):
    """A puzzle that the page offers in one click."""

    name: str
    text: str


@dataclass(frozen=True, kw_only=True)
class LinkFormat(Generic[P]):
    """How a puzzle stands in a link."""

    spell: Callable[[P], str]
    unspell: Callable[[str, View], P]
    longest: int
    view: Mapping[str, str]
    """The pattern of each key's value, besides `at`."""
    alone: View
    """The view that gives nothing away."""


@dataclass(frozen=True, kw_only=True)
class PuzzleType(Generic[P]):
    """One of the puzzles."""

    name: str
    blurb: str
    examples: Sequence[Example]
    poster: View
    """The view of the first example that the home page shows."""
    parse: Callable[[bytes | str], P]
    show: Callable[[P], str]
    resemblance: Callable[[str], float]
    """How much a text looks like this puzzle: 0 for not at all, 1 for the usual guess, and `UNMISTAKABLE` for no other."""
    solve: Callable[[P, Options, bool], Outcome]
    """Takes the options, and whether a trace is wanted."""
    options: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The values of each option, its default first."""
    cost: Callable[[P], Cost]
    report: Callable[[Json], str]
    """An answer as the command prints it."""
    describe: Callable[[P, View], tuple[str, str]]
    """A link's title and description."""
    link: LinkFormat[P]
    animation: Callable[[P, View, bool], Animation]
    """Takes the view, and whether the whole walk is wanted or only the picture that the view shows."""
    opened: Callable[[P, View], Json] = lambda puzzle, view: {}
    """What the page is told about a link, besides its puzzle and view."""
    page: Json = field(default_factory=dict)
    """Tables for the page's template and script."""

    def code(self, puzzle: P, view: View) -> str:
        """The code of a link."""
        return links.write(self.name, self.link.spell(puzzle), view)

    def path(self, puzzle: P, view: View) -> str:
        """A link's address, from the app's root."""
        return links.path(self.name, self.code(puzzle, view))

    def open(self, code: str) -> tuple[P, View]:
        """The puzzle and view in a link's code."""
        spelling, view = links.read(self.name, code, self.link.longest)
        patterns = {"at": "end|[0-9]{1,9}", **self.link.view}
        if not all(key in patterns and re.fullmatch(patterns[key], value) for key, value in view.items()):
            raise links.damaged()
        try:
            return self.link.unspell(spelling, view), view
        except InputError as error:
            raise type(error)(error.code, error.message) from None

    def chosen(self, given: Options) -> dict[str, str]:
        """Every option's value, checked."""
        return {name: choice(given, name, values) for name, values in self.options.items()}

    def reply(self, puzzle: P, options: Options, traced: bool = True, root: str = "") -> Json:
        """The API's reply, for an app served under `root`."""
        options = self.chosen(options)
        outcome = self.solve(puzzle, options, traced)
        view = {name: value for name, value in options.items() if value != self.options[name][0]}
        spelling = self.link.spell(puzzle)
        return {
            "puzzle": self.name,
            "input": self.show(puzzle),
            "answer": outcome.answer,
            **({"trace": outcome.trace} if traced else {}),
            "truncated": outcome.truncated,
            "link": root + links.path(self.name, links.write(self.name, spelling, view)),
            "spelling": links.pack(spelling),
            **outcome.extra,
        }


def choice(given: Options, name: str, values: Sequence[str]) -> str:
    """An option's value, which must be one of `values`; the first is its default."""
    value = given.get(name, values[0])
    if value not in values:
        raise InputError("bad-option", f"The option “{name}” must be {listed(values, 'or')}.")
    return value
