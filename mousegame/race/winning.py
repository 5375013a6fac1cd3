"""Who gets each cheese, and who has won: the first to a cheese, or in a feast the one with the most."""

from collections.abc import Sequence

from mousegame.maze import Tile
from mousegame.race.course import Course
from mousegame.race.events import Event, Who
from mousegame.race.racer import AnyRacer, Bite


class Rule:
    def __init__(self, course: Course, contenders: Sequence[AnyRacer]) -> None:
        self.course, self.contenders = course, contenders
        self.owners: dict[Tile, list[Who]] = {}  # of the cheeses eaten
        self.decided = False
        self.winner: Who | None = None  # None also in a draw

    def judge(self, tick: int) -> list[Event]:
        """Look at where this tick has left everyone."""
        raise NotImplementedError

    def is_done(self, racer: AnyRacer) -> bool:
        """Whether it has nothing left to run for."""
        raise NotImplementedError

    def _arrivals(self, tick: int) -> list[AnyRacer]:
        """Those who have just come to a cheese for the first time."""
        cheeses = self.course.level.cheese_mask
        arrived = [
            racer for racer in self.contenders if cheeses[racer.tile] and racer.tile not in racer.arrivals
        ]
        for racer in arrived:
            racer.arrivals[racer.tile] = tick
        return arrived

    def _feed(self, racers: list[AnyRacer], tick: int) -> list[AnyRacer]:
        """A tie goes to the player, and two players share."""
        fed = [racer for racer in racers if racer.who != "rival"] or racers
        for racer in fed:
            racer.bites.append(Bite(racer.tile, tick))
            self.owners.setdefault(racer.tile, []).append(racer.who)
        return fed

    def _decide(self, leaders: list[AnyRacer]) -> Event:
        self.decided = True
        if len(leaders) > 1:
            return leaders[0].event("draw")
        self.winner = leaders[0].who
        return leaders[0].event("win")


class FirstToCheese(Rule):
    """Those who lose may still finish."""

    def judge(self, tick: int) -> list[Event]:
        arrived = self._arrivals(tick)
        if self.decided or not arrived:
            return [racer.event("finish") for racer in arrived]
        return [self._decide(self._feed(arrived, tick))]

    def is_done(self, racer: AnyRacer) -> bool:
        return bool(racer.arrivals)


class MostCheeses(Rule):
    """It ends when the leader cannot be caught. Between two mice, that takes more than half."""

    @property
    def left(self) -> int:
        return self.course.cheeses_in_reach - len(self.owners)

    def judge(self, tick: int) -> list[Event]:
        hungry = [racer for racer in self._arrivals(tick) if racer.tile not in self.owners]
        if not hungry:
            return []
        events = [
            racer.event("eat")
            for tile in dict.fromkeys(racer.tile for racer in hungry)
            for racer in self._feed([racer for racer in hungry if racer.tile == tile], tick)
        ]
        *_, second, first = sorted(len(racer.bites) for racer in self.contenders)
        if first > second + self.left or not self.left:
            events.append(self._decide([racer for racer in self.contenders if len(racer.bites) == first]))
        return events

    def is_done(self, racer: AnyRacer) -> bool:
        return self.decided
