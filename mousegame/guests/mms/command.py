"""The text after `mms:`, as the words of a command. No shell ever sees it."""

import os
import shlex
import sys
from pathlib import Path

from mousegame.maze import LevelError
from mousegame.phrases import excerpt, say

PREFIX = "mms:"


def is_mms(solver: str) -> bool:
    return solver.lower().startswith(PREFIX)


def command_words(solver: str) -> list[str]:
    splitter = shlex.shlex(solver[len(PREFIX) :], posix=True)
    splitter.whitespace_split, splitter.commenters = True, ""
    if sys.platform == "win32":
        splitter.escape = ""  # there, a backslash parts folders
    try:
        words = list(splitter)
    except ValueError:
        raise LevelError(say("a quotation mark is not closed"), source=excerpt(solver, 200)) from None
    if not words or not words[0]:
        raise LevelError(say("name the program after mms:, as in mms:./my-mouse"))
    return [os.path.expanduser(word) if word.startswith("~/") else word for word in words]  # noqa: PTH111


def runnable(words: list[str]) -> list[str]:
    """A Python file that cannot start itself is given to our own Python."""
    from mousegame.guests.process import PYTHON_PROGRAM

    first = Path(words[0])
    is_script = first.suffix.lower() == ".py" and first.is_file()
    starts_itself = sys.platform != "win32" and "/" in words[0] and os.access(first, os.X_OK)
    return [PYTHON_PROGRAM, *words] if is_script and not starts_itself else words


def why_not_started(program: str, error: OSError) -> str:
    shown = excerpt(program, 100)
    if Path(program).suffix.lower() in (".c", ".cc", ".cpp", ".java"):
        return say("“{program}” is source code; compile it, and name the command that runs it", program=shown)
    if not isinstance(error, FileNotFoundError):
        return say("cannot run “{program}”: {reason}", program=shown, reason=error.strerror)
    if not Path(program).is_file():
        return say("there is no program “{program}”", program=shown)
    if "/" in program:
        return say("the interpreter that the first line of “{program}” names is missing", program=shown)
    return say("write ./{program} for a program in this folder", program=shown)
