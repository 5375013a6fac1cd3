"""The small cards of the campaign and of My levels."""

from functools import lru_cache

import pygame
from pygame import FRect, Surface

from mousegame.maze import Level
from mousegame.phrases import say
from mousegame.saves.saves import Earned
from mousegame.ui.board import thumbnail
from mousegame.ui.kit import theme
from mousegame.ui.kit.controls import Control
from mousegame.ui.kit.layout import centred, cut_bottom, cut_left
from mousegame.ui.kit.widgets import Ui


def seconds_text(seconds: float) -> str:
    return say("{seconds:,.2f} s", seconds=seconds).replace(" ", "\N{NO-BREAK SPACE}")


def draw_card(ui: Ui, control: Control, title: str) -> tuple[FRect, FRect]:
    """The card and its title. Returns the room for a picture, and for a line beneath the title."""
    ui.plate(control, theme.PANEL, theme.BUTTON)
    picture = control.area.inflate(-14, -14)
    line, name = cut_bottom(picture, 22), cut_bottom(picture, 26, 4)
    ui.text(title, name, 14, weight="bold")
    return picture, line


def draw_picture(ui: Ui, area: FRect, level: Level, world: str, dimmed: bool = False) -> None:
    ui.image(_picture(level, world, ui.pixels(area).size, dimmed), area.center)


def draw_earned(ui: Ui, area: FRect, earned: Earned) -> None:
    stars, best = earned
    ui.stars(centred(cut_left(area, 52), 52, 17), stars)
    if best:
        ui.text(seconds_text(best.seconds), area, theme.SMALL, theme.MUTED, align="right")


@lru_cache(maxsize=24)
def _picture(level: Level, world: str, size: tuple[int, int], dimmed: bool) -> Surface:
    picture = thumbnail(level, world, size).copy()
    if dimmed:
        picture.fill("#968c84", special_flags=pygame.BLEND_RGB_MULT)
    return picture
