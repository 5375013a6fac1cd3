"""The parts of a rival's thread that are not painted into the tiles: its ends, and the threads of a pair."""

from typing import NamedTuple

import numpy as np
import pygame
from pygame import Rect, Surface

from mousegame.maze import Direction
from mousegame.search.timeline import Timeline
from mousegame.ui.board.atlas import mark_sprites
from mousegame.ui.board.camera import Camera, Position
from mousegame.ui.board.cast import YARNS, dyed, look_of
from mousegame.ui.board.sprites import stamp
from mousegame.ui.board.tile_codes import PRINTS, Bytes, shown_moment
from mousegame.ui.live import smudge

PAIR_LANES = -0.12, 0.12  # how far down and right each of a pair keeps from the middle, in tiles
_EDGE_WIDTH, _CORE_WIDTH = 9 / 64, 6 / 64  # tiles, as in the thread's sprites


class SearchAt(NamedTuple):
    """A search, and how far it has come."""

    timeline: Timeline
    moment: float


def in_lane(position: Position, lane: float) -> Position:
    return position[0] + lane, position[1] + lane


def draw_thread_ends(surface: Surface, camera: Camera, walk: SearchAt, lane: float) -> None:
    """The spool at the start, and the thread from the edge of the mouse's tile to the mouse."""

    def spot(position: Position) -> tuple[int, int]:
        return camera.to_screen(in_lane(position, lane))

    (timeline, moment), look = walk, look_of(walk.timeline.search)
    start, tile = timeline.search.level.mouse, timeline.tile_at(shown_moment(timeline, moment))
    row, col = timeline.position(moment)
    down, across = (0, 0) if tile == start else Direction(timeline.arrivals[tile]).delta
    short_of_centre = (row - tile[0]) * down + (col - tile[1]) * across < 0
    edge, mouse = spot((tile[0] - down / 2, tile[1] - across / 2)), spot((row, col))
    points = [edge, mouse] if short_of_centre else [edge, spot(tile), mouse]
    for colour, width in (YARNS[look].edge, _EDGE_WIDTH), (YARNS[look].core, _CORE_WIDTH):
        smudge(surface, pygame.draw.lines(surface, colour, False, points, max(round(width * camera.tile), 1)))
    spool = dyed("search/spool", look, round(camera.art_size * (0.75 if lane else 1)))
    stamp(surface, spool, camera.to_screen(in_lane(start, 1.5 * lane)))


class Strand:
    """The thread of one of a pair, over a block of tiles. Where both have been, the two lie side by side."""

    def __init__(self, look: str, lane: float, marks: Bytes, rows: range, cols: range) -> None:
        self._look, self._lane, self._corner = look, lane, (rows.start, cols.start)
        self.marks = marks * (marks < PRINTS)

    def changed(self, before: "Strand", camera: Camera) -> Rect:
        """The part of the screen in which it differs from an earlier one."""
        if (self._look, self._corner, self.marks.shape) != (before._look, before._corner, before.marks.shape):
            return camera.view
        rows, cols = np.nonzero(self.marks != before.marks)
        if not len(rows):
            return Rect()
        top, left = self._corner  # One more tile all round, since it is not in the middle of its own.
        return camera.area(
            range(top + rows[0] - 1, top + rows[-1] + 2), range(left + cols.min() - 1, left + cols.max() + 2)
        )

    def lay(self, surface: Surface, camera: Camera) -> None:
        """Only the tiles round the surface's clip area are drawn."""
        clip, size, (top, left) = surface.get_clip(), camera.art_size, self._corner
        first, last = camera.tile_at(clip.topleft), camera.tile_at(clip.bottomright)
        above, before = max(first[0] - 1 - top, 0), max(first[1] - 1 - left, 0)
        block = self.marks[above : max(last[0] + 2 - top, 0), before : max(last[1] + 2 - left, 0)]
        down, across = np.nonzero(block)
        marks = block[down, across].tolist()
        pieces = {
            mark: dyed(name, self._look, size, turns)
            for mark in set(marks)
            for name, turns in mark_sprites(mark)
        }
        x, y = camera.to_screen(in_lane((top + above, left + before), self._lane))
        xs, ys = x - size // 2 + across * camera.tile, y - size // 2 + down * camera.tile
        corners = zip(xs.astype(int).tolist(), ys.astype(int).tolist(), strict=True)
        surface.fblits(zip(map(pieces.__getitem__, marks), corners, strict=True))
