"""A race as it looks: the board, the mice, and on a large maze the camera, minimap and cheese pointer."""

import math

import numpy as np
import pygame
from pygame import FRect, Surface, Vector2

from mousegame.race.events import Event
from mousegame.race.race import Race
from mousegame.search.timeline import Timeline
from mousegame.ui.board import Board, Camera, Crumbs, Puppet, portrait, thumbnail
from mousegame.ui.board.crumbs import Kind
from mousegame.ui.kit import theme
from mousegame.ui.kit.widgets import Ui
from mousegame.ui.live import smudge

SMALLEST_TILE, FOLLOWED_TILE = 13, 26  # layout units: where the whole maze would be too small, and what then
_MINIMAP = 150
_BURSTS: dict[str, tuple[int, Kind]] = {
    "bump": (4, "dust"),
    "win": (60, "confetti"),
    "finish": (16, "crumb"),
    "lose": (16, "crumb"),
}


class Track:
    def __init__(self, race: Race, world: str) -> None:
        self.race, self.world, self.level = race, world, race.course.level
        self.board, self.camera = Board(self.level, world), Camera(self.level.rows, self.level.cols)
        mice = ((race.ghost, Puppet("ghost")), (race.rival, Puppet("rival")), (race.player, Puppet("player")))
        self.puppets = {mouse: puppet for mouse, puppet in mice if mouse}
        self.crumbs = Crumbs(seed=0)
        self._cheeses = np.argwhere(self.level.cheese_mask)
        self._minimap: tuple[int, Surface] | None = None
        self._seconds = 0.0
        self.frame = 0  # something always moves, be it only a tail

    def animate(self, seconds: float, calm: bool) -> None:
        race = self.race
        self._seconds += 0 if calm else seconds
        self.frame += 1
        self.crumbs.update(seconds)
        for mouse, puppet in self.puppets.items():
            winding = mouse is race.rival and (race.rival.winding or not race.started)
            nibbling = mouse.tiles_left == 0
            puppet.update(seconds, mouse.heading, mouse.moving, winding, nibbling, calm=calm)

    def embellish(self, event: Event) -> None:
        if event.kind == "bump":
            self.puppets[self.race.player].bump(event.direction)
        if event.kind in _BURSTS:
            self.crumbs.burst(event.tile, *_BURSTS[event.kind])

    def draw(self, ui: Ui, area: FRect, timeline: Timeline | None, blend: float) -> None:
        race, board, camera, surface = self.race, self.board, self.camera, ui.surface
        camera.place(ui.pixels(area))
        follows = camera.fit_tile < SMALLEST_TILE * ui.scale
        if follows:
            camera.set_tile(FOLLOWED_TILE * ui.scale)
            camera.follow(race.player.position(blend))
        else:
            camera.fit()
        board.draw(surface, camera, timeline, race.rival.moment)
        for tile in race.hint_tiles:
            board.draw_mark(surface, camera, tile, "hint")
        winner = race.player if race.winner == "player" else race.rival
        board.draw_cheeses(
            surface, camera, self.level.cheese_mask, self._seconds, winner.tile if race.winner else None
        )
        for mouse, puppet in self.puppets.items():
            row, col = mouse.position(blend)
            aside = self._side_by_side(mouse, blend)
            puppet.draw(surface, camera, (row + aside[0], col + aside[1]))
        self.crumbs.draw(surface, camera)
        if follows:
            self._draw_pointer(ui)
            self._draw_minimap(ui, area)

    def _side_by_side(self, mouse: object, blend: float) -> tuple[float, float]:
        """Two mice on one tile each give way a little, so that both can be seen."""
        race = self.race
        gap = math.dist(race.player.position(blend), race.rival.position(blend))
        way = 0.17 * max(1 - gap, 0) * ((mouse is race.player) - (mouse is race.rival))
        return way, -way

    def _draw_pointer(self, ui: Ui) -> None:
        nearest = self._cheeses[np.abs(self._cheeses - self.race.player.tile).sum(axis=1).argmin()]
        cheese, view = Vector2(self.camera.to_screen((nearest[0], nearest[1]))), self.camera.view
        edge = view.inflate(-76 * ui.scale, -76 * ui.scale).clipline(view.center, cheese)
        if view.collidepoint(cheese) or not edge:
            return
        spot, way = Vector2(edge[1]), (cheese - view.center).normalize() * ui.scale
        tip = [spot + way * 34, spot + way.rotate(50) * 19, spot + way.rotate(-50) * 19]
        smudge(ui.surface, pygame.draw.polygon(ui.surface, theme.WELL, tip))
        smudge(ui.surface, pygame.draw.aacircle(ui.surface, theme.WELL, spot, 21 * ui.scale))
        ui.image(portrait("cheese", round(32 * ui.scale)), ui.units((spot.x, spot.y)))

    def _draw_minimap(self, ui: Ui, area: FRect) -> None:
        side, level = round(_MINIMAP * ui.scale), self.level
        if not self._minimap or self._minimap[0] != side:
            self._minimap = side, thumbnail(level, self.world, (side, side))
        picture = self._minimap[1]
        frame = FRect(0, 0, picture.width / ui.scale, picture.height / ui.scale)
        frame.topright = area.right - 12, area.top + 12
        if frame.inflate(60, 60).collidepoint(ui.units(self.camera.to_screen(self.race.player.tile))):
            frame.left = area.left + 12  # never over the player
        ui.box(frame.inflate(10, 10), theme.WELL, 6)
        ui.image(picture, frame.center)
        for mouse, kind in ((self.race.rival, "rival"), (self.race.player, "player")):
            across, down = (mouse.tile[1] + 0.5) / level.cols, (mouse.tile[0] + 0.5) / level.rows
            spot = frame.left + across * frame.width, frame.top + down * frame.height
            marker = FRect(spot[0] - 4, spot[1] - 4, 8, 8)
            round_marker = kind == "player"  # told apart by shape as well as by colour
            ui.box(marker.inflate(4, 4), theme.WELL, 6 * round_marker)
            ui.box(marker, theme.PLAYER if round_marker else theme.RIVAL, 4 * round_marker)
