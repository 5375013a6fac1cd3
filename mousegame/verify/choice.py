"""Which of the tiles in a program's output are its route, and which belong to headings, totals and echoes."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from mousegame.maze import Ints, Level, Tile
from mousegame.verify.faults import first_fault, tile_at
from mousegame.verify.route_file import RouteFile, denial_line
from mousegame.verify.route_passages import DRAWN, Passage


class _Likeness(NamedTuple):
    """How much a list of tiles looks like the answer. The first field that differs decides."""

    sets_out: bool  # it walks from the mouse, and is more than the two tiles that a heading may name
    is_valid: bool
    steps: int  # for a faulty route only, so that of several valid ones the first is taken


def listed_routes(level: Level, route_file: RouteFile) -> list[list[Passage]]:
    """For each way of reading the file, the lists of tiles in it that may be routes, counting from 0."""
    return [list(_joined(level, reading)) for reading in route_file.readings]


def choose_route(level: Level, route_file: RouteFile, routes: Iterable[Passage]) -> Passage | None:
    """The one that is the answer. None if there is none, or the file still says that there is no route."""
    candidates = []
    for route in routes:
        candidates.append((_likeness(level, route), route))
        if candidates[-1][0].is_valid and candidates[-1][0].sets_out:
            break  # no later one can be better
    if not candidates:
        return None
    likeness, route = max(candidates, key=lambda candidate: candidate[0])
    ends_in_weak_denial = route_file.denial == 0 == denial_line(route_file.last_words)
    if ends_in_weak_denial and not likeness.is_valid and not meets_cheese(level, route.tiles):
        return None  # a trace of the search, and then `-1`
    denial = route_file.denial
    if denial is None or ((likeness.sets_out or likeness.is_valid) and denial < route.lines[-1]):
        return route
    return None


def _joined(level: Level, passages: list[Passage]) -> Iterator[Passage]:
    """Passages that carry on from one another, as `Start: 1 1`, `Move to 2 1` and `Cheese at 3 1` do."""
    run: list[Passage] = []
    for tiles, lines, notation in passages:
        passage = Passage(tiles - level.origin, lines, notation)
        if run and not _carries_on(level, run, passage):
            yield from _one_by_one(level, _as_one(run))
            run = []
        run.append(passage)
    if run:
        yield from _one_by_one(level, _as_one(run))


def _one_by_one(level: Level, passage: Passage) -> Iterator[Passage]:
    """Routes with no word between them. A new one starts at the mouse: after the cheese, or on a new line."""
    tiles, lines, _ = passage
    start = 0
    if tile_at(tiles, 0) == level.mouse:
        for index in (np.flatnonzero((tiles[1:-1] == level.mouse).all(axis=1)) + 1).tolist():
            has_jumped = np.abs(tiles[index] - tiles[index - 1]).sum() > 1
            starts_a_line = lines[index - 1] < lines[index] == lines[index + 1]
            if _has_cheese(level, tile_at(tiles, index - 1)) or (has_jumped and starts_a_line):
                yield Passage(tiles[start:index], lines[start:index])
                start = index
    yield Passage(tiles[start:], lines[start:])


def _carries_on(level: Level, run: list[Passage], passage: Passage) -> bool:
    first, last, following = tile_at(run[0].tiles, 0), tile_at(run[-1].tiles, -1), tile_at(passage.tiles, 0)
    if first == level.mouse and _has_cheese(level, last):
        return False
    is_step = abs(last[0] - following[0]) + abs(last[1] - following[1]) == 1
    if following == level.mouse:  # a fresh start, unless it is a backtrack
        return is_step and first == level.mouse
    is_interrupted = first == level.mouse != last and passage.notation == run[-1].notation
    return is_step or (is_interrupted and len(passage.tiles) > 1)


def _has_cheese(level: Level, tile: Tile) -> bool:
    return level.contains(tile) and bool(level.cheese_mask[tile])


def meets_cheese(level: Level, tiles: Ints) -> bool:
    return any(_has_cheese(level, (row, col)) for row, col in tiles.tolist())


def _as_one(run: list[Passage]) -> Passage:
    return Passage(np.concatenate([part.tiles for part in run]), np.concatenate([part.lines for part in run]))


def _likeness(level: Level, route: Passage) -> _Likeness:
    tiles = route.tiles
    steps = int((np.abs(np.diff(tiles, axis=0)).sum(axis=1) == 1).sum())
    at_home = tile_at(tiles, 0) == level.mouse
    is_valid = at_home and first_fault(level, tiles) is None
    sets_out = (at_home and steps >= max(2, len(tiles) / 2)) or (is_valid and route.notation == DRAWN)
    strays = len(tiles) - 1 - steps
    return _Likeness(sets_out, is_valid, 0 if is_valid else 2 * steps - strays + at_home)
