"""The refusals of a grid that could be read in several ways. Each names the flags that would settle it."""

from collections.abc import Mapping, Sequence
from itertools import permutations

from mousegame.formats.ambiguous import Ambiguous
from mousegame.formats.symbols import FLOORS, spelt
from mousegame.formats.tiles import Tiles
from mousegame.maze import LevelError
from mousegame.phrases import excerpt, say

_MOST_SYMBOLS = 4  # with more, the file is hardly a maze
Flags = Mapping[str, str]


def as_typed(readings: Sequence[Flags]) -> str:
    """`--wall "#" / --wall X`, quoted as every shell takes it."""

    def word(value: str) -> str:
        return value if value.replace(",", "").lstrip("-").isalnum() else f'"{excerpt(value)}"'

    return "  /  ".join(" ".join(f"--{key} {word(value)}" for key, value in way.items()) for way in readings)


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


def not_a_tile(symbol: str) -> str:
    return say(
        "“{symbol}” is not a tile; draw with # . M and C, name the wall symbols with “wall:”, "
        "or start a comment with //",
        symbol=excerpt(spelt(symbol)),
    )
