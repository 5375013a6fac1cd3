"""The details of a result: every way that was taken, drawn on the maze, beside the times."""

from functools import partial

import numpy as np
from pygame import FRect

from mousegame.phrases import say, tiles
from mousegame.race.race import Race
from mousegame.ui.board.things import draw_things
from mousegame.ui.kit import theme
from mousegame.ui.kit.controls import Control
from mousegame.ui.kit.layout import centred, cut_bottom, cut_left, cut_right, cut_top, grid
from mousegame.ui.kit.widgets import Ui
from mousegame.ui.scene import Host
from mousegame.ui.scenes.race.records import RaceScore, record_facts
from mousegame.ui.scenes.race.story import Line, Story
from mousegame.ui.viewer import Viewer, zoom_actions

_FACT_HEIGHT = 21
_DASHES = {"solid": (24, 0), "dashed": (7, 2), "dotted": (4, 2.7)}  # a legend's sample: dash, gap


class Plot:
    def __init__(self, app: Host, race: Race, story: Story, score: RaceScore) -> None:
        self.app, self.race, self.story, self.score = app, race, story, score
        self.viewer = Viewer(race.course.level, score.opened.playable.world, race.course.level.origin)
        self._hidden: set[str] = set()

    def draw(self, ui: Ui, body: FRect) -> None:
        lines, legend = self.story.lines, cut_bottom(body, 40, 8)
        legend = centred(legend, min(legend.width, 200 * len(lines)), legend.height)
        for area, line in zip(grid(legend, len(lines)), lines, strict=True):
            self._draw_switch(ui, area, line)
        self._draw_details(ui, ui.panel(cut_right(body, 324, 14), 14))
        ui.toolbar(cut_bottom(body, 30, 6), zoom_actions([self.viewer], self.app.calm), "centre")
        if self.story.key:
            ui.caption(self.story.key, cut_bottom(body, 40, 4), 14, theme.MUTED)
        self.draw_maze(ui, body, rulers=True)

    def draw_maze(self, ui: Ui, area: FRect, rulers: bool = False) -> None:
        viewer, surface, level = self.viewer, ui.surface, self.race.course.level
        board, camera = viewer.board, viewer.camera
        viewer.place(ui, area, rulers)
        board.draw(surface, camera)
        offsets = np.linspace(-0.28, 0.28, len(self.story.lines)).tolist()  # so that no line hides another
        for line, offset in reversed(list(zip(self.story.lines, offsets, strict=True))):
            if line.name not in self._hidden:
                board.draw_route(surface, camera, line.route, line.colour, line.style, offset)
        uneaten = level.cheese_mask.copy()
        for tile in self.story.eaten:
            uneaten[tile] = False
        board.draw_cheeses(surface, camera, uneaten, 0)
        draw_things(surface, camera, self.story.things)
        if self.story.draw_on_maze:
            self.story.draw_on_maze(ui, camera)
        if ring := self.story.mistake.tile if self.story.mistake else self.story.ring:
            board.draw_mark(surface, camera, ring, "ring")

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
        length = say("{count:,} moves", count=line.steps) if line.in_moves else tiles(line.steps)
        ui.text(length, inner, 14, theme.CREAM if shown else theme.FADED)

    def _draw_details(self, ui: Ui, area: FRect) -> None:
        race, story = self.race, self.story
        facts = record_facts(self.app.saves, race.course, race.no_clock) if self.score.keeps_records else []
        for name, value in reversed(facts):
            ui.fact(cut_bottom(area, _FACT_HEIGHT), name, value)
        cut_bottom(area, 6)
        rest = dict.fromkeys([*story.sentences, *((news, theme.GOOD) for news in story.news)])
        room = area.height - story.table_height
        needs = {
            size: sum(ui.height(words, area.width, size) + 4 for words, _ in rest) for size in (15, 14, 13)
        }
        size = next((size for size, need in needs.items() if need <= room), 12)
        for words, colour in rest:
            cut_top(area, ui.paragraph(words, area, size, colour), 4)
        if story.draw_table:
            story.draw_table(ui, area)
