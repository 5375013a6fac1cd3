"""Showing how a rival thinks: its thread, the card that it follows, and its tries at a fork."""

import math
from dataclasses import dataclass

from pygame import Surface

from mousegame.maze import Direction, Tile
from mousegame.maze.cards import Card
from mousegame.race.mouse import Event, Racer
from mousegame.race.rival import RivalDriver
from mousegame.race.walk import Walk
from mousegame.search.timeline import Timeline
from mousegame.ui.board import Camera
from mousegame.ui.board.cards import CardsFollowed, card_picture
from mousegame.ui.board.sprites import clear_square, rasterise, sprite, stamp
from mousegame.ui.kit import theme
from mousegame.ui.kit.jobs import Job
from mousegame.ui.picture_cache import cached_picture
from mousegame.ui.scenes.dialogs import BLINK

_TRY_SECONDS, _FORK_SECONDS = 0.07, 0.9
_MOST_FORKS = 3  # in an open room every tile is one
_LEAST_CARD = 20  # pixels


class Mind:
    """What shows of one rival's search. On a huge maze it comes late, and the race does not wait."""

    def __init__(self, walk: Walk) -> None:
        def look_up(progress: object) -> tuple[Timeline, CardsFollowed | None]:
            timeline = Timeline(walk.shown)
            return timeline, CardsFollowed(timeline) if walk.shown.rival else None

        self.walk, self._job = walk, Job(look_up)
        self._job.done(BLINK)

    @property
    def timeline(self) -> Timeline | None:
        return self._job.result()[0] if self._job.done() else None

    @property
    def cards(self) -> CardsFollowed | None:
        return self._job.result()[1] if self._job.done() else None

    def card_in_use(self, rival: Racer[RivalDriver]) -> Card | None:
        return self.cards.at(math.ceil(rival.driver.moment)) if self.cards else None


@dataclass
class _Fork:
    tile: Tile
    shut: tuple[Direction, ...]  # in the order that it tried them
    taken: Direction | None
    card: Card | None  # that gave it the way, if that is one of its habits
    age: float = 0.0


class Tries:
    """Round a fork that a rival has just left: a cross for each way shut to it, in turn, then an arrow."""

    def __init__(self) -> None:
        self._forks: list[_Fork] = []

    def add(self, event: Event, choices: dict[Direction, Card]) -> None:
        ways = tuple(choices)
        fork = _Fork(event.tile, ways, None, None)
        if event.kind == "new_way":
            card = choices[way := event.direction]
            fork = _Fork(event.tile, ways[: ways.index(way)], way, None if card.step == "any" else card)
        self._forks = [*[old for old in self._forks if old.tile != event.tile][1 - _MOST_FORKS :], fork]

    def update(self, seconds: float) -> None:
        for fork in self._forks:
            fork.age += seconds
        self._forks = [fork for fork in self._forks if fork.age < _FORK_SECONDS]

    def draw(self, surface: Surface, camera: Camera) -> None:
        for fork in self._forks:
            tried, spot = int(fork.age / _TRY_SECONDS) + 1, camera.to_screen(fork.tile)
            taken = fork.taken if tried > len(fork.shut) else None
            stamp(surface, _marks(fork.shut[:tried], taken, camera.art_size), spot)
            if fork.card and camera.art_size >= _LEAST_CARD:
                stamp(surface, _token(fork.card, round(camera.art_size * 0.8)), spot)


@cached_picture
def _marks(shut: tuple[Direction, ...], taken: Direction | None, tile: int) -> Surface:
    picture, size = clear_square(2 * tile), round(tile * 0.62)

    def spot(way: Direction) -> tuple[int, int]:
        return tile + way.delta[1] * size, tile + way.delta[0] * size

    for way in shut:
        stamp(picture, sprite("marks/way-shut", size), spot(way))
    if taken is not None:
        stamp(picture, sprite("marks/way-taken", round(size * 1.2), taken), spot(taken))
    return picture


@cached_picture
def _token(card: Card, size: int) -> Surface:
    square = f'<rect x="2" y="2" width="60" height="60" rx="14" fill="{theme.WELL}" stroke="{theme.GOLD}"'
    picture = rasterise(f'<svg width="64" height="64">{square} stroke-width="4"/></svg>', size)
    stamp(picture, card_picture(card._replace(new=False), round(size * 0.92)), picture.get_rect().center)
    return picture
