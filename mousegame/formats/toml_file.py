"""The TOML files that teachers write, read so that a mistake gets its line and its cure."""

import re
import tomllib
from collections.abc import Sequence
from difflib import get_close_matches
from pathlib import Path

from mousegame.formats.files import blaming, read_file
from mousegame.maze import LevelError


def read_toml(path: Path) -> tuple[str, dict[str, object]]:
    """The file's text, and its keys."""
    with blaming(str(path)):
        try:
            text = read_file(path).decode("utf-8-sig")
            return text, tomllib.loads(text)
        except UnicodeDecodeError:
            raise LevelError("the file is not UTF-8 text; save it again as UTF-8") from None
        except LevelError:
            raise
        except (ValueError, RecursionError) as error:
            cause, _, place = str(error).partition(" (at ")
            line = re.match(r"line (\d+)", place)
            cure = 'write each key once, as key = "value" in straight quotes, and several lines between """'
            raise LevelError(f"this is not TOML ({cause}); {cure}", int(line[1]) if line else None) from None


def line_of_key(text: str, key: str) -> int | None:
    place = re.search(rf"(?m)^[ \t\[\"']*{re.escape(key)}[\"' \t]*[=\]]", text)
    return text.count("\n", 0, place.start()) + 1 if place else None


def meant(word: str, known: Sequence[str]) -> str:
    """The cure for a word that is not known."""
    close = get_close_matches(word.lower(), known, n=1)
    return f"did you mean “{close[0]}”?" if close else f"use one of {', '.join(known)}"
