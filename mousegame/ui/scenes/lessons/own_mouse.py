"""The parts of the panel that only somebody's own mouse has: its fault, its runs and its log."""

from bisect import bisect_right
from collections.abc import Callable
from functools import lru_cache, partial
from textwrap import dedent, wrap

import pygame
from pygame import Event, FRect

from mousegame.phrases import say
from mousegame.search.markings import Markings, WholeRun
from mousegame.search.record import Fault
from mousegame.ui.kit import theme
from mousegame.ui.kit.controls import Control
from mousegame.ui.kit.layout import cut_left, cut_right, cut_top, grid
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.live import State

_CODE_TYPE, _CODE_ROW = 12, 17
_MOST_ROWS_A_LINE = 4
_RUN_ROW, _MOST_RUNS_SHOWN = 22, 4
_LINES_A_NOTCH = 3  # of the pointer's wheel


def draw_fault(ui: Ui, area: FRect, sentence: str, fault: Fault) -> None:
    """Cut from the top of the area: what went wrong, and the lines of the file round it."""
    cut_top(area, ui.paragraph(sentence, FRect(area.topleft, (area.width, 140)), 14, theme.BAD), 8)
    if not fault.code:
        return
    rows = _code_rows(fault, _columns_in(ui, area.width - 36))
    well = cut_top(area, len(rows) * _CODE_ROW + 8, 8)
    ui.box(well, theme.WELL, 8)
    for row, (number, words, at_fault) in zip(grid(well.inflate(-4, -8), 1, len(rows), 0), rows, strict=True):
        if at_fault:
            ui.box(row, theme.ALARM, 0)
        ui.text(number, cut_left(row, 26, 6), _CODE_TYPE, theme.MUTED, "code", "right")
        ui.text(words, row, _CODE_TYPE, theme.CREAM if at_fault else theme.MUTED, "code")


def _code_rows(fault: Fault, columns: int) -> list[tuple[str, str, bool]]:
    """Rows of a line number, code, and whether it is at fault. Only that line may take several rows."""
    lines = dedent("\n".join(line for _, line in fault.code)).split("\n")
    rows = []
    for (number, _), line in zip(fault.code, lines, strict=True):
        at_fault = number == fault.line
        for place, part in enumerate(_cut(line, columns, _MOST_ROWS_A_LINE if at_fault else 1)):
            rows.append(("" if place else str(number), part, at_fault))
    return rows


def draw_runs(
    ui: Ui,
    area: FRect,
    whole: WholeRun,
    moment: Callable[[], int],
    seek: Callable[[int], object],
    state: State,
) -> None:
    """Cut from the top of the area: a table of the runs, in which a click goes to the start of one."""
    _draw_run_row(ui, cut_top(area, 18), ["", say("Cells"), say("Turns"), say("Points")], 12, theme.MUTED)
    count = min(len(whole.runs), _MOST_RUNS_SHOWN)

    def draw_rows(ui: Ui, table: FRect) -> None:
        now = moment()
        latest = bisect_right(whole.runs, now, key=lambda run: run.began) - 1
        first = min(max(latest + 2 - count, 0), len(whole.runs) - count)
        for number, run in enumerate(whole.runs[first : first + count], start=first + 1):
            row = cut_top(table, _RUN_ROW)
            control = Control(("run", number), row.copy(), partial(seek, run.began), focusable=False)
            ui.controls.listed.append(control)
            is_now = number == latest + 1 and now <= run.ended
            if is_now or ui.controls.hover == control.name:
                ui.box(row, theme.BUTTON if is_now else theme.BUTTON_LIT, 6)
            if run is whole.best:
                ui.icon("star", (row.left + 84, row.centery), 14, theme.GOLD)
            figures = [f"{run.distance:,}", f"{run.turns:,}", f"{run.cost:,.10g}"]
            colour = theme.CREAM if now >= run.began else theme.FADED
            _draw_run_row(ui, row, [say("Run {number}", number=number), *figures], 14, colour)

    ui.live(cut_top(area, count * _RUN_ROW, 8), draw_rows, state)


def _draw_run_row(ui: Ui, row: FRect, words: list[str], size: float, colour: str) -> None:
    row.inflate_ip(-12, 0)
    ui.text(words[0], cut_left(row, 70, 16), size, colour, "bold")
    for cell, figure in zip(grid(row, 3, gap=2), words[1:], strict=True):
        ui.text(figure, cell, size, colour, align="right")


class LogView:
    """A mouse's log up to the moment shown. It follows the newest line, until it is scrolled back."""

    def __init__(self, markings: Markings, moment: Callable[[], int]) -> None:
        self._markings, self._moment = markings, moment
        self._scrolled_to: int | None = None  # the number of lines above the bottom of the view
        self._room, self._columns, self._well = 1, 1, pygame.Rect()

    @property
    def _written(self) -> int:
        return self._markings.lines_logged(self._moment())

    @property
    def _end(self) -> int:
        return self._written if self._scrolled_to is None else min(self._scrolled_to, self._written)

    def scroll(self, lines: int) -> None:
        """Forward, or back if `lines` is negative, but not so far that the view is part empty."""
        first_page = rows = 0
        for line in self._markings.log[: self._room]:
            rows += len(_cut(line, self._columns, _MOST_ROWS_A_LINE))
            first_page += rows <= self._room
        end = max(self._end + lines, first_page, 1)
        self._scrolled_to = end if end < self._written else None

    def _turn_page(self, way: int) -> None:
        self.scroll(way * max(len({line for line, _ in self._rows()}) - 1, 1))

    def handle(self, event: Event, pointer: tuple[int, int]) -> None:
        if event.type == pygame.MOUSEWHEEL and self._well.collidepoint(pointer):
            self.scroll(-event.y * _LINES_A_NOTCH)

    def draw(self, ui: Ui, area: FRect, state: State) -> None:
        heading = cut_top(area, 26, 4)
        pages = [
            Action("", partial(self._turn_page, -1), "k", "up"),
            Action("", partial(self._turn_page, 1), "j", "down"),
        ]
        ui.toolbar(heading, pages, size=12)
        ui.text(say("Its log"), heading, 14, weight="bold")
        self._room, self._well = max(int((area.height - 8) // _CODE_ROW), 1), ui.pixels(area)
        self._columns = _columns_in(ui, area.width - 18)
        ui.live(area, self._draw_lines, lambda: (state(), self._scrolled_to))

    def _rows(self) -> list[tuple[int, str]]:
        """Those that fit, each with the index of its line."""
        lines = range(max(self._end - self._room, 0), self._end)
        log = self._markings.log
        rows = [(line, part) for line in lines for part in _cut(log[line], self._columns, _MOST_ROWS_A_LINE)]
        return rows[-self._room :]

    def _draw_lines(self, ui: Ui, area: FRect) -> None:
        """What it wrote since its last move is brighter."""
        ui.box(area, theme.WELL, 8)
        area.inflate_ip(-12, -8)
        rows, track = self._rows(), cut_right(area, 4, 2)
        if rows and (first := rows[0][0], self._end) != (0, self._written):
            height = max(track.height * (self._end - first) / self._written, 12)
            top = (track.height - height) * first / (first + self._written - self._end)
            ui.box(FRect(track.left, track.top + top, track.width, height), theme.FADED, 2)
        older = self._markings.lines_logged(self._moment() - 1)
        for line, words in rows:
            colour = theme.MUTED if line < older else theme.CREAM
            ui.text(words, cut_top(area, _CODE_ROW), _CODE_TYPE, colour, "code")


def _columns_in(ui: Ui, width: float) -> int:
    return int(width // ui.measure("0", _CODE_TYPE, "code"))


@lru_cache(maxsize=256)  # a log keeps most of its lines from one frame to the next
def _cut(line: str, columns: int, most_rows: int) -> list[str]:
    rows = wrap(line, columns, drop_whitespace=False, break_on_hyphens=False) or [""]
    if len(rows) > most_rows:
        rows[most_rows - 1 :] = ["".join(rows[most_rows - 1 :])[: columns - 1] + "…"]
    return rows
