"""Race sheets from text, and back.

Titles, totals, other columns and a program's syntax are blanked out first. What is left is split into *tokens*, each
of which must be a number, a label, a unit or a filler such as `of`. `sort_numbers` then finds the layout:

    name,Time (ms),record     →     time ms record     →     times: 7       records: 9
    Blue,7,9                        7 9
"""

import re
from itertools import islice, pairwise

from webviz.core import limits
from webviz.core.errors import InputError
from webviz.core.words import counted, say, to_say
from webviz.race.reading.columns import remove_other_columns
from webviz.race.reading.layouts import sort_numbers
from webviz.race.reading.program_syntax import remove_code
from webviz.race.reading.sheet_titles import cut_out_sheet
from webviz.race.reading.tokens import (
    NUMBERING,
    OTHER_UNITS,
    UNITS,
    Line,
    Series,
    choose_complaint,
    list_labels,
    list_numbers,
    list_tokens,
)
from webviz.race.reading.totals import refuse_sum, remove_totals
from webviz.race.sheet import Sheet
from webviz.reading.margins import is_numbering
from webviz.reading.span import Input, Span
from webviz.reading.titles import TITLE_ADVICE
from webviz.reading.wrapping import list_words, make_empty_error, unwrap

WANTED = to_say("Enter a sheet: a line of times and a line of record distances.")
MOST_TOKENS = 10 * limits.RACE_DIGITS
# Bullets before a word or a list, and the line under a table's heading.
MARKUP = re.compile(r"^[ \t]*+[-•] (?= *+(?:\**+[^\W\d_]|[\[{]))|^(?=[^\n|]*+\|)[-|: ]++$", re.MULTILINE)
YAML_LIST = re.compile(r"(?<=:)(?: *+\n[ \n]*+- ++\d\S*+)++")
"""A number a line under a key. Anywhere else, a dash before a number may be its sign."""
LINE_NUMBER = re.compile(r"^[ \t]*+\d{1,3}[.)](?= ++\**+[^\W\d_])", re.MULTILINE)
LABEL_END = r"[:=,;|\t\[{]"
MOST_NAMED = 10
WIDEST_ALIGNED = 8
MISSING = {"time": to_say("The times are missing."), "record": to_say("The record distances are missing.")}
WRONG_UNIT = {
    "time": to_say("The times can't be in {unit}."),
    "record": to_say("The record distances can't be in {unit}."),
}


def parse(data: Input) -> Sheet:
    """The sheet in a text."""
    text = cut_out_sheet(_remove_list_marks(unwrap(data, WANTED)))
    text = remove_code(remove_other_columns(remove_totals(text)))
    shortened: dict[str, Span] = {}
    lines = [_shorten_labels(line, shortened) for line in _split_lines(text.isolate())]
    for label in islice(shortened.values(), MOST_NAMED):
        label.set_aside("words")
    _require_known_words(lines)
    series = sort_numbers(_split_at_row_ends(lines)) if any(map(list_numbers, lines)) else {}
    if not any(series.values()):
        raise make_empty_error(WANTED)
    _require_pairs(series)
    _require_fitting_units(series, lines)
    refuse_sum(series)
    times, records = (tuple(token.digits or "" for token in series[label]) for label in ("time", "record"))
    return Sheet(times, records)


def show(sheet: Sheet) -> str:
    """The canonical text, in aligned columns."""
    widths = [min(WIDEST_ALIGNED, max(len(time), len(record))) for time, record in zip(*sheet, strict=True)]
    times, records = ("  ".join(map(str.rjust, numbers, widths)) for numbers in sheet)
    return f"Time:      {times}\nDistance:  {records}"


def _remove_list_marks(text: Span) -> Span:
    """The text without the bullets and the numbering of Markdown and YAML."""
    text = text._replace(text=YAML_LIST.sub(lambda items: items[0].replace("- ", "  "), text.text))
    numbers = list(islice(text.find_all(LINE_NUMBER), MOST_TOKENS))
    if is_numbering([number.text.strip(" \t.)") for number in numbers]):
        numbers[0].strip().set_aside("numbering")
        text = text.blank_out(LINE_NUMBER)
    return text.blank_out(MARKUP)


def _split_lines(text: Span) -> list[Line]:
    tokens = list(islice(list_tokens(text), MOST_TOKENS + 1))
    if len(tokens) > MOST_TOKENS:
        raise _make_too_large_error(tokens[-1].where)
    return _group_tokens(tokens, "\n")


def _group_tokens(tokens: Line, row_end: str) -> list[Line]:
    """The tokens in groups, with a new group wherever the pattern is found between two of them."""
    groups = [tokens[:1]] if tokens else []
    for before, token in pairwise(tokens):
        if re.search(row_end, before.where.get_text_until(token.where)):
            groups.append([])
        groups[-1].append(token)
    return groups


def _shorten_labels(line: Line, shortened: dict[str, Span]) -> Line:
    """The line with each label of several words, such as `Time of race:`, cut down to its label and its unit.

    Those that lose an unknown word are added to `shortened`.
    """
    kept = []
    for phrase in _group_tokens(line, LABEL_END):
        # `Time: 7 ms total distance:` has the end of one value and then a label.
        start = max((index + 1 for index, token in enumerate(phrase) if token.has_digit), default=0)
        words = phrase[start:]
        if len(list_labels(words)) == 1 or (list_labels(words) and not {word.word for word in words} & NUMBERING):
            if not all(word.is_known for word in words):
                label = words[0].where.extend_through(words[-1].where)
                shortened.setdefault(label.text, label)
            words = [word for word in words if word.label or word.word in UNITS or word.word in OTHER_UNITS]
        kept += phrase[:start] + words
    return kept


def _split_at_row_ends(lines: list[Line]) -> list[Line]:
    """Split an unlabelled sheet into rows at brackets, line ends or a separator such as `/`."""
    tokens = [token for line in lines for token in line]
    if any(token.label for token in tokens):
        return lines
    for row_end in (r"[\])}]", "\n", "/", r"\|", ";"):
        rows = _group_tokens(tokens, row_end)
        if len(rows) > 1 and (len(rows) == 2 or len(rows[0]) > 1 or row_end == "\n"):
            return rows
    return lines


def _require_known_words(lines: list[Line]) -> None:
    for line in lines:
        for token in line:
            if not token.is_known or token.unit in OTHER_UNITS:
                may_be_title = line is lines[0] and len(lines) > 2 and list_words(token.word)
                advice = say(TITLE_ADVICE) if may_be_title else ""
                code = "bad-unit" if (token.unit or token.word) in OTHER_UNITS else "bad-number"
                complaint = say(choose_complaint(token), quoted=token.where.quote_text())
                raise token.where.make_error(code, f"{complaint} {advice}".strip())


def _require_pairs(series: Series) -> None:
    times = series["time"]
    records = series["record"]
    for label, numbers in series.items():
        if not numbers:
            where = (times or records)[-1].where.get_end()
            raise where.make_error("missing-line", f"{say(MISSING[label])} {say(WANTED)}")
        digits = 0
        for token in numbers:
            digits += len(token.digits or "")
            if digits > limits.RACE_DIGITS:
                raise _make_too_large_error(token.where)
    if len(times) != len(records):
        where = min(times, records, key=len)[-1].where.get_end()
        message = say(
            "The sheet has {times} but {records}. Each race needs one of each.",
            times=counted(len(times), "{count} time", "{count} times"),
            records=counted(len(records), "{count} record", "{count} records"),
        )
        raise where.make_error("unequal-counts", message)


def _require_fitting_units(series: Series, lines: list[Line]) -> None:
    unit_after = {a.where.start: b.word for line in lines for a, b in pairwise(line)}
    labels = [(token.label, [token]) for line in lines for token in line if token.label]
    for label, tokens in [*labels, *series.items()]:
        for token in tokens:
            unit = token.unit or unit_after.get(token.where.start, "")
            if UNITS.get(unit, label) != label:
                raise token.where.make_error("bad-unit", say(WRONG_UNIT[label], unit=unit))


def _make_too_large_error(where: Span) -> InputError:
    message = say("A sheet may have up to {most} digits a line.", most=limits.RACE_DIGITS)
    return where.make_error("too-large", message)
