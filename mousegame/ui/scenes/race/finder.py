"""Finding things on a maze too large to show whole: a minimap, and pointers to what is out of view."""

import numpy as np
from pygame import FRect, Surface, Vector2

from mousegame.maze import Level, Tile
from mousegame.race.race import Race
from mousegame.ui.board import Camera, thumbnail
from mousegame.ui.board.cast import badge, portrait
from mousegame.ui.board.sprites import opaque, rasterise, stamp
from mousegame.ui.kit import theme
from mousegame.ui.kit.widgets import Ui
from mousegame.ui.picture_cache import cached_picture
from mousegame.ui.scenes.race.players import look_for

_MINIMAP = 150
_LEAST_TURN = 5  # degrees between the pictures of a pointer


class Finder:
    def __init__(self, level: Level, world: str, camera: Camera) -> None:
        self.level, self.world, self.camera = level, world, camera
        self._cheeses = np.argwhere(level.cheese_mask)
        self._minimap: tuple[int, Surface] | None = None
        self._nearest: tuple[object, Tile | None] = None, None

    def draw(self, ui: Ui, area: FRect, race: Race) -> None:
        self._draw_minimap(ui, area, race)
        for rival in race.rivals:
            self._point_to(ui, rival.position(1), look_for(rival))
        eaten = list(race.rule.gone)
        if cheese := self._nearest_cheese(race.player.tile, eaten):
            self._point_to(ui, cheese, "cheese")

    def _nearest_cheese(self, here: Tile, eaten: list[Tile]) -> Tile | None:
        if self._nearest[0] != (here, eaten):
            left = self._cheeses
            for tile in eaten:
                left = left[(left != tile).any(axis=1)]
            nearest = tuple(left[np.abs(left - here).sum(axis=1).argmin()].tolist()) if len(left) else None
            self._nearest = (here, eaten), nearest
        return self._nearest[1]

    def _point_to(self, ui: Ui, place: tuple[float, float], picture: str) -> None:
        goal, view = Vector2(self.camera.to_screen(place)), self.camera.view
        edge = view.inflate(-76 * ui.scale, -76 * ui.scale).clipline(view.center, goal)
        if view.collidepoint(goal) or not edge:
            return
        angle = round((goal - view.center).as_polar()[1] / _LEAST_TURN) * _LEAST_TURN
        stamp(ui.surface, _pointer(picture, round(68 * ui.scale), angle), edge[1])

    def _draw_minimap(self, ui: Ui, area: FRect, race: Race) -> None:
        side, rim, level = round(_MINIMAP * ui.scale), round(4 * ui.scale), self.level
        if not self._minimap or self._minimap[0] != side:
            self._minimap = side, _framed(thumbnail(level, self.world, (side, side)), rim)
        picture, room = self._minimap[1], ui.pixels(area.inflate(-28, -28))
        frame = picture.get_rect(topright=room.topright)
        if frame.inflate(60 * ui.scale, 60 * ui.scale).collidepoint(self.camera.to_screen(race.player.tile)):
            frame.left = room.left  # never over the player
        stamp(ui.surface, picture, frame.center)
        maze = frame.inflate(-2 * rim, -2 * rim)
        for racer in reversed(race.contenders):
            across, down = (racer.tile[1] + 0.5) / level.cols, (racer.tile[0] + 0.5) / level.rows
            size = 28 if racer.who == "player" else 34  # so that the rival's rim shows round the player
            spot = round(maze.left + across * maze.width), round(maze.top + down * maze.height)
            stamp(ui.surface, badge(look_for(racer), round(size * ui.scale)), spot)


def _framed(picture: Surface, rim: int) -> Surface:
    framed = opaque((picture.width + 2 * rim, picture.height + 2 * rim))
    framed.fill(theme.WELL)
    framed.blit(picture, (rim, rim))
    return framed


@cached_picture
def _pointer(name: str, size: int, angle: int) -> Surface:
    shape = f'<circle cx="34" cy="34" r="21"/><path d="M68 34L46 19V49Z" transform="rotate({angle} 34 34)"/>'
    picture = rasterise(f'<svg width="68" height="68"><g fill="{theme.WELL}">{shape}</g></svg>', size)
    stamp(picture, portrait(name, round(size * 0.47)), picture.get_rect().center)
    return picture
