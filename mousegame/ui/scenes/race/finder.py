"""Finding things on a maze too large to show whole: a minimap, and pointers to what is out of view."""

import numpy as np
import pygame
from pygame import FRect, Surface, Vector2

from mousegame.maze import Ints, Tile
from mousegame.race.race import Race
from mousegame.ui.board import Camera, thumbnail
from mousegame.ui.board.puppet import COLOURS
from mousegame.ui.board.sprites import sprite
from mousegame.ui.kit import theme
from mousegame.ui.kit.layout import centred
from mousegame.ui.kit.widgets import Ui
from mousegame.ui.live import smudge
from mousegame.ui.scenes.race.cast import draw_face

_MINIMAP = 150


class Finder:
    def __init__(self, race: Race, world: str, camera: Camera) -> None:
        self.race, self.world, self.camera = race, world, camera
        self._minimap: tuple[int, Surface] | None = None
        self._nearest: tuple[object, Tile | None] = None, None

    def draw(self, ui: Ui, area: FRect, cheeses: Ints) -> None:
        race = self.race
        self._draw_minimap(ui, area)
        if race.rival:
            self._point_to(ui, race.rival.position(1), "rival-portrait")
        if cheese := self._nearest_of(cheeses):
            self._point_to(ui, cheese, "cheese")

    def _nearest_of(self, cheeses: Ints) -> Tile | None:
        here = self.race.player.tile
        if self._nearest[0] != (here, len(cheeses)):
            nearest = cheeses[np.abs(cheeses - here).sum(axis=1).argmin()] if len(cheeses) else None
            self._nearest = (here, len(cheeses)), None if nearest is None else (nearest[0], nearest[1])
        return self._nearest[1]

    def _point_to(self, ui: Ui, place: tuple[float, float], picture: str) -> None:
        goal, view = Vector2(self.camera.to_screen(place)), self.camera.view
        edge = view.inflate(-76 * ui.scale, -76 * ui.scale).clipline(view.center, goal)
        if view.collidepoint(goal) or not edge:
            return
        spot, way = Vector2(edge[1]), (goal - view.center).normalize() * ui.scale
        tip = [spot + way * 34, spot + way.rotate(50) * 19, spot + way.rotate(-50) * 19]
        smudge(ui.surface, pygame.draw.polygon(ui.surface, theme.WELL, tip))
        smudge(ui.surface, pygame.draw.aacircle(ui.surface, theme.WELL, spot, 21 * ui.scale))
        ui.image(sprite(picture, round(32 * ui.scale)), ui.units((spot.x, spot.y)))

    def _draw_minimap(self, ui: Ui, area: FRect) -> None:
        side, level = round(_MINIMAP * ui.scale), self.race.course.level
        if not self._minimap or self._minimap[0] != side:
            self._minimap = side, thumbnail(level, self.world, (side, side))
        picture = self._minimap[1]
        frame = FRect(0, 0, picture.width / ui.scale, picture.height / ui.scale)
        frame.topright = area.right - 18, area.top + 18
        if frame.inflate(60, 60).collidepoint(ui.units(self.camera.to_screen(self.race.player.tile))):
            frame.left = area.left + 18  # never over the player
        ui.box(frame.inflate(10, 10), theme.WELL, 6)
        ui.image(picture, frame.center)
        for racer in reversed(self.race.contenders):
            across, down = (racer.tile[1] + 0.5) / level.cols, (racer.tile[0] + 0.5) / level.rows
            side = 20 if racer.who == "player" else 26  # so that the rival's rim shows round the player
            spot = FRect(frame.left + across * frame.width, frame.top + down * frame.height, 0, 0)
            ui.box(centred(spot, side + 4, side + 4), theme.WELL, side)
            ui.box(centred(spot, side, side), COLOURS[racer.who], side)
            draw_face(ui, spot, racer.who, side - 3)
