"""Is it a good race, and what would make it one?"""

from dataclasses import replace

from mousegame.generators.fairness import LEAST_DEAD_ENDS, WANDER, is_good_race, rate_tiles
from mousegame.maze import ORDERS, Level
from mousegame.maze.rivals import DFS
from mousegame.phrases import Phrase, say, tiles
from mousegame.progress import Progress
from mousegame.race.pacing import DIFFICULTIES
from mousegame.race.race_course import RaceCourse, mud_matters
from mousegame.race.report import Report
from mousegame.race.walk import Walk
from mousegame.search.dfs import depth_first

TILES_TO_SEARCH = 250_000  # for each kind of tip; a large level gets fewer searches, to be prompt
IDEAL_WANDER = sum(WANDER) / 2


class RaceReport(Report):
    course: RaceCourse

    def _rival_seconds(self) -> dict[str, float | None] | None:
        course = self.course
        return None if course.unplayable else {name: course.rival_seconds(name) for name in DIFFICULTIES}

    def _find_tip(self, progress: Progress) -> Phrase | None:
        return _tip_for_race(self.course, progress)

    @property
    def good_race(self) -> bool:
        return is_good_race(self.quickest, self.course.walk.cost, self.dead_ends)

    def _verdict(self) -> Phrase:
        if self.wander is None:
            return say("No race: the mouse starts on the cheese.")
        if self.good_race:
            return say("A good race.")
        if self.wander == 1:
            return say("The rival never errs here.")
        if self.wander > WANDER[1]:
            return say("The rival wanders too far: over {most} times the shortest route.", most=WANDER[1])
        if self.dead_ends < LEAST_DEAD_ENDS:
            return say("The rival meets fewer than {least} dead ends.", least=LEAST_DEAD_ENDS)
        return say("The rival hardly strays: under {least} times the shortest route.", least=WANDER[0])

    def facts(self) -> list[tuple[Phrase, str]]:
        facts: list[tuple[Phrase, str]] = [
            (say("Shortest route"), "–" if self.shortest is None else tiles(self.shortest))
        ]
        name, walk = say("Rival walks"), tiles(self.moves)
        if self.shortest_cost:
            facts += [(say("Its cost"), f"{self.shortest_cost:,}"), (say("Least cost"), f"{self.quickest:,}")]
            name, walk = say("Rival's cost"), say("{count:,}", count=self.course.walk.cost)
        if self.wander:
            walk = say("{walk} (×{wander:.1f})", walk=walk, wander=self.wander)
        return [*facts, (name, walk), (say("Dead ends"), f"{self.dead_ends:,}")]


def _tip_for_race(course: RaceCourse, progress: Progress) -> Phrase | None:
    """One change that would make it a good race, or None if it is one already."""
    assert course.quickest is not None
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


def _better_order(level: Level, quickest: int, progress: Progress) -> Phrase | None:
    wanders = {}
    for order in ORDERS[: TILES_TO_SEARCH // level.walls.size]:
        progress(None)
        search = depth_first(replace(level, order=order), level.rivals[0])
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


def _better_cheese(course: RaceCourse) -> Phrase | None:
    level, maze = course.level, course.search.maze
    if level.walls.size > TILES_TO_SEARCH or level.rivals != (DFS,):  # the tiles are rated for that rival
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
