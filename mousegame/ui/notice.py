"""A few words that float over the screen for a moment."""

from collections.abc import Iterator

from pygame import FRect

from mousegame.phrases import Phrase
from mousegame.ui.kit import theme
from mousegame.ui.kit.widgets import Ui
from mousegame.ui.scene import Scene

NOTICE_SECONDS = 6
_SIZE = 15
_PADDING = 32, 18
_WIDEST = 640, 440  # the second leaves room for a side panel
_BELOW_HEADER, _ABOVE_FOOTER, _MARGIN = 59, 60, 20


class Notice:
    def __init__(self, waiting: list[Phrase]) -> None:
        self._waiting = waiting  # trouble with saving; each is shown when there is no other, and in full
        self.show("")

    def show(self, words: str, lasting: bool = False) -> None:
        self.words, self._seconds_left, self._lasting = words, NOTICE_SECONDS if words else 0.0, lasting
        self._screen: Scene | None = None

    def update(self, seconds: float, screen: Scene | None) -> bool:
        """It ends with the screen on which it was first seen. Returns whether its words have changed."""
        self._screen = (self._screen or screen) if self.words else None
        self._seconds_left = self._seconds_left - seconds if self._lasting or screen is self._screen else 0
        if self._seconds_left > 0 or not (self.words or self._waiting):
            return False
        self.show(self._waiting.pop(0) if self._waiting else "", lasting=True)
        return True

    def draw(self, ui: Ui) -> None:
        """In the first place that covers no control, or else where it covers the fewest."""
        if self.words:
            controls = [control.area for control in ui.controls.listed]
            box = min(self._places(ui), key=lambda place: len(place.collidelistall(controls)))
            ui.box(box, theme.CREAM)
            ui.paragraph(self.words, box.inflate(-_PADDING[0], -_PADDING[1]), _SIZE, theme.INK, "centre")

    def _places(self, ui: Ui) -> Iterator[FRect]:
        screen = ui.bounds
        for widest in _WIDEST:
            width = min(ui.measure(self.words, _SIZE) + 4, widest)
            box = FRect(0, 0, width, min(ui.height(self.words, width, _SIZE), 130)).inflate(_PADDING)
            for top in (_BELOW_HEADER, screen.bottom - _ABOVE_FOOTER - box.height):
                for left in (screen.centerx - box.width / 2, _MARGIN, screen.right - _MARGIN - box.width):
                    yield box.move_to(topleft=(left, top))
