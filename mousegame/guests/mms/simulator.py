"""The commands that sense and move: each line from the mouse, and the reply that it gets."""

from array import array
from difflib import get_close_matches

from mousegame.guests.mms.cells import Cells, Spot
from mousegame.guests.mms.notebook import DRAWING_COMMANDS, Notebook
from mousegame.guests.mms.score import Scorekeeper
from mousegame.guests.rules import pacing, step_limit
from mousegame.maze import Level, Tile
from mousegame.phrases import say
from mousegame.search.flat import FlatMaze, as_ints, packed
from mousegame.search.record import Fault, without_loops

# Many mice never end by themselves. Once one has reached a cheese, these stop it.
MOST_RUNS, MOST_REPLIES_STANDING_STILL = 20, 1000

# A heading is an index into this: north, and then on to the left in eighths of a turn.
_HEADINGS = ((-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1))
_TURNS = {
    "turnLeft45": 1, "turnLeft": 2, "turnLeft90": 2, "turnRight45": -1, "turnRight": -2, "turnRight90": -2,
}  # fmt: skip
_SENSORS = {
    "wallFront": 0, "wallFrontLeft": 1, "wallLeft": 2, "wallBackLeft": 3,
    "wallBack": 4, "wallFrontRight": -1, "wallRight": -2, "wallBackRight": -3,
}  # fmt: skip
_HALF_STEPS = {"moveForward": 2, "moveForwardHalf": 1}
_COMMANDS = (*_TURNS, *_SENSORS, *_HALF_STEPS, "mazeWidth", "mazeHeight", "wasReset", "ackReset", "getStat")


class Simulator:
    """It stops the mouse at its first cheese, unless it is to make its `whole` run."""

    def __init__(self, level: Level, cells: Cells, notebook: Notebook, whole: bool = False) -> None:
        self.maze, self.scorekeeper = FlatMaze(level), Scorekeeper()
        self.trail = packed(self.maze.start)
        self.carried = 0  # how many places on the trail are due to ackReset, and so are not moves
        self.scores = array("d")  # at each moment before this one
        self.resets: set[int] = set()  # the moments at which it has just been put back
        self.cut_corners: set[int] = set()  # the moments at which it crosses a cell diagonally
        self.fault: Fault | None = None
        self.stopped_because = ""  # the limit that a whole run met after it had reached a cheese
        self.last_command = ""  # the last line that we knew
        self.last_unknown = ""  # the last line since then, if any
        self.bumped: Tile | None = None  # what it ran into, if its last move was a crash
        self._cells, self._notebook, self._step_limit = cells, notebook, step_limit(level)
        self._whole, self._stopped_at_cheese = whole, bool(level.cheese_mask[level.mouse])
        self._spot, self._heading = cells.start, 0
        self._last_at_start = self._replies_standing_still = 0
        height, width = cells.shape
        self._fixed_replies = {"mazeWidth": str(width), "mazeHeight": str(height), "wasReset": "false"}

    @property
    def is_over(self) -> bool:
        return self._stopped_at_cheese or bool(self.fault or self.stopped_because)

    @property
    def moment(self) -> int:
        return len(self.trail) - 1

    @property
    def moves(self) -> int:
        return self.moment - self.carried

    def obey(self, line: str) -> str | None:
        """The reply, if there is one. An unknown line is ignored."""
        command, *words = line.split(None, 3) or [""]
        if self._notebook.take(command, words):
            reply = None
        elif len(words) > 1 or (reply := self._answer(command, "".join(words))) is None:
            self.last_unknown = line.strip() or self.last_unknown
            return None
        else:
            self._replies_standing_still += 1
            if self.scorekeeper.runs and self._replies_standing_still > MOST_REPLIES_STANDING_STILL:
                self.stopped_because = say("It was stopped, since it no longer moved.")
        self.last_command, self.last_unknown = line, ""
        return reply

    def command_meant(self) -> str | None:
        """If the last line looks like a mistyped command that has a reply, that command."""
        names = {name.lower(): name for name in (*_COMMANDS, *DRAWING_COMMANDS)}
        word = self.last_unknown.partition(" ")[0].lower()[:40]
        meant = next((names[name] for name in get_close_matches(word, names, n=1, cutoff=0.75)), None)
        return meant if meant in _COMMANDS else None

    def _answer(self, command: str, argument: str) -> str | None:
        if command == "getStat":
            return f"{self.scorekeeper.statistics().get(argument, -1):.10g}"
        if command in _SENSORS or command in _HALF_STEPS:
            try:
                count = int(argument or 1)
            except ValueError:
                return None
            if command in _SENSORS:
                return "true" if self._senses_wall(_SENSORS[command], count) else "false"
            return "ack" if self._move(_HALF_STEPS[command] * count) else "crash"
        if argument:
            return None
        if command in _TURNS:
            self._heading = (self._heading + _TURNS[command]) % 8
            self.scorekeeper.count_turn()
            return "ack"
        if command == "ackReset":
            self._reset()
            return "ack"
        return self._fixed_replies.get(command)

    def _senses_wall(self, turn: int, half_steps: int) -> bool:
        """Whether anything is in the way, within so many half steps."""
        (row, col), (down, right) = self._spot, _HEADINGS[(self._heading + turn) % 8]
        spots = ((row + down * far, col + right * far) for far in range(1, max(half_steps, 1) + 1))
        return not all(map(self._cells.is_open, spots))

    def _move(self, half_steps: int) -> bool:
        """A mouse that is sent too far goes as far as it can. Returns whether it went all the way."""
        self.bumped, made, began = None, 0, self.moment
        down, right = _HEADINGS[self._heading]
        while made < half_steps and not self.is_over:
            ahead = self._spot[0] + down, self._spot[1] + right
            if not self._cells.is_open(ahead):
                self.bumped = self._cells.tile_in_the_way(self._spot, ahead)
                break
            if not made and self._spot == self._cells.start:
                self.scorekeeper.leave_start(self.moment)
            self._take_half_step(ahead)
            made += 1
        self.scorekeeper.count_move(made)
        if any(self.maze.level.cheese_mask[self.maze.tile(cell)] for cell in self.trail[began + 1 :]):
            self.scorekeeper.reach_cheese(self.moment)
        elif self._spot == self._cells.start:
            self.scorekeeper.reach_start()
        if len(self.scorekeeper.runs) >= MOST_RUNS:
            self.stopped_because = say("It was stopped after {count} runs.", count=MOST_RUNS)
        return half_steps > 0 and not self.bumped

    def _take_half_step(self, ahead: Spot) -> None:
        (row, col), self._spot = self._spot, ahead
        if row != ahead[0] and col != ahead[1]:  # from one side of a cell to the next, past a corner
            self._visit((row, ahead[1]) if row % 2 else (ahead[0], col))
            self.cut_corners.add(self.moment)
        if not self.is_over:
            self._visit(ahead)

    def _visit(self, spot: Spot) -> None:
        tile = self._cells.tile_at(spot)
        if tile is None or self.maze.cell(tile) == self.trail[-1]:
            return
        self._add_to_trail(self.maze.cell(tile))
        self._replies_standing_still = 0
        if self.maze.level.cheese_mask[tile]:
            self._stopped_at_cheese = not self._whole
        elif self.moves >= self._step_limit and self.scorekeeper.runs:
            self.stopped_because = say("It was stopped after {count:,} moves.", count=self.moves)
        elif self.moves >= self._step_limit:
            self.fault = Fault(pacing(self._step_limit))

    def _add_to_trail(self, cell: int) -> None:
        self._notebook.close_moment()
        self.scores.append(self.scorekeeper.score)
        self.trail.append(cell)
        if cell == self.maze.start:
            self._last_at_start = self.moment

    def _reset(self) -> None:
        """In a whole run it jumps. Otherwise it walks back, since it may be a rival in a race."""
        self._spot, self._heading, self.bumped = self._cells.start, 0, None
        self.scorekeeper.reach_start(by_reset=True)
        if self.trail[-1] == self.maze.start:
            return
        way_here = without_loops(as_ints(self.trail[self._last_at_start :]))
        for cell in way_here[:1] if self._whole else way_here[-2::-1]:
            self._add_to_trail(cell)
            self.carried += 1
        self.resets.add(self.moment)
