"""Confinement on Linux. Landlock says which files a program may use, and seccomp which system calls.

Both bind the thread that asks for them, for good, and all that it starts. So each program gets a thread with
the rules for all its runs. For each run, that thread starts another, which adds where this run may write.
"""

import os
import signal
import sys
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from subprocess import Popen
from threading import get_native_id

from landlockpy import AccessFS, Ruleset, Scope, UnsupportedError

from mousegame.guests.confinement.system_calls import allowed_calls
from mousegame.guests.confinement.walls import Launch, Walls

assert sys.platform == "linux"

_READ_FILE = AccessFS.READ_FILE | AccessFS.EXECUTE
_READ = _READ_FILE | AccessFS.READ_DIR
_WRITE_FILE = AccessFS.WRITE_FILE | AccessFS.TRUNCATE
_WRITE = (  # but it can make no symbolic link, pipe or device
    _WRITE_FILE | AccessFS.MAKE_REG | AccessFS.MAKE_DIR | AccessFS.REMOVE_FILE | AccessFS.REMOVE_DIR
) | AccessFS.REFER
_FIRST_WITH_SIGNALS = 6  # the version of Landlock in Linux 6.12
# Landlock lets a program reach a thread that has the same rules, and through it our open pipes. So a shell
# stops itself first, and becomes the program only when the thread that started it has gone.
_PAUSED = "/bin/sh", "-c", 'kill -STOP 0 && exec "$@"', "sh"


class LinuxWalls(Walls):
    def __init__(self, own: Path, readable: set[Path], hidden: set[Path]) -> None:
        super().__init__(own, readable, hidden)
        try:
            rules = Ruleset()
        except UnsupportedError:
            raise OSError("Landlock is missing or turned off; Linux has it from 5.13") from None
        with rules:
            for place in readable:
                for part, rights in _around(place, hidden):
                    with suppress(FileNotFoundError, PermissionError):
                        rules.allow_path(part, rights)
            rules.allow_path(own, _READ | _WRITE)
            rules.allow_path(os.devnull, AccessFS.READ_FILE | _WRITE_FILE)
            # Unless it can list its open files there, Python tries to close a million of them at each start.
            rules.allow_path("/proc", AccessFS.READ_DIR)
            calls = allowed_calls(signals_are_confined=rules.abi_version >= _FIRST_WITH_SIGNALS)
            self._thread = ThreadPoolExecutor(1, "confined")
            try:
                self._thread.submit(rules.restrict).result()
                self._thread.submit(calls.load).result()
            except BaseException:
                self.close()
                raise

    def start(self, command: Sequence[str | Path], folder: Path, launch: Launch) -> "Popen[bytes]":
        def start_paused() -> "tuple[Popen[bytes], int]":
            rules.restrict()
            return launch([*_PAUSED, *command]), get_native_id()

        def in_a_new_thread() -> "tuple[Popen[bytes], int]":
            with ThreadPoolExecutor(1) as thread:
                return thread.submit(start_paused).result()

        with Ruleset(handled_fs=_WRITE, scoped=Scope.SIGNAL | Scope.ABSTRACT_UNIX_SOCKET) as rules:
            rules.allow_path(folder, _WRITE)
            rules.allow_path(os.devnull, _WRITE_FILE)
            process, starter = self._thread.submit(in_a_new_thread).result()
        os.waitid(os.P_PID, process.pid, os.WSTOPPED | os.WEXITED | os.WNOWAIT)
        while Path(f"/proc/self/task/{starter}").exists():
            time.sleep(0)
        os.kill(process.pid, signal.SIGCONT)
        return process

    def close(self) -> None:
        self._thread.shutdown()


def _around(place: Path, hidden: set[Path]) -> Iterator[tuple[Path, AccessFS]]:
    """Landlock can only allow. So a folder that holds something hidden is allowed entry by entry."""
    if not (within := {each for each in hidden if each.is_relative_to(place)}):
        yield place, _READ if os.path.isdir(place) else _READ_FILE  # noqa: PTH112
    elif place not in within:
        yield place, AccessFS.READ_DIR
        with suppress(PermissionError):
            for entry in place.iterdir():
                if not entry.is_symlink():  # a rule would be for what it leads to
                    yield from _around(entry, within)
