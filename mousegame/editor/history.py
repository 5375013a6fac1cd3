"""Undo and redo, over whole levels, packed small."""

import zlib
from dataclasses import fields
from typing import Any

import numpy as np

from mousegame.maze import Level

MOST_STEPS = 1000
MOST_BYTES = 64 * 2**20  # over a hundred steps of the largest level
_TILES = "walls", "mud", "cheese_mask", "cheeses"

Packed = tuple[bytes, tuple[int, int], dict[str, Any]]  # the tiles, their shape, and all else


def _pack(level: Level) -> Packed:
    bits = zlib.compress(np.packbits([level.walls, level.mud, level.cheese_mask]).data, level=1)
    rest = {field.name: getattr(level, field.name) for field in fields(level) if field.name not in _TILES}
    return bits, (level.rows, level.cols), rest


def _unpack(bits: bytes, shape: tuple[int, int], rest: dict[str, Any]) -> Level:
    tiles = np.unpackbits(np.frombuffer(zlib.decompress(bits), np.uint8), count=3 * shape[0] * shape[1])
    walls, mud, cheeses = tiles.reshape(3, *shape)
    return Level(walls, cheeses=np.argwhere(cheeses), mud=mud, **rest)


class History:
    def __init__(self) -> None:
        self.past: list[Packed] = []
        self.future: list[Packed] = []

    def add(self, replaced: Level) -> None:
        self.past.append(_pack(replaced))
        self.future.clear()
        size = sum(len(bits) for bits, _, _ in self.past)
        while len(self.past) > MOST_STEPS or (size > MOST_BYTES and len(self.past) > 1):
            size -= len(self.past.pop(0)[0])

    def undo(self, present: Level) -> Level:
        self.future.append(_pack(present))
        return _unpack(*self.past.pop())

    def redo(self, present: Level) -> Level:
        self.past.append(_pack(present))
        return _unpack(*self.future.pop())
