"""How fast each mouse goes, and when the rival is due at the cheese."""

from typing import NamedTuple

TICKS_PER_SECOND = 140
# Lengths are whole numbers, so that no rounding builds up over millions of moves. With this many to a
# tile, a stride (the length covered in one tick) of 7000 is 7 tiles a second.
TILE = 1000 * TICKS_PER_SECOND
PLAYER_STRIDE = 7_000
SLOWEST_STRIDE, FASTEST_STRIDE = 8_000, 20_000  # the rival's
TICKS_PER_TILE = TILE // PLAYER_STRIDE  # of floor
FEAST_STRIDES = {"easy": 8_000, "normal": 10_000, "hard": 2 * PLAYER_STRIDE}
AMBUSH_STRIDES = {"easy": 10_000, "normal": 14_000, "hard": 18_000}
AMBUSH_WIND_UP_TICKS = TICKS_PER_SECOND

SLACK = {"easy": 1.8, "normal": 1.3, "hard": 1.1}
DIFFICULTIES = tuple(SLACK)
MOST_STARS = len(DIFFICULTIES)  # on a level of any kind
SPARE_TICKS = TICKS_PER_SECOND // 2  # a person needs this much in hand to carry out a plan
GRACE_TICKS = 2 * TICKS_PER_SECOND

# The rival runs a little faster than it must, to earn a stop that can be seen at each dead end.
WIND_UP_TICKS = TICKS_PER_SECOND * 2 // 5
WIND_UP_SHARE = 0.2  # of its whole time, at most


class Schedule(NamedTuple):
    """The rival's plan, fixed before the start. Waiting is measured in the length it could have run."""

    stride: int
    ticks: int  # when it reaches the cheese
    spare: int
    dead_ends: int

    @property
    def wait_at_start(self) -> int:
        return 0 if self.dead_ends else self.spare

    def wait_at_dead_end(self, number: int) -> int:
        """An even share of the spare time; the shares add up exactly."""
        if not self.dead_ends:
            return 0
        return self.spare * (number + 1) // self.dead_ends - self.spare * number // self.dead_ends


def schedule(quickest: int, cost: int, dead_ends: int, difficulty: str) -> Schedule:
    """The rival is due after 2 s + slack × a perfect time."""
    return due_at(GRACE_TICKS + round(SLACK[difficulty] * quickest * TICKS_PER_TILE), cost, dead_ends)


def due_at(due: int, cost: int, dead_ends: int) -> Schedule:
    """Fit the rival's walk into so many ticks, or as near as its top speed allows."""
    running = due - min(dead_ends * WIND_UP_TICKS, int(due * WIND_UP_SHARE))
    length = cost * TILE
    stride = min(max(_divide_up(length, running), SLOWEST_STRIDE), FASTEST_STRIDE)
    return Schedule(stride, max(due, _divide_up(length, stride)), max(due * stride - length, 0), dead_ends)


def steady(stride: int, cost: int, thinking: int = 0) -> Schedule:
    """A walk at one speed with no pause, after standing for the time of so many steps."""
    return Schedule(stride, _divide_up((thinking + cost) * TILE, stride), thinking * TILE, dead_ends=0)


def after_winding_up(stride: int, cost: int) -> Schedule:
    """An ambush's rival stands for a second, and then runs at one speed with no pause."""
    ticks = AMBUSH_WIND_UP_TICKS + _divide_up(cost * TILE, stride)
    return Schedule(stride, ticks, AMBUSH_WIND_UP_TICKS * stride, dead_ends=0)


def _divide_up(amount: int, parts: int) -> int:
    return -(-amount // parts)
