"""What an author wants to know about any level. Each kind of level has a subclass of `Report`."""

import numpy as np

from mousegame.maze import NO_THINGS, Mask
from mousegame.maze.rivals import DFS, names_of, spell_rivals
from mousegame.phrases import Phrase, say, tiles
from mousegame.progress import Progress
from mousegame.race.course import Course, cost_of_fewest_steps
from mousegame.search.bfs import UNREACHABLE

_JSON_KEYS = (
    "solvable", "shortest", "quickest", "moves", "dead_ends", "best_seconds", "rival_seconds",
    "best_cheeses", "wander", "unreachable", "good_race", "verdict", "tip",
)  # fmt: skip


class Report:
    """Unless it is `thorough`, it leaves out what takes many searches: the tip, and any proof."""

    slow_work = ""  # the title of a progress bar, for a kind that needs one

    def __init__(self, course: Course, thorough: bool, progress: Progress) -> None:
        level = course.level
        self.course = course
        self.shortest, self.quickest = course.shortest, course.quickest  # in steps, and in cost
        self.shortest_cost = cost_of_fewest_steps(course) if level.has_mud and course.shortest else None
        self.shortest_route = course.best_route  # the route for a player to take
        self.things = NO_THINGS  # where a player should put them
        self.moves, self.dead_ends = course.search.moves, course.dead_ends  # up to the first cheese
        self.best_seconds = course.best_seconds
        self.best_cheeses: int | None = None
        self.rival_seconds = self._rival_seconds()
        self._study(thorough, progress)
        self._reachable = course.reachable()
        self.unreachable_mask: Mask = ~(self._reachable | level.walls)
        self.tip: Phrase | None = None
        if thorough:
            self.tip = self._find_tip(progress) if self.solvable else _tip_for_sealed(course, self._reachable)

    def _rival_seconds(self) -> dict[str, float | None] | None:
        return None

    def _study(self, thorough: bool, progress: Progress) -> None:
        """Work out whatever else this kind of level reports."""

    def _find_tip(self, progress: Progress) -> Phrase | None:
        """One change that would make it a better level."""
        return None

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
        return False

    @property
    def verdict(self) -> Phrase:
        return self._verdict() if self.solvable else say("No race: the cheese cannot be reached.")

    def _verdict(self) -> Phrase:
        raise NotImplementedError

    def facts(self) -> list[tuple[Phrase, str]]:
        """The chief figures, as names and values, for the window."""
        raise NotImplementedError

    def as_json(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in _JSON_KEYS}

    def lines(self) -> list[str]:
        """For the terminal, which is always in English."""
        rivals = self.course.level.rivals
        lines = [f"Rival: {spell_rivals(rivals)} ({names_of(rivals)})"] if rivals != (DFS,) else []
        lines += self._figure_lines()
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


def _tip_for_sealed(course: Course, reachable: Mask) -> Phrase:
    return _wall_to_open(course, reachable) or say("Clear a way between the mouse and a cheese.")


def _wall_to_open(course: Course, reachable: Mask) -> Phrase | None:
    doors = _beside(reachable) & _beside(course.to_cheese != UNREACHABLE)
    if not doors.any():
        return None
    door = divmod(int(doors.argmax()), course.level.cols)
    return say("Removing the wall at {tile} opens a way.", tile=course.level.label(door))


def _beside(region: Mask) -> Mask:
    padded = np.pad(region, 1)
    return padded[:-2, 1:-1] | padded[2:, 1:-1] | padded[1:-1, :-2] | padded[1:-1, 2:]
