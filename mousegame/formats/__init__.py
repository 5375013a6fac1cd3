"""Text to Level and back: one clean-up, one rule that picks the form, one small reader for each form."""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

from mousegame.formats import coordinates, grid, grid_writers, thin_walls
from mousegame.formats.cleanup import clean, decode
from mousegame.formats.draft import Draft, finish
from mousegame.formats.files import blaming, read_file
from mousegame.formats.rows import Row, rows_of
from mousegame.formats.settings import Settings, note_mistyped_setting, take_settings
from mousegame.formats.spelling import MAZE_KEYS, WRITTEN_KEYS, spell
from mousegame.maze import Level, LevelError
from mousegame.phrases import say


class Form(Protocol):
    def recognise(self, text: str, settings: Settings) -> bool: ...
    def read(self, text: str, settings: Settings, notes: list[str]) -> Draft: ...


# The first form that recognises the text reads it.
FORMS: list[Form] = [coordinates, thin_walls, grid]

# A writer gives the maze's text, and which of wall, mouse and cheese it leaves to settings lines.
WRITERS: dict[str, Callable[[Level], tuple[str, set[str]]]] = {
    "coordinates": coordinates.write,
    "picture": grid_writers.write_picture,
    "matrix": grid_writers.write_matrix,
}


@dataclass(frozen=True)
class Reading:
    level: Level
    form: str
    notes: list[str]  # what had to be assumed
    settings: Settings = field(default_factory=Settings)
    rows: Sequence[Row] = ()  # of a drawn maze, one symbol a tile


def parse(data: bytes, flags: Mapping[str, str] | None = None) -> Reading:
    notes: list[str] = []
    settings, text = take_settings(decode(data), flags or {})
    title, text = clean(text, settings.wall, notes)
    note_mistyped_setting(title, notes)
    if not any(rows_of(text)):
        raise LevelError(say("the file is empty, or has no maze; draw one with # . M and C"))
    form = next(form for form in FORMS if form.recognise(text, settings))
    draft = form.read(text, settings, notes)
    return Reading(finish(draft, settings, title, notes), draft.form, notes, settings, draft.rows)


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
