"""The stars that a try earns, and what is saved of it."""

from datetime import date
from typing import NamedTuple

from mousegame.formats.code import Challenge
from mousegame.maze import NO_THINGS, Level
from mousegame.phrases import say
from mousegame.progress import Progress
from mousegame.puzzle.answers import known_answer, puzzle_key
from mousegame.puzzle.attempt import Attempt
from mousegame.puzzle.rules import Answer, fits, score
from mousegame.puzzle.solver import best_placement
from mousegame.saves.puzzles import PuzzleSaves, Try, Untried
from mousegame.ui.kit.jobs import Job, give_way


class ScoreToBeat(NamedTuple):
    moves: int
    score: str  # the moves in words, with the help that they had


class Scorer:
    """Gives stars and keeps results, while the best score may still be being worked out.

    `saves` is None for a level that the editor is trying out. `day` is None unless it is a daily.
    """

    def __init__(self, level: Level, saves: PuzzleSaves | None, day: date | None) -> None:
        self._level, self._saves, self._day = level, saves, day
        self._key = str(day) if day else puzzle_key(level)
        self._on_the_day = day == date.today()  # Judged now, since midnight may come during play.
        saved = saves.best(self._key) if saves else None
        self.best = saved if saved and fits(level, saved.things) else None
        self.last: Try | None = None
        self.friend: ScoreToBeat | None = None
        self.answer = known_answer(level)
        self.job = None if self.answer else Job(self._prove)

    def take_challenge(self, challenge: Challenge | None) -> None:
        """Score what a friend set. If it breaks the rules, there is no score to beat."""
        if challenge and challenge.things and (moves := score(self._level, challenge.things)):
            self.friend = ScoreToBeat(moves, challenge.with_its_help(say("{count:,} moves", count=moves)))

    def resume_attempt(self) -> Attempt:
        """Put back the things that were left untried, or else the player's best."""
        saves, day = self._saves, self._day
        untried = saves.untried(self._key) if saves else None
        start = (
            untried
            if untried and fits(self._level, untried.things)
            else self.best or Untried(NO_THINGS, False)
        )
        hinted = start.hinted or bool(saves and day and saves.hint_seen(day))
        return Attempt(self._level, start.things, hinted, daily=bool(day))

    def keep(self, attempt: Attempt) -> None:
        """Save an attempt that has changed, so that it survives leaving the game."""
        if not self._saves:
            return
        self._saves.keep_untried(self._key, Untried(attempt.things, attempt.hinted))
        if self._day and attempt.hinted and not self._saves.hint_seen(self._day):
            self._saves.note_hint_seen(self._day)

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
