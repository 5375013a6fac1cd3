"""The table of all forms, and reading a file by it."""

from dataclasses import replace

from mousegame.formats.draft import finish, unmarked_ends
from mousegame.formats.ends import doubts_about_ends
from mousegame.formats.form import Form, Reading
from mousegame.formats.forms import (
    codes,
    coordinates,
    foreign,
    grids,
    hex_walls,
    mms,
    moving_ai,
    png,
    pyamaze,
    thin_walls,
    underscores,
)
from mousegame.formats.refusals import Flags
from mousegame.formats.settings import note_mistyped_setting
from mousegame.formats.source import Source

# The first form that recognises a file reads it, so the surer signs come first.
FORMS: list[Form] = [
    *png.FORMS,  # their signatures
    codes.FORM,  # its prefix
    foreign.FORM,  # the signature of a zip, a JPEG, a JSON object...
    moving_ai.FORM,  # its header
    pyamaze.FORM,  # its header
    hex_walls.FORM,  # rows of hex digits
    mms.FORM,  # six numbers a line, the first two never repeated
    thin_walls.FORM,  # a line of posts
    underscores.FORM,  # a line of underscores
    coordinates.FORM,  # a number, and no sign of a grid: see grid/or_coordinates.py
    grids.PICTURE,  # any other text without the tiles 0, 1 and 2
    grids.MATRIX,  # all the rest
]


def form_of(source: Source) -> Form:
    return next(form for form in FORMS if form.recognise(source))


def try_reading(data: bytes, flags: Flags) -> Reading:
    """A refusal here offers no choices, and so is quick. `parse` adds them."""
    return usual_reading(data, flags).if_sure()


def usual_reading(data: bytes, flags: Flags) -> Reading:
    """Where two readings both make sense, this is the usual one. Its `doubts` name the others."""
    source = Source(data, flags)
    form = form_of(source)
    draft = form.read(source)
    note_mistyped_setting(source.title, source.notes)
    level = finish(draft, source.settings, source.title, source.notes)
    if source.title and source.title == flags.get("name") == source.title_or_row():
        # That flag only says that the line is a title, and a file's own name comes before its title.
        level = replace(level, name=Source(data, {}).settings.text("name") or source.title)
    unmarked = unmarked_ends(draft, source.settings)
    return Reading(
        level, form, source.notes, source.settings, draft.rows, draft.symbols, source.other_ways, unmarked,
        draft.challenge, [*source.doubts, *doubts_about_ends(draft, source.settings, level)],
    )  # fmt: skip
