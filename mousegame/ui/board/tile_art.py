"""The picture for one tile code, put together from a world's sprites."""

import pygame
from pygame import Rect, Surface

from mousegame.maze import Direction
from mousegame.ui.board.sprites import clear_square, opaque, sprite
from mousegame.ui.board.tile_codes import HATCHED, MUDDY, PRINTS, QUEUED, ROUTE, TAKEN, Shape, decode
from mousegame.ui.picture_cache import cached_picture

_SHADOW = (40, 20, 20, 56)  # the wall sprites carry the start of the same shadow
_SHADOW_ACROSS, _SHADOW_DOWN = 7 / 64, 10 / 64  # tiles


def paint_tile(world: str, size: int, code: int) -> Surface:
    shape, variant, mark = decode(code)
    tile = opaque((size, size))
    if shape.pieces:
        tile.blit(sprite(f"{world}/floor-1", size))
        _paint_quarters(tile, [f"{world}/wall-{piece}" for piece in shape.pieces])
        if variant:
            tile.blit(sprite(f"{world}/ornament-{variant}", size))
    else:
        tile.blit(sprite(f"{world}/floor-{variant + 1 if variant < MUDDY else 1}", size))
        if variant >= MUDDY:
            _paint_quarters(tile, _mud_sprites(variant - MUDDY))
        tile.blit(_shadow(shape, size))
        for name, turns in _mark_sprites(mark):
            tile.blit(sprite(f"search/{name}", size, turns))
    return tile


def _paint_quarters(tile: Surface, names: list[str]) -> None:
    """Each quarter, in reading order, from its own sprite."""
    size = tile.width
    halves = (0, size // 2), (size // 2, size - size // 2)
    quarters = [Rect(x, y, width, height) for y, height in halves for x, width in halves]
    for name, quarter in zip(names, quarters, strict=True):
        tile.blit(sprite(name, size), quarter, quarter)


def _mud_sprites(joins: int) -> list[str]:
    """Mud runs together with the mud beside it, so that many tiles make one puddle."""
    pieces = ("lone", "across"), ("along", "solid")
    return [
        f"mud/{pieces[joins >> upright & 1][joins >> sideways & 1]}"
        for upright in (Direction.UP, Direction.DOWN)
        for sideways in (Direction.LEFT, Direction.RIGHT)
    ]


@cached_picture
def _shadow(shape: Shape, size: int) -> Surface:
    """What the walls above and to the left cast on a floor tile."""
    shadow = clear_square(size)
    block = Rect(round(size * _SHADOW_ACROSS), round(size * _SHADOW_DOWN), size, size)
    corner = block.move(-size, -size)
    blocks = [corner] if shape.north_west else []
    for is_wall, side in (shape.north, block.move(0, -size)), (shape.west, block.move(-size, 0)):
        if is_wall:
            blocks.append(side.union(corner) if shape.north_west else side)
    for rect in blocks:
        pygame.draw.rect(shadow, _SHADOW, rect, border_radius=size // 6)
    return shadow


def _mark_sprites(mark: int) -> list[tuple[str, int]]:
    """The sprites of a mark from the bottom up, each with its quarter turns."""
    if mark >= ROUTE:
        return [("route", 0), *_mark_sprites(mark - ROUTE)]
    if mark in (HATCHED, QUEUED):
        return [("hatched" if mark == HATCHED else "queued", 0)]
    if mark >= PRINTS:
        return [("taken", mark - TAKEN) if mark >= TAKEN else ("prints", mark - PRINTS)]
    ways = [way for way in Direction if mark >> way & 1]
    if len(ways) < 2:
        return [("thread-end", way) for way in ways]
    first, second = ways
    if second == first.opposite:
        return [("thread-straight", first)]
    return [("thread-bend", first if second == first + 1 else second)]
