"""A puzzle as a kind of level: it has no race, its record is a score, and its report has the best crates."""

from mousegame.maze import Level
from mousegame.phrases import Phrase, say
from mousegame.progress import Progress
from mousegame.puzzle.answers import puzzle_key
from mousegame.puzzle.making import verdict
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
        return say("Set the crates so that the rival's search takes as many moves as possible.")


class PuzzleReport(Report):
    slow_work = "Trying crates"

    def _study(self, thorough: bool, progress: Progress) -> None:
        level = self.course.level
        self.answer = best_placement(level, progress) if thorough else None
        self.crates = self.answer.crates if self.answer else ()
        self._judgement = verdict(level, self.answer, progress) if self.answer else _NO_RACE

    def _find_tip(self, progress: Progress) -> None:
        return None

    @property
    def good_race(self) -> bool:
        return False

    def _verdict(self) -> Phrase:
        return self._judgement

    def facts(self) -> list[tuple[Phrase, str]]:
        answer = self.answer
        facts: list[tuple[Phrase, str]] = []
        if self.solvable:
            facts.append((say("With no crates"), say("{count:,} moves", count=self.moves)))
        if answer and not answer.no_puzzle:
            best = say("Best score") if answer.proved else say("Best found")
            facts.append((best, say("{count:,} moves", count=answer.moves)))
            facts.append((say("Stars at"), " / ".join(f"{moves:,}" for moves in answer.targets)))
        return facts

    def as_json(self) -> dict[str, object]:
        return super().as_json() | (self.answer.as_json(self.course.level.origin) if self.answer else {})

    def _verdict_lines(self) -> list[str]:
        tip = [f"Tip: {self.tip}"] if self.tip else []
        if not self.answer:
            return tip
        judged = [f"Verdict: {self.verdict}"] if self.answer.proved and self.answer.gain else []
        return tip + judged + self.answer.lines(self.course.level)
