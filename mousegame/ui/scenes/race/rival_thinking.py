"""Showing how the rival thinks: the order of its directions, its tries at a fork, and a word now and then."""

from dataclasses import dataclass

from pygame import FRect, Surface

from mousegame.maze import Direction, Tile, directions
from mousegame.phrases import say
from mousegame.race.mouse import Event
from mousegame.ui.board import Camera
from mousegame.ui.board.sprites import clear_square, sprite, stamp
from mousegame.ui.kit import theme
from mousegame.ui.kit.layout import centred, cut_left, cut_top, grid
from mousegame.ui.kit.painter import Painter
from mousegame.ui.picture_cache import cached_picture

DIAL = 48
_TRY_SECONDS, _FORK_SECONDS = 0.07, 0.9
_MOST_FORKS = 3  # in an open room every tile is one
_CAPTION_SECONDS = 5


def draw_compass(ui: Painter, area: FRect, order: str) -> None:
    """The order twice over: as numbers round a dial and, where there is room, as a row of arrows."""
    dial = centred(cut_left(area, DIAL, 6), DIAL, DIAL)
    ui.box(dial, theme.WELL, DIAL)
    for place, way in enumerate(directions(order), 1):
        point = centred(dial, 17, 17).move(way.delta[1] * 14, way.delta[0] * 14)
        ui.box(point, theme.GOLD if place == 1 else theme.BUTTON, 9)
        ui.text(str(place), point, 12, theme.INK if place == 1 else theme.CREAM, "bold", "centre")
    if area.width > DIAL:
        words = centred(area, area.width, 36)
        ui.text(say("Rival's order"), cut_top(words, 16, 2), 12, theme.MUTED)
        for way, spot in zip(directions(order), grid(words, 4, gap=0), strict=True):
            ui.icon(way.name.lower(), spot.center, 15, theme.GOLD if way.letter == order[0] else theme.CREAM)


@dataclass
class _Fork:
    tile: Tile
    taken: Direction | None
    age: float = 0.0


class Tries:
    """Round a fork that the rival has just left: a cross for each way shut to it, in turn, then an arrow."""

    def __init__(self, order: str) -> None:
        self._order = order
        self._forks: list[_Fork] = []

    def add(self, event: Event) -> None:
        others = [fork for fork in self._forks if fork.tile != event.tile][1 - _MOST_FORKS :]
        self._forks = [*others, _Fork(event.tile, event.direction if event.kind == "new_way" else None)]

    def update(self, seconds: float) -> None:
        for fork in self._forks:
            fork.age += seconds
        self._forks = [fork for fork in self._forks if fork.age < _FORK_SECONDS]

    def draw(self, surface: Surface, camera: Camera) -> None:
        for fork in self._forks:
            tried = int(fork.age / _TRY_SECONDS) + 1
            stamp(
                surface, _marks(self._order[:tried], fork.taken, camera.art_size), camera.to_screen(fork.tile)
            )


@cached_picture
def _marks(tried: str, taken: Direction | None, tile: int) -> Surface:
    picture, size = clear_square(2 * tile), round(tile * 0.62)
    for way in directions(tried):
        spot = tile + way.delta[1] * size, tile + way.delta[0] * size
        if way == taken:
            stamp(picture, sprite("marks/way-taken", round(size * 1.2), way), spot)
            break
        stamp(picture, sprite("marks/way-shut", size), spot)
    return picture


class Captions:
    """A line beneath the maze, shown for a few seconds beside the face of whoever it is about."""

    def __init__(self) -> None:
        self.words, self.who, self._seconds_left = "", "rival", 0.0

    def show(self, words: str, who: str = "rival") -> None:
        self.words, self.who, self._seconds_left = words, who, _CAPTION_SECONDS

    def update(self, seconds: float) -> None:
        self._seconds_left -= seconds
        if self._seconds_left < 0:
            self.words = ""
