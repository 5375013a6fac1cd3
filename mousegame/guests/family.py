"""Finding and ending all that a child process started, even if we are killed first.

A child carries a mark in its environment, which its own children inherit. That finds those whose parent
has gone, on every platform. Run as a script, this file is the warden, which outlives us for a moment.
"""

import atexit
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from functools import cache
from itertools import count
from threading import Lock
from typing import Any

import psutil

APART: dict[str, Any]  # for Popen: out of reach of the terminal's Ctrl+C, which is ours to handle
if sys.platform == "win32":
    APART = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.CREATE_NO_WINDOW}
else:
    APART = {"start_new_session": True}

_numbers, _hiring = count(), Lock()
_unended: set["Family"] = set()


class Family:
    """Make it just before the child, give the child `mark` in its environment, then `adopt` it."""

    def __init__(self) -> None:
        with _hiring:
            self.mark = {_hire_warden(os.getpid()): str(next(_numbers))}
        self._judged = set(psutil.pids())  # only newer processes are ever looked at
        self._members: dict[int, psutil.Process] = {}
        self._head, self._lock = 0, Lock()

    def adopt(self, pid: int) -> None:
        self._head = pid
        _unended.add(self)

    def memory(self) -> int:
        """The bytes that all of them hold."""
        total = 0
        with self._lock:
            self._take_in_newcomers()
            for pid, member in list(self._members.items()):
                try:
                    total += member.memory_info().rss
                except psutil.Error:
                    if not member.is_running():
                        del self._members[pid]
        return total

    def end(self) -> None:
        with self._lock:
            if self not in _unended:
                return
            self._take_in_newcomers()
            _kill_group(self._head)
            while self._members:
                _kill(list(self._members.values()))
                self._members.clear()
                self._take_in_newcomers()  # one may have been born meanwhile
            _unended.discard(self)

    def _take_in_newcomers(self) -> None:
        pids = set(psutil.pids())
        for pid in sorted(pids - self._judged):
            with suppress(psutil.Error, OSError):
                process = psutil.Process(pid)
                parent = process.ppid()
                if parent == os.getpid() and pid != self._head:
                    continue  # the head of another family
                is_kin = pid == self._head or parent in self._members
                if is_kin or self.mark.items() <= process.environ().items():
                    self._members[pid] = process
        self._judged = pids


def _kill(processes: list[psutil.Process]) -> None:
    for process in processes:
        with suppress(psutil.Error):
            process.kill()


def _kill_group(leader: int) -> None:
    """At one blow, so that a program that forks without end cannot outrun it."""
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(leader, signal.SIGKILL)


@cache
def _hire_warden(our_pid: int) -> str:
    """The name of the mark. The warden waits on a pipe, which the system closes however we end."""
    name = f"MOUSEGAME_RUN_{our_pid}_{time.time_ns()}"
    warden = subprocess.Popen(
        [sys.executable, "-P", __file__, name, str(psutil.Process().create_time())],
        stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, **APART,
    )  # fmt: skip

    @atexit.register
    def dismiss() -> None:
        if os.getpid() == our_pid:  # and not a fork of ours
            for family in list(_unended):
                family.end()
            warden.kill()
            warden.communicate()

    return name


def _keep_watch(name: str, since: float) -> None:
    sys.stdin.buffer.read()
    for process in psutil.process_iter():
        with suppress(psutil.Error, OSError):
            if process.create_time() >= since - 1 and name in process.environ():
                offspring = process.children(recursive=True)
                _kill_group(process.pid)
                _kill([process, *offspring])


if __name__ == "__main__":
    _keep_watch(sys.argv[1], float(sys.argv[2]))
