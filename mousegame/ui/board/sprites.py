"""The SVG files as surfaces, each drawn once for a size."""

import io
from collections.abc import Iterable
from functools import cache

import pygame
from pygame import Surface

from mousegame.folders import ASSETS
from mousegame.ui.live import smudge
from mousegame.ui.picture_cache import cached_picture

Placed = tuple[Surface, tuple[int, int]]  # a picture, and the pixel of its top left corner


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


@cached_picture
def sprite(name: str, pixels: int, quarter_turns: int = 0) -> Surface:
    """Sprites that point somewhere are drawn pointing down, so a Direction is their `quarter_turns`."""
    if quarter_turns:
        return pygame.transform.rotate(sprite(name, pixels), 90 * quarter_turns)
    return rasterise(source(name), pixels)


def stamp(surface: Surface, picture: Surface, centre: tuple[int, int]) -> None:
    smudge(surface, surface.blit(picture, picture.get_rect(center=centre)))


def stamp_all(surface: Surface, pictures: Iterable[Placed]) -> None:
    if areas := [area for area in surface.blits(pictures) or () if area]:
        smudge(surface, areas[0].unionall(areas))


def faded(picture: Surface, opacity: int) -> Surface:
    copy = picture.copy()
    copy.fill((255, 255, 255, opacity), special_flags=pygame.BLEND_RGBA_MULT)
    return copy
