"""What each character of a picture or a matrix stands for."""

import re

LINES = "".join(chr(code) for code in range(0x2500, 0x2580) if chr(code) not in "╱╲╳")  # ─ │ ┌ ╬ and so on
WALLS = "#█■%@*XxT12" + LINES
TRAIL, MUDDY_TRAIL = "◇", "◆"  # a route, as `solve --draw` shows it
FLOORS = " .-0□" + TRAIL  # the surest first
MICE = "MSAPRmsapr"
CHEESES = "CEBGFcebgf"
MARKERS = MICE + CHEESES
MUD = "~"
SYMBOLS = WALLS + FLOORS + MARKERS + MUD
SEPARATORS = " \t,;"
ON_FLOOR = MARKERS + MUD + TRAIL + MUDDY_TRAIL  # these may stand on a floor of any symbol

# Where the walls are %, the dots are food, and the ghosts (G) and capsules (o) are floor.
PACMAN_CHEESES = ".CEBFcebf"
PACMAN_ON_FLOOR = PACMAN_CHEESES + "o"

MINUS_ONE = "\ue001"  # stands for the cell -1, so that every tile is one character

TRUTH_VALUES = dict.fromkeys(["true", "True", "TRUE"], "1") | dict.fromkeys(["false", "False", "FALSE"], "0")

LETTER = r"[^\W\d_]"


def word_pattern(symbols: str = SYMBOLS) -> str:
    """What tells words from tiles: two adjacent letters that differ, and are not both tile symbols."""
    return rf"(?![{re.escape(symbols)}]{{2}})(?P<letter>{LETTER})(?!(?P=letter)){LETTER}"


def spelt(symbols: str) -> str:
    return symbols.replace(MINUS_ONE, "-1")


def is_matrix_row(symbols: str) -> bool:
    return "0" in symbols or "1" in symbols or "2" in symbols


def many(pattern: str, at_least: int = 0) -> str:
    """A pattern repeated as often as it matches, and never given back.

    A possessive group would say this, but matches wrongly before Python 3.11.5. An atomic group keeps
    a record of every repeat until it ends, so the repeats go in batches, to spare memory on a huge file.
    """
    return rf"(?>(?:{pattern}){{{at_least}}}(?>(?:{pattern}){{1,999}})*)"
