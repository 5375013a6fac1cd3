"""The author's report, kept up to date as the level is drawn.

A quick report follows every edit. When the author pauses, a thorough one adds the tip and the best placement.
"""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from mousegame.editor.workbench import Workbench
from mousegame.kinds import course_of, kind_of, report_on
from mousegame.maze import Level, Things
from mousegame.maze.things import NO_THINGS
from mousegame.phrases import Phrase, say
from mousegame.progress import Progress
from mousegame.race.course import Course
from mousegame.race.report import Report
from mousegame.ui.board import Route
from mousegame.ui.kit import theme
from mousegame.ui.kit.jobs import Job, give_way
from mousegame.ui.kit.layout import centred, cut_bottom, cut_left, cut_top
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.scenes.dialogs import draw_shuttle, shuttle_step

_SMALL = 10_000  # tiles; on a larger level, even the quick report waits for a pause
_PAUSE = 0.3  # seconds without an edit
_PATIENCE = 0.15  # seconds for which an outdated report is still shown


class _Words(NamedTuple):
    solvable: bool
    facts: list[tuple[Phrase, str]]
    verdict: str | None  # None while the search for a placement is still to come
    tip: str


class Findings(NamedTuple):
    revision: int
    report: Report
    route: Route
    thorough: bool
    words: _Words


def _examine(level: Level, opened: Course, revision: int, thorough: bool, progress: Progress) -> Findings:
    def between_frames(fraction: float | None) -> None:
        give_way()
        progress(fraction)

    give_way()
    course = opened if opened.level == level else course_of(level)  # a huge one is slow to make again
    found = report_on(course, thorough, between_frames)
    verdict = found.verdict if thorough or not found.slow_work else None
    words = _Words(found.solvable, found.facts(), verdict, found.tip or "")
    return Findings(revision, found, Route(found.shortest_route), thorough, words)


class Analysis:
    def __init__(self, bench: Workbench, opened: Course) -> None:
        self.bench, self._opened = bench, opened
        self.revealed = False  # whether the author has asked to see a puzzle's answer
        self._latest: Findings | None = None
        self._job: Job[Findings] | None = None
        self._placing = False  # That job may take ten seconds, so an edit cancels it.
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
        return bool(self._latest and self._latest.thorough and self.current)

    @property
    def shown_revision(self) -> tuple[int, bool] | None:
        return (self.findings.revision, self.findings.thorough) if self.findings else None

    @property
    def is_raced(self) -> bool:
        return kind_of(self.bench.present).course.timed

    @property
    def shown_route(self) -> Route | None:
        return self.findings.route if self.findings and self.is_raced else None

    @property
    def shown_things(self) -> Things:
        """A puzzle's crates and crumbs are its whole answer, so they show only when asked for."""
        shown = self.current and (self.is_raced or self.revealed)
        return self.findings.report.things if self.findings and shown else NO_THINGS

    def update(self, seconds: float, busy: bool) -> None:
        """A frame of a zoom is too `busy` to start a job or to show its findings."""
        bench = self.bench
        if self._revision == bench.revision:
            self._still_for += seconds
        else:
            self._revision, self._still_for = bench.revision, 0
            self.stop_placing()
        if busy or self._complete:
            return
        self._stale_for = 0 if self.current else self._stale_for + seconds
        if not self._still_for and self._stale_for < _PATIENCE / 3:
            return  # This frame has an edit to draw, and the report can still wait.
        if self._job and self._job.done():
            self._latest, self._job, self._placing = self._job.result(), None, False
            if self.current or bench.walls.size <= _SMALL:
                self._stale_for = 0
        paused = self._still_for >= _PAUSE
        due = not self._complete if paused else bench.walls.size <= _SMALL and not self.current
        if due and not self._job:
            self._start_job(paused)

    def _start_job(self, paused: bool) -> None:
        level = self.bench.level()
        is_slow = bool(kind_of(level).report.slow_work)
        thorough = paused and (self.current or not is_slow)  # Slow work waits for the quick report.
        self._placing = thorough and is_slow
        self._job = Job(partial(_examine, level, self._opened, self.bench.revision, thorough))

    def stop_placing(self) -> None:
        if self._job and self._placing:
            self._job.cancel()
            self._job, self._placing = None, False

    def draw(self, ui: Ui, area: FRect) -> None:
        inside = ui.panel(area, margin=10)
        if not self.is_raced:
            label = say("Hide the answer") if self.revealed else say("Show the answer")
            flip = partial(setattr, self, "revealed", not self.revealed)
            ui.button(cut_bottom(inside, 28, 2), Action(label, flip, "h", "bulb"), 14)
        ui.live(inside, self._draw_findings, self._panel_state)

    def _panel_state(self) -> object:
        return (self.findings.words, self._percent) if self.findings else shuttle_step()

    @property
    def _percent(self) -> int:
        return int(100 * (self._job.fraction or 0)) if self._job and self._placing else 0

    def _draw_findings(self, ui: Ui, inside: FRect) -> None:
        if not self.findings:
            ui.text(say("Searching…"), cut_top(inside, 24, 8), 15, theme.MUTED)
            draw_shuttle(ui, cut_top(inside, 10))
            return
        solvable, facts, verdict, tip = self.findings.words
        if self.is_raced or not solvable:  # A puzzle needs this room for its button.
            top, colour = cut_top(inside, 22, 2), theme.GOOD if solvable else theme.BAD
            ui.icon("tick" if solvable else "warning", cut_left(top, 20, 6).center, 18, colour)
            reach = say("The cheese can be reached") if solvable else say("The cheese is cut off")
            ui.text(reach, top, 15, colour, "bold")
        for name, value in facts:
            ui.fact(cut_top(inside, 19), name, value)
        cut_top(inside, 4)
        if solvable and verdict is None:
            row, words = cut_top(inside, 20), say("Trying placements…")
            ui.text(words, cut_left(row, ui.measure(words, 14), 10), 14, theme.MUTED)
            ui.bar(centred(row, row.width, 8), self._percent / 100)
        elif solvable and verdict:
            cut_top(inside, ui.paragraph(verdict, inside, 14, theme.GOLD), 2)
        if ui.height(tip, inside.width, theme.SMALL - 2) <= inside.height:  # Half a tip is no help.
            ui.paragraph(tip, inside, theme.SMALL, theme.MUTED)
