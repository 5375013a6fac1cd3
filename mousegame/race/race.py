"""One race: its racers, the clock, and a rule that says who won.

It is decided by its course, its settings and the keys pressed before each tick.
"""

import numpy as np

from mousegame.maze import Ints, Tile
from mousegame.race.course import Course
from mousegame.race.drivers import KeyDriver, RecordingDriver, SearchDriver
from mousegame.race.events import Event, Who
from mousegame.race.feast import best_plan
from mousegame.race.ghost import Run
from mousegame.race.pacing import TICKS_PER_SECOND
from mousegame.race.player import Keys
from mousegame.race.racer import AnyRacer, Racer
from mousegame.race.result import MOST_STARS_HINTED, Result, count_right_steps, stars_for_time, stars_for_tour
from mousegame.race.winning import FirstToCheese, MostCheeses

__all__ = ["Event", "Race", "Result", "Run"]

HINT_TILES = 8
PLAYERS: tuple[Who, ...] = ("player", "second")


class Race:
    def __init__(
        self,
        course: Course,
        difficulty: str,
        *,
        no_clock: bool = False,
        auto_run: bool = False,
        ghost: Run | None = None,
        players: int = 1,
        with_rival: bool = True,
    ) -> None:
        self.course, self.difficulty, self.no_clock = course, difficulty, no_clock
        self.players = [Racer(course, who, KeyDriver(auto_run)) for who in PLAYERS[:players]]
        self.schedule = course.schedule(difficulty)
        self.rival = Racer(course, "rival", SearchDriver(course.walk, self.schedule)) if with_rival else None
        self.ghost = Racer(course, "ghost", RecordingDriver(ghost)) if ghost else None
        self.contenders: list[AnyRacer] = [*self.players, self.rival] if self.rival else [*self.players]
        self.racers: list[AnyRacer] = [*self.contenders, self.ghost] if self.ghost else self.contenders
        self.rule = (MostCheeses if course.level.is_feast else FirstToCheese)(course, self.contenders)
        self.ticks = 0
        self.hint_tiles: list[Tile] = []
        self.hinted = False
        self.rule.judge(0)  # in a feast, there may be a cheese under the start

    @property
    def player(self) -> Racer[KeyDriver]:
        return self.players[0]

    @property
    def keys(self) -> Keys:
        return self.player.driver.keys

    @property
    def started(self) -> bool:
        return self.ticks > 0

    @property
    def seconds(self) -> float:
        return self.ticks / TICKS_PER_SECOND

    @property
    def winner(self) -> Who | None:
        return self.rule.winner

    @property
    def finished(self) -> bool:
        """Whether no player has anything left to run for."""
        return all(map(self.rule.is_done, self.players))

    def tick(self) -> list[Event]:
        """One player starts the clock with a step. For two, who have a countdown, it runs at once."""
        events = self._listen()
        for racer in self.racers:
            racer.begin_tick()  # only now: steering asks whether it was moving
        running = any(player.between_tiles for player in self.players)
        clock_is_free = (self.started or len(self.players) > 1) and not self.no_clock
        if not self.finished and (running or clock_is_free):
            if not self.started:
                events.append(self.player.event("start"))
            self.ticks += 1
            for racer in self.racers:
                events += racer.advance()
            events += self.rule.judge(self.ticks)
            if self.finished:
                self.hint_tiles = []
            elif self.player.tile in self.hint_tiles:
                del self.hint_tiles[: self.hint_tiles.index(self.player.tile) + 1]
        return events

    def way_to_hint(self) -> list[Tile]:
        """The next few tiles of a quickest way; in a feast, of the best tour that is left. It may be slow."""
        course, here = self.course, self.player.next_tile
        if course.level.is_feast:
            then = self.ticks + self.player.ticks_to_next_tile
            way = best_plan(course, self.difficulty, here, then, self.rule.owners).route
        else:
            way = course.way_from(here, HINT_TILES + 1)
        return [(row, col) for row, col in way[1 : HINT_TILES + 1].tolist()]

    def hint(self, tiles: list[Tile]) -> None:
        self.hint_tiles, self.hinted = tiles, True

    def best_path(self) -> Ints:
        """A quickest route. Of several, the one that keeps with the first player for longest."""
        path = np.array(self.player.path)
        shared = count_right_steps(self.course, path)
        return np.concatenate([path[:shared], self.course.way_from(self.player.path[shared])])

    def run(self) -> Run:
        return self.player.driver.recording()

    def result(self) -> Result:
        """The first player's."""
        course, player, path = self.course, self.player, np.array(self.player.path)
        won = self.winner == player.who
        if course.level.is_feast:
            finished, stars = won, stars_for_tour(course, player.arrivals)
        else:
            finished = self.rule.is_done(player)
            stars = stars_for_time(course, self.seconds) if finished else 0
        return Result(
            won=won,
            finished=finished,
            seconds=self.seconds,
            rival_seconds=self.schedule.ticks / TICKS_PER_SECOND,
            tiles_short=player.tiles_left,
            steps=player.steps,
            path=path,
            right_steps=count_right_steps(course, path),
            hinted=self.hinted,
            stars=min(stars, MOST_STARS_HINTED) if self.hinted else stars,
        )

    def _listen(self) -> list[Event]:
        events = []
        for player in self.players:
            if not self.rule.is_done(player):
                events += [player.event(kind) for kind in player.driver.listen(player, self.rule.owners)]
            player.driver.keys.tick(player.step_cost)
        return events
