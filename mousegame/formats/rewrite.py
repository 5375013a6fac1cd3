"""Saving into a file that exists: only what was edited changes, and the rest stays byte for byte.

A patch may guess wrongly at an odd layout, so none is trusted until it reads back as the edited level.
"""

from contextlib import suppress

import numpy as np

from mousegame.formats.draft import exits
from mousegame.formats.form import MAZE_KEYS, WRITTEN_KEYS, Reading, as_text, spell
from mousegame.formats.grid.repainting import wall_symbol
from mousegame.formats.patching import Patch, set_settings
from mousegame.formats.readings import as_chosen, correction_in, try_as_chosen
from mousegame.formats.refusals import Flags
from mousegame.formats.symbols import spelt
from mousegame.formats.table import try_reading
from mousegame.maze import Level, LevelError
from mousegame.phrases import say

# An edit may leave a file's meaning unclear. These settings then settle it, the fewest lines first.
_CLARIFICATIONS = (), ("wall",), ("mouse", "cheese"), ("wall", "mouse", "cheese"), ("name",), ("title",)


class CannotKeep(LevelError):
    """The file's form cannot hold the edit. The cause says what writing another form over it would lose."""


def rewrite(data: bytes, level: Level, flags: Flags, choice: Flags) -> tuple[bytes, Flags]:
    """The file with the level in it, and the flags that still hold: an edit ends any that it overrules."""
    if not (correction := correction_in(choice, data, flags)):
        return _rewritten(data, level, flags, choice)
    with suppress(CannotKeep):
        new, kept = _rewritten(data, level, flags, choice)
        if correction_in(choice, new, flags):
            return new, kept
    # The remembered correction pins an end that has moved, or would stop counting. So it goes into the file.
    with suppress(CannotKeep):
        data = with_settings(data, correction, flags)
    return _rewritten(data, level, flags, choice)


def with_settings(data: bytes, correction: Flags, flags: Flags | None = None) -> bytes:
    """The file with these flags written in as settings lines, and nothing else changed."""
    others = {key: value for key, value in (flags or {}).items() if key not in correction}
    reading = try_reading(data, {**others, **correction})
    values = {"wall": "", **correction} if "legend" in correction else {**correction}  # it replaces `wall:`
    for below_blank_lines in (False, True) if reading.read_as.takes_settings else ():  # they may be rows
        file = _start_patch(data, reading)
        if correction.get("name", reading.level.name) != reading.level.name:  # the file has its own
            file.comment_out_title()
            values.pop("name", "")
        set_settings(file, values, below_blank_lines)
        with suppress(LevelError):
            if try_reading(file.result(), others).level == reading.level:
                return file.result()
    raise CannotKeep(say("This file has no place for settings lines."))


def _rewritten(data: bytes, level: Level, flags: Flags, choice: Flags) -> tuple[bytes, Flags]:
    reading = try_as_chosen(data, flags, choice)
    if overruled := _edited(reading, level) & flags.keys():
        flags = {key: value for key, value in flags.items() if key not in overruled}
        reading = as_chosen(data, flags, choice)  # those flags may have answered a question
    if reading.level == level and not reading.doubts:
        return data, flags
    form = reading.read_as
    if form.is_text and (form.can_resize or level.walls.shape == reading.level.walls.shape):
        keys = {key for key in _edited(reading, level) if key in reading.settings or key not in MAZE_KEYS}
        for clarification in _CLARIFICATIONS:
            with suppress(LevelError):
                said = keys.union(clarification).difference(flags)
                patched = _patched(data, reading, level, said)
                found = try_as_chosen(patched, flags, choice)
                if unsaid := _differences(found.level, level) - said - flags.keys():
                    patched = _patched(data, reading, level, said | unsaid)
                    found = try_as_chosen(patched, flags, choice)
                if found.level == level and found.read_as.read is form.read:
                    _require_own_ends(data, patched, flags, choice)
                    return patched, flags
    if form.write and not form.patch and not _has_comments(data, reading):
        written = as_text(level, form).encode()
        if try_as_chosen(written, flags, choice).level == level:
            return written, flags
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
            as_chosen(data, others, choice)
        except LevelError:
            return
        as_chosen(patched, others, choice)


def _start_patch(data: bytes, reading: Reading) -> Patch:
    return Patch(data, reading.symbols.counts)


def _patched(data: bytes, reading: Reading, level: Level, keys: set[str]) -> bytes:
    """The file with the level's maze in it, and with the settings lines of these keys."""
    file, form = _start_patch(data, reading), reading.read_as
    if form.patch:
        form.patch(file, reading, level)
    values = {key: spell(level, key) for key in WRITTEN_KEYS if key in keys}
    if not form.takes_settings:
        values = {key: value for key, value in values.items() if key in dict(file.settings)}
    if "wall" in values:
        values["wall"] = spelt(reading.settings.wall or wall_symbol(reading)) if reading.rows else ""
    if keys >= {"name", "title"}:  # only the old name told the title from a row
        file.comment_out_title()
    set_settings(file, values)
    return file.result()


def _has_comments(data: bytes, reading: Reading) -> bool:
    file = _start_patch(data, reading)
    return len(file.not_maze) > len(file.settings)


def _losses(data: bytes, reading: Reading) -> str:
    form = reading.read_as
    if not form.is_text:
        return say("The editor does not paint in pictures. Saving over this one would turn it into text.")
    if not form.takes_settings and not form.write:
        return say(
            "This file is in another program's form, which has no place for this change. "
            "Saving over it would lose that form, and that program could no longer open it."
        )
    if _has_comments(data, reading):
        return say("{limit} Saving over the file would lose its layout and its comments.", limit=form.limit)
    return say("{limit} Saving over the file would lose its layout.", limit=form.limit)
