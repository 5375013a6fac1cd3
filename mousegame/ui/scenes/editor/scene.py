"""The editor's screen."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import Event, FRect

from mousegame.editor.workbench import blank_level
from mousegame.kinds import course_of
from mousegame.library.playable import Playable, world_for
from mousegame.maze import Tile
from mousegame.phrases import excerpt, say
from mousegame.race.course import Course
from mousegame.ui import screens
from mousegame.ui.board import Puppet
from mousegame.ui.board.route import RouteLayer
from mousegame.ui.board.things import draw_things
from mousegame.ui.kinds import play, screens_for
from mousegame.ui.kit import theme
from mousegame.ui.kit.controls import Command
from mousegame.ui.kit.input import Press, Release
from mousegame.ui.kit.layout import cut_bottom, cut_left, cut_right, cut_top
from mousegame.ui.kit.widgets import ARROWS, Action, Ui
from mousegame.ui.open_level import OpenLevel
from mousegame.ui.scene import Host, Scene
from mousegame.ui.scenes.dialogs import work
from mousegame.ui.scenes.editor.analysis import Analysis
from mousegame.ui.scenes.editor.brush import HAND, Brush
from mousegame.ui.scenes.editor.dialogs import NewDialog
from mousegame.ui.scenes.editor.document import Document
from mousegame.ui.scenes.editor.rules import draw_rival_button, kind_label
from mousegame.ui.scenes.editor.side import draw_side
from mousegame.ui.scenes.files.sharing import share
from mousegame.ui.viewer import Viewer, zoom_actions

BLANK_SIZE = 15, 21


class EditorScene(Scene):
    steers = True
    studies = True

    def __init__(self, app: Host, opened: OpenLevel) -> None:
        super().__init__(app)
        self._new_dialog = NewDialog(app, opened.playable.level.walls.shape, self._start_anew)
        self._open(opened)

    @staticmethod
    def blank(app: Host, path: Path | None = None) -> "EditorScene":
        return EditorScene(app, OpenLevel(Playable(course_of(blank_level(*BLANK_SIZE)), path=path)))

    def _open(self, opened: OpenLevel) -> None:
        self.document = Document(self.app, opened)
        self.bench = bench = self.document.bench
        self.brush, self.analysis = Brush(bench, self.app.notify), Analysis(bench, opened.playable.course)
        self.viewer = self._new_viewer()

    def _new_viewer(self) -> Viewer:
        viewer = Viewer(self.bench, self._world, self.bench.present.origin)
        viewer.board.layer = self._way = RouteLayer(theme.SHORTEST, "dotted")
        return viewer

    @property
    def _world(self) -> str:
        return world_for(self.bench.present, self.document.base.world)

    def _start_anew(self, course: Course) -> None:
        """It keeps the old file's name only if nothing was ever saved under it."""
        path = None if self.document.base.stamp else self.document.path
        self.close()
        self._open(OpenLevel(Playable(course, path=path)))

    def ask_to_leave(self, leave: Command) -> None:
        self.document.ask_to_discard(leave)

    def close(self) -> None:
        self.analysis.stop_placing()

    def refresh(self, seconds: float) -> bool:
        return self.document.poll(seconds)

    def update(self, seconds: float) -> bool:
        self.analysis.update(seconds, busy=self.viewer.camera.update(seconds))
        return False

    def press(self, press: Press) -> None:
        if press.key == "space" or (press.key == "enter" and not self.controls.named(self.controls.focus)):
            self.brush.press(press.source)
            self.app.audio.play("paint")
        else:
            super().press(press)

    def steer(self, press: Press) -> None:
        if not self.viewer.pans(press) and press.direction is not None:
            self.brush.move(press.direction)
            self.viewer.camera.reveal(self.brush.cursor)

    def release(self, release: Release) -> None:
        self.brush.release(release.source)

    def suspend(self) -> None:
        self.brush.lift()

    def handle(self, event: Event) -> None:
        self.viewer.handle(event, self.app.pointer, self.app.calm, drags=self.brush.tool is HAND)
        self.brush.point(event, self.viewer)

    def _try_out(self, watch: bool) -> None:
        def show(course: Course) -> None:
            opened = OpenLevel(Playable(course, self._world), trial=True)
            if watch:
                screens.watch(self.app, opened, [rival.solver for rival in course.level.rivals])
            else:
                play(self.app, opened)

        self.analysis.stop_placing()  # The trial needs the processor.
        level = replace(self.bench.level(), name=self.document.title, hint=self.document.base.hint)
        work(self.app, say("Opening the level"), lambda progress: course_of(level), show)

    def _share(self) -> None:
        share(self.app, self.bench.level())

    def draw(self, ui: Ui) -> None:
        self._fit_viewer()
        ui.depends_on(self._layout_state)
        header, body, footer = self.page(ui)
        self._draw_header(ui, header)
        self.document.draw_trouble(ui, body)
        column = cut_right(body, 264, 12)
        draw_side(self.app, ui, column, self.brush, self.document, lambda: self.app.push(self._new_dialog))
        self.analysis.draw(ui, column)
        status = cut_bottom(body, 28, 2)
        ui.toolbar(status, [Action(say("Share"), self._share, "ctrl+c", "copy")], size=13)
        draw_rival_button(self.app, ui, status, self.bench, self.document.base.level.rivals)
        ui.live(body, self._draw_maze, self._maze_state)
        ui.live(status, self._draw_place, lambda: self._pointed_at)
        ui.toolbar(
            footer, [replace(self.brush.action(HAND), label=""), *zoom_actions([self.viewer], self.app.calm)]
        )
        ui.legend(cut_left(footer, 230), (ARROWS, say("Move")), ("space", say("Draw")))
        ui.text(self.brush.tool.advice, footer, theme.SMALL, theme.MUTED, align="right")

    def _layout_state(self) -> object:
        bench, document, level = self.bench, self.document, self.bench.present
        settings = level.name, level.walls.shape, level.order, level.rivals, kind_label(level), self._world
        file = document.path, id(document.base), id(document.opened.playable), bench.unsaved
        return (
            bench,
            settings,
            file,
            bench.can_undo,
            bench.can_redo,
            self.brush.tool,
            self.analysis.revealed,
        )

    def _fit_viewer(self) -> None:
        """An edit may change the size, the rival, or the kind of level and with it the world."""
        camera = self.viewer.camera
        if (camera.rows, camera.cols) != self.bench.walls.shape or self.viewer.board.world != self._world:
            self.viewer = self._new_viewer()
            self.brush.place_cursor(self.brush.cursor)
        self._mouse = Puppet.standing(self.bench.present)

    def _draw_header(self, ui: Ui, header: FRect) -> None:
        bench, path = self.bench, self.document.path
        label, icon = say("Race") if self.analysis.is_raced else say("Play"), screens_for(bench.present).icon
        actions = [
            Action("", self.document.undo if bench.can_undo else None, "ctrl+z", "undo"),
            Action("", bench.redo if bench.can_redo else None, "ctrl+y", "redo"),
            Action(say("Watch"), partial(self._try_out, watch=True), "v", "eye"),
            Action(label, partial(self._try_out, watch=False), "r", icon, primary=True),
        ]
        ui.toolbar(header, actions)
        ui.shortcut("ctrl+shift+z", bench.redo)
        place = excerpt(path.name, 60) if path else say("No file yet")
        ui.text(self.document.title, cut_top(header, 21), 17, weight="bold")
        if bench.unsaved:
            ui.text(say("Unsaved · {place}", place=place), header, 12, theme.GOLD)
        else:
            ui.text(place, header, 12, theme.MUTED)

    @property
    def _pointed_at(self) -> Tile | None:
        if self.brush.by_keys:
            return self.brush.cursor
        return self.viewer.tile_under(self.app.hovering) if self.app.hovering else None

    def _draw_place(self, ui: Ui, area: FRect) -> None:
        """Beneath the maze, since a tag by the pointer would hide what is being painted."""
        if tile := self._pointed_at:
            row, col = (place + self.bench.present.origin for place in tile)
            words = say("row {row}, column {col}", row=row, col=col)
            ui.text(words, area, theme.SMALL, weight="bold")

    def _maze_state(self) -> object:
        found = self.analysis.shown_revision, self.analysis.shown_things
        return self.bench.revision, found, self.viewer.camera.state, self._pointed_at

    def _draw_maze(self, ui: Ui, area: FRect) -> None:
        level, findings = self.bench.present, self.analysis.findings
        viewer, board, camera = self.viewer, self.viewer.board, self.viewer.camera
        viewer.place(ui, area)
        self._way.route = self.analysis.shown_route
        board.draw(ui.surface, camera, tint=findings.report.unreachable_mask if findings else None)
        draw_things(ui.surface, camera, self.analysis.shown_things)
        board.draw_cheeses(ui.surface, camera, level.cheese_mask, 0)
        self._mouse.draw(ui.surface, camera, level.mouse)
        if tile := self._pointed_at:
            board.draw_mark(ui.surface, camera, tile, "cursor")
