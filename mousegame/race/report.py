"""What an author wants to know about a level: can it be solved, and is it a good race or feast?"""

from dataclasses import dataclass

from mousegame.generators.fairness import LEAST_DEAD_ENDS, WANDER, is_good_race
from mousegame.maze import Ints, Level, Mask
from mousegame.phrases import Phrase, say, tiles
from mousegame.progress import Progress, no_progress
from mousegame.race.course import Course, cost_of_fewest_steps
from mousegame.race.feast import FeastReport
from mousegame.race.pacing import DIFFICULTIES, TICKS_PER_SECOND
from mousegame.race.tips import tip
from mousegame.search.bfs import UNREACHABLE, distances

_JSON_KEYS = (
    "solvable", "shortest", "quickest", "moves", "dead_ends", "best_seconds", "rival_seconds",
    "best_cheeses", "wander", "unreachable", "good_race", "verdict", "tip",
)  # fmt: skip


@dataclass(frozen=True, eq=False)
class Report:
    shortest: int | None  # in steps
    quickest: int | None  # in cost
    shortest_cost: int | None  # of the cheapest route of fewest steps; None without mud
    shortest_route: Ints  # the one to take: the quickest, or a feast's best tour
    moves: int  # the rival's to the first cheese, like the dead ends
    dead_ends: int
    rival_cost: int
    unreachable_mask: Mask  # floor that the mouse cannot get to
    best_seconds: float | None
    rival_seconds: dict[str, float | None] | None
    feast: FeastReport | None
    crates: int
    tip: Phrase | None

    @property
    def solvable(self) -> bool:
        return self.shortest is not None

    @property
    def unreachable(self) -> int:
        return int(self.unreachable_mask.sum())

    @property
    def best_cheeses(self) -> int | None:
        return self.feast.best if self.feast else None

    @property
    def wander(self) -> float | None:
        """The rival's walk, in best routes. Mud counts three times in both."""
        return self.rival_cost / self.quickest if self.quickest and not self.feast else None

    @property
    def good_race(self) -> bool:
        if self.feast:
            return self.feast.good
        return not self.crates and is_good_race(self.quickest, self.rival_cost, self.dead_ends)

    @property
    def verdict(self) -> Phrase:
        if not self.solvable:
            return say("No race: the cheese cannot be reached.")
        if self.crates:
            return say("There is no race: this level is a puzzle.")
        if self.feast and self.rival_seconds:
            return self.feast.verdict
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
        if self.feast:
            return self.feast.facts()
        facts: list[tuple[Phrase, str]] = [
            (say("Shortest route"), "–" if self.shortest is None else tiles(self.shortest))
        ]
        if self.shortest_cost:
            facts += [(say("Its cost"), f"{self.shortest_cost:,}"), (say("Least cost"), f"{self.quickest:,}")]
        walk = tiles(self.moves)
        if self.wander:
            walk = say("{walk} (×{wander:.1f})", walk=walk, wander=self.wander)
        return [*facts, (say("Rival walks"), walk), (say("Dead ends"), f"{self.dead_ends:,}")]

    def lines(self) -> list[str]:
        """For the terminal, which is always in English."""
        lines = self.feast.lines() if self.feast and self.solvable else self._race_lines()
        if self.unreachable:
            lines.append(f"Floor that cannot be reached: {tiles(self.unreachable)}")
        if not self.crates:  # a puzzle's own lines follow these
            lines.append(f"Verdict: {self.verdict}")
        return [*lines, f"Tip: {self.tip}"] if self.tip else lines

    def _race_lines(self) -> list[str]:
        lines = [f"Shortest route: {'none' if self.shortest is None else tiles(self.shortest)}"]
        measure = "the shortest route"
        if self.shortest_cost:
            lines[0] += f", at a cost of {self.shortest_cost:,}"
            lines.append(
                f"Quickest route: {tiles(len(self.shortest_route) - 1)}, at a cost of {self.quickest:,}"
            )
            measure = "the least cost"
        wander = f" ({self.wander:.1f} times {measure})" if self.wander else ""
        lines += [f"Rival's moves: {self.moves:,}{wander}", f"Rival's dead ends: {self.dead_ends:,}"]
        if self.rival_seconds:
            times = ", ".join(f"{seconds:,.1f} s on {name}" for name, seconds in self.rival_seconds.items())
            lines.append(f"Times: {self.best_seconds:,.1f} s at best; the rival takes {times}")
        return lines


def report(level: Level, with_tip: bool = True, progress: Progress = no_progress) -> Report:
    """A tip or a feast may take dozens of searches, and `progress` is called between them."""
    course = Course(level)
    # With one cheese, and a way to it, the tiles that reach it are the tiles that the mouse reaches.
    same_tiles = course.search.found and len(level.cheeses) == 1
    reachable = (course.to_cheese if same_tiles else distances(level, [level.mouse])) != UNREACHABLE
    feast = FeastReport(course, progress) if level.is_feast else None
    route, seconds = course.best_route, course.best_seconds
    if feast and feast.best:
        route, seconds = feast.plan.route, feast.plan.bites[-1][1] / TICKS_PER_SECOND
    advice = None
    if with_tip and not (level.crates and course.search.found):
        advice = feast.tip if feast and course.search.found else tip(course, reachable, progress)
    return Report(
        shortest=course.shortest,
        quickest=course.quickest,
        shortest_cost=cost_of_fewest_steps(course) if level.has_mud and course.shortest else None,
        shortest_route=route,
        moves=course.search.moves,
        dead_ends=course.dead_ends,
        rival_cost=course.walk.cost,
        unreachable_mask=~(reachable | level.walls),
        best_seconds=seconds,
        rival_seconds=None if course.no_race else {name: course.rival_seconds(name) for name in DIFFICULTIES},
        feast=feast,
        crates=level.crates,
        tip=advice,
    )
