"""A remark or a line of code among a grid's rows. It upsets the grid in many ways, but has one cure."""

import re
from itertools import islice

from mousegame.formats.rows import MOST_ROWS, rows_of
from mousegame.formats.symbols import LETTER, SYMBOLS, word_pattern
from mousegame.maze import LevelError
from mousegame.phrases import say

_ENOUGH = 200  # characters of a row to judge it by


def refuse_stray_words(text: str, wall: str) -> None:
    """Only while they are few: where most rows are letters, the letters are tiles."""
    rows = list(islice(rows_of(text), MOST_ROWS))
    stray = [row.line for row in rows if _is_words(row.text.strip()[:_ENOUGH], SYMBOLS + wall)]
    if 0 < 2 * len(stray) < len(rows):
        cause = say(
            "this line is words, not a row of the maze; start it with // to make it a comment. "
            "The ends are set as in “mouse: 1,1” and “cheese: 9,9”"
        )
        raise LevelError(cause, stray[0]) from None


def _is_words(line: str, symbols: str) -> bool:
    words = re.findall(f"{LETTER}{{2,}}", line)
    letters = "".join(word for word in words if re.search(word_pattern(symbols), word))
    others = len(re.findall(r"[^\s,;=]", line)) - len(letters)
    return len(set(letters)) > 2 and others <= len(letters) + 2
