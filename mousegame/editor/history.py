"""Undo and redo, over whole levels at one bit a tile."""

from dataclasses import fields
from typing import Any

import numpy as np

from mousegame.maze import Level

MOST_STEPS = 1000
MOST_BYTES = 64 * 2**20  # over a hundred steps of the largest level, or half that with mud
_BYTES_A_CHEESE = 64

Packed = tuple[tuple[int, int], dict[str, Any]]  # a level's shape, and its fields with the masks as bits


def _pack(level: Level) -> Packed:
    values = {field.name: getattr(level, field.name) for field in fields(level) if field.init}
    bits = {"walls": np.packbits(level.walls), "mud": np.packbits(level.mud if level.has_mud else [False])}
    return (level.rows, level.cols), values | bits


def _unpack(shape: tuple[int, int], values: dict[str, Any]) -> Level:
    count = shape[0] * shape[1]  # missing bits are 0
    masks: dict[str, Any] = {
        name: np.unpackbits(values[name], count=count).reshape(shape) for name in ("walls", "mud")
    }
    return Level(**(values | masks))


def _size(step: Packed) -> int:
    return len(step[1]["walls"]) + len(step[1]["mud"]) + _BYTES_A_CHEESE * len(step[1]["cheeses"])


class History:
    def __init__(self) -> None:
        self.past: list[Packed] = []
        self.future: list[Packed] = []

    def add(self, replaced: Level) -> None:
        self.past.append(_pack(replaced))
        self.future.clear()
        size = sum(map(_size, self.past))
        while len(self.past) > MOST_STEPS or (size > MOST_BYTES and len(self.past) > 1):
            size -= _size(self.past.pop(0))

    def undo(self, present: Level) -> Level:
        self.future.append(_pack(present))
        return _unpack(*self.past.pop())

    def redo(self, present: Level) -> Level:
        self.past.append(_pack(present))
        return _unpack(*self.future.pop())
