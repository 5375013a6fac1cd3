"""Running an mms mouse, and telling why it stopped short of the cheese."""

import math
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from io import BufferedReader
from pathlib import Path
from tempfile import TemporaryFile

from mousegame.guests.mms.cells import Cells
from mousegame.guests.mms.notebook import Notebook
from mousegame.guests.mms.score import UNSOLVED_SCORE
from mousegame.guests.mms.simulator import Simulator
from mousegame.guests.process import MIB, PYTHON_PROGRAM, Child, Limit, Limits, crash_name
from mousegame.guests.rules import MOST_MEMORY, TOO_MUCH_MEMORY, default_timeout, record_walk
from mousegame.maze import Level, LevelError
from mousegame.phrases import excerpt, say
from mousegame.progress import Progress
from mousegame.search.flat import as_ints
from mousegame.search.markings import WholeRun
from mousegame.search.record import Fault, Search, without_loops

MOST_LOG = 64 * MIB
_MOST_LINE = 4096
_LEGS = 3  # of a whole run: exploring, returning and the speed run
_LATELY = 0.75  # what happens after this much of the time allowed is taken to be still going on


def run_mms(
    solver: str, words: list[str], level: Level, timeout: float | None, progress: Progress | None, whole: bool
) -> Search:
    """With no `timeout`, a whole run gets more time than usual, for as long as the mouse keeps moving."""
    cells, patience = Cells(level), timeout or default_timeout(level)
    seconds = _LEGS * patience if whole and not timeout else patience
    with TemporaryFile() as log:
        notebook = Notebook(cells, log)
        simulator = Simulator(level, cells, notebook, whole)
        try:
            child = Child(_runnable(words), stderr=log)
        except OSError as error:
            raise LevelError(_why_not_started(words[0], error), source=solver) from None
        conversation = _Conversation(child, simulator)

        def check() -> Limit | None:
            if notebook.log_size() > MOST_LOG:
                return "output"
            return "clock" if child.seconds > conversation.moved_at + patience else None

        with child:
            child.meanwhile(conversation.hold)
            exceeded = child.wait(Limits(math.inf, MOST_MEMORY, clock=seconds), progress, check)
            seconds = seconds if child.seconds >= seconds else round(child.seconds)
            overdue = conversation.why_overdue(seconds)  # now, since it may print more as it is ended
        markings = notebook.finish()

    fault, stopped_because = None, simulator.stopped_because
    score = simulator.scorekeeper.score
    if simulator.is_over:
        fault = simulator.fault
    elif exceeded == "clock" and simulator.scorekeeper.runs and not simulator.command_meant():
        stopped_because = say("It was stopped after {seconds:g} s; --timeout allows more.", seconds=seconds)
        if conversation.scored_at > _LATELY * seconds:
            # Each move and turn adds to the score, so stopping the clock early would only improve it.
            score = max(score, UNSOLVED_SCORE)
            stopped_because = say(
                "It was still moving after {seconds:g} s, so it scores as unfinished; --timeout allows more.",
                seconds=seconds,
            )
    elif exceeded == "clock":
        fault = Fault(overdue)
    elif exceeded == "memory":
        fault = Fault(TOO_MUCH_MEMORY)
    elif exceeded:
        fault = Fault(say("it wrote more than {most} MiB to its log", most=MOST_LOG // MIB))
    else:
        fault = _why_ended(simulator, child.process.returncode, markings.log)
    search = record_walk(solver, simulator.maze, as_ints(simulator.trail), fault)
    search = replace(search, markings=markings, carried=simulator.carried)
    return _with_runs(search, simulator, stopped_because, score) if whole else search


def _with_runs(search: Search, simulator: Simulator, stopped_because: str, score: float) -> Search:
    """The route of a whole run is that of its best run, up to the first cheese on it."""
    scorekeeper, maze = simulator.scorekeeper, search.maze
    if scorekeeper.best:
        trail = search.trail[scorekeeper.best.began : scorekeeper.best.ended + 1]
        arrival = search.level.cheese_mask[*maze.tiles(trail).T].argmax()
        search = replace(search, route=maze.tiles(without_loops(trail[: arrival + 1])), gave_up=False)
    whole = WholeRun(
        scorekeeper.runs, scorekeeper.best, scorekeeper.statistics() | {"score": score},
        [*simulator.scores, score], simulator.resets, simulator.cut_corners, stopped_because,
    )  # fmt: skip
    return replace(search, whole=whole)


def _runnable(words: list[str]) -> list[str]:
    """A Python file that cannot start itself is given to our own Python."""
    first = Path(words[0])
    is_script = first.suffix.lower() == ".py" and first.is_file()
    starts_itself = sys.platform != "win32" and "/" in words[0] and os.access(first, os.X_OK)
    return [PYTHON_PROGRAM, *words] if is_script and not starts_itself else words


def _why_not_started(program: str, error: OSError) -> str:
    shown = excerpt(program, 100)
    if Path(program).suffix.lower() in (".c", ".cc", ".cpp", ".java"):
        return say("“{program}” is source code; compile it, and name the command that runs it", program=shown)
    if not isinstance(error, FileNotFoundError):
        return say("cannot run “{program}”: {reason}", program=shown, reason=error.strerror)
    if not Path(program).is_file():
        return say("there is no program “{program}”", program=shown)
    if "/" in program:
        return say("the interpreter that the first line of “{program}” names is missing", program=shown)
    return say("write ./{program} for a program in this folder", program=shown)


class _Conversation:
    def __init__(self, child: Child, simulator: Simulator) -> None:
        self._child, self._simulator = child, simulator
        self._heard_at = self.moved_at = self.scored_at = 0.0

    def hold(self) -> None:
        child, simulator = self._child, self._simulator
        with suppress(OSError), child.stdin, child.stdout:
            for lines in () if simulator.is_over else _lines(child.stdout):
                moves, score = len(simulator.trail), simulator.scorekeeper.score
                for line in lines:
                    reply = simulator.obey(line)
                    if simulator.is_over:
                        break
                    if reply:
                        child.send(f"{reply}\n".encode())
                if simulator.is_over:
                    break
                self._heard_at = child.seconds
                if len(simulator.trail) > moves:
                    self.moved_at = self._heard_at
                if simulator.scorekeeper.score != score:
                    self.scored_at = self._heard_at
            if simulator.is_over:
                child.stop()  # before its pipes close, at which it might fill the log with complaints

    def why_overdue(self, seconds: float) -> str:
        last, moves = excerpt(self._simulator.last_command), self._simulator.moves
        if meant := self._simulator.command_meant():
            return say(
                "it got no reply to “{line}”, which is no mms command; check it against {meant}",
                line=excerpt(self._simulator.last_unknown), meant=meant,
            )  # fmt: skip
        if not last:
            return say("it sent no mms command in {seconds:g} s; does it flush each line?", seconds=seconds)
        if self.moved_at > _LATELY * seconds:
            return say(
                "no cheese after {seconds:g} s and {moves:,} moves; is it pacing in circles? "
                "If it only needs longer, raise --timeout",
                seconds=seconds, moves=moves,
            )  # fmt: skip
        if self._heard_at > _LATELY * seconds:
            return say(
                "after {seconds:g} s it is still printing, but has stopped moving; "
                "its last command was “{last}”",
                seconds=seconds, last=last,
            )  # fmt: skip
        return say(
            "it hung after “{last}”, and was stopped at {seconds:g} s; "
            "is a loop endless, a line not flushed, or a reply awaited where none comes?",
            last=last, seconds=seconds,
        )  # fmt: skip


def _lines(pipe: BufferedReader) -> Iterator[list[str]]:
    """The lines so far, ended by CR or LF. A text stream would wait to see what follows a CR."""
    unfinished = b""
    while chunk := pipe.read1():
        whole, _, unfinished = (unfinished + chunk).replace(b"\r", b"\n").rpartition(b"\n")
        unfinished = unfinished[:_MOST_LINE]
        yield whole.decode(errors="replace").removeprefix("\ufeff").split("\n")
    yield [unfinished.decode(errors="replace")]


def _why_ended(simulator: Simulator, status: int, log: list[str]) -> Fault | None:
    """None if it simply gave up."""
    moves = simulator.moves
    if simulator.bumped:
        return Fault(
            say("it ran into a wall at move {moves:,}, and then quit", moves=moves), tile=simulator.bumped
        )
    if name := crash_name(status):
        cause = say("it crashed at move {moves:,} ({name})", moves=moves, name=name)
    elif status:
        cause = say("it quit at move {moves:,}, with status {status}", moves=moves, status=status)
    elif not simulator.last_command:
        cause = say("it quit without sending an mms command")
    else:
        return None
    if last_line := next(filter(None, reversed(log)), None):
        cause = say("{cause}; its log ends “{line}”", cause=cause, line=excerpt(last_line.strip(), 120))
    return Fault(cause)
