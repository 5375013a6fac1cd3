"""A level's card: the maze, its rule and its records, and the buttons that lead to all that can be done."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import FRect

from mousegame.lessons.demonstration import Source, worth_comparing
from mousegame.maze.rivals import names_of
from mousegame.maze.tiles import DEFAULT_ORDER
from mousegame.phrases import excerpt, say
from mousegame.race.lineup import SOLO, Lineup
from mousegame.race.race_course import why_no_race
from mousegame.ui import screens
from mousegame.ui.board import Puppet
from mousegame.ui.board.cast import COLOURS
from mousegame.ui.kinds import play, screens_for
from mousegame.ui.kit import theme
from mousegame.ui.kit.controls import Command
from mousegame.ui.kit.layout import centred, cut_bottom, cut_left, cut_right, cut_top, grid
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.open_level import LevelScene, OpenLevel
from mousegame.ui.scene import Host, menu_legend
from mousegame.ui.scenes.dialogs import Dialog, work
from mousegame.ui.scenes.files.file_picker import FilePicker
from mousegame.ui.scenes.files.sharing import file_actions, share_action
from mousegame.ui.scenes.lessons.predict import PredictScene
from mousegame.ui.scenes.lessons.routes import RoutesScene
from mousegame.ui.scenes.menus.export import ExportDialog
from mousegame.ui.scenes.menus.settings import DIFFICULTY_NAMES, difficulty_chooser, setting_switch
from mousegame.ui.scenes.race.hud import title_of
from mousegame.ui.scenes.race.records import draw_lives
from mousegame.ui.scenes.race.rival_cards import CardRow, order_text
from mousegame.ui.viewer import Viewer
from mousegame.verify.route_file import read_route

_ROW, _SMALL_ROW, _GAP = 42, 34, 8
_FRIENDS_RUN = say("It comes with your friend's ghost to race.")
_FRIENDS_SCORE = say("It comes with your friend's score to beat.")
_EXPLANATIONS: dict[object, str] = {  # by the key of the button
    "p": say("Say where the search goes next, at each fork."),
    "c": say("Watch several ways of searching side by side."),
    "l": say("Count the routes to the cheese, and page through them."),
    "k": say("Find the fault in a route that your program wrote."),
}

Introduction = Callable[[Command], None]  # It shows what must come before the level, and then starts that.


def _at_once(start: Command) -> None:
    start()


class CardScene(LevelScene):
    def __init__(
        self, app: Host, opened: OpenLevel, lineup: Lineup = SOLO, introduce: Introduction = _at_once
    ) -> None:
        self.lineup = lineup  # as the command line asked
        self._introduce = introduce
        super().__init__(app, opened)

    def load(self) -> None:
        self.viewer = Viewer(self.playable.level, self.playable.world)
        self.mouse = Puppet.standing(self.playable.level)
        self.shows_idea = False  # the level's `hint:` gives its answer away

    def draw(self, ui: Ui) -> None:
        header, body, footer = self.page(ui)
        playable, level, saves = self.playable, self.playable.level, self.app.saves
        ui.stars(centred(cut_right(header, 90, 8), 90, 27), saves.earned(playable.course).stars)
        if playable.round:
            draw_lives(ui, header, playable.round.lives, saves.endless_round)
        ui.text(title_of(playable), header, theme.HEADING, weight="bold")
        menu_legend(ui, cut_left(footer, 256))
        if playable.hint and not self.shows_idea:
            ui.legend(cut_left(footer, 170), ("i", say("Show the idea")))
        if level.author:
            author = say("by {author}", author=excerpt(level.author, 40))
            ui.text(author, footer, 14, theme.MUTED, align="right")
        self._draw_choices(ui, cut_right(body, 320, 20).inflate(-8, -8))

        lines: list[tuple[str, str]] = [(note, theme.MUTED) for note in playable.notes[:2]]
        if playable.challenge:
            lines.append((_FRIENDS_RUN if playable.challenge.run else _FRIENDS_SCORE, theme.GOLD))
        if self.shows_idea:
            lines.append((playable.hint, theme.GOLD))
        for words, colour in lines:
            height = min(ui.height(words, body.width, 15), 44)
            ui.paragraph(words, cut_bottom(body, height, 8), 15, colour, "centre")
        viewer = self.viewer
        viewer.place(ui, body, rulers=False)
        viewer.board.draw(ui.surface, viewer.camera)
        viewer.board.draw_cheeses(ui.surface, viewer.camera, level.cheese_mask, 0)
        self.mouse.draw(ui.surface, viewer.camera, level.mouse)

    def _draw_choices(self, ui: Ui, column: FRect) -> None:
        app, course = self.app, self.playable.course
        column = centred(column, column.width, min(column.height, 520))
        self._draw_rivals(ui, column)
        screens, problem = screens_for(course.level), course.unplayable
        words = problem or course.rule_text
        room = cut_top(column, min(ui.height(words, column.width), 66), 10)
        ui.paragraph(words, room, colour=theme.GOLD if problem else theme.CREAM)
        start = Action(screens.play_label, None if problem else self._play, "r", screens.icon, primary=True)
        ui.button(cut_top(column, 50, 8), start, 19)
        study, more = self._study_actions(), self._more_actions()
        others = [
            Action(
                say("Watch"),
                partial(self._watch, *(one.solver for one in course.level.rivals)),
                "v",
                "eye",
                primary=bool(problem),
            ),
            Action(say("Study"), lambda: app.push(CardMenu(app, say("Study"), study)), "u", "study"),
            share_action(app, self.playable),
            Action(
                say("More"),
                lambda: app.push(CardMenu(app, say("More"), more, not why_no_race(course))),
                "m",
                "dots",
            ),
        ]
        if not why_no_race(course):
            ui.button(
                cut_top(column, _SMALL_ROW, _GAP), Action(say("Two players"), self._invite, "t", "mouse"), 14
            )
        for area, action in zip(grid(cut_top(column, 2 * _SMALL_ROW + _GAP, 10), 2, 2), others, strict=True):
            ui.button(area, action, 14)
        for action in (*study, *more):
            if action.run:
                ui.shortcut(action.key, action.run)  # their keys work without opening the menus
        facts = self._facts()
        height = min(column.height / len(facts), 26)
        for name, value in facts:
            ui.fact(cut_top(column, height).inflate(-20, 0), name, value)

    def _draw_rivals(self, ui: Ui, column: FRect) -> None:
        """They are cut from the top of the column."""
        level = self.playable.level
        ui.text(names_of(level.rivals), cut_top(column, 22, 2), 17, COLOURS[level.rivals[0].look], "bold")
        row = CardRow(level, level.rivals, 40, column.width)
        for spot, rival in zip(row.draw(self.app, ui, cut_top(column, 48, 6)), level.rivals, strict=True):
            row.draw_cards_of(ui, spot, rival)
        if level.order != DEFAULT_ORDER:
            ui.text(order_text(level.order), cut_top(column, 18, 4), 13, theme.BAD)

    def _invite(self) -> None:
        screens.two_players(self.app, self.opened, self.lineup)

    def _study_actions(self) -> list[Action]:
        app, opened = self.app, self.opened
        return [
            Action(say("Predict"), lambda: app.push(PredictScene(app, opened)), "p", "fork"),
            Action(say("Compare"), lambda: self._watch(*worth_comparing(self.playable.level)), "c", "eye"),
            Action(say("All routes"), lambda: app.push(RoutesScene(app, opened)), "l", "map"),
            Action(say("Check a route"), self._pick_route, "k", "tick"),
        ]

    def _more_actions(self) -> list[Action]:
        app, opened, playable, actions = self.app, self.opened, self.playable, []
        if playable.hint:
            label = say("Hide the idea") if self.shows_idea else say("Show the idea")
            actions.append(
                Action(label, partial(setattr, self, "shows_idea", not self.shows_idea), "i", "bulb")
            )
        actions.append(Action(say("Edit"), partial(screens.editor, app, opened), "e", "pencil"))
        actions.append(Action(say("Export"), lambda: app.push(ExportDialog(app, playable)), "x", "file"))
        return [*actions, *file_actions(app, opened)]

    def _facts(self) -> list[tuple[str, str]]:
        course, saves = self.playable.course, self.app.saves
        facts: list[tuple[str, str]] = [(say("Size"), f"{course.level.rows} × {course.level.cols}")]
        if self.playable.round:
            facts.insert(0, (say("Code"), self.playable.round.code))
        if course.unplayable:
            return facts
        if course.timed:
            name = DIFFICULTY_NAMES[saves.settings.difficulty]
            facts.append(
                (say("Difficulty"), say("{total}, no clock", total=name) if saves.settings.no_clock else name)
            )
        return facts + screens_for(course.level).facts(course, saves, self.lineup)

    def _play(self) -> None:
        self._introduce(partial(play, self.app, self.opened, Lineup(guest=self.lineup.guest)))

    def _watch(self, *sources: Source) -> None:
        screens.watch(self.app, self.opened, list(sources))

    def _pick_route(self) -> None:
        def check(path: Path) -> None:
            work(self.app, say("Reading the route"), lambda progress: read_route(path), self._watch)

        self.app.push(
            FilePicker(self.app, say("Choose your program's output.txt"), self.playable.folder, check)
        )


class CardMenu(Dialog):
    """The buttons behind Study or More. With `has_settings`, also the two settings that change a race."""

    def __init__(self, app: Host, title: str, actions: list[Action], has_settings: bool = False) -> None:
        super().__init__(app)
        self.title, self.actions, self.has_settings = title, actions, has_settings

    def draw(self, ui: Ui) -> None:
        rows = len(self.actions) + 2 * self.has_settings
        explained = any(action.key in _EXPLANATIONS for action in self.actions)
        inside = self.frame(ui, self.title, 400, rows * (_ROW + _GAP) + 30 * explained + 40)
        for action in self.actions:
            ui.button(
                cut_top(inside, _ROW, _GAP), replace(action, run=action.run and self.closing(action.run))
            )
        if self.has_settings:
            difficulty_chooser(self.app, ui, cut_top(inside, _ROW, _GAP))
            setting_switch(self.app, ui, cut_top(inside, _ROW, _GAP), "no_clock")
        footer = cut_bottom(inside, 36, 4)
        ui.toolbar(footer, [Action(say("Back"), self.back, "escape")])
        menu_legend(ui, footer)
        if explained:
            ui.text(_EXPLANATIONS.get(self.controls.focus, ""), inside, 14, theme.MUTED)
