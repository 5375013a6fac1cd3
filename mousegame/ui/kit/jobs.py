"""Slow work, done in a thread so that the window keeps answering."""

from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future, wait
from contextlib import contextmanager
from threading import Event, Thread
from typing import Generic, TypeVar

from mousegame.progress import Progress

T = TypeVar("T")

_between_frames = Event()
_between_frames.set()


@contextmanager
def frame_under_way() -> Iterator[None]:
    _between_frames.clear()
    try:
        yield
    finally:
        _between_frames.set()


def give_way(fraction: float | None = None) -> None:
    """Wait until the frame is drawn. Python runs one thread at a time, so a busy job slows the frame.

    Never call this from work that a frame waits for: each would wait for the other.
    """
    _between_frames.wait()


class Job(Generic[T]):
    """One piece of slow work. Its thread is a daemon, so that closing the window never waits for it."""

    def __init__(self, work: Callable[[Progress], T]) -> None:
        self.fraction: float | None = None  # how much is done, if the work can tell
        self._cancelled = False
        self._future: Future[T] = Future()
        Thread(target=self._run, args=(work,), daemon=True, name="job").start()

    def done(self, patience: float = 0) -> bool:
        if patience:
            wait([self._future], patience)
        return self._future.done()

    def result(self) -> T:
        """What the work returned. What it raised is raised here."""
        return self._future.result()

    def cancel(self) -> None:
        """The work stops when it next reports progress."""
        self._cancelled = True

    def _report(self, fraction: float | None) -> None:
        if self._cancelled:
            raise CancelledError
        self.fraction = fraction

    def _run(self, work: Callable[[Progress], T]) -> None:
        try:
            self._future.set_result(work(self._report))
        except Exception as error:
            self._future.set_exception(error)
