"""Stars for a try, against a best that may still be being worked out."""

from datetime import date

from mousegame.maze import Level
from mousegame.progress import Progress
from mousegame.puzzle.answers import known_answer, puzzle_key
from mousegame.puzzle.rules import Answer, fits
from mousegame.puzzle.solver import best_placement
from mousegame.saves.puzzles import PuzzleSaves, Try
from mousegame.ui.kit.jobs import Job, give_way


class Scorer:
    """`saves` is None for a level that the editor is trying out. `day` is that of a daily."""

    def __init__(self, level: Level, saves: PuzzleSaves | None, day: date | None) -> None:
        self._level, self._saves = level, saves
        self._key = str(day) if day else puzzle_key(level)
        self._on_the_day = day == date.today()  # when it was opened: midnight may come in mid-thought
        saved = saves.best(self._key) if saves else None
        self.best = saved if saved and fits(level, saved.crates) else None
        self.last: Try | None = None
        self.answer = known_answer(level)
        self.job = None if self.answer else Job(self._prove)

    def _prove(self, progress: Progress) -> Answer:
        def report(fraction: float | None) -> None:
            progress(fraction)
            give_way()

        return best_placement(self._level, report)

    def collect(self) -> bool:
        """Take the answer if it has come, and give what was tried meanwhile its stars. True if it has."""
        if not (self.job and self.job.done()):
            return False
        self.answer, self.job = self.job.result(), None
        if self.best and self._saves and self.stars(self.best) > self._saves.stars(self._key):
            self._save(self.best)
        return True

    def close(self) -> None:
        if self.job:
            self.job.cancel()

    def stars(self, tried: Try | None) -> int:
        return self.answer.stars(tried.moves, tried.hinted) if tried and self.answer else 0

    def score(self, tried: Try) -> None:
        self.last = tried
        self.best = max(self.best or tried, tried, key=Try.rank)
        self._save(tried)

    def _save(self, tried: Try) -> None:
        if self._saves:
            self._saves.record(self._key, tried, self.stars(tried), self._on_the_day)
