"""Measuring, wrapping and rasterising text, in pixels."""

import math
import re
import threading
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


@lru_cache(maxsize=8)
def _resizable(file: Path, thread: int) -> pygame.Font:
    """Each thread has its own, so that no other can change its size while it is in use."""
    return pygame.Font(file)


def _pieces(text: str, face: Type) -> list[tuple[pygame.Font, str]]:
    pieces = runs(excerpt(text, _LONGEST), face.weight)
    if len(text) == 1:
        # A maze's labels are put together from single letters, in many sizes. A font takes 7 ms to open at a
        # new size, and 0.1 ms to resize. Resizing forgets the letters it has drawn, so words do not use this.
        font = _resizable(pieces[0][0], threading.get_ident())
        font.point_size = max(face.pixels, 2)
        return [(font, pieces[0][1])]
    return [(_open(file, face.pixels), piece) for file, piece in pieces]


def _letter_by_letter(text: str, face: Type) -> str:
    """The letters to draw one at a time, if any. The code font joins them, and would draw _|_ as ⊥."""
    letters = excerpt(text, _LONGEST) if face.weight == "code" else ""
    return letters if len(letters) > 1 else ""


@lru_cache(maxsize=4096)
def width(text: str, face: Type) -> int:
    if letters := _letter_by_letter(text, face):
        return sum(width(letter, face) for letter in letters)
    return sum(_advance(font, piece, face) for font, piece in _pieces(text, face))


def _advance(font: pygame.Font, piece: str, face: Type) -> int:
    """How far along the next piece begins. In code, a letter that overhangs must not shift the columns."""
    metrics = font.metrics(piece)[0] if face.weight == "code" and piece else None
    return metrics[4] if metrics else font.size(piece)[0]


@lru_cache(maxsize=512)
def render(text: str, face: Type, colour: str) -> tuple[pygame.Surface, int]:
    """The picture of one line, and how far down it the baseline is."""
    if letters := _letter_by_letter(text, face):
        parts = [(*render(letter, face, colour), width(letter, face)) for letter in letters]
    else:
        parts = [
            (_draw(font, piece, colour), font.get_ascent(), _advance(font, piece, face))
            for font, piece in _pieces(text, face)
        ]
    if len(parts) == 1:
        return parts[0][:2]
    baseline, left = max(ascent for _, ascent, _ in parts), 0
    height = baseline + max(picture.height - ascent for picture, ascent, _ in parts)
    line = pygame.Surface((width(text, face), height), pygame.SRCALPHA, 32)
    for picture, ascent, advance in parts:
        line.blit(picture, (left, baseline - ascent))
        left += advance
    return line, baseline


def _draw(font: pygame.Font, piece: str, colour: str) -> pygame.Surface:
    return font.render(piece if font.size(piece)[0] else "", True, colour)  # SDL_ttf refuses a width of zero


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


@lru_cache(maxsize=256)
def wrap_evenly(text: str, face: Type, room: int) -> tuple[str, ...]:
    """As many lines as `wrap` gives, but of a like length, so that no word is left alone on the last."""
    lines = wrap(text, face, room)
    if len(lines) == 1:
        return lines
    longest_word = max(width(piece, face) for piece in re.findall(_UNBREAKABLE, excerpt(text, _LONGEST)))
    rooms = (room * tenths // 10 for tenths in range(6, 10))
    narrower = (wrap(text, face, less) for less in rooms if less >= longest_word)
    return next((even for even in narrower if len(even) == len(lines)), lines)
