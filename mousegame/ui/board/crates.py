"""Drawing crates alone."""

from collections.abc import Iterable

from pygame import Surface

from mousegame.maze.things import Thing
from mousegame.ui.board.camera import Camera, Position
from mousegame.ui.board.things import draw_things


def draw_crates(surface: Surface, camera: Camera, places: Iterable[Position], faint: bool = False) -> None:
    draw_things(surface, camera, dict.fromkeys(places, Thing.CRATE), faint)
