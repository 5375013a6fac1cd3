"""A code as a form of level file. formats/code.py makes and unpacks the codes themselves."""

from dataclasses import replace

import numpy as np

from mousegame.formats.code import PREFIX, decode, encode, holds_code
from mousegame.formats.draft import Draft, Markers
from mousegame.formats.form import MAZE_KEYS, WRITTEN_KEYS, Form, Reading, spell
from mousegame.formats.patching import Patch, Span
from mousegame.formats.settings import TEXT_KEYS
from mousegame.formats.source import Source
from mousegame.maze import Level, LevelError


def recognise(source: Source) -> bool:
    return holds_code(source.data)


def read(source: Source) -> Draft:
    return read_code(source.data.decode(errors="replace"), source)


def read_code(text: str, source: Source) -> Draft:
    """Flags win over a code's settings too, and then the sender's run is of another level."""
    level, challenge = decode(text)
    words = {key: getattr(level, key) for key in TEXT_KEYS}
    source.use_settings({key: spell(level, key) for key in WRITTEN_KEYS if key not in MAZE_KEYS} | words)
    mice, cheeses = Markers(np.array([level.mouse])), Markers(np.argwhere(level.cheese_mask))
    return Draft(level.walls, mice, cheeses, level.mud.copy(), challenge=None if source.flags else challenge)


def patch(file: Patch, reading: Reading, new: Level) -> None:
    """The sender's run is kept while only the words change."""
    old = reading.level
    text = file.text.removeprefix("\ufeff").strip()
    if not (text.startswith(PREFIX) and text.isalnum()):
        raise LevelError("the code cannot be told from the words round it")
    is_same_maze = replace(new, name=old.name, author=old.author, hint=old.hint) == old
    start = file.text.index(text)
    file.replace(Span(start, start + len(text)), encode(new, reading.challenge if is_same_maze else None))


def write(level: Level) -> tuple[str, set[str]]:
    return encode(level) + "\n", set()


FORM = Form("code", recognise, read, patch, write, takes_settings=False)
