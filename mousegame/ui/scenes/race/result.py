"""After a race: its story beside the ways that were taken, and what to do next."""

from dataclasses import replace
from functools import partial

from pygame import Event, FRect

from mousegame.phrases import tiles
from mousegame.race.race import Race
from mousegame.ui.kit import theme
from mousegame.ui.kit.controls import Control
from mousegame.ui.kit.input import Press
from mousegame.ui.kit.layout import centred, cut_bottom, cut_left, cut_right, cut_top, grid
from mousegame.ui.kit.widgets import Ui
from mousegame.ui.open_level import LevelScene
from mousegame.ui.scene import Host, menu_legend
from mousegame.ui.scenes.race import feast_table
from mousegame.ui.scenes.race.hud import draw_standing, mode_text
from mousegame.ui.scenes.race.onward import Onward
from mousegame.ui.scenes.race.records import record_facts
from mousegame.ui.scenes.race.story import Line, Story
from mousegame.ui.viewer import Viewer, zoom_actions

_STAR_SECONDS = 0.25
_FACT = 21  # the height of one
_DASHES = {"solid": (24, 0), "dashed": (7, 2), "dotted": (4, 2.7)}  # a legend's sample: dash, gap


class ResultScene(LevelScene):
    def __init__(self, app: Host, race: Race, story: Story, onward: Onward) -> None:
        self.race, self.story, self.onward, self.stakes = race, story, onward, onward.stakes
        self.viewer = Viewer(race.course.level, onward.opened.playable.world, race.course.level.origin)
        self._course = onward.opened.playable.course
        self._hidden: set[str] = set()
        self._stars_shown, self._seconds = (story.stars or 0) if app.calm else 0, 0.0
        super().__init__(app, onward.opened)

    def load(self) -> None:
        """A result is of one race; `update` leaves it if the level changes."""

    def update(self, seconds: float) -> bool:
        if self.playable.course is not self._course:
            self.app.pop()  # the file was saved, and there is a new race to run
            return True
        self._seconds += seconds
        if self._stars_shown < min(self.story.stars or 0, int(self._seconds / _STAR_SECONDS)):
            self._stars_shown += 1
            self.app.audio.play("star")
            return True
        return self.viewer.camera.update(seconds)

    def back(self) -> None:
        self.onward.leave()

    def steer(self, press: Press) -> None:
        if not self.viewer.pans(press):
            super().steer(press)

    def handle(self, event: Event) -> None:
        self.viewer.handle(event, self.app.pointer, self.app.calm)

    def draw(self, ui: Ui) -> None:
        header, body, footer = self.page(ui)
        draw_standing(ui, header, self.race, self.stakes)
        mode = mode_text(self.race, self.stakes)
        ui.text(mode, cut_right(header, min(ui.measure(mode, 14), 300), 12), 14, theme.MUTED, align="right")
        ui.text(self.playable.title, header, theme.HEADING, weight="bold")
        inside = ui.panel(cut_right(body, 324, 14), 14)
        self._draw_actions(ui, inside)
        self._draw_story(ui, inside)
        legend = cut_bottom(body, 40, 8)
        legend = centred(legend, min(legend.width, 540), legend.height)
        for area, line in zip(grid(legend, len(self.story.lines)), self.story.lines, strict=True):
            self._draw_switch(ui, area, line)
        self._draw_maze(ui, body)
        ui.toolbar(footer, zoom_actions([self.viewer], self.app.calm))
        menu_legend(ui, footer)

    def _draw_maze(self, ui: Ui, area: FRect) -> None:
        viewer, surface, level = self.viewer, ui.surface, self.race.course.level
        board, camera = viewer.board, viewer.camera
        viewer.place(ui, area)
        board.draw(surface, camera)
        for line, offset in reversed(list(zip(self.story.lines, (-0.24, 0.24, 0), strict=False))):
            if line.name not in self._hidden:
                board.draw_route(surface, camera, line.route, line.colour, line.style, offset)
        uneaten = level.cheese_mask.copy()
        for tile in self.race.rule.owners if level.is_feast else ():
            uneaten[tile] = False
        board.draw_cheeses(surface, camera, uneaten, 0)
        if level.is_feast:
            feast_table.draw_numbers(ui, camera, self.race)
        if self.story.ring:
            board.draw_mark(surface, camera, self.story.ring, "ring")

    def _draw_switch(self, ui: Ui, area: FRect, line: Line) -> None:
        """A line's legend, which also hides and shows it."""
        shown = line.name not in self._hidden
        flip = partial(self._hidden.symmetric_difference_update, [line.name])
        ui.plate(Control(line.name, area, flip), theme.PANEL, theme.BUTTON)
        inner = area.inflate(-20, -6)
        sample = cut_left(inner, 24, 11)
        ui.box(centred(sample, 30, 12), theme.CREAM if shown else theme.WELL, 6)
        dash, gap = _DASHES[line.style]
        while shown and sample.width >= dash - 1.5:
            ui.box(centred(cut_left(sample, dash, gap), dash, 4), line.colour, 2)
        ui.text(line.name, cut_top(inner, 17), 13, theme.MUTED)
        ui.text(tiles(line.steps), inner, 14, theme.CREAM if shown else theme.FADED)

    def _draw_story(self, ui: Ui, area: FRect) -> None:
        race, story = self.race, self.story
        top = cut_top(area, 36, 4)
        if story.stars:
            ui.stars(centred(cut_right(top, 84), 84, 26), self._stars_shown)
        ui.text(
            story.headline, top, 28, theme.CREAM if race.winner in ("rival", None) else theme.GOLD, "bold"
        )
        facts = record_facts(self.app.saves, race.course, race.no_clock) if self.stakes.keeps_records else []
        for name, value in reversed(facts):
            ui.fact(cut_bottom(area, _FACT), name, value)
        cut_bottom(area, 6)
        advice = self.onward.advice
        sentences = [*story.sentences, (advice, theme.GOLD)] if advice else story.sentences
        room = area.height - (feast_table.least_height(race) if race.course.level.is_feast else 0)
        needs = {
            size: sum(ui.height(words, area.width, size) + 4 for words, _ in sentences)
            for size in (15, 14, 13)
        }
        size = next((size for size, need in needs.items() if need <= room), 12)
        for words, colour in sentences:
            cut_top(area, ui.paragraph(words, area, size, colour), 4)
        if race.course.level.is_feast:
            feast_table.draw_table(ui, area, race, story.lines)

    def _draw_actions(self, ui: Ui, area: FRect) -> None:
        first, *others = self.onward.actions()
        rows = [others[start : start + 2] for start in range(0, len(others), 2)]
        column = cut_bottom(area, 36 + 39 * len(rows), 10)
        ui.button(cut_top(column, 36, 8), replace(first, primary=True), 15)
        for row in rows:
            for spot, action in zip(grid(cut_top(column, 31, 8), len(row)), row, strict=True):
                ui.button(spot, replace(action, icon=""), 14)
