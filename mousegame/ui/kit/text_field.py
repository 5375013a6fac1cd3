"""One line of typed text. pygame_gui supplies the caret, selection and clipboard."""

from pathlib import Path

import pygame
from pygame import Event, FRect, Rect

from mousegame.phrases import say
from mousegame.ui.kit import theme
from mousegame.ui.kit.font_files import one_for_all
from mousegame.ui.kit.layout import cut_right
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
        self._built_for: tuple[Rect, Path] | None = None
        self.composing = ""  # what an input method has so far
        self._pointer = (-1, -1)
        self._refusal = ""  # shown until the next key or click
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
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            self._pointer = event.pos
        composing_key = self.composing and event.type == pygame.KEYDOWN  # the input method's, not ours
        if self._entry and event.type in _EVENTS and not composing_key:
            if event.type not in (pygame.KEYUP, pygame.MOUSEBUTTONUP):
                self._refusal = ""
            try:
                self._entry.process_event(event)
            except UnicodeDecodeError:  # pygame takes whatever is on the clipboard for UTF-8
                self._refusal = say("Not pasted: it is not UTF-8 text")

    def update(self, seconds: float) -> None:
        if self._manager:
            self._manager.update(seconds)

    def draw(self, paint: Painter, area: FRect) -> None:
        paint.box(area, theme.WELL, 8)
        box = paint.pixels(area.inflate(-16, -6))
        if (box, font := one_for_all(self.text)) != self._built_for:
            self._built_for = box, font
            self._rebuild(box, font, paint.surface.size, round(18 * paint.scale))
            # SDL places an input method's list of candidates in points, not in pixels.
            pygame.key.set_text_input_rect(Rect([round(length / paint.look.density) for length in box]))
        assert self._manager
        self._manager.draw_ui(paint.surface)
        paint.text(self.composing, area.inflate(-24, 0), colour=theme.GOLD, align="right")
        if self._refusal:
            tag = cut_right(area.inflate(-12, -12), paint.measure(self._refusal, theme.SMALL) + 20)
            paint.box(tag, theme.ALARM, 6)
            paint.text(self._refusal, tag, theme.SMALL, align="centre")

    def _rebuild(self, box: Rect, font: Path, window: tuple[int, int], pixels: int) -> None:
        from pygame_gui import UIManager, elements

        text, untouched = self.text, self.text == self._initial
        caret = self._entry.edit_position if self._entry else len(text)
        self._manager = UIManager(window, _look(font, pixels), enable_live_theme_updates=False)
        # pygame_gui would ask SDL, which answers in points. On a Retina screen those are not our pixels.
        self._manager.get_mouse_position = lambda: self._pointer  # type: ignore[method-assign]
        self._entry = elements.UITextEntryLine(box, self._manager)
        self._entry.set_text_length_limit(LONGEST)
        self._entry.set_text(text)
        self._entry.edit_position, self._entry.cursor_has_moved_recently = caret, True
        self._manager.set_focus_set(self._entry)
        if untouched:
            self._entry.select_range = [0, len(text)]  # so that typing replaces it


def _look(file: Path, pixels: int) -> dict[str, object]:
    colours = {
        "dark_bg": theme.WELL,
        "normal_text": theme.CREAM,
        "text_cursor": theme.GOLD,
        "selected_bg": theme.BUTTON_LIT,
        "selected_text": theme.CREAM,
    }
    font = {"name": "field", "size": str(pixels), "regular_path": str(file)}
    plain = {"border_width": "0", "shadow_width": "0", "padding": "2,0"}
    return {"text_entry_line": {"colours": colours, "font": font, "misc": plain}}
