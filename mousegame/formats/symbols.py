"""What each character of a picture or a matrix stands for."""

import re

WALLS = "#█%@*XxT12"
FLOORS = " .-0◇"
MICE = "MSAPRmsapr"
CHEESES = "CEBGFcebgf"
MARKERS = MICE + CHEESES
MUD = "~"
SYMBOLS = WALLS + FLOORS + MARKERS + MUD
SEPARATORS = " \t,;"

# Where the walls are %, the dots are food, and the ghosts (G) and capsules (o) are floor.
PACMAN_CHEESES = ".CEBFcebf"
PACMAN_CAPSULE = "o"

LETTER = r"[^\W\d_]"


def word_pattern(symbols: str = SYMBOLS) -> str:
    """What tells words from tiles: two adjacent letters that are not both tile symbols."""
    return f"(?![{re.escape(symbols)}]{{2}}){LETTER}{{2}}"
