"""The pictures that stand for a rival, a pair, a thing or a prize."""

from collections.abc import Sequence
from typing import Literal

import pygame
from pygame import FRect, Surface, Vector2

from mousegame.maze.things import Thing
from mousegame.ui.board.cast import Mood, portrait
from mousegame.ui.board.sprites import clear_square, sprite
from mousegame.ui.board.things import thing_picture
from mousegame.ui.kit import theme
from mousegame.ui.kit.painter import Painter
from mousegame.ui.picture_cache import cached_picture

Prize = Literal["rosette", "trophy"]


def draw_faces(
    ui: Painter,
    area: FRect,
    faces: Sequence[str],
    mood: Mood = "portrait",
    mirrored: bool = False,
    outlined: bool = False,
) -> None:
    """`faces` are looks or things. One fills the area, and two share it from corner to corner.

    An outline makes them stand out from busy scenery.
    """
    side = min(area.size)
    size = side if len(faces) == 1 else side * 0.68
    for face, corner in zip(faces, (-1, 1), strict=False):
        picture = _picture(face, round(size * ui.scale), mood, mirrored, round(2 * ui.scale) * outlined)
        shift = corner * (side - size) / 2
        ui.image(picture, area.move(-shift, shift).center)


@cached_picture
def _picture(face: str, pixels: int, mood: Mood, mirrored: bool, outline: int) -> Surface:
    is_thing = face in tuple(Thing)
    picture = (
        thing_picture(Thing(face), round(pixels * 0.8))
        if is_thing
        else portrait(face, pixels, mood, mirrored)
    )
    return with_outline(picture, outline) if outline else picture


@cached_picture
def with_outline(picture: Surface, width: int) -> Surface:
    shape = pygame.mask.from_surface(picture).to_surface(setcolor=theme.CREAM, unsetcolor=(0, 0, 0, 0))
    outlined, corner = clear_square(picture.width + 2 * width), Vector2(width)
    outlined.fblits([(shape, round(corner + Vector2(width, 0).rotate(turn))) for turn in range(0, 360, 30)])
    outlined.blit(picture, corner)
    return outlined


def prize(ui: Painter, name: Prize, size: float) -> Surface:
    return with_outline(sprite(f"journey/{name}", round(size * ui.scale)), round(2.5 * ui.scale))
