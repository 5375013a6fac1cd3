"""Scripted play in a race, in Watch and in the editor, with each frame timed."""

import time
from collections.abc import Iterator
from pathlib import Path
from random import Random

import pygame
from pygame import Event

from autoplay.driver import FRAME, Driver, key_event

SIZE, FRAMES_A_ZOOM = (1280, 800), 120
Script = Iterator[list[Event]]  # the events of each frame


def _tap(key: str) -> list[Event]:
    return [key_event(pygame.KEYDOWN, key), key_event(pygame.KEYUP, key)]


def race(driver: Driver, dice: Random) -> Script:
    """It runs about, and starts again before anyone wins."""
    for frame in range(1800):
        yield _tap("r" if frame % 150 == 0 else dice.choice("wasd")) if frame % 5 == 0 else []


def _zooms(driver: Driver) -> Script:
    """From the whole maze to the nearest zoom and back, with the frames of each glide."""
    camera = driver.scene.pane.viewer.camera if hasattr(driver.scene, "pane") else driver.scene.viewer.camera
    for key in "+-":
        before = None
        while camera.tile != before:
            before = camera.tile
            yield _tap(key)
            yield from ([] for _ in range(FRAMES_A_ZOOM - 1))


def watch(driver: Driver, dice: Random) -> Script:
    """It plays, and three times a second the timeline is clicked at random."""
    rail = driver.app.ui.pixels(driver.scene.controls.named("timeline").area)
    for frame, events in enumerate(_zooms(driver)):
        if frame % 20 == 10:
            point = dice.randrange(rail.left, rail.right), rail.centery
            events = [
                Event(kind, pos=point, button=1) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
            ]
        yield _tap("space") if frame % 20 == 11 else events


def edit(driver: Driver, dice: Random) -> Script:
    """It paints and erases all the time, in strokes of half a second, with the analysis running."""
    view, point = driver.scene.viewer.camera.view.inflate(-300, -300), (0, 0)
    for frame, events in enumerate(_zooms(driver)):
        button = 1 + 2 * (frame // 30 % 2)
        if frame % 30 == 0:
            point = dice.randrange(view.left, view.right), dice.randrange(view.top, view.bottom)
        point = point[0] + 4, point[1] + dice.randint(-4, 4)
        kind = {0: pygame.MOUSEBUTTONDOWN, 29: pygame.MOUSEBUTTONUP}.get(frame % 30, pygame.MOUSEMOTION)
        yield [*events, Event(kind, pos=point, button=button, rel=(4, 0), buttons=(1, 0, 0))]


SCENES = {"race": ("play", race), "watch": ("watch", watch), "edit": ("edit", edit)}


def measure(scene: str, level: Path) -> list[float]:
    screen, script = SCENES[scene]
    driver, frames = Driver(screen, level, SIZE), []
    for events in script(driver, Random(1)):
        start = time.perf_counter()
        driver.app.frame(events, FRAME)
        frames.append(time.perf_counter() - start)
        time.sleep(0.003)  # as in play, jobs get their turn between frames
    driver.close()
    return frames
