"""All levels: a tab and a page of cards for each world and theme. Every level here can be played at once."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from mousegame.folders import AMBUSH_WORLD, FEAST_WORLD, MUD_WORLD, PUZZLE_WORLD
from mousegame.library.campaign import Stage, campaign
from mousegame.library.meetings import BOLT, CRUMB, CURLY, PAIR, SNOOT
from mousegame.library.playable import level_of
from mousegame.phrases import say
from mousegame.race.pacing import MOST_STARS
from mousegame.saves.saves import Earned
from mousegame.ui import screens
from mousegame.ui.board.sprites import sprite
from mousegame.ui.kit import theme
from mousegame.ui.kit.controls import Control
from mousegame.ui.kit.layout import centred, cut_bottom, cut_left, cut_right, cut_top, grid
from mousegame.ui.kit.widgets import Ui
from mousegame.ui.open_level import OpenLevel
from mousegame.ui.scene import Host, Scene
from mousegame.ui.scenes.journey.stops import kind_icon
from mousegame.ui.scenes.menus.faces import draw_faces
from mousegame.ui.scenes.menus.level_cards import (
    WORLD_NAMES,
    draw_card,
    draw_earned,
    draw_picture,
    draw_star_count,
    seconds_text,
)

_COLUMNS = 5
_MOST_LARGE_CARDS = 15


class _Page(NamedTuple):
    name: str
    key: str
    about: str = ""
    faces: tuple[str, ...] = ()  # the looks of rivals, or "crumb"


_ABOUT = {
    FEAST_WORLD: say("Feasts: eat more than half of the cheeses."),
    MUD_WORLD: say("Mud races: the fewest steps are not the quickest."),
    PUZZLE_WORLD: say("Fool the mouse: set crates to lead its search astray."),
    AMBUSH_WORLD: say("Ambushes: drop a crate in the rival's way."),
}
_WORLD_PAGES = {
    world: _Page(name, str(number), _ABOUT.get(world, ""))
    for number, (world, name) in enumerate(WORLD_NAMES.items(), 1)
}
_THEME_PAGES = {
    "bolt": _Page(BOLT.name, "b", BOLT.idea, BOLT.faces),
    "crumbs": _Page(say("Crumbs"), "r", CRUMB.idea, CRUMB.faces),
    "curly": _Page(CURLY.name, "c", CURLY.idea, CURLY.faces),
    "snoot": _Page(SNOOT.name, "n", SNOOT.idea, SNOOT.faces),
    "pairs": _Page(say("Pairs"), "p", PAIR.idea, PAIR.faces),
}
_PAGES = _WORLD_PAGES | _THEME_PAGES


def _stages(folder: str) -> list[Stage]:
    return [stage for stage in campaign() if stage.folder == folder]


class CampaignScene(Scene):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.folder = campaign()[0].folder
        self._offered = self._next_to_play()

    def resume(self) -> None:
        """After a win, the focus moves on to the next level that is not won."""
        if self._offered != self._next_to_play():
            self._offered, self.controls.focus = self._next_to_play(), None

    def _turn_to(self, folder: str) -> None:
        self.folder = folder
        self._offered = self._next_to_play()

    def _next_to_play(self) -> Stage | None:
        """This page's first level with no stars, or else its first with the fewest."""
        return min(_stages(self.folder), key=lambda stage: self._earned(stage).stars, default=None)

    def _earned(self, stage: Stage) -> Earned:
        return self.app.saves.earned(level_of(stage).course)

    def draw(self, ui: Ui) -> None:
        header, body, footer = self.menu_page(ui, say("All levels"))
        stars, most = self._stars(list(campaign()))
        draw_star_count(ui, header, stars, most)
        if stars == most:
            ui.image(sprite("journey/trophy", round(40 * ui.scale)), cut_right(header, 30, 12).center)
        ui.text(self._total_time(list(campaign())), header, 14, theme.MUTED, align="right")

        body = centred(body, min(body.width, 1160), min(body.height, 580))
        tab_height = 42 if body.height < 420 else 50
        tabs = [cut_top(body, tab_height, gap) for gap in (6, 10)]
        page, stages = _PAGES[self.folder], _stages(self.folder)
        draw_level = self._draw_large_card if len(stages) <= _MOST_LARGE_CARDS else self._draw_small_card
        rows = max(-(-len(stages) // _COLUMNS), 2)
        for area, stage in zip(grid(body, _COLUMNS, rows, 8), stages, strict=False):
            show_card = partial(screens.card, self.app, OpenLevel(level_of(stage)))
            draw_level(ui, Control(stage.path, area, show_card, primary=stage == self._offered), stage)
        for row, pages in zip(tabs, (_WORLD_PAGES, _THEME_PAGES), strict=True):
            # A long name gets a wider tab, or it would not fit a small window.
            shares = {folder: max(ui.measure(pages[folder].name, 14, "bold"), 84) + 18 for folder in pages}
            stretch = (row.width + 6) / sum(shares.values())
            for folder, share in shares.items():
                self._draw_tab(ui, cut_left(row, share * stretch - 6, 6), folder)

        time = self._total_time(stages)
        text = say("{world}: {time}", world=page.name, time=time) if time else page.about
        ui.text(text, footer, theme.SMALL, theme.MUTED, align="right")

    def _stars(self, stages: list[Stage]) -> tuple[int, int]:
        """How many stars are won on these levels, and how many there are."""
        return sum(self._earned(stage).stars for stage in stages), MOST_STARS * len(stages)

    def _total_time(self, stages: list[Stage]) -> str:
        bests = [self._earned(stage).best for stage in stages if level_of(stage).course.timed]
        times = [best.seconds for best in bests if best]
        if not times:
            return ""
        total = say(
            "{time} on {count} of {levels} levels",
            time=seconds_text(sum(times)),
            count=len(times),
            levels=len(bests),
        )
        return say("{total}, no clock", total=total) if self.app.saves.settings.no_clock else total

    def _draw_tab(self, ui: Ui, area: FRect, folder: str) -> None:
        page, chosen, turn = _PAGES[folder], folder == self.folder, partial(self._turn_to, folder)
        colours = (theme.CREAM, theme.CREAM) if chosen else (theme.BUTTON, theme.BUTTON_LIT)
        ui.plate(Control(page.key, area, turn), *colours)
        ui.shortcut(page.key, turn)
        inside, (stars, most) = area.inflate(-12, -4), self._stars(_stages(folder))
        if page.faces:
            width = min(inside.height, inside.width * 0.28)
            draw_faces(ui, centred(cut_left(inside, width, 3), width + 4, width + 4), page.faces)
        name, count = grid(inside, 1, 2, gap=0)
        ui.keycaps(centred(cut_right(name if page.faces else count, 20), 20, 20), page.key)
        ui.text(page.name, name, 14, theme.INK if chosen else theme.CREAM, "bold")
        mark = cut_left(count, 14, 4).center
        if 0 < stars == most:
            ui.image(sprite("journey/rosette", round(21 * ui.scale)), mark)
        else:
            ui.icon("star", mark, 14, theme.INK if chosen else theme.GOLD)
        ui.text(f"{stars} / {most}", count, theme.SMALL, theme.INK if chosen else theme.MUTED)

    def _draw_large_card(self, ui: Ui, control: Control, stage: Stage) -> None:
        playable = level_of(stage)
        picture, line = draw_card(ui, control, playable.title)
        draw_picture(ui, picture, playable.level, playable.world)
        is_mixed = stage.folder in _THEME_PAGES
        badge = FRect(0, control.area.top + 4, 46 if is_mixed else 26, 20).move_to(
            right=control.area.right - 4
        )
        ui.box(badge, theme.WELL, 7)
        if is_mixed:
            ui.icon(kind_icon(playable.level), cut_left(badge, 20).move(4, 0).center, 16, theme.GOLD)
        ui.text(str(stage.number), badge, theme.SMALL, weight="bold", align="centre")
        draw_earned(ui, line, self._earned(stage))

    def _draw_small_card(self, ui: Ui, control: Control, stage: Stage) -> None:
        """It has no room for a time, and shows the number of crates instead."""
        playable, inside = level_of(stage), control.area.inflate(-14, -12)
        ui.plate(control, theme.PANEL, theme.BUTTON)
        ui.text(playable.title, cut_bottom(inside, 20, 3), 14, weight="bold")
        side = cut_right(inside, 46, 5)
        draw_picture(ui, inside, playable.level, playable.world)
        ui.text(str(stage.number), cut_top(side, 16), theme.SMALL, theme.MUTED, "bold", "right")
        ui.stars(cut_bottom(side, 15, 3), self._earned(stage).stars)
        if crates := playable.level.crates or playable.level.carry:
            row = cut_bottom(side, 16)
            ui.image(sprite("crate", round(16 * ui.scale)), cut_right(row, 16, 3).center)
            ui.text(str(crates), row, theme.SMALL, weight="bold", align="right")
