"""A feast's cheeses in the rival's order: numbered on the maze, and in a table of who came when."""

from pygame import FRect

from mousegame.maze import Tile
from mousegame.phrases import say
from mousegame.race.pacing import TICKS_PER_SECOND
from mousegame.race.race import Race
from mousegame.ui.board import Camera
from mousegame.ui.board.puppet import COLOURS
from mousegame.ui.kit import theme
from mousegame.ui.kit.layout import centred, cut_left, cut_top, grid
from mousegame.ui.kit.widgets import Ui
from mousegame.ui.scenes.menus.level_cards import seconds_text
from mousegame.ui.scenes.race.story import Line

_ROW, _LEAST_ROW = 22, 13


def least_height(race: Race) -> float:
    return _LEAST_ROW * (race.course.cheeses_in_reach + 2)


def draw_table(ui: Ui, area: FRect, race: Race, lines: list[Line]) -> None:
    """Seconds from the start. Those that took the cheese are bright."""
    cheeses = _in_order(race)
    height = min(area.height / (len(cheeses) + 2), _ROW)
    size = min(height - 2, 14)

    def cells() -> tuple[FRect, list[tuple[FRect, Line]]]:
        row = cut_top(area, height)
        return cut_left(row, 62), list(zip(grid(row, len(lines), gap=4), lines, strict=True))

    first, rest = cells()
    ui.text(say("Cheese"), first, size - 1, theme.MUTED)
    for cell, line in rest:
        ui.text(line.name, cell, size - 1, theme.MUTED, align="right")
    for number, tile in enumerate(cheeses, 1):
        first, rest = cells()
        _draw_number(ui, centred(cut_left(first, 30), 26, height - 2), number, race, tile)
        for cell, line in rest:
            tick, ate = line.arrivals.get(tile), tile in line.eaten
            time = "–" if tick is None else seconds_text(tick / TICKS_PER_SECOND)
            ui.text(
                time, cell, size, theme.CREAM if ate else theme.FADED, "bold" if ate else "regular", "right"
            )
    first, rest = cells()
    ui.text(say("Eaten"), first, size - 1, theme.MUTED)
    for cell, line in rest:
        ui.text(str(len(line.eaten)), cell, size, theme.GOLD, "bold", "right")


def draw_numbers(ui: Ui, camera: Camera, race: Race) -> None:
    with camera.clipping(ui.surface):
        for number, tile in enumerate(_in_order(race), 1):
            tag = centred(FRect(ui.units(camera.to_screen(tile)), (0, 0)), 19, 17)
            if tile not in race.rule.owners:
                tag.y -= 11 + camera.tile / ui.scale / 3  # clear of the cheese
            ui.box(tag.inflate(4, 4), theme.WELL, 8)
            _draw_number(ui, tag, number, race, tile)


def _in_order(race: Race) -> list[Tile]:
    if race.rival:
        return list(race.course.walk.cheese_costs)
    return list(dict.fromkeys([*race.rule.owners, *race.course.walk.cheese_costs]))


def _draw_number(ui: Ui, tag: FRect, number: int, race: Race, tile: Tile) -> None:
    owners = race.rule.owners.get(tile, [])
    ui.box(tag, COLOURS[owners[0]] if len(owners) == 1 else theme.CREAM, 6)
    ui.text(str(number), tag, min(tag.height, 13), theme.WELL, "bold", "centre")
