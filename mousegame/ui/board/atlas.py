"""Turning a table of tile codes into pixels with one numpy gather, however many tiles there are."""

import threading
from functools import lru_cache
from mmap import mmap

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

from mousegame.ui.board.tile_art import paint_tile
from mousegame.ui.board.tile_codes import CODES

_ROOM = 3_000_000  # pixels in an atlas, unless one view needs more


class _Atlas:
    """The tiles of one world at one size, each painted when it is first seen."""

    def __init__(self, world: str, size: int) -> None:
        self.world, self.size = world, size
        self._empty(min(_ROOM // size**2 + 1, CODES))

    def _empty(self, room: int) -> None:
        # Unlike the heap's, these pages cost nothing until painted, and all go back when the atlas does.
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
            picture = paint_tile(self.world, self.size, code)
            self.lines[self._used : self._used + self.size] = pygame.surfarray.pixels2d(picture).T
            self._first_lines[code] = self._used
            self._used += self.size
        return self._first_lines.take(codes)


def _distinct(codes: NDArray[np.uint16]) -> list[int]:
    present = np.zeros(CODES, dtype=bool)
    present[codes] = True
    return [int(code) for code in np.flatnonzero(present)]


@lru_cache(maxsize=24)
def _atlas(world: str, size: int, thread: int) -> _Atlas:
    """An export draws while the window does, so each thread fills its own."""
    return _Atlas(world, size)


def paint_tiles(canvas: Surface, world: str, size: int, codes: NDArray[np.uint16]) -> None:
    """Fill an opaque 32-bit surface that is exactly as large as the tiles."""
    atlas = _atlas(world, size, threading.get_ident())
    lines = atlas.first_lines(codes)[:, None, :] + np.arange(size)[:, None]
    pixels = pygame.surfarray.pixels2d(canvas).T.reshape(*lines.shape, size)
    atlas.lines.take(lines, axis=0, out=pixels, mode="clip")  # the default mode would copy twice
