"""Drawing crates and crumbs. They stand on the floor, so the board under them is drawn without them."""

import math
from collections.abc import Container, Mapping

from pygame import Surface

from mousegame.maze import Tile
from mousegame.maze.things import Thing, Things
from mousegame.ui.board.camera import Camera, Position
from mousegame.ui.board.sprites import faded, sprite, stamp
from mousegame.ui.kit import theme
from mousegame.ui.kit.painter import Painter
from mousegame.ui.picture_cache import cached_picture

_LEAST_SIZE = 10  # pixels, so that a thing can be found from far away
_FAINT = 130


def draw_things(
    surface: Surface,
    camera: Camera,
    things: Things | Mapping[Position, Thing],
    faint: bool = False,
    seconds: float = 0.0,
    eaten: Container[Tile] = (),
) -> None:
    """A crumb's scent wavers as the `seconds` pass. One that is `eaten` is faint, and has no scent."""
    size = max(camera.art_size, _LEAST_SIZE)
    with camera.clipping(surface):
        for (row, col), thing in things.items():
            is_faint = faint or (row, col) in eaten
            stamp(surface, thing_picture(thing, size, is_faint), camera.to_screen((row, col)))
            if thing is Thing.CRUMB and not is_faint:
                wisp = row - 0.52 - 0.05 * math.sin(seconds * 4), col + 0.03 * math.sin(seconds * 2.3)
                stamp(surface, sprite("marks/scent", round(size * 0.62)), camera.to_screen(wisp))


def draw_in_stock(ui: Painter, centre: tuple[float, float], thing: Thing, is_left: bool) -> None:
    """One of those that the player was given. Once it is used, only its outline stays."""
    if is_left:
        ui.image(thing_picture(thing, round(28 * ui.scale)), centre)
    else:
        ui.icon(thing.value, centre, 24, theme.FADED)


@cached_picture
def thing_picture(thing: Thing, size: int, faint: bool = False) -> Surface:
    picture = sprite(thing.value, size)
    return faded(picture, _FAINT) if faint else picture
