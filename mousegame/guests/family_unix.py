"""A child process and all that it starts, on Linux and macOS.

The child gets a mark in its environment, and its own children inherit the mark. So they can be found even
after their parent has ended. Run as a script, this file is the cleaner: a small process that waits for the
game to end, and then ends every marked process. That covers a game that is killed.
"""

import atexit
import os
import signal
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache
from itertools import count
from pathlib import Path
from threading import Lock
from typing import Any

import psutil

assert sys.platform != "win32"

_MOST_ENDING_SECONDS = 2
_numbers, _starting_cleaner = count(), Lock()
_running: set["UnixFamily"] = set()


class UnixFamily:
    def __init__(self) -> None:
        with _starting_cleaner:
            self._mark = {_start_cleaner(os.getpid()): str(next(_numbers))}
        self._decided = set(psutil.pids())  # only other processes are ever looked at
        self._unmarked_once: set[int] = set()
        self._members: dict[int, psutil.Process] = {}
        self._seconds: dict[int, float] = {}  # of processor time, for each process that was ever a member
        self._child, self._lock = 0, Lock()

    def start(
        self, command: Sequence[str | Path], environment: Mapping[str, str], **options: Any
    ) -> "subprocess.Popen[bytes]":
        """A session of its own keeps the terminal's Ctrl+C from it, so that we handle that key."""
        process = subprocess.Popen(
            command, env={**environment, **self._mark}, start_new_session=True, **options
        )
        self._child = process.pid
        _running.add(self)
        return process

    def usage(self) -> tuple[float, int]:
        """The processor seconds that the family has used, and the bytes of memory that it holds now."""
        memory = 0
        with self._lock:
            self._find_members()
            for pid, member in list(self._members.items()):
                try:
                    times = member.cpu_times()
                    self._seconds[pid] = times.user + times.system
                    memory += member.memory_info().rss
                except psutil.Error:
                    if not member.is_running():
                        del self._members[pid]
            return sum(self._seconds.values()), memory

    def end(self) -> None:
        with self._lock:
            if self not in _running:
                return
            deadline = time.monotonic() + _MOST_ENDING_SECONDS
            is_sure = self._find_members()
            _kill_group(self._child)
            pause = 0.0
            while self._members or (not is_sure and time.monotonic() < deadline):
                if not self._members:
                    time.sleep(pause)
                    pause = 0.002  # the second look is nearly always the last, so only later ones wait
                _kill(list(self._members.values()))
                self._members.clear()
                is_sure = self._find_members()  # a member may have started another before it was killed
            _running.discard(self)

    def _find_members(self) -> bool:
        """Look at the processes that are new. False means that a member may have been missed: look again."""
        pids, is_sure = set(psutil.pids()), True
        self._decided &= pids
        for pid in sorted(pids - self._decided):
            try:
                process = psutil.Process(pid)
                is_member = self._is_member(process)
            except psutil.NoSuchProcess:  # it may have started another process just before it ended
                is_member, is_sure = False, False
            except (psutil.Error, OSError):  # it is another user's
                is_member = False
            if is_member is None:
                is_sure = False
                continue
            self._decided.add(pid)
            if is_member:
                self._members[pid] = process
        return is_sure

    def _is_member(self, process: psutil.Process) -> bool | None:
        """None if it is too early to tell: an environment reads as empty while a new program is loading."""
        parent = process.ppid()
        if process.pid == self._child or parent in self._members:
            return True
        if parent == os.getpid():
            return False  # the child of another family
        # macOS calls every process running, so there a second look must be enough.
        was_asleep = psutil.MACOS or process.status() not in (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)
        if environment := process.environ():
            return self._mark.items() <= environment.items()
        if was_asleep and process.pid in self._unmarked_once:
            return False  # its environment really is empty
        self._unmarked_once.add(process.pid)
        return None


def _kill(processes: list[psutil.Process]) -> None:
    for process in processes:
        with suppress(psutil.Error):
            process.kill()


def _kill_group(leader: int) -> None:
    """All at once, so that a program that forks without end cannot escape."""
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(leader, signal.SIGKILL)


@cache
def _start_cleaner(our_pid: int) -> str:
    """Returns the name of the mark. The cleaner reads a pipe, which the system closes however we end."""
    name = f"MOUSEGAME_RUN_{our_pid}_{time.time_ns()}"
    cleaner = subprocess.Popen(
        [sys.executable, "-P", __file__, name, str(psutil.Process().create_time())],
        stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, start_new_session=True,
    )  # fmt: skip

    @atexit.register
    def stop_cleaner() -> None:
        if os.getpid() == our_pid:  # a fork of ours inherits this function, and must not run it
            for family in list(_running):
                family.end()
            cleaner.kill()
            cleaner.communicate()

    return name


def _clean_up_after_game(name: str, since: float) -> None:
    sys.stdin.buffer.read()
    for pause in (0, 0.1, 1):  # a later look finds a process that was loading a new program
        time.sleep(pause)
        for process in psutil.process_iter():
            with suppress(psutil.Error, OSError):
                if process.create_time() >= since - 1 and name in process.environ():
                    children = process.children(recursive=True)
                    _kill_group(process.pid)
                    _kill([process, *children])


if __name__ == "__main__":
    _clean_up_after_game(sys.argv[1], float(sys.argv[2]))
