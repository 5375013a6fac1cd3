"""What an author wants to know about a level: can it be solved, and is it a good race?"""

from collections.abc import Callable
from dataclasses import dataclass

from mousegame.generators.fairness import LEAST_DEAD_ENDS, WANDER, is_good_race
from mousegame.maze import Ints, Level, Mask
from mousegame.phrases import Phrase, say, tiles
from mousegame.race.course import Course
from mousegame.race.pacing import DIFFICULTIES
from mousegame.race.tips import tip
from mousegame.search.bfs import UNREACHABLE, distances


@dataclass(frozen=True, eq=False)
class Report:
    shortest: int | None
    shortest_route: Ints
    moves: int  # the rival's, like the dead ends
    dead_ends: int
    unreachable_mask: Mask  # floor that the mouse cannot get to
    best_seconds: float | None
    rival_seconds: dict[str, float | None] | None
    tip: Phrase | None

    @property
    def solvable(self) -> bool:
        return self.shortest is not None

    @property
    def unreachable(self) -> int:
        return int(self.unreachable_mask.sum())

    @property
    def wander(self) -> float | None:
        return self.moves / self.shortest if self.shortest else None

    @property
    def good_race(self) -> bool:
        return is_good_race(self.shortest, self.moves, self.dead_ends)

    @property
    def verdict(self) -> Phrase:
        if not self.solvable:
            return say("No race: the cheese cannot be reached.")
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
        names = "solvable shortest moves dead_ends best_seconds rival_seconds wander unreachable good_race"
        return {name: getattr(self, name) for name in [*names.split(), "verdict", "tip"]}

    def lines(self) -> list[str]:
        """For the terminal, which is always in English."""
        shortest = "none" if self.shortest is None else tiles(self.shortest)
        wander = f" ({self.wander:.1f} times the shortest route)" if self.wander else ""
        lines = [
            f"Shortest route: {shortest}",
            f"Rival's moves: {self.moves:,}{wander}",
            f"Rival's dead ends: {self.dead_ends:,}",
        ]
        if self.rival_seconds:
            times = ", ".join(f"{seconds:,.1f} s on {name}" for name, seconds in self.rival_seconds.items())
            lines.append(f"Times: {self.best_seconds:,.1f} s at best; the rival takes {times}")
        if self.unreachable:
            lines.append(f"Floor that cannot be reached: {tiles(self.unreachable)}")
        lines.append(f"Verdict: {self.verdict}")
        return [*lines, f"Tip: {self.tip}"] if self.tip else lines


def report(level: Level, with_tip: bool = True, pause: Callable[[], object] = lambda: None) -> Report:
    """The tip may take dozens of searches, and `pause` is called between them."""
    course = Course(level)
    # With one cheese, and a way to it, the tiles that reach it are the tiles that the mouse reaches.
    same_tiles = course.search.found and len(level.cheeses) == 1
    reachable = (course.to_cheese if same_tiles else distances(level, [level.mouse])) != UNREACHABLE
    return Report(
        shortest=course.shortest,
        shortest_route=course.shortest_route,
        moves=course.search.moves,
        dead_ends=course.dead_ends,
        unreachable_mask=~(reachable | level.walls),
        best_seconds=course.best_seconds,
        rival_seconds=None if course.no_race else {name: course.rival_seconds(name) for name in DIFFICULTIES},
        tip=tip(course, reachable, pause) if with_tip else None,
    )
