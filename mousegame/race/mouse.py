"""The one way to move, shared by every racer. A step into mud is simply a longer one."""

from mousegame.maze import Direction, Level, Tile, directions
from mousegame.maze.level import BLOCKED
from mousegame.race.pacing import PLAYER_STRIDE, TILE


class Mouse:
    def __init__(self, level: Level) -> None:
        self.level = level
        self.tile = level.mouse  # the last one it stood on
        self.steps = 0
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
    def moving(self) -> bool:
        return self._before != self._place()

    @property
    def share_walked(self) -> float:
        """Of the step in hand."""
        return self._length / self._span

    @property
    def step_cost(self) -> int:
        """Of the step in hand; on a tile, as for floor."""
        return self._span // TILE

    @property
    def ticks_to_next_tile(self) -> int:
        """At a player's speed."""
        return self._gap // PLAYER_STRIDE

    def position(self, blend: float) -> tuple[float, float]:
        """Row and column, from the last tick but one (blend 0) to the last (blend 1)."""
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
            if cost := self.level.cost(direction.beside(self.tile)):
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
        self.steps += outward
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
