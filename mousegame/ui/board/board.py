"""The maze as the camera sees it, with a search and whatever else lies on its floor."""

from typing import Literal

import numpy as np
import pygame
from pygame import Surface
from pygame.typing import ColorLike

from mousegame.maze import Direction, Mask, Tile
from mousegame.search.timeline import Timeline
from mousegame.ui.board.atlas import Canvas
from mousegame.ui.board.camera import ART_SIZES, Camera
from mousegame.ui.board.cheeses import draw_cheeses
from mousegame.ui.board.overview import flat_picture, sampled, spread, stride_for
from mousegame.ui.board.rim import draw_rim
from mousegame.ui.board.route import Route, Style
from mousegame.ui.board.sprites import sprite, stamp
from mousegame.ui.board.tile_codes import HATCHED, encode, search_marks, shown_moment

Mark = Literal["hint", "cursor", "cross", "ring"]

_LEAST_MARK = 12  # pixels
_THREAD_STROKES = (("#8f1f1c", 9 / 64), ("#e2483d", 6 / 64))  # as in the thread's sprites


class Board:
    """It reads the maze afresh each time, so a change to `walls` shows at the next draw."""

    def __init__(self, walls: Mask, world: str) -> None:
        self.walls, self.world = walls, world
        self._canvas = Canvas(world)

    def draw(
        self,
        surface: Surface,
        camera: Camera,
        timeline: Timeline | None = None,
        moment: float = 0.0,
        tint: Mask | None = None,
    ) -> None:
        rows, cols = camera.visible()
        shown = shown_moment(timeline, moment) if timeline else 0
        with camera.clipping(surface):
            draw_rim(surface, camera, self.world)
            if not (rows and cols):
                return
            if camera.tile < ART_SIZES[0]:
                stride = stride_for(camera.tile)
                part = sampled(rows, stride), sampled(cols, stride)
                picture = flat_picture(self.walls, self.world, part, timeline, shown, tint)
                spread(surface, camera, picture, part[0].start, part[1].start, stride)
                return
            marks = search_marks(timeline, shown, rows, cols) if timeline else None
            if tint is not None:
                hatched = tint[rows.start : rows.stop, cols.start : cols.stop]
                marks = np.where(hatched, np.uint8(HATCHED), np.uint8(0) if marks is None else marks)
            picture = self._canvas.show(encode(self.walls, rows, cols, marks), camera.art_size)
            area = camera.area(rows, cols)
            surface.blit(
                picture if picture.size == area.size else pygame.transform.scale(picture, area.size), area
            )
            if timeline and timeline.threaded:
                _draw_thread_ends(surface, camera, timeline, moment)

    def draw_cheeses(
        self, surface: Surface, camera: Camera, cheeses: Mask, seconds: float, eaten: Tile | None = None
    ) -> None:
        with camera.clipping(surface):
            draw_cheeses(surface, camera, cheeses, seconds, eaten)

    def draw_route(
        self,
        surface: Surface,
        camera: Camera,
        route: Route,
        colour: ColorLike,
        style: Style = "solid",
        offset: float = 0.0,
    ) -> None:
        """`offset` moves the line down and right, in tiles, so that several can lie side by side."""
        with camera.clipping(surface):
            route.draw(surface, camera, colour, style, offset)

    def draw_mark(self, surface: Surface, camera: Camera, tile: Tile, kind: Mark) -> None:
        with camera.clipping(surface):
            stamp(surface, sprite(f"marks/{kind}", max(camera.art_size, _LEAST_MARK)), camera.to_screen(tile))


def _draw_thread_ends(surface: Surface, camera: Camera, timeline: Timeline, moment: float) -> None:
    """The spool at the start, and the thread from the edge of the mouse's tile to the mouse."""
    start, tile = timeline.search.level.mouse, timeline.tile_at(shown_moment(timeline, moment))
    row, col = timeline.position(moment)
    down, across = (0, 0) if tile == start else Direction(timeline.arrivals[tile]).delta
    short_of_centre = (row - tile[0]) * down + (col - tile[1]) * across < 0
    edge = camera.to_screen((tile[0] - down / 2, tile[1] - across / 2))
    mouse = camera.to_screen((row, col))
    points = [edge, mouse] if short_of_centre else [edge, camera.to_screen(tile), mouse]
    for colour, width in _THREAD_STROKES:
        pygame.draw.lines(surface, colour, False, points, max(round(width * camera.tile), 1))
    stamp(surface, sprite("search/spool", camera.art_size), camera.to_screen(start))
