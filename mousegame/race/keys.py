"""What the player is asking for: the keys held down, and the presses not yet acted on."""

from collections.abc import Hashable
from typing import NamedTuple

from mousegame.maze import Direction
from mousegame.race.pacing import TICKS_PER_SECOND

PRESS_TICKS = TICKS_PER_SECOND // 4  # how long a press waits for its opening


class _Press(NamedTuple):
    direction: Direction
    expires: float


class Keys:
    """A source is whatever can be held: a key, a pad's button or a stick."""

    def __init__(self) -> None:
        self._held: dict[Hashable, Direction] = {}  # oldest first
        self._presses: list[_Press] = []
        self._now = 0.0

    def press(self, direction: Direction, source: Hashable) -> None:
        if self._held.get(source) == direction:
            return  # key repeat, or a stick that trembles
        self.release(source)
        self._held[source] = direction
        self._presses.append(_Press(direction, self._now + PRESS_TICKS))

    def release(self, source: Hashable) -> None:
        self._held.pop(source, None)

    def clear(self) -> None:
        self._held.clear()
        self._presses.clear()

    @property
    def held(self) -> list[Direction]:
        """Newest first. A key hides an older opposite one, or the mouse would shake between them."""
        directions: list[Direction] = []
        for direction in reversed(self._held.values()):
            if direction.opposite not in directions:
                directions.append(direction)
        return directions

    @property
    def waiting(self) -> list[Direction]:
        """The presses not yet acted on, oldest first."""
        return [press.direction for press in self._presses]

    def use(self, direction: Direction) -> None:
        """Spend the oldest press of this direction, and those that it overtook."""
        del self._presses[: self.waiting.index(direction) + 1]

    def drop_presses(self) -> None:
        self._presses.clear()

    def forget(self, direction: Direction) -> None:
        """Ignore this direction until it is pressed again."""
        self._held = {source: held for source, held in self._held.items() if held != direction}
        self._presses = [press for press in self._presses if press.direction != direction]

    def tick(self, slowness: int) -> None:
        """A press waits longer for a mouse that is wading."""
        self._now += 1 / slowness
        self._presses = [press for press in self._presses if press.expires > self._now]
