"""Drawing the cheeses in view, whether there is one or a million."""

import math
from collections.abc import Iterable, Sequence

import numpy as np
import pygame
from pygame import Surface

from mousegame.maze import Ints, Mask, Tile
from mousegame.maze.level import MOST_FEAST_CHEESES
from mousegame.ui.board.camera import Camera
from mousegame.ui.board.cast import badge
from mousegame.ui.board.sprites import sprite, stamp, stamp_all
from mousegame.ui.picture_cache import cached_picture

_LEAST_SIZE = 22  # pixels, so that a cheese can be found from far away
_GLOW_SIZE = 256  # pixels; it is slow to draw, so one picture is shrunk to every smaller size
FEW = MOST_FEAST_CHEESES  # more than this neither glow nor grow beyond their tiles
_CROWD = 20_000  # more than this are sampled
_CROWD_SPACING = 14  # pixels


def draw_cheeses(
    surface: Surface, camera: Camera, cheeses: Mask, seconds: float, eaten: Tile | None = None
) -> None:
    rows, cols = _in_view(camera, cheeses)
    if eaten is not None:
        whole = (rows != eaten[0]) | (cols != eaten[1])
        rows, cols = rows[whole], cols[whole]
        draw_eaten(surface, camera, eaten, [])
    if len(rows) <= FEW:
        draw_few(surface, camera, zip(rows.tolist(), cols.tolist(), strict=True), seconds)
        return
    size = max(camera.art_size, _CROWD_SPACING)
    if camera.tile < _CROWD_SPACING:
        rows, cols = _thinned(rows, cols, math.ceil(_CROWD_SPACING / camera.tile))
    left, top = camera.to_screen((0, 0))
    xs = (left + cols * camera.tile).astype(int) - size // 2
    ys = (top + rows * camera.tile).astype(int) - size // 2 - _bob(size, seconds)
    wedge = sprite("cheese", size)
    stamp_all(surface, [(wedge, corner) for corner in zip(xs.tolist(), ys.tolist(), strict=True)])


def draw_few(surface: Surface, camera: Camera, tiles: Iterable[Tile], seconds: float) -> None:
    size = _full_size(camera)
    picture = _glowing(size, _bob(size, seconds))
    for tile in tiles:
        stamp(surface, picture, camera.to_screen(tile))


def _bob(size: int, seconds: float) -> int:
    return round(size * 0.035 * (math.sin(seconds * 3) + 1))


@cached_picture
def _glowing(size: int, bob: int) -> Surface:
    glow = sprite("cheese-glow", max(2 * size, _GLOW_SIZE))
    picture = pygame.transform.smoothscale(glow, (2 * size, 2 * size))
    picture.blit(sprite("cheese", size), (size - size // 2, size - size // 2 - bob))
    return picture


def draw_eaten(surface: Surface, camera: Camera, tile: Tile, owners: Sequence[str]) -> None:
    """What is left of a cheese; in a feast, with the face of whoever ate it."""
    size = _full_size(camera)
    with camera.clipping(surface):
        if not owners:
            stamp(surface, sprite("cheese-eaten", size), camera.to_screen(tile))
        for place, who in enumerate(owners):
            aside = 0.45 * (place - (len(owners) - 1) / 2)
            stamp(surface, badge(who, size), camera.to_screen((tile[0], tile[1] + aside)))


def _full_size(camera: Camera) -> int:
    return max(round(camera.art_size * 1.2), _LEAST_SIZE)


def _in_view(camera: Camera, cheeses: Mask) -> tuple[Ints, Ints]:
    rows, cols = camera.visible()
    shown = cheeses[rows.start : rows.stop, cols.start : cols.stop]
    shown = np.ascontiguousarray(shown)  # numpy skips through this many times faster
    places = np.flatnonzero(shown)
    down, across = np.divmod(places[:: len(places) // _CROWD + 1], max(shown.shape[1], 1))
    return down + rows.start, across + cols.start


def _thinned(rows: Ints, cols: Ints, block: int) -> tuple[Ints, Ints]:
    """One cheese from each block of tiles that has any."""
    down, across = rows // block, cols // block
    chosen = np.full((down.max() + 1, across.max() + 1), -1)
    chosen[down, across] = np.arange(len(rows))
    return rows[chosen[chosen >= 0]], cols[chosen[chosen >= 0]]
