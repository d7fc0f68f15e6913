"""What every puzzle provides, so that the web app and the command can treat all puzzles alike."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from pkgutil import resolve_name
from typing import Any, Generic, NamedTuple, TypeVar, cast
from urllib.parse import urlencode

from webviz.core import link_results, link_titles, links
from webviz.core.cost import Cost
from webviz.core.errors import InputError
from webviz.core.links import View
from webviz.core.replies import AnswerT, Carried, EventT, OpenReply, Outcome, SetAside, SolveReply, Verdict
from webviz.core.words import join_with_or, say
from webviz.reading.span import Input, to_source

P = TypeVar("P")
Options = Mapping[str, Any]

UNMISTAKABLE = 3
"""The resemblance of a text that can be no other puzzle."""

COMMON_VIEW = {
    "at": "end|[0-9]{1,9}",
    "title": link_titles.PATTERN,
    "tab": "program",
    "round": "[0-9]{1,9}",
    "marks": "[01]{1,10}",
    "earlier": r"[0-9]{1,9}\.[0-9]{1,9}",
    **link_results.VIEW,
}
"""The keys that any link's view may have, each with a regular expression for its value."""


class Reading(NamedTuple, Generic[P]):
    """The puzzle in a text, and the parts of that text which are not in the puzzle."""

    puzzle: P
    set_aside: list[SetAside]


class Example(NamedTuple):
    """A puzzle that the page offers in one click."""

    name: str
    text: str


@dataclass(frozen=True, kw_only=True)
class LinkFormat(Generic[P]):
    """How one type of puzzle is written in a link."""

    spell: Callable[[P], str]
    """Writes a puzzle in letters, digits and dots."""
    unspell: Callable[[str, View], P]
    """Reads it back, and checks that the view suits it."""
    longest: int
    """The most characters that a spelling may have."""
    view: Mapping[str, str]
    """The keys that a view may have besides `COMMON_VIEW`, each with a regular expression for its value."""
    alone: View
    """The view that shows the puzzle without giving its answer away."""


@dataclass(frozen=True, kw_only=True)
class PuzzleType(Generic[P, AnswerT, EventT]):
    """The maze, the meander or the race. `P` is one such puzzle, as `parse` returns it.

    The fields are what every puzzle must give. The methods suit a puzzle whose links hold no more than a place in its
    trace. The meander's links hold games too, so it overrides some.
    """

    name: str
    title: str
    a_puzzle: str
    blurb: str
    """These three are messages for `say`, as an example's name is: `Maze`, `a maze`, and its question."""
    examples: Sequence[Example]
    parse: Callable[[Input], P]
    show: Callable[[P], str]
    """A puzzle's canonical text."""
    resemblance: Callable[[str], float]
    """How much a text looks like this puzzle, from 0 to `UNMISTAKABLE`. With 0 it is never taken for one."""
    solve: Callable[[P, Options, bool], Outcome[AnswerT, EventT]]
    """Takes a puzzle, the options, and whether a trace is wanted."""
    options: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The values of each option, its default first."""
    cost: Callable[[P], Cost]
    """How long a puzzle may take to solve."""
    has_solution: Callable[[AnswerT], bool] = lambda answer: True
    report: Callable[[AnswerT], str]
    """An answer as the command prints it."""
    is_right: Callable[[P, AnswerT, str], bool]
    """Whether the output that a test case states is right for a puzzle with this answer."""
    describe: Callable[[P, View], tuple[str, str]]
    """A link's title and description."""
    link: LinkFormat[P]
    verdict: Callable[[P, View], Verdict | None] = lambda puzzle, view: None
    """Judges the solution in a link, if it holds one."""
    in_brief: Callable[[Sequence[EventT]], list[str]]
    """A trace's main steps, as sentences."""
    page_needs_trace: bool = False
    """Whether its page can draw nothing before the trace has come. A small one is then sent with the page."""
    page: Callable[[], Mapping[str, object]]
    """Tables for the page's template and script."""
    home_card: Callable[[], Mapping[str, Any]] = dict
    """What its card on the home page needs, by the names that `home.html` uses."""
    other_pages: Sequence[str] = ()
    """Its other addresses, such as `daily`, of which the service worker keeps a copy."""

    def __reduce__(self) -> tuple[object, ...]:
        """A worker is sent only where to find it: the maze is `MAZE` in `maze/definition.py`."""
        return resolve_name, (f"webviz.{self.name}.definition:{self.name.upper()}",)

    def read(self, data: Input) -> Reading[P]:
        """As `parse`, with what was set aside."""
        source = to_source(data)
        source.set_aside = []
        return Reading(self.parse(source), source.set_aside)

    def path(self, puzzle: P, view: View) -> str:
        """A link's address, from the app's root."""
        return Link(self, puzzle, view).path

    def open(self, code: str) -> "Link":
        """The puzzle and view in a link's code."""
        spelling, view = links.read(self.name, code, self.link.longest)
        links.check_view(view, {**COMMON_VIEW, **self.link.view})
        return Link(self, self.link.unspell(spelling, view), view)

    def open_example(self) -> "Link":
        """The link to its first example."""
        return Link(self, self.parse(self.examples[0].text), {})

    def tell_answer(self, puzzle: P, view: View, answer: AnswerT) -> str:
        """What belongs on a sheet of answers."""
        return self.report(answer)

    def find_outcome(self, puzzle: P, view: View) -> Outcome[AnswerT, EventT] | None:
        """The answer and trace that a link shows, or None if it keeps them secret."""
        return None if "mode" in view else self.solve(puzzle, self.read_options(view), True)

    def prepare_picture(self, puzzle: P, view: View, whole: bool) -> tuple[View, list[Carried]]:
        """The view to draw for a link, and the replies that it needs: for one position, or for the `whole` trace."""
        return view, [{"route": self.name, "reply": self.make_reply(puzzle, view)}]

    def list_carried_replies(self, puzzle: P, view: View) -> list[Carried]:
        """Every reply that a link's saved page may ask for."""
        choices = [dict(zip(self.options, values, strict=True)) for values in product(*self.options.values())]
        routes = {f"{self.name}?{urlencode(options)}".rstrip("?"): options for options in choices}
        return [{"route": route, "reply": self.make_reply(puzzle, options)} for route, options in routes.items()]

    def fit_view_to_file(self, view: View) -> View:
        """A link's view, without whatever a saved page can't show because it has no server."""
        return view

    def read_posted_options(self, puzzle: P, fields: Mapping[str, object]) -> Options:
        """Options for `solve` that a request sends in its JSON body, checked."""
        return {}

    def make_page_data(self) -> dict[str, object]:
        """What every page of this puzzle tells its script."""
        return {
            "puzzle": self.name,
            "blurb": say(self.blurb),
            "alone": self.link.alone,
            "longestInPath": links.LONGEST_IN_PATH,
            "tables": self.page(),
        }

    def read_options(self, given: Options) -> dict[str, str]:
        """Each option's value as given, or its default. Raises `InputError` for a value that it can't have."""
        return {name: read_choice(given, name, values) for name, values in self.options.items()}

    def make_reply(
        self, puzzle: P, options: Options, traced: bool = True, root: str = "", set_aside: Sequence[SetAside] = ()
    ) -> SolveReply[AnswerT, EventT]:
        """Solve a puzzle and build the API's reply. `root` is the path under which the app is served."""
        chosen = self.read_options(options)
        outcome = self.solve(puzzle, {**options, **chosen}, traced)
        view = {name: value for name, value in chosen.items() if value != self.options[name][0]}
        reply: SolveReply[AnswerT, EventT] = {
            "puzzle": self.name,
            "input": self.show(puzzle),
            "answer": outcome.answer,
            "trace": outcome.trace,
            "truncated": outcome.truncated,
            "link": root + self.path(puzzle, view),
            "spelling": links.pack(self.link.spell(puzzle)),
        }
        if not traced:
            del reply["trace"]
        if set_aside:
            reply["set_aside"] = list(set_aside)
        return cast("SolveReply[AnswerT, EventT]", {**reply, **outcome.extra})


AnyPuzzleType = PuzzleType[Any, Any, Any]


class Link(NamedTuple):
    """What a link holds. Pages, pictures and files are all made from one."""

    puzzle_type: AnyPuzzleType
    puzzle: Any
    view: View

    @property
    def path(self) -> str:
        """Its address, from the app's root."""
        return links.path(self.puzzle_type.name, self.code)

    @property
    def code(self) -> str:
        """Its address's last part."""
        return links.write(self.puzzle_type.name, self.puzzle_type.link.spell(self.puzzle), self.view)

    @property
    def spelling(self) -> str:
        """Its puzzle as its code has it."""
        return links.pack(self.puzzle_type.link.spell(self.puzzle))

    @property
    def cost(self) -> Cost:
        """How long its puzzle may take to solve."""
        return self.puzzle_type.cost(self.puzzle)

    @property
    def text(self) -> str:
        """Its puzzle's canonical text."""
        return self.puzzle_type.show(self.puzzle)

    @property
    def title(self) -> str:
        """The title that its sender gave it, if any."""
        return link_titles.read_title(self.view)

    def describe(self) -> tuple[str, str]:
        """A heading and a description. The sender's title comes first."""
        heading, description = self.puzzle_type.describe(self.puzzle, self.view)
        description = link_results.describe_results(self.view) or description
        return (self.title, f"{heading}. {description}") if self.title else (heading, description)

    def find_outcome(self) -> Outcome[Any, Any] | None:
        """The answer and trace that it shows, or None if it keeps them secret."""
        return self.puzzle_type.find_outcome(self.puzzle, self.view)

    def make_reply(self, root: str = "") -> OpenReply:
        """What a page needs to show it. `root` is the path under which the app is served."""
        reply = OpenReply(puzzle=self.puzzle_type.name, input=self.text, view=self.view, link=root + self.path)
        if verdict := self.puzzle_type.verdict(self.puzzle, self.view):
            reply["verdict"] = verdict
        return reply


def read_choice(given: Options, name: str, values: Sequence[str]) -> str:
    """An option's value, which must be one of `values`; the first is its default."""
    value: str = given.get(name, values[0])
    if value not in values:
        raise InputError(
            "bad-option", say("The option “{name}” must be {values}.", name=name, values=join_with_or(values))
        )
    return value
