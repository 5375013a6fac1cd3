"""A child process and all that it starts, on Windows.

They are kept in a *job object*. Windows puts each process that a member starts into the same job, and ends
them all when the job is closed. That also happens if the game is killed.
"""

import ctypes
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from ctypes import c_int64, c_size_t, c_uint32, c_void_p
from pathlib import Path
from threading import Lock
from typing import Any

import psutil

assert sys.platform == "win32"

# These numbers and structures are those of winnt.h and winbase.h.
_CREATE_SUSPENDED = 0x4
_DIE_ON_UNHANDLED_EXCEPTION, _KILL_ON_JOB_CLOSE = 0x400, 0x2000
_BASIC_ACCOUNTING, _PROCESS_ID_LIST, _EXTENDED_LIMITS = 1, 3, 9
_TICKS_A_SECOND = 10**7
_MOST_LISTED, _MOST_ENDING_SECONDS = 1024, 5
_kernel = ctypes.WinDLL("kernel32", use_last_error=True)
_kernel.CreateJobObjectW.restype = c_void_p


class _Accounting(ctypes.Structure):
    _fields_ = (
        ("user_time", c_int64), ("kernel_time", c_int64), ("period_times", c_int64 * 2),
        ("page_faults", c_uint32), ("all", c_uint32), ("active", c_uint32), ("terminated", c_uint32),
    )  # fmt: skip


class _ProcessIds(ctypes.Structure):
    _fields_ = (("assigned", c_uint32), ("listed", c_uint32), ("ids", c_size_t * _MOST_LISTED))


class _BasicLimits(ctypes.Structure):
    _fields_ = (
        ("times", c_int64 * 2), ("flags", c_uint32), ("working_sets", c_size_t * 2),
        ("processes", c_uint32), ("affinity", c_size_t), ("priorities", c_uint32 * 2),
    )  # fmt: skip


class _ExtendedLimits(ctypes.Structure):
    _fields_ = (("basic", _BasicLimits), ("input_output", c_int64 * 6), ("memory", c_size_t * 4))


class WindowsFamily:
    def __init__(self) -> None:
        self._job, self._lock = c_void_p(_check(_kernel.CreateJobObjectW(None, None))), Lock()
        limits = _ExtendedLimits()
        # The first flag keeps a crash from waiting behind a "has stopped working" box.
        limits.basic.flags = _DIE_ON_UNHANDLED_EXCEPTION | _KILL_ON_JOB_CLOSE
        size = ctypes.sizeof(limits)
        _check(_kernel.SetInformationJobObject(self._job, _EXTENDED_LIMITS, ctypes.byref(limits), size))

    def start(
        self, command: Sequence[str | Path], environment: Mapping[str, str], **options: Any
    ) -> "subprocess.Popen[bytes]":
        """It is paused until it is in the job. Its console is its own, and hidden, so Ctrl+C is ours."""
        flags = _CREATE_SUSPENDED | subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.CREATE_NO_WINDOW
        process = None
        try:
            process = subprocess.Popen(command, env=environment, creationflags=flags, **options)
            handle = c_void_p(int(process._handle))  # type: ignore[attr-defined]
            _check(_kernel.AssignProcessToJobObject(self._job, handle))
            psutil.Process(process.pid).resume()
        except BaseException:
            if process:
                process.kill()
            self.end()
            raise
        return process

    def usage(self) -> tuple[float, int]:
        """The processor seconds that the family has used, and the bytes of memory that it holds now."""
        totals, members, memory = _Accounting(), _ProcessIds(), 0
        with self._lock:
            self._read(_BASIC_ACCOUNTING, totals)
            self._read(_PROCESS_ID_LIST, members)
        job_seconds, thread_seconds = (totals.user_time + totals.kernel_time) / _TICKS_A_SECOND, 0.0
        for pid in members.ids[: members.listed]:
            with suppress(psutil.Error, OSError):
                member = psutil.Process(pid)
                memory += member.memory_info().rss
                if not job_seconds:  # Wine keeps no time for a job, only for each thread
                    thread_seconds += sum(
                        thread.user_time + thread.system_time for thread in member.threads()
                    )
        return job_seconds or thread_seconds, memory

    def end(self) -> None:
        """It waits until they are gone, because Windows cannot delete the folder of a running process."""
        with self._lock:
            if not self._job:
                return
            _kernel.TerminateJobObject(self._job, 1)
            deadline, totals = time.monotonic() + _MOST_ENDING_SECONDS, _Accounting()
            while self._read(_BASIC_ACCOUNTING, totals) and totals.active and time.monotonic() < deadline:
                time.sleep(0.001)
            _kernel.CloseHandle(self._job)
            self._job = c_void_p()

    def _read(self, kind: int, answer: ctypes.Structure) -> bool:
        """Fill in the answer, if the job is still open."""
        address, size = ctypes.byref(answer), ctypes.sizeof(answer)
        return bool(self._job and _kernel.QueryInformationJobObject(self._job, kind, address, size, None))


def _check(result: int | None) -> int:
    if not result:
        raise ctypes.WinError(ctypes.get_last_error())
    return result
