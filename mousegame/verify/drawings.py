"""Routes that a program draws: the maze again, with a trail of symbols on it.

    █◇█      #S#
    █◇◇      #*F

A drawing gives the tiles of a route, but not their order. So the order is searched for.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import product
from operator import and_
from typing import NamedTuple

import numpy as np

from mousegame.maze import ORDERS, Direction, Ints, Level, Mask, Tile
from mousegame.search.dfs import depth_first
from mousegame.verify.route_passages import DRAWN, Passage

_TRAIL, _WALL = "◇", "\ue000"  # the second is a private character, which no program prints
_USUAL_WALLS = "█■#"
_MOST_DRAWINGS = 300  # that are tried as the route; an animation may print thousands
_MOST_WORK = 300_000  # tiles looked at, in the search for an order
# The ways to get from a printed line to one character for each tile.
_SPACINGS: list[Callable[[str], str]] = [
    lambda line: line,
    lambda line: re.sub(r"[\s,'\[\]]", "", line),  # separated, indented, or a Python list
    lambda line: line[::2],  # separated where the floor is blank, or each tile printed twice
    lambda line: line.replace("  ", " "),  # where █ is as wide as two spaces
]


class DrawnSymbols(NamedTuple):
    """What an assignment's drawings use. ◇ and the usual walls are always read too."""

    trail: str = _TRAIL
    wall: str = _WALL
    floors: tuple[str, ...] = ()
    separator: str = ""
    as_matrix: bool = False  # also read a solution matrix: 1 on the route, and 0 on floor and wall alike


class Drawing(NamedTuple):
    reading: int  # numbers the way in which the text was read; one program draws all its routes in one way
    line: int  # of its first row
    trail: Mask


def drawings(level: Level, text: str, symbols: DrawnSymbols) -> Iterator[Drawing]:
    """Each place where the text shows the maze's walls and some trail. Places may overlap."""
    if symbols.as_matrix:
        yield from _matrices(level, text, symbols.separator)
    if not any(trail in text for trail in (symbols.trail, _TRAIL, "◆")):
        return
    text = _in_our_symbols(text, symbols)
    walls = [_bits(row.tobytes().decode("ascii"), "\1") for row in level.walls]
    # A prompt has no line break after it, since the answer to it is not typed.
    texts = dict.fromkeys([text, *(re.sub(rf"(?m)^.*[:?]{gap}", "", text) for gap in ("", " ?"))])
    spacings = dict.fromkeys(tuple(map(plain, each.split("\n"))) for each in texts for plain in _SPACINGS)
    wall_symbols = [_WALL, _USUAL_WALLS] if _WALL in text else [_USUAL_WALLS]
    for reading, (is_trimmed, frame, wall, lines) in enumerate(
        product((False, True), (0, 1), wall_symbols, spacings)
    ):
        # Blank rows at the bottom may have been trimmed off too.
        rows = [_row(line, level.cols, wall, frame, is_trimmed) for line in (*lines, *[""] * level.rows)]
        for top, trail in _matches(walls, rows):
            yield Drawing(reading, top + 1, _as_mask(trail, level.cols))


def _matrices(level: Level, text: str, separator: str) -> Iterator[Drawing]:
    """With no walls to match, only their size tells where one ends and the next begins."""
    found: list[tuple[int, Mask]] = []
    rows: list[int] = []
    for number, line in enumerate(text.split("\n"), 1):
        digits = re.sub(r"^.*[:?]|[\s,'\[\]]", "", line.replace(separator or " ", " "))
        is_a_row = len(digits) == level.cols and not digits.strip("01")
        rows = [*rows, _bits(digits, "1")] if is_a_row else [] if digits else rows
        if len(rows) == level.rows:
            found += [(number + 1 - level.rows, _as_mask(rows, level.cols))] * any(rows)
            rows = []
    yield from (Drawing(-1, line, trail) for line, trail in found)
    is_an_echo = found and any(np.array_equal(found[0][1], maze) for maze in (level.walls, ~level.walls))
    if is_an_echo:  # or else a route over every tile, so both readings are given
        yield from (Drawing(-2, line, trail) for line, trail in found[1:])


def _in_our_symbols(text: str, symbols: DrawnSymbols) -> str:
    ours = {"◆": _TRAIL, symbols.separator.strip(): ""}  # ◆ is the trail on mud
    ours |= {floor: "." for floor in symbols.floors if floor.strip()}
    ours |= {symbols.wall: _WALL, symbols.trail: _TRAIL}
    longest_first = sorted(filter(None, ours), key=len, reverse=True)
    return re.sub("|".join(map(re.escape, longest_first)), lambda match: ours[match[0]], text)


def _row(line: str, cols: int, wall: str, frame: int, is_trimmed: bool) -> tuple[int, int] | None:
    """Its walls and its trail, if the line can be a row. `frame` is 1 for a border that the program adds."""
    width = cols + 2 * frame
    if len(line.rstrip()) > width or (len(line) < width and not is_trimmed):
        return None
    tiles = line[frame : frame + cols]
    return None if tiles.count(_TRAIL) < line.count(_TRAIL) else (_bits(tiles, wall), _bits(tiles, _TRAIL))


def _matches(walls: list[int], rows: list[tuple[int, int] | None]) -> Iterator[tuple[int, list[int]]]:
    """The index of the first row, and the trail, of each run of rows that has these walls."""
    for top in range(len(rows) - len(walls)):
        trail = []
        for index, wanted in enumerate(walls):
            row = rows[top + index]
            if row is None or row[0] != wanted & ~row[1]:  # a faulty trail may cover a wall
                break
            trail.append(row[1])
        else:
            # A trail over walls, with more trail just above or below, is rather two halves of drawings.
            is_on_walls = any(map(and_, walls, trail))
            goes_on = any(row and row[1] for row in (rows[top - 1], rows[top + len(walls)]))
            if any(trail) and not (is_on_walls and goes_on):
                yield top, trail


def _bits(tiles: str, symbols: str) -> int:
    """A row as one number, so that rows compare at once. Bit 0 is set if its first tile is such a symbol."""
    return int("0" + "".join("01"[tile in symbols] for tile in reversed(tiles)), 2)


def _as_mask(rows: list[int], cols: int) -> Mask:
    digits = "".join(f"{row:0{cols}b}"[::-1] for row in rows).encode()
    mask: Mask = np.frombuffer(digits, np.uint8).reshape(-1, cols) == ord("1")
    return mask


def drawn_routes(level: Level, text: str, symbols: DrawnSymbols) -> Iterator[Passage]:
    seen: set[bytes] = set()
    for drawing in drawings(level, text, symbols):
        if (trail := drawing.trail.tobytes()) not in seen:
            seen.add(trail)
            yield drawn_route(level, drawing)
        if len(seen) == _MOST_DRAWINGS:
            return


def drawn_route(level: Level, drawing: Drawing) -> Passage:
    """The trail and its two ends, in an order that is a route if any is."""
    trail = drawing.trail.copy()
    trail[level.mouse] = True
    ends = np.argwhere(trail & level.cheese_mask)
    if not len(ends):  # the cheese is not marked, so it is one beside the trail
        ends = np.argwhere(level.cheese_mask & (_neighbours_in(trail) > 0))
    for row, col in ends[:8].tolist():
        with_end = trail.copy()
        with_end[row, col] = True
        if (tiles := _walk_over_all(Level(~with_end, level.mouse, [(row, col)], level.order))) is not None:
            break
    else:
        tiles = _as_visited(level, trail, [(row, col) for row, col in ends[:1].tolist()])
    return Passage(tiles, tiles[:, 0] + drawing.line, DRAWN)


def _neighbours_in(tiles: Mask) -> Ints:
    wide = np.pad(tiles, 1).astype(np.int8)
    count: Ints = wide[2:, 1:-1] + wide[:-2, 1:-1] + wide[1:-1, 2:] + wide[1:-1, :-2]
    return count


def _walk_over_all(trail: Level) -> Ints | None:
    """A route that enters every floor tile of this level."""
    floor = ~trail.walls
    count = int(floor.sum())
    tips = floor & (_neighbours_in(floor) < 2) & ~trail.cheese_mask
    tips[trail.mouse] = False
    if tips.any() or (sum(trail.mouse) + sum(trail.cheeses[0]) + count) % 2 == 0:
        return None  # a dead end is marked, or no route has this length
    for order in (trail.order, *ORDERS):  # most programs search depth-first, and those are quick to find
        route = depth_first(replace(trail, order=order)).route
        if len(route) in (0, count):
            return route if len(route) else None
    return _try_every_order(trail)


def _try_every_order(trail: Level) -> Ints | None:
    """Backtracking, which gives up a branch as soon as some tile can no longer be entered and left."""
    around = {(row, col): trail.neighbours((row, col)) for row, col in np.argwhere(~trail.walls).tolist()}
    cheese, left = trail.cheeses[0], set(around) - {trail.mouse}

    def exits(tile: Tile) -> int:
        return sum(near in left for near in around[tile])

    def choices(here: Tile) -> list[Tile]:
        """The most promising is last."""
        reached, waiting = {cheese}, [cheese]
        while waiting:
            fresh = [near for near in around[waiting.pop()] if near in left and near not in reached]
            reached.update(fresh)
            waiting += fresh
        if len(reached) < len(left) or any(exits(t) + (t in around[here]) < 2 for t in left - {cheese}):
            return []
        ahead = [tile for tile in around[here] if tile in left and (tile != cheese or len(left) == 1)]
        return sorted(ahead, key=exits, reverse=True)

    stack, work = [(trail.mouse, choices(trail.mouse))], 0
    while stack and left and work < _MOST_WORK:
        here, untried = stack[-1]
        if untried:
            left.remove(tile := untried.pop())
            stack.append((tile, choices(tile)))
            work += len(left)
        else:
            left.add(here)
            stack.pop()
    return None if left else np.array([tile for tile, _ in stack])


def _as_visited(level: Level, trail: Mask, ends: list[Tile]) -> Ints:
    """A trail that is no route, as a search would walk it. Its first fault is then found as in any list."""
    left = dict.fromkeys(map(tuple, np.argwhere(trail & ~level.cheese_mask).tolist()))
    tiles, waiting = [], [level.mouse]
    while waiting:
        if (tile := waiting.pop()) in left:
            del left[tile]
            tiles.append(tile)
            waiting += [way.beside(tile) for way in reversed(Direction)]
    return np.array([*(tiles or [level.mouse]), *left, *ends])
