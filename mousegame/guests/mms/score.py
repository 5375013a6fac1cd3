"""mms's statistics and score. A *run* goes from the start to a cheese, and a lower score is better."""

from dataclasses import dataclass

from mousegame.search.markings import GoalRun

UNSOLVED_SCORE, RESET_PENALTY = 2000, 15
_SHARE_OF_TOTAL = 0.1


@dataclass
class _Tally:
    half_steps: int = 0
    turns: int = 0
    effective: float = 0  # the distance in cells, with a discount for long straights


class Scorekeeper:
    def __init__(self) -> None:
        self.runs: list[GoalRun] = []
        self.best: GoalRun | None = None
        self._total, self._current = _Tally(), _Tally()
        self._began: int | None = None  # the moment at which the run began; None between runs
        self._penalty = 0

    @property
    def score(self) -> float:
        if not self.best:
            return UNSOLVED_SCORE
        return round(self.best.cost + _SHARE_OF_TOTAL * (self._total.turns + self._total.effective), 3)

    def statistics(self) -> dict[str, float]:
        """By the names that getStat takes. Each is -1 while there is none."""
        best, total, current = self.best, self._total, self._current
        return {
            "total-distance": total.half_steps // 2,
            "total-turns": total.turns,
            "best-run-distance": best.distance if best else -1,
            "best-run-turns": best.turns if best else -1,
            "current-run-distance": current.half_steps // 2,
            "current-run-turns": current.turns,
            "total-effective-distance": total.effective,
            "best-run-effective-distance": best.effective_distance if best else -1,
            "current-run-effective-distance": current.effective,
            "score": self.score,
        }

    def leave_start(self, moment: int) -> None:
        self._began, self._current = moment, _Tally(effective=self._penalty)
        self._total.effective += self._penalty
        self._penalty = 0

    def count_move(self, half_steps: int) -> None:
        """One command. Each cell after its second counts half, as a real mouse gathers speed."""
        cells = half_steps / 2
        for tally in self._tallies():
            tally.half_steps += half_steps
            tally.effective += min(cells, 1 + cells / 2)

    def count_turn(self) -> None:
        for tally in self._tallies():
            tally.turns += 1

    def reach_cheese(self, moment: int) -> None:
        if self._began is None:
            return  # it has not been back to the start since its last run
        tally = self._current
        run = GoalRun(self._began, moment, tally.half_steps // 2, tally.turns, tally.effective)
        self.runs.append(run)
        if not self.best or run.cost < self.best.cost:
            self.best = run
        self._began = None

    def reach_start(self, by_reset: bool = False) -> None:
        self._began = None
        if by_reset:
            self._penalty = RESET_PENALTY

    def _tallies(self) -> list[_Tally]:
        return [self._total] if self._began is None else [self._total, self._current]
