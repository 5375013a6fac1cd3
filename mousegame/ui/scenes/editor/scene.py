"""The editor's screen."""

from functools import partial
from pathlib import Path

from pygame import Event, FRect

from mousegame.editor.workbench import Workbench, blank_level
from mousegame.library.campaign import WORLDS
from mousegame.library.playable import Playable
from mousegame.library.watched_file import WatchedFile
from mousegame.maze import Level
from mousegame.phrases import excerpt, say
from mousegame.race.course import Course
from mousegame.ui.board import Puppet
from mousegame.ui.kit import theme
from mousegame.ui.kit.controls import Command
from mousegame.ui.kit.input import Press, Release
from mousegame.ui.kit.layout import cut_bottom, cut_left, cut_right, cut_top, grid
from mousegame.ui.kit.widgets import ARROWS, Action, Ui
from mousegame.ui.open_level import OpenLevel, draw_warning
from mousegame.ui.scene import Host, Scene
from mousegame.ui.scenes.dialogs import Prompt, work
from mousegame.ui.scenes.editor.analysis import Analysis
from mousegame.ui.scenes.editor.brush import HAND, TOOLS, Brush
from mousegame.ui.scenes.editor.dialogs import NewDialog, SizeDialog
from mousegame.ui.scenes.editor.document import Document
from mousegame.ui.scenes.lessons.watch import WatchScene
from mousegame.ui.scenes.order import order_action
from mousegame.ui.scenes.race.scene import RaceScene
from mousegame.ui.viewer import Viewer, zoom_actions

BLANK_SIZE = 15, 21


class EditorScene(Scene):
    steers = True

    def __init__(self, app: Host, level: Level, file: WatchedFile | None, opened: OpenLevel | None) -> None:
        super().__init__(app)
        self.world = opened.playable.world if opened else WORLDS[0]
        self._new_dialog = NewDialog(app, level.walls.shape, self._start_anew)
        self._open(level, file, opened)

    @staticmethod
    def blank(app: Host, path: Path | None = None) -> "EditorScene":
        return EditorScene(app, blank_level(*BLANK_SIZE), WatchedFile(path, None) if path else None, None)

    @staticmethod
    def of(app: Host, opened: OpenLevel) -> "EditorScene":
        playable = opened.playable
        return EditorScene(app, playable.level, playable.own_file, opened)

    def _open(self, level: Level, file: WatchedFile | None, opened: OpenLevel | None) -> None:
        self.bench = bench = Workbench(level)
        self.document = Document(self.app, bench, file, opened)
        self.brush, self.analysis = Brush(bench), Analysis(bench)
        self.viewer, self._mouse = Viewer(bench, self.world, level.origin), Puppet.standing(level)

    def _start_anew(self, level: Level) -> None:
        """It keeps the old file's name only if nothing was ever saved under it."""
        file = self.document.file
        self._open(level, file if file and file.known is None else None, None)

    def ask_to_leave(self, leave: Command) -> None:
        self.document.ask_to_discard(leave)

    def refresh(self, seconds: float) -> bool:
        return self.document.poll(seconds)

    def update(self, seconds: float) -> bool:
        self.viewer.camera.update(seconds)
        self.analysis.update(seconds)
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

    def _try_out(self, race: bool) -> None:
        def show(course: Course) -> None:
            opened = OpenLevel(Playable(course, self.world), trial=True)
            self.app.push(RaceScene(self.app, opened) if race else WatchScene(self.app, opened, ["dfs"]))

        level = self.bench.level()
        work(self.app, say("Opening the level"), lambda progress: Course(level), show)

    def draw(self, ui: Ui) -> None:
        header, body, footer = self.page(ui)
        self._draw_header(ui, header)
        draw_warning(ui, body, self.document.trouble)
        self._draw_side(ui, cut_right(body, 264, 12))
        ui.live(body, self._draw_maze, self._maze_state)
        ui.toolbar(footer, zoom_actions([self.viewer], self.app.calm))
        ui.legend(cut_left(footer, 250), (ARROWS, say("Move")), ("space", say("Draw")))
        ui.text(self.brush.tool.advice, footer, theme.SMALL, theme.MUTED, align="right")

    def _draw_header(self, ui: Ui, header: FRect) -> None:
        bench, file = self.bench, self.document.file
        ui.depends_on(lambda: (bench.can_undo, bench.can_redo, bench.unsaved))
        actions = [
            Action("", bench.undo if bench.can_undo else None, "ctrl+z", "undo"),
            Action("", bench.redo if bench.can_redo else None, "ctrl+y", "redo"),
            Action(say("Watch"), partial(self._try_out, race=False), "v", "eye"),
            Action(say("Race"), partial(self._try_out, race=True), "r", "flag", primary=True),
        ]
        ui.toolbar(header, actions)
        ui.shortcut("ctrl+shift+z", bench.redo)
        place = excerpt(file.path.name, 60) if file else say("No file yet")
        ui.text(excerpt(bench.present.name, 200) or say("Untitled"), cut_top(header, 21), 17, weight="bold")
        if bench.unsaved:
            ui.text(say("Unsaved · {place}", place=place), header, 12, theme.GOLD)
        else:
            ui.text(place, header, 12, theme.MUTED)

    def _draw_side(self, ui: Ui, column: FRect) -> None:
        app, bench, brush, document = self.app, self.bench, self.brush, self.document
        for number, (area, tool) in enumerate(
            zip(grid(cut_top(column, 102, 8), 2, 3, 6), TOOLS, strict=True), 1
        ):
            take = partial(setattr, brush, "tool", tool)
            ui.button(area, Action(tool.label, take, str(number), tool.icon, chosen=tool is brush.tool), 14)
        rows, cols = bench.walls.shape
        actions = [
            Action(
                say("Name"),
                lambda: app.push(Prompt(app, say("Name"), bench.present.name, str, bench.rename)),
                "n",
            ),
            Action(f"{rows} × {cols}", lambda: app.push(SizeDialog(app, (rows, cols), bench.resize)), "x"),
            order_action(app, bench.present.order, lambda order: bench.change(order=order)),
            Action(say("New"), lambda: document.ask_to_discard(lambda: app.push(self._new_dialog)), "ctrl+n"),
            Action(say("Save"), document.save, "ctrl+s"),
            Action(say("Save as"), document.save_as, "f12"),
        ]
        ui.shortcut("ctrl+shift+s", document.save_as)
        for area, action in zip(grid(cut_bottom(column, 102, 8), 2, 3, 6), actions, strict=True):
            ui.button(area, action, 14)
        self.analysis.draw(ui, column)

    def _maze_state(self) -> object:
        brush, viewer, pointer = self.brush, self.viewer, self.app.hovering
        named = brush.cursor if brush.by_keys else pointer and viewer.tile_under(pointer)
        return self.bench.revision, self.analysis.shown_revision, viewer.camera.state, named

    def _draw_maze(self, ui: Ui, area: FRect) -> None:
        bench, brush, findings = self.bench, self.brush, self.analysis.findings
        if (self.viewer.camera.rows, self.viewer.camera.cols) != bench.walls.shape:  # it has been resized
            self.viewer = Viewer(bench, self.world, self.viewer.origin)
            brush.place_cursor(brush.cursor)
        viewer, board, camera = self.viewer, self.viewer.board, self.viewer.camera
        viewer.place(ui, area)
        board.draw(ui.surface, camera, tint=findings.report.unreachable_mask if findings else None)
        if findings:
            board.draw_route(ui.surface, camera, findings.route, theme.SHORTEST, "dotted")
        board.draw_cheeses(ui.surface, camera, bench.present.cheese_mask, 0)
        self._mouse.draw(ui.surface, camera, bench.present.mouse)
        viewer.draw_rulers(ui)
        if brush.by_keys:
            viewer.name_tile(ui, brush.cursor)
        else:
            viewer.name_tile_under(ui, self.app.hovering)
