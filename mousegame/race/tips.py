"""One change that would make a level a good race. Large levels get less searching, so an answer is prompt."""

from dataclasses import replace

import numpy as np

from mousegame.generators.fairness import WANDER, is_good_race
from mousegame.generators.ratings import rate_tiles
from mousegame.maze import ORDERS, Level, Mask
from mousegame.phrases import Phrase, say
from mousegame.progress import Progress
from mousegame.race.course import Course, mud_matters
from mousegame.race.walk import Walk
from mousegame.search.bfs import UNREACHABLE
from mousegame.search.dfs import depth_first

TILES_TO_SEARCH = 250_000  # for each kind of tip
IDEAL_WANDER = sum(WANDER) / 2


def tip(course: Course, reachable: Mask, progress: Progress) -> Phrase | None:
    """None for a race that is good already."""
    if course.quickest is None:
        return _wall_to_open(course, reachable) or say("Clear a way between the mouse and a cheese.")
    if is_good_race(course.quickest, course.walk.cost, course.dead_ends):
        if course.level.has_mud and not mud_matters(course):
            return say(
                "A route of fewest steps still wins on hard. Put more mud on it, and less on a longer way."
            )
        return None
    if change := _better_order(course.level, course.quickest, progress) or _better_cheese(course):
        return change
    if course.quickest == 0:
        return say("Move the cheese away from the mouse.")
    if course.walk.cost > WANDER[1] * course.quickest:
        return say("Wall off the longest wrong turns, or move the cheese further away.")
    return say("Add blind alleys in the directions that the rival tries first.")


def _wall_to_open(course: Course, reachable: Mask) -> Phrase | None:
    doors = _beside(reachable) & _beside(course.to_cheese != UNREACHABLE)
    if not doors.any():
        return None
    door = divmod(int(doors.argmax()), course.level.cols)
    return say("Removing the wall at {tile} opens a way.", tile=course.level.label(door))


def _beside(region: Mask) -> Mask:
    padded = np.pad(region, 1)
    return padded[:-2, 1:-1] | padded[2:, 1:-1] | padded[1:-1, :-2] | padded[1:-1, 2:]


def _better_order(level: Level, quickest: int, progress: Progress) -> Phrase | None:
    wanders = {}
    for order in ORDERS[: TILES_TO_SEARCH // level.walls.size]:
        progress(None)
        search = depth_first(replace(level, order=order))
        if is_good_race(quickest, cost := Walk(search).cost, len(search.dead_ends)):
            wanders[order] = cost / quickest
    if not wanders:
        return None
    best = min(wanders, key=lambda order: abs(wanders[order] - IDEAL_WANDER))
    return say(
        "With “order: {order}” the rival walks {wander:.1f} times the shortest route.",
        order=best,
        wander=wanders[best],
    )


def _better_cheese(course: Course) -> Phrase | None:
    level, maze = course.level, course.search.maze
    if level.walls.size > TILES_TO_SEARCH:
        return None
    places = zip(*(column.tolist() for column in rate_tiles(maze)), strict=True)
    good = [(steps, moves, cell) for cell, steps, moves, ends in places if is_good_race(steps, moves, ends)]
    if not good:
        return None
    shortest, moves, cell = max(good)
    return say(
        "With one cheese at {tile} the rival walks {wander:.1f} times the shortest route.",
        tile=level.label(maze.tile(cell)),
        wander=moves / shortest,
    )
