"""A maze that can be looked over: zoomed, dragged, and read by row and column."""

from collections.abc import Iterator, Sequence
from itertools import count

import pygame
from pygame import Event, FRect, Rect

from mousegame.maze import Tile
from mousegame.phrases import say
from mousegame.search.markings import Markings
from mousegame.ui.board import Board, Camera
from mousegame.ui.board.sprites import Placed
from mousegame.ui.board.tile_codes import Ground
from mousegame.ui.kit import fonts, theme
from mousegame.ui.kit.fonts import Type
from mousegame.ui.kit.input import Press
from mousegame.ui.kit.layout import centred, cut_left, cut_top
from mousegame.ui.kit.widgets import Action, Ui

ZOOM_STEP = 1.25
RULER_TYPE = 11
_RIM = 0.45  # tiles: the numbers stand clear of the tray


class Viewer:
    def __init__(self, ground: Ground, world: str, origin: int = 1) -> None:
        self.board, self.origin = Board(ground, world), origin
        self.camera = Camera(*ground.walls.shape)
        self.markings: Markings | None = None  # of an mms mouse: then the pointer picks out its cells
        self._dragging = False
        self._area = FRect()
        self._ruled: object = None  # the view for which the rulers were made

    def place(self, ui: Ui, area: FRect, rulers: bool = True) -> None:
        self._area, view = area.copy(), area.copy()
        if rulers:
            cut_top(view, 16)
            cut_left(view, self._ruler_width)
        self.camera.place(ui.pixels(view))
        if self._ruled != (ruled := (self.camera.state, ui.look, rulers)):
            self._ruled, self.board.rulers = ruled, list(self._make_rulers(ui)) if rulers else []

    def tile_under(self, point: tuple[int, int]) -> Tile | None:
        camera = self.camera
        row, col = camera.tile_at(point)
        inside = camera.view.collidepoint(point) and 0 <= row < camera.rows and 0 <= col < camera.cols
        if inside and self.markings and self.markings.cell_size == 2:  # half of a wall's tile is in each cell
            x, y = camera.to_screen((row, col))
            row, col = (
                _nearest_odd(row, point[1] < y, camera.rows),
                _nearest_odd(col, point[0] < x, camera.cols),
            )
        return (row, col) if inside else None

    def handle(self, event: Event, pointer: tuple[int, int], calm: bool, drags: bool = True) -> None:
        """The wheel zooms. The middle button drags, and so does the left unless it has other work."""
        over = self.camera.view.collidepoint(pointer)
        if event.type == pygame.MOUSEWHEEL and over and event.y:
            self.camera.zoom(ZOOM_STEP ** min(max(event.y, -4), 4), pointer, smooth=not calm)
        elif event.type == pygame.MOUSEBUTTONDOWN:
            wanted = event.button == pygame.BUTTON_MIDDLE or (drags and event.button == pygame.BUTTON_LEFT)
            self._dragging = bool(over and wanted)
        elif event.type == pygame.MOUSEBUTTONUP:
            self._dragging = False
        elif event.type == pygame.MOUSEMOTION and self._dragging and any(event.buttons):
            self.camera.pan(*event.rel)

    def pans(self, press: Press) -> bool:
        """Shift and a direction look that way. Returns whether this was such a press."""
        if press.direction is None or not press.key.startswith("shift+"):
            return False
        stride = self.camera.view.height / 10
        self.camera.pan(-press.direction.delta[1] * stride, -press.direction.delta[0] * stride)
        return True

    def _make_rulers(self, ui: Ui) -> Iterator[Placed]:
        camera = self.camera
        rows, cols = camera.visible(margin=camera.tile / 2)  # a number stands at its tile's middle
        (x, y), scale, tile = camera.to_screen((-0.5 - _RIM, -0.5 - _RIM)), ui.scale, camera.tile
        right = round(max(x - 3 * scale, camera.view.left) - 3 * scale)
        middle = max(y - 3 * scale, camera.view.top) - 8 * scale
        (first_x, first_y), face = camera.to_screen((0, 0)), Type(round(RULER_TYPE * scale), "regular")
        drop = face.pixels * fonts.HALF_CAPITAL
        for row in self._labelled(rows, 15 * scale / tile):
            picture, baseline = fonts.render(str(row + self.origin), face, theme.MUTED)
            yield picture, (right - picture.width, round(first_y + row * tile + drop) - baseline)
        for col in self._labelled(cols, (len(str(cols.stop)) * 7 + 6) * scale / tile):
            picture, baseline = fonts.render(str(col + self.origin), face, theme.MUTED)
            yield picture, (round(first_x + col * tile - picture.width / 2), round(middle + drop) - baseline)

    def name_tile_under(self, ui: Ui, pointer: tuple[int, int] | None) -> None:
        if pointer and (tile := self.tile_under(pointer)):
            self.name_tile(ui, tile)

    def name_tile(self, ui: Ui, tile: Tile) -> None:
        """Outline a tile, with its row and column on a tag above it."""
        self.board.draw_mark(ui.surface, self.camera, tile, "cursor")
        words = say("row {row}, column {col}", row=tile[0] + self.origin, col=tile[1] + self.origin)
        if self.markings and (cell := self.markings.xy_of(tile)):
            words = say("X {x}, Y {y} ({tile})", x=cell[0], y=cell[1], tile=words)
        above = Rect(self.camera.to_screen((tile[0] - 0.5, tile[1])), (1, 1)).clamp(self.camera.view)
        x, y = ui.units(above.topleft)
        tag = centred(FRect(x, y - 18, 0, 0), ui.measure(words, theme.SMALL, "bold") + 16, 22)
        tag.clamp_ip(self._area)
        ui.box(tag, theme.WELL, 7)
        ui.text(words, tag, theme.SMALL, weight="bold", align="centre")

    @property
    def _ruler_width(self) -> float:
        return len(str(self.camera.rows)) * 7 + 5

    def _labelled(self, shown: range, least_gap: float) -> list[int]:
        """Every 1st, 2nd, 5th, 10th... row or column: as many as have room for their numbers."""
        gaps = (digit * 10**power for power in count() for digit in (1, 2, 5))
        gap = next(gap for gap in gaps if gap >= least_gap)
        return list(shown[-(shown.start + self.origin) % gap :: gap])


def _nearest_odd(index: int, before_its_middle: bool, count: int) -> int:
    nearest = index if index % 2 else index - 1 if before_its_middle else index + 1
    return min(max(nearest, 1), count - 2)


def zoom_actions(viewers: Sequence[Viewer], calm: bool) -> list[Action]:
    def zoom(factor: float | None) -> None:
        for viewer in viewers:
            if factor:
                viewer.camera.zoom(factor, None, smooth=not calm)
            else:
                viewer.camera.fit(smooth=not calm)

    return [
        Action("", lambda: zoom(ZOOM_STEP**-2), "-", "zoom-out"),
        Action("", lambda: zoom(ZOOM_STEP**2), "+", "zoom-in"),
        Action("", lambda: zoom(None), "0", "fit"),
    ]
