"""Reading and writing files without taking too much memory or losing what was there."""

import os
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from mousegame.maze import LevelError
from mousegame.phrases import say

MAX_BYTES = 64 * 2**20
_RENAME_PAUSES = (0.01, 0.04, 0.15)  # seconds
_DRAFT_SECONDS = 60


@contextmanager
def blaming(source: str) -> Iterator[None]:
    """Turn whatever goes wrong with a file into a LevelError that names it."""
    try:
        yield
    except LevelError as error:
        error.source = error.source or source  # the same error, since its class says how to mend it
        raise
    except FileNotFoundError:
        raise LevelError(say("no such file"), source=source) from None
    except OSError as error:
        raise LevelError(say("cannot be read: {reason}", reason=error.strerror), source=source) from None


def read_stream(stream: BinaryIO) -> bytes:
    """In pieces, since one read takes all the memory that it asks for, however small the file."""
    pieces, length = [], 0
    while piece := stream.read(2**18):
        _check_length(length := length + len(piece))
        pieces.append(piece)
    return b"".join(pieces)


def read_file(path: Path) -> bytes:
    if "\0" in str(path):  # no system allows it, and Python would raise a ValueError
        raise FileNotFoundError
    if path.is_dir():
        raise LevelError(say("this is a folder; name a file in it"))
    _check_length(path.stat().st_size)
    with path.open("rb") as stream:
        return read_stream(stream)


def _check_length(length: int) -> None:
    if length > MAX_BYTES:
        raise LevelError(say("the file is larger than the limit of 64 MiB"))


def write_atomically(path: Path, data: bytes) -> None:
    """Leave the old file or the new one, whenever the program is killed or the disk fills."""
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # a device or a pipe must be written to, never replaced
        else:
            _replace(Path(os.path.realpath(path)), data)  # keep a link a link
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None  # the user's name, not the draft's


def _replace(target: Path, data: bytes) -> None:
    draft = target.with_name(f".mousegame-{os.urandom(6).hex()}.tmp")
    try:
        if target.exists():
            target.open("ab").close()  # a rename would ignore that the file is read-only
        with draft.open("xb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        _rename(draft, target)
    finally:
        if draft.exists():
            draft.unlink()
    _sweep_drafts(target.parent)


def _rename(draft: Path, target: Path) -> None:
    """Windows refuses while a virus scanner has either file open, which is never for long."""
    for pause in _RENAME_PAUSES:
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(pause)
    draft.replace(target)


def _sweep_drafts(folder: Path) -> None:
    """Remove what killed programs left. A young draft may be another program's, still being written."""
    with suppress(OSError):
        for draft in folder.glob(f".mousegame-{'[0-9a-f]' * 12}.tmp"):
            if time.time() - draft.stat().st_mtime > _DRAFT_SECONDS:
                draft.unlink()
