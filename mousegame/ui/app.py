"""The game loop: events to the top scene, time to the top scene, and a picture if anything changed."""

import gc
from collections.abc import Iterable
from dataclasses import replace

import pygame
from pygame import Event, Surface, Window

from mousegame.phrases import say
from mousegame.saves.saves import Saves
from mousegame.ui.audio import SOFTER, Audio
from mousegame.ui.kit.controls import Command, Controls
from mousegame.ui.kit.events import waiting_events
from mousegame.ui.kit.input import DIRECTIONS, Input, Press
from mousegame.ui.kit.jobs import frame_under_way
from mousegame.ui.kit.language import choose_language
from mousegame.ui.kit.painter import Look, scale_for
from mousegame.ui.kit.widgets import Ui
from mousegame.ui.notice import Notice
from mousegame.ui.scene import Scene
from mousegame.ui.sounds.music import MAIN_TUNE

FRAMES_PER_SECOND = 60
LONGEST_FRAME = 0.1  # dragging the window stalls the loop, and the rival must not leap afterwards
SMALLEST = 200, 150  # a window smaller than this shows the corner of a picture this size
_POINTER_EVENTS = {pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP}
# A stick that trembles at rest sends events for ever, and is no reason to draw.
_STICK_EVENTS = {pygame.CONTROLLERAXISMOTION, pygame.JOYAXISMOTION}
# Nor are these, on a screen that has said what its layout depends on.
_INPUT_EVENTS = _STICK_EVENTS | _POINTER_EVENTS | {
    pygame.MOUSEWHEEL, pygame.KEYDOWN, pygame.KEYUP, pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP,
    pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP, pygame.JOYHATMOTION,
}  # fmt: skip


class App:
    def __init__(self, window: Window, saves: Saves) -> None:
        self.window, self.saves = window, saves
        self.audio, self.input = Audio(), Input()
        self.scenes: list[Scene] = []
        self.pointer = (-1, -1)
        self.hovering: tuple[int, int] | None = None
        self._notice = Notice(saves.notices)
        self._fullscreen = False
        self._in_front = True  # of other programs' windows
        self._stale = True  # the layout
        self._lit: object = None  # the focus, the hover and the kind of keys that the layout shows
        self._unshown = False
        self._scene_closed = False
        self._apply_settings()
        self.ui = self._new_ui(Surface(SMALLEST))

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def calm(self) -> bool:
        return self.saves.settings.reduced_motion

    def push(self, scene: Scene) -> None:
        if self.scenes:
            self._cover()
        self.scenes.append(scene)

    def pop(self) -> None:
        self._cover()
        closed = self.scenes.pop()
        closed.close()
        closed.controls.clear()
        self._scene_closed |= not closed.overlay  # a dialog is too small to be worth a pause
        if self.scenes:
            self.scene.resume()

    def unwind(self, depth: int, then: Command = lambda: None) -> None:
        """Leave scenes until `depth` remain, unless one of them is asked and says no."""

        def leave() -> None:
            self.pop()
            self.unwind(depth, then)

        if len(self.scenes) > depth:
            self.scene.ask_to_leave(leave)
        else:
            then()

    def change(self, **settings: object) -> None:
        self.saves.change(**settings)
        self._apply_settings()
        self._stale = True

    def notify(self, notice: str) -> None:
        self._notice.show(notice)
        self._stale = True

    def run(self) -> None:
        clock, seconds = pygame.Clock(), 0.0
        while self.scenes:
            self.frame(waiting_events(), seconds)
            seconds = clock.tick(FRAMES_PER_SECOND) / 1000

    @frame_under_way()
    def frame(self, events: Iterable[Event], seconds: float) -> None:
        seconds = min(seconds, LONGEST_FRAME)
        for event in events:
            if self.scenes:
                self._dispatch(event)
        if self.scenes and (repeated := self.input.repeat(seconds)):
            self._press(repeated)
        if self.scenes:
            changes = [scene.refresh(seconds) for scene in self._showing()]
            changes += [
                self.scene.update(seconds),
                self._notice.update(seconds, self._showing()[0] if self.scenes else None),
            ]
            self._stale |= any(changes)
            if self.scenes and self._repaint():
                self.window.flip()
        if self.scenes:
            self._play_music(seconds)  # after the picture, so that the first frame does not wait for it
        if self._scene_closed:
            gc.collect()  # a scene and its controls refer to each other, so only this frees their pictures
            self._scene_closed = False

    def _play_music(self, seconds: float) -> None:
        tune = next((scene.tune for scene in reversed(self.scenes) if scene.tune), MAIN_TUNE)
        loudness = SOFTER if self._showing()[0].studies else 1
        self.audio.play_music(seconds, tune, loudness if self._in_front else 0)

    def _repaint(self) -> bool:
        """Draw as little as brings the picture up to date. Returns whether the window has yet to show it."""
        if self._notice.words and any(part.outdated for part in self.ui.parts):
            self._stale = True  # it may lie over that part
        self._lay_out_if_stale()
        for number, part in enumerate(self.ui.parts, 1):
            if part.outdated:
                part.repaint(later=self.ui.parts[number:])
                self._unshown = True
        unshown, self._unshown = self._unshown, False
        return unshown

    def _lay_out_if_stale(self) -> None:
        if self._stale or self.ui.outdated or self._lit != (self.scene.controls.lit, self.input.by_gamepad):
            self.draw()

    def draw(self) -> None:
        """Lay the whole screen out afresh."""
        self.ui.parts.clear()  # they refer to it, and would wait for the garbage collector
        screen = self.window.get_surface()
        fits = screen.width >= SMALLEST[0] and screen.height >= SMALLEST[1]
        self.ui = ui = self._new_ui(screen if fits else Surface(SMALLEST))
        for scene in self._showing():
            if scene.overlay:
                ui.dim()
                ui.parts.clear()
                ui.conditions.clear()
            scene.controls.clear()
            ui.controls = scene.controls if scene is self.scene else Controls()
            scene.draw(ui)
        self._notice.draw(ui)
        if not fits:
            screen.blit(ui.surface)
        self._stale, self._unshown = False, True
        self._lit = self.scene.controls.lit, self.input.by_gamepad
        if not self.scene.steers and self.scene.controls.find_focus():
            self.draw()

    def _new_ui(self, surface: Surface) -> Ui:
        look = Look(scale_for(surface), self.language, self.input.by_gamepad, self.input.keys, self._density)
        return Ui(surface, look)

    def _showing(self) -> list[Scene]:
        base = max(place for place, scene in enumerate(self.scenes) if not scene.overlay)
        return self.scenes[base:]

    def _cover(self) -> None:
        self.scene.suspend()
        self.scene.controls.held = None
        self.input.stop_repeating()
        self._stale = True

    def _dispatch(self, event: Event) -> None:
        if event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED):
            self._in_front = event.type == pygame.WINDOWFOCUSGAINED
        if event.type in _POINTER_EVENTS:
            if event.type == pygame.MOUSEBUTTONDOWN:
                self._lay_out_if_stale()  # a click must meet the controls that earlier events have brought
            self.pointer = self.hovering = event.pos = self._to_pixels(event.pos)
            if event.type == pygame.MOUSEMOTION:
                event.rel = self._to_pixels(event.rel)
            self.scene.point(event, self.ui)
        elif event.type == pygame.QUIT:
            self.unwind(0)
        elif event.type == pygame.DROPFILE:
            self.scenes[0].handle(event)  # the menu knows how to open a level
        elif event.type in (pygame.WINDOWFOCUSLOST, pygame.CONTROLLERDEVICEREMOVED):
            self.input.stop_repeating()
            self.scene.lose_focus()
        elif event.type == pygame.WINDOWFOCUSGAINED:
            self.saves.refresh()
        else:
            self.scene.handle(event)
        for change in self.input.read(event):
            if isinstance(change, Press):
                self._press(change)
            else:
                self.scene.release(change)
        quiet = _INPUT_EVENTS if self.ui.conditions else _STICK_EVENTS
        self._stale |= event.type not in quiet

    def _press(self, press: Press) -> None:
        self._lay_out_if_stale()
        if press.printed in self.scene.controls.shortcuts and not (
            self.scene.runs and press.key in DIRECTIONS
        ):
            press = replace(press, key=press.printed)
            self.input.stop_repeating()  # it is not a direction after all
        self.hovering = None
        if press.key == "f11":
            self.change(fullscreen=not self.saves.settings.fullscreen)
        else:
            self.scene.press(press)
        self._stale |= not self.ui.conditions

    @property
    def _density(self) -> float:
        """On a Retina screen the pointer moves in points, which are larger than pixels."""
        return self.window.get_surface().width / self.window.size[0]

    def _to_pixels(self, point: tuple[int, int]) -> tuple[int, int]:
        return round(point[0] * self._density), round(point[1] * self._density)

    def _apply_settings(self) -> None:
        settings = self.saves.settings
        self.language = choose_language(settings.language)
        self.audio.volume, self.audio.music_volume = settings.volume, settings.music_volume
        self.input.keys = settings.keys
        if settings.fullscreen != self._fullscreen:
            self._fullscreen = settings.fullscreen
            try:
                self.window.set_fullscreen(desktop=True) if self._fullscreen else self.window.set_windowed()
            except pygame.error as error:
                self.notify(say("The window cannot be changed: {reason}", reason=str(error)))
