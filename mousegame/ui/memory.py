"""Handing back the memory of screens that have closed. Otherwise a long game on Linux grows twofold."""

import ctypes
import gc
import sys

_M_ARENA_MAX = -8  # from malloc.h


def share_one_heap() -> None:
    """glibc gives each thread a heap that stays as large as the largest job that it has held."""
    _call_glibc("mallopt", _M_ARENA_MAX, 1)


def release_memory() -> None:
    gc.collect()  # a scene and its controls refer to each other, and Python cannot tell that they are large
    _call_glibc("malloc_trim", 0)  # or it keeps every free page that lies between blocks in use


def _call_glibc(name: str, *arguments: int) -> None:
    if sys.platform == "linux" and (function := getattr(ctypes.CDLL(None), name, None)):
        function(*arguments)
