"""A level's card: the maze, its records, and everything that can be done with it."""

from pathlib import Path

from pygame import FRect

from mousegame.formats.route_file import read_route
from mousegame.lessons.demonstration import MOST_SIDE_BY_SIDE, Source
from mousegame.phrases import excerpt, say, tiles
from mousegame.saves.unlocking import is_locked
from mousegame.search import SOLVERS
from mousegame.ui.board import Puppet
from mousegame.ui.kit import theme
from mousegame.ui.kit.layout import centred, cut_bottom, cut_left, cut_right, cut_top, grid
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.open_level import LevelScene
from mousegame.ui.scene import menu_legend
from mousegame.ui.scenes.dialogs import work
from mousegame.ui.scenes.editor.scene import EditorScene
from mousegame.ui.scenes.lessons.predict import PredictScene
from mousegame.ui.scenes.lessons.routes import RoutesScene
from mousegame.ui.scenes.lessons.watch import WatchScene
from mousegame.ui.scenes.menus.export import ExportDialog
from mousegame.ui.scenes.menus.file_picker import FilePicker
from mousegame.ui.scenes.menus.level_cards import seconds_text
from mousegame.ui.scenes.menus.settings import difficulty_chooser, setting_switch
from mousegame.ui.scenes.race.scene import RaceScene
from mousegame.ui.viewer import Viewer


class CardScene(LevelScene):
    def load(self) -> None:
        self.viewer = Viewer(self.playable.level, self.playable.world)
        self.mouse = Puppet.standing(self.playable.level)

    def draw(self, ui: Ui) -> None:
        header, body, footer = self.page(ui)
        playable, level = self.playable, self.playable.level
        ui.stars(
            centred(cut_right(header, 90, 8), 90, 27),
            self.app.saves.stars(playable.course.fingerprint, self.app.saves.settings.no_clock),
        )
        ui.text(playable.title, header, theme.HEADING, weight="bold")
        menu_legend(ui, cut_left(footer, 270))
        if level.author:
            ui.text(
                say("by {author}", author=excerpt(level.author, 40)), footer, 14, theme.MUTED, align="right"
            )
        self._draw_choices(ui, cut_right(body, 320, 20).inflate(-8, -8))
        for words in filter(None, (*playable.notes[:2], playable.hint)):
            height = min(ui.height(words, body.width, 15), 44)
            ui.paragraph(words, cut_bottom(body, height, 8), 15, theme.MUTED, "centre")
        viewer = self.viewer
        viewer.place(ui, body, rulers=False)
        viewer.board.draw(ui.surface, viewer.camera)
        viewer.board.draw_cheeses(ui.surface, viewer.camera, level.cheese_mask, 0)
        self.mouse.draw(ui.surface, viewer.camera, level.mouse)

    def _draw_choices(self, ui: Ui, column: FRect) -> None:
        app, opened, course = self.app, self.opened, self.playable.course
        column = centred(column, column.width, min(column.height, 490))
        barred = course.no_race
        if is_locked(self.playable, app.saves):
            barred = say("Win one of the two levels before this one to race here.")
        race = None if barred else lambda: app.push(RaceScene(app, opened))
        ui.button(cut_top(column, 52, 10), Action(say("Race"), race, "r", "flag", primary=True), 19)
        ui.button(
            cut_top(column, 42, 10),
            Action(say("Watch"), lambda: self._watch("dfs"), "v", "eye", primary=bool(barred)),
        )
        others = [
            Action(say("Predict"), lambda: app.push(PredictScene(app, opened)), "p"),
            Action(say("Compare"), lambda: self._watch(*list(SOLVERS)[:MOST_SIDE_BY_SIDE]), "c"),
            Action(say("All routes"), lambda: app.push(RoutesScene(app, opened)), "l"),
            Action(say("Check a route"), self._pick_route, "k"),
            Action(say("Edit"), lambda: app.push(EditorScene.of(app, opened)), "e"),
            Action(say("Export"), lambda: app.push(ExportDialog(app, self.playable)), "x"),
        ]
        for area, action in zip(grid(cut_top(column, 124, 14), 2, 3), others, strict=True):
            ui.button(area, action, 14)
        if barred:
            ui.paragraph(barred, cut_top(column, 84, 10), 16, theme.GOLD)
        else:
            difficulty_chooser(app, ui, cut_top(column, 38, 8))
            setting_switch(app, ui, cut_top(column, 38, 10), "no_clock")
        facts = self._facts()
        for area, (name, value) in zip(grid(column, 1, 4, 0), facts, strict=False):
            ui.fact(area.inflate(-20, 0), name, value)

    def _facts(self) -> list[tuple[str, str]]:
        course, settings = self.playable.course, self.app.saves.settings
        facts: list[tuple[str, str]] = [(say("Size"), f"{course.level.rows} × {course.level.cols}")]
        if course.shortest and (rival := course.rival_seconds(settings.difficulty)):
            best = self.app.saves.best(course.fingerprint, settings.difficulty, settings.no_clock)
            facts += [
                (say("Shortest route"), tiles(course.shortest)),
                (say("Time to beat"), seconds_text(rival)),
                (say("Your best"), seconds_text(best.seconds) if best else "–"),
            ]
        return facts

    def _watch(self, *sources: Source) -> None:
        self.app.push(WatchScene(self.app, self.opened, list(sources)))

    def _pick_route(self) -> None:
        def check(path: Path) -> None:
            work(self.app, say("Reading the route"), lambda progress: read_route(path), self._watch)

        self.app.push(
            FilePicker(self.app, say("Choose your program's output.txt"), self.playable.folder, check)
        )
