"""The title line that many people put on top."""

import re
from itertools import islice

from mousegame.formats.rows import rows_of
from mousegame.formats.symbols import MARKERS, MICE, SYMBOLS, WALLS, word_pattern
from mousegame.phrases import excerpt, say

_ENOUGH = 10_000  # characters of a row to judge it by
_ROWS_TO_JUDGE_BY = 30


def take_title(text: str, wall: str, notes: list[str]) -> tuple[str, str]:
    """The title, or "", and the text with its line left blank."""
    rows = (row.text for row in rows_of(text))
    first = next(rows, "")
    if not any(symbol.isalpha() for symbol in first[:_ENOUGH]):
        return "", text
    rest, top = text.replace(first, "", 1), first[:_ENOUGH]
    below = [row[:_ENOUGH] for row in islice(rows, _ROWS_TO_JUDGE_BY)]
    second, third, *_ = *below, "", ""
    used = set("".join(below))
    letters = "".join(symbol for symbol in used if symbol.isalpha() and symbol not in SYMBOLS)
    symbols = SYMBOLS + wall + (letters if wall or len(letters) <= 2 else "")  # more are a comment's
    if not _is_title(top.strip(), symbols) or _has_a_bad_cell(top, second, symbols):
        return "", text
    if _has_a_bad_tile(top, second, used):
        return "", text
    if re.fullmatch("===+|---+", second) and len(second) != len(third):
        rest = rest.replace(second, "", 1)  # an underline, not a row of floor
    elif len(first) == len(second) and set(first) & set(second) & set(wall or WALLS):
        notes.append(say("“{title}” was read as a title, not as the first row", title=excerpt(first)))
    return name_in(first), rest


def name_in(title: str) -> str:
    return title.strip(" \t#,;\"'")


def _has_a_bad_tile(first: str, second: str, used: set[str]) -> bool:
    """`#Sq###` above `#....#` is a row with a fault, too."""
    tiles = first.replace(" ", "")
    foreign = sum(symbol not in used and symbol not in MARKERS for symbol in first.strip())
    drawn = sum(symbol in used and not symbol.isalpha() for symbol in tiles)
    letters = sum(symbol.isalpha() for symbol in tiles)
    is_as_wide = 0 <= len(first) - len(second) <= 1
    return (
        foreign <= 1
        and letters <= 3
        and (2 * drawn > len(tiles) or (is_as_wide and drawn > 0 and letters < 3))
    )


def _has_a_bad_cell(first: str, second: str, symbols: str) -> bool:
    """`NaN,1,1,1` above `1,0,0,1` is a row with a fault, which must be reported rather than dropped."""
    cells, below = (re.findall(r"[^\s,;(){}[\]]+", row) for row in (first, second))
    tiles = sum(len(cell) == 1 and cell in symbols for cell in cells)
    is_as_wide = tiles >= len(cells) - 2 and abs(len(cells) - len(below)) <= 1
    return tiles >= 3 and (is_as_wide or tiles >= len(below) > 3)


def _is_title(line: str, symbols: str) -> bool:
    if re.match(r"""[-\d(\["][-\d \t,;x×()\[\]"]*+#""", line):
        return False  # numbers, then a comment
    word = re.match(rf"[{MARKERS}]{{3,}}+(?!\S)", line.removeprefix("# "))
    if word and sum(letter in MICE for letter in word[0]) > 1:
        return True  # "Map 1" and "Escape" are spelt with tile symbols, but no row has two mice
    return bool(re.search(word_pattern(symbols), line))
