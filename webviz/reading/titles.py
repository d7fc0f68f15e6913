"""Telling a title above a grid from a mistyped first row."""

import re

from webviz.reading.alphabet import Alphabet
from webviz.reading.span import Span
from webviz.reading.wrapping import words_in

LINE = re.compile(r"[^\n]+")
TOKEN = re.compile(r"[^\s,;|\"'`\[\]{}()]+")
UNDERLINE = re.compile(r"\n++[ \t]*+(={3,}+|-{3,}+)[ \t]*+(?=\n)")
LABEL = re.compile(r"\s*+[^\W\d_][^\n:=]{0,60}[:=](?![ \t]*+\n)")
ROW_LABEL = re.compile(r"^ {0,16}(?:top|bottom|haut|bas|(?:row|line|ligne) ?\d{1,2}) ?[:=]", re.I | re.M)
MARKED_TITLE = re.compile(r"(?:#++ |//).*|.*:|([-=*_]{2,3}+).*\1")
MOST_TITLE_LINES = 50
TITLE_WORDS = frozenset(
    "board case clues data day entree entrée example exemple grid grille "
    "input labyrinth labyrinthe level maze meander méandre puzzle sample test title titre".split()
)


def below_titles(text: Span, alphabet: Alphabet) -> Span:
    """The text from its first row on, without the lines of words above it or a label in front."""
    text = text.blank_out(ROW_LABEL)
    titles: list[Span] = []
    start = 0
    for line in text.find_all(LINE):
        if line.start < text.start + start or not line.text.strip():
            continue
        if not _is_wordy(line, alphabet) or len(titles) == MOST_TITLE_LINES:
            break
        titles.append(line)
        start = _after_underline(text, line.start - text.start + len(line.text))
    body = text.cut(start)
    if titles and not body.text.strip():
        # The last line may be a whole puzzle behind a label, unless the one above it has the same form.
        labelled = [title for title in titles[-2:] if LABEL.match(title.text + "\n")] or titles[-1:]
        return _without_label(text.cut(labelled[0].start - text.start))
    first_row = next((line for line in body.find_all(LINE) if line.text.strip(" \t,;")), body)
    if titles and _could_be_row(titles[-1], _symbols(first_row.text, alphabet), alphabet):
        return _without_label(text.cut(titles[-1].start - text.start))
    return _without_label(body)


def _is_wordy(line: Span, alphabet: Alphabet) -> bool:
    text = line.text.strip()
    if text.rstrip(" ,;\t").endswith(":") and any(each.isalpha() for each in text):
        return True
    if re.match(r"#+ ?\w|// ?\w", text) and not alphabet.spells(re.sub(r"[#/\s,;]", "", text)):
        return True
    is_code = re.search(r"[\[{]\s*+(?:[\[{\"'\d]|null|None|$)", text)
    return bool(set(words_in(text)) - alphabet.empty_words) and not is_code


def _after_underline(text: Span, end: int) -> int:
    underline = UNDERLINE.match(text.text, end)
    # Dashes are a row of empty cells where the grid marks no empty cell in another way.
    rest = text.text[underline.end() :] if underline else ""
    is_row = underline and underline[1][0] == "-" and not re.search("[0.*_]", rest)
    return underline.end() if underline and not is_row else end


def _symbols(line: str, alphabet: Alphabet) -> int:
    return sum(len(token) for token in TOKEN.findall(line) if alphabet.spells(token))


def _could_be_row(line: Span, width: int, alphabet: Alphabet) -> bool:
    """Whether a line with a word in it is too much like the row below it to be dropped unseen."""
    text = line.text.strip().rstrip(" ,;\t")
    tokens, symbols = TOKEN.findall(text), _symbols(text, alphabet)
    if MARKED_TITLE.fullmatch(text) and not (len(tokens) > 2 and alphabet.spells(tokens[0] + tokens[1])):
        return False
    starts_with_symbols = bool(tokens) and alphabet.spells(tokens[0])
    if (label := LABEL.match(text)) and _symbols(text[label.end() :], alphabet) >= max(1, width - 1):
        return True
    if TITLE_WORDS.intersection(words_in(text)) and not starts_with_symbols:
        return symbols == width > 4
    if starts_with_symbols or symbols == width:
        return 2 * symbols >= width
    if len(tokens) == 1:
        return len(text) == width or 2 * sum(map(alphabet.spells, text)) >= len(text)
    return len(tokens) == width and 2 * symbols >= width


def _without_label(text: Span) -> Span:
    label = LABEL.match(text.text)
    return text.cut(label.end()) if label and words_in(label[0]) else text
