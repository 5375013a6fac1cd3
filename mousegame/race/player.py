"""The player's controls: the keys that are held or pressed, and the rules that make steering forgiving."""

from collections.abc import Hashable
from typing import NamedTuple

from mousegame.maze import Direction
from mousegame.maze.level import FLOOR_COST
from mousegame.race.ghost import Act, Run
from mousegame.race.mouse import Driver, EventKind, Mouse
from mousegame.race.pacing import PLAYER_STRIDE, TICKS_PER_SECOND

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


def choose(mouse: Mouse, keys: Keys, auto_run: bool, must_finish_step: bool) -> Direction | None:
    """Where to steer on this tick, if anywhere. A direction that a wall blocks is a bump."""
    if mouse.between_tiles:
        return None if must_finish_step else _turn_back(mouse, keys)
    for direction in keys.waiting:
        if mouse.can_go(direction):
            keys.use(direction)
            return direction
    for direction in keys.held:
        if mouse.can_go(direction):
            return direction
    if auto_run and mouse.moving and (way_on := _along_corridor(mouse)) is not None:
        keys.forget(way_on.opposite)  # after two bends, the key that began the run would end it
        return way_on
    # A key that stays down bumps once, when the mouse runs into the wall.
    pushes = keys.waiting[::-1] or (keys.held if mouse.moving else [])
    keys.drop_presses()
    return pushes[0] if pushes else None


def _turn_back(mouse: Mouse, keys: Keys) -> Direction | None:
    back = mouse.heading.opposite
    for direction in keys.waiting:
        if direction == back:
            keys.use(back)
            return back
        if mouse.level.is_open(direction.beside(mouse.next_tile)):
            return None  # quick taps are played in order
    return back if back in keys.held else None


def _along_corridor(mouse: Mouse) -> Direction | None:
    if mouse.level.cheese_mask[mouse.tile]:
        return None  # in a feast, where to go next is a choice
    ways_on = [way for way in Direction if way != mouse.heading.opposite and mouse.can_go(way)]
    return ways_on[0] if len(ways_on) == 1 else None


class PlayerDriver(Driver):
    """Moves a mouse by the keys. It writes down each turn, so that a ghost can repeat the run."""

    def __init__(self, auto_run: bool) -> None:
        self.keys = Keys()
        self.auto_run = auto_run
        self._acts: list[Act] = []
        self._ticks_since_act = 0

    def listen(self, mouse: Mouse, must_finish_step: bool) -> list[EventKind]:
        """Obey the keys. This goes on while the clock stands, since a step is what starts it."""
        direction = choose(mouse, self.keys, self.auto_run, must_finish_step)
        if direction is None:
            return []
        sets_off = not mouse.between_tiles
        mouse.steer(direction)
        if not mouse.between_tiles:
            return ["bump"]
        self._write_down(direction)
        return ["wade"] if sets_off and mouse.step_cost > FLOOR_COST else []

    def drive(self, mouse: Mouse) -> list[EventKind]:
        self._ticks_since_act += 1
        before = mouse.tile
        mouse.walk(PLAYER_STRIDE)
        return [] if mouse.tile == before or mouse.level.mud[mouse.tile] else ["step"]

    def note_drop(self) -> None:
        self._write_down(None)

    def _write_down(self, way: Direction | None) -> None:
        self._acts.append((self._ticks_since_act, way))
        self._ticks_since_act = 0

    def recording(self) -> Run:
        return Run.of(self._acts)
