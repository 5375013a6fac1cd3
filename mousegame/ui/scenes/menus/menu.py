"""The title screen. It opens the others through `screens`, so that it need not wait for them to load."""

from functools import partial
from importlib import import_module
from pathlib import Path

import pygame
from pygame import Event

from mousegame import __version__
from mousegame.phrases import say
from mousegame.progress import Progress
from mousegame.ui import screens
from mousegame.ui.kit import theme
from mousegame.ui.kit.jobs import Job
from mousegame.ui.kit.layout import centred, cut_bottom, cut_left, cut_top, grid
from mousegame.ui.kit.widgets import ARROWS, Action, Ui
from mousegame.ui.request import Request
from mousegame.ui.scene import Host, Scene

# What lies behind each entry. It is shown while the entry has the focus.
_EXPLANATIONS: dict[object, str] = {
    say("Play"): say("The journey, the daily puzzle and all levels"),
    say("Workshop"): say("Build a mouse of your own from cards"),
    say("Daily puzzle"): say("A new puzzle every day, the same for everyone"),
    say("Endless"): say("Ever larger mazes, with three lives"),
    say("Watch"): say("See how the rival searches, step by step"),
    say("My levels"): say("Draw a maze in the editor, or open a file"),
}


def _prepare_journey(progress: Progress) -> None:
    """Load the map's files and levels while the player looks at the title, so that Play answers at once."""
    from mousegame.library.journey import END, level_at

    import_module("mousegame.ui.scenes.journey.scene")
    for stop in range(END):
        progress(stop / END)
        level_at(stop)


class MenuScene(Scene):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._preparing: Job[None] | None = None

    def update(self, seconds: float) -> bool:
        if self.controls.listed and not self._preparing:  # not until the title has been drawn
            self._preparing = Job(_prepare_journey)
        return False

    def suspend(self) -> None:
        if self._preparing:
            self._preparing.cancel()  # the next screen needs the processor

    def draw(self, ui: Ui) -> None:
        ui.surface.fill(theme.BACKDROP)
        page = ui.bounds.inflate(-28, -20)
        footer = cut_bottom(page, 34, 10)
        stage = centred(page, min(page.width - 30, 1040), min(page.height, 580))
        logo, tagline = centred(cut_top(stage, 116), 617, 116), cut_top(stage, 36, 16)
        buttons, explanation = centred(cut_left(stage, 236, 24), 236, 356), cut_bottom(stage, 30)
        artwork = {"logo": logo, "title": stage}
        for name, area in artwork.items():
            ui.order_artwork(name, area)  # another thread draws these while the fonts are opened

        ui.legend(footer, (ARROWS, say("Move")), ("enter", say("Choose")), ("ctrl+v", say("Paste a level")))
        ui.shortcut("ctrl+v", partial(screens.paste, self.app))
        ui.text(__version__, footer, theme.SMALL, theme.FADED, align="right")
        ui.text(say("It is faster than you. It is not smarter."), tagline, 19, theme.MUTED, align="centre")
        ui.text(_EXPLANATIONS.get(self.controls.focus, ""), explanation, 15, theme.MUTED, align="centre")
        app = self.app
        play = Action(say("Play"), partial(screens.journey, app), icon="play", primary=True)
        ui.button(cut_top(buttons, 62, 12), play, 24)
        others = [
            Action(say("Workshop"), partial(screens.workshop, app), icon="workshop"),
            Action(say("Daily puzzle"), partial(screens.daily, app), icon="calendar"),
            Action(say("Endless"), partial(screens.endless, app), icon="endless"),
            Action(say("Watch"), partial(screens.topics, app), icon="eye"),
            Action(say("My levels"), partial(screens.my_levels, app), icon="pencil"),
        ]
        last_row = cut_bottom(buttons, 34, 12)
        for area, action in zip(grid(buttons, 1, len(others)), others, strict=True):
            ui.button(area, action, 17)
        settings = Action(say("Settings"), partial(screens.settings, app), icon="sliders")
        ui.button(cut_left(last_row, 128, 8), settings, 15)
        ui.button(last_row, Action(say("Quit"), partial(app.unwind, 0), icon="door"), 15)
        for name, area in artwork.items():
            ui.artwork(name, area)

    def back(self) -> None:
        """One Esc too many must not close the game; it only points at Quit."""
        self.controls.focus = say("Quit")

    def handle(self, event: Event) -> None:
        if event.type == pygame.DROPFILE:
            self.app.unwind(1, lambda: screens.file(self.app, Path(event.file)))

    def fulfil(self, request: Request) -> None:
        if request.screen == "workshop":
            screens.workshop(self.app, request.challenge)
        elif request.screen != "menu":
            screens.request(self.app, request)
