"""A puzzle as a kind of level: its record is a score, and its report has the best placement."""

from mousegame.maze import NO_THINGS, Level
from mousegame.maze.things import bare, counted
from mousegame.phrases import Phrase, say
from mousegame.progress import Progress
from mousegame.puzzle.answers import puzzle_key
from mousegame.puzzle.making import verdict
from mousegame.puzzle.rules import SEALED
from mousegame.puzzle.solver import best_placement
from mousegame.race.course import NO_RACE, Course
from mousegame.race.report import Report


class PuzzleCourse(Course):
    @staticmethod
    def record_key(level: Level) -> str:
        return puzzle_key(level)

    @property
    def unplayable(self) -> Phrase | None:
        return None if self.search.found else SEALED

    @property
    def rule_text(self) -> Phrase:
        supply, rivals = counted(self.level.supply), self.level.rivals
        if len(rivals) > 1:
            return say("Set {supply} to delay both. The first to the cheese is the score.", supply=supply)
        return say(
            "Set {supply} so that {name} takes as many moves as possible.", supply=supply, name=rivals[0].name
        )


class PuzzleReport(Report):
    slow_work = "Trying placements"

    def _study(self, thorough: bool, progress: Progress) -> None:
        level = self.course.level
        self.answer = best_placement(level, progress) if thorough else None
        self.things = self.answer.things if self.answer else NO_THINGS
        self._judgement = verdict(level, self.answer, progress) if self.answer else NO_RACE

    def _verdict(self) -> Phrase:
        return self._judgement

    def facts(self) -> list[tuple[Phrase, str]]:
        answer = self.answer
        facts: list[tuple[Phrase, str]] = []
        if self.solvable:
            facts.append((bare(self.course.level.supply), say("{count:,} moves", count=self.moves)))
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
