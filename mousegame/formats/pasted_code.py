"""Taking the C, Java or Python off a pasted array, and the quotes off a spreadsheet's cells."""

import re

from mousegame.formats.rows import LINE_WRAP, ROW_BREAK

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
    has_brackets = any(bracket in text for bracket in "[]{}()") and "[][][][]" not in text  # those are bricks
    if has_brackets:
        if re.search(_NESTED, text):
            text = re.sub(_WRAPPED_ROW, lambda row: row[0].replace("\n", LINE_WRAP), text)
        text = re.sub(_NEXT_ROW, ROW_BREAK, text).translate(_NO_BRACKETS)
    if '"' in text or "'" in text:
        text = re.sub(_QUOTED_BLANK, lambda blank: blank[0].replace(" ", "◇"), text)  # floor, not padding
        text = re.sub(_QUOTED_ROW, rf"{ROW_BREAK}\2{ROW_BREAK}", text).replace('"', "").replace("'", "")
    may_end_rows = ";" in text and (has_brackets or "\n" not in text.strip())
    return re.sub(_SEMICOLON_ROW, rf"\1{ROW_BREAK}", text) if may_end_rows else text
