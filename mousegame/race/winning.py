"""The rule that says who gets each cheese and who has won. Feasts and ambushes have rules of their own."""

from collections.abc import Collection, Sequence

from mousegame.maze import Level, Tile
from mousegame.race.mouse import AnyRacer, Bite, Event, Who


class Rule:
    def __init__(self, level: Level, contenders: Sequence[AnyRacer]) -> None:
        self.level, self.contenders = level, contenders
        self.owners: dict[Tile, list[Who]] = {}  # who ate each cheese
        self.decided = False
        self.winner: Who | None = None  # None also in a draw

    def before_tick(self, tick: int) -> list[Event]:
        """Do what the players have asked for, other than steering. `tick` is the last one that has run."""
        return []

    def drop_behind(self, player: AnyRacer, tick: int) -> list[Event]:
        """Only in an ambush has a player anything to drop."""
        return []

    def judge(self, tick: int) -> list[Event]:
        """Look at where this tick has left everyone."""
        raise NotImplementedError

    def is_done(self, racer: AnyRacer) -> bool:
        """Whether it has nothing left to run for."""
        raise NotImplementedError

    @property
    def gone(self) -> Collection[Tile]:
        """The cheeses that are no longer worth running to."""
        return ()

    def has_finished(self, racer: AnyRacer) -> bool:
        """Whether its run is complete, so that its time can be a record."""
        return self.is_done(racer)

    def must_finish_step(self, racer: AnyRacer) -> bool:
        """Whether a turn back has to wait until the racer is on the next tile."""
        return False

    def _arrivals(self, tick: int) -> list[AnyRacer]:
        """Those who have just come to a cheese for the first time."""
        cheeses = self.level.cheese_mask
        arrived = [
            racer for racer in self.contenders if cheeses[racer.tile] and racer.tile not in racer.arrivals
        ]
        for racer in arrived:
            racer.arrivals[racer.tile] = tick
        return arrived

    def _feed(self, racers: list[AnyRacer], tick: int) -> list[AnyRacer]:
        """A tie goes to the player, and two players share."""
        fed = [racer for racer in racers if racer.who != "rival"] or racers[:1]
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
