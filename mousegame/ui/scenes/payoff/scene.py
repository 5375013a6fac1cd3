"""Playing a replay in the window. Any key or click skips it."""

import pygame
from pygame import Event, FRect

from mousegame.phrases import say
from mousegame.ui.board import Specks
from mousegame.ui.kit import theme
from mousegame.ui.kit.controls import Command
from mousegame.ui.kit.input import Press
from mousegame.ui.kit.layout import cut_bottom, cut_left, cut_top
from mousegame.ui.kit.widgets import Ui
from mousegame.ui.scene import Host, Scene
from mousegame.ui.scenes.payoff.replay import Replay
from mousegame.ui.scenes.payoff.stage import ReplayStage

_STILL_RUNNING = 0.4  # seconds in which a direction is the end of the player's run, and not a wish to skip
_CAPTION = 80  # as tall as all that is above the maze in a race, so that the maze does not move


def show_replay(app: Host, replay: Replay, world: str, then: Command, retry: Command | None = None) -> None:
    """With reduced motion it goes straight on, since what follows shows the replay's end.

    Given `retry`, the key R does that in place of `then`.
    """
    if app.calm:
        then()
    else:
        app.push(ReplayScene(app, replay, world, then, retry or then))


class ReplayScene(Scene):
    steers = True

    def __init__(self, app: Host, replay: Replay, world: str, then: Command, retry: Command) -> None:
        super().__init__(app)
        self.stage, self._then, self._confetti = ReplayStage(replay, world), then, Specks()
        self._retry = retry
        if replay.blame:
            self._sounds = [(replay.blame.seconds, "wrong"), (replay.arrives, "snatch")]
        else:
            self._confetti.burst(next(iter(replay.eaten)), 60, "confetti")
            surprised = f"{replay.rival.look}-surprised"
            self._sounds = [(replay.arrives, "empty-plate"), (replay.arrives + 0.15, surprised)]

    def update(self, seconds: float) -> bool:
        stage = self.stage
        stage.seek(stage.seconds + seconds)
        self._confetti.update(seconds)
        while self._sounds and self._sounds[0][0] <= stage.seconds:
            self.app.audio.play(self._sounds.pop(0)[1])
        if stage.seconds >= stage.replay.seconds:
            self.back()
        return False

    def back(self) -> None:
        self.app.pop()
        self._then()

    def press(self, press: Press) -> None:
        if press.key == "r" and press.direction is None:
            self.app.pop()
            self._retry()
        elif not press.repeated and (press.direction is None or self.stage.seconds > _STILL_RUNNING):
            self.back()

    def handle(self, event: Event) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN:
            self.back()

    def draw(self, ui: Ui) -> None:
        stage = self.stage
        ui.surface.fill(theme.BACKDROP)
        body = ui.bounds.inflate(-28, -20)
        caption, footer = cut_top(body, _CAPTION, 6), cut_bottom(body, 34, 10)
        ui.text(say("Any key skips"), footer, theme.SMALL, theme.MUTED, align="right")
        if stage.replay.blame:  # or the jump back in time would look like a fault
            ui.icon("retry", cut_left(footer, 24, 6).center, 20, theme.GOLD)
            ui.text(say("Replay: where it was lost"), footer, 15, theme.GOLD, "bold")
        ui.live(
            caption,
            stage.draw_caption,
            lambda: (stage.replay.wasted(stage.seconds), stage.seconds >= stage.replay.arrives),
        )
        ui.live(body, self._draw_stage, lambda: stage.seconds)

    def _draw_stage(self, ui: Ui, area: FRect) -> None:
        self.stage.draw(ui, area)
        self._confetti.draw(ui.surface, self.stage.camera)
