"""Working out what a grid's symbols stand for, and refusing where there is more than one answer."""

from collections.abc import Mapping
from typing import NamedTuple

from mousegame.formats.doubts import Doubts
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
from mousegame.formats.tiles import Tiles
from mousegame.maze import Ints, first_outside
from mousegame.phrases import say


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
