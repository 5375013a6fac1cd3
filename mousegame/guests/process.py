"""One child process: started without a shell, held to limits, and ended with all that it started."""

import os
import signal
import subprocess
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from io import BufferedReader
from pathlib import Path
from tempfile import TemporaryFile
from threading import Event, Thread
from typing import IO, Literal, Self, cast

from mousegame.guests.family import APART, Family
from mousegame.progress import Progress

MIB = 2**20
_GLANCE_SECONDS = 0.025  # how often the limits are looked at
_LAST_WORDS_SECONDS = 5  # for pipes to empty, once nothing that we know of can fill them

Limit = Literal["time", "memory", "output"]
Stream = IO[bytes] | int


@dataclass(frozen=True)
class Limits:
    seconds: float  # by the clock on the wall
    memory: int = 1024 * MIB  # bytes in use, by the child and its own children together
    output: int = 8 * MIB


@dataclass(frozen=True)
class Outcome:
    status: int  # means nothing if a limit was exceeded
    exceeded: Limit | None
    stdout: bytes  # each is cut off at the limit on output
    stderr: bytes
    seconds: float


class Child:
    """Use it in a `with`: however the block is left, no process stays. OSError if it cannot start."""

    def __init__(
        self, command: Sequence[str | Path], folder: Path | None = None,
        environment: Mapping[str, str] | None = None,
        stdin: Stream = subprocess.PIPE, stdout: Stream = subprocess.PIPE, stderr: Stream = subprocess.PIPE,
    ) -> None:  # fmt: skip
        self._family, self._over = Family(), Event()
        self._threads: list[Thread] = []
        self._started = time.monotonic()
        self.process = subprocess.Popen(
            command, cwd=folder, env={**os.environ, **(environment or {}), **self._family.mark},
            stdin=stdin, stdout=stdout, stderr=stderr, **APART,
        )  # fmt: skip
        self._family.adopt(self.process.pid)
        self.stdin = cast(IO[bytes], self.process.stdin)
        self.stdout = cast(BufferedReader, self.process.stdout)
        self.stderr = cast(BufferedReader, self.process.stderr)

    def __enter__(self) -> Self:
        self.meanwhile(self._await_exit)
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        self.process.wait()
        for thread in self._threads:
            thread.join(_LAST_WORDS_SECONDS)

    @property
    def seconds(self) -> float:
        return time.monotonic() - self._started

    def meanwhile(self, work: Callable[[], object]) -> None:
        """Pipes block, so each is served by a thread, and the caller stays free to watch the limits."""
        self._threads.append(Thread(target=work, daemon=True, name="child"))
        self._threads[-1].start()

    def feed(self, data: bytes) -> None:
        """Make this the whole of its standard input."""

        def write() -> None:
            with suppress(OSError), self.stdin:  # it need not read it
                self.stdin.write(data)

        self.meanwhile(write)

    def drain(self, pipe: BufferedReader, take: Callable[[bytes], object]) -> None:
        def read() -> None:
            with pipe:
                while chunk := pipe.read1():
                    take(chunk)

        self.meanwhile(read)

    def wait(
        self, limits: Limits, progress: Progress | None, written: Callable[[], int] = lambda: 0
    ) -> Limit | None:
        """Until it ends or exceeds a limit. `written` gives the size of its output so far."""
        while not self._over.wait(_GLANCE_SECONDS):
            if progress:
                progress(None)
            if written() > limits.output:
                return "output"
            if self._family.memory() > limits.memory:
                return "memory"
            if self.seconds > limits.seconds:
                return "time"
        return None

    def stop(self) -> None:
        """From any thread."""
        self._family.end()
        self.process.kill()

    def _await_exit(self) -> None:
        self.process.wait()
        self._over.set()


def run_program(
    command: Sequence[str | Path], limits: Limits, *, folder: Path | None = None, stdin: bytes = b"",
    files: Sequence[Path] = (), environment: Mapping[str, str] | None = None,
    progress: Progress | None = None,
) -> Outcome:  # fmt: skip
    """Run it to its end, from any thread. `files` that it may write count as output too."""
    # Files, since pipes would need a thread each, and those cost more than a small program's whole run.
    with TemporaryFile() as given, TemporaryFile() as out, TemporaryFile() as errors:

        def written() -> int:
            return _size(out.fileno()) + _size(errors.fileno()) + sum(map(_size, files))

        given.write(stdin)
        given.seek(0)
        with Child(command, folder, environment, given, out, errors) as child:
            exceeded = child.wait(limits, progress, written)
            seconds = child.seconds
        if not exceeded and written() > limits.output:
            exceeded = "output"
        out.seek(0)
        errors.seek(0)
        status = child.process.returncode
        return Outcome(status, exceeded, out.read(limits.output), errors.read(limits.output), seconds)


def _size(file: Path | int) -> int:
    try:
        return os.stat(file).st_size  # noqa: PTH116
    except OSError:
        return 0


def crash_name(status: int) -> str | None:
    """What the system ended a process for, such as SIGSEGV; None if it chose its own exit status."""
    if status >= 0xC0000000:  # Windows reports an exception's code
        return f"0x{status:X}"
    if status >= 0:
        return None
    return signal.Signals(-status).name if -status in list(signal.Signals) else f"signal {-status}"
