"""Which part of the maze is on screen, and how large."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy

from pygame import Rect, Surface
from pygame.typing import Point

from mousegame.maze import Tile

Position = tuple[float, float]  # (row, col), whole at the centre of a tile

RIM = 0.4  # tiles
LEAST_RIM = 4  # pixels
# Zooming stops at these tile sizes, so the art is drawn for only a few. Below the first there is no art.
ART_SIZES = (7, 8, 10, 12, 14, 17, 20, 24, 29, 35, 42, 50, 60, 72, 86, 104, 124, 150, 180, 216, 260, 312, 374)
_ZOOM_RATE = 18  # the way left to go shrinks e-fold this many times a second


class Camera:
    def __init__(self, rows: int, cols: int) -> None:
        self.rows, self.cols = rows, cols
        self.view = Rect(0, 0, 1, 1)
        self.tile = 1.0  # pixels a tile
        self._centre = self._middle  # the position in the middle of the view
        self._fitted = True
        self._goal = self._wish = self.tile  # where a zoom will stop, and where it was asked to
        self._pivot = (0.0, 0.0)  # the point that a zoom holds still, from the middle of the view

    def place(self, view: Rect) -> None:
        if view != self.view:
            self.view = Rect(view)
            if self._fitted:
                self.fit()

    @property
    def fit_tile(self) -> float:
        sides = (self.view.height, self.rows), (self.view.width, self.cols)
        tile = min(min(room / (tiles + 2 * RIM), (room - 2 * LEAST_RIM) / tiles) for room, tiles in sides)
        return _whole(min(tile, self.view.height / 6))

    @property
    def state(self) -> tuple[object, ...]:
        """All that decides where things are drawn."""
        return tuple(self.view), self._centre, self.tile, self._goal

    @property
    def shows_all(self) -> bool:
        return self.view.inflate(2, 2).contains(self.area(range(self.rows), range(self.cols)))

    @property
    def art_size(self) -> int:
        """The size at which to draw sprites: the tile's own, or in mid-zoom one that is drawn already."""
        if self.tile == self._goal or self.tile < ART_SIZES[0]:
            return max(1, int(self.tile))
        return max(size for size in ART_SIZES if size <= self.tile)

    @property
    def zooming(self) -> bool:
        return self.tile != self._goal

    def settled(self) -> "Camera":
        """A copy of the camera as it will be when the current zoom is over."""
        later = copy(self)
        while later.update(1):
            pass
        return later

    def fit(self, smooth: bool = False) -> None:
        self._fitted = True
        self._goal = self._wish = self.fit_tile
        if not smooth:
            self.tile, self._centre = self._goal, self._middle

    def set_tile(self, pixels: float) -> None:
        self._fitted = False
        self.tile = self._goal = self._wish = _whole(pixels)

    def zoom(self, factor: float, about: tuple[int, int] | None = None, smooth: bool = True) -> None:
        """Zoom about a point of the screen. Zooming right out fits the maze."""
        wish = min(self._wish * factor, max(self.view.height / 6, 72))
        nearest = min(ART_SIZES, key=lambda size: abs(size - wish))
        goal = wish if wish < ART_SIZES[0] else nearest
        if factor < 1 and min(wish, goal) <= self.fit_tile:
            self.fit(smooth)
            return
        self._wish = wish
        if (goal - self._goal) * (factor - 1) > 0:
            x, y = about or self.view.center
            self._fitted, self._goal = False, goal
            self._pivot = x - self.view.centerx, y - self.view.centery
            if not smooth:
                self._scale_to(goal)

    def pan(self, dx: float, dy: float) -> None:
        """Drag the maze by so many pixels."""
        self._fitted = False
        self._look_at(self._centre[0] - dy / self.tile, self._centre[1] - dx / self.tile)

    def follow(self, position: Position) -> None:
        """Centre on a position, but show no more than the rim beyond the maze."""
        if not self._fitted:
            self._centre = (
                self._within(position[0], self.rows, self.view.height),
                self._within(position[1], self.cols, self.view.width),
            )

    def reveal(self, position: Position) -> None:
        """Pan as little as keeps a position in the middle half of the view."""
        down, across = self.view.height / self.tile / 4, self.view.width / self.tile / 4
        row = _clamp(self._centre[0], position[0] - down, position[0] + down)
        col = _clamp(self._centre[1], position[1] - across, position[1] + across)
        if (row, col) != self._centre:
            self.follow((row, col))

    def update(self, seconds: float) -> bool:
        """Go on with a zoom. Returns True if the picture has changed."""
        astray = math.dist(self._centre, self._middle) * self.tile if self._fitted else 0
        if self.tile == self._goal and not astray:
            return False
        arrived = abs(self.tile / self._goal - 1) < 0.01 and astray < 2
        left = 0 if arrived else math.exp(-_ZOOM_RATE * seconds)
        tile = self._goal * (self.tile / self._goal) ** left
        if self._fitted:
            (row, col), (middle_row, middle_col) = self._centre, self._middle
            self._centre = middle_row + (row - middle_row) * left, middle_col + (col - middle_col) * left
            self.tile = tile
        else:
            self._scale_to(tile)
        return True

    @property
    def origin(self) -> tuple[int, int]:
        """The maze's top left corner on the screen."""
        row, col = self._centre
        x, y = self.view.center
        return x - round((col + 0.5) * self.tile), y - round((row + 0.5) * self.tile)

    def to_screen(self, position: Position) -> tuple[int, int]:
        x, y = self.origin
        return x + round((position[1] + 0.5) * self.tile), y + round((position[0] + 0.5) * self.tile)

    def tile_at(self, point: Point) -> Tile:
        x, y = self.origin
        return math.floor((point[1] - y) / self.tile), math.floor((point[0] - x) / self.tile)

    def area(self, rows: range, cols: range) -> Rect:
        """Where a block of tiles lies on the screen."""
        left, top = self.to_screen((rows.start - 0.5, cols.start - 0.5))
        right, bottom = self.to_screen((rows.stop - 0.5, cols.stop - 0.5))
        return Rect(left, top, max(right - left, 1), max(bottom - top, 1))

    def visible(self, margin: float = 0) -> tuple[range, range]:
        """The rows and columns that reach more than `margin` pixels into the view."""
        top, left = self.tile_at((self.view.left + margin, self.view.top + margin))
        bottom, right = self.tile_at((self.view.right - margin, self.view.bottom - margin))
        return range(max(top, 0), min(bottom + 1, self.rows)), range(max(left, 0), min(right + 1, self.cols))

    @contextmanager
    def clipping(self, surface: Surface) -> Iterator[None]:
        """Keep drawing inside the view."""
        before = surface.get_clip()
        surface.set_clip(before.clip(self.view))
        try:
            yield
        finally:
            surface.set_clip(before)

    @property
    def _middle(self) -> Position:
        return (self.rows - 1) / 2, (self.cols - 1) / 2

    def _scale_to(self, tile: float) -> None:
        shift, self.tile = 1 / self.tile - 1 / tile, tile
        self._look_at(self._centre[0] + self._pivot[1] * shift, self._centre[1] + self._pivot[0] * shift)

    def _look_at(self, row: float, col: float) -> None:
        self._centre = _clamp(row, -0.5, self.rows - 0.5), _clamp(col, -0.5, self.cols - 0.5)

    def _within(self, place: float, tiles: int, room: int) -> float:
        reach = room / self.tile / 2 - 0.5 - max(RIM, LEAST_RIM / self.tile)
        return (tiles - 1) / 2 if 2 * reach >= tiles - 1 else _clamp(place, reach, tiles - 1 - reach)


def _clamp(value: float, least: float, most: float) -> float:
    return min(max(value, least), most)


def _whole(pixels: float) -> float:
    """Art is sharp only on whole pixels."""
    return int(pixels) if pixels >= ART_SIZES[0] else max(pixels, 0.001)
