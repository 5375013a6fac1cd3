"""The title screen. It opens the others by name, so that it need not wait for their files to load."""

from pathlib import Path

import pygame
from pygame import Event

from mousegame import __version__
from mousegame.phrases import say
from mousegame.ui.kit import theme
from mousegame.ui.kit.layout import centred, cut_bottom, cut_left, cut_top, grid
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.request import Request
from mousegame.ui.scene import Scene, menu_legend


class MenuScene(Scene):
    def draw(self, ui: Ui) -> None:
        ui.surface.fill(theme.BACKDROP)
        page = ui.bounds.inflate(-28, -20)
        footer = cut_bottom(page, 34, 10)
        stage = centred(page, min(page.width - 30, 1040), min(page.height, 580))
        logo, tagline = centred(cut_top(stage, 116), 617, 116), cut_top(stage, 36, 16)
        buttons, artwork = cut_left(stage, 220, 28), {"logo": logo, "title": stage}
        for name, area in artwork.items():
            ui.order_artwork(name, area)  # at launch, the fonts take as long to open

        menu_legend(ui, footer)
        ui.text(__version__, footer, theme.SMALL, theme.FADED, align="right")
        ui.text(say("It is faster than you. It is not smarter."), tagline, 19, theme.MUTED, align="centre")
        actions = [
            Action(say("Play"), lambda: self.app.open("play_next"), icon="play", primary=True),
            Action(say("Campaign"), lambda: self.app.open("campaign"), icon="map"),
            Action(say("Endless"), lambda: self.app.open("endless"), icon="endless"),
            Action(say("Daily puzzle"), lambda: self.app.open("daily"), icon="calendar"),
            Action(say("Watch"), lambda: self.app.open("topics"), icon="eye"),
            Action(say("My levels"), lambda: self.app.open("my_levels"), icon="folder"),
            Action(say("Editor"), lambda: self.fulfil(Request("edit")), icon="pencil"),
            Action(say("Settings"), lambda: self.app.open("settings"), icon="sliders"),
            Action(say("Quit"), lambda: self.app.unwind(0), icon="door"),
        ]
        for area, action in zip(grid(buttons, 1, len(actions), 6), actions, strict=True):
            ui.button(area, action, 17)
        for name, area in artwork.items():
            ui.artwork(name, area)

    def back(self) -> None:
        """One Esc too many must not close the game; it only points at Quit."""
        self.controls.focus = say("Quit")

    def handle(self, event: Event) -> None:
        if event.type == pygame.DROPFILE:
            self.app.unwind(1, lambda: self.app.open("file", Path(event.file)))

    def fulfil(self, request: Request) -> None:
        if request.screen != "menu":
            self.app.open("request", request)
