"""Numbers, colours and lines that a search puts on the maze, kept as one see-through picture.

Each cell has a number, its key, that says all about how it looks. Only cells whose key has changed are
painted again, so a thousand labels that stand still cost a frame nothing.
"""

from functools import lru_cache

import numpy as np
import pygame
from pygame import Rect, Surface

from mousegame.maze import Ints, Mask
from mousegame.ui.board.camera import Camera
from mousegame.ui.kit import fonts, theme
from mousegame.ui.kit.fonts import Type

Piece = tuple[Surface, int, int]  # a picture, and its top left corner from the middle of the cell

LEAST_TYPE = 9  # pixels
_LETTER_WIDTH = 0.6  # ems
_PLATE = (255, 250, 235, 225)
_MOST_PATCHED = 60  # cells; past that it is quicker to wipe them all
_CLEAR = (0, 0, 0, 0)


class Labels:
    span = 1  # tiles along a cell. A cell of 2 lies round an odd tile, out to the middle of its neighbours.
    least_size = 14  # pixels along a cell, under which there are no labels

    def __init__(self) -> None:
        self._picture, self._corner, self._used = Surface((0, 0)), (0, 0), False
        self._camera_state: object = None
        self._moment = -1
        self._keys: Ints = np.zeros((0, 0), dtype=np.int64)

    def keys(self, moment: int, rows: slice, cols: slice) -> Ints:
        """Return the keys of a block of cells, with 0 where there is nothing to show."""
        raise NotImplementedError

    def pieces(self, key: int, size: int) -> list[Piece]:
        """Return the pictures for a key. They must stay inside a cell of this many pixels."""
        raise NotImplementedError

    def shows(self, camera: Camera) -> bool:
        return camera.art_size * self.span >= self.least_size

    def lay(self, surface: Surface) -> None:
        if self._used:
            surface.blit(self._picture, self._corner)

    def update(self, camera: Camera, moment: int) -> Rect:
        moved = camera.state != self._camera_state
        if not moved and moment == self._moment:
            return Rect()
        self._camera_state, self._moment = camera.state, moment
        rows, cols = (
            slice(max(tiles.start - 1, 0) // self.span, tiles.stop // self.span + 1)
            for tiles in camera.visible()
        )
        self._used = self.shows(camera)
        if not self._used:
            return Rect()
        keys, before = self.keys(moment, rows, cols), self._keys
        self._keys = keys
        if moved or np.count_nonzero(changed := keys != before) > _MOST_PATCHED:
            self._start_afresh(camera.view)
            self._paint(camera, rows, cols, keys != 0, wipe=False)
            return camera.view
        return self._paint(camera, rows, cols, changed, wipe=True)

    def _paint(self, camera: Camera, rows: slice, cols: slice, cells: Mask, wipe: bool) -> Rect:
        """Returns the part of the screen that was wiped."""
        size, (left, top) = camera.art_size * self.span, camera.to_screen((0, 0))
        down, across = np.nonzero(cells)
        xs = self._middles(across + cols.start, left - camera.view.left, camera.tile)
        ys = self._middles(down + rows.start, top - camera.view.top, camera.tile)
        places, whole = list(zip(self._keys[cells].tolist(), xs, ys, strict=True)), self._picture.get_rect()
        wiped = [
            self._picture.fill(_CLEAR, whole.clip(x - size // 2, y - size // 2, size, size))
            for _, x, y in (places if wipe else ())
        ]
        self._picture.fblits(  # a list of thousands would wake the garbage collector
            (picture, (x + right, y + lower))
            for key, x, y in places
            if key
            for picture, right, lower in self.pieces(key, size)
        )
        wiped = list(filter(None, wiped))
        return wiped[0].unionall(wiped).move(self._corner) if wiped else Rect()

    def _middles(self, cells: Ints, first_tile: int, tile: float) -> list[int]:
        middles: list[int] = (first_tile + (cells * self.span + self.span - 1) * tile).astype(int).tolist()
        return middles

    def _start_afresh(self, view: Rect) -> None:
        if self._picture.size == view.size:
            self._picture.fill(_CLEAR)
        else:
            self._picture = Surface(view.size, pygame.SRCALPHA, 32)
        self._corner = view.topleft


@lru_cache(maxsize=4096)
def lettering(text: str, pixels: float, room: float, middle: float = 0, ink: str = theme.INK) -> list[Piece]:
    """Text on a pale plate, `middle` pixels below the cell's centre. Empty if it is too small to read.

    It is put together from single letters, since a maze has thousands of numbers but only ten digits.
    """
    size = int(min(pixels, (room - 2) / (_LETTER_WIDTH * len(text))))
    if size < LEAST_TYPE:
        return []
    letters = [_letter(letter, size, ink) for letter in text]
    width, height = sum(letter.width for letter in letters), letters[0].height
    if width > room:  # wide letters
        return lettering(text, size * room / width - 0.5, room, middle, ink)
    plate, top = _plate(min(width + size // 3, int(room)), height), round(middle - height / 2)
    pieces, left = [(plate, -(plate.width // 2), top)], -(width // 2)
    for letter in letters:
        pieces.append((letter, left, top))
        left += letter.width
    return pieces


@lru_cache(maxsize=512)
def _letter(letter: str, pixels: int, ink: str) -> Surface:
    """Cut down to one em in height, with the capitals in the middle."""
    picture, baseline = fonts.render(letter, Type(pixels, "bold"), ink)
    cut = Surface((picture.width, pixels + 1), pygame.SRCALPHA, 32)
    cut.blit(picture, (0, round(0.86 * pixels) + 1 - baseline))
    return cut


@lru_cache(maxsize=128)
def _plate(width: int, height: int) -> Surface:
    plate = Surface((width, height), pygame.SRCALPHA, 32)
    pygame.draw.rect(plate, _PLATE, plate.get_rect(), border_radius=height // 4)
    return plate
