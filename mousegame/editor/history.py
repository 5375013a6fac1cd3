"""Undo and redo, over whole levels at one bit a tile."""

from dataclasses import fields
from typing import Any, NamedTuple

import numpy as np

from mousegame.maze import Level

MOST_STEPS = 1000
MOST_BYTES = 64 * 2**20  # over a hundred steps of the largest level, or half that with mud
_BYTES_A_CHEESE = 64


class UndoStep(NamedTuple):
    """The level on the other side of an edit."""

    shape: tuple[int, int]
    values: dict[str, Any]  # its fields, with the masks as bits
    from_outside: bool  # the edit was made by another program

    @staticmethod
    def of(level: Level, from_outside: bool) -> "UndoStep":
        values = {field.name: getattr(level, field.name) for field in fields(level) if field.init}
        mud = level.mud if level.has_mud else [False]
        bits = {"walls": np.packbits(level.walls), "mud": np.packbits(mud)}
        return UndoStep((level.rows, level.cols), values | bits, from_outside)

    def level(self) -> Level:
        count = self.shape[0] * self.shape[1]  # missing bits are 0
        masks: dict[str, Any] = {
            name: np.unpackbits(self.values[name], count=count).reshape(self.shape)
            for name in ("walls", "mud")
        }
        return Level(**(self.values | masks))

    @property
    def size(self) -> int:
        values = self.values
        return len(values["walls"]) + len(values["mud"]) + _BYTES_A_CHEESE * len(values["cheeses"])


class History:
    def __init__(self) -> None:
        self.past: list[UndoStep] = []
        self.future: list[UndoStep] = []

    def add(self, replaced: Level, from_outside: bool = False) -> None:
        self.past.append(UndoStep.of(replaced, from_outside))
        self.future.clear()
        size = sum(step.size for step in self.past)
        while len(self.past) > MOST_STEPS or (size > MOST_BYTES and len(self.past) > 1):
            size -= self.past.pop(0).size

    def undo(self, present: Level) -> Level:
        step = self.past.pop()
        self.future.append(UndoStep.of(present, step.from_outside))
        return step.level()

    def redo(self, present: Level) -> Level:
        step = self.future.pop()
        self.past.append(UndoStep.of(present, step.from_outside))
        return step.level()
