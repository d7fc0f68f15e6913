"""Skipping titles above a grid, without skipping a first row that only has a typing mistake."""

import re
from itertools import pairwise

from webviz.reading.alphabet import Alphabet
from webviz.reading.margins import doubtful_row
from webviz.reading.span import LINE, Span
from webviz.reading.wrapping import words_in

TOKEN = re.compile(r"[^\s,;|\"'`\[\]{}()]+")
FIELD_END = re.compile(r"[,;|\t]")
UNDERLINE = re.compile(r"\n++[ \t]*+(={3,}+|-{3,}+)[ \t]*+(?=\n)")
LABEL = re.compile(r"\s*+[^\W\d_][^\n:=]{0,60}[:=](?![ \t]*+\n)")
ROW_LABEL = re.compile(r"^ {0,16}(?:top|bottom|haut|bas|(?:row|line|ligne) ?\d{1,2}) ?[:=]", re.I | re.M)
MARKED_TITLE = re.compile(r"(?:#++ |//).*|.*[:=]|([-=*_]{2,3}+).*\1")
# Titles with no word in them: `5x5`, `N=5`, `Ex 1`, `#1`, a date.
DATE = re.compile(r"(?:20\d\d-\d\d-\d\d|\d\d?([/.-])\d\d?\1(?:20\d\d))(?:[ T]\d\d:\d\d(?::\d\d)?)?")
TAG = re.compile(r"(?i)\d{1,2} ?[x×] ?\d{1,2}|[a-z] ?= ?\d{1,2}|(?:#|ex\.?|no\.?|n°) ?\d{1,3}|" + DATE.pattern)
CODE = re.compile(r"[\[{](?!\d{1,2}(?: ?[x×] ?\d{1,2})?\](?! ?[\[=]))\s*+(?:[\[{\"'\d]|null|None|$)")
TITLE_ADVICE = " If this line is a title, start it with “# ”."
MOST_TITLE_LINES = 50
TITLE_WORDS = frozenset(
    """board case challenge clues data day défi données entree entrée example exemple exercice exercise grid grille
    input jour labyrinth labyrinthe level maze meander méandre niveau part partie plateau problem probleme problème
    puzzle question round sample test title titre""".split()
)


def below_titles(text: Span, alphabet: Alphabet) -> Span:
    """The text from its first row on, without the lines of words above it or a label in front."""
    text = text.blank_out(ROW_LABEL)
    titles: list[Span] = []
    start = 0
    for line in text.find_all(LINE):
        if line.start < text.start + start or not line.text.strip():
            continue
        if not _is_wordy(line, alphabet, not titles) or len(titles) == MOST_TITLE_LINES:
            break
        titles.append(line)
        start = _after_underline(text, line, alphabet)
    body = text.cut(start)
    if titles and not body.text.strip():
        # The last line may be a whole puzzle behind a label, unless the one above it has the same form.
        labelled = [title for title in titles[-2:] if LABEL.match(title.text + "\n")] or titles[-1:]
        return _without_label(text.cut(labelled[0].start - text.start))
    first_row = next((line for line in body.find_all(LINE) if line.text.strip(" \t,;")), body)
    is_underlined = bool(titles) and body.start > titles[-1].end().start
    if titles and not is_underlined and _could_be_row(titles[-1].text, first_row.text, alphabet):
        return _without_label(text.cut(titles[-1].start - text.start))
    return _without_label(body)


def _is_wordy(line: Span, alphabet: Alphabet, is_first: bool) -> bool:
    text = line.text.strip().rstrip(" ,;\t")
    if text.endswith((":", "=")) and any(each.isalpha() for each in text):
        return True
    if TAG.fullmatch(text) and not alphabet.spells(re.sub(r"[/ ]", "", text)):
        return True
    # A date may be all symbols, so only the first line gets the benefit of the doubt.
    if DATE.fullmatch(text) and is_first:
        return True
    if re.match(r"#+ ?\w|// ?\w", text) and not alphabet.spells(re.sub(r"[#/\s,;]", "", text)):
        return True
    return bool(set(words_in(text)) - alphabet.empty_words) and not CODE.search(text)


def _after_underline(text: Span, title: Span, alphabet: Alphabet) -> int:
    """Where the text goes on after a title, and after the line under it if there is one."""
    end = title.end().start - text.start
    underline = UNDERLINE.match(text.text, end)
    if not underline:
        return end
    rest = text.text[underline.end() :]
    first_row = rest.lstrip().partition("\n")[0].strip()
    could_be_row = underline[1] == "-" * len(first_row) and alphabet.spells(first_row)
    if not could_be_row or alphabet.has_empty_mark(rest.replace("-", "")):
        return underline.end()
    if "-" not in rest or len(title.text.strip()) == len(first_row) != len(rest.split()) + 1:
        raise doubtful_row(text.cut(underline.start(1)), "a line under the title", alphabet)
    return end


def _cells(line: str, alphabet: Alphabet) -> int:
    return sum(map(alphabet.cells_in, TOKEN.findall(line)))


def _could_be_row(line: str, row_below: str, alphabet: Alphabet) -> bool:
    """Whether a line that looks like a title could be a mistyped row, and so must not be skipped."""
    text, width = line.strip().rstrip(" ,;\t"), _cells(row_below, alphabet)
    tokens, cells = TOKEN.findall(text), _cells(text, alphabet)
    # `5x5` over `500`
    if TAG.fullmatch(text):
        return len(text.replace(" ", "")) == width
    # `# Day 6` and `Board:`, but not `5 0 a 6:`
    if MARKED_TITLE.fullmatch(text) and not (len(tokens) > 2 and alphabet.spells(tokens[0] + tokens[1])):
        return False
    # `Top: 1x1x`
    label = LABEL.match(text)
    if label and _is_nearly_a_row(_cells(text[label.end() :], alphabet), width):
        return True
    # `0oops0 1 6` and `Input: 0 0 1q6`, but not `Day 6 - part 2`
    lone_cells = [alphabet.cells_in(token) == 1 and token != "-" for token in tokens]
    if sum(lone_cells) >= width - 2 and any(map(all, pairwise(lone_cells))):
        return True
    # `5,,oops,` over `,,3,`, but not `Number 3,,,`
    fields = [field.strip(" \"'") for field in FIELD_END.split(line)]
    if len(fields) == len(FIELD_END.split(row_below)) > 1:
        if any(field and alphabet.cells_in(field) == 1 for field in fields):
            return True
        if " " in fields[0] and fields[0][0].isalpha() and cells <= 1 and not any(fields[1:]):
            return False
    starts_with_cells = bool(tokens) and alphabet.cells_in(tokens[0]) > 0
    # `Example 2`
    if TITLE_WORDS.intersection(words_in(text)) and not starts_with_cells:
        return cells == width > 4
    # `5 0 0 oops` and `five 0 0 0 6`
    if starts_with_cells or cells == width:
        return 2 * cells >= width
    # `abcde` and `50abc06`
    if len(tokens) == 1:
        symbols = sum(map(alphabet.spells, text))
        return len(text) == width or 2 * symbols >= len(text) or symbols >= max(2, width - 1)
    # `one two 0 6`
    return len(tokens) == width and 2 * cells >= width


def _is_nearly_a_row(cells: int, width: int) -> bool:
    """Whether so many cells could be a row with a slip: two may be missing, but only one from a short row."""
    may_be_missing = 2 if width > 3 else 1
    return cells > 0 and cells >= width - may_be_missing


def _without_label(text: Span) -> Span:
    label = LABEL.match(text.text)
    return text.cut(label.end()) if label and words_in(label[0]) else text
