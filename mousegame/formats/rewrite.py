"""Saving into a file that exists: only what was edited changes, and the rest stays byte for byte.

A patch may guess wrongly at an odd layout, so none is trusted until it reads back as the edited level.
"""

from contextlib import suppress

import numpy as np

from mousegame.formats.draft import exits
from mousegame.formats.form import MAZE_KEYS, WRITTEN_KEYS, Reading, spell
from mousegame.formats.forms import coordinates, hex_walls, mms, pyamaze, thin_walls
from mousegame.formats.grid import repainting
from mousegame.formats.grid.repainting import wall_symbol
from mousegame.formats.patching import Patch, set_settings
from mousegame.formats.readings import Flags, parse_as_chosen
from mousegame.formats.symbols import spelt
from mousegame.maze import Level, LevelError
from mousegame.phrases import say

# These get no settings lines, on which the programs that made them would choke.
_OTHER_TOOLS = {
    "mms cells": mms.patch,
    "pyamaze cells": pyamaze.patch,
    "hex walls": hex_walls.patch,
    "MovingAI map": repainting.patch_rows,
}
_PATCHES = _OTHER_TOOLS | {
    "coordinates": coordinates.patch,
    "picture": repainting.patch,
    "matrix": repainting.patch,
    "thin walls": thin_walls.patch,
}
_FIXED_SIZE = *_OTHER_TOOLS, "thin walls"
# What an edit may leave in doubt, and a setting can then say: the fewest lines first.
_CLARIFICATIONS = (), ("wall",), ("mouse", "cheese"), ("wall", "mouse", "cheese")


class CannotKeep(LevelError):
    """The file's form cannot hold the edit. The cause says what writing another form over it would lose."""


def rewrite(data: bytes, level: Level, flags: Flags, choice: Flags) -> tuple[bytes, Flags]:
    """The file with the level in it, and the flags that still hold: an edit ends any that it overrules."""
    reading = parse_as_chosen(data, flags, choice)
    if overruled := _edited(reading, level) & flags.keys():
        flags = {key: value for key, value in flags.items() if key not in overruled}
        reading = parse_as_chosen(data, flags, choice)
    if reading.level == level:
        return data, flags
    resized = level.walls.shape != reading.level.walls.shape
    if reading.form in _PATCHES and not (resized and reading.form in _FIXED_SIZE):
        keys = {key for key in _edited(reading, level) if key in reading.settings or key not in MAZE_KEYS}
        for clarification in _CLARIFICATIONS:
            with suppress(LevelError):
                said = keys.union(clarification).difference(flags)
                patched = _patched(data, reading, level, said)
                found = parse_as_chosen(patched, flags, choice)
                if unsaid := _differences(found.level, level) - said - flags.keys():
                    patched = _patched(data, reading, level, said | unsaid)
                    found = parse_as_chosen(patched, flags, choice)
                if found.level == level and (found.form == "coordinates") == (reading.form == "coordinates"):
                    _require_own_ends(data, patched, flags, choice)
                    return patched, flags
    raise CannotKeep(_losses(data, reading))


def _edited(reading: Reading, level: Level) -> set[str]:
    edited = _differences(reading.level, level)
    if reading.settings.cheese_is_border and not np.array_equal(
        level.cheeses, exits(level.walls, level.mouse)
    ):
        edited.add("cheese")
    return edited


def _differences(one: Level, other: Level) -> set[str]:
    """The settings that would make one the other, were the walls the same."""
    differs = {"cheese": one.cheeses != other.cheeses}  # `border` is spelt the same wherever the openings are
    return {key for key in WRITTEN_KEYS if differs.get(key, spell(one, key) != spell(other, key))}


def _require_own_ends(data: bytes, patched: bytes, flags: Flags, choice: Flags) -> None:
    """A file that opened without --mouse and --cheese must still do so."""
    others = {key: value for key, value in flags.items() if key not in ("mouse", "cheese")}
    if others != flags:
        try:
            parse_as_chosen(data, others, choice)
        except LevelError:
            return
        parse_as_chosen(patched, others, choice)


def _source(data: bytes, reading: Reading) -> Patch:
    return Patch(
        data, hash_is_tile=reading.form != "thin walls" and any("#" in row.text for row in reading.rows)
    )


def _patched(data: bytes, reading: Reading, level: Level, keys: set[str]) -> bytes:
    file = _source(data, reading)
    _PATCHES[reading.form](file, reading, level)
    values = {key: spell(level, key) for key in WRITTEN_KEYS if key in keys}
    if reading.form in _OTHER_TOOLS:
        values = {key: value for key, value in values.items() if key in reading.settings}
    if "wall" in values:
        values["wall"] = spelt(reading.settings.wall or wall_symbol(reading)) if reading.rows else ""
    set_settings(file, values)
    return file.result()


def _losses(data: bytes, reading: Reading) -> str:
    if reading.form not in _PATCHES:
        return say("The editor does not paint in pictures. Saving over this one would turn it into text.")
    if reading.form in _OTHER_TOOLS:
        return say(
            "This file is in another program's form, which has no place for this change. "
            "Saving over it would lose that form, and that program could no longer open it."
        )
    if reading.form == "thin walls":
        limit = say("Thin walls cannot show a new size, a wall inside a cell or a missing post.")
    else:
        limit = say("This change cannot be written in the way that the file is laid out.")
    file = _source(data, reading)
    if len(file.asides) > len(file.settings):
        return say("{limit} Saving over the file would lose its layout and its comments.", limit=limit)
    return say("{limit} Saving over the file would lose its layout.", limit=limit)
