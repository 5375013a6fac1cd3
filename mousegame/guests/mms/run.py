"""Running an mms mouse, and telling why it stopped short of the cheese."""

import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from io import BufferedReader
from tempfile import TemporaryFile

from mousegame.guests.mms.cells import Cells
from mousegame.guests.mms.command import command_words, runnable, why_not_started
from mousegame.guests.mms.notebook import Notebook
from mousegame.guests.mms.simulator import Simulator
from mousegame.guests.process import MIB, Child, Limits, crash_name
from mousegame.guests.rules import MOST_MEMORY, TOO_MUCH_MEMORY, record_walk
from mousegame.maze import Level, LevelError
from mousegame.phrases import excerpt, say
from mousegame.progress import Progress
from mousegame.search.flat import as_ints
from mousegame.search.record import Fault, Search

MOST_LOG = 64 * MIB
_MOST_LINE = 4096
_LATELY = 0.75  # what happens after this much of the time allowed is taken to be still going on


def run_mms(solver: str, level: Level, timeout: float, progress: Progress | None) -> Search:
    words, cells = command_words(solver), Cells(level)
    with TemporaryFile() as log:
        notebook = Notebook(cells, log)
        simulator = Simulator(level, cells, notebook)
        try:
            child = Child(runnable(words), stderr=log)
        except OSError as error:
            raise LevelError(why_not_started(words[0], error), source=solver) from None
        conversation = _Conversation(child, simulator)
        with child:
            child.meanwhile(conversation.hold)
            exceeded = child.wait(
                Limits(math.inf, MOST_MEMORY, clock=timeout),
                progress,
                lambda: "output" if notebook.log_size() > MOST_LOG else None,
            )
            overdue = conversation.why_overdue(timeout)  # now, since ending it is heard too
        markings = notebook.finish()

    if simulator.is_over:
        fault = simulator.fault
    elif exceeded == "clock":
        fault = Fault(overdue)
    elif exceeded == "memory":
        fault = Fault(TOO_MUCH_MEMORY)
    elif exceeded:
        fault = Fault(say("it wrote more than {most} MiB to its log", most=MOST_LOG // MIB))
    else:
        fault = _why_ended(simulator, child.process.returncode, markings.log)
    return replace(record_walk(solver, simulator.maze, as_ints(simulator.trail), fault), markings=markings)


class _Conversation:
    def __init__(self, child: Child, simulator: Simulator) -> None:
        self._child, self._simulator = child, simulator
        self._heard_at = self._moved_at = 0.0

    def hold(self) -> None:
        child, simulator = self._child, self._simulator
        with suppress(OSError), child.stdin, child.stdout:
            for lines in () if simulator.is_over else _lines(child.stdout):
                moves = len(simulator.trail)
                for line in lines:
                    reply = simulator.obey(line)
                    if simulator.is_over:
                        break
                    if reply:
                        self._send(reply)
                if simulator.is_over:
                    break
                self._heard_at = child.seconds
                if len(simulator.trail) > moves:
                    self._moved_at = self._heard_at
            if simulator.is_over:
                child.stop()  # before its pipes close, at which it might fill the log with complaints

    def _send(self, reply: str) -> None:
        with suppress(OSError):  # it has gone, but what it has printed still counts
            self._child.stdin.write(f"{reply}\n".encode())
            self._child.stdin.flush()

    def why_overdue(self, seconds: float) -> str:
        last, moves = excerpt(self._simulator.last_command), len(self._simulator.trail) - 1
        if not last:
            return say("it sent no mms command in {seconds:g} s; does it flush each line?", seconds=seconds)
        if self._moved_at > _LATELY * seconds:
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
    """The lines that have come, whatever ends them. Universal newlines would wait for what follows a CR."""
    unfinished = b""
    while chunk := pipe.read1():
        whole, _, unfinished = (unfinished + chunk).replace(b"\r", b"\n").rpartition(b"\n")
        unfinished = unfinished[:_MOST_LINE]
        yield whole.decode(errors="replace").removeprefix("\ufeff").split("\n")
    yield [unfinished.decode(errors="replace")]


def _why_ended(simulator: Simulator, status: int, log: list[str]) -> Fault | None:
    """None if it simply gave up."""
    moves = len(simulator.trail) - 1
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
