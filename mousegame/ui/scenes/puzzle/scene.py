"""Playing a puzzle: set the crates, release the rival, and count its moves."""

from dataclasses import replace
from datetime import date
from functools import partial

from pygame import Event, FRect

from mousegame.formats.code import Challenge
from mousegame.library.playable import Playable
from mousegame.maze.things import Thing, tiles_with
from mousegame.phrases import say
from mousegame.race.pacing import MOST_STARS
from mousegame.ui.kit import theme
from mousegame.ui.kit.controls import Command
from mousegame.ui.kit.input import Press
from mousegame.ui.kit.layout import centred, cut_bottom, cut_right, cut_top
from mousegame.ui.kit.widgets import ARROWS, Action, Ui
from mousegame.ui.open_level import LevelScene, OpenLevel
from mousegame.ui.scene import Host
from mousegame.ui.scenes.dialogs import work
from mousegame.ui.scenes.files.sharing import share_action
from mousegame.ui.scenes.lessons.watch import WatchScene
from mousegame.ui.scenes.puzzle.daily import copy_action
from mousegame.ui.scenes.puzzle.panel import draw_advice, draw_panel
from mousegame.ui.scenes.puzzle.play import PuzzlePlay, Scorer
from mousegame.ui.viewer import zoom_actions

_SMALL_SIDE = 25  # tiles


class PuzzleScene(LevelScene):
    steers = True

    def __init__(self, app: Host, opened: OpenLevel, day: date | None = None) -> None:
        self.day = day  # None unless it is a daily
        self._scorer: Scorer | None = None
        super().__init__(app, opened)

    def load(self) -> None:
        self.close()
        level = self.playable.level
        self._scorer = Scorer(level, None if self.opened.trial else self.app.saves.puzzles, self.day)
        self._scorer.take_challenge(self.playable.challenge)
        self.play = PuzzlePlay(self.app, level, self.playable.world, self._scorer, self._offer_next)
        self.viewer, self.controls.focus = self.play.floor.viewer, None

    def close(self) -> None:
        if self._scorer:
            self._scorer.close()

    def suspend(self) -> None:
        self.play.hand.held = None

    def back(self) -> None:
        self.play.skip()  # A walk that has begun is still scored.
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
        if answered and self.play.scorer.stars(self.play.result) == MOST_STARS:
            self.play.celebrate()
        self.play.advance(seconds)
        celebrating = self.play.floor.confetti.flying
        self.play.floor.confetti.update(seconds)
        return self.viewer.camera.update(seconds) or answered or celebrating

    @property
    def _no_puzzle(self) -> str | None:
        if self.playable.course.timed:
            return say("This level has no crates now.")
        return self.play.scorer.answer.no_puzzle if self.play.scorer.answer else None

    def _offer_next(self) -> None:
        self.controls.focus = "n" if self._way_on() else None

    def _watch(self) -> None:
        self.play.skip()
        self.app.push(WatchScene(self.app, self.opened, ["dfs"], things=self.play.attempt.things))

    def _way_on(self) -> Action | None:
        """What comes after this puzzle: the journey, or the next level of its world or pack."""
        scorer = self.play.scorer
        if self.opened.go_on and scorer.stars(scorer.best):
            return Action(say("Continue"), self._continue_journey, "n", "play")
        if self.opened.go_on:
            return Action(say("Skip"), self._continue_journey, "n", "skip")
        return Action(say("Next level"), self._next, "n", "more") if self.playable.has_next else None

    def _continue_journey(self) -> None:
        assert self.opened.go_on
        self.back()
        self.opened.go_on()

    def _next(self) -> None:
        def play_on(playable: Playable) -> None:
            self.opened.switch_to(playable)
            if playable.course.timed:  # A pack may go on to a race, which starts from its card.
                self.app.pop()
            else:
                self.catch_up()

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
            if (way_on := self._way_on()) and way_on.run:
                ui.shortcut(way_on.key, way_on.run)  # It works even while its button is hidden.
            draw_panel(ui, cut_right(body, 256, 12), self.play, self._choices())
            draw_advice(
                ui, cut_bottom(body, 44, 2), self.play, self.playable.course.rule_text, self.playable.hint
            )
            self._draw_floor(ui, body, footer)
        ui.text(self.playable.title, header, theme.HEADING, weight="bold")

    def _draw_floor(self, ui: Ui, area: FRect, footer: FRect) -> None:
        play, floor = self.play, self.play.floor
        self._offer_zoom(ui, footer)
        on_a_button = play.hand.by_keys and self.controls.focus is not None
        over = None if on_a_button else play.hand.over(self.app.pointer)
        draw = partial(floor.draw, hand=play.hand, over=over)
        if floor.running and (walk := floor.walk):
            ui.depends_on(lambda: (self.play, floor.running, floor.walk, play.speed))
            ui.live(area, draw, lambda: (walk.playback.time, self.viewer.camera.state))
            ui.shortcut("enter", play.skip)
            ui.legend(footer, ("down up", say("Slower or faster")))
        else:
            draw(ui, area)
            if self.playable.hint and not (play.idea_earned or play.attempt.hinted or play.result):
                ui.toolbar(footer, [Action(say("Idea"), partial(play.edit, play.ask_for_idea), "i")])
            ui.shortcut("enter", play.hand.use)
            use = say("Choose") if self.controls.named(self.controls.focus) else say("Set or lift a crate")
            ui.legend(footer, (ARROWS, say("Move")), ("enter", use))
            if not (ui.look.by_gamepad or floor.walk or play.attempt.things):
                ui.text(say("You can also click and drag."), footer, theme.SMALL, theme.MUTED, align="right")

    def _offer_zoom(self, ui: Ui, footer: FRect) -> None:
        """A small level needs no buttons for it, but the keys work on any."""
        actions, level = zoom_actions([self.viewer], self.app.calm), self.playable.level
        if max(level.rows, level.cols) > _SMALL_SIDE:
            ui.toolbar(footer, actions)
        for action in actions:
            if action.run:
                ui.shortcut(action.key, action.run)

    def _tools(self) -> list[Action]:
        play, attempt, answer = self.play, self.play.attempt, self.play.scorer.answer

        def edit(change: Command, possible: object) -> Command | None:
            return partial(play.edit, change) if possible else None

        changes = [
            Action("", edit(attempt.undo, attempt.past), "ctrl+z", "undo"),
            Action("", edit(attempt.redo, attempt.future), "ctrl+y", "redo"),
            Action(say("Clear"), edit(attempt.clear, attempt.can_clear), "c"),
        ]
        hint = Action(say("Hint"), edit(play.hint, answer and answer.things), "h")
        any_to_make = any(change.run for change in changes)
        return [*(changes if any_to_make else ()), hint, Action(say("Watch"), self._watch, "v")]

    def _choices(self) -> list[Action]:
        """The buttons at the foot of the panel."""
        if self.play.floor.running:
            return [
                Action(say("Speed ×{speed}", speed=self.play.speed), self.play.cycle_speed, "f", "more"),
                Action(say("Skip to the end"), self.play.skip, "space", "last", primary=True),
            ]
        play, best, actions = self.play, self.play.scorer.best, []
        solved = play.scorer.stars(play.result) == MOST_STARS
        if best and best.things and best.things != play.attempt.things and not solved:
            restore = partial(play.edit, partial(play.attempt.set, best.things, best.hinted))
            actions.append(Action(say("Back to your best"), restore, "b", "retry"))
        if self.day and best:
            actions.append(copy_action(self.app, self.day))
        elif play.result and play.result.things:
            actions.append(
                share_action(
                    self.app, self.playable, Challenge(crates=tiles_with(play.result.things, Thing.CRATE))
                )
            )
        if (way_on := self._way_on()) and (play.result or play.scorer.stars(best)):
            actions.append(replace(way_on, primary=solved))
        if not play.result:
            return [*actions, Action(say("Release the mouse"), play.release, "space", "play", primary=True)]
        if solved:
            return [Action(say("See it again"), play.release, "space", "play"), *actions]
        return [*actions, Action(say("Try again"), self._try_again, "space", "retry", primary=True)]

    def _try_again(self) -> None:
        self.play.edit(lambda: None)
