"""Guessing what a grid's symbols mean, and refusing the grid where there is more than one answer."""

from collections.abc import Mapping, Sequence
from itertools import permutations
from typing import NamedTuple

import numpy as np

from mousegame.formats.draft import Draft, border_openings, finish
from mousegame.formats.grid.tiles import Tiles
from mousegame.formats.refusals import Ambiguous, Flags, as_typed, not_a_tile
from mousegame.formats.settings import Settings
from mousegame.formats.symbols import (
    CHEESES,
    FLOORS,
    MARKERS,
    MICE,
    MUD,
    MUDDY_TRAIL,
    PACMAN_CAPSULE,
    PACMAN_CHEESES,
    TRAIL,
    WALLS,
    spelt,
)  # fmt: skip
from mousegame.maze import Ints, LevelError, first_outside
from mousegame.phrases import excerpt, say

_MOST_SYMBOLS = 4  # with more, the file is hardly a maze


def _wall(symbols: Sequence[str]) -> dict[str, str]:
    return {
        "wall": spelt("".join(sorted(symbols, key=lambda symbol: spelt(symbol)[0] == "-")))
    }  # - starts a flag


class Doubts:
    def __init__(self, tiles: Tiles, unplaced: Sequence[str], origin: int) -> None:
        """`unplaced` are those of "cheese" and "mouse" that nothing marks."""
        self._tiles, self._unplaced, self._origin = tiles, unplaced, origin

    def which_is_wall(self, symbols: Sequence[str]) -> Ambiguous:
        """`symbols` come with the likeliest wall first."""
        if marking := self._as_markers(symbols):
            return self._may_be_marker(symbols, marking)
        readings = self._as_walls(symbols)
        cause = say(
            "any of {symbols} may be the wall; choose from {choices} (in the file: “wall: {first}”)",
            symbols=" ".join(f"“{excerpt(spelt(symbol))}”" for symbol in symbols),
            choices=as_typed(readings), first=excerpt(readings[0]["wall"]),
        )  # fmt: skip
        return Ambiguous(cause, readings=readings)

    def one_or_two(self) -> Ambiguous:
        cause = say(
            "the matrix holds both 1 and 2; say which is wall with --wall 1 or --wall 2 "
            "(in the file: “wall: 1”), or --wall 12 for both"
        )
        if marking := self._as_markers("12"):
            cause = say("{cause}. If the 2 is a marker: {choices}", cause=cause, choices=as_typed(marking))
        return Ambiguous(cause, readings=[{"wall": "1"}, {"wall": "2"}, {"wall": "12"}, *marking])

    def one_may_be_floor(self) -> Ambiguous:
        cause = say(
            "1 may mean floor here; say which is wall with --wall 0 or --wall 1 (in the file: “wall: 0”)"
        )
        return Ambiguous(cause, readings=[{"wall": "0"}, {"wall": "1"}])

    def strangers(self, symbols: Sequence[str], strangers: Sequence[str]) -> LevelError:
        """`symbols` may all be wall. The rarest stranger is the likeliest slip."""
        if marking := self._as_markers(symbols):
            return self._may_be_marker(symbols, marking)
        counts, stranger = self._tiles.counts, strangers[-1]
        cause, line = not_a_tile(stranger), self._tiles.first_line(stranger)
        if len(symbols) > _MOST_SYMBOLS or counts[stranger] == 1 or "/" in symbols:
            return LevelError(cause, line)
        readings = self._as_walls(symbols)
        cause = say("{cause}. The choices are {choices}", cause=cause, choices=as_typed(readings))
        return Ambiguous(cause, line, readings=readings)

    def two_cheeses_and_no_mouse(self, symbols: Sequence[str]) -> Ambiguous:
        """B and E may be the beginning and the end, or E the entrance and G the goal."""
        first, second = map(self._place, symbols)
        readings = [{"mouse": first, "cheese": second}, {"mouse": second, "cheese": first}]
        cause = say(
            "“{first}” and “{second}” both mean cheese, and no mouse is marked; mark it with M, "
 "or choose from {choices}",
            first=symbols[0], second=symbols[1], choices=as_typed(readings),
        )  # fmt: skip
        return Ambiguous(cause, self._tiles.first_line(symbols[0]), readings=readings)

    def _may_be_marker(self, symbols: Sequence[str], marking: list[Flags]) -> Ambiguous:
        single = self._singles(symbols)[0]
        readings = [*marking, _wall(symbols[:1]), _wall(symbols)]
        cause = say(
            "“{symbol}” stands only once, and may be a marker, floor or wall; choose from {choices}",
            symbol=excerpt(spelt(single)), choices=as_typed(readings),
        )  # fmt: skip
        return Ambiguous(cause, self._tiles.first_line(single), readings=readings)

    def _as_walls(self, symbols: Sequence[str]) -> list[Flags]:
        readings: list[Flags] = [_wall(symbol) for symbol in symbols if symbol != " "]
        leaves_floor = (self._tiles.counts.keys() - set(symbols)) & set(FLOORS)
        return [*readings, _wall(symbols)] if leaves_floor and len(symbols) > 1 else readings

    def _as_markers(self, symbols: Sequence[str]) -> list[Flags]:
        """Each way to take the symbols that stand once for the ends that are missing."""
        singles = self._singles(symbols)
        walls = [symbol for symbol in symbols if symbol not in singles]
        if not singles or len(walls) > 1:
            return []
        return [
            _wall(walls) | {end: self._place(symbol) for end, symbol in zip(ends, singles, strict=True)}
            for ends in permutations(self._unplaced, len(singles))
        ]

    def _singles(self, symbols: Sequence[str]) -> list[str]:
        return [symbol for symbol in symbols[1:] if self._tiles.counts[symbol] == 1]

    def _place(self, symbol: str) -> str:
        return "{},{}".format(*self._tiles.places(symbol)[0] + self._origin)


class Legend(NamedTuple):
    walls: str
    mice: str
    cheeses: str
    mud: str


def legend_of(
    tiles: Tiles, named_walls: str, ends: Mapping[str, Ints], doubts: Doubts, notes: list[str]
) -> Legend:
    """`ends` are the mouse and the cheeses that numbers or settings place."""
    counts = tiles.counts
    mud = MUD + MUDDY_TRAIL * ("█" in counts or MUD in counts)  # alone, it is somebody's wall
    filler = _filler(counts)
    mice, cheeses = MICE.replace(filler, ""), CHEESES.replace(filler, "")
    unknown = [symbol for symbol in counts if symbol not in mice + cheeses + mud + TRAIL]
    if "%" in counts and ("%" in named_walls if named_walls else _commonest_wall(counts) == "%"):
        cheeses = PACMAN_CHEESES
        unknown = [symbol for symbol in unknown if symbol not in PACMAN_CHEESES + PACMAN_CAPSULE]
    if counts.get("2") == counts.get("3") == 1 and counts.keys() <= set("0123" + MUD):
        mice, cheeses = "2", "3"
        unknown = [symbol for symbol in unknown if symbol in "01"]
    if named_walls:
        return Legend(named_walls, mice, cheeses, mud)
    for symbol in _markers_of_their_own(tiles, unknown, ends):
        unknown.remove(symbol)
    walls = _walls_among(unknown, tiles, doubts)
    if walls and walls[0] not in WALLS:
        notes.append(
            say("“{symbol}” was read as wall; if it is not, name the walls with --wall", symbol=spelt(walls))
        )
    return Legend(walls, mice, cheeses, mud)


def _filler(counts: Mapping[str, int]) -> str:
    """A marker's letter that fills a maze with no other floor, as P for path does beside W for wall."""
    others = counts.keys() - set(MARKERS)
    letter = next((symbol for symbol in counts if symbol in MARKERS), "")
    is_lettered = len(others) == 1 and min(others).isalpha()
    return letter if is_lettered and counts.get(letter, 0) > 3 else ""


def _commonest_wall(counts: Mapping[str, int]) -> str:
    return next(symbol for symbol in counts if symbol in WALLS)


def _markers_of_their_own(tiles: Tiles, symbols: list[str], ends: Mapping[str, Ints]) -> list[str]:
    """Those that stand only where the mouse and the cheeses are said to be, such as an X on the goal."""
    inside = [places for places in ends.values() if first_outside(places, tiles.codes.shape) is None]
    under = [chr(tiles.codes[row, col]) for places in inside for row, col in places[:99].tolist()]
    main = next((symbol for symbol in symbols if symbol not in FLOORS), "")
    return [
        symbol
        for symbol in symbols
        if under.count(symbol) >= tiles.counts[symbol]
        and symbol not in FLOORS
        and (symbol != main or symbol not in WALLS)
    ]


def _walls_among(symbols: list[str], tiles: Tiles, doubts: Doubts) -> str:
    """`symbols` are those that are no markers, the commonest first."""
    counts = tiles.counts
    floors = sorted((symbol for symbol in symbols if symbol in FLOORS), key=FLOORS.index)
    walls = [symbol for symbol in symbols if symbol in WALLS]
    strangers = [symbol for symbol in symbols if symbol not in FLOORS + WALLS]
    match len(walls), len(floors), len(strangers):
        case 0, 0 | 1, 0:
            return ""
        case 0, 2, 0 if floors[0] in " ." and counts[floors[0]] > 1:
            return floors[1]  # 0 beside spaces
        case 0, _, 0:
            raise doubts.which_is_wall(floors[::-1])
        case 1, 2, 0 if floors[1] != "." and counts[walls[0]] < min(counts[floor] for floor in floors):
            raise doubts.which_is_wall([floors[1], walls[0]])  # a stray # in a maze drawn with 0
        case _, _, 0 if {"1", "2"} <= set(walls):
            raise doubts.one_or_two()
        case _, _, 0:
            return "".join(walls)
        case 0, 0 | 1, 1 if (floors or TRAIL in counts) and "/" not in strangers:
            return strangers[0]  # but never /, whose rows were taken for comments
        case 1, 0, 1 if counts[strangers[0]] > 2 and _is_surely_wall(walls[0], tiles):
            return walls[0]
        case _, 0, _ if len(symbols) == 2 and min(counts[symbol] for symbol in symbols) > 2:
            raise doubts.which_is_wall(symbols)
    lines = "-" if "|" in strangers else ""  # beside |, it draws a wall
    raise doubts.strangers(
        [symbol for symbol in symbols if symbol not in floors or symbol == lines], strangers
    )


def _is_surely_wall(symbol: str, tiles: Tiles) -> bool:
    """Beside a symbol that is not known. Matrices disagree even on which number makes the frame."""
    return symbol in "#█" or (not symbol.isdigit() and tiles.frames(symbol))


def refuse_unclear(draft: Draft, legend: Legend, tiles: Tiles, doubts: Doubts, settings: Settings) -> None:
    """The doubts that show only once the maze is laid out."""
    if len(legend.walls) > 1 and not _is_marked_and_joined(draft, settings):
        raise doubts.which_is_wall(legend.walls)
    if _one_may_be_floor(draft, tiles, settings):
        raise doubts.one_may_be_floor()
    letters = [symbol for symbol in tiles.counts if symbol in legend.cheeses and symbol.isalpha()]
    if (
        len(draft.cheeses.tiles) == len(letters) == 2
        and not len(draft.mice.tiles)
        and "mouse" not in settings
    ):
        raise doubts.two_cheeses_and_no_mouse(letters)


def _one_may_be_floor(draft: Draft, tiles: Tiles, settings: Settings) -> bool:
    walls = draft.walls
    if tiles.counts.keys() != set("01") or len(draft.mice.tiles):
        return False
    if not (walls[0, 0] and walls[-1, -1]) or len(border_openings(walls)) <= 2:
        return False
    # A mouse that a setting puts on a 0 decides it. One at the top left is on a 1.
    return "mouse" not in settings or settings["mouse"].tiles(settings.origin).tolist() == [[0, 0]]


def _is_marked_and_joined(draft: Draft, settings: Settings) -> bool:
    if not all(
        key in settings or len(found.tiles)
        for key, found in (("mouse", draft.mice), ("cheese", draft.cheeses))
    ):
        return False
    level = finish(draft, settings, "", [])
    width = level.cols + 2
    unseen = bytearray(np.pad(~level.walls, 1).tobytes())
    is_cheese = np.pad(level.cheese_mask, 1).tobytes()
    waiting = [(level.mouse[0] + 1) * width + level.mouse[1] + 1]
    while waiting:
        if is_cheese[here := waiting.pop()]:
            return True
        for near in (here - width, here - 1, here + 1, here + width):
            if unseen[near]:
                unseen[near] = False
                waiting.append(near)
    return False
