"""One race. It is decided by its course, its difficulty and the keys pressed before each tick."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from mousegame.maze import Direction, Ints, Tile
from mousegame.race.course import Course
from mousegame.race.events import Event, Kind
from mousegame.race.ghost import Ghost, Run, Steer
from mousegame.race.keys import Keys
from mousegame.race.mouse import Mouse
from mousegame.race.pacing import PLAYER_STRIDE, TICKS_PER_SECOND
from mousegame.race.rival import Rival
from mousegame.race.steering import choose

__all__ = ["Event", "Race", "Result", "Run"]

HINT_TILES = 8


@dataclass(frozen=True, eq=False)
class Result:
    won: bool
    finished: bool
    seconds: float
    rival_seconds: float  # when it arrived, or would have
    margin: float | None  # seconds between the two, if the player finished
    tiles_short: int
    steps: int
    path: Ints  # n×2
    first_wrong: Tile | None  # the tile left by the first step that led no nearer to a cheese
    hinted: bool


class Race:
    def __init__(
        self,
        course: Course,
        difficulty: str,
        *,
        no_clock: bool = False,
        auto_run: bool = False,
        ghost: Run | None = None,
    ) -> None:
        self.course, self.difficulty = course, difficulty
        self.no_clock, self.auto_run = no_clock, auto_run
        self.keys = Keys()
        self.player = Mouse(course)
        self.rival = Rival(course, course.schedule(difficulty))
        self.ghost = None if ghost is None else Ghost(course, ghost)
        self.winner: Literal["player", "rival"] | None = None
        self.hint_tiles: list[Tile] = []
        self.hinted = False
        self._ticks = 0
        self._clock_ran = False  # on the last tick
        self._path = [self.player.tile]
        self._steers: list[Steer] = []
        self._steered_at = 0

    @property
    def started(self) -> bool:
        return self._ticks > 0

    @property
    def seconds(self) -> float:
        return self._ticks / TICKS_PER_SECOND

    @property
    def finished(self) -> bool:
        return self.player.tiles_left == 0

    @property
    def still(self) -> bool:
        """Whether a tick would change nothing, so that the window may rest."""
        return not self._clock_ran and (self.finished or not self.keys.changed)

    def tick(self) -> list[Event]:
        for mouse in filter(None, (self.rival, self.ghost)):
            mouse.begin_tick()
        events = [] if self.finished else self._steer()
        self.keys.tick()
        self.player.begin_tick()  # only now: steering asks whether it was moving
        clock_is_free = self.started and not self.no_clock and not self.finished
        self._clock_ran = clock_is_free or self.player.between_tiles
        if self._clock_ran:
            events += self._advance()
        return events

    def hint(self) -> None:
        """Light the next few tiles of a shortest route."""
        if not self.finished:
            way = self.course.way_from(self.player.next_tile, HINT_TILES + 1)
            self.hint_tiles = [(row, col) for row, col in way[1:].tolist()]
            self.hinted = True

    def run(self) -> Run:
        return Run.of(self._steers)

    def result(self) -> Result:
        path = np.array(self._path)
        wrong = np.flatnonzero(np.diff(self.course.to_cheese[path[:, 0], path[:, 1]]) >= 0)
        due = self.rival.schedule.ticks
        return Result(
            won=self.winner == "player",
            finished=self.finished,
            seconds=self.seconds,
            rival_seconds=due / TICKS_PER_SECOND,
            margin=abs(due - self._ticks) / TICKS_PER_SECOND if self.finished else None,
            tiles_short=self.player.tiles_left,
            steps=self.player.steps,
            path=path,
            first_wrong=self._path[wrong[0]] if len(wrong) else None,
            hinted=self.hinted,
        )

    def _steer(self) -> list[Event]:
        direction = choose(self.player, self.keys, self.auto_run)
        if direction is None:
            return []
        self.player.steer(direction)
        if not self.player.between_tiles:
            return [_event("bump", self.player)]
        self._note_steer(direction)
        return [] if self.started else [_event("start", self.player)]

    def _note_steer(self, direction: Direction) -> None:
        self._steers.append((self._ticks - self._steered_at, direction))
        self._steered_at = self._ticks

    def _advance(self) -> list[Event]:
        self._ticks += 1
        events = self._walk_player() + self.rival.tick()
        if self.ghost:
            self.ghost.tick()
        if self.finished:  # asked first, so a tie goes to the player
            events.append(_event("finish" if self.winner else "win", self.player))
            self.winner = self.winner or "player"
        elif not self.winner and self.rival.tiles_left == 0:
            events.append(_event("lose", self.rival))
            self.winner = "rival"
        return events

    def _walk_player(self) -> list[Event]:
        self.player.walk(PLAYER_STRIDE)
        tile = self.player.tile
        if tile == self._path[-1]:
            return []
        self._path.append(tile)
        if tile in self.hint_tiles:
            self.hint_tiles = self.hint_tiles[self.hint_tiles.index(tile) + 1 :]
        return [_event("step", self.player)]


def _event(kind: Kind, mouse: Mouse) -> Event:
    return Event(kind, mouse.tile, mouse.heading)
