"""Watching up to four searches on one clock."""

from dataclasses import replace
from functools import lru_cache, partial

from pygame import Event, FRect

from mousegame.lessons.demonstration import Demonstration, Source, prepare
from mousegame.lessons.narration import Beat, beats, verdict_sentences
from mousegame.lessons.playback import Playback, default_speed
from mousegame.maze import Direction, LevelError
from mousegame.phrases import say
from mousegame.ui.kit import theme
from mousegame.ui.kit.input import Press
from mousegame.ui.kit.jobs import Job, Progress
from mousegame.ui.kit.layout import centred, cut_bottom, cut_right, cut_top
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.open_level import LevelScene, OpenLevel
from mousegame.ui.scene import Host
from mousegame.ui.scenes.dialogs import BLINK, describe, draw_waiting
from mousegame.ui.scenes.lessons.pane import Pane, arrange
from mousegame.ui.scenes.lessons.panel import draw_panel
from mousegame.ui.scenes.lessons.predict import PredictScene
from mousegame.ui.scenes.lessons.solvers import SolversDialog
from mousegame.ui.scenes.lessons.transport import Transport
from mousegame.ui.scenes.order import order_action
from mousegame.ui.viewer import zoom_actions

_READING_SECONDS = 0.06  # words that change more often than this are a blur
_SETTLE_SECONDS = 0.3  # a mouse that has been stepped goes on turning for this long


class WatchScene(LevelScene):
    steers = True
    playback: Playback

    def __init__(
        self, app: Host, opened: OpenLevel, sources: list[Source], speed: float | None = None
    ) -> None:
        self.sources, self._speed = sources, speed
        self.panes: list[Pane] = []
        self._job: Job[list[Demonstration]] | None = None
        super().__init__(app, opened)

    def load(self) -> None:
        self._search(self.playable.level.order, self.sources)

    def _search(self, order: str, sources: list[Source]) -> None:
        level, ready = replace(self.playable.level, order=order), self.playable.course.search

        def run(progress: Progress) -> list[Demonstration]:
            wanted = [ready if source == "dfs" else source for source in sources]
            return [prepare(source, level, partial(progress, None)) for source in wanted]

        if self.panes:
            self._speed = self.playback.speed
        self.close()
        self.order, self.sources, self.panes, self._error = order, sources, [], ""
        self._job = Job(run)
        self._collect(BLINK)

    def _collect(self, patience: float = 0) -> None:
        if not (self._job and self._job.done(patience)):
            return
        job, self._job = self._job, None
        try:
            self.panes = [Pane(demonstration, self.playable.world) for demonstration in job.result()]
        except LevelError as error:  # a student's solver went wrong
            self._error = describe(error)
            return
        moves = max(pane.search.moves for pane in self.panes)
        self._beats = lru_cache(maxsize=4)(beats)  # a frame asks for the same ones many times
        self.playback = Playback(moves, self._count_beats, self._speed or default_speed(moves))
        self._select(self.panes[0])
        self._shown, self._restless = (-1.0, 0), 0.0
        self._reading_age, self._reading = 0.0, (0, 0, False)

    def _select(self, pane: Pane) -> None:
        self.pane, self.transport = pane, Transport(self.playback, pane.search.dead_ends)

    def _count_beats(self, moment: int) -> int:
        """Side by side, nobody stops to sniff: a move takes each search the same time."""
        return len(self._beats(self.panes[0].search, moment)) if len(self.panes) == 1 else 1

    @property
    def beat(self) -> Beat:
        pane = self.pane
        if pane.ended and pane.demonstration.verdict:
            return Beat(verdict_sentences(pane.demonstration.verdict)[0])
        told = self._beats(pane.search, min(self.playback.moment, pane.search.moves))
        return told[self.playback.beat if len(self.panes) == 1 else -1]

    def close(self) -> None:
        if self._job:
            self._job.cancel()

    def update(self, seconds: float) -> bool:
        waited = bool(self._job)
        self._collect()
        if not self.panes:
            return waited
        playback = self.playback
        playback.advance(seconds)
        shown, self._shown = self._shown, (playback.time, playback.beat)
        self._restless = (
            _SETTLE_SECONDS if shown != self._shown or playback.playing else self._restless - seconds
        )
        if self._restless > 0:
            for pane in self.panes:
                pane.animate(seconds, playback.time, self.beat if pane is self.pane else None, self.app.calm)
        for pane in self.panes:
            pane.viewer.camera.update(seconds)
        self._reading_age += seconds
        if self._reading_age >= _READING_SECONDS or not playback.playing:
            self._reading_age, self._reading = 0.0, (playback.moment, playback.beat, self.pane.ended)
        return waited

    def steer(self, press: Press) -> None:
        panned = [pane.viewer.pans(press) for pane in self.panes]
        if self.panes and press.direction is not None and not any(panned):
            down, across = press.direction.delta
            if press.direction in (Direction.LEFT, Direction.RIGHT):
                self.playback.step(across)
            elif not press.repeated:
                self.playback.change_speed(-down)

    def handle(self, event: Event) -> None:
        for pane in self.panes:
            pane.viewer.handle(event, self.app.pointer, self.app.calm)

    def draw(self, ui: Ui) -> None:
        header, body, footer = self.page(ui)
        self._draw_header(ui, header)
        if self._error:
            ui.paragraph(self._error, centred(body, 600, 160), 18, theme.BAD, "centre")
        elif not self.panes:
            draw_waiting(ui, body, say("Searching…"))
        else:
            ui.toolbar(footer, zoom_actions([pane.viewer for pane in self.panes], self.app.calm))
            self.transport.draw_speed(ui, footer)
            self.transport.draw(ui, cut_bottom(body, 34, 8))
            self._draw_searches(ui, body)

    def _draw_header(self, ui: Ui, header: FRect) -> None:
        app, is_open = self.app, self.app.saves.settings.panel_open
        choose = partial(self._search, self.order)
        actions = [
            Action(say("Predict"), lambda: app.push(PredictScene(app, self.opened, self.order)), "p"),
            order_action(app, self.order, lambda order: self._search(order, self.sources)),
            Action(
                say("Solvers"),
                lambda: app.push(SolversDialog(app, self.sources, self.playable.folder, choose)),
                "m",
            ),
            Action(
                say("Hide panel") if is_open else say("Show panel"),
                lambda: app.change(panel_open=not is_open),
                "i",
            ),
        ]
        ui.toolbar(header, actions)
        ui.text(self.playable.title, cut_top(header, 21), 17, weight="bold")
        ui.text(self.pane.demonstration.title if self.panes else "", header, 12, theme.MUTED)

    def _draw_searches(self, ui: Ui, body: FRect) -> None:
        is_open, playback = self.app.saves.settings.panel_open, self.playback
        ui.depends_on(lambda: playback.playing)
        if is_open:
            inside = ui.panel(cut_right(body, 310, 12), margin=11)
            draw_panel(ui, inside, self.pane, lambda: self.beat, lambda: self._reading)
        caption = cut_bottom(body, 48 if is_open else 28, 4)
        if is_open or not playback.playing:
            ui.live(caption, self._draw_caption, lambda: self._reading)
        level = self.pane.level
        for number, (pane, area) in enumerate(
            zip(self.panes, arrange(body, len(self.panes), level.rows, level.cols), strict=True), 1
        ):
            if len(self.panes) > 1:
                tab = Action(
                    pane.demonstration.title,
                    partial(self._select, pane),
                    str(number),
                    chosen=pane is self.pane,
                )
                pane.draw_heading(ui, area, tab)
            ui.live(area, partial(self._draw_pane, pane), partial(self._pane_state, pane))

    def _draw_caption(self, ui: Ui, area: FRect) -> None:
        ui.caption(self.beat.sentence, area, 17, theme.GOLD if self.pane.ended else theme.CREAM)

    def _pane_state(self, pane: Pane) -> object:
        return pane.state, self.app.hovering and pane.viewer.tile_under(self.app.hovering)

    def _draw_pane(self, pane: Pane, ui: Ui, area: FRect) -> None:
        pane.draw(ui, area, rulers=len(self.panes) <= 2)
        match self.controls.hover:
            case ("tile", (int(row), int(col))) if pane is self.pane:
                pane.viewer.name_tile(ui, (row, col))
        pane.viewer.name_tile_under(ui, self.app.hovering)
