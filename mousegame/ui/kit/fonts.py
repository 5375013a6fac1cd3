"""Measuring, wrapping and rasterising text, in pixels."""

import math
import re
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Literal, NamedTuple

import pygame

from mousegame.phrases import excerpt

Weight = Literal["regular", "bold", "code"]

_LATIN = {"regular": "NotoSans-Regular.ttf", "bold": "NotoSans-Bold.ttf", "code": "FiraCode-Regular.ttf"}
_CHINESE = {
    "regular": "NotoSansSC-Regular.otf",
    "bold": "NotoSansSC-Bold.otf",
    "code": "NotoSansSC-Regular.otf",
}
# A line may break after a space or a slash, or between Chinese characters, but never before punctuation.
# It is slow to compile, which is left until a paragraph needs it.
_UNBREAKABLE = r"[“（]?(?:[\u2e80-\uffef]|[^ \n/\\\u2e80-\uffef]+|.)[，。、；：！？”）/\\]*[ \n]*"
_LONGEST = 1000  # characters: more than any screen can show


class Type(NamedTuple):
    pixels: int
    weight: Weight


@cache
def _font_folder() -> Path:
    """pygame_gui carries the fonts. It is slow to import, so it is only looked up."""
    package = find_spec("pygame_gui")
    assert package and package.origin
    return Path(package.origin).parent / "data"


def font_path(weight: Weight, chinese: bool) -> Path:
    return _font_folder() / (_CHINESE if chinese else _LATIN)[weight]


@lru_cache(maxsize=48)
def _open(face: Type, chinese: bool) -> pygame.Font:
    return pygame.Font(font_path(face.weight, chinese), max(face.pixels, 2))


def _font(text: str, face: Type) -> pygame.Font:
    """The Chinese font also has the arrows, █ and ◇."""
    return _open(face, any("\u2190" <= char <= "\u2211" or "\u2460" <= char <= "\uffef" for char in text))


@lru_cache(maxsize=4096)
def width(text: str, face: Type) -> int:
    text = excerpt(text, _LONGEST)
    return _font(text, face).size(text)[0]


@lru_cache(maxsize=512)
def render(text: str, face: Type, colour: str) -> tuple[pygame.Surface, int]:
    """The picture of one line, and how far down it the baseline is."""
    text = excerpt(text, _LONGEST)
    font = _font(text, face)
    visible = text if font.size(text)[0] else ""  # SDL_ttf refuses text of zero width
    return font.render(visible, True, colour), font.get_ascent()


def _fitting(text: str, face: Type, room: float) -> int:
    """How many characters fit, at least one."""
    low, high = 1, min(len(text), _LONGEST)
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if width(text[:middle], face) <= room else (low, middle - 1)
    return low


@lru_cache(maxsize=1024)
def fit(text: str, pixels: int, weight: Weight, room: int) -> tuple[str, Type]:
    """A line that is too long shrinks a little, and after that is cut short."""
    for smaller in range(pixels, math.ceil(pixels * 0.8) - 1, -1):
        face = Type(smaller, weight)
        if width(text, face) <= room:
            return text, face
    return text[: _fitting(text, face, room - width("…", face))].rstrip() + "…", face


@lru_cache(maxsize=256)
def wrap(text: str, face: Type, room: int) -> tuple[str, ...]:
    lines = [""]
    for piece in re.findall(_UNBREAKABLE, excerpt(text, _LONGEST)):
        if lines[-1] and width((lines[-1] + piece).rstrip(), face) > room:
            lines.append("")
        lines[-1] += piece
        while len(lines[-1].rstrip()) > 1 and width(lines[-1].rstrip(), face) > room:
            cut = _fitting(lines[-1], face, room)
            lines[-1:] = lines[-1][:cut], lines[-1][cut:]
    return tuple(line.rstrip() for line in lines)
