"""What makes a good feast: a plan wins it with time in hand, and running to the nearest cheese does not."""

from functools import cached_property

from mousegame.phrases import Phrase, say
from mousegame.progress import Progress
from mousegame.race.feast import FeastCourse, best_plan, nearest_first
from mousegame.race.pacing import SPARE_TICKS, TICKS_PER_SECOND
from mousegame.race.race_report import RaceReport

LEAST_CHEESES = 3


class FeastReport(RaceReport):
    """Its plans are made against the hard rival."""

    course: FeastCourse

    def _study(self, thorough: bool, progress: Progress) -> None:
        course = self.course
        self.cheeses, self.needed = course.cheeses_in_reach, course.needed
        self.plan = best_plan(course)
        self.best_cheeses = self.best = len(self.plan.bites)
        self.nearest = nearest_first(course)
        if self.best:
            self.shortest_route, self.best_seconds = (
                self.plan.route,
                self.plan.bites[-1][1] / TICKS_PER_SECOND,
            )

    @property
    def wander(self) -> None:
        """The rival is meant to go all over a feast."""
        return None

    @cached_property
    def wins_with_time_in_hand(self) -> bool:
        due = self.course.rival_arrivals("hard")
        if sum(due[tile] - tick >= SPARE_TICKS for tile, tick in self.plan.bites) >= self.needed:
            return True
        return (
            self.best >= self.needed and len(best_plan(self.course, spare=SPARE_TICKS).bites) >= self.needed
        )

    @property
    def good_race(self) -> bool:
        return self.nearest < self.needed and self.wins_with_time_in_hand

    def _verdict(self) -> Phrase:
        if not self.rival_seconds:
            return super()._verdict()
        if self.best < self.needed:
            return say("No plan wins on hard.")
        if self.nearest >= self.needed:
            return say("Running to the nearest cheese wins: it takes no plan.")
        if not self.wins_with_time_in_hand:
            return say("Every plan that wins on hard has under half a second to spare.")
        return say("A good feast.")

    def _find_tip(self, progress: Progress) -> Phrase | None:
        level, due = self.course.level, self.course.rival_arrivals("hard")
        if sealed := [cheese for cheese in level.cheeses if cheese not in due]:
            return say(
                "The cheese at {tile} cannot be reached, and does not count.", tile=level.label(sealed[0])
            )
        if self.good_race:
            return None
        if self.cheeses < LEAST_CHEESES:
            return say("Add cheeses: it takes {least} or more to offer a choice.", least=LEAST_CHEESES)
        if self.nearest >= self.needed:
            return say("Put cheeses near the mouse as bait, where the rival gets to them first.")
        eaten = dict(self.plan.bites)
        if self.best < self.needed:
            tile = next(cheese for cheese in due if cheese not in eaten)
        else:
            tile = min(eaten, key=lambda cheese: due[cheese] - eaten[cheese])
        return say(
            "The rival is at {tile} after {seconds:,.1f} s. Move that cheese, or add blind alleys before it.",
            tile=level.label(tile),
            seconds=due[tile] / TICKS_PER_SECOND,
        )

    def facts(self) -> list[tuple[Phrase, str]]:
        return [
            (say("Cheeses to win"), f"{self.needed} / {self.cheeses}"),
            (say("Best plan on hard"), f"{self.best} / {self.cheeses}"),
            (say("Nearest first"), f"{self.nearest} / {self.cheeses}"),
        ]

    def _figure_lines(self) -> list[str]:
        if not self.solvable:
            return super()._figure_lines()
        label, due = self.course.level.label, self.course.rival_arrivals("hard")
        rival, tour = (
            "; ".join(f"{label(tile)} at {tick / TICKS_PER_SECOND:,.1f} s" for tile, tick in bites) or "none"
            for bites in (due.items(), self.plan.bites)
        )
        return [
            f"Feast: {self.needed} of {self.cheeses} to win",
            f"Rival's order on hard: {rival}",
            f"Best plan on hard gets {self.best}: {tour}",
            f"Running to the nearest cheese gets {self.nearest}",
        ]
