"""One race: its racers, the clock, and a rule that says who won.

It is decided by its course, its settings and the keys pressed before each tick.
"""

from dataclasses import dataclass
from itertools import islice

import numpy as np

from mousegame.maze import Ints, Tile
from mousegame.progress import Progress, no_progress
from mousegame.race.ghost import GhostDriver, Run
from mousegame.race.mouse import AnyRacer, Event, Racer, Who
from mousegame.race.pacing import TICKS_PER_SECOND, Schedule
from mousegame.race.player import Keys, PlayerDriver
from mousegame.race.race_course import Hint, RaceCourse
from mousegame.race.rival import RivalDriver

MOST_STARS_HINTED = 1


@dataclass(frozen=True, eq=False)
class Result:
    won: bool
    finished: bool  # it came to a cheese; in a feast, to enough of them
    seconds: float
    rival_seconds: float  # when it arrived, or would have
    tiles_short: int
    steps: int
    path: Ints  # n×2
    right_steps: int  # before the first that was on no quickest way
    hinted: bool
    stars: int

    @property
    def margin(self) -> float | None:
        ticks = round(abs(self.rival_seconds - self.seconds) * TICKS_PER_SECOND)
        return ticks / TICKS_PER_SECOND if self.finished else None

    @property
    def first_wrong(self) -> Tile | None:
        """The tile that the first wrong step left."""
        row, col = self.path[self.right_steps].tolist()
        return (row, col) if self.right_steps < len(self.path) - 1 else None


def count_right_steps(course: RaceCourse, path: Ints) -> int:
    gains = -np.diff(course.to_cheese[path[:, 0], path[:, 1]])
    wrong = np.flatnonzero(gains != [course.level.cost(tile) for tile in path[1:].tolist()])
    return int(wrong[0]) if len(wrong) else len(gains)


LONGEST_REPLAY = 30 * 60 * TICKS_PER_SECOND
PLAYERS: tuple[Who, ...] = ("player", "second")


class Race:
    def __init__(
        self,
        course: RaceCourse,
        difficulty: str,
        *,
        no_clock: bool = False,
        auto_run: bool = False,
        ghost: Run | None = None,
        players: int = 1,
        with_rival: bool = True,
    ) -> None:
        self.course, self.difficulty, self.no_clock = course, difficulty, no_clock
        self.players = [Racer(course.level, who, PlayerDriver(auto_run)) for who in PLAYERS[:players]]
        self._first_schedule = course.schedule(difficulty)
        self.rivals = [
            Racer(course.level, "rival", RivalDriver(walk, schedule), walk.search.rival)
            for walk, schedule in zip(course.walks, course.schedules(difficulty), strict=True)
            if with_rival
        ]
        self.ghost = Racer(course.level, "ghost", GhostDriver(ghost)) if ghost else None
        self.contenders: list[AnyRacer] = [*self.players, *self.rivals]
        self.racers: list[AnyRacer] = [*self.contenders, self.ghost] if self.ghost else self.contenders
        self.rule = course.new_rule(self.contenders)
        self.ticks = 0
        self.hint_tiles: list[Tile] = []
        self.hint_drops: tuple[Tile, ...] = ()
        self.hinted = False
        self.rule.judge(0)  # in a feast, there may be a cheese under the start

    @property
    def player(self) -> Racer[PlayerDriver]:
        return self.players[0]

    @property
    def keys(self) -> Keys:
        return self.player.driver.keys

    @property
    def rival(self) -> Racer[RivalDriver] | None:
        """Of a pair, this is the one that is due at the cheese first."""
        return min(self.rivals, key=lambda rival: rival.driver.schedule.ticks, default=None)

    @property
    def schedule(self) -> Schedule:
        """The rival's, as it is now: a drop can change it."""
        return self.rival.driver.schedule if self.rival else self._first_schedule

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
        events = self.rule.before_tick(self.ticks) + self._listen()
        for racer in self.racers:
            racer.begin_tick()  # after steering, which needs to know whether it moved in the last tick
        running = any(player.between_tiles for player in self.players)
        clock_is_free = (self.started or len(self.players) > 1) and not self.no_clock
        if not self.finished and (running or clock_is_free):
            if not self.started:
                events.append(self.player.event("start"))
            self.ticks += 1
            for racer in self.racers:
                events += racer.advance()  # which calls its driver
            events += self.rule.judge(self.ticks)
            if self.finished:
                self.hint_tiles = []
            elif self.player.tile in self.hint_tiles:
                del self.hint_tiles[: self.hint_tiles.index(self.player.tile) + 1]
        return events

    def tiles_left(self, racer: AnyRacer) -> int:
        return int(self.course.steps_to_cheese[racer.tile])

    def find_hint(self, progress: Progress = no_progress) -> Hint:
        """It may be slow, and costs the player nothing until it is taken."""
        then = self.ticks + self.player.ticks_to_next_tile
        return self.course.hint(self.player, self.rule, self.difficulty, then, progress)

    def take_hint(self, hint: Hint) -> None:
        self.hint_tiles, self.hint_drops, self.hinted = list(hint.tiles), hint.drops, True

    def best_path(self) -> Ints:
        """A quickest route. Of several, the one that keeps with the first player for longest."""
        path = np.array(self.player.path)
        shared = count_right_steps(self.course, path)
        return np.concatenate([path[:shared], self.course.way_from(self.player.path[shared])])

    def run(self) -> Run:
        return self.player.driver.recording()

    def result(self) -> Result:
        """How the race went for the first player."""
        course, player, path = self.course, self.player, np.array(self.player.path)
        won = self.winner == player.who
        finished, stars = self.rule.has_finished(player), course.stars(player) if won else 0
        return Result(
            won=won,
            finished=finished,
            seconds=self.seconds,
            rival_seconds=self.schedule.ticks / TICKS_PER_SECOND,
            tiles_short=self.tiles_left(player),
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
                events += [
                    player.event(kind)
                    for kind in player.driver.listen(player, self.rule.must_finish_step(player))
                ]
            player.driver.keys.tick(player.step_cost)
        return events


def replay(course: RaceCourse, run: Run, difficulty: str, progress: Progress = no_progress) -> Result:
    """Put a run through the rules again. That is how a run from a save or a friend's code is judged."""
    race = Race(course, difficulty)
    ticks_allowed = iter(range(LONGEST_REPLAY))

    def wait(ticks: int) -> None:
        progress(None)
        for _ in islice(ticks_allowed, ticks):
            if race.finished:
                return
            race.tick()

    for ticks, way in run.acts():
        wait(ticks)
        if race.finished:
            break
        if way is None:
            race.rule.drop_behind(race.player, race.ticks)
        else:
            race.player.steer(way)
    wait(race.player.ticks_to_next_tile)
    return race.result()


def took_the_slow_way(course: RaceCourse, result: Result) -> bool:
    """Whether the player kept to a way of fewest steps, although mud made another way quicker."""
    fewest_steps = result.steps + result.tiles_short == course.shortest
    return (
        fewest_steps and result.first_wrong is not None and bool(course.level.mud[tuple(result.path.T)].any())
    )
