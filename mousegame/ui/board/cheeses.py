"""The cheeses in view, be there one or a million."""

import math
from collections.abc import Mapping

import numpy as np
from pygame import Surface

from mousegame.maze import Ints, Mask, Tile
from mousegame.maze.level import MOST_FEAST_CHEESES
from mousegame.ui.board.camera import Camera
from mousegame.ui.board.sprites import rasterise, sprite, stamp, stamp_all
from mousegame.ui.picture_cache import cached_picture

_LEAST_SIZE = 22  # pixels, so that a cheese can be found from far away
_FEW = MOST_FEAST_CHEESES  # more than this neither glow nor grow beyond their tiles
_CROWD = 20_000  # more than this are sampled
_CROWD_SPACING = 14  # pixels


def draw_cheeses(
    surface: Surface, camera: Camera, cheeses: Mask, seconds: float, eaten: Tile | None = None
) -> None:
    rows, cols = _in_view(camera, cheeses)
    few = len(rows) <= _FEW
    size = _full_size(camera) if few else max(camera.art_size, _CROWD_SPACING)
    if eaten is not None:
        whole = (rows != eaten[0]) | (cols != eaten[1])
        rows, cols = rows[whole], cols[whole]
        stamp(surface, sprite("cheese-eaten", size), camera.to_screen(eaten))
    if not few and camera.tile < _CROWD_SPACING:
        rows, cols = _thinned(rows, cols, math.ceil(_CROWD_SPACING / camera.tile))
    left, top = camera.to_screen((0, 0))
    xs, ys = (left + cols * camera.tile).astype(int), (top + rows * camera.tile).astype(int)
    if few:
        for centre in zip(xs.tolist(), ys.tolist(), strict=True):
            stamp(surface, sprite("cheese-glow", 2 * size), centre)
    bob = round(size * 0.035 * (math.sin(seconds * 3) + 1))
    corners = zip((xs - size // 2).tolist(), (ys - size // 2 - bob).tolist(), strict=True)
    wedge = sprite("cheese", size)
    wedges = [(wedge, corner) for corner in corners]
    for group in [[one] for one in wedges] if few else [wedges]:
        stamp_all(surface, group)


def draw_eaten(surface: Surface, camera: Camera, tile: Tile, owners: Mapping[str, str]) -> None:
    """What is left of a cheese; in a feast, with the face of whoever ate it, on that racer's colour."""
    size = _full_size(camera)
    with camera.clipping(surface):
        if not owners:
            stamp(surface, sprite("cheese-eaten", size), camera.to_screen(tile))
        for place, (who, colour) in enumerate(owners.items()):
            aside = 0.45 * (place - (len(owners) - 1) / 2)
            stamp(surface, _plate(who, colour, size), camera.to_screen((tile[0], tile[1] + aside)))


@cached_picture
def _plate(who: str, colour: str, size: int) -> Surface:
    disc = f'<circle cx="32" cy="32" r="25" fill="{colour}" stroke="#3d2a20" stroke-width="3"/>'
    plate, face = rasterise(f'<svg width="64" height="64">{disc}</svg>', size), round(size * 0.62)
    plate.blit(sprite(f"{who}-portrait", face), ((size - face) // 2,) * 2)
    return plate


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
