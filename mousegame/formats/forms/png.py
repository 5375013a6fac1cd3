"""A maze drawn in a paint program: dark is wall, light is floor, green the mouse and red a cheese."""

import struct

from mousegame.formats.code import in_png
from mousegame.formats.draft import Draft
from mousegame.formats.form import Form
from mousegame.formats.forms.codes import read_code
from mousegame.formats.source import Source
from mousegame.maze import LevelError
from mousegame.phrases import say

MOST_PIXELS = 40_000_000
_SIZE_IN_HEADER = slice(16, 24)


def recognise(source: Source) -> bool:
    return source.data.startswith(b"\x89PNG")


def read(source: Source) -> Draft:
    if carried := in_png(source.data):
        return read_code(carried, source)
    width, height = struct.unpack(">II", source.data[_SIZE_IN_HEADER].ljust(8, b"\0"))
    if width * height > MOST_PIXELS:
        raise LevelError(
            say(
                "the picture has {width:,}×{height:,} pixels, past the limit of {most:,}; scale it down",
                width=width, height=height, most=MOST_PIXELS,
            )
        )  # fmt: skip
    from mousegame.formats.png.inks import inks_of  # Pillow is slow to import
    from mousegame.formats.png.maze import maze_in

    return maze_in(inks_of(source.data), source.notes, source.settings)


FORM = Form("PNG", recognise, read, is_text=False, takes_settings=False)
