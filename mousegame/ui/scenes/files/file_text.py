"""A file's own text on the screen, in columns that line up."""

import re
from collections.abc import Container, Mapping

from pygame import FRect

from mousegame.library.correction import Original
from mousegame.maze import MAX_SIDE
from mousegame.phrases import say
from mousegame.ui.kit import theme
from mousegame.ui.kit.layout import cut_bottom, cut_left, cut_top
from mousegame.ui.kit.painter import Painter

_SIZES = range(20, 9, -1)  # of the type: the largest that shows the whole text is used
_SCROLLING_SIZE = 13  # if none does
_LINE_HEIGHT = 1.35
_NUMBER_WIDTH = 7  # for each digit of a line's number
_MOST_LINES = 2 * MAX_SIDE

Colours = tuple[tuple[str, str], ...]  # each symbol, and its colour


class FileText:
    def __init__(self, original: Original, at_fault: int | None = None) -> None:
        self._at_fault = at_fault
        self._lines = original.lines(max((at_fault or 1) - _MOST_LINES // 2, 1), _MOST_LINES)
        self._widest = max((len(text) for _, text in self._lines), default=0)
        self._top: int | None = None  # the index of the first line in view, once it is drawn
        self._room = 1

    @property
    def height(self) -> float:
        """Enough to show all of it in the largest type."""
        return len(self._lines) * _SIZES[0] * _LINE_HEIGHT + 21

    @property
    def scrolls(self) -> bool:
        return len(self._lines) > self._room

    def scroll(self, lines: int) -> None:
        self._top = max(min((self._top or 0) + lines, len(self._lines) - self._room), 0)

    def turn_page(self) -> None:
        """After the last page comes the first."""
        top = self._top
        self.scroll(self._room)
        if self._top == top:
            self._top = 0

    def draw(
        self, ui: Painter, area: FRect, colours: Mapping[str, str] | None = None, rows: Container[int] = ()
    ) -> None:
        """The symbols on the lines numbered in `rows` get their `colours`."""
        ui.box(area, theme.WELL, 14)
        if not self._lines:
            return
        inside, digits = area.inflate(-20, -20), len(str(self._lines[-1][0]))
        size = next((size for size in _SIZES if self._fits(ui, inside, size, digits)), _SCROLLING_SIZE)
        line_height = size * _LINE_HEIGHT
        caption = cut_bottom(inside, 16, 2) if len(self._lines) * line_height > inside.height else None
        self._room = max(int(inside.height / line_height), 1)
        if self._top is None:
            self._top = (self._at_fault or 0) - self._lines[0][0] - self._room // 2
        self.scroll(0)
        shown, paints = self._lines[self._top : self._top + self._room], tuple((colours or {}).items())
        for number, text in shown:
            row, at_fault = cut_top(inside, line_height), number == self._at_fault
            if at_fault:
                ui.box(row, theme.ALARM, 6)
            margin = cut_left(row, _NUMBER_WIDTH * digits + 6, 12)
            ui.text(str(number), margin, 11, theme.GOLD if at_fault else theme.FADED, align="right")
            ui.sticker(row, _draw_line, text, size, paints if number in rows else ())
        if caption:
            words = say("Lines {first:,} to {last:,}", first=shown[0][0], last=shown[-1][0])
            ui.text(words, caption, 12, theme.FADED, align="right")

    def _fits(self, ui: Painter, area: FRect, size: int, digits: int) -> bool:
        width = ui.measure("0", size, "code") * self._widest + _NUMBER_WIDTH * digits + 19
        return width <= area.width and len(self._lines) * size * _LINE_HEIGHT <= area.height


def _draw_line(ui: Painter, row: FRect, text: str, size: int, colours: Colours) -> None:
    most = int(row.width / ui.measure("0", size, "code"))
    if len(text) > most:  # it is cut, since a line in smaller type would not line up
        text = text[: most - 1] + "…"
    colour_of = dict(colours)
    words = sorted((symbol for symbol in colour_of if len(symbol) > 1), key=len, reverse=True)
    for piece in re.findall("|".join([*map(re.escape, words), "."]), text) if colours else [text]:
        spot = cut_left(row, ui.measure(piece, size, "code"))
        ui.figure(piece, spot, size, colour_of.get(piece, theme.FADED if colours else theme.CREAM), "code")
