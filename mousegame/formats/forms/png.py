"""A maze drawn in a paint program: dark is wall, light is floor, green the mouse and red a cheese."""

import re
from collections.abc import Callable

from mousegame.formats.draft import Draft
from mousegame.formats.form import Form
from mousegame.formats.forms.codes import read_code
from mousegame.formats.source import Source

_SIGNATURES = {"PNG": rb"\x89PNG", "BMP": rb"(?s)BM.{4}\0{4}", "GIF": rb"GIF8[79]a"}


def read(source: Source) -> Draft:
    from mousegame.formats.png.inks import inks_of  # Pillow is slow to import
    from mousegame.formats.png.maze import maze_in
    from mousegame.formats.png.pixels import carried_code, decoded

    image = decoded(source.data)
    if code := carried_code(image):
        return read_code(code, source)
    source.use_settings({})
    return maze_in(inks_of(image), source.notes, source.settings)


def _starts_with(signature: bytes) -> Callable[[Source], bool]:
    return lambda source: bool(re.match(signature, source.data))


FORMS = [
    Form(name, _starts_with(sign), read, is_text=False, takes_settings=False)
    for name, sign in _SIGNATURES.items()
]
