"""A few words that float over any screen for a moment."""

from pygame import FRect

from mousegame.phrases import Phrase
from mousegame.ui.kit import theme
from mousegame.ui.kit.painter import Painter

SECONDS = 6


class Notice:
    def __init__(self, waiting: list[Phrase]) -> None:
        self._waiting = waiting  # each is shown when there is no other
        self.words, self._seconds_left = "", 0.0

    def show(self, words: str) -> None:
        self.words, self._seconds_left = words, SECONDS

    def update(self, seconds: float) -> bool:
        """Returns whether its words have changed."""
        self._seconds_left -= seconds
        if self._seconds_left > 0 or not (self.words or self._waiting):
            return False
        self.show(self._waiting.pop(0) if self._waiting else "")
        return True

    def draw(self, ui: Painter) -> None:
        if self.words:
            width = min(ui.measure(self.words, 15) + 4, 640)
            height = min(ui.height(self.words, width, 15), 130)
            area = FRect(ui.bounds.centerx - width / 2, 68, width, height)
            ui.box(area.inflate(32, 18), theme.CREAM)
            ui.paragraph(self.words, area, 15, theme.INK, "centre")
