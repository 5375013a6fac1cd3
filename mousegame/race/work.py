"""Counting the work of an ambush's proof, in tiles looked at. A million take about a quarter of a second."""

from time import monotonic

from mousegame.progress import Progress

WORK_BETWEEN_REPORTS = 5_000


class OutOfWork(Exception):
    """The time or the work allowed is used up."""


class Work:
    """Counts the work done. Now and then it calls `progress`, and stops the solver if it is over a limit."""

    def __init__(self, seconds: float | None, progress: Progress) -> None:
        self._seconds, self._progress, self._began = seconds, progress, monotonic()
        self._done = self._next_report = 0
        self._most = float("inf")

    def add(self, amount: int) -> None:
        self._done += amount
        if self._done >= self._next_report:
            self._next_report = self._done + WORK_BETWEEN_REPORTS
            taken = monotonic() - self._began
            if self._done > self._most or (self._seconds is not None and taken >= self._seconds):
                raise OutOfWork
            self._progress(taken / self._seconds if self._seconds else 0.0)

    def stop_within(self, amount: int) -> None:
        self._most = min(self._most, self._done + amount)
