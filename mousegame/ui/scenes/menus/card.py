"""A level's card: the maze, its records, and everything that can be done with it."""

from functools import partial
from pathlib import Path

from pygame import FRect

from mousegame.lessons.demonstration import Source, worth_comparing
from mousegame.phrases import excerpt, say
from mousegame.race.guest import SOLO, Lineup
from mousegame.saves.unlocking import is_locked, level_of
from mousegame.ui.board import Puppet
from mousegame.ui.kinds import play, screens_for
from mousegame.ui.kit import theme
from mousegame.ui.kit.layout import centred, cut_bottom, cut_left, cut_right, cut_top, grid
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.open_level import LevelScene, OpenLevel
from mousegame.ui.scene import Host, menu_legend
from mousegame.ui.scenes.dialogs import work
from mousegame.ui.scenes.editor.scene import EditorScene
from mousegame.ui.scenes.files.file_picker import FilePicker
from mousegame.ui.scenes.lessons.predict import PredictScene
from mousegame.ui.scenes.lessons.routes import RoutesScene
from mousegame.ui.scenes.lessons.watch import WatchScene
from mousegame.ui.scenes.menus.export import ExportDialog
from mousegame.ui.scenes.menus.settings import difficulty_chooser, setting_switch
from mousegame.ui.scenes.race.dialogs import TwoPlayersDialog
from mousegame.ui.scenes.race.records import draw_lives
from mousegame.ui.viewer import Viewer
from mousegame.verify.route_file import read_route


class CardScene(LevelScene):
    def __init__(self, app: Host, opened: OpenLevel, lineup: Lineup = SOLO) -> None:
        self.lineup = lineup  # as the command line asked
        super().__init__(app, opened)

    def load(self) -> None:
        self.viewer = Viewer(self.playable.level, self.playable.world)
        self.mouse = Puppet.standing(self.playable.level)

    def draw(self, ui: Ui) -> None:
        header, body, footer = self.page(ui)
        playable, level = self.playable, self.playable.level
        saves = self.app.saves
        stars = saves.earned(playable.course).stars
        ui.stars(centred(cut_right(header, 90, 8), 90, 27), stars)
        if playable.round:
            draw_lives(ui, header, playable.round.lives, saves.endless_round)
        ui.text(playable.title, header, theme.HEADING, weight="bold")
        menu_legend(ui, cut_left(footer, 270))
        if playable.choice:
            ui.toolbar(
                footer, [Action(say("Pick again"), partial(self.opened.ask_how_to_read, self.app), "f5")]
            )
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
        puzzle, screens = not course.timed, screens_for(course.level)
        barred = self._barred()
        ui.button(
            cut_top(column, 52, 10),
            Action(screens.play_label, None if barred else self._play, "r", screens.icon, primary=True),
            19,
        )
        pair = [Action(say("Watch"), lambda: self._watch("dfs"), "v", "eye", primary=bool(barred))]
        if not puzzle:
            pair.append(Action(say("Two players"), None if course.no_race else self._race_for_two, "t"))
        for area, action in zip(grid(cut_top(column, 42, 8), len(pair)), pair, strict=True):
            ui.button(area, action, 15)
        others = [
            Action(say("Predict"), lambda: app.push(PredictScene(app, opened)), "p"),
            Action(say("Compare"), lambda: self._watch(*worth_comparing(course.level)), "c"),
            Action(say("All routes"), lambda: app.push(RoutesScene(app, opened)), "l"),
            Action(say("Check a route"), self._pick_route, "k"),
            Action(say("Edit"), lambda: app.push(EditorScene(app, opened)), "e"),
            Action(say("Export"), lambda: app.push(ExportDialog(app, self.playable)), "x"),
        ]
        for area, action in zip(grid(cut_top(column, 124, 14), 2, 3), others, strict=True):
            ui.button(area, action, 14)
        if barred:
            ui.paragraph(barred, cut_top(column, 84, 10), 16, theme.GOLD)
        elif not puzzle:
            difficulty_chooser(app, ui, cut_top(column, 38, 8))
            setting_switch(app, ui, cut_top(column, 38, 10), "no_clock")
        facts = self._facts()
        for area, (name, value) in zip(
            grid(cut_top(column, min(column.height, 156)), 1, 6, 0), facts, strict=False
        ):
            ui.fact(area.inflate(-20, 0), name, value)

    def _barred(self) -> str | None:
        """Why it cannot be played."""
        course, stage = self.playable.course, self.playable.stage
        if stage and is_locked(self.playable, self.app.saves):
            *earlier, last = (level_of(before).title for before in stage.opened_by if before != stage)
            if earlier:
                return say("Win “{one}” or “{other}” to race here.", one=earlier[0], other=last)
            return say("Win “{level}” to race here.", level=last)
        return course.unplayable

    def _facts(self) -> list[tuple[str, str]]:
        course, saves = self.playable.course, self.app.saves
        facts: list[tuple[str, str]] = [(say("Size"), f"{course.level.rows} × {course.level.cols}")]
        if course.unplayable:
            return facts
        return facts + screens_for(course.level).facts(course, saves, self.lineup)

    def _play(self) -> None:
        play(self.app, self.opened, Lineup(guest=self.lineup.guest))

    def _race_for_two(self) -> None:
        self.app.push(TwoPlayersDialog(self.app, self.opened, self.lineup))

    def _watch(self, *sources: Source) -> None:
        self.app.push(WatchScene(self.app, self.opened, list(sources)))

    def _pick_route(self) -> None:
        def check(path: Path) -> None:
            work(self.app, say("Reading the route"), lambda progress: read_route(path), self._watch)

        self.app.push(
            FilePicker(self.app, say("Choose your program's output.txt"), self.playable.folder, check)
        )
