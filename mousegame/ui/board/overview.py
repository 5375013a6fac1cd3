"""The maze from too far away for art: a flat colour a tile, and only some of the tiles."""

import math

import numpy as np
import pygame
from numpy.typing import ArrayLike
from pygame import Rect, Surface
from pygame.typing import ColorLike

from mousegame.maze import Ints, Mask
from mousegame.search.timeline import Timeline
from mousegame.ui.board.camera import Camera
from mousegame.ui.board.sprites import opaque
from mousegame.ui.board.tile_codes import Bytes, Ground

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


def flat_colours(
    ground: Ground,
    part: tuple[slice, slice],
    timeline: Timeline | None = None,
    moment: int = 0,
    tint: Mask | None = None,
) -> Bytes:
    """For each tile in a part of the maze, the number of its colour in the `palette`."""
    colours = np.ascontiguousarray(ground.walls[part]).view(np.uint8) * np.uint8(_WALL)
    if timeline:
        np.maximum(colours, timeline.states(moment, *part), out=colours)
    if tint is not None:
        np.maximum(colours, np.ascontiguousarray(tint[part]).view(np.uint8) * np.uint8(_TINT), out=colours)
    if (mud := ground.mud[part]).any():
        colours[mud & (colours == 0)] = _MUD
    return colours


def palette(world: str) -> list[ColorLike]:
    floor, wall = _FLOOR_AND_WALL[world]
    return [floor, *_STATE_COLOURS, _TINT_COLOUR, wall, _MUD_COLOUR]


def paletted(pixels: Bytes, palette: list[ColorLike]) -> Surface:
    picture = pygame.image.frombytes(pixels.tobytes(), (pixels.shape[1], pixels.shape[0]), "P")
    picture.set_palette([pygame.Color(colour) for colour in palette])
    return picture


def covered(camera: Camera, shape: tuple[int, ...], top: int, left: int, stride: int) -> Rect:
    """Where a table lies on the screen, if each entry stands for `stride` tiles each way."""
    rows = range(top, min(top + shape[0] * stride, camera.rows))
    return camera.area(rows, range(left, min(left + shape[1] * stride, camera.cols)))


class FlatCanvas:
    """A table of colours, stretched. From one frame to the next, it repaints only where they changed."""

    def __init__(self, world: str) -> None:
        self._picture = opaque((0, 0))
        self._inks = np.array([self._picture.map_rgb(pygame.Color(ink)) for ink in palette(world)], np.uint32)
        self._colours = np.zeros((0, 0), dtype=np.uint8)
        self.changed = Rect()  # the part of the picture that the last `show` repainted

    def show(self, colours: Bytes, size: tuple[int, int]) -> Surface:
        if size != self._picture.size:
            self._picture, self._colours = opaque(size), self._colours[:0]
        alike = colours.shape == self._colours.shape
        changed = colours != self._colours if alike else np.ones(colours.shape, dtype=bool)
        self._colours, self.changed = colours, Rect()
        rows, ys = _stretched(changed.any(axis=1), size[1])
        cols, xs = _stretched(changed.any(axis=0), size[0])
        if len(rows) and len(cols):
            self.changed = Rect(xs.start, ys.start, len(cols), len(rows))
            inked = self._inks.take(colours[rows[0] : rows[-1] + 1, cols[0] : cols[-1] + 1])
            lines = inked.take(cols - cols[0], axis=1)
            pixels = pygame.surfarray.pixels2d(self._picture).T[ys, xs]
            lines.take(rows - rows[0], axis=0, out=pixels, mode="clip")  # the default mode would copy twice
        return self._picture


def _stretched(changed: ArrayLike, pixels: int) -> tuple[Ints, slice]:
    """From the first change to the last along one side: the entry that each pixel shows, and those pixels."""
    entries, places = np.arange(pixels) * np.size(changed) // pixels, np.flatnonzero(changed)
    span = slice(*entries.searchsorted([places[0], places[-1] + 1]).tolist()) if len(places) else slice(0, 0)
    return entries[span], span
