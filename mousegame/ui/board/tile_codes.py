"""One number for each tile that says all about how it looks: its shape, its variant and its mark."""

import math
from functools import cache, lru_cache
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from mousegame.maze import Direction, Mask
from mousegame.search.timeline import State, Timeline

Bytes = NDArray[np.uint8]

# A mark under 16 is thread, with a bit for each Direction in which it leaves the tile. A Direction is
# added to PRINTS and to TAKEN, and the bits of the thread are added to ROUTE.
PRINTS, TAKEN, QUEUED, HATCHED, ROUTE = 16, 20, 24, 25, 32
_STATE_MARKS = np.array(
    [[0] * 4, range(PRINTS, PRINTS + 4), [0] * 4, [QUEUED] * 4, range(TAKEN, TAKEN + 4), [ROUTE] * 4],
    dtype=np.uint8,
)  # by State, then by the Direction of arrival
_SHAPES, _VARIANTS, _MARKS = 64, 20, 48
CODES = _SHAPES * _VARIANTS * _MARKS
MUDDY = 4  # a floor's variants from here on are mud, plus a bit for each Direction with no shore
_PERIOD = 64  # tiles after which the scatter of variants repeats


class Ground(Protocol):
    """The walls and mud of a Level, or of a level that is being edited."""

    @property
    def walls(self) -> Mask: ...
    @property
    def mud(self) -> Mask: ...


class Shape(NamedTuple):
    """A wall has a piece for each quarter, in reading order. Floor has only the walls that shade it."""

    pieces: tuple[str, ...] = ()
    north: bool = False
    west: bool = False
    north_west: bool = False


def _shape(around: int) -> Shape:
    """The shape of the middle tile of nine, given a bit for each that is wall."""

    def wall(down: int, across: int) -> bool:
        return bool(around >> (3 * down + across + 4) & 1)

    def piece(down: int, across: int) -> str:
        if wall(down, 0) and wall(0, across):
            return "solid" if wall(down, across) else "cross"
        return "along" if wall(down, 0) else "across" if wall(0, across) else "lone"

    if wall(0, 0):
        return Shape(tuple(piece(down, across) for down in (-1, 1) for across in (-1, 1)))
    return Shape((), wall(-1, 0), wall(0, -1), wall(-1, -1))


@cache
def _shapes() -> tuple[list[Shape], NDArray[np.uint16]]:
    """The 55 different shapes, and which of them each of the 512 neighbourhoods has."""
    numbers: dict[Shape, int] = {}
    table = [numbers.setdefault(_shape(around), len(numbers)) for around in range(512)]
    return list(numbers), np.array(table, dtype=np.uint16)


@cache
def _scatter() -> tuple[NDArray[np.uint16], NDArray[np.uint16]]:
    """Variants for floor (chequered, some of it worn) and for walls (now and then an ornament)."""
    row, col = np.indices((_PERIOD, _PERIOD), dtype=np.uint32)
    spread = (row * _PERIOD + col + 7) * np.uint32(0x9E3779B1)
    noise = (spread ^ spread >> 15) * np.uint32(0x85EBCA6B) >> 16
    floor = (row + col) % 2 + 2 * (noise % 5 == 0)
    ornament = np.where(noise % 28 < 4, noise % 28 + 1, 0)
    return floor.astype(np.uint16), ornament.astype(np.uint16)


@lru_cache(maxsize=1)  # a stroke in the editor asks for one block again and again
def _variants(rows: range, cols: range) -> list[NDArray[np.uint16]]:
    down, across = np.arange(rows.start, rows.stop) % _PERIOD, np.arange(cols.start, cols.stop) % _PERIOD
    return [table.take(across, axis=1).take(down, axis=0) for table in _scatter()]


def decode(code: int) -> tuple[Shape, int, int]:
    """The shape, the variant and the mark."""
    return _shapes()[0][code % _SHAPES], code // _SHAPES % _VARIANTS, code // (_SHAPES * _VARIANTS)


def encode(ground: Ground, rows: range, cols: range) -> NDArray[np.uint16]:
    outer, inner = _with_border(rows, cols, ground.walls.shape)
    near = np.ones((len(rows) + 2, len(cols) + 2), dtype=np.uint16)  # the rim counts as wall
    near[inner] = ground.walls[outer]
    threes = near[:, :-2] + 2 * near[:, 1:-1] + 4 * near[:, 2:]
    codes: NDArray[np.uint16] = _shapes()[1].take(threes[:-2] + 8 * threes[1:-1] + 64 * threes[2:])

    floor, ornament = _variants(rows, cols)
    if ground.mud[outer].any():
        mud = np.zeros_like(near)
        mud[inner] = ground.mud[outer]
        wet = mud | near  # Mud runs right up to a wall. With a shore all round, it would look like one.
        joins = wet[2:, 1:-1] + 2 * wet[1:-1, 2:] + 4 * wet[:-2, 1:-1] + 8 * wet[1:-1, :-2]
        floor = np.where(mud[1:-1, 1:-1], joins + np.uint16(MUDDY), floor)
    is_wall = near[1:-1, 1:-1]
    codes += (is_wall * ornament + (1 - is_wall) * floor) * np.uint16(_SHAPES)  # far quicker than np.where
    return codes


class Encoder:
    """`encode`, done again only for another block, or for ground that the editor has changed."""

    def __init__(self, ground: Ground) -> None:
        self._ground = ground
        self._encoded: object = None

    def codes(self, rows: range, cols: range) -> NDArray[np.uint16]:
        walls, mud = self._ground.walls, self._ground.mud
        outer = _with_border(rows, cols, walls.shape)[0]
        if self._encoded != (wanted := (rows, cols, walls[outer].tobytes(), mud[outer].tobytes())):
            self._encoded, self._codes = wanted, encode(self._ground, rows, cols)
        return self._codes


def marked(codes: NDArray[np.uint16], marks: Bytes) -> NDArray[np.uint16]:
    """Only floor may have a mark."""
    return codes + marks * np.uint16(_VARIANTS * _SHAPES)


def shown_moment(timeline: Timeline, moment: float) -> int:
    """A walker's marks change as it crosses from tile to tile, half way through a move."""
    last = len(timeline.search.trail) - 1  # not `moves`: a micromouse's reset is on the trail, but is no move
    return min(max(math.floor(moment if timeline.search.queue else moment + 0.5), 0), last)


def search_marks(timeline: Timeline, moment: int, rows: range, cols: range) -> Bytes:
    outer, inner = _with_border(rows, cols, timeline.arrivals.shape)
    keys = np.zeros((len(rows) + 2, len(cols) + 2), dtype=np.intp)
    keys[inner] = timeline.states(moment, *outer) * 4 + timeline.arrivals[outer]

    def place(tile: tuple[int, int]) -> tuple[slice, slice]:
        """Where a tile is in these arrays; nowhere if it is out of view."""
        row, col = tile[0] - rows.start + 1, tile[1] - cols.start + 1
        return slice(max(row, 0), max(row + 1, 0)), slice(max(col, 0), max(col + 1, 0))

    ties = _ties(State.STACKED if timeline.threaded else State.ROUTE).take(keys)
    ties[place(timeline.search.level.mouse)] = 0
    marks: Bytes = _STATE_MARKS.take(keys) + (ties >> 4)
    in_view = marks[1:-1, 1:-1]
    in_view += (ties[2:, 1:-1] & 1) + (ties[1:-1, 2:] & 2) + (ties[:-2, 1:-1] & 4) + (ties[1:-1, :-2] & 8)
    if timeline.threaded:
        marks[place(timeline.tile_at(moment))] = 0  # the loose end moves, so the board draws it
    return in_view


@cache
def _ties(tied: State) -> Bytes:
    """Like _STATE_MARKS. The low four bits are thread on the tile before, and the high four on this one."""
    ties = np.zeros_like(_STATE_MARKS)
    ties[tied] = [1 << way | 16 << way.opposite for way in Direction]
    return ties


def _with_border(
    rows: range, cols: range, size: tuple[int, ...]
) -> tuple[tuple[slice, slice], tuple[slice, slice]]:
    """As much of a block and one tile round it as exists: in the maze, and in an array of the whole."""
    top, bottom = max(rows.start - 1, 0), min(rows.stop + 1, size[0])
    left, right = max(cols.start - 1, 0), min(cols.stop + 1, size[1])
    down, across = 1 - rows.start, 1 - cols.start
    return np.s_[top:bottom, left:right], np.s_[top + down : bottom + down, left + across : right + across]
