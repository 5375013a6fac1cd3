"""The SVG files as surfaces, each drawn once for a size."""

import io
from collections.abc import Iterable
from concurrent.futures import Future
from functools import cache

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect, Surface

from mousegame.folders import ASSETS
from mousegame.ui.live import smudge
from mousegame.ui.picture_cache import artist, cached_picture

Placed = tuple[Surface, tuple[int, int]]  # a picture, and the pixel of its top left corner

_MOST_ORDERS = 32
_ordered: dict[tuple[str, int], Future[Surface]] = {}


@cache
def source(name: str) -> str:
    return (ASSETS / "sprites" / f"{name}.svg").read_text(encoding="utf-8")


def order_ahead(svg: str, pixels: int) -> None:
    """Ask a second thread to draw a picture that will be needed soon."""
    if (svg, pixels) not in _ordered:
        _ordered[svg, pixels] = artist.submit(_draw, svg, pixels)
    for unclaimed in list(_ordered)[:-_MOST_ORDERS]:
        _ordered.pop(unclaimed, None)


def rasterise(svg: str, pixels: int) -> Surface:
    """A square picture, with its channels in the window's order so that it blits quickly."""
    order = _ordered.pop((svg, pixels), None)
    return order.result() if order and not order.cancel() else _draw(svg, pixels)


def _draw(svg: str, pixels: int) -> Surface:
    square = clear_square(pixels)
    drawn = pygame.image.load_sized_svg(io.BytesIO(svg.encode()), square.size)
    drawn.set_alpha(None)  # so that it is copied, which is far quicker than blending it with nothing
    square.blit(drawn)
    return square


def clear_square(pixels: int) -> Surface:
    return Surface((max(pixels, 1),) * 2, pygame.SRCALPHA, 32)


def opaque(size: tuple[int, int]) -> Surface:
    return Surface(size, 0, 32)


def pixels_of(picture: Surface) -> NDArray[np.uint32]:
    """The picture's pixels, by row and then by column. Writing to them changes the picture."""
    return pygame.surfarray.pixels2d(picture).T


@cached_picture
def sprite(name: str, pixels: int, quarter_turns: int = 0) -> Surface:
    """Sprites that point somewhere are drawn pointing down, so a Direction is their `quarter_turns`."""
    if quarter_turns:
        return pygame.transform.rotate(sprite(name, pixels), 90 * quarter_turns)
    return rasterise(source(name), pixels)


class Collage:
    """Many pictures. Only those that touch the surface's clip area are drawn."""

    def __init__(self, pieces: list[Placed]) -> None:
        self.pieces, self.areas = pieces, [Rect(corner, picture.size) for picture, corner in pieces]

    def lay(self, surface: Surface) -> None:
        surface.fblits([self.pieces[number] for number in surface.get_clip().collidelistall(self.areas)])


def stamp(surface: Surface, picture: Surface, centre: tuple[int, int]) -> None:
    smudge(surface, surface.blit(picture, picture.get_rect(center=centre)))


def stamp_all(surface: Surface, pictures: Iterable[Placed]) -> None:
    if areas := [area for area in surface.blits(pictures) or () if area]:
        smudge(surface, areas[0].unionall(areas))


def faded(picture: Surface, opacity: int) -> Surface:
    copy = picture.copy()
    copy.fill((255, 255, 255, opacity), special_flags=pygame.BLEND_RGBA_MULT)
    return copy
