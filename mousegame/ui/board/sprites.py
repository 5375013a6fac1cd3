"""The SVG files as surfaces, each drawn once for a size and kept while there is room."""

import io
import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import cache, wraps
from typing import ParamSpec

import pygame
from pygame import Surface

from mousegame.folders import ASSETS

_MOST_PIXELS = 12_000_000  # 48 MB
_Arguments = ParamSpec("_Arguments")


class _Shelf(threading.local):
    """Each thread has its own, since SDL cannot use one surface in two threads at once."""

    def __init__(self) -> None:
        self.surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        self.pixels = 0


_shelf = _Shelf()


def kept(draw: Callable[_Arguments, Surface]) -> Callable[_Arguments, Surface]:
    """Like lru_cache, but bounded in pixels. Callers must not draw on what they get."""

    @wraps(draw)
    def fetch(*args: _Arguments.args, **kwargs: _Arguments.kwargs) -> Surface:
        key, surfaces = (draw, args, *kwargs.items()), _shelf.surfaces
        if key in surfaces:
            surfaces.move_to_end(key)
            return surfaces[key]
        surface = surfaces[key] = draw(*args, **kwargs)
        _shelf.pixels += _weight(surface)
        while _shelf.pixels > _MOST_PIXELS:
            _shelf.pixels -= _weight(surfaces.popitem(last=False)[1])
        return surface

    return fetch


def _weight(surface: Surface) -> int:
    return surface.width * surface.height + 256  # even the smallest has a header and a key


@cache
def source(name: str) -> str:
    return (ASSETS / "sprites" / f"{name}.svg").read_text(encoding="utf-8")


def rasterise(svg: str, pixels: int) -> Surface:
    """A square picture, with its channels in the window's order so that it blits quickly."""
    square = clear_square(pixels)
    square.blit(pygame.image.load_sized_svg(io.BytesIO(svg.encode()), square.size))
    return square


def clear_square(pixels: int) -> Surface:
    return Surface((max(pixels, 1),) * 2, pygame.SRCALPHA, 32)


def opaque(size: tuple[int, int]) -> Surface:
    return Surface(size, 0, 32)


@kept
def sprite(name: str, pixels: int, quarter_turns: int = 0) -> Surface:
    """Sprites that point somewhere are drawn pointing down, so a Direction is their `quarter_turns`."""
    if quarter_turns:
        return pygame.transform.rotate(sprite(name, pixels), 90 * quarter_turns)
    return rasterise(source(name), pixels)


def stamp(surface: Surface, picture: Surface, centre: tuple[int, int]) -> None:
    surface.blit(picture, picture.get_rect(center=centre))


def faded(picture: Surface, opacity: int) -> Surface:
    copy = picture.copy()
    copy.fill((255, 255, 255, opacity), special_flags=pygame.BLEND_RGBA_MULT)
    return copy
