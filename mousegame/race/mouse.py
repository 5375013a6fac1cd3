"""The one way to move, shared by the player, the rival and the ghost."""

from mousegame.maze import Direction, Tile, directions
from mousegame.race.course import Course
from mousegame.race.pacing import TILE


class Mouse:
    def __init__(self, course: Course) -> None:
        self.course = course
        self.tile = course.level.mouse  # the last one it stood on
        self.steps = 0
        # It faces the first opening, which need not be the right one.
        ways = directions(course.level.order)
        self.heading = next(filter(self.can_go, ways), ways[0])
        self._leaving: Direction | None = None  # the side of its tile it is on, if between two
        self._length = 0  # how far out on that side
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
    def tiles_left(self) -> int:
        return int(self.course.to_cheese[self.tile])

    def position(self, blend: float) -> tuple[float, float]:
        """Row and column, from the last tick but one (blend 0) to the last (blend 1)."""
        (old_row, old_col), (row, col) = self._before, self._place()
        return old_row + (row - old_row) * blend, old_col + (col - old_col) * blend

    def can_go(self, direction: Direction) -> bool:
        return self.course.level.is_open(direction.beside(self.tile))

    def begin_tick(self) -> None:
        self._before = self._place()

    def steer(self, direction: Direction) -> None:
        """On a tile, face this way and set off if it is open. Between tiles, it can only turn back."""
        if not self.between_tiles:
            self.heading = direction
            self._leaving = direction if self.can_go(direction) else None
        elif direction == self.heading.opposite:
            self.heading = direction

    def walk(self, stride: int) -> int:
        """Go on, but no further than the next tile. Returns what is left of the stride."""
        if not self.between_tiles:
            return stride
        outward = self.heading == self._leaving
        gap = TILE - self._length if outward else self._length
        if stride < gap:
            self._length += stride if outward else -stride
            return 0
        self.tile = self.next_tile
        self.steps += outward
        self._leaving, self._length = None, 0
        return stride - gap

    def _place(self) -> tuple[float, float]:
        down, right = (0, 0) if self._leaving is None else self._leaving.delta
        return self.tile[0] + down * self._length / TILE, self.tile[1] + right * self._length / TILE
