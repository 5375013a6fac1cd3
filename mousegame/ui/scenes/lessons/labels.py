"""What a search writes on the maze: its distances, or whatever an mms mouse has marked."""

from functools import lru_cache

import numpy as np
import pygame
from pygame import Rect, Surface

from mousegame.lessons.narration import Distances
from mousegame.lessons.narrator import Narrator
from mousegame.maze import MAX_SIDE, Direction, Ints
from mousegame.search.bfs import UNREACHABLE
from mousegame.search.markings import COLOURS, Markings
from mousegame.ui.board.labels import Labels, Piece, lettering
from mousegame.ui.board.sprites import clear_square

_GUESSES = 2 * MAX_SIDE  # more than any guess
_SUM_INK, _KNOWN_WALL = "#1d3fb8", "#1237c9"
_COLOUR_OPACITY = 135


def labels_for(narrator: Narrator) -> Labels | None:
    if narrator.distances:
        return DistanceLabels(narrator.distances)
    return MouseLabels(narrator.search.markings) if narrator.search.markings else None


class DistanceLabels(Labels):
    def __init__(self, distances: Distances) -> None:
        super().__init__()
        self._distances = distances

    def keys(self, moment: int, rows: slice, cols: slice) -> Ints:
        costs, guesses = self._distances.costs_at(moment, rows, cols), self._distances.guesses
        keys = costs.astype(np.int64) * _GUESSES + (0 if guesses is None else guesses[rows, cols]) + 1
        return np.where(costs == UNREACHABLE, 0, keys)

    def pieces(self, key: int, size: int) -> list[Piece]:
        """A tile too small for g + h keeps f, which is what A* goes by."""
        cost, guess = divmod(key - 1, _GUESSES)
        if self._distances.guesses is not None and (
            parts := lettering(f"{cost}+{guess}", 0.3 * size, size - 1, -0.24 * size)
        ):
            return parts + lettering(str(cost + guess), 0.4 * size, size - 1, 0.19 * size, _SUM_INK)
        return lettering(str(cost + guess), max(0.42 * size, min(0.7 * size, 13)), size - 1)


class MouseLabels(Labels):
    least_size = 8

    def __init__(self, markings: Markings) -> None:
        super().__init__()
        self._markings, self.span = markings, markings.cell_size

    def keys(self, moment: int, rows: slice, cols: slice) -> Ints:
        colours, texts, walls = self._markings.at(moment, rows, cols)
        return (texts.astype(np.int64) << 8 | colours) << 4 | walls

    def pieces(self, key: int, size: int) -> list[Piece]:
        return _marked_cell(
            self._markings.texts[key >> 12] if key >> 12 else "", key >> 4 & 255, key & 15, size
        )


@lru_cache(maxsize=4096)
def _marked_cell(text: str, colour: int, walls: int, size: int) -> list[Piece]:
    ground = [(_ground(colour, walls, size), -(size // 2), -(size // 2))] if colour or walls else []
    return ground + (lettering(text, max(0.4 * size, min(0.6 * size, 12)), 0.86 * size) if text else [])


@lru_cache(maxsize=128)
def _ground(colour: int, walls: int, size: int) -> Surface:
    """The cell's colour, and a line along each side that the mouse believes to be a wall."""
    ground = clear_square(size)
    if colour:
        ground.fill((*COLOURS[chr(colour)], _COLOUR_OPACITY))
    inside = size - max(round(size / 14), 1)
    for way in Direction:
        if walls >> way & 1:
            down, across = way.delta
            pygame.draw.rect(ground, _KNOWN_WALL, Rect(across * inside, down * inside, size, size))
    return ground
