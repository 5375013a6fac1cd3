"""Playing a puzzle: set the crates and crumbs, release the rivals, and count their moves."""

from dataclasses import replace
from datetime import date
from functools import partial

from pygame import Event, FRect

from mousegame.formats.code import Challenge
from mousegame.library.playable import Playable
from mousegame.maze.rivals import names_of
from mousegame.maze.things import Thing, tiles_with
from mousegame.phrases import say
from mousegame.ui.kit import theme
from mousegame.ui.kit.controls import Command
from mousegame.ui.kit.input import Press
from mousegame.ui.kit.layout import centred, cut_bottom, cut_right, cut_top
from mousegame.ui.kit.widgets import ARROWS, Action, Ui
from mousegame.ui.open_level import LevelScene, OpenLevel
from mousegame.ui.scene import Host
from mousegame.ui.scenes.dialogs import work
from mousegame.ui.scenes.files.sharing import share_action
from mousegame.ui.scenes.hints import HintLadder
from mousegame.ui.scenes.lessons.watch import WatchScene
from mousegame.ui.scenes.payoff.sharing import share_or_save
from mousegame.ui.scenes.puzzle import advice
from mousegame.ui.scenes.puzzle.daily import copy_action
from mousegame.ui.scenes.puzzle.panel import SWAP, draw_setup
from mousegame.ui.scenes.puzzle.play import PuzzlePlay
from mousegame.ui.scenes.puzzle.result import draw_result
from mousegame.ui.scenes.puzzle.scorer import Scorer
from mousegame.ui.scenes.race.rival_cards import RivalsDialog
from mousegame.ui.scenes.warm_up import warm_up
from mousegame.ui.viewer import zoom_actions

_SMALL_SIDE = 25  # tiles
_BUTTON, _BUTTON_GAP = 34, 6


class PuzzleScene(LevelScene):
    steers = True

    def __init__(self, app: Host, opened: OpenLevel, day: date | None = None) -> None:
        self.day = day  # None unless it is a daily
        self._scorer: Scorer | None = None
        super().__init__(app, opened)

    def load(self) -> None:
        self.close()
        warm_up()
        level = self.playable.level
        self._scorer = Scorer(level, None if self.opened.trial else self.app.saves.puzzles, self.day)
        self._scorer.take_challenge(self.playable.challenge)
        self.play = PuzzlePlay(self.app, self.playable, self._scorer, self._offer_next)
        self._hints = HintLadder(
            self.app.audio,
            advice.nudge_for(level),
            self.playable.hint,
            costs_stars=True,
            warning=advice.WARNING,
        )
        self.viewer, self.controls.focus = self.play.floor.viewer, None

    def close(self) -> None:
        if self._scorer:
            self._scorer.close()

    def suspend(self) -> None:
        self.play.hand.held = None

    def back(self) -> None:
        self.play.skip()  # A walk that has begun is still scored.
        super().back()

    def press(self, press: Press) -> None:
        if self.play.floor.reacting:
            self.play.skip()
            if press.key in ("space", "enter"):  # It was meant to skip the walk, and came a moment late.
                return
        if press.key == SWAP and SWAP in self.controls.shortcuts and self.controls.focus is None:
            self.controls.shortcuts[SWAP]()
        else:
            super().press(press)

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
        if answered and not self.play.floor.reacting:
            self.play.celebrate()
        moved_on = self.play.advance(seconds)
        return self.viewer.camera.update(seconds) or answered or moved_on

    @property
    def _no_puzzle(self) -> str | None:
        if self.playable.course.timed:
            return say("This level is no longer a puzzle.")
        return self.play.scorer.answer.no_puzzle if self.play.scorer.answer else None

    def _offer_next(self) -> None:
        self.controls.focus = "n" if self._way_on() else None

    def _watch(self) -> None:
        self.play.skip()
        solvers = [rival.solver for rival in self.playable.level.rivals]
        self.app.push(WatchScene(self.app, self.opened, [*solvers], things=self.play.attempt.things))

    def _explain(self) -> None:
        self.app.push(RivalsDialog(self.app, self.play.level, self.play.level.rivals))

    def _way_on(self) -> Action | None:
        """What comes after this puzzle: the journey, or the next level of its world or pack."""
        scorer = self.play.scorer
        if self.opened.go_on and scorer.stars(scorer.best):
            return Action(say("Continue"), self._continue_journey, "n", "play")
        if self.opened.go_on:
            return Action(say("Skip"), self._continue_journey, "n", "skip")
        return Action(say("Next level"), self._next, "n", "play") if self.playable.has_next else None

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
            self._draw_puzzle(ui, header, body, footer)
        ui.text(self.playable.title, header, theme.HEADING, weight="bold")

    def _draw_puzzle(self, ui: Ui, header: FRect, body: FRect, footer: FRect) -> None:
        play, attempt = self.play, self.play.attempt
        answer, best = play.scorer.answer, play.scorer.best
        changes = [
            Action("", self._edit(attempt.undo, attempt.past), "ctrl+z", "undo"),
            Action("", self._edit(attempt.redo, attempt.future), "ctrl+y", "redo"),
            Action(say("Clear"), self._edit(attempt.clear, attempt.can_clear), "c"),
        ]
        watch = Action(say("Watch"), self._watch, "v", "eye" if play.result else "")
        hint = self._hints.action(ui, self._edit(play.hint, answer and answer.things))
        way_on, share, restore = self._way_on(), self._share(ui), self._restore()
        zooms = zoom_actions([self.viewer], self.app.calm)
        for action in *changes, watch, hint, way_on, share, restore, *zooms:
            if action and action.run:
                ui.shortcut(action.key, action.run)  # It works even while its button is hidden.
        ui.shortcut("r", play.retry)

        panel = ui.panel(cut_right(body, 256, 12), 14)
        if play.result:
            extra = watch if play.solved else replace(hint, icon="bulb")
            self._draw_buttons(ui, panel, self._after_a_walk(ui, extra, share, way_on))
            draw_result(ui, panel, play, play.result)
        else:
            ui.toolbar(header, [*(changes if any(change.run for change in changes) else ()), watch])
            ui.toolbar(footer, [way_on, hint] if way_on and play.scorer.stars(best) else [hint])
            if max(play.level.rows, play.level.cols) > _SMALL_SIDE:
                ui.toolbar(footer, zooms)
            if not play.floor.running:
                ui.shortcut("g", play.release)
            buttons = self._during_a_walk() if play.floor.running else [restore, self._release(ui)]
            self._draw_buttons(ui, panel, buttons)
            draw_setup(ui, panel, play, self._explain)
        rule = self.playable.course.rule_text
        advice.draw_advice(ui, cut_bottom(body, advice.HEIGHT), play, rule, self._hints)
        self._draw_floor(ui, body)
        self._draw_legend(ui, footer)

    def _draw_buttons(self, ui: Ui, panel: FRect, actions: list[Action | None]) -> None:
        """They stand at the foot of the panel. None leaves room for one that may come."""
        column = cut_bottom(panel, (_BUTTON + _BUTTON_GAP) * len(actions) - _BUTTON_GAP, _BUTTON_GAP)
        for action in actions:
            spot = cut_top(column, _BUTTON, _BUTTON_GAP)
            if action:
                ui.button(spot, action, 14)

    def _draw_floor(self, ui: Ui, area: FRect) -> None:
        play, floor, hints = self.play, self.play.floor, self._hints
        on_a_button = play.hand.by_keys and self.controls.focus is not None
        over = None if on_a_button else play.hand.over(self.app.pointer)
        draw = partial(floor.draw, hand=play.hand, over=over, calm=self.app.calm)
        if floor.released:
            ui.live(area, draw, lambda: (floor.frame, self.viewer.camera.state))
        else:
            draw(ui, area)
        if floor.running and (walk := floor.walk):
            ui.depends_on(lambda: (self.play, floor.running, floor.walk, walk.met))
            ui.depends_on(lambda: (play.speed, play.hand.thing, hints.words))

    def _draw_legend(self, ui: Ui, footer: FRect) -> None:
        play, hand = self.play, self.play.hand
        if play.floor.running:
            ui.shortcut("enter", play.skip)
            ui.legend(footer, ("down up", say("Slower or faster")))
            return
        ui.shortcut("enter", hand.use)
        keys, use = "enter", say("Set a {thing}", thing=hand.thing.word)
        if self.controls.named(self.controls.focus):
            use = say("Choose")
        elif under := play.attempt.things.get(hand.cursor):
            use = say("Lift the {thing}", thing=under.word)
        elif self._space_sets(ui):
            keys = "space enter"
            ui.shortcut("space", hand.use)
        ui.legend(footer, (ARROWS, say("Move")), (keys, use))
        if not (ui.look.by_gamepad or play.floor.walk or play.attempt.things) and footer.width > 560:
            ui.text(say("You can also click and drag."), footer, theme.SMALL, theme.MUTED, align="right")

    def _space_sets(self, ui: Ui) -> bool:
        """As in an ambush, Space drops what is in hand. Where nothing can drop, it releases the rivals.

        A gamepad's X always releases, since it has no other button for that.
        """
        is_aiming = not self.play.result and self.controls.focus is None
        return is_aiming and self.play.hand.can_drop and not ui.look.by_gamepad

    def _edit(self, change: Command, possible: object) -> Command | None:
        return partial(self.play.edit, change) if possible else None

    def _restore(self) -> Action | None:
        attempt, best = self.play.attempt, self.play.scorer.best
        if not (best and best.things and best.things != attempt.things):
            return None
        restore = partial(self.play.edit, partial(attempt.set, best.things, best.hinted))
        return Action(say("Back to your best"), restore, "b", "undo")

    def _share(self, ui: Ui) -> Action | None:
        tried = self.play.result
        if self.day:
            return copy_action(self.app, self.day)
        if not (tried and tried.things):
            return None
        crates, crumbs = (tiles_with(tried.things, thing) for thing in Thing)
        challenge = Challenge(crates=crates, crumbs=crumbs, hinted=tried.hinted)
        copy_code = share_action(self.app, self.playable, challenge)
        return share_or_save(self.app, ui, copy_code, self.play.floor.replay, self.playable)

    def _release(self, ui: Ui) -> Action:
        rivals = self.play.level.rivals
        label = say("Release both") if len(rivals) > 1 else say("Release {name}", name=names_of(rivals))
        return Action(
            label, self.play.release, "g" if self._space_sets(ui) else "space", "play", primary=True
        )

    def _during_a_walk(self) -> list[Action | None]:
        return [
            Action(say("Speed ×{speed}", speed=self.play.speed), self.play.cycle_speed, "f", "more"),
            Action(say("Skip to the end"), self.play.skip, "space", "last", primary=True),
        ]

    def _after_a_walk(
        self, ui: Ui, extra: Action, share: Action | None, way_on: Action | None
    ) -> list[Action | None]:
        play = self.play
        if play.solved:
            again = Action(say("See it again"), play.release, "space", "retry")
            actions = [extra, share, again, way_on and replace(way_on, primary=True)]
        else:
            ui.shortcut("space", play.retry)
            key = "space" if ui.look.by_gamepad else "r"
            actions = [extra, share, way_on, Action(say("Retry"), play.retry, key, "retry", primary=True)]
        return [action for action in actions if action]
