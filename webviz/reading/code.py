"""What programming languages write round a list or a string."""

import re
from itertools import islice

from webviz.errors import TooLargeError
from webviz.reading.span import Span

DECLARATION = re.compile(
    r"""^ [ \t]*+ (?=[^\n=]{1,120}=) [A-Za-z_$]
    (?: [\w$]++ (?<![ ]\d) | [ :&*.?']++ (?!\d) | <[^\n=]*> | \[[^\n="]*\] )++ = (?!=)""",
    re.MULTILINE | re.VERBOSE,
)
"""`const long[] times =`, `let grid: [[u8; 4]; 3] =`. It has no number but in a name or a type."""
CONSTRUCTOR = re.compile(
    r"""\[\d{0,3}\](?:\[\d{0,3}\])?+(?:u?int|string|rune|byte)\d{0,2} | (?<=\w)(?:\[\])++
    | (?<![\w.])(?:new[ ])?(?![xX1]++\b)[A-Za-z_][\w.:<>]{0,40}+(?<!:)[!?]?+[ ]?(?=[(\[{])
    | ,[ ]?dtype=[\w.'<]{1,20} | [&@\#](?=[\[({])""",
    re.VERBOSE,
)
"""`np.array(`, `new int[][]{`, `vec![`, `, dtype=int8`."""
STRING_SYNTAX = re.compile(
    r"""(?:^|(?<=[\s=(\[{,])) (?: [rRbBfFu]{1,2}|[@$] ) (?: \#++(?=") | (?=["'][^\s,\])}]) )
    | (?<=")\#++(?=;?$) | (?<=["'`])\\$ | (?<=["'`])\.[A-Za-z_]{4,20}\(\)""",
    re.MULTILINE | re.VERBOSE,
)
"""`r"…"`, `r#"…"#`, a backslash after the opening quote, and `.strip()` after the closing one."""
MOST_BRACKETS = 20_000


def require_few_brackets(text: Span) -> None:
    """Refuse more brackets than any puzzle needs, before each of them is looked at."""
    if extra := next(islice(re.finditer(r"[\[\](){}]", text.text), MOST_BRACKETS, None), None):
        raise text.cut(extra.start()).error(
            "too-large", "There are more brackets here than any puzzle has.", TooLargeError
        )


def without_string_syntax(text: Span) -> Span:
    """The text with only the quotes left round its strings."""
    return text.blank_out(STRING_SYNTAX) if re.search("[\"'`]", text.text) else text
