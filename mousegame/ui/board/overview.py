"""The maze from too far away for art: a flat colour a tile, and only some of the tiles."""

import math

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect, Surface
from pygame.typing import ColorLike

from mousegame.maze import Mask
from mousegame.search.timeline import Timeline
from mousegame.ui.board.camera import Camera
from mousegame.ui.board.tile_codes import Ground

_FLOOR_AND_WALL = {
    "pantry": ("#f6e3bb", "#9a5a2c"),
    "cellar": ("#b3bac4", "#66352f"),
    "garden": ("#ecd7a0", "#38772f"),
    "banquet": ("#e7eef8", "#933c70"),
    "marsh": ("#cfe2ac", "#4f6475"),
    "warehouse": ("#eeeadf", "#416f9c"),
}
_STATE_COLOURS = ("#b8a0a0", "#f0281e", "#ffd21f", "#5fa8e8", "#f0281e")  # for each State after UNSEEN
_TINT_COLOUR, _MUD_COLOUR = "#8a6f9e", "#94744a"
_TINT, _WALL, _MUD = 6, 7, 8
_LEAST_SAMPLE = 2  # pixels


def stride_for(tile: float) -> int:
    """Show one tile in so many. It is odd, since in most mazes every second tile is alike."""
    return math.ceil(_LEAST_SAMPLE / tile) | 1


def sampled(span: range, stride: int) -> slice:
    """The same tiles are picked wherever the view begins, or panning would shimmer."""
    return slice(span.start - span.start % stride, span.stop, stride)


def flat_picture(
    ground: Ground,
    world: str,
    part: tuple[slice, slice],
    timeline: Timeline | None = None,
    moment: int = 0,
    tint: Mask | None = None,
) -> Surface:
    """One pixel for each tile in a part of the maze."""
    colours = np.ascontiguousarray(ground.walls[part]).view(np.uint8) * np.uint8(_WALL)
    if timeline:
        np.maximum(colours, timeline.states(moment, *part), out=colours)
    if tint is not None:
        np.maximum(colours, np.ascontiguousarray(tint[part]).view(np.uint8) * np.uint8(_TINT), out=colours)
    if (mud := ground.mud[part]).any():
        colours[mud & (colours == 0)] = _MUD
    floor, wall = _FLOOR_AND_WALL[world]
    return paletted(colours, [floor, *_STATE_COLOURS, _TINT_COLOUR, wall, _MUD_COLOUR])


def paletted(pixels: NDArray[np.uint8], palette: list[ColorLike]) -> Surface:
    picture = pygame.image.frombytes(pixels.tobytes(), (pixels.shape[1], pixels.shape[0]), "P")
    picture.set_palette([pygame.Color(colour) for colour in palette])
    return picture


def spread(camera: Camera, picture: Surface, top: int, left: int, stride: int) -> tuple[Surface, Rect]:
    """Size and place a picture whose pixels each stand for `stride` tiles each way, from a first tile."""
    rows = range(top, min(top + picture.height * stride, camera.rows))
    cols = range(left, min(left + picture.width * stride, camera.cols))
    area = camera.area(rows, cols)
    return pygame.transform.scale(picture, area.size), area
