"""What the lists of levels share: small cards, stars, and the names of the worlds."""

from functools import lru_cache

from pygame import FRect, Surface

from mousegame.folders import AMBUSH_WORLD, FEAST_WORLD, MUD_WORLD, PUZZLE_WORLD
from mousegame.maze import Level
from mousegame.phrases import say
from mousegame.saves.saves import Earned
from mousegame.ui.board import thumbnail
from mousegame.ui.kit import theme
from mousegame.ui.kit.controls import Control
from mousegame.ui.kit.layout import centred, cut_bottom, cut_left, cut_right
from mousegame.ui.kit.widgets import Ui

WORLD_NAMES = {
    "pantry": say("The Pantry"),
    "cellar": say("The Cellar"),
    "garden": say("The Garden"),
    FEAST_WORLD: say("The Banquet"),
    MUD_WORLD: say("The Marsh"),
    PUZZLE_WORLD: say("The Warehouse"),
    AMBUSH_WORLD: say("The Attic"),
}


def seconds_text(seconds: float) -> str:
    return say("{seconds:,.2f} s", seconds=seconds).replace(" ", "\N{NO-BREAK SPACE}")


def draw_card(ui: Ui, control: Control, title: str) -> tuple[FRect, FRect]:
    """Draw a card and its title. Returns the room for a picture, and for a line beneath the title."""
    ui.plate(control, theme.PANEL, theme.BUTTON)
    picture = control.area.inflate(-14, -14)
    line, name = cut_bottom(picture, 22), cut_bottom(picture, 26, 4)
    ui.text(title, name, 14, weight="bold")
    return picture, line


def draw_picture(ui: Ui, area: FRect, level: Level, world: str, looks: tuple[str, ...] = ()) -> None:
    ui.image(_picture(level, world, ui.pixels(area).size, looks), area.center)


def draw_earned(ui: Ui, area: FRect, earned: Earned) -> None:
    stars, best = earned
    ui.stars(centred(cut_left(area, 52), 52, 17), stars)
    if best:
        ui.text(seconds_text(best.seconds), area, theme.SMALL, theme.MUTED, align="right")


def draw_star_count(ui: Ui, row: FRect, stars: int, most: int) -> None:
    """The room for it is cut from the right of the row."""
    count = f"{stars} / {most}"
    ui.text(count, cut_right(row, ui.measure(count, 18, "bold"), 4), 18, theme.GOLD, "bold")
    ui.icon("star", cut_right(row, 24, 16).center, 22, theme.GOLD)


@lru_cache(maxsize=24)
def _picture(level: Level, world: str, size: tuple[int, int], looks: tuple[str, ...]) -> Surface:
    return thumbnail(level, world, size, looks)
