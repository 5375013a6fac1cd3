"""The one clean-up that every file gets: from bytes as people save them to plain rows of text.

Nothing here removes a line, so an error can always name the line that the author sees.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from mousegame.formats.symbols import SYMBOLS
from mousegame.maze import LevelError
from mousegame.phrases import say

ROW_BREAK = "\v"  # ends a row in the middle of a line, as in [[0, 1], [1, 0]]
LINE_WRAP = "\f"  # ends a line in the middle of a row

_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_LOOKALIKES = str.maketrans("\u3000\xa0、【】−“”‘’", "  ,[]-\"\"''", "\ufeff\u200b")
_COMMENT = re.compile(r"//[^\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
_DECLARATION = re.compile(r"""^[^\n=]*+=[ \t]*+(?:[\w.]++\()?(?=\s*+[\[{("'])""", re.MULTILINE)
_NESTED = re.compile(r"[\[{]\s*+[\[{]")
_INNERMOST = re.compile(r"[\[{][^\[\]{}]*+[\]}]")
_NEXT_GROUP = re.compile(r"[\]})][ \t,;]*+[\[{(]")
_QUOTED_ROW = re.compile(r"""(?<![ \t])[ \t]*+(["'])([^"'\n,]{2,}+)\1[ ,;]*""")
_NO_BRACKETS = str.maketrans("[]{}()", "      ")
_SEMICOLON_ROW = re.compile(r"(\w[ ,]++\w) *+;")
_CONTENT = re.compile(r"\S")
_ROW_END = re.compile(f"[\n{ROW_BREAK}]|\\Z")
_WORD = re.compile(r"[^\W\d_]{2,}")


class Row(NamedTuple):
    line: int
    text: str


def decode(data: bytes) -> str:
    """The file's text, with \\n ending every line."""
    advice = say("the file is not UTF-8 text; save it again as UTF-8")
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise LevelError(advice) from None
    if "\0" in text:
        raise LevelError(advice)
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def narrow(text: str) -> str:
    """Full-width digits, letters and punctuation as their ASCII twins."""
    return text if text.isascii() else text.translate(_FULL_WIDTH | _LOOKALIKES)


def clean(text: str, wall: str = "") -> tuple[str, str]:
    """The title, and the text without it, comments, a declaration, brackets and quotes.

    The `in` tests only save time: each spares a large plain file one pass of a regular expression.
    """
    text = narrow(text)
    if "/" in text:
        text = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text)
    if "=" in text:
        text = _DECLARATION.sub("", text, count=1)
    title, text = _take_title(text, wall)
    if any(bracket in text for bracket in "[]{}()"):
        if _NESTED.search(text):
            text = _INNERMOST.sub(lambda row: row[0].replace("\n", LINE_WRAP), text)
        text = _NEXT_GROUP.sub(ROW_BREAK, text).translate(_NO_BRACKETS)
    if '"' in text or "'" in text:
        text = _QUOTED_ROW.sub(rf"\2{ROW_BREAK}", text).replace('"', "").replace("'", "")
    if ";" in text:
        text = _SEMICOLON_ROW.sub(rf"\1{ROW_BREAK}", text)
    return title, text


def rows_of(text: str) -> Iterator[Row]:
    """The rows that are not blank, found one at a time so that a huge file costs nothing up front."""
    line, counted, end = 1, 0, 0
    while content := _CONTENT.search(text, end):
        start = max(text.rfind(mark, end, content.start()) for mark in ("\n", ROW_BREAK)) + 1
        end = next(_ROW_END.finditer(text, start)).start()
        line += text.count("\n", counted, start) + text.count(LINE_WRAP, counted, start)
        counted = start
        yield Row(line, text[start:end].replace(LINE_WRAP, " ").rstrip())


def _take_title(text: str, wall: str) -> tuple[str, str]:
    rows = (row.text for row in rows_of(text))
    first = next(rows, "")
    if not _WORD.search(first) or not _is_title(first.strip(), next(rows, "").strip(), wall):
        return "", text
    return first.strip(" \t#,;\"'"), text.replace(first, "", 1)


def _is_title(first: str, second: str, wall: str) -> bool:
    if re.match(r"[A-Z][a-z]{2}", first) and not set(first[:3]) & set(wall):
        return True  # "Map 1" is spelt with tile symbols, but nobody means it as a row
    if re.match(r"[-\d(\[][-\d \t,;()\[\]]*+#", first):
        return False  # numbers, then a comment
    if wall and len(first) == len(second) and set(first) & set(wall):
        return False
    symbols = set(SYMBOLS + wall)
    return any(not set(word[0]) <= symbols for word in _WORD.finditer(first))
