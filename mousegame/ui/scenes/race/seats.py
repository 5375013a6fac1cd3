"""Whose mouse a key, a gamepad or the pointer steers."""

from collections.abc import Hashable

import pygame

from mousegame.maze import Direction, Tile
from mousegame.race.race import Race

_WASD = {pygame.KSCAN_W, pygame.KSCAN_A, pygame.KSCAN_S, pygame.KSCAN_D}


class Seats:
    """Of two players, the first has WASD and the second the arrows. A gamepad keeps its seat."""

    def __init__(self, players: int) -> None:
        self._players = players
        self._gamepads: dict[Hashable, int] = {}
        self._typed_in: set[int] = set()
        self._last_steered: int | None = None

    def seat_of(self, source: Hashable) -> int:
        if self._players == 1:
            return 0
        if not isinstance(source, tuple):
            self._typed_in.add(seat := int(source not in _WASD))
            return seat
        gamepad = source[0]
        if gamepad not in self._gamepads:
            self._gamepads[gamepad] = min(range(self._players), key=self._crowding)
        self._last_steered = self._gamepads[gamepad]
        return self._gamepads[gamepad]

    def _crowding(self, seat: int) -> tuple[bool, ...]:
        """A third gamepad is likeliest to replace one that has gone quiet."""
        return seat in self._gamepads.values(), seat in self._typed_in, seat == self._last_steered


def steer_towards(race: Race, goal: Tile | None) -> None:
    """While its button is down, the pointer holds the one or two keys that lead towards it."""
    row, col = race.player.next_tile
    to_row, to_col = goal or (row, col)
    for axis, gap, more in (("rows", to_row - row, Direction.DOWN), ("cols", to_col - col, Direction.RIGHT)):
        if gap:
            race.keys.press(more if gap > 0 else more.opposite, axis)
        else:
            race.keys.release(axis)
