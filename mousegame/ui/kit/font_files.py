"""Which font file draws a character: a bundled one, or failing that one of the system's."""

from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.util import find_spec
from itertools import chain, groupby
from pathlib import Path
from typing import Literal

import pygame
import pygame.freetype

Weight = Literal["regular", "bold", "code"]

_LATIN = {"regular": "NotoSans-Regular.ttf", "bold": "NotoSans-Bold.ttf", "code": "FiraCode-Regular.ttf"}
_CHINESE = {
    "regular": "NotoSansSC-Regular.otf",
    "bold": "NotoSansSC-Bold.otf",
    "code": "NotoSansSC-Regular.otf",
}
# The plain fonts of Windows, macOS and Linux, as pygame spells them. Between them they have most scripts.
_SYSTEM = (
    "segoeui", "malgungothic", "microsoftjhenghei", "yugothic", "nirmalaui", "leelawadeeui", "segoeuisymbol",
    "applesdgothicneo", "arialunicodems", "arialunicode",
    "notosanscjkkr", "nanumgothic", "dejavusans", "notosansthai", "notosansdevanagari", "droidsansfallback",
)  # fmt: skip


def runs(text: str, weight: Weight) -> list[tuple[Path, str]]:
    """The text in pieces, each with the file that draws it."""
    bundled = _bundled(weight)
    if text.isascii():
        return [(bundled[0], text)]
    if weight != "code" and any(
        "\u2190" <= char <= "\u2211" or "\u2460" <= char <= "\uffef" for char in text
    ):
        bundled = bundled[::-1]  # the Chinese font also has the arrows, █ and ◇
    pieces = groupby(text, lambda char: _first_with(char, bundled))
    return [(file, "".join(chars)) for file, chars in pieces]


def one_for_all(text: str) -> Path:
    """For a text field, which cannot mix fonts: the first that has every character, if any has."""
    return _first_with(text, _bundled("regular")[::-1])


@cache
def _bundled(weight: Weight) -> tuple[Path, ...]:
    """pygame_gui carries the fonts. It is slow to import, so it is only looked up."""
    package = find_spec("pygame_gui")
    assert package and package.origin
    return tuple(Path(package.origin).parent / "data" / names[weight] for names in (_LATIN, _CHINESE))


def _system_files() -> Iterator[Path]:
    installed = pygame.font.get_fonts()  # slow, so only when the bundled ones have failed
    yield from (
        Path(file) for name in _SYSTEM if name in installed and (file := pygame.font.match_font(name))
    )


@lru_cache(maxsize=4096)
def _first_with(text: str, bundled: tuple[Path, ...]) -> Path:
    choices = chain(bundled, _system_files())
    return next((file for file in choices if all(_glyphs(file).get_metrics(text))), bundled[0])


@cache
def _glyphs(file: Path) -> pygame.freetype.Font:
    """pygame.font gives the measures of an empty box for a missing glyph; freetype gives None."""
    pygame.freetype.init()
    return pygame.freetype.Font(file, 12)
