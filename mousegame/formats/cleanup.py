"""The one clean-up that every file gets: from bytes as people save them to plain rows of text.

Nothing here removes a line, so an error can always name the line that the author sees.
The `in` tests only save time: each spares a large plain file one pass of a regular expression.
"""

import re

from mousegame.formats.pasted_code import without_punctuation
from mousegame.formats.spreadsheet import without_decimal_points, without_spreadsheet_lines
from mousegame.formats.symbols import word_pattern
from mousegame.maze import LevelError
from mousegame.phrases import say

COMMENT = r"//.*+|/\*(?s:.*?)(?:\*/|\Z)"
_HASH_IN_CODE = r"""#(?:define|include) .*|(?<=["'\]],) ++# .*"""
_PROSE = (
    rf"(?m)^# (?=[^#\n]{{,999}}+$)(?=(?:[^#\n]*?{word_pattern()}){{3}}).*"  # too many words for a faulty row
)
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


def without_remarks(text: str, wall: str) -> str:
    """The text in ASCII where it can be, without its comments."""
    text = without_spreadsheet_lines(narrow(text))
    if "/" in text:
        text = re.sub(COMMENT, _blanked, text)
    if "`" in text:
        text = re.sub(_CODE_FENCE, "", text)
    if "#" in text:
        may_be_wall = "#" in wall or re.search(rf"#(?![^#\n]*?{word_pattern()})", text)  # no words follow
        if not may_be_wall or any(sign in text for sign in ("#define", "#include", ",")):
            text = re.sub(_HASH_IN_CODE if may_be_wall else "#.*", "", text)
    return text


def without_code(text: str) -> str:
    """What is left once the title is off: prose after a #, brackets, quotes and decimal points."""
    if "\n# " in text:
        text = re.sub(_PROSE, "", text)
    return without_decimal_points(without_punctuation(text))


def _blanked(comment: re.Match[str]) -> str:
    if comment[0].startswith("/*") and not comment[0][2:].endswith("*/") and "\n" in comment[0].rstrip():
        line = comment.string.count("\n", 0, comment.start()) + 1
        raise LevelError(say("this /* comment hides the rest of the file; close it with */"), line)
    return "\n" * comment[0].count("\n")
