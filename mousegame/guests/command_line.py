"""A command that the user typed as one piece of text, as in mms:COMMAND or the variable CC."""

import os
import shlex


def split_command(text: str) -> list[str]:
    """Its words. No shell ever sees them. ValueError if a quotation mark is not closed."""
    splitter = shlex.shlex(text, posix=True)
    splitter.whitespace_split, splitter.commenters = True, ""
    if os.name == "nt":
        splitter.escape = ""  # a backslash is part of a path there
    return list(splitter)
