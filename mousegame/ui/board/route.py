"""A line through tiles. It is kept as a table, so drawing it costs only what is in view."""

from typing import Literal

import numpy as np
import pygame
from numpy.typing import ArrayLike, NDArray
from pygame import Rect, Surface
from pygame.typing import ColorLike

from mousegame.maze import MAX_SIDE, Direction
from mousegame.ui.board.camera import Camera
from mousegame.ui.board.overview import covered, paletted, stride_for
from mousegame.ui.board.sprites import Collage, Placed, rasterise
from mousegame.ui.picture_cache import cached_picture

Style = Literal["solid", "dashed", "dotted"]

_PRESENT = 16  # the lower bits are the Directions in which the line leaves a tile
_LEAST_TILE, _MOST_SPRITES = 5, 2500  # past either, the route is flat colour
# The strokes from the middle of a tile towards a neighbour, which is 64 away.
_STROKES: dict[Style, list[tuple[float, float]]] = {
    "solid": [(0, 40)],
    "dashed": [(0, 16)],
    "dotted": [(0, 0.1), (21.3, 21.4)],
}
_FAR_PATTERNS = {"solid": [1], "dashed": [1, 1, 1, 1, 0, 0], "dotted": [1, 0]}


class Route:
    """Any walk: it may cross itself, jump, or leave the maze, where it is not drawn."""

    def __init__(self, tiles: ArrayLike) -> None:
        rows, cols = np.asarray(tiles, dtype=np.int64).reshape(-1, 2).clip(-2, MAX_SIDE + 1).T + 2
        links = np.zeros((rows.max(initial=2) + 1, cols.max(initial=2) + 1), dtype=np.uint8)
        links[rows, cols] = _PRESENT
        down, across = np.diff(rows), np.diff(cols)
        for way in Direction:
            steps = np.flatnonzero((down == way.delta[0]) & (across == way.delta[1]))
            links[rows[steps], cols[steps]] |= 1 << way
            links[rows[steps + 1], cols[steps + 1]] |= 1 << way.opposite
        self._links = {1: links[2:, 2:]}

    def _coarse(self, stride: int) -> NDArray[np.uint8]:
        """Not zero for each square of so many tiles that the route touches."""
        if stride not in self._links:
            table = self._links[1]
            for _ in range(2):
                merged = table[::stride].copy()
                for start in range(1, min(stride, len(table))):
                    merged[: len(table[start::stride])] |= table[start::stride]
                table = merged.T
            self._links[stride] = table
        return self._links[stride]

    def pieces(self, camera: Camera, colour: ColorLike, style: Style, offset: float = 0.0) -> list[Placed]:
        stride = stride_for(camera.tile)
        rows, cols = camera.visible()
        top, left = rows.start // stride, cols.start // stride
        links = self._coarse(stride)[top : -(-rows.stop // stride), left : -(-cols.stop // stride)]
        present = links > 0
        if not (count := np.count_nonzero(present)):
            return []
        if camera.tile < _LEAST_TILE or count > _MOST_SPRITES:
            pattern = np.resize(np.array(_FAR_PATTERNS[style], dtype=bool), top + left + sum(links.shape))
            diagonals = np.lib.stride_tricks.sliding_window_view(pattern[top + left :], links.shape[1])
            picture = paletted((present & diagonals[: len(links)]).view(np.uint8), ["#010203", colour])
            picture.set_colorkey(0)
            area = covered(camera, links.shape, top * stride, left * stride, stride)
            return [(pygame.transform.scale(picture, area.size), area.topleft)]
        down, across = np.nonzero(present)
        shapes = links[down, across].tolist()
        size, ink = camera.art_size, pygame.Color(colour).hex[:7]
        pieces = {shape: _piece(shape, size, ink, style) for shape in set(shapes)}
        x, y = camera.to_screen((top + offset, left + offset))
        xs, ys = x - size // 2 + across * camera.tile, y - size // 2 + down * camera.tile
        corners = zip(xs.astype(int).tolist(), ys.astype(int).tolist(), strict=True)
        return list(zip(map(pieces.__getitem__, shapes), corners, strict=True))


class RouteLayer:
    """A route that lies with the tiles, so that it is not drawn again for each thing that moves over it."""

    def __init__(self, colour: ColorLike, style: Style) -> None:
        self.route: Route | None = None
        self._colour, self._style = colour, style
        self._laid: tuple[Route | None, object] = None, None
        self._collage = Collage([])

    def update(self, camera: Camera, moment: int) -> Rect:
        if self._laid == (self.route, camera.state):
            return Rect()
        moved, before = self._laid[1] != camera.state, self._collage.pieces
        self._laid = self.route, camera.state
        self._collage = Collage(self.route.pieces(camera, self._colour, self._style) if self.route else [])
        changed = [camera.view] if moved else Collage([*{*before} ^ {*self._collage.pieces}]).areas
        return changed[0].unionall(changed) if changed else Rect()

    def lay(self, surface: Surface) -> None:
        self._collage.lay(surface)


@cached_picture
def _piece(links: int, size: int, colour: str, style: Style) -> Surface:
    """One tile of the line, with a dark edge so that any colour shows on any floor."""
    steps = [way.delta for way in Direction if links >> way & 1]
    path = "M32 32h.1" + "".join(
        f"M{32 + across * start} {32 + down * start}L{32 + across * end} {32 + down * end}"
        for down, across in steps
        for start, end in _STROKES[style]
    )
    width = max(10 if style == "dotted" else 8, 128 / size)
    return rasterise(
        '<svg width="64" height="64"><g fill="none" stroke-linecap="round">'
        f'<path d="{path}" stroke="#3d2a20" stroke-width="{width + 3.5}"/>'
        f'<path d="{path}" stroke="{colour}" stroke-width="{width}"/></g></svg>',
        size,
    )
