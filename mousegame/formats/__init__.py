"""Text to Level and back: one clean-up, one rule that picks the form, one small reader for each form."""

import os
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from mousegame.formats import coordinates, grid, thin_walls
from mousegame.formats.cleanup import clean, decode
from mousegame.formats.draft import Draft, border_openings, finish
from mousegame.formats.files import blaming, read_file
from mousegame.formats.settings import TEXT_KEYS, Settings, nearest_key, take_settings
from mousegame.maze import DEFAULT_ORDER, Level, LevelError, Tile
from mousegame.phrases import excerpt, say


class Form(Protocol):
    def recognise(self, text: str, settings: Settings) -> bool: ...
    def read(self, text: str, settings: Settings) -> Draft: ...


# The first form that recognises the text reads it.
FORMS: list[Form] = [coordinates, thin_walls, grid]

# A writer gives the maze's text, and which of wall, mouse and cheese it leaves to settings lines.
WRITERS: dict[str, Callable[[Level], tuple[str, set[str]]]] = {
    "coordinates": coordinates.write,
    "picture": grid.write_picture,
    "matrix": grid.write_matrix,
}


@dataclass(frozen=True)
class Reading:
    level: Level
    form: str
    notes: list[str]  # what had to be assumed


def parse(data: bytes, flags: Mapping[str, str] | None = None) -> Reading:
    settings, text = take_settings(decode(data), flags or {})
    title, text = clean(text, settings.wall)
    if not re.search(r"[^\s,;]", text):
        raise LevelError(say("the file is empty, or has no maze; draw one with # . M and C"))
    form = next(form for form in FORMS if form.recognise(text, settings))
    draft = form.read(text, settings)
    if ":" in title and (meant := nearest_key(title.split(":")[0])):
        note = say(
            "“{title}” was read as a title; did you mean “{meant}:”?", title=excerpt(title), meant=meant
        )
        draft.notes.append(note)
    return Reading(finish(draft, settings, title), draft.form, draft.notes)


def read(path: Path, flags: Mapping[str, str] | None = None) -> Reading:
    with blaming(str(path)):
        return parse(read_file(path), flags)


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
    maze, still_to_say = WRITERS[form](level)
    settings = {key: re.sub(r"[\0\r\n]+", " ", getattr(level, key)).strip() for key in TEXT_KEYS}
    settings["order"] = level.order if level.order != DEFAULT_ORDER else ""
    settings["origin"] = "0" if level.origin == 0 else ""
    if "wall" in still_to_say:
        settings["wall"] = "1"
    if "mouse" in still_to_say:
        settings["mouse"] = _listed(level, (level.mouse,))
    if "cheese" in still_to_say:
        exits = tuple(tile for tile in border_openings(level.walls) if tile != level.mouse)
        settings["cheese"] = (
            "border" if level.cheeses == exits and len(exits) > 1 else _listed(level, level.cheeses)
        )
    return maze + "".join(f"{key}: {value}\n" for key, value in settings.items() if value)


def _listed(level: Level, tiles: tuple[Tile, ...]) -> str:
    return " ".join(level.label(tile).replace(" ", ",") for tile in tiles)
