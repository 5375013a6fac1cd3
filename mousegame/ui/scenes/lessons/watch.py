"""Watching up to four searches on one clock."""

from dataclasses import replace
from functools import partial

from pygame import Event, FRect

from mousegame.kinds import kind_of
from mousegame.lessons.demonstration import Source, narrate, own_rivals
from mousegame.lessons.narration import Beat
from mousegame.lessons.narrator import Narrator
from mousegame.lessons.playback import SNIFFING_SPEED, Playback, default_speed
from mousegame.lessons.tracing import TraceNarrator
from mousegame.maze import NO_THINGS, Direction, LevelError, Thing, Things
from mousegame.maze.cards import Card
from mousegame.maze.rivals import DFS
from mousegame.phrases import say
from mousegame.ui.kit import theme
from mousegame.ui.kit.input import Press
from mousegame.ui.kit.jobs import Job
from mousegame.ui.kit.layout import centred, cut_bottom, cut_right, cut_top
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.open_level import LevelScene, OpenLevel
from mousegame.ui.scene import Host
from mousegame.ui.scenes.dialogs import BLINK, describe, draw_waiting, order_action, work
from mousegame.ui.scenes.lessons.pane import Pane
from mousegame.ui.scenes.lessons.panel import draw_panel
from mousegame.ui.scenes.lessons.predict import PredictScene
from mousegame.ui.scenes.lessons.side_by_side import arrange, draw_heading
from mousegame.ui.scenes.lessons.solvers import SolversDialog
from mousegame.ui.scenes.lessons.transport import Transport
from mousegame.ui.viewer import zoom_actions

# The words change at most this often, so that they can be read: less often at a speed too high to follow.
_READING_SECONDS, _SAMPLING_SECONDS, _FOLLOWED_SPEED = 0.06, 0.2, 16
_BLURRED_SPEED = 250  # several tiles a frame, so a frame in which the mouse stands still cannot be seen
_SETTLE_SECONDS = 0.3  # a mouse that has been stepped goes on turning for this long
_CARD_HEIGHT, _SMALL_CARD_HEIGHT, _CARD_GAP = 34, 26, 4
_LEAST_CAPTION_TYPE = 10
_THING_LABELS = {Thing.CRATE: say("Crates"), Thing.CRUMB: say("Crumbs")}


class WatchScene(LevelScene):
    studies = True
    steers = True
    playback: Playback

    def __init__(
        self, app: Host, opened: OpenLevel, sources: list[Source], speed: float | None = None,
        timeout: float | None = None, things: Things = NO_THINGS,
    ) -> None:  # fmt: skip
        """With no sources it shows the level's own rivals, and follows its file if that names others."""
        self._chosen = [] if sources == own_rivals(opened.playable.level) else sources
        self._speed, self._timeout, self._given_things = speed, timeout, things
        self.panes: list[Pane] = []
        self._job: Job[list[Narrator]] | None = None
        super().__init__(app, opened)

    def load(self) -> None:
        self._things = self._given_things
        self._search(self.playable.level.order, self._chosen or own_rivals(self.playable.level))

    def _watch_instead(self, sources: list[Source]) -> None:
        self._chosen = sources
        self._search(self.order, sources)

    def _search(self, order: str, sources: list[Source]) -> None:
        if self.panes:
            self._speed = self.playback.speed
        self.close()
        self.order, self.sources, self.panes, self._error = order, sources, [], ""
        self._job = Job(partial(narrate, self.playable.course, sources, order, self._things, self._timeout))
        self._collect(BLINK)

    def _switch_things(self) -> None:
        """With or without the player's things. If there are none in an ambush, those of a winning plan."""
        level = replace(self.playable.level, order=self.order)

        def show(things: Things) -> None:
            self._things = things
            self._search(self.order, self.sources)

        def show_plan(things: Things | None) -> None:
            if things:
                show(things)
            else:
                self.app.notify(
                    say("No winning plan was found.")
                    if things is None
                    else say("No {thing} is needed to win.", thing=level.carried.word)
                )

        if self._things or self._given_things:
            show(NO_THINGS if self._things else self._given_things)
        elif plan := kind_of(level).plan:
            work(self.app, say("Searching…"), partial(plan, level), show_plan)

    def _collect(self, patience: float = 0) -> None:
        if not (self._job and self._job.done(patience)):
            return
        job, self._job = self._job, None
        try:
            self.panes = [Pane(narrator, self.playable) for narrator in job.result()]
        except LevelError as error:  # somebody's solver could not even be started
            self._error = describe(error)
            return
        moves = max(pane.narrator.last_moment for pane in self.panes)
        self.playback = Playback(
            moves,
            self._count_beats,
            self._speed or default_speed(max(pane.narrator.length_worth_watching for pane in self.panes)),
        )
        self._select(max(self.panes, key=lambda pane: (pane.narrator.went_wrong, _is_trace(pane))))
        alone = len(self.panes) == 1  # side by side, the mazes need the room
        needs_panel = self.pane.narrator.went_wrong or _is_trace(self.pane)
        self.panel_open = needs_panel or (alone and self.app.saves.settings.panel_open)
        self._shown, self._restless = (-1.0, 0), 0.0
        self._reading_age = 0.0
        self._reading = self._captioned = 0, 0, False, self.playback.playing

    def _select(self, pane: Pane) -> None:
        self.pane, self.transport = pane, Transport(self.playback, pane.search)

    def _look_inside(self, pane: Pane) -> None:
        self.panel_open = pane is not self.pane or not self.panel_open
        self._select(pane)

    def _fold_panel(self) -> None:
        self.panel_open = not self.panel_open
        if len(self.panes) == 1:
            self.app.change(panel_open=self.panel_open)

    def _count_beats(self, moment: int) -> int:
        """Side by side, refused directions are not shown, so a move takes each search the same time."""
        return len(self.panes[0].narrator.beats(moment)) if len(self.panes) == 1 else 1

    @property
    def beat(self) -> Beat:
        return self._beat_at(self.playback.moment, self.playback.beat)

    def _beat_at(self, moment: int, beat: int) -> Beat:
        return self._beat_of(self.pane, moment, beat)

    def _beat_of(self, pane: Pane, moment: int, beat: int) -> Beat:
        told = pane.narrator.beats(min(moment, pane.narrator.last_moment))
        return told[beat if len(self.panes) == 1 else -1]

    def close(self) -> None:
        if self._job:
            self._job.cancel()

    def update(self, seconds: float) -> bool:
        waited = bool(self._job)
        self._collect()
        if not self.panes:
            return waited
        playback = self.playback
        jumped = playback.time != self._shown[0]
        playback.advance(seconds)
        shown, self._shown = self._shown, (playback.time, playback.beat)
        self._restless = (
            _SETTLE_SECONDS if shown != self._shown or playback.playing else self._restless - seconds
        )
        zooming = [pane.viewer.camera.update(seconds) for pane in self.panes]
        if playback.playing:
            self._reading_age += seconds
            pause = _READING_SECONDS if playback.speed <= _FOLLOWED_SPEED else _SAMPLING_SECONDS
            words_due = self._reading_age >= pause and not (jumped or any(zooming))
        else:
            words_due = shown == self._shown
        # To keep each frame short, a frame draws either new words or a whole new maze, and not both.
        if self._restless > 0 and not (words_due and playback.playing and playback.speed >= _BLURRED_SPEED):
            for pane in self.panes:
                pane.animate(seconds, playback.time, self.beat if pane is self.pane else None, self.app.calm)
        earlier = self._reading
        if words_due:
            self._reading_age = 0.0
            self._reading = playback.moment, playback.beat, self.pane.ended, playback.playing
        self._captioned = earlier if playback.playing else self._reading  # in play it waits a frame more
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
        if self.panes and self.panel_open and self.pane.log:
            self.pane.log.handle(event, self.app.pointer)

    def draw(self, ui: Ui) -> None:
        header, body, footer = self.page(ui)
        self._draw_header(ui, header)
        if self._error:
            ui.paragraph(self._error, centred(body, 600, 160), 18, theme.BAD, "centre")
        elif not self.panes:
            draw_waiting(ui, body, say("Searching…"))
        else:
            ui.depends_on(lambda: (self.panes, self.pane, self.panel_open))
            ui.toolbar(footer, zoom_actions([pane.viewer for pane in self.panes], self.app.calm))
            has_things = bool(self._given_things or kind_of(self.playable.level).plan)
            if has_things:
                ui.toolbar(footer, [self._things_action()])
            self.transport.draw_speed(ui, footer)
            self.transport.draw(ui, cut_bottom(body, 34, 8))
            if self.panel_open:
                inside = ui.panel(cut_right(body, 310, 12), margin=11)
                draw_panel(
                    ui, inside, self.pane, lambda: self.beat, self.playback.seek, lambda: self._reading
                )
            if self.panel_open or len(self.panes) == 1 or has_things:  # their button fills the footer
                ui.legend(footer, ("home end", say("Jump")))
                ui.live(cut_bottom(body, 48, 4), partial(self._draw_caption, 17), lambda: self._captioned)
            else:
                ui.live(footer.inflate(0, 6), partial(self._draw_caption, 14), lambda: self._captioned)
            self._draw_panes(ui, body)

    def _things_action(self) -> Action:
        first, *others = dict.fromkeys(self._given_things.values() or self.playable.level.supply)
        label = say("Things") if others else _THING_LABELS[first]
        return Action(label, self._switch_things, "c", first.value, chosen=bool(self._things))

    def _predict(self) -> None:
        rival = self.pane.search.rival if self.panes else None
        self.app.push(PredictScene(self.app, self.opened, self.order, self._things, rival))

    def _draw_header(self, ui: Ui, header: FRect) -> None:
        app = self.app
        fold = say("Hide panel") if self.panes and self.panel_open else say("Show panel")
        actions = [
            Action(say("Predict"), self._predict, "p"),
            order_action(app, self.order, lambda order: self._search(order, self.sources)),
            Action(
                say("Solvers"),
                lambda: app.push(SolversDialog(app, self.sources, self.playable, self._watch_instead)),
                "m",
            ),
            Action(fold, self._fold_panel if self.panes else None, "i"),
        ]
        ui.toolbar(header, actions)
        ui.text(self.playable.title, cut_top(header, 21), 17, weight="bold")
        if self.panes:
            *longer, shortest = self.pane.narrator.subtitles
            subtitle = next((words for words in longer if ui.measure(words, 12) <= header.width), shortest)
            ui.text(subtitle, header, 12, theme.MUTED)

    def _draw_panes(self, ui: Ui, body: FRect) -> None:
        areas, level = [body], self.pane.level
        height = self._card_height
        if len(self.panes) > 1:
            places = arrange(
                body, len(self.panes), level.rows, level.cols, self._has_rulers, height and height + _CARD_GAP
            )
            areas = [place.maze for place in places]
            for number, (pane, place) in enumerate(zip(self.panes, places, strict=True), 1):
                look = partial(self._look_inside, pane)
                tab = Action(pane.narrator.title, look, str(number), chosen=pane is self.pane)
                draw_heading(ui, place, pane, tab)
        for pane, area in zip(self.panes, areas, strict=True):
            if height:
                strip = cut_top(area, height, _CARD_GAP)
                ui.live(strip, partial(self._draw_cards, pane), partial(self._card_tried, pane))
            ui.live(area, partial(self._draw_pane, pane), partial(self._pane_state, pane))

    @property
    def _card_height(self) -> int:
        """Beside other solvers, the plain search is not worth the room that its cards would take."""
        lists = {pane.narrator.cards for pane in self.panes}
        if len(self.panes) == 1:
            return _CARD_HEIGHT if any(lists) else 0
        return _SMALL_CARD_HEIGHT if lists - {(), DFS.cards} else 0

    def _card_tried(self, pane: Pane) -> Card | None:
        return self._beat_of(pane, *self._reading[:2]).card if pane.narrator.cards else None

    def _draw_cards(self, pane: Pane, ui: Ui, area: FRect) -> None:
        pane.draw_cards(ui, area, self._card_tried(pane))

    @property
    def _has_rulers(self) -> bool:
        return len(self.panes) <= 2

    def _draw_caption(self, size: float, ui: Ui, area: FRect) -> None:
        moment, beat, ended, playing = self._captioned
        sentence = self._beat_at(moment, beat).sentence
        while size > _LEAST_CAPTION_TYPE and ui.height(sentence, area.width, size) > area.height:
            size -= 1
        if ended and _is_trace(self.pane) and self.pane.narrator.went_wrong:
            ui.caption(sentence, area, size, theme.BAD)
        elif ended and self.pane.search.fault:
            ui.caption(say("Here it went wrong.") if self.panel_open else sentence, area, size, theme.BAD)
        elif self.panel_open or not playing or self.playback.speed <= SNIFFING_SPEED:
            ui.caption(sentence, area, size, theme.GOLD if ended else theme.CREAM)

    def _pane_state(self, pane: Pane) -> object:
        return pane.state, self.app.hovering and pane.viewer.tile_under(self.app.hovering)

    def _draw_pane(self, pane: Pane, ui: Ui, area: FRect) -> None:
        pane.draw(ui, area, self._has_rulers)
        match self.controls.hover:
            case ("tile", (int(row), int(col))) if pane is self.pane:
                pane.viewer.name_tile(ui, (row, col))
        pane.viewer.name_tile_under(ui, self.app.hovering)


def _is_trace(pane: Pane) -> bool:
    return isinstance(pane.narrator, TraceNarrator)
