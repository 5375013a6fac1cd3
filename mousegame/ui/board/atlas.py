"""Turning a table of tile codes into pixels.

`paint_tile` puts the picture for one code together from a world's sprites. An atlas keeps those pictures,
and a `Canvas` copies them into place with one numpy call, however many tiles there are.
"""

import threading
from functools import lru_cache
from mmap import mmap

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect, Surface

from mousegame.maze import Direction, Mask
from mousegame.maze.rivals import DFS
from mousegame.ui.board.cast import dyed
from mousegame.ui.board.sprites import clear_square, opaque, pixels_of, sprite
from mousegame.ui.board.tile_codes import CODES, HATCHED, MUDDY, PRINTS, QUEUED, ROUTE, TAKEN, Shape, decode
from mousegame.ui.picture_cache import cached_picture

_ROOM = 3_000_000  # pixels in an atlas, unless one view needs more
_MOST_PATCHED = 0.2  # of the tiles; past that it is quicker to paint them all


class _Atlas:
    """The tiles of one world at one size, with one rival's thread, each painted when it is first seen."""

    def __init__(self, world: str, size: int, look: str) -> None:
        self.world, self.size, self.look = world, size, look
        self._empty(min(_ROOM // size**2 + 1, CODES))

    def _empty(self, room: int) -> None:
        # Mapped memory costs nothing until it is painted, and all of it is freed with the atlas.
        pages = mmap(-1, room * self.size**2 * 4)
        self.lines = np.frombuffer(pages, np.uint32).reshape(-1, self.size)  # the tiles, one under another
        self._first_lines = np.full(CODES, -1, dtype=np.intp)
        self._used = 0

    def first_lines(self, codes: NDArray[np.uint16]) -> NDArray[np.intp]:
        """Where in `lines` the picture of each code begins."""
        found = self._first_lines.take(codes)
        if found.min() >= 0:
            return found
        missing = _distinct(codes[found < 0])
        if self._used + len(missing) * self.size > len(self.lines):
            missing = _distinct(codes)
            self._empty(max(len(self.lines) // self.size, 2 * len(missing)))
        for code in missing:
            picture = paint_tile(self.world, self.size, code, self.look)
            self.lines[self._used : self._used + self.size] = pixels_of(picture)
            self._first_lines[code] = self._used
            self._used += self.size
        return self._first_lines.take(codes)


def _distinct(codes: NDArray[np.uint16]) -> list[int]:
    present = np.zeros(CODES, dtype=bool)
    present[codes] = True
    return [int(code) for code in np.flatnonzero(present)]


@lru_cache(maxsize=24)
def _atlas(world: str, size: int, look: str, thread: int) -> _Atlas:
    """An export draws while the window does, so each thread fills its own."""
    return _Atlas(world, size, look)


class Canvas:
    """A picture of a block of tiles. From one frame to the next, it repaints only those that changed."""

    def __init__(self, world: str) -> None:
        self._world, self._size, self._look = world, 0, DFS.look
        self._codes = np.zeros((0, 0), dtype=np.uint16)
        self._picture = opaque((0, 0))
        self.changed = Rect()  # the part of the picture that the last `show` repainted

    def show(self, codes: NDArray[np.uint16], size: int, look: str = DFS.look) -> Surface:
        if (size, codes.shape, look) != (self._size, self._codes.shape, self._look):
            self._look = look
            del self._picture  # Freeing it first lets the new one reuse its memory, which is quicker.
            self._picture = opaque((codes.shape[1] * size, len(codes) * size))
            self._paint_all(codes, size)
        elif np.count_nonzero(changed := codes != self._codes) > codes.size * _MOST_PATCHED:
            self._paint_all(codes, size)
        else:
            self._patch(codes, size, changed)
        self._codes, self._size = codes, size
        return self._picture

    def _paint_all(self, codes: NDArray[np.uint16], size: int) -> None:
        atlas = _atlas(self._world, size, self._look, threading.get_ident())
        lines = atlas.first_lines(codes)[:, None, :] + np.arange(size)[:, None]
        # The default mode would copy twice.
        atlas.lines.take(lines, axis=0, out=self._pixels(codes, size), mode="clip")
        self.changed = self._picture.get_rect()

    def _patch(self, codes: NDArray[np.uint16], size: int, changed: Mask) -> None:
        atlas, (rows, cols) = _atlas(self._world, size, self._look, threading.get_ident()), changed.nonzero()
        self.changed = Rect()
        if not len(rows):
            return
        top, left = int(rows[0]), int(cols.min())
        block = left, top, int(cols.max()) + 1 - left, int(rows[-1]) + 1 - top
        self.changed = Rect([side * size for side in block])
        lines = atlas.first_lines(codes[changed])[:, None] + np.arange(size)
        self._pixels(codes, size)[rows, :, cols] = atlas.lines[lines]

    def _pixels(self, codes: NDArray[np.uint16], size: int) -> NDArray[np.uint32]:
        """By the tile's row, the line in the tile, the tile's column, and the pixel in the line."""
        return pixels_of(self._picture).reshape(len(codes), size, -1, size)


_SHADOW = (40, 20, 20, 56)  # the wall sprites carry the start of the same shadow
_SHADOW_ACROSS, _SHADOW_DOWN = 7 / 64, 10 / 64  # tiles


def paint_tile(world: str, size: int, code: int, look: str) -> Surface:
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
        for name, turns in mark_sprites(mark):
            tile.blit(dyed(name, look, size, turns))
    return tile


def _paint_quarters(tile: Surface, names: list[str]) -> None:
    """Paint each quarter of the tile, in reading order, from its own sprite."""
    size = tile.width
    halves = (0, size // 2), (size // 2, size - size // 2)
    quarters = [Rect(x, y, width, height) for y, height in halves for x, width in halves]
    for name, quarter in zip(names, quarters, strict=True):
        tile.blit(sprite(name, size), quarter, quarter)


def _mud_sprites(joins: int) -> list[str]:
    """Mud has a shore only beside dry floor, so that many tiles make one puddle."""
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


def mark_sprites(mark: int) -> list[tuple[str, int]]:
    """The sprites of a mark from the bottom up, each with its quarter turns."""
    if mark >= ROUTE:
        return [("search/route", 0), *mark_sprites(mark - ROUTE)]
    if mark in (HATCHED, QUEUED):
        return [("search/hatched" if mark == HATCHED else "search/queued", 0)]
    if mark >= PRINTS:
        return [("search/taken", mark - TAKEN) if mark >= TAKEN else ("search/prints", mark - PRINTS)]
    ways = [way for way in Direction if mark >> way & 1]
    if len(ways) < 2:
        return [("search/thread-end", way) for way in ways]
    first, second = ways
    if second == first.opposite:
        return [("search/thread-straight", first)]
    return [("search/thread-bend", first if second == first + 1 else second)]
