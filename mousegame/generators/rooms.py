"""Rooms: split the floor with a wall that has one doorway, then split each half, until they are small."""

import numpy as np

from mousegame.generators.dice import Dice
from mousegame.maze import Mask

ROOM_SIDES = (3, 5, 7)  # a part is left as a room if it is no longer than one of these, drawn by lot


def carve(rows: int, cols: int, dice: Dice) -> Mask:
    walls = np.zeros((rows, cols), dtype=bool)
    rolls = dice.endless_rolls()
    parts = [walls]  # views, so that drawing on a part draws on the whole
    while parts:
        part = parts.pop()
        if part.shape[0] < part.shape[1]:
            part = part.T  # always cut the longer side
        length, width = part.shape
        if part.size < walls.size and length <= ROOM_SIDES[next(rolls) % len(ROOM_SIDES)]:
            continue
        # Walls go on odd lines and doorways on even ones, so a later wall never blocks a doorway.
        places = range(3, length - 3, 2) or range(1, length, 2)
        cut = places[next(rolls) % len(places)]
        part[cut] = True
        part[cut, next(rolls) % (width // 2 + 1) * 2] = False
        parts += [part[:cut], part[cut + 1 :]]
    return walls
