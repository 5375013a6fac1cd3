"""The campaign's page of puzzles, and the way to the daily."""

from functools import cache, partial

from pygame import FRect

from mousegame.folders import PUZZLE_WORLD
from mousegame.library.campaign import Stage, campaign
from mousegame.phrases import say
from mousegame.puzzle.answers import puzzle_key
from mousegame.puzzle.rules import MOST_STARS
from mousegame.saves.unlocking import level_of
from mousegame.ui.board.sprites import sprite
from mousegame.ui.kit import theme
from mousegame.ui.kit.controls import Control
from mousegame.ui.kit.layout import cut_bottom, cut_right, cut_top, grid
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.open_level import OpenLevel
from mousegame.ui.scene import Host
from mousegame.ui.scenes.menus.card import CardScene
from mousegame.ui.scenes.menus.level_cards import draw_picture
from mousegame.ui.scenes.puzzle.daily import DailyScene


@cache
def _puzzles() -> dict[Stage, str]:
    stages = (stage for stage in campaign() if stage.world == PUZZLE_WORLD)
    return {stage: puzzle_key(level_of(stage).level) for stage in stages}


class Shelf:
    def __init__(self, app: Host) -> None:
        self._app = app

    def stars(self) -> int:
        return sum(map(self._app.saves.puzzles.stars, _puzzles().values()))

    def draw(self, ui: Ui, area: FRect) -> None:
        room, saves = area.copy(), self._app.saves.puzzles
        self._draw_daily(ui, cut_bottom(room, 34, 10))
        stars = {stage: saves.stars(key) for stage, key in _puzzles().items()}
        upcoming = min(stars, key=lambda stage: (stars[stage] > 0, stars[stage] == MOST_STARS))
        for spot, stage in zip(grid(room, 5, 4, 9), stars, strict=True):
            control = Control(stage.path, spot, partial(self._open, stage), primary=stage == upcoming)
            self._draw_card(ui, control, stage, stars[stage])

    def _draw_card(self, ui: Ui, control: Control, stage: Stage, stars: int) -> None:
        playable, inside = level_of(stage), control.area.inflate(-14, -12)
        ui.plate(control, theme.PANEL, theme.BUTTON)
        ui.text(playable.title, cut_bottom(inside, 20, 3), 14, weight="bold")
        side = cut_right(inside, 46, 5)
        draw_picture(ui, inside, playable.level, playable.world)
        ui.text(str(stage.number), cut_top(side, 16), theme.SMALL, theme.MUTED, "bold", "right")
        ui.stars(cut_bottom(side, 15, 3), stars)
        crates = cut_bottom(side, 16)
        ui.image(sprite("crate", round(16 * ui.scale)), cut_right(crates, 16, 3).center)
        ui.text(str(playable.level.crates), crates, theme.SMALL, weight="bold", align="right")

    def _draw_daily(self, ui: Ui, row: FRect) -> None:
        app = self._app
        ui.toolbar(row, [Action(say("Daily puzzle"), lambda: app.push(DailyScene(app)), "t", "calendar")])
        ui.text(say("Fool the mouse: set crates to lead its search astray."), row, 14, theme.MUTED)

    def _open(self, stage: Stage) -> None:
        self._app.push(CardScene(self._app, OpenLevel(level_of(stage))))
