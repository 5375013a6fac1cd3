"""Three, two, one: the start of a race for two, in which neither player's step can start the clock."""

import math

from pygame import FRect

from mousegame.maze import Level
from mousegame.ui.audio import Audio
from mousegame.ui.kit import theme
from mousegame.ui.kit.layout import centred
from mousegame.ui.kit.widgets import Ui

COUNT_FROM, COUNT_SECONDS = 3, 0.6


class Countdown:
    def __init__(self, audio: Audio, needed: bool) -> None:
        self._audio = audio
        self._left = COUNT_FROM if needed else 0.0
        self.idle = needed  # until somebody steers

    @property
    def over(self) -> bool:
        return not self._left

    def start(self) -> None:
        if self.idle:
            self.idle = False
            self._audio.play("count")

    def call_off(self) -> None:
        if not self.over:
            self._left, self.idle = COUNT_FROM, True

    def update(self, seconds: float) -> None:
        if not self.idle:
            before, self._left = self._left, max(self._left - seconds / COUNT_SECONDS, 0)
            if 0 < math.ceil(self._left) < math.ceil(before):
                self._audio.play("count")

    def draw(self, ui: Ui, area: FRect, level: Level) -> None:
        """In the half of the maze where the mice are not."""
        if not (self.idle or self.over):
            disc = centred(area, 96, 96).move(0, area.height / (4 if 2 * level.mouse[0] < level.rows else -4))
            ui.box(disc.inflate(8, 8), theme.GOLD, 52)
            ui.box(disc, theme.WELL, 48)
            ui.text(str(math.ceil(self._left)), disc, 60, theme.GOLD, "bold", "centre")
