"""A mouse in a race: the one way to move, the driver that decides where, and the events that follow.

A step into mud is simply a longer step.
"""

from typing import Any, Generic, Literal, NamedTuple, TypeVar

from mousegame.maze import Direction, Level, Rival, Tile, directions
from mousegame.maze.level import BLOCKED
from mousegame.race.pacing import PLAYER_STRIDE, TILE

Who = Literal["player", "second", "rival", "ghost"]
EventKind = Literal[
    "start", "step", "bump", "win", "draw",
    "wade",  # a step into mud begins
    "eat",  # a cheese is taken in a feast
    "finish",  # a mouse that has lost comes to the cheese
    "new_way", "way_back",  # the rival leaves a fork by an untried way, or goes back from it
    "dead_end",
    "drop", "refused",  # a crate or crumb lands, or may not
    "crash", "lured",  # a rival runs into a crate, or sets off after a crumb
    "shut_away",  # a player's own crate has cut them off from the cheese
]  # fmt: skip


class Event(NamedTuple):
    """What the rules tell the window, for it to draw and sound."""

    kind: EventKind
    who: Who
    tile: Tile
    direction: Direction
    reason: str = ""  # for a refusal
    rival: Rival | None = None  # which one, if it is a depth-first rival's


class Mouse:
    def __init__(self, level: Level) -> None:
        self.level = level
        self.tile = level.mouse  # the last one it stood on
        self.steps = 0
        self.path = [self.tile]  # every tile that it has stood on, in order
        # It faces the first opening, which need not be the right one.
        ways = directions(level.order)
        self.heading = next(filter(self.can_go, ways), ways[0])
        self._leaving: Direction | None = None  # the side of its tile it is on, if between two
        self._length = 0  # how far out on that side
        self._span = TILE  # the whole length of that step
        self._before = self._place()

    @property
    def between_tiles(self) -> bool:
        return self._leaving is not None

    @property
    def next_tile(self) -> Tile:
        """Where it will stand next, if nobody steers."""
        return self.heading.beside(self.tile) if self.heading == self._leaving else self.tile

    @property
    def tile_behind(self) -> Tile | None:
        """The tile from which it came to the last one that it stood on."""
        return self.path[-2] if len(self.path) > 1 else None

    def touches(self, tile: Tile) -> bool:
        """Whether it stands on this tile, or is partly on it in the middle of a step."""
        return tile == self.tile or (self._leaving is not None and tile == self._leaving.beside(self.tile))

    @property
    def moving(self) -> bool:
        return self._before != self._place()

    @property
    def share_walked(self) -> float:
        """How much of the current step is done, from 0 to 1."""
        return self._length / self._span

    @property
    def step_cost(self) -> int:
        """What the current step costs. A mouse that stands still counts as on floor."""
        return self._span // TILE

    @property
    def ticks_to_next_tile(self) -> int:
        """How long the current step will still take, at a player's speed."""
        return self._gap // PLAYER_STRIDE

    def position(self, blend: float) -> tuple[float, float]:
        """Row and column, between where it was before the last tick (blend 0) and after it (blend 1)."""
        (old_row, old_col), (row, col) = self._before, self._place()
        return old_row + (row - old_row) * blend, old_col + (col - old_col) * blend

    def can_go(self, direction: Direction) -> bool:
        return self.level.cost(direction.beside(self.tile)) != BLOCKED

    def begin_tick(self) -> None:
        self._before = self._place()

    def steer(self, direction: Direction) -> None:
        """On a tile, face this way and set off if it is open. Between tiles, it can only turn back."""
        if not self.between_tiles:
            self.heading = direction
            if (cost := self.level.cost(direction.beside(self.tile))) != BLOCKED:
                self._leaving, self._span = direction, cost * TILE
        elif direction == self.heading.opposite:
            self.heading = direction

    def walk(self, stride: int) -> int:
        """Go on, but no further than the next tile. Returns what is left of the stride."""
        if not self.between_tiles:
            return stride
        outward, gap = self.heading == self._leaving, self._gap
        if stride < gap:
            self._length += stride if outward else -stride
            return 0
        self.tile = self.next_tile
        if outward:
            self.steps += 1
            self.path.append(self.tile)
        self._leaving, self._length, self._span = None, 0, TILE
        return stride - gap

    @property
    def _gap(self) -> int:
        return self._span - self._length if self.heading == self._leaving else self._length

    def _place(self) -> tuple[float, float]:
        if self._leaving is None:
            return self.tile
        (down, right), share = self._leaving.delta, self.share_walked
        return self.tile[0] + down * share, self.tile[1] + right * share


class Driver:
    """What moves a mouse: a player's keys, the rival's search, or a ghost's recording."""

    def drive(self, mouse: Mouse) -> list[EventKind]:
        """Move the mouse for one tick of the clock, and say what happened to it."""
        raise NotImplementedError


D = TypeVar("D", bound=Driver)


class Bite(NamedTuple):
    tile: Tile
    tick: int


class Racer(Mouse, Generic[D]):
    """A mouse with its owner, its driver and what it has eaten."""

    def __init__(self, level: Level, who: Who, driver: D, rival: Rival | None = None) -> None:
        super().__init__(level)
        self.who, self.driver, self.rival = who, driver, rival
        self.bites: list[Bite] = []
        self.arrivals: dict[Tile, int] = {}  # when it first came to each cheese, eaten already or not
        self.drops: dict[Tile, int] = {}  # when each thing that it dropped landed

    def advance(self) -> list[Event]:
        """One tick of the clock."""
        return [self.event(kind) for kind in self.driver.drive(self)]

    def event(self, kind: EventKind) -> Event:
        return Event(kind, self.who, self.tile, self.heading, rival=self.rival)


AnyRacer = Racer[Any]
