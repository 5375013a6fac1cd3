"""Sharing the window among several searches, each with its name and its figures."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from pygame import FRect

from mousegame.phrases import say
from mousegame.ui.kit import theme
from mousegame.ui.kit.layout import centred, cut_left, cut_top, grid
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.scenes.lessons.pane import Pane

_TAB, _LINE = (140, 26), 18
_ONE_ROW, _TWO_ROWS = 370, 215  # the widths at which a tab and its two figures fit in so few
_RIM = 0.8  # tiles, both sides together
_RULERS = 20, 16


class Place(NamedTuple):
    maze: FRect
    tab: FRect
    outcome: FRect
    visited: FRect


def arrange(area: FRect, count: int, rows: int, cols: int, rulers: bool, strip: float) -> list[Place]:
    """In whichever grid, and with headings above or beside, draws a maze of this shape largest.

    Each maze has room for a `strip` of this height.
    """
    extra = (_RULERS[0], _RULERS[1] + strip) if rulers else (0, strip)

    def tile(maze: FRect) -> float:
        return min((maze.width - extra[0]) / (cols + _RIM), (maze.height - extra[1]) / (rows + _RIM))

    def layouts() -> Iterator[list[Place]]:
        for columns in range(1, count + 1):
            cells = grid(area, columns, -(-count // columns), 8)[:count]
            if cells[0].width < _TAB[0]:
                return
            yield [_heading_above(cell.copy()) for cell in cells]
            yield [_heading_beside(cell.copy()) for cell in cells]

    places = max(layouts(), key=lambda places: tile(places[0].maze))
    return [
        _drawn_together(
            place, tile(place.maze) * (cols + _RIM) + extra[0], tile(place.maze) * (rows + _RIM) + extra[1]
        )
        for place in places
    ]


def _heading_above(cell: FRect) -> Place:
    row = cut_top(cell, _TAB[1], 3)
    if cell.width >= _ONE_ROW:
        row = centred(row, min(row.width, _ONE_ROW + 40), row.height)
        tab = cut_left(row, _TAB[0], 10)
    elif cell.width >= _TWO_ROWS:
        tab, row = row, cut_top(cell, _LINE, 2).inflate(-4, 0)
    else:
        return Place(cell, row, cut_top(cell, _LINE), cut_top(cell, _LINE, 2))
    return Place(cell, tab, cut_left(row, row.width * 0.58, 2), row)


def _heading_beside(cell: FRect) -> Place:
    cut_left(cell, 14)  # or it would seem to belong to the maze on its left
    column = centred(cut_left(cell, _TAB[0], 4), _TAB[0], _TAB[1] + 2 * _LINE + 6)
    tab = cut_top(column, _TAB[1], 6)
    outcome, visited = grid(column.inflate(-12, 0), 1, 2, 0)
    return Place(cell, tab, outcome, visited)


def _drawn_together(place: Place, width: float, height: float) -> Place:
    """A maze that does not fill its room keeps its heading next to it."""
    maze = place.maze.copy()
    if place.tab.right <= maze.left:
        shift = (maze.width - width) / 2, 0.0
        maze = centred(maze, width, maze.height)
    else:
        shift = 0.0, (maze.height - height) / 2
        maze = centred(maze, maze.width, height)
    return Place(maze, *(area.move(shift) for area in place[1:]))


def draw_heading(ui: Ui, place: Place, pane: Pane, tab: Action) -> None:
    ui.button(place.tab, tab, 13)
    ui.live(place.outcome, partial(_draw_outcome, pane), lambda: pane.ended)
    ui.live(place.visited, partial(_draw_visited, pane), lambda: pane.timeline.visited_at(pane.moment))


def _draw_outcome(pane: Pane, ui: Ui, area: FRect) -> None:
    words, colour = (pane.narrator.outcome, theme.GOLD) if pane.ended else (say("Searching…"), theme.MUTED)
    ui.text(
        words, area, theme.SMALL, theme.BAD if pane.ended and pane.narrator.went_wrong else colour, "bold"
    )


def _draw_visited(pane: Pane, ui: Ui, area: FRect) -> None:
    ui.text(say("Visited {count:,}", count=pane.timeline.visited_at(pane.moment)), area, theme.SMALL)
