"""The rival's walk through one placement of crates: played out, and then left faintly on the floor."""

import pygame
from pygame import Surface

from mousegame.lessons.playback import Playback
from mousegame.maze import Level
from mousegame.puzzle.rules import Crates, rival_search
from mousegame.search.timeline import Timeline
from mousegame.ui.board import Board, Camera, Route
from mousegame.ui.kit import theme

SPEEDS = (1, 2, 4, 8)  # times the usual
_LEAST_PACE, _LONGEST = 9, 14  # moves a second, and seconds, at the usual speed
_TRACE_OPACITY = 105
_DEAD_END_COLOUR = "#8d7f99"


class Walk:
    """Slow to make on a large level."""

    def __init__(self, level: Level, crates: Crates) -> None:
        self.crates = crates
        self.search = search = rival_search(level, crates)
        self.timeline = Timeline(search)
        self.playback = Playback(search.moves, lambda moment: 1, _LEAST_PACE)
        self._everywhere, self._route = Route(search.maze.tiles(search.trail)), Route(search.route)

    def advance(self, seconds: float, speed: int) -> None:
        self.playback.speed = speed * max(_LEAST_PACE, self.search.moves / _LONGEST)
        self.playback.advance(seconds)

    def skip(self) -> None:
        self.playback.seek(self.search.moves)

    def draw_trace(self, surface: Surface, board: Board, camera: Camera) -> None:
        """The route in the rival's red, and the branches that it gave up in grey."""
        sheet = Surface(camera.view.bottomright, pygame.SRCALPHA, 32)
        board.draw_route(sheet, camera, self._everywhere, _DEAD_END_COLOUR)
        board.draw_route(sheet, camera, self._route, theme.RIVAL)
        sheet.set_alpha(_TRACE_OPACITY)
        surface.blit(sheet, camera.view, camera.view)
