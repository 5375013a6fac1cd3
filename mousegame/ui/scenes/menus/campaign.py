"""Level select: a tab and a page of cards for each world."""

from functools import partial

from pygame import FRect

from mousegame.folders import FEAST_WORLD, MUD_WORLD, PUZZLE_WORLD
from mousegame.library.campaign import Stage, campaign
from mousegame.phrases import say
from mousegame.puzzle.rules import MOST_STARS
from mousegame.saves.unlocking import is_open, level_of, next_to_play, races
from mousegame.ui.kit import theme
from mousegame.ui.kit.controls import Control
from mousegame.ui.kit.layout import centred, cut_left, cut_right, cut_top, grid
from mousegame.ui.kit.widgets import Ui
from mousegame.ui.open_level import OpenLevel
from mousegame.ui.scene import Host, Scene
from mousegame.ui.scenes.menus.card import CardScene
from mousegame.ui.scenes.menus.level_cards import draw_card, draw_earned, draw_picture, seconds_text
from mousegame.ui.scenes.puzzle.shelf import Shelf
from mousegame.ui.scenes.race.scene import RaceScene

WORLD_NAMES = {
    "pantry": say("The Pantry"),
    "cellar": say("The Cellar"),
    "garden": say("The Garden"),
    FEAST_WORLD: say("The Banquet"),
    MUD_WORLD: say("The Marsh"),
    PUZZLE_WORLD: say("The Warehouse"),
}
_ABOUT: dict[str, str] = {
    FEAST_WORLD: say("Feasts: eat more than half of the cheeses."),
    MUD_WORLD: say("Mud races: the fewest steps are not the quickest."),
}


def play_next(app: Host) -> None:
    """Straight into a race, with the screens that lead to it beneath."""
    opened = OpenLevel(level_of(next_to_play(app.saves)))
    for scene in (CampaignScene(app), CardScene(app, opened), RaceScene(app, opened)):
        app.push(scene)


class CampaignScene(Scene):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.upcoming = next_to_play(app.saves)
        self.world = self.upcoming.world
        self._puzzles = Shelf(app)

    def resume(self) -> None:
        """Follow the player on through the series that they were playing."""
        upcoming = next_to_play(self.app.saves, self.world)
        if upcoming != self.upcoming and self.world != PUZZLE_WORLD:
            self.upcoming, self.world, self.controls.focus = upcoming, upcoming.world, None

    def draw(self, ui: Ui) -> None:
        header, body, footer = self.menu_page(ui, say("Campaign"))
        stars = {world: self._stars(world) for world in WORLD_NAMES}
        won, most = map(sum, zip(*stars.values(), strict=True))
        total = f"{won} / {most}"
        ui.text(total, cut_right(header, ui.measure(total, 18, "bold"), 4), 18, theme.GOLD, "bold")
        ui.icon("star", cut_right(header, 24, 16).center, 22, theme.GOLD)
        ui.text(self._total_time(races()), header, 14, theme.MUTED, align="right")

        body = centred(body, min(body.width - 8, 1160), min(body.height - 8, 540))
        tabs = grid(cut_top(body, 54, 14), len(WORLD_NAMES))
        if self.world == PUZZLE_WORLD:
            self._puzzles.draw(ui, body)
        else:
            self._draw_races(ui, body, footer)
        for number, (area, world) in enumerate(zip(tabs, WORLD_NAMES, strict=True), 1):
            self._draw_tab(ui, area, world, str(number), *stars[world])

    def _draw_races(self, ui: Ui, body: FRect, footer: FRect) -> None:
        for area, stage in zip(grid(body, 5, 2, 12), _stages(self.world), strict=False):
            self._draw_level(ui, area, stage)
        text = _ABOUT.get(self.world, "")
        if time := self._total_time(_stages(self.world)):
            text = say("{world}: {time}", world=WORLD_NAMES[self.world], time=time)
        ui.text(text, footer, theme.SMALL, theme.MUTED, align="right")

    def _stars(self, world: str) -> tuple[int, int]:
        """Those won, and all that there are."""
        most = MOST_STARS * len(_stages(world))
        if world == PUZZLE_WORLD:
            return self._puzzles.stars(), most
        return sum(self.app.saves.earned(level_of(stage).course).stars for stage in _stages(world)), most

    def _total_time(self, stages: list[Stage]) -> str:
        bests = [self.app.saves.earned(level_of(stage).course).best for stage in stages]
        times = [best.seconds for best in bests if best]
        if not times:
            return ""
        total = say(
            "{time} on {count} of {levels} levels",
            time=seconds_text(sum(times)),
            count=len(times),
            levels=len(stages),
        )
        return say("{total}, no clock", total=total) if self.app.saves.settings.no_clock else total

    def _draw_tab(self, ui: Ui, area: FRect, world: str, key: str, stars: int, most: int) -> None:
        chosen, turn = world == self.world, partial(self._turn_to, world)
        colours = (theme.CREAM, theme.CREAM) if chosen else (theme.BUTTON, theme.BUTTON_LIT)
        ui.plate(Control(key, area, turn), *colours)
        ui.shortcut(key, turn)
        inside = area.inflate(-16, -8)
        ui.text(WORLD_NAMES[world], cut_top(inside, 23), 14, theme.INK if chosen else theme.CREAM, "bold")
        ui.keycaps(centred(cut_right(inside, 20), 20, 20), key)
        ui.icon("star", cut_left(inside, 14, 4).center, 14, theme.INK if chosen else theme.GOLD)
        ui.text(f"{stars} / {most}", inside, theme.SMALL, theme.INK if chosen else theme.MUTED)

    def _turn_to(self, world: str) -> None:
        self.world, self.upcoming = world, next_to_play(self.app.saves, world)

    def _draw_level(self, ui: Ui, area: FRect, stage: Stage) -> None:
        playable, may_race = level_of(stage), is_open(stage, self.app.saves)
        control = Control(stage.path, area, partial(self._open, stage), primary=stage == self.upcoming)
        picture, line = draw_card(ui, control, playable.title)
        draw_picture(ui, picture, playable.level, playable.world, dimmed=not may_race)
        badge = FRect(area.right - 30, area.top + 4, 26, 20)
        ui.box(badge, theme.WELL, 7)
        ui.text(str(stage.number), badge, theme.SMALL, weight="bold", align="centre")
        if may_race:
            draw_earned(ui, line, self.app.saves.earned(playable.course))
        else:
            ui.icon("lock", cut_left(line, 16, 5).center, 17, theme.MUTED)
            ui.text(say("Watch only"), line, theme.SMALL, theme.MUTED)

    def _open(self, stage: Stage) -> None:
        self.app.push(CardScene(self.app, OpenLevel(level_of(stage))))


def _stages(world: str) -> list[Stage]:
    return [stage for stage in campaign() if stage.world == world]
