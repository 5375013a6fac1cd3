"""One line of typed text. pygame_gui supplies the caret, selection and clipboard."""

import pygame
from pygame import Event, FRect, Rect

from mousegame.ui.kit import theme
from mousegame.ui.kit.fonts import font_path
from mousegame.ui.kit.painter import Painter

LONGEST = 250
_EVENTS = {
    pygame.KEYDOWN,
    pygame.KEYUP,
    pygame.TEXTINPUT,
    pygame.MOUSEBUTTONDOWN,
    pygame.MOUSEBUTTONUP,
}


class TextField:
    def __init__(self, text: str) -> None:
        from pygame_gui import UIManager, elements  # slow to import, and most visits type nothing

        self._initial = text[:LONGEST]
        self._manager: UIManager | None = None
        self._entry: elements.UITextEntryLine | None = None
        self._box = Rect()
        self.composing = ""  # what an input method has so far
        pygame.key.start_text_input()

    @property
    def text(self) -> str:
        return self._entry.get_text() if self._entry else self._initial

    def close(self) -> None:
        pygame.key.set_repeat(0)
        pygame.key.stop_text_input()  # or a Chinese input method would swallow WASD

    def handle(self, event: Event) -> None:
        if event.type in (pygame.TEXTEDITING, pygame.TEXTINPUT):
            self.composing = event.text if event.type == pygame.TEXTEDITING else ""
        if self._entry and event.type in _EVENTS:
            self._entry.process_event(event)

    def update(self, seconds: float) -> None:
        if self._manager:
            self._manager.update(seconds)

    def draw(self, paint: Painter, area: FRect) -> None:
        paint.box(area, theme.WELL, 8)
        box = paint.pixels(area.inflate(-16, -6))
        if box != self._box:
            self._rebuild(box, paint.surface.size, round(18 * paint.scale))
        assert self._manager
        self._manager.draw_ui(paint.surface)
        paint.text(self.composing, area.inflate(-24, 0), colour=theme.GOLD, align="right")

    def _rebuild(self, box: Rect, window: tuple[int, int], pixels: int) -> None:
        from pygame_gui import UIManager, elements

        text, untouched = self.text, self.text == self._initial
        self._box, self._manager = box, UIManager(window, _look(pixels), enable_live_theme_updates=False)
        self._entry = elements.UITextEntryLine(box, self._manager)
        self._entry.set_text_length_limit(LONGEST)
        self._entry.set_text(text)
        self._manager.set_focus_set(self._entry)
        if untouched:
            self._entry.select_range = [0, len(text)]  # so that typing replaces it
        pygame.key.set_text_input_rect(box)


def _look(pixels: int) -> dict[str, object]:
    colours = {
        "dark_bg": theme.WELL,
        "normal_text": theme.CREAM,
        "text_cursor": theme.GOLD,
        "selected_bg": theme.BUTTON_LIT,
        "selected_text": theme.CREAM,
    }
    font = {"name": "field", "size": str(pixels), "regular_path": str(font_path("regular", chinese=True))}
    plain = {"border_width": "0", "shadow_width": "0", "padding": "2,0"}
    return {"text_entry_line": {"colours": colours, "font": font, "misc": plain}}
