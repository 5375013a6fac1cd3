"""A small picture of a whole level."""

from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from mousegame.maze import Level
from mousegame.ui.board.atlas import Canvas
from mousegame.ui.board.cast import looks_at_start, portrait
from mousegame.ui.board.cheeses import FEW
from mousegame.ui.board.overview import FlatCanvas, flat_colours, stride_for
from mousegame.ui.board.tile_codes import encode

_ART_SIZES = (8, 14, 24, 50, 104)  # few, so that a page of thumbnails shares its tiles
_LEAST_ART = 2.5  # pixels a tile
_LEAST_ICON = 14
_MOST_CHEESES = 400


def thumbnail(level: Level, world: str, size: tuple[int, int], looks: Sequence[str] = ()) -> Surface:
    """The level from edge to edge, as large as fits inside `size`. `looks` replace its own mice."""
    scale = max(min(size[0] / level.cols, size[1] / level.rows), 0.001)
    if scale >= _LEAST_ART:
        art = next((art for art in _ART_SIZES if art >= scale), _ART_SIZES[-1])
        large = Canvas(world).show(encode(level, range(level.rows), range(level.cols)), art)
    else:
        every = slice(None, None, stride_for(4 * scale))
        colours = flat_colours(level, (every, every))
        large = FlatCanvas(world).unstretched(colours)
    fitted = max(round(level.cols * scale), 1), max(round(level.rows * scale), 1)
    picture = pygame.transform.smoothscale(large, fitted)

    icon = max(round(1.3 * scale), _LEAST_ICON)
    cheese = portrait("cheese", icon if len(level.cheeses) <= FEW else max(round(scale), 5))
    for row, col in level.cheeses[:: len(level.cheeses) // _MOST_CHEESES + 1]:
        place = cheese.get_rect(center=((col + 0.5) * scale, (row + 0.5) * scale))
        picture.blit(cheese, place.clamp(picture.get_rect()))
    looks, step = looks or looks_at_start(level), round(icon * 0.75)
    line = Rect(0, 0, icon + step * (len(looks) - 1), icon)
    line.center = round((level.mouse[1] + 0.5) * scale), round((level.mouse[0] + 0.5) * scale)
    line.clamp_ip(picture.get_rect())
    for number, look in enumerate(looks):
        picture.blit(portrait(look, icon), line.move(number * step, 0))
    return picture
