"""What an author wants to know about a race: can it be solved, is it a good one, and what would make it so?

Each other kind of level has a subclass of `Report`.
"""

from dataclasses import replace

import numpy as np

from mousegame.generators.fairness import LEAST_DEAD_ENDS, WANDER, is_good_race, rate_tiles
from mousegame.maze import ORDERS, Level, Mask, Tile
from mousegame.phrases import Phrase, say, tiles
from mousegame.progress import Progress
from mousegame.race.course import Course, cost_of_fewest_steps, mud_matters
from mousegame.race.pacing import DIFFICULTIES
from mousegame.race.walk import Walk
from mousegame.search.bfs import UNREACHABLE
from mousegame.search.dfs import depth_first

_JSON_KEYS = (
    "solvable", "shortest", "quickest", "moves", "dead_ends", "best_seconds", "rival_seconds",
    "best_cheeses", "wander", "unreachable", "good_race", "verdict", "tip",
)  # fmt: skip


class Report:
    """Unless it is `thorough`, it leaves out what takes many searches: the tip, and any search for crates."""

    slow_work = ""  # the title of a progress bar, for a kind that needs one

    def __init__(self, course: Course, thorough: bool, progress: Progress) -> None:
        level = course.level
        self.course = course
        self.shortest, self.quickest = course.shortest, course.quickest  # in steps, and in cost
        self.shortest_cost = cost_of_fewest_steps(course) if level.has_mud and course.shortest else None
        self.shortest_route = course.best_route  # the route for a player to take
        self.crates: tuple[Tile, ...] = ()  # where a player should put them
        self.moves, self.dead_ends = course.search.moves, course.dead_ends  # up to the first cheese
        self.best_seconds = course.best_seconds
        self.best_cheeses: int | None = None
        self.rival_seconds = (
            None if course.no_race else {name: course.rival_seconds(name) for name in DIFFICULTIES}
        )
        self._study(thorough, progress)
        self._reachable = course.reachable()
        self.unreachable_mask: Mask = ~(self._reachable | level.walls)
        self.tip: Phrase | None = None
        if thorough:
            self.tip = self._find_tip(progress) if self.solvable else _tip_for_sealed(course, self._reachable)

    def _study(self, thorough: bool, progress: Progress) -> None:
        """Work out whatever else this kind of level reports."""

    def _find_tip(self, progress: Progress) -> Phrase | None:
        return _tip_for_race(self.course, progress)

    @property
    def solvable(self) -> bool:
        return self.shortest is not None

    @property
    def unreachable(self) -> int:
        """How many floor tiles the mouse cannot get to."""
        return int(self.unreachable_mask.sum())

    @property
    def wander(self) -> float | None:
        """The cost of the rival's walk, divided by the least cost. Without mud, costs are steps."""
        return self.course.walk.cost / self.quickest if self.quickest else None

    @property
    def good_race(self) -> bool:
        return is_good_race(self.quickest, self.course.walk.cost, self.dead_ends)

    @property
    def verdict(self) -> Phrase:
        return self._verdict() if self.solvable else say("No race: the cheese cannot be reached.")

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

    def as_json(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in _JSON_KEYS}

    def facts(self) -> list[tuple[Phrase, str]]:
        """The chief figures, as names and values, for the window."""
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

    def lines(self) -> list[str]:
        """For the terminal, which is always in English."""
        lines = self._figure_lines()
        if self.unreachable:
            lines.append(f"Floor that cannot be reached: {tiles(self.unreachable)}")
        return lines + self._verdict_lines()

    def _verdict_lines(self) -> list[str]:
        return [f"Verdict: {self.verdict}", *([f"Tip: {self.tip}"] if self.tip else [])]

    def _figure_lines(self) -> list[str]:
        lines = [f"Shortest route: {'none' if self.shortest is None else tiles(self.shortest)}"]
        measure = "the shortest route"
        if self.shortest_cost:
            lines[0] += f", at a cost of {self.shortest_cost:,}"
            lines.append(
                f"Quickest route: {tiles(len(self.course.best_route) - 1)}, at a cost of {self.quickest:,}"
            )
            measure = "the least cost"
        wander = f" ({self.wander:.1f} times {measure})" if self.wander else ""
        lines += [f"Rival's moves: {self.moves:,}{wander}", f"Rival's dead ends: {self.dead_ends:,}"]
        if self.rival_seconds:
            times = ", ".join(f"{seconds:,.1f} s on {name}" for name, seconds in self.rival_seconds.items())
            lines.append(f"Times: {self.best_seconds:,.1f} s at best; the rival takes {times}")
        return lines


TILES_TO_SEARCH = 250_000  # for each kind of tip; a large level gets fewer searches, to be prompt
IDEAL_WANDER = sum(WANDER) / 2


def _tip_for_sealed(course: Course, reachable: Mask) -> Phrase:
    return _wall_to_open(course, reachable) or say("Clear a way between the mouse and a cheese.")


def _tip_for_race(course: Course, progress: Progress) -> Phrase | None:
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
