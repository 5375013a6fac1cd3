"""From a file to a Level and back. table.py lists the forms, and forms/ has a file for each."""

import os
from pathlib import Path

from mousegame.formats.files import blaming, read_file
from mousegame.formats.form import Form, Reading, as_text, maze_and_settings
from mousegame.formats.readings import parse
from mousegame.formats.refusals import Flags
from mousegame.formats.table import FORMS
from mousegame.maze import Level

__all__ = ["FORMS", "WRITERS", "Form", "Reading", "load", "parse", "read", "write", "write_apart"]

# What `convert --to` takes, the plain files first.
WRITERS = [form.name for form in sorted(FORMS, key=lambda form: not form.takes_settings) if form.write]


def read(path: Path, flags: Flags | None = None) -> Reading:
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
    legend: str | None = None,
    name: str | None = None,
) -> Level:
    """Read a level file in any form. The keywords are the settings, spelt as in a file, and win over it."""
    given = {"order": order, "origin": origin, "mouse": mouse, "cheese": cheese}
    given |= {"wall": wall, "legend": legend, "name": name}
    return read(Path(path), {key: str(value) for key, value in given.items() if value is not None}).level


def write(level: Level, form: str = "coordinates") -> str:
    """The level as text, in one of WRITERS."""
    return as_text(level, _form_named(form))


def write_apart(level: Level, form: str) -> tuple[str, dict[str, str]]:
    """The maze alone, and the settings that say the rest."""
    return maze_and_settings(level, _form_named(form))


def _form_named(name: str) -> Form:
    return {form.name: form for form in FORMS}[name]
