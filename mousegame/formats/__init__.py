"""File to Level and back: one clean-up, one list that picks the form, one small reader for each form."""

import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Protocol

from mousegame.formats.draft import Draft, finish
from mousegame.formats.files import blaming, read_file
from mousegame.formats.form import MAZE_KEYS, WRITTEN_KEYS, spell
from mousegame.formats.form import Reading as Reading
from mousegame.formats.forms import (
    coordinates,
    foreign,
    grids,
    hex_walls,
    mms,
    moving_ai,
    png,
    pyamaze,
    thin_walls,
)
from mousegame.formats.refusals import Ambiguous as Ambiguous
from mousegame.formats.settings import note_mistyped_setting
from mousegame.formats.source import Source
from mousegame.maze import Level, LevelError


class Form(Protocol):
    def recognise(self, source: Source) -> bool: ...
    def read(self, source: Source) -> Draft: ...


# The first form that recognises a file reads it, so the surer signs come first.
FORMS: list[Form] = [
    png,  # its signature
    foreign,  # the signature of a zip, a JPEG, a JSON object...
    moving_ai,  # its header
    pyamaze,  # its header
    hex_walls,  # rows of hex digits
    mms,  # six numbers a line, the first two never repeated
    thin_walls,  # a line of posts
    coordinates,  # a number, and no sign of a grid: see telling.py
    grids,  # all the rest
]

# A writer gives the maze's text, and which of wall, mouse and cheese it leaves to settings lines.
WRITERS: dict[str, Callable[[Level], tuple[str, set[str]]]] = {
    "coordinates": coordinates.write,
    "picture": grids.write_picture,
    "matrix": grids.write_matrix,
}


def parse(data: bytes, flags: Mapping[str, str] | None = None) -> Reading:
    source = Source(data, flags or {})
    draft = next(form for form in FORMS if form.recognise(source)).read(source)
    note_mistyped_setting(source.title, source.notes)
    level = finish(draft, source.settings, source.title, source.notes)
    return Reading(level, draft.form, source.notes, source.settings, draft.rows)


def read(path: Path, flags: Mapping[str, str] | None = None) -> Reading:
    with blaming(str(path)):
        data = read_file(path)
    try:
        return parse(data, flags)
    except LevelError as error:
        error.source = str(path)  # the same error, which may carry readings
        raise


def load(
    path: str | os.PathLike[str],
    *,
    order: str | None = None,
    origin: int | None = None,
    mouse: str | None = None,
    cheese: str | None = None,
    wall: str | None = None,
) -> Level:
    """Read a level file in any form. The keywords are the settings, spelt as in a file, and win over it."""
    given = {"order": order, "origin": origin, "mouse": mouse, "cheese": cheese, "wall": wall}
    return read(Path(path), {key: str(value) for key, value in given.items() if value is not None}).level


def write(level: Level, form: str = "coordinates") -> str:
    """The level as text. Settings come last, so that the classic program still reads the file."""
    maze, settings = write_apart(level, form)
    return maze + "".join(f"{key}: {value}\n" for key, value in settings.items())


def write_apart(level: Level, form: str) -> tuple[str, dict[str, str]]:
    """The maze alone, and the settings that say the rest."""
    maze, still_to_say = WRITERS[form](level)
    keys = [key for key in WRITTEN_KEYS if key in still_to_say or key not in MAZE_KEYS]
    return maze, {key: value for key in keys if (value := spell(level, key))}
