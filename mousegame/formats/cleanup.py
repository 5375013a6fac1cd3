"""The one clean-up that every file gets: from bytes as people save them to plain rows of text.

It takes off comments, what a spreadsheet adds, and the C or Python round a pasted array.
Nothing here removes a line, so an error can always name the line that the author sees.
The `in` tests only save time: each spares a large plain file one pass of a regular expression.
"""

import re

from mousegame.formats.rows import LINE_WRAP, ROW_BREAK
from mousegame.formats.symbols import LETTER, TRUTH_VALUES, many, word_pattern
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
_NARROW = _FULL_WIDTH | _SPACES | _LOOKALIKES
_WIDE = f"[{''.join(map(chr, _NARROW))}]"

_FAILED_CELL = r"#(?:N/A|DIV/0!|NAME\?|NULL!|NUM!|REF!|VALUE!)"
_SEPARATOR_LINE = r'(?i)\A"?sep=."?(?=[,;\t]*\n)'
_FRACTION = r"(?:\.0++(?:[eE]\+00)?|[eE]\+00)"
_POINTED_CELL = rf"(?<![^\s,;])([0-9]++){_FRACTION}(?![^\s,;])"
_CELL_BESIDE_ANOTHER = rf"[0-9]{_FRACTION}[ \t,;]++[0-9]|[0-9][ \t,;]++[0-9]++{_FRACTION}"
_POINTED_ROW = r"(?m)^[ \t,;]*+[0-9]++\." + many(r"[ \t,;]++[0-9]++\.", 1) + r"[ \t,;]*+$"
_NESTED = r"[\[{]\s*+[\[{]"
_STRINGS = r"""[\[{]\s*+["']"""
_ASSIGNMENT = r"""(?m)^[^\n=#]*+=[ \t]*+(?:[\w.]++\()?(?=\s*+[\[{("'])"""
_FLAT_ARRAY = r"\[([0-9]{1,4})\] *+\[([0-9]{1,4})\]\s*+=\s*+\{([-0-9\s,]++)\}"
_NUMPY_TYPE = r"""dtype *+= *+[\w."']++"""
_WRAPPED_ROW = r"[\[{][^\[\]{}\n]*+\n[^\[\]{}]*+[\]}]"
_NEXT_ROW = r"[\]})][ \t,;]*+[\[{(]"
_QUOTED_BLANK = r"""(?<![^\s,;])(["'])( ++)\1(?![^\s,;])"""
_QUOTED_ROW = r"""(?<![ \t])[ \t]*+(?<![^\s,;])(["'])([^"'\n,]{2,}+)\1[,;]*+"""
_SEMICOLON_ROW = r"(\w[ ,]++\w) *+;"  # MATLAB's [0 1; 1 0]
_NO_BRACKETS = str.maketrans("[]{}()", "      ")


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
    if text.isascii() or not re.search(_WIDE, text):
        return text
    return text.translate(_NARROW)


def without_comments(text: str, wall: str) -> str:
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


def without_spreadsheet_lines(text: str) -> str:
    """Drop Excel's `sep=;`. A formula that failed is refused, since it would pass for a comment."""
    if "#" in text and (cell := re.search(_FAILED_CELL, text)):
        cause = say("a cell holds the spreadsheet error {error}; put a tile there", error=cell[0])
        raise LevelError(cause, text.count("\n", 0, cell.start()) + 1)
    return re.sub(_SEPARATOR_LINE, "", text) if text[:5].lower().lstrip('"').startswith("sep=") else text


def without_decimal_points(text: str) -> str:
    """`1.0`, `1.` and `1.000e+00` as `1`, if numbers stand side by side. In a packed row a point is floor."""
    if "." not in text and "+" not in text:  # one character is found far sooner than several
        return text
    text = re.sub(_POINTED_ROW, lambda row: row[0].replace(".", ""), text)
    return re.sub(_POINTED_CELL, r"\1", text) if re.search(_CELL_BESIDE_ANOTHER, text) else text


def without_declaration(text: str) -> str:
    """Drop `int maze[9][9] =`, `maze = np.array(` and the like, which would pass for a title."""
    if "=" in text:
        text = re.sub(_FLAT_ARRAY, _in_declared_rows, text, count=1)
        text = re.sub(_NUMPY_TYPE, "", text).replace('"""\\\n', '"""\n', 1)
    if ("[" in text or "{" in text) and (array := re.search(_NESTED, text) or re.search(_STRINGS, text)):
        line_start = text.rfind("\n", 0, array.start()) + 1
        if re.search("[A-Za-z]", text[line_start : array.start()]):
            return text[:line_start] + text[array.start() :]
    return re.sub(_ASSIGNMENT, "", text, count=1) if "=" in text else text


def _in_declared_rows(array: re.Match[str]) -> str:
    """C lets the braces of the rows be left out, and then only the declaration says where they end."""
    rows, cols, listed = int(array[1]), int(array[2]), array[3].rstrip(", \t\n")
    if listed.count(",") + 1 != rows * cols or listed.strip().count("\n") + 1 == rows:
        return array[0]
    nested = re.sub(rf"(\s*+)((?:[^,]++,){{{cols - 1}}}[^,]++)", r"\1{\2}", listed)
    return array[0].replace(array[3], nested + array[3][len(listed) :])


def without_punctuation(text: str) -> str:
    """Drop brackets and quotes, and keep what they say of where each row ends."""
    has_brackets = any(bracket in text for bracket in "[]{}()") and "[][][][]" not in text  # a drawn wall
    if has_brackets:
        if re.search(_NESTED, text):
            text = re.sub(_WRAPPED_ROW, lambda row: row[0].replace("\n", LINE_WRAP), text)
        text = re.sub(_NEXT_ROW, ROW_BREAK, text).translate(_NO_BRACKETS)
    if '"' in text or "'" in text:
        text = re.sub(_QUOTED_BLANK, lambda blank: blank[0].replace(" ", "◇"), text)  # floor, not padding
        text = re.sub(_QUOTED_ROW, rf"{ROW_BREAK}\2{ROW_BREAK}", text).replace('"', "").replace("'", "")
    may_end_rows = ";" in text and (has_brackets or "\n" not in text.strip())
    return re.sub(_SEMICOLON_ROW, rf"\1{ROW_BREAK}", text) if may_end_rows else text


def with_ones_and_zeros(text: str) -> str:
    """`true` and `false` as 1 and 0, on lines that hold no other word."""

    def as_digits(line: str) -> str:
        digits = line
        for word, digit in TRUTH_VALUES.items():
            digits = digits.replace(word, digit)
        return line if digits == line or re.search(f"{LETTER}[^\\W_]|[01]{LETTER}", digits) else digits

    has_words = re.search("[Tt]rue|TRUE|[Ff]alse|FALSE", text[:100_000])
    return "\n".join(map(as_digits, text.split("\n"))) if has_words else text
