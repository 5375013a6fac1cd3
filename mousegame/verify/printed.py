"""One clean-up for whatever a program printed."""

import re

from mousegame.formats.cleanup import narrow
from mousegame.maze import LevelError
from mousegame.phrases import say

COLOUR = r"\x1b\[[0-9;?]*+[A-Za-z]"


def clean_text(text: str) -> str:
    """Without colours or full-width signs, and with \\n ending each line."""
    if text.count("\0") > len(text) // 4:  # UTF-16, whose digits would fall apart
        raise LevelError(say("the file is not UTF-8 text; save it again as UTF-8"))
    return re.sub(COLOUR, "", narrow(text).replace("\r\n", "\n").replace("\r", "\n").replace("\0", " "))
