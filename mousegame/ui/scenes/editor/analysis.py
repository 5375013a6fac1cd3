"""The author's report, kept up to date as the level is drawn."""

from typing import NamedTuple

from pygame import FRect

from mousegame.editor.workbench import Workbench
from mousegame.kinds import report
from mousegame.maze import Level
from mousegame.phrases import Phrase, say
from mousegame.progress import Progress
from mousegame.puzzle.rules import Answer, Crates
from mousegame.puzzle.solver import best_placement
from mousegame.race.report import Report
from mousegame.ui.board import Route
from mousegame.ui.kit import theme
from mousegame.ui.kit.jobs import Job, give_way
from mousegame.ui.kit.layout import centred, cut_bottom, cut_left, cut_top
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.scenes.dialogs import draw_shuttle, shuttle_step

_SMALL = 10_000  # tiles: a larger level, like any level's tip, waits until the author pauses
_PAUSE, _PATIENCE = 0.3, 0.15  # seconds


class Findings(NamedTuple):
    revision: int
    report: Report
    route: Route
    with_tip: bool
    words: tuple[bool, list[tuple[Phrase, str]], str, str]  # solvable, facts, verdict and tip


def _examine(level: Level, revision: int, with_tip: bool) -> Findings:
    give_way()
    found = report(level, with_tip and not level.crates, give_way)
    words = found.solvable, found.facts(), found.verdict, found.tip or ""
    return Findings(revision, found, Route(found.shortest_route), with_tip, words)


class Analysis:
    def __init__(self, bench: Workbench) -> None:
        self.bench, self.best = bench, BestScore(bench)
        self._latest: Findings | None = None
        self._job: Job[Findings] | None = None
        self._revision, self._still_for, self._stale_for = bench.revision, _PAUSE, 0.0

    @property
    def findings(self) -> Findings | None:
        """The latest, unless they are too old to be believed. Dropping them at once would flicker."""
        latest = self._latest
        fits = latest and latest.report.unreachable_mask.shape == self.bench.walls.shape
        return latest if fits and self._stale_for < _PATIENCE else None

    @property
    def current(self) -> bool:
        return bool(self._latest and self._latest.revision == self.bench.revision)

    @property
    def _complete(self) -> bool:
        return bool(self._latest and self._latest.with_tip and self.current)

    @property
    def shown_revision(self) -> int | None:
        return self.findings.revision if self.findings else None

    def update(self, seconds: float, busy: bool) -> None:
        """A frame of a zoom is too `busy` to start a job or to show its findings."""
        bench = self.bench
        self.best.update(seconds)
        self._still_for = self._still_for + seconds if self._revision == bench.revision else 0
        self._revision = bench.revision
        if busy or self._complete:
            return
        self._stale_for = 0 if self.current else self._stale_for + seconds
        if not self._still_for and self._stale_for < _PATIENCE / 3:
            return  # this frame has an edit to draw, and the report can still wait
        if self._job and self._job.done():
            self._latest, self._job = self._job.result(), None
            if self.current or bench.walls.size <= _SMALL:
                self._stale_for = 0
        paused = self._still_for >= _PAUSE
        due = not self._complete if paused else bench.walls.size <= _SMALL and not self.current
        if due and not self._job:
            level, revision = bench.level(), bench.revision
            self._job = Job(lambda progress: _examine(level, revision, with_tip=paused))

    def draw(self, ui: Ui, area: FRect) -> None:
        inside = ui.panel(area, margin=10)
        if self.bench.present.crates:
            ui.button(cut_bottom(inside, 30, 6), self.best.reveal_action, 14)
            ui.live(inside, self.best.draw, self.best.state)
            return
        ui.live(inside, self._draw_findings, lambda: self.findings.words if self.findings else shuttle_step())

    def _draw_findings(self, ui: Ui, inside: FRect) -> None:
        if not self.findings:
            ui.text(say("Searching…"), cut_top(inside, 24, 8), 15, theme.MUTED)
            draw_shuttle(ui, cut_top(inside, 10))
            return
        solvable, facts, verdict, tip = self.findings.words
        top, colour = cut_top(inside, 22, 2), theme.GOOD if solvable else theme.BAD
        ui.icon("tick" if solvable else "warning", cut_left(top, 20, 6).center, 18, colour)
        reach = say("The cheese can be reached") if solvable else say("The cheese is cut off")
        ui.text(reach, top, 15, colour, "bold")
        for name, value in facts:
            ui.fact(cut_top(inside, 19), name, value)
        cut_top(inside, 4)
        if solvable:
            cut_top(inside, ui.paragraph(verdict, inside, 14, theme.GOLD), 2)
        if ui.height(tip, inside.width, theme.SMALL - 2) <= inside.height:  # half a tip is no help
            ui.paragraph(tip, inside, theme.SMALL, theme.MUTED)


_SOLVER_PAUSE = 0.1  # seconds without an edit, before a search is worth starting


class BestScore:
    def __init__(self, bench: Workbench) -> None:
        self.bench = bench
        self.answer: Answer | None = None
        self.revealed = False
        self._job: Job[Answer] | None = None
        self._revision, self._still_for = bench.revision, _SOLVER_PAUSE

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
        if self.bench.present.crates and not (self.answer or self._job) and self._still_for >= _SOLVER_PAUSE:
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
