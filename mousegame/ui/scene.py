"""What every screen has in common."""

from typing import Protocol

import pygame
from pygame import Event, FRect

from mousegame.phrases import say
from mousegame.saves.saves import Saves
from mousegame.ui.audio import Audio
from mousegame.ui.kit import theme
from mousegame.ui.kit.controls import Command, Controls
from mousegame.ui.kit.input import Press, Release
from mousegame.ui.kit.layout import cut_bottom, cut_top
from mousegame.ui.kit.widgets import ARROWS, Action, Ui


class Host(Protocol):
    """All that a scene may ask of the window that shows it."""

    saves: Saves
    audio: Audio
    pointer: tuple[int, int]
    hovering: tuple[int, int] | None  # the pointer, until a key is pressed

    @property
    def calm(self) -> bool: ...
    def push(self, scene: "Scene") -> None: ...
    def pop(self) -> None: ...
    def unwind(self, depth: int, then: Command = ...) -> None: ...
    def change(self, **settings: object) -> None: ...
    def notify(self, notice: str) -> None: ...


class Scene:
    overlay = False  # it is drawn over the scene beneath, dimmed
    steers = False  # the direction keys belong to the maze, and only Tab reaches the buttons
    runs = False  # where a layout has a shortcut in the place of W A S D, it steers; Shift reaches it
    studies = False  # the player reads or watches here, so the music is softer

    def __init__(self, app: Host) -> None:
        self.app = app
        self.controls = Controls()

    @property
    def tune(self) -> str | None:
        """The look whose music plays here. None leaves the choice to the scene beneath."""
        return None

    def draw(self, ui: Ui) -> None:
        raise NotImplementedError

    def update(self, seconds: float) -> bool:
        """Let time pass, on the top scene only. Returns whether to lay it out again; live parts need not."""
        return False

    def refresh(self, seconds: float) -> bool:
        """Look for changes on disk, on any scene that shows. Returns whether the picture changed."""
        return False

    def steer(self, press: Press) -> None:
        """A direction was pressed."""
        assert press.direction is not None
        self.controls.move(press.direction)

    def release(self, release: Release) -> None:
        """A key, button or stick was let go."""

    def handle(self, event: Event) -> None:
        """Any event that no control took."""

    def suspend(self) -> None:
        """Another scene covers this one, or it is closing: no release will come for what is held."""

    def resume(self) -> None:
        """It is on top again."""

    def close(self) -> None:
        """It has left the stack for good."""

    def lose_focus(self) -> None:
        self.suspend()

    def ask_to_leave(self, leave: Command) -> None:
        """A scene with unsaved work asks first."""
        leave()

    def back(self) -> None:
        self.ask_to_leave(self.app.pop)

    def press(self, press: Press) -> None:
        controls = self.controls
        focus, focused = controls.focus, controls.named(controls.focus)
        if press.key in ("tab", "shift+tab"):
            controls.cycle(1 if press.key == "tab" else -1)
        elif press.direction is not None and self.steers:
            controls.focus = None
            self.steer(press)
        elif press.direction is not None:
            self.steer(press)
        elif focused and focused.run and (press.key == "enter" or (press.key == "space" and not self.steers)):
            self._choose(focused.run)
        elif press.key in controls.shortcuts:
            controls.shortcuts[press.key]()
        elif press.key == "escape":
            self.back()
        if controls.focus not in (focus, None):
            self.app.audio.play("move")

    def point(self, event: Event, ui: Ui) -> None:
        """The pointer moved, or a button of it went down or up."""
        controls, point = self.controls, ui.units(event.pos)
        under = controls.at(point)
        controls.hover = under.name if under else None
        clicks = event.type != pygame.MOUSEMOTION and event.button == pygame.BUTTON_LEFT
        if clicks and event.type == pygame.MOUSEBUTTONDOWN:
            controls.held = controls.hover
            if self.steers:
                controls.focus = None
        if under and under.focusable and not self.steers:
            controls.focus = under.name
        held = controls.named(controls.held)
        if not held:
            self.handle(event)
        elif held.drag:
            held.drag(min(max((point[0] - held.area.left) / held.area.width, 0), 1))
        if clicks and event.type == pygame.MOUSEBUTTONUP:
            controls.held = None
            if held and held is under and held.run:
                self._choose(held.run)

    def _choose(self, run: Command) -> None:
        self.app.audio.play("select")
        run()

    def page(self, ui: Ui) -> tuple[FRect, FRect, FRect]:
        """Draw the backdrop and the way back. Returns the room left for a header, a body and a footer."""
        ui.surface.fill(theme.BACKDROP)
        body = ui.bounds.inflate(-28, -20)
        header, footer = cut_top(body, 36, 10), cut_bottom(body, 34, 10)
        ui.toolbar(header, [Action("", self.back, "escape", "less")], "left")
        return header, body, footer

    def menu_page(self, ui: Ui, title: str) -> tuple[FRect, FRect, FRect]:
        header, body, footer = self.page(ui)
        ui.text(title, header, theme.HEADING, weight="bold")
        menu_legend(ui, footer)
        return header, body, footer


def menu_legend(ui: Ui, area: FRect) -> None:
    ui.legend(area, (ARROWS, say("Move")), ("enter", say("Choose")))
