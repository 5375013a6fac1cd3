"""What moves a mouse: a player's keys, a search, or a recording."""

from collections.abc import Container

from mousegame.maze import Tile
from mousegame.maze.level import FLOOR_COST
from mousegame.race.events import Kind
from mousegame.race.ghost import Run, Steer
from mousegame.race.mouse import Mouse
from mousegame.race.pacing import PLAYER_STRIDE, TILE, Schedule
from mousegame.race.player import Keys, choose
from mousegame.race.walk import Walk


class Driver:
    def drive(self, mouse: Mouse) -> list[Kind]:
        """Move the mouse for one tick of the clock, and say what befell it."""
        raise NotImplementedError


class KeyDriver(Driver):
    """It writes down each time that it steers, for a later ghost."""

    def __init__(self, auto_run: bool) -> None:
        self.keys = Keys()
        self.auto_run = auto_run
        self._steers: list[Steer] = []
        self._ticks_since_steering = 0

    def listen(self, mouse: Mouse, eaten: Container[Tile]) -> list[Kind]:
        """Obey the keys. This goes on while the clock stands, since a step is what starts it."""
        direction = choose(mouse, self.keys, self.auto_run, eaten)
        if direction is None:
            return []
        sets_off = not mouse.between_tiles
        mouse.steer(direction)
        if not mouse.between_tiles:
            return ["bump"]
        self._steers.append((self._ticks_since_steering, direction))
        self._ticks_since_steering = 0
        return ["wade"] if sets_off and mouse.step_cost > FLOOR_COST else []

    def drive(self, mouse: Mouse) -> list[Kind]:
        self._ticks_since_steering += 1
        before = mouse.tile
        mouse.walk(PLAYER_STRIDE)
        return [] if mouse.tile == before or mouse.level.mud[mouse.tile] else ["step"]

    def recording(self) -> Run:
        return Run.of(self._steers)


class SearchDriver(Driver):
    """It winds the rival through every move of a walk, to a schedule."""

    def __init__(self, walk: Walk, schedule: Schedule) -> None:
        self.walk, self.schedule = walk, schedule
        self.moment = 0.0  # of the search that is shown: its moves, with a fraction of the one in hand
        self._dead_ends_met = 0
        self._wait = schedule.wait_at_start

    @property
    def winding(self) -> bool:
        return self.moment == 0 or self._wait > 0

    def drive(self, mouse: Mouse) -> list[Kind]:
        """Spend one stride, on waiting first and then on walking."""
        befell: list[Kind] = []
        stride = self.schedule.stride
        while stride and mouse.steps < self.walk.moves:
            if self._wait:
                waited = min(self._wait, stride)
                self._wait -= waited
                stride -= waited
                continue
            if not mouse.between_tiles:
                befell += self._set_off(mouse)
            stride = mouse.walk(stride)
            if self._is_next_dead_end(mouse.steps):
                self._wait = self.schedule.wait_at_dead_end(self._dead_ends_met)
                self._dead_ends_met += 1
                befell.append("dead_end")
        thinking = self.walk.thought
        self.moment = thinking.moves - self._wait / TILE if thinking else mouse.steps + mouse.share_walked
        return befell

    def _set_off(self, mouse: Mouse) -> list[Kind]:
        search, level = self.walk.search, mouse.level
        move = search.move(mouse.steps)
        mouse.steer(move.direction)
        ways_on = len(level.neighbours(mouse.tile)) - (mouse.tile != level.mouse)
        if search.solver != "dfs" or ways_on < 2:
            return []
        return ["no_way" if move.backtrack else "new_way"]

    def _is_next_dead_end(self, move: int) -> bool:
        ahead = self.walk.search.dead_ends[self._dead_ends_met :]
        return len(ahead) > 0 and int(ahead[0]) == move


class RecordingDriver(Driver):
    """A ghost obeys the walls like any mouse, so the worst that a damaged run can do is to lose its way."""

    def __init__(self, run: Run) -> None:
        self._steers = run.steers()
        self._next = next(self._steers, None)
        self._waited = 0

    def drive(self, mouse: Mouse) -> list[Kind]:
        if self._next and self._waited >= self._next[0]:
            mouse.steer(self._next[1])
            self._next, self._waited = next(self._steers, None), 0
        self._waited += 1
        mouse.walk(PLAYER_STRIDE)
        return []
