"""One entrant in a race: a mouse, whose it is, what drives it, and what it has eaten."""

from typing import Any, Generic, NamedTuple, TypeVar

from mousegame.maze import Tile
from mousegame.race.course import Course
from mousegame.race.drivers import Driver
from mousegame.race.events import Event, Kind, Who
from mousegame.race.mouse import Mouse

D = TypeVar("D", bound=Driver)


class Bite(NamedTuple):
    tile: Tile
    tick: int


class Racer(Mouse, Generic[D]):
    def __init__(self, course: Course, who: Who, driver: D) -> None:
        super().__init__(course.level)
        self.course, self.who, self.driver = course, who, driver
        self.path = [self.tile]
        self.bites: list[Bite] = []
        self.arrivals: dict[Tile, int] = {}  # when it first came to each cheese, eaten already or not

    @property
    def tiles_left(self) -> int:
        return int(self.course.steps_to_cheese[self.tile])

    @property
    def cost_left(self) -> int:
        return int(self.course.to_cheese[self.tile])

    def advance(self) -> list[Event]:
        """One tick of the clock."""
        befell = self.driver.drive(self)
        if self.tile != self.path[-1]:
            self.path.append(self.tile)
        return [self.event(kind) for kind in befell]

    def event(self, kind: Kind) -> Event:
        return Event(kind, self.who, self.tile, self.heading)


AnyRacer = Racer[Any]
