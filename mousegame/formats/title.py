"""The title line that many people put on top."""

import re

from mousegame.formats.rows import rows_of
from mousegame.formats.symbols import MARKERS, MICE, SYMBOLS, WALLS, word_pattern
from mousegame.phrases import excerpt, say

_ENOUGH = 10_000  # characters of a row to judge it by


def take_title(text: str, wall: str, notes: list[str]) -> tuple[str, str]:
    """The title, or "", and the text with its line left blank."""
    rows = (row.text for row in rows_of(text))
    first = next(rows, "")
    if not any(symbol.isalpha() for symbol in first[:_ENOUGH]):
        return "", text
    rest = text.replace(first, "", 1)
    # Once the walls are named, any other letter that the maze uses is floor.
    floors = "".join(letter for letter in set(first[:_ENOUGH]) if wall and letter in rest[:_ENOUGH])
    if not _is_title(first[:_ENOUGH].strip(), SYMBOLS + wall + floors):
        return "", text
    second = next(rows, "")
    if _has_a_bad_cell(first[:_ENOUGH], second[:_ENOUGH], SYMBOLS + wall):
        return "", text
    if re.fullmatch("===+|---+", second) and len(second) != len(next(rows, "")):
        rest = rest.replace(second, "", 1)  # an underline, not a row of floor
    elif len(first) == len(second) and set(first) & set(second) & set(wall or WALLS):
        notes.append(say("“{title}” was read as a title, not as the first row", title=excerpt(first)))
    return first.strip(" \t#,;\"'"), rest


def _has_a_bad_cell(first: str, second: str, symbols: str) -> bool:
    """`NaN,1,1,1` above `1,0,0,1` is a row with a fault, which must be reported rather than dropped."""
    cells, below = (re.findall(r"[^\s,;]+", row) for row in (first, second))
    tiles = sum(len(cell) == 1 and cell in symbols for cell in cells)
    return tiles >= max(3, len(cells) - 2) and abs(len(cells) - len(below)) <= 1


def _is_title(line: str, symbols: str) -> bool:
    if re.match(r"""[-\d(\["][-\d \t,;()\[\]"]*+#""", line):
        return False  # numbers, then a comment
    word = re.match(rf"[{MARKERS}]{{3,}}+(?!\S)", line)
    if word and sum(letter in MICE for letter in word[0]) > 1:
        return True  # "Map 1" and "Escape" are spelt with tile symbols, but no row has two mice
    return bool(re.search(word_pattern(symbols), line))
