"""The one clean-up that every file gets: from bytes as people save them to plain rows of text.

Nothing here removes a line, so an error can always name the line that the author sees.
The `in` tests only save time: each spares a large plain file one pass of a regular expression.
"""

import re

from mousegame.formats.pasted_code import without_declaration, without_punctuation
from mousegame.formats.spreadsheet import without_decimal_points, without_spreadsheet_lines
from mousegame.formats.symbols import word_pattern
from mousegame.formats.title import take_title
from mousegame.maze import LevelError
from mousegame.phrases import say

COMMENT = r"//.*+|/\*(?s:.*?)(?:\*/|\Z)"
_HASH_IN_CODE = r"""#(?:define|include) .*|(?<=["'\]],) ++# .*"""
_CODE_FENCE = r"(?m)^```\w*+$"

_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_SPACES = dict.fromkeys([0xA0, *range(0x2000, 0x200B), 0x202F, 0x3000], ord(" "))
_LOOKALIKES = str.maketrans("、。【】−“”‘’", ",.[]-\"\"''", "\ufeff\u200b\ufe0f")


def decode(data: bytes) -> str:
    """The file's text, with \\n ending every line."""
    advice = say("the file is not UTF-8 text; save it again as UTF-8")
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise LevelError(advice, error.object.count(b"\n", 0, error.start) + 1) from None
    if "\0" in text:  # UTF-16 without a BOM is valid UTF-8
        raise LevelError(advice)
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def narrow(text: str) -> str:
    """Full-width digits, letters and punctuation as their ASCII twins."""
    return text if text.isascii() else text.translate(_FULL_WIDTH | _SPACES | _LOOKALIKES)


def clean(text: str, wall: str, notes: list[str]) -> tuple[str, str]:
    """The title, and the text without it, comments, a declaration, brackets and quotes."""
    text = without_declaration(_without_comments(without_spreadsheet_lines(narrow(text)), wall))
    title, text = take_title(text, wall, notes)
    return title, without_decimal_points(without_punctuation(text))


def _without_comments(text: str, wall: str) -> str:
    if "/" in text:
        text = re.sub(COMMENT, lambda comment: "\n" * comment[0].count("\n"), text)
    if "`" in text:
        text = re.sub(_CODE_FENCE, "", text)
    if "#" in text:
        may_be_wall = "#" in wall or re.search(rf"#(?![^#\n]*?{word_pattern()})", text)  # no words follow
        text = re.sub(_HASH_IN_CODE if may_be_wall else "#.*", "", text)
    return text
