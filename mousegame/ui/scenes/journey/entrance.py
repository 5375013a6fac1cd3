"""A rival comes onto the map, in a way that shows its habit, and says who it is."""

import math
from collections.abc import Callable
from typing import NamedTuple

import pygame
from pygame import FRect

from mousegame.library.meetings import MapMeeting
from mousegame.phrases import say
from mousegame.ui.board.cast import COLOURS, portrait, surprise
from mousegame.ui.kit import theme
from mousegame.ui.kit.controls import Command
from mousegame.ui.kit.layout import centred, cut_bottom, cut_top
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.scene import Host, Scene

SECONDS = 2.2
_SURPRISED = 0.55, 0.8  # as shares of the time
_FACE = 210


class _Pose(NamedTuple):
    """How far it is from where it will stand, as shares of the way to the window's edge, and its tilt."""

    right: float
    down: float = 0
    degrees: float = 0


def _tick(time: float) -> _Pose:
    """Like the hand of a clock: down, right, up and left, with a rest after each."""
    corners = (-0.25, -1.6), (-0.25, 0.2), (0.3, 0.2), (0.3, 0), (0, 0), (0, 0)
    beat, part = int(time * 4), min(time * 4 % 1 * 2.5, 1)
    return _Pose(*pygame.Vector2(corners[beat]).lerp(corners[beat + 1], part))


def _charge(time: float) -> _Pose:
    """Right across the window, into its far side, and slowly back."""
    if time < _SURPRISED[0]:
        return _Pose(-1.3 + 2.08 * (time / _SURPRISED[0]) ** 3, 0, -8)
    left = (1 - time) / (1 - _SURPRISED[0])
    return _Pose(0.78 * left**2, -0.25 * abs(math.sin(2 * math.pi * left)) * left, 18 * left)


def _curl(time: float) -> _Pose:
    """In a spiral that always turns left."""
    left = (1 - time) ** 1.5
    angle = -2 * math.tau * left
    return _Pose(
        left * (0.5 * math.sin(angle) - 1.3 * left), left * 0.9 * math.cos(angle), math.degrees(angle)
    )


def _sniff(time: float) -> _Pose:
    """Nose first, in little rushes."""
    turn = 4 * math.tau * time
    return _Pose(-1.3 * (1 - time) - 0.05 * math.sin(turn), 0, -7 + 7 * math.cos(2 * turn))


_WAYS_IN: dict[str, Callable[[float], _Pose]] = {
    "dfs": _tick,
    "charger": _charge,
    "lefty": _curl,
    "nose": _sniff,
}


class EntranceScene(Scene):
    overlay = True

    def __init__(self, app: Host, meeting: MapMeeting, stay: Command, skip: Command) -> None:
        super().__init__(app)
        self.meeting, self._stay, self._skip = meeting, stay, skip
        self.time = 1.0 if app.calm else 0.0  # as a share of the whole
        app.audio.play(f"{meeting.key}-start")

    def update(self, seconds: float) -> bool:
        before, self.time = self.time, min(self.time + seconds / SECONDS, 1)
        if before < _SURPRISED[0] <= self.time:
            self.app.audio.play(f"{self.meeting.key}-surprised")
        return self.time != before

    def draw(self, ui: Ui) -> None:
        meeting, stage = self.meeting, centred(ui.bounds, 480, 470)
        panel = cut_bottom(stage, 186)
        self._draw_rival(ui, centred(cut_bottom(stage, _FACE), _FACE, _FACE))
        if meeting.greeting and self.time == 1:
            _draw_bubble(ui, centred(stage, stage.width, 46), meeting.greeting)

        inside = ui.panel(panel, margin=18)
        ui.text(meeting.name, cut_top(inside, 48), 40, COLOURS[meeting.key], "bold", "centre")
        actions = [
            Action(say("Guess its turns"), self._stay, "enter", "fork", primary=True),
            Action(say("Skip"), self._skip, "k"),
        ]
        ui.toolbar(cut_bottom(inside, 42, 8), actions, "centre", 16)
        ui.caption(meeting.idea, inside, 18, theme.CREAM)

    def _draw_rival(self, ui: Ui, face: FRect) -> None:
        look, pose = self.meeting.key, _WAYS_IN[self.meeting.key](self.time)
        face = face.move(pose.right * ui.bounds.width / 2, pose.down * face.centery)
        picture = portrait(look, round(_FACE * ui.scale))
        ui.image(
            pygame.transform.rotozoom(picture, pose.degrees, 1) if self.time < 1 else picture, face.center
        )
        if _SURPRISED[0] <= self.time < _SURPRISED[1]:
            ui.image(surprise(look, round(96 * ui.scale)), face.move(-10, -10).topright)


def _draw_bubble(ui: Ui, row: FRect, words: str) -> None:
    """Words that come from someone beneath the middle of the row."""
    bubble = centred(row, min(ui.measure(words, 19, "bold") + 36, row.width), row.height)
    ui.box(bubble, theme.CREAM, 16)
    tail = (pygame.Vector2(bubble.midbottom) + corner for corner in ((14, -1), (42, -1), (16, 18)))
    pygame.draw.polygon(ui.surface, theme.CREAM, [corner * ui.scale for corner in tail])
    ui.text(words, bubble.inflate(-20, 0), 19, theme.INK, "bold", "centre")
