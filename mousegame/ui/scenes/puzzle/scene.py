"""Playing a puzzle: set the crates, release the rival, and count its moves."""

from datetime import date
from functools import partial

from pygame import Event, FRect

from mousegame.library.playable import Playable
from mousegame.phrases import say
from mousegame.puzzle.rules import MOST_STARS
from mousegame.ui.kit import theme
from mousegame.ui.kit.controls import Command
from mousegame.ui.kit.input import Press
from mousegame.ui.kit.layout import centred, cut_bottom, cut_right, cut_top
from mousegame.ui.kit.widgets import ARROWS, Action, Ui
from mousegame.ui.open_level import LevelScene, OpenLevel
from mousegame.ui.scene import Host
from mousegame.ui.scenes.dialogs import work
from mousegame.ui.scenes.lessons.watch import WatchScene
from mousegame.ui.scenes.puzzle.panel import draw_message, draw_panel
from mousegame.ui.scenes.puzzle.play import PuzzlePlay, Scorer
from mousegame.ui.scenes.puzzle.sharing import copy_action
from mousegame.ui.viewer import zoom_actions


class PuzzleScene(LevelScene):
    steers = True

    def __init__(self, app: Host, opened: OpenLevel, day: date | None = None) -> None:
        self.day = day  # of a daily
        self._scorer: Scorer | None = None
        super().__init__(app, opened)

    def load(self) -> None:
        self.close()
        level = self.playable.level
        self._scorer = Scorer(level, None if self.opened.trial else self.app.saves.puzzles, self.day)
        self.play = PuzzlePlay(self.app, level, self.playable.world, self._scorer, self._offer_next)
        self.viewer, self.controls.focus = self.play.floor.viewer, None

    def close(self) -> None:
        if self._scorer:
            self._scorer.close()

    def suspend(self) -> None:
        self.play.hand.held = None

    def back(self) -> None:
        self.play.skip()  # a walk that was begun counts
        super().back()

    def steer(self, press: Press) -> None:
        if press.direction is None or self.viewer.pans(press):
            return
        if not self.play.floor.running:
            self.play.hand.move(press.direction)
        elif not press.repeated:
            down, across = press.direction.delta
            self.play.change_speed(across - down)

    def handle(self, event: Event) -> None:
        self.viewer.handle(event, self.app.pointer, self.app.calm, drags=False)
        if not (self.play.floor.running or self._no_puzzle):
            self.play.hand.point(event)

    def update(self, seconds: float) -> bool:
        answered = self.play.scorer.collect()
        self.play.advance(seconds)
        return self.viewer.camera.update(seconds) or answered

    @property
    def _no_puzzle(self) -> str | None:
        if not self.playable.level.crates:
            return say("This level has no crates now.")
        return self.play.scorer.answer.no_puzzle if self.play.scorer.answer else None

    def _offer_next(self) -> None:
        self.controls.focus = "n" if self.playable.has_next else None

    def _watch(self) -> None:
        self.play.skip()
        self.app.push(WatchScene(self.app, self.opened, ["dfs"], crates=self.play.attempt.crates))

    def _next(self) -> None:
        def play_on(playable: Playable) -> None:
            self.opened.switch_to(playable)
            if playable.level.crates:
                self.catch_up()
            else:  # a pack may go on to a race, which starts from its card
                self.app.pop()

        work(self.app, say("Opening the level"), lambda progress: self.playable.next(), play_on)

    def draw(self, ui: Ui) -> None:
        header, body, footer = self.page(ui)
        if self._no_puzzle:
            notice = centred(body, 520, 130)
            ui.paragraph(self._no_puzzle, cut_top(notice, 70, 16), theme.HEADING, align="centre")
            ui.toolbar(
                notice, [Action(say("Watch"), self._watch, "enter", "eye", primary=True)], "centre", 17
            )
        else:
            ui.toolbar(header, self._tools())
            draw_panel(ui, cut_right(body, 256, 12), self.play, self._choices())
            draw_message(ui, cut_bottom(body, 44, 2), self.play, self.playable.hint)
            self._draw_floor(ui, body, footer)
        ui.text(self.playable.title, header, theme.HEADING, weight="bold")

    def _draw_floor(self, ui: Ui, area: FRect, footer: FRect) -> None:
        play, floor = self.play, self.play.floor
        ui.toolbar(footer, zoom_actions([self.viewer], self.app.calm))
        draw = partial(floor.draw, hand=play.hand, pointer=self.app.pointer)
        if floor.running and (walk := floor.walk):
            ui.depends_on(lambda: (self.play, floor.running, floor.walk, play.speed))
            ui.live(area, draw, lambda: (walk.playback.time, self.viewer.camera.state))
            ui.shortcut("enter", play.skip)
            ui.legend(footer, ("down up", say("Slower or faster")))
        else:
            draw(ui, area)
            ui.shortcut("enter", play.hand.use)
            use = say("Choose") if self.controls.named(self.controls.focus) else say("Set or lift a crate")
            ui.legend(footer, (ARROWS, say("Move")), ("enter", use))
            if not ui.look.by_gamepad:
                ui.text(say("You can also click and drag."), footer, theme.SMALL, theme.MUTED, align="right")

    def _tools(self) -> list[Action]:
        attempt, answer = self.play.attempt, self.play.scorer.answer

        def edit(change: Command, possible: object) -> Command | None:
            return partial(self.play.edit, change) if possible else None

        return [
            Action("", edit(attempt.undo, attempt.past), "ctrl+z", "undo"),
            Action("", edit(attempt.redo, attempt.future), "ctrl+y", "redo"),
            Action(say("Clear"), edit(attempt.clear, attempt.crates or attempt.hinted), "c"),
            Action(say("Hint"), edit(self.play.hint, answer and answer.crates), "h"),
            Action(say("Watch"), self._watch, "v"),
        ]

    def _choices(self) -> list[Action]:
        play, best, actions = self.play, self.play.scorer.best, []
        if play.floor.running:
            speed = Action(say("Speed ×{speed}", speed=play.speed), play.cycle_speed, "f", "more")
            return [speed, Action(say("Skip to the end"), play.skip, "space", "last", primary=True)]
        if best and best.crates and set(best.crates) != set(play.attempt.crates):
            restore = partial(play.edit, partial(play.attempt.set, best.crates, best.hinted))
            actions.append(Action(say("Back to your best"), restore, "b", "retry"))
        goes_on = self.playable.has_next and play.scorer.stars(play.result) == MOST_STARS
        if self.day:
            actions.append(copy_action(self.app, self.day))
        elif self.playable.has_next:
            actions.append(Action(say("Next puzzle"), self._next, "n", "more", primary=goes_on))
        return [
            *actions,
            Action(say("Release the mouse"), play.release, "space", "play", primary=not goes_on),
        ]
