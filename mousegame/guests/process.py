"""One child process: started without a shell, held to limits, and ended with all that it started."""

import os
import re
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from io import BufferedReader
from pathlib import Path
from tempfile import TemporaryFile
from threading import Event, Thread
from typing import IO, TYPE_CHECKING, Literal, Self, cast

from mousegame.progress import Progress

if TYPE_CHECKING:
    from mousegame.guests.confinement import Confinement

# Both kinds of Family find and end all the processes that one child starts.
if sys.platform == "win32":
    from mousegame.guests.family_windows import WindowsFamily as Family
else:
    from mousegame.guests.family_unix import UnixFamily as Family

MIB = 2**20
_CHECK_SECONDS = 0.025  # the time between two checks of the limits
_EMPTYING_SECONDS = 5  # how long to wait for the pipes to empty, after the processes have ended
_LEAST_FILE_BYTES = 4096  # even an empty file takes room on a disk

# The Python for children. The game may run on pythonw.exe, which has no console, so Windows would open a
# console window for each program that the child starts. python.exe gets a hidden console and shares it.
PYTHON_PROGRAM = re.sub(r"(?i)pythonw\.exe$", "python.exe", sys.executable)

Limit = Literal["time", "clock", "memory", "output", "disk"]
Stream = IO[bytes] | int


@dataclass(frozen=True)
class Limits:
    """Each limit is for the child and its own children together. Sizes are in bytes."""

    seconds: float  # of processor time, which stays the same when the computer is busy
    memory: int = 1024 * MIB
    output: int = 8 * MIB
    disk: int = 64 * MIB  # how much the files in its folder may grow
    clock: float | None = None

    @property
    def clock_seconds(self) -> float:
        """A program that only waits uses no processor time, so the clock sets a generous limit too."""
        return 10 * self.seconds + 10 if self.clock is None else self.clock


@dataclass(frozen=True)
class Outcome:
    status: int  # means nothing if a limit was exceeded
    exceeded: Limit | None
    stdout: bytes  # each is cut off at the limit on output
    stderr: bytes
    seconds: float  # by the clock


class Child:
    """Use it in a `with`: however the block is left, no process stays. OSError if it cannot start.

    With a `confinement`, it can write only in `folder`.
    """

    def __init__(
        self, command: Sequence[str | Path], folder: Path | None = None,
        environment: Mapping[str, str] | None = None,
        stdin: Stream = subprocess.PIPE, stdout: Stream = subprocess.PIPE, stderr: Stream = subprocess.PIPE,
        confinement: "Confinement | None" = None,
    ) -> None:  # fmt: skip
        self._family, self._over = Family(), Event()
        self._threads: list[Thread] = []
        self._started, self._paused = time.monotonic(), 0.0
        assert folder or not confinement
        inherited = confinement.environment(folder) if confinement and folder else os.environ
        launch = partial(
            self._family.start, environment={**inherited, **(environment or {})}, cwd=folder,
            stdin=stdin, stdout=stdout, stderr=stderr,
        )  # fmt: skip
        self.process = (
            confinement.start(command, folder, launch) if confinement and folder else launch(command)
        )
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
            thread.join(_EMPTYING_SECONDS)
        if self.process.stdin:
            with suppress(OSError):
                self.stdin.close()

    @property
    def seconds(self) -> float:
        """By the clock, without the time that `progress` took: it may wait for the user to type."""
        return time.monotonic() - self._started - self._paused

    def meanwhile(self, work: Callable[[], object]) -> None:
        """Pipes block, so each is served by a thread, and the caller stays free to watch the limits."""
        self._threads.append(Thread(target=work, daemon=True, name="child"))
        self._threads[-1].start()

    def send(self, data: bytes) -> None:
        """Write to its standard input. It is no error if the child has ended."""
        with suppress(OSError):
            self.stdin.write(data)
            self.stdin.flush()

    def drain(self, pipe: BufferedReader, take: Callable[[bytes], object]) -> None:
        def read() -> None:
            with pipe:
                while chunk := pipe.read1():
                    take(chunk)

        self.meanwhile(read)

    def wait(
        self,
        limits: Limits,
        progress: Progress | None,
        check: Callable[[], Limit | None] = lambda: None,
    ) -> Limit | None:
        """Wait until it ends or exceeds a limit. `check` looks at the limits that only the caller can see."""
        while not self._over.wait(_CHECK_SECONDS):
            if progress:
                before = time.monotonic()
                progress(None)
                self._paused += time.monotonic() - before
            if exceeded := check():
                return exceeded
            processor_seconds, memory = self._family.usage()
            if memory > limits.memory:
                return "memory"
            if processor_seconds > limits.seconds:
                return "time"
            if self.seconds > limits.clock_seconds:
                return "clock"
        return None

    def stop(self) -> None:
        """End it and all that it started. Any thread may call this."""
        self._family.end()
        self.process.kill()

    def _await_exit(self) -> None:
        self.process.wait()
        self._over.set()


def run_program(
    command: Sequence[str | Path], limits: Limits, *, folder: Path | None = None, stdin: bytes = b"",
    files: Sequence[Path] = (), environment: Mapping[str, str] | None = None,
    progress: Progress | None = None, confinement: "Confinement | None" = None,
) -> Outcome:  # fmt: skip
    """Run it to its end, from any thread. `files` that it may write count as output too."""
    size_at_start = _folder_size(folder) if folder else 0
    # Pipes would need a thread each, and those cost more than a small program's whole run.
    # A confined program can open /dev/stdin only if that file lies in its own folder.
    place = folder if confinement else None
    with (
        TemporaryFile(dir=place) as given,
        TemporaryFile(dir=place) as out,
        TemporaryFile(dir=place) as errors,
    ):

        def check_files() -> Limit | None:
            if _size(out.fileno()) + _size(errors.fileno()) + sum(map(_size, files)) > limits.output:
                return "output"
            return "disk" if folder and _folder_size(folder) - size_at_start > limits.disk else None

        given.write(stdin)
        given.seek(0)
        with Child(command, folder, environment, given, out, errors, confinement) as child:
            exceeded = child.wait(limits, progress, check_files)
            seconds = child.seconds
        exceeded = exceeded or check_files()  # it may have written it all between two checks
        out.seek(0)
        errors.seek(0)
        status = child.process.returncode
        outcome = Outcome(status, exceeded, out.read(limits.output), errors.read(limits.output), seconds)
    # On Linux a shell starts a confined program, so it is the shell that finds that it cannot.
    if confinement and status in (126, 127) and outcome.stderr.startswith(b"sh: "):
        _, is_ours, reason = outcome.stderr.partition(os.fsencode(command[0]) + b": ")
        if is_ours:
            raise OSError(0, reason.decode(errors="replace").strip())
    return outcome


def _size(file: Path | str | int) -> int:
    try:
        return (os.fstat(file) if isinstance(file, int) else os.lstat(file)).st_size
    except OSError:
        return 0


def _folder_size(folder: Path) -> int:
    """Each file is asked for its size, because Windows lists an old size for a file that is open."""
    return sum(
        max(_size(f"{parent}{os.sep}{name}"), _LEAST_FILE_BYTES)
        for parent, folders, files in os.walk(folder)
        for name in folders + files
    )


def crash_name(status: int) -> str | None:
    """What the system ended a process for, such as SIGSEGV; None if it chose its own exit status."""
    if 0xC0000000 <= status < 0xF0000000:  # Windows gives an exception's code; `return -1` is 0xFFFFFFFF
        return f"0x{status:X}"
    if status >= 0:
        return None
    return signal.Signals(-status).name if -status in list(signal.Signals) else f"signal {-status}"
