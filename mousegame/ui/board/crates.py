"""Drawing crates. They stand on the floor, so the board under them is drawn without them."""

from collections.abc import Iterable

from pygame import Surface

from mousegame.ui.board.camera import Camera, Position
from mousegame.ui.board.sprites import faded, sprite, stamp
from mousegame.ui.picture_cache import cached_picture

_LEAST_SIZE = 10  # pixels, so that a crate can be found from far away
_FAINT = 130


def draw_crates(surface: Surface, camera: Camera, places: Iterable[Position], faint: bool = False) -> None:
    size = max(camera.art_size, _LEAST_SIZE)
    with camera.clipping(surface):
        for place in places:
            stamp(surface, _faint_crate(size) if faint else sprite("crate", size), camera.to_screen(place))


@cached_picture
def _faint_crate(size: int) -> Surface:
    return faded(sprite("crate", size), _FAINT)
