"""The sentences of a race's trace, links and report. Errors stand beside their checks."""

from collections.abc import Sequence

from webviz.core.links import View
from webviz.core.words import capitalise, counted, format_number, join_with_and, say, to_say
from webviz.race.replies import Answer
from webviz.race.sheet import Race, Sheet

BLURB = to_say("Hold the button to charge a toy boat. How many holds beat the record?")
QUESTIONS = {
    "1": to_say("In how many ways can each record be beaten?"),
    "2": to_say("Join the digits into one long race. In how many ways can its record be beaten?"),
}

JOINED_RACE = to_say("the joined race")
METHOD_NAMES = {"scan": to_say("scanning"), "bisect": to_say("bisection"), "formula": to_say("the formula")}
MOST_FACTORS_SHOWN = 6


def name_race(race_number: int) -> str:
    """`race 2`."""
    return say("race {number}", number=race_number)


def mark_summarised(clause: str) -> str:
    """A sentence from a clause that stands for many events."""
    return say("Summarised, as it is too long to show: {summary}.", summary=clause)


def describe_joining(sheet: Sheet) -> str:
    """The start of part 2, where the sheet's digits join into one race."""
    race = sheet.join_races()._asdict()
    if len(sheet.times) == 1:
        return say("With no gaps, it is one race of {time} ms with a record of {record} mm.", **race)
    return say(
        "The gaps were bad kerning, so the digits join into one race of {time} ms with a record of {record} mm.", **race
    )


def describe_count(race: Race, name: str, tried: int, method: str, summarised: bool) -> str:
    """A race's result; `summarised` if the trace leaves out how it was found."""
    result = _describe_result(race, name, by_symmetry=method == "formula")
    effort = counted(
        tried, "{method} tried {count} hold", "{method} tried {count} holds", method=say(METHOD_NAMES[method])
    )
    if summarised:
        return say("Summarised, {result}; {effort}.", result=result, effort=effort)
    return capitalise(say("{result}; {effort}.", result=result, effort=effort))


def _describe_result(race: Race, name: str, by_symmetry: bool) -> str:
    if not race.time:
        return say("{race} can't be won, because there is no time to move", race=name)
    if (winners := race.find_winners()) is None:
        best = race.compute_distance(race.best_hold)
        return say("{race} can't be won, because the best hold goes {best} mm", race=name, best=best)
    ways = counted(race.count_ways(), "{count} winning hold", "{count} winning holds")
    first, last = winners
    if first == last:
        message = to_say("{race} has {ways}, only {first} ms")
    elif by_symmetry:
        message = to_say("{race} has {ways}, {first} to {last} ms by symmetry")
    else:
        message = to_say("{race} has {ways}, {first} to {last} ms")
    return say(message, race=name, ways=ways, first=first, last=last)


def describe_product(ways: Sequence[int], answer: int) -> str:
    """Part 1's answer."""
    if len(ways) == 1:
        return say("With only one race there is nothing to multiply, so part 1 is {answer}.", answer=answer)
    if len(ways) > MOST_FACTORS_SHOWN:
        counts = counted(len(ways), "{count} count", "{count} counts")
        return say("Multiplying the {counts} gives {answer} for part 1.", counts=counts, answer=answer)
    factors = " × ".join(map(format_number, ways))
    return say("Multiplying the counts gives {factors} = {answer} for part 1.", factors=factors, answer=answer)


def report_answer(answer: Answer) -> str:
    """What the command prints."""
    answers = enumerate((answer["part1"], answer["part2"]), 1)
    return "\n".join(say("Part {part}: {answer}", part=part, answer=digits) for part, digits in answers)


def describe_link(sheet: Sheet, view: View) -> tuple[str, str]:
    """A link's title and description, which don't give the answer away."""
    races = counted(len(sheet.times), "{count} boat race", "{count} boat races")
    times = join_with_and(sheet.times)
    title = say("{races}: {times} ms", races=races, times=times) if len(times) <= 40 else races
    part = view.get("part", "1")
    method = say(METHOD_NAMES[view.get("method", "scan")])
    invitation = "" if "mode" in view else say("See part {part} solved by {method}.", part=part, method=method)
    return title, f"{say(QUESTIONS[part])} {invitation}".strip()
