"""Measuring, wrapping and rasterising text, in pixels."""

import math
import re
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import pygame

from mousegame.phrases import excerpt
from mousegame.ui.kit.font_files import Weight, runs

# A line may break after a space or a slash, or between Chinese characters, but never before punctuation.
# It is slow to compile, which is left until a paragraph needs it.
_UNBREAKABLE = r"[“（]?(?:[\u2e80-\uffef]|[^ \n/\\\u2e80-\uffef]+|.)[，。、；：！？”）/\\]*[ \n]*"
HALF_CAPITAL = 0.36  # of the type's size: from the middle of a line to its baseline
_LONGEST = 1000  # characters: more than any screen can show


class Type(NamedTuple):
    pixels: int
    weight: Weight


@lru_cache(maxsize=48)
def _open(file: Path, pixels: int) -> pygame.Font:
    return pygame.Font(file, max(pixels, 2))


def _pieces(text: str, face: Type) -> list[tuple[pygame.Font, str]]:
    pieces = runs(excerpt(text, _LONGEST), face.weight)
    if face.weight == "code" and text:
        # The code font joins characters, and would draw _|_ as ⊥. Drawn one at a time, they stay apart.
        pieces = [(file, character) for file, piece in pieces for character in piece]
    return [(_open(file, face.pixels), piece) for file, piece in pieces]


@lru_cache(maxsize=4096)
def width(text: str, face: Type) -> int:
    return sum(_advance(font, piece, face) for font, piece in _pieces(text, face))


def _advance(font: pygame.Font, piece: str, face: Type) -> int:
    """How far along the next piece begins. In code, a letter that overhangs must not shift the columns."""
    metrics = font.metrics(piece)[0] if face.weight == "code" and piece else None
    return metrics[4] if metrics else font.size(piece)[0]


@lru_cache(maxsize=512)
def render(text: str, face: Type, colour: str) -> tuple[pygame.Surface, int]:
    """The picture of one line, and how far down it the baseline is."""
    pieces = _pieces(text, face)
    pictures = [
        (font.render(piece if font.size(piece)[0] else "", True, colour), font.get_ascent())
        for font, piece in pieces  # SDL_ttf refuses text of zero width
    ]
    if len(pictures) == 1:
        return pictures[0]
    baseline, left = max(ascent for _, ascent in pictures), 0
    height = baseline + max(picture.height - ascent for picture, ascent in pictures)
    line = pygame.Surface((width(text, face), height), pygame.SRCALPHA, 32)
    for (picture, ascent), (font, piece) in zip(pictures, pieces, strict=True):
        line.blit(picture, (left, baseline - ascent))
        left += _advance(font, piece, face)
    return line, baseline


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
