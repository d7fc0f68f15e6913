"""Finding where a grid starts: below its titles, but never below a first row that only has a typing mistake."""

import re
from functools import partial

from webviz.reading.alphabet import Alphabet
from webviz.reading.margins import counts_up, doubtful_row
from webviz.reading.span import Span
from webviz.reading.titles import DATE, FIELD_END, SAMPLE, UNDERLINE, Title, below_titles, label_in_front
from webviz.reading.wrapping import words_in

TOKEN = re.compile(r"[^\s,;|\"'`\[\]{}()]+")
ROW_LABEL = re.compile(r"^ {0,16}+(?=[a-z])(?:top|bottom|haut|bas|(?:row|line|ligne) ?\d{1,2}) ?[:=]", re.I | re.M)
ROW_NUMBERS = {"top": "1", "haut": "1", "bottom": "2", "bas": "2"}
WORD_OR_PUNCTUATION = re.compile(
    r"[^\W\d_]++(?:[.?](?= |$)|[-._](?=[^\W\d_]))?| - (?=[^\W\d])|^\*(?=\w+\*$)|(?<=\w)\*$"
)


def from_first_row(text: Span, alphabet: Alphabet) -> Span:
    """The text without titles, a label in front, and the rows' own labels."""
    text = below_titles(_without_row_labels(text), partial(_could_be_row, alphabet))
    label, rest = label_in_front(text) or (None, text)
    if not label or _cells_in(label.rest, alphabet):
        return text
    label.line.set_aside("label")
    return rest


def _without_row_labels(text: Span) -> Span:
    labels = [label.strip(" :=") for label in text.find_all(ROW_LABEL)]
    numbers = [ROW_NUMBERS.get(label.text.lower()) or label.text[-2:].lstrip("wWeE 0") or "0" for label in labels]
    if len(labels) > 1 and not counts_up(numbers):
        raise labels[0].error("ambiguous", "The rows' labels skip a row or are out of order. Put the rows in order.")
    if not labels:
        return text
    labels[0].set_aside("numbering")
    return text.blank_out(ROW_LABEL)


def _could_be_row(alphabet: Alphabet, title: Title, below: Span) -> bool:
    rest = below.text.lstrip("\n ")[:SAMPLE]
    lines = [line for line in rest.split("\n") if line.strip(" \t,;")] or [""]
    text, row = title.line.text, lines[0]
    if UNDERLINE.fullmatch(text):
        return _is_row_of_dashes(title.line, rest, alphabet)
    is_underlined = UNDERLINE.fullmatch(row.strip()) and not (title.numbers and "-" in text and "-" in rest[len(row) :])
    is_above_a_row = not is_underlined and set(words_in(row)) <= alphabet.empty_words
    if title.is_marked or not is_above_a_row:
        # `Time: 7` over `Distance: 1234` is no board behind a title and a label.
        return bool(title.numbers) and not title.has_name and len(lines) == 1 and ":" in text and ":" in row
    fields = len(FIELD_END.findall(row.strip(" |"))) + 1
    width = max(sum(map(alphabet.cells_in, TOKEN.findall(row))), fields * bool(re.search("^[,;]|[,;]{2}", row)))
    if not title.words:
        return _is_tag_like_a_row(text, width, len(lines), alphabet)
    if not width or len(lines) >= alphabet.most_rows:
        return False
    if sum(not alphabet.spells(each) for each in text) <= 1:
        return True
    # `. . oops .` and `None None oops`
    if (marks := _cells_in(title.rest, alphabet)) and marks + len("".join(title.numbers)) >= width - 1:
        return True
    if len(title.numbers) == 1:
        return _is_number_like_a_row(title, lines, width, alphabet)
    if title.has_name:
        return False
    # `,,oops,` where blanks are empty cells, and `abcde` over five cells
    is_blank_row = _whole_line(title.line).lstrip(" ")[0] in ",;|\t" and not alphabet.has_empty_mark(rest)
    return is_blank_row or (text.isalpha() and len(text) == width)


def _is_tag_like_a_row(text: str, width: int, rows: int, alphabet: Alphabet) -> bool:
    """`5x6` over `000`, and `#56` over `43`. A size that is the grid's own is no row."""
    if re.fullmatch(r"\d+ ?[x×] ?\d+", text) and set(re.findall(r"\d+", text)) <= {str(width), str(rows)}:
        return alphabet.spells(text)
    cells = text.replace(" ", "")
    foreign = sum(not alphabet.spells(each) for each in cells)
    return len(cells) == width if DATE.fullmatch(text) else foreign <= 1 and width <= len(cells) <= width + foreign


def _is_number_like_a_row(title: Title, rows: list[str], width: int, alphabet: Alphabet) -> bool:
    """`Board 5656` over `4032`, `Input: 565` over the same, `five 6` over `4 3`, and `oops.16`."""
    text, digits = title.line.text, len(title.numbers[0])
    if not title.numbers[0].isdecimal() or (" " in text and not text[-1].isdigit()):
        return False
    if re.search("[:=]", text):
        return abs(digits - width) <= 1
    if title.has_name or len(title.words) > 1:
        is_one_short = digits == width - 1 > 2 and len(rows) != width
        return width == len(rows[0].strip()) > 1 and (digits == width or is_one_short)
    cells = digits if " " in text else sum(map(alphabet.spells, text))
    return abs(cells - width) <= 1


def _is_row_of_dashes(line: Span, rest: str, alphabet: Alphabet) -> bool:
    """Whether dashes under a title are empty cells rather than its underline. Refuses them if they may be either."""
    rows = rest.split()
    if (
        line.text != "-" * len(rows[0])
        or not alphabet.spells(rows[0])
        or alphabet.has_empty_mark(rest.replace("-", ""))
    ):
        return False
    title = line.source.plain[: line.start].rstrip().rpartition("\n")[2].strip()
    if "-" not in rest or len(title) == len(line.text) != len(rows) + 1:
        raise doubtful_row(line, "a line under the title", alphabet)
    return True


def _cells_in(text: str, alphabet: Alphabet) -> int:
    """How many cells are among some words."""
    words = sum(map(alphabet.cells_in, re.findall(r"[^\W\d_]+", text)))
    return words + sum(map(alphabet.spells, WORD_OR_PUNCTUATION.sub("", text)))


def _whole_line(part: Span) -> str:
    return part.source.plain[: part.end().start].rpartition("\n")[2]
