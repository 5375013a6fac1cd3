"""Working the game from a program, through the same events as a keyboard, a pointer and a gamepad send."""

import threading
from collections.abc import Hashable, Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Event, Rect

from autoplay.bots import perfect_run
from mousegame.formats import read
from mousegame.maze import Direction, Tile
from mousegame.ui.board import Camera
from mousegame.ui.launch import start
from mousegame.ui.request import Request
from mousegame.ui.scenes.dialogs import Working

FRAME = 1 / 60
_MODIFIERS = {"ctrl": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT}
_SDL_NAMES = {"enter": "return", "+": "="}
_SCANCODE_NAMES = {"=": "equals", "-": "minus", "page up": "pageup", "page down": "pagedown"}


def key_event(kind: int, keys: str) -> Event:
    """`keys` is a name such as "r", "page up" or "ctrl+z"."""
    *modifiers, name = [keys] if keys == "+" else keys.split("+")
    name = _SDL_NAMES.get(name, name)
    scancode = getattr(pygame, f"KSCAN_{_SCANCODE_NAMES.get(name, name).upper()}")
    mod = sum(_MODIFIERS[modifier] for modifier in modifiers)
    return Event(kind, key=pygame.key.key_code(name), scancode=scancode, mod=mod, unicode="")


def _running_jobs() -> list[threading.Thread]:
    return [thread for thread in threading.enumerate() if thread.name == "job"]


class Driver:
    """Time passes only when it is told to, so a run does not depend on the machine's speed."""

    def __init__(
        self, screen: Any = "menu", path: Path | None = None, size: tuple[int, int] = (800, 600), **asked: Any
    ) -> None:
        reading = read(path, asked.get("flags")) if path and path.exists() else None
        self.app = start(Request(screen, path, reading=reading, **asked))
        self.resize(*size)
        self.settle()

    @property
    def scene(self) -> Any:
        return self.app.scene

    @property
    def text(self) -> str:
        """All that the screen says, a line for each piece."""
        return "\n".join(self.app.ui.written)

    def pixels(self) -> NDArray[np.uint8]:
        """The window's colours, by x and then y."""
        return pygame.surfarray.array3d(self.app.window.get_surface())

    def stale_area(self) -> Rect | None:
        """Where the window differs from a fresh layout: a live part's state or smudges miss something."""
        shown = self.pixels()
        self.app.draw()
        xs, ys = (shown != self.pixels()).any(axis=2).nonzero()
        return Rect(xs.min(), ys.min(), np.ptp(xs) + 1, np.ptp(ys) + 1) if len(xs) else None

    def close(self) -> None:
        while self.app.scenes:
            self.app.pop()
        self.app.window.destroy()

    def send(self, *events: Event) -> None:
        self.app.frame(events, FRAME)

    def settle(self) -> None:
        """Let all slow work finish, and whatever it starts in turn."""
        for _ in range(2):
            self.send()
            while (jobs := _running_jobs()) or (self.app.scenes and isinstance(self.scene, Working)):
                for job in jobs[:1]:
                    job.join()
                self.send()

    def wait(self, seconds: float, step: float = 0.1) -> None:
        for _ in range(round(seconds / step)):
            self.app.frame([], step)
        self.settle()

    def resize(self, width: int, height: int) -> None:
        self.app.window.size = width, height
        self.send(*pygame.event.get(), Event(pygame.WINDOWRESIZED))

    def press(self, *keys: str) -> None:
        for key in keys:
            self.send(key_event(pygame.KEYDOWN, key), key_event(pygame.KEYUP, key))
            self.settle()

    def hold(self, key: str, seconds: float) -> None:
        self.send(key_event(pygame.KEYDOWN, key))
        self.wait(seconds - FRAME, FRAME)
        self.send(key_event(pygame.KEYUP, key))

    def run_shortest_route(self) -> None:
        for _ in self.running():
            pass

    def running(self) -> Iterator[None]:
        """Tap each step of the best route while the one before is being walked. Yields each frame."""
        race = self.scene.track.race
        route, drops = perfect_run(race.course)
        for step, (tile, following) in enumerate(pairwise(route)):
            way = Direction.between(tile, following)
            key = way.name.lower()
            while way == race.player.heading.opposite and race.player.tile != tile and not race.finished:
                yield self.send()  # a turn back is obeyed at once, so it must wait for the tile
            yield self.send(key_event(pygame.KEYDOWN, key), key_event(pygame.KEYUP, key))
            while race.player.next_tile != following and not race.finished:
                yield self.send()
            if step in drops:
                yield self.send(key_event(pygame.KEYDOWN, "space"), key_event(pygame.KEYUP, "space"))

    def type(self, text: str) -> None:
        self.send(Event(pygame.TEXTINPUT, text=text))
        self.press("enter")

    def point_at(self, name: Hashable, along: float = 0.5) -> tuple[int, int]:
        """Move to a control. It is named by its key, or by its label if it has no key."""
        area = self.app.ui.pixels(self.scene.controls.named(name).area)
        point = round(area.left + along * area.width), area.centery
        self.send(Event(pygame.MOUSEMOTION, pos=point, rel=(0, 0), buttons=(0, 0, 0)))
        return point

    def click(self, name: Hashable, along: float = 0.5) -> None:
        self.drag(self.point_at(name, along))

    def drag(self, *points: tuple[int, int], button: int = pygame.BUTTON_LEFT) -> None:
        self.send(Event(pygame.MOUSEBUTTONDOWN, pos=points[0], button=button))
        for (x, y), point in pairwise(points):
            self.send(
                Event(pygame.MOUSEMOTION, pos=point, rel=(point[0] - x, point[1] - y), buttons=(1, 0, 0))
            )
        self.send(Event(pygame.MOUSEBUTTONUP, pos=points[-1], button=button))
        self.settle()

    def drag_over(self, *tiles: Tile, button: int = pygame.BUTTON_LEFT) -> None:
        camera: Camera = self.scene.viewer.camera
        self.drag(*map(camera.to_screen, tiles), button=button)

    def drop(self, path: Path) -> None:
        self.send(Event(pygame.DROPFILE, file=str(path)))
        self.settle()
