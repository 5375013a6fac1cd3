"""A puzzle's best score, worked out afresh behind each edit."""

from pygame import FRect

from mousegame.editor.workbench import Workbench
from mousegame.phrases import say
from mousegame.progress import Progress
from mousegame.puzzle.rules import Answer, Crates
from mousegame.puzzle.solver import best_placement
from mousegame.ui.kit import theme
from mousegame.ui.kit.jobs import Job, give_way
from mousegame.ui.kit.layout import centred, cut_left, cut_top
from mousegame.ui.kit.widgets import Action, Ui

_PAUSE = 0.1  # seconds without an edit, before a search is worth starting


class BestScore:
    def __init__(self, bench: Workbench) -> None:
        self.bench = bench
        self.answer: Answer | None = None
        self.revealed = False
        self._job: Job[Answer] | None = None
        self._revision, self._still_for = bench.revision, _PAUSE

    @property
    def shown_crates(self) -> Crates:
        return self.answer.crates if self.answer and self.revealed else ()

    @property
    def reveal_action(self) -> Action:
        label = say("Hide the answer") if self.revealed else say("Show the answer")
        return Action(label, lambda: setattr(self, "revealed", not self.revealed), "h", "crate")

    def update(self, seconds: float) -> None:
        self._still_for += seconds
        if self._revision != self.bench.revision:
            self.stop()
            self.answer, self._revision, self._still_for = None, self.bench.revision, 0
        if self._job and self._job.done():
            self.answer, self._job = self._job.result(), None
        if self.bench.present.crates and not (self.answer or self._job) and self._still_for >= _PAUSE:
            level = self.bench.level()
            self._job = Job(lambda progress: best_placement(level, _between_frames(progress)))

    def stop(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None

    def state(self) -> object:
        return self.answer, self._percent

    @property
    def _percent(self) -> int:
        return int(100 * (self._job.fraction or 0)) if self._job else 0

    def draw(self, ui: Ui, area: FRect) -> None:
        answer = self.answer
        if not answer:
            row = cut_top(area, 20)
            words = say("Trying crates…")
            ui.text(words, cut_left(row, ui.measure(words, 14), 10), 14, theme.MUTED)
            ui.bar(centred(row, row.width, 8), self._percent / 100)
        elif answer.no_puzzle:
            ui.paragraph(answer.no_puzzle, area, 14, theme.GOLD)
        else:
            best = say("Best score") if answer.proved else say("Best found, not proved")
            ui.fact(
                cut_top(area, 20), say("With no crates"), say("{count:,} moves", count=answer.plain_moves)
            )
            ui.fact(cut_top(area, 20), best, say("{count:,} moves", count=answer.moves))
            ui.fact(
                cut_top(area, 20, 6), say("Stars at"), " / ".join(f"{moves:,}" for moves in answer.targets)
            )
            if answer.proved:
                weak = say("Crates add under half to the search. Open up more ways round.")
                ui.paragraph(say("A good puzzle.") if answer.is_worthwhile else weak, area, 14, theme.GOLD)


def _between_frames(progress: Progress) -> Progress:
    def report(fraction: float | None) -> None:
        give_way()
        progress(fraction)

    return report
