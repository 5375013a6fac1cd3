"""Level select: a page of cards for each world."""

from functools import partial

from pygame import FRect

from mousegame.library.campaign import WORLDS
from mousegame.library.playable import Playable
from mousegame.phrases import say
from mousegame.saves.unlocking import campaign_levels, next_to_play, open_stages
from mousegame.ui.kit import theme
from mousegame.ui.kit.controls import Control
from mousegame.ui.kit.layout import centred, cut_left, cut_right, cut_top, grid
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.open_level import OpenLevel
from mousegame.ui.scene import Host, Scene
from mousegame.ui.scenes.menus.card import CardScene
from mousegame.ui.scenes.menus.level_cards import draw_card, draw_picture, draw_record
from mousegame.ui.scenes.menus.settings import DIFFICULTY_NAMES
from mousegame.ui.scenes.race.scene import RaceScene

WORLD_NAMES = {"pantry": say("The Pantry"), "cellar": say("The Cellar"), "garden": say("The Garden")}


def play_next(app: Host) -> None:
    """Straight into a race, with the screens that lead to it beneath."""
    opened = OpenLevel(next_to_play(app.saves))
    for scene in (CampaignScene(app), CardScene(app, opened), RaceScene(app, opened)):
        app.push(scene)


class CampaignScene(Scene):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.upcoming = next_to_play(app.saves)
        self.world = self.upcoming.world

    def resume(self) -> None:
        if (upcoming := next_to_play(self.app.saves)) is not self.upcoming:
            self.upcoming, self.world, self.controls.focus = upcoming, upcoming.world, None

    def draw(self, ui: Ui) -> None:
        saves, settings, levels = self.app.saves, self.app.saves.settings, campaign_levels()
        header, body, footer = self.menu_page(ui, say("Campaign"))
        stars = sum(saves.stars(playable.course.fingerprint, settings.no_clock) for playable in levels)
        total = f"{stars} / {3 * len(levels)}"
        ui.text(total, cut_right(header, ui.measure(total, 18, "bold"), 4), 18, theme.GOLD, "bold")
        ui.icon("star", cut_right(header, 24).center, 22, theme.GOLD)
        times = say("Best times on {difficulty}, no clock", difficulty=DIFFICULTY_NAMES[settings.difficulty])
        if not settings.no_clock:
            times = say("Best times on {difficulty}", difficulty=DIFFICULTY_NAMES[settings.difficulty])
        ui.text(times, footer, theme.SMALL, theme.MUTED, align="right")

        body = centred(body, min(body.width - 8, 1160), min(body.height - 8, 520))
        tabs, cards = cut_top(body, 40, 16), grid(body, 5, 2, 12)
        shown = [pair for pair in zip(levels, open_stages(saves), strict=True) if pair[0].world == self.world]
        for area, (playable, is_open) in zip(cards, shown, strict=False):
            control = Control(
                playable.path, area, partial(self._open, playable), primary=playable is self.upcoming
            )
            self._draw_level(ui, control, playable, is_open)
        for number, (area, world) in enumerate(zip(grid(tabs, len(WORLDS), gap=12), WORLDS, strict=True), 1):
            turn = partial(setattr, self, "world", world)
            ui.button(area, Action(WORLD_NAMES[world], turn, str(number), chosen=world == self.world))

    def _draw_level(self, ui: Ui, control: Control, playable: Playable, is_open: bool) -> None:
        assert playable.stage
        picture, line = draw_card(ui, control, playable.title)
        draw_picture(ui, picture, playable.level, playable.world, dimmed=not is_open)
        badge = FRect(control.area.right - 30, control.area.top + 4, 26, 20)
        ui.box(badge, theme.WELL, 7)
        ui.text(str(playable.stage.number), badge, theme.SMALL, weight="bold", align="centre")
        if is_open:
            draw_record(ui, line, self.app.saves, playable.course.fingerprint)
        else:
            ui.icon("lock", cut_left(line, 16, 5).center, 17, theme.MUTED)
            ui.text(say("Watch only"), line, theme.SMALL, theme.MUTED)

    def _open(self, playable: Playable) -> None:
        self.app.push(CardScene(self.app, OpenLevel(playable)))
