"""The maze from too far away for art: a flat colour a tile, and only some of the tiles."""

import math
from collections.abc import Sequence

import numpy as np
import pygame
from numpy.typing import ArrayLike
from pygame import Rect, Surface
from pygame.typing import ColorLike

from mousegame.maze import Mask
from mousegame.maze.rivals import DFS
from mousegame.search.timeline import State, Timeline
from mousegame.ui.board.camera import Camera
from mousegame.ui.board.cast import YARNS
from mousegame.ui.board.sprites import opaque, pixels_of
from mousegame.ui.board.tile_codes import Bytes, Ground

_FLOOR_AND_WALL = {
    "pantry": ("#f6e3bb", "#9a5a2c"),
    "cellar": ("#b3bac4", "#66352f"),
    "garden": ("#ecd7a0", "#38772f"),
    "banquet": ("#e7eef8", "#b05572"),
    "marsh": ("#cfe2ac", "#4f6475"),
    "warehouse": ("#eeeadf", "#416f9c"),
    "attic": ("#ebe3d8", "#625565"),
}
_WALKED_COLOUR, _QUEUED_COLOUR, _TAKEN_COLOUR = "#b8a0a0", "#ffd21f", "#5fa8e8"
_TINT_COLOUR = "#8a6f9e"
_MUD_COLOUR, _MUD_SHARE = "#85774f", 0.58  # Mud only stains the floor, so it stays lighter than any wall.
_TINT, _WALL, _MUD, _PARTNER = 6, 7, 8, 9  # the numbers before these are those of State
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


def add_partner(colours: Bytes, part: tuple[slice, slice], timeline: Timeline, moment: int) -> None:
    """Put the search of the second of a pair into the colours. Where both threads lie, they take turns."""
    states = timeline.states(moment, *part)
    colours[(states == State.WALKED) & (colours != State.STACKED)] = State.WALKED
    its_turn = np.indices(colours.shape).sum(axis=0) % 2 == 1
    colours[(states == State.STACKED) & (its_turn | (colours != State.STACKED))] = _PARTNER


def palette(world: str, looks: Sequence[str]) -> list[ColorLike]:
    (floor, wall), thread, partner = _FLOOR_AND_WALL[world], YARNS[looks[0]].far, YARNS[looks[-1]].far
    states = _WALKED_COLOUR, thread, _QUEUED_COLOUR, _TAKEN_COLOUR, thread
    return [floor, *states, _TINT_COLOUR, wall, pygame.Color(floor).lerp(_MUD_COLOUR, _MUD_SHARE), partner]


def paletted(pixels: Bytes, palette: list[ColorLike]) -> Surface:
    picture = pygame.image.frombytes(pixels.tobytes(), (pixels.shape[1], pixels.shape[0]), "P")
    picture.set_palette([pygame.Color(colour) for colour in palette])
    return picture


def covered(camera: Camera, shape: tuple[int, ...], top: int, left: int, stride: int) -> Rect:
    """Where a table lies on the screen, if each entry stands for `stride` tiles each way."""
    rows = range(top, min(top + shape[0] * stride, camera.rows))
    return camera.area(rows, range(left, min(left + shape[1] * stride, camera.cols)))


class FlatCanvas:
    """A table of colours, stretched. From one frame to the next, it repaints only the rows that changed."""

    def __init__(self, world: str, looks: Sequence[str] = (DFS.look,)) -> None:
        self.looks, self._palette = looks, palette(world, looks)
        self._picture = opaque((0, 0))
        self._colours = np.zeros((0, 0), dtype=np.uint8)
        self.changed = Rect()  # the part of the picture in which the last `show` made a difference

    def unstretched(self, colours: Bytes) -> Surface:
        return paletted(colours, self._palette).convert(self._picture)

    def show(self, colours: Bytes, size: tuple[int, int]) -> Surface:
        if size != self._picture.size:
            self._picture, self._colours = opaque(size), self._colours[:0]
        alike = colours.shape == self._colours.shape
        changed = colours != self._colours if alike else np.ones(colours.shape, dtype=bool)
        self._colours, self.changed = colours, Rect()
        if rows := _span(changed.any(axis=1)):
            (width, height), (down, across), cols = size, colours.shape, _span(changed.any(axis=0))
            top, bottom = -(-rows.start * height // down), -(-rows.stop * height // down)
            left, right = (cols.start - 1) * width // across, (cols.stop + 1) * width // across + 1
            self.changed = Rect(left, top, right - left, bottom - top).clip(0, 0, *size)
            band = self.unstretched(colours[rows.start : rows.stop])
            lines = pixels_of(pygame.transform.scale(band, (width, len(rows))))
            picks = np.arange(top, bottom) * down // height - rows.start
            # The default mode would copy twice.
            lines.take(picks, axis=0, out=pixels_of(self._picture)[top:bottom], mode="clip")
        return self._picture


def _span(changed: ArrayLike) -> range:
    """From the first change to the last."""
    places = np.flatnonzero(changed)
    return range(places[0], places[-1] + 1) if len(places) else range(0)
