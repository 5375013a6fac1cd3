"""The commands that sense and move: each line from the mouse, and the reply that it gets."""

from collections import Counter

from mousegame.guests.mms.cells import Cells, Spot
from mousegame.guests.mms.notebook import Notebook
from mousegame.guests.rules import pacing, step_limit
from mousegame.maze import Direction, Level, Tile
from mousegame.phrases import say
from mousegame.search.flat import FlatMaze, packed
from mousegame.search.record import Fault

_TURNS = {"turnLeft": 1, "turnLeft90": 1, "turnRight": 3, "turnRight90": 3}  # added to a Direction
_HALF_STEPS = {"moveForward": 2, "moveForwardHalf": 1}
_SENSORS = {  # how far each looks ahead, and to the left
    "wallFront": (1, 0), "wallBack": (-1, 0), "wallLeft": (0, 1), "wallRight": (0, -1),
    "wallFrontLeft": (1, 1), "wallFrontRight": (1, -1), "wallBackLeft": (-1, 1), "wallBackRight": (-1, -1),
}  # fmt: skip


class Simulator:
    def __init__(self, level: Level, cells: Cells, notebook: Notebook) -> None:
        self.maze = FlatMaze(level)
        self.trail = packed(self.maze.start)
        self.fault: Fault | None = None
        self.on_cheese = bool(level.cheese_mask[level.mouse])
        self.last_command = ""  # the last that we knew
        self.bumped: Tile | None = None  # what it ran into, if its last move was a crash
        self._cells, self._notebook, self._step_limit = cells, notebook, step_limit(level)
        self._spot, self._heading = cells.start, Direction.UP
        self._total: Counter[str] = Counter()
        self._this_run: Counter[str] = Counter()  # since it was last on its start
        height, width = cells.shape
        self._fixed_replies = {
            "mazeWidth": str(width), "mazeHeight": str(height), "wasReset": "false", "ackReset": "ack",
        }  # fmt: skip

    @property
    def is_over(self) -> bool:
        return self.on_cheese or self.fault is not None

    def obey(self, line: str) -> str | None:
        """The reply, if there is one. An unknown line is ignored."""
        command, *words = line.split(None, 3) or [""]
        if self._notebook.take(command, words):
            reply = None
        elif len(words) > 1 or (reply := self._answer(command, "".join(words))) is None:
            return None
        self.last_command = line
        return reply

    def _answer(self, command: str, argument: str) -> str | None:
        if command == "getStat":
            return str(self._statistic(argument))
        if command in _SENSORS or command in _HALF_STEPS:
            try:
                count = int(argument or 1)
            except ValueError:
                return None
            if command in _SENSORS:
                return "true" if self._senses_wall(*_SENSORS[command], count) else "false"
            return "ack" if self._move(_HALF_STEPS[command] * count) else "crash"
        if argument:
            return None
        if command in _TURNS:
            self._heading = Direction((self._heading + _TURNS[command]) % 4)
            self._count("turns")
            return "ack"
        if command in ("turnLeft45", "turnRight45"):
            self.fault = Fault(say("it sent {command}, but our mice do not run diagonally", command=command))
        return self._fixed_replies.get(command)

    def _senses_wall(self, ahead: int, left: int, half_steps: int) -> bool:
        """Whether anything is in the way, within so many half steps."""
        (row, col), (down, right) = self._spot, self._heading.delta
        down, right = down * ahead - right * left, right * ahead + down * left
        spots = ((row + down * far, col + right * far) for far in range(1, max(half_steps, 1) + 1))
        return not all(map(self._cells.is_open, spots))

    def _move(self, half_steps: int) -> bool:
        """A mouse that is sent too far goes as far as it can."""
        self.bumped = None
        for _ in range(half_steps):
            ahead = self._heading.beside(self._spot)
            if not self._cells.is_open(ahead):
                self.bumped = self._heading.beside(self.maze.tile(self.trail[-1]))
                return False
            self._arrive(ahead)
            if self.is_over:
                break
        return half_steps > 0

    def _arrive(self, spot: Spot) -> None:
        self._spot = spot
        self._count("half steps")
        if spot == self._cells.start:
            self._this_run.clear()
        tile = self._cells.tile_at(spot)
        if tile is None or self.maze.cell(tile) == self.trail[-1]:
            return
        self._notebook.close_moment()
        self.trail.append(self.maze.cell(tile))
        self.on_cheese = bool(self.maze.level.cheese_mask[tile])
        if not self.on_cheese and len(self.trail) > self._step_limit:
            self.fault = Fault(pacing(self._step_limit))

    def _count(self, what: str) -> None:
        self._total[what] += 1
        self._this_run[what] += 1

    def _statistic(self, name: str) -> int:
        """There is never a best run or a score, since the first run to reach a cheese is the last."""
        return {
            "total-distance": self._total["half steps"] // 2,
            "total-turns": self._total["turns"],
            "current-run-distance": self._this_run["half steps"] // 2,
            "current-run-turns": self._this_run["turns"],
        }.get(name, -1)
