"""A long list, a page at a time."""

from collections.abc import Sequence
from typing import TypeVar

import pygame
from pygame import Event, FRect

from mousegame.ui.kit import theme
from mousegame.ui.kit.layout import cut_right
from mousegame.ui.kit.widgets import Action, Ui

T = TypeVar("T")


class Pages:
    def __init__(self, size: int) -> None:
        self.size, self.number, self._count = size, 0, 1

    def of(self, items: Sequence[T]) -> Sequence[T]:
        self._count = max(-(-len(items) // self.size), 1)
        self.turn(0)
        return items[self.number * self.size : (self.number + 1) * self.size]

    def turn(self, step: int) -> None:
        self.number = min(max(self.number + step, 0), self._count - 1)

    def handle(self, event: Event) -> None:
        if event.type == pygame.MOUSEWHEEL:
            self.turn(-event.y)

    def draw(self, ui: Ui, area: FRect) -> None:
        if self._count > 1:
            ui.toolbar(area, [Action("", lambda: self.turn(1), "page down", "more")])
            place = f"{self.number + 1} / {self._count}"
            ui.text(place, cut_right(area, ui.measure(place, 14), 12), 14, theme.MUTED)
            ui.toolbar(area, [Action("", lambda: self.turn(-1), "page up", "less")])
