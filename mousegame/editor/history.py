"""Undo and redo, over whole copies of a level at one bit a tile."""

from dataclasses import dataclass

import numpy as np

from mousegame.maze import Mask, Tile

MOST_STEPS = 1000
MOST_BYTES = 64 * 2**20  # over a hundred steps of the largest level
_BYTES_A_CHEESE = 64


@dataclass(frozen=True)
class Snapshot:
    shape: tuple[int, ...]
    bits: bytes
    mouse: Tile
    cheeses: frozenset[Tile]
    order: str
    origin: int
    name: str
    author: str
    hint: str

    @property
    def walls(self) -> Mask:
        bits = np.frombuffer(self.bits, dtype=np.uint8)
        return np.unpackbits(bits, count=self.shape[0] * self.shape[1]).view(bool).reshape(self.shape)

    @property
    def size(self) -> int:
        return len(self.bits) + _BYTES_A_CHEESE * len(self.cheeses)


class History:
    def __init__(self, present: Snapshot) -> None:
        self.past: list[Snapshot] = []
        self.present = present
        self.future: list[Snapshot] = []

    def add(self, snapshot: Snapshot) -> None:
        self.past.append(self.present)
        self.present, self.future = snapshot, []
        size = sum(step.size for step in self.past)
        while len(self.past) > MOST_STEPS or (size > MOST_BYTES and len(self.past) > 1):
            size -= self.past.pop(0).size

    def undo(self) -> None:
        self.future.append(self.present)
        self.present = self.past.pop()

    def redo(self) -> None:
        self.past.append(self.present)
        self.present = self.future.pop()
