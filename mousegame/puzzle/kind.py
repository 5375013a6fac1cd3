"""A puzzle as a kind of level: it has no race, its record is a score, and its report has the best crates."""

from mousegame.maze import Level
from mousegame.phrases import Phrase, say
from mousegame.progress import Progress
from mousegame.puzzle.answers import puzzle_key
from mousegame.puzzle.rules import SEALED
from mousegame.puzzle.solver import best_placement
from mousegame.race.course import Course
from mousegame.race.report import Report

_NO_RACE = say("There is no race: this level is a puzzle.")


class PuzzleCourse(Course):
    timed = False

    @staticmethod
    def record_key(level: Level) -> str:
        return puzzle_key(level)

    @property
    def no_race(self) -> Phrase:
        return _NO_RACE

    @property
    def unplayable(self) -> Phrase | None:
        return None if self.search.found else SEALED

    @property
    def rule_text(self) -> Phrase:
        return say("Set crates so that the mouse's search takes as long as it can.")


class PuzzleReport(Report):
    slow_work = "Trying crates"

    def _study(self, thorough: bool, progress: Progress) -> None:
        self.answer = best_placement(self.course.level, progress) if thorough else None
        self.crates = self.answer.crates if self.answer else ()

    def _find_tip(self, progress: Progress) -> None:
        return None

    @property
    def good_race(self) -> bool:
        return False

    def _verdict(self) -> Phrase:
        return _NO_RACE

    def as_json(self) -> dict[str, object]:
        return super().as_json() | (self.answer.as_json(self.course.level.origin) if self.answer else {})

    def _verdict_lines(self) -> list[str]:
        tip = [f"Tip: {self.tip}"] if self.tip else []
        return tip + (self.answer.lines(self.course.level) if self.answer else [])
