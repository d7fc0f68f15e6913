"""Finding a program's answers among whatever else it prints.

Timings, and numbers that only describe the race, are removed first. If the rest has labels such as `Part 1:`, each
answer is the first whole number after its label. If it has none, the answers are the last numbers printed.
"""

import re
from decimal import Decimal

NUMBER = re.compile(r"(?<![\w.])-?\d++(?:\.\d++)?(?:e[+-]?\d{1,4}(?!\d))?(?!\.?\d)", re.IGNORECASE | re.ASCII)
LABEL = re.compile(
    r"""
    \b part(?:ie)? [ _#-]* (1|2|one|two) \b (?![.,]\d)
    # With no "part", only a colon or the like tells a label from an answer of 1 or 2.
    | (?: \b (?:answer|solution|result|puzzle|star|task|p) [ _#-]* | ^ ) (1|2|one|two) [ ]* [:=)]
    """,
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
LETTERED = re.compile(r"\b(?:day[ _-]*0?6[ _-]?|part[ _-]*)([ab])\b", re.IGNORECASE)
GROUPED = re.compile(r"(?<![\d,])\d{1,3}(?:,\d{3})+(?![\d,])")
TIMING = re.compile(
    r"""
    # A µ in another encoding arrives as U+FFFD.
    (?<![\w.]) (?:\d++m)? \d++ (?:,\d{3}){0,4}+ (?:\.\d++)? (?:e-\d+)? [ ]?
    (?:[mµμ\ufffdun]?s | (?i: secs? | (?:milli|micro|nano)?seconds? )) \b
    | \b (?i: elapsed(?:[ ]time)? | run[ ]?time | execution[ ]time | ran[ ]in ) [ :=]++ [\d.]++ [ ]*+ $
    | \b \d+:\d\d:\d\d (?:\.\d+)?
    """,
    re.MULTILINE | re.VERBOSE,
)
ABOUT_THE_RACE = re.compile(
    r"""
    \b (?: (?:day|jour) [ _#-]* 0?6 | (?:aoc|advent[ ]of[ ]code) [ ,_-]* 20\d\d ) \b
    | \b \d[\d,]*+ [ ] (?:msec|mm|races?) \b
    | ^ (?: (?:time|distance)s? [ ]? [:=] [\d ,\[\]]*+ )++
    """,
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
SAMPLE = re.compile("test|example|sample|demo", re.IGNORECASE)
PARTS = {"1": 1, "one": 1, "2": 2, "two": 2}


def remove_timings(output: str) -> str:
    """The output without such as `12 ms` and `0:00:01.5`."""
    return TIMING.sub("", output)


def remove_echo(output: str, text: str) -> str:
    """The output without its first copy of the input's values, however the program set them apart."""
    values = [re.escape(word) for word in text.split() if not word.endswith(":")]
    echo = r"\D{1,40}?".join(rf"(?<![\w*]){value}(?![\w*])" for value in values)
    return re.sub(rf"""[\[('"]{{0,3}}{echo}[\])'"]{{0,3}}""", "", output, count=1)


def find_whole_numbers(output: str) -> list[str]:
    """The numbers in plain digits or, if there are none, whole ones such as `288.0`: a timing is rarely an answer."""
    numbers = _list_whole_numbers(output)
    return [number for number in numbers if number.lstrip("-").isdecimal()] or numbers


def find_answers(output: str, parts: tuple[int, ...]) -> dict[int, str]:
    """Each part's answer: the number at its label or, without labels, the last numbers printed. Timings are none."""
    lettered = LETTERED.sub(lambda part: f"part {'ab'.index(part[1].lower()) + 1}", output)
    lines = [line for line in lettered.split("\n") if not _is_only_timing(line)]
    output = ABOUT_THE_RACE.sub("", remove_timings("\n".join(lines)))
    labels = list(LABEL.finditer(output))
    if not labels:
        return _find_unlabelled_answers(output, parts)
    answers: dict[int, str] = {}
    for label, end in zip(labels, [*(label.start() for label in labels[1:]), len(output)], strict=True):
        line, _, later = output[label.end() : end].partition("\n")
        before = output[: label.start()].rpartition("\n")[2]
        part = PARTS[(label[1] or label[2]).lower()]
        if part in answers and SAMPLE.search(before + line):
            continue
        # A line may start with its answer: "288 is the answer to part 1".
        before = before if re.match(r"\d+ (?:is|ways)\b", before) else ""
        text = GROUPED.sub(lambda number: number[0].replace(",", ""), f"{line} {before} {later}")
        if numbers := _list_whole_numbers(text):
            # Under a heading, many programs answer the published sample before their input.
            is_sample_first = SAMPLE.search(re.split(r"\d", text)[0]) and not SAMPLE.search(line)
            answers[part] = numbers[-1 if is_sample_first else 0]
    return answers


def is_equal(printed: str, value: int) -> bool:
    """Whether a number as it was printed is exactly this one."""
    return Decimal(printed) == value


def _is_only_timing(line: str) -> bool:
    """As in `part2 ran in 0.3 ms`, whose label heads no answer."""
    rest = remove_timings(line)
    return rest != line and not rest.endswith("):") and not NUMBER.search(LABEL.sub("", rest))


def _find_unlabelled_answers(output: str, parts: tuple[int, ...]) -> dict[int, str]:
    """Exactly two numbers are both parts, even where only one is wanted."""
    numbers = _list_whole_numbers(output)
    if len(numbers) == 2:
        return dict(enumerate(numbers, 1))
    return dict(zip(parts, find_whole_numbers(output)[-len(parts) :], strict=False))


def _list_whole_numbers(text: str) -> list[str]:
    return [number for number in NUMBER.findall(text) if Decimal(number) == Decimal(number).to_integral_value()]
