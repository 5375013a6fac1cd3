"""The user's own levels, kept in step with their folder."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from pygame import Event, FRect

from mousegame.folders import user_levels
from mousegame.library.campaign import WORLDS
from mousegame.library.my_levels import Preview, Shelved, preview, shelf
from mousegame.maze import LevelError
from mousegame.phrases import say
from mousegame.ui.kit import theme
from mousegame.ui.kit.controls import Control
from mousegame.ui.kit.jobs import Job
from mousegame.ui.kit.layout import centred, cut_top, grid
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.scene import Host, Scene
from mousegame.ui.scenes.dialogs import describe
from mousegame.ui.scenes.editor.scene import EditorScene
from mousegame.ui.scenes.menus.file_picker import FilePicker
from mousegame.ui.scenes.menus.level_cards import draw_card, draw_picture, draw_record
from mousegame.ui.scenes.menus.opening import open_file
from mousegame.ui.scenes.menus.pages import Pages

_COLUMNS, _ROWS = 4, 2
_LOOK_EVERY = 0.7  # seconds


class MyLevelsScene(Scene):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.folder, self.pages = user_levels(), Pages(_COLUMNS * _ROWS)
        with suppress(OSError):  # then the list is just empty
            self.folder.mkdir(parents=True, exist_ok=True)
        self._previews: dict[Shelved, Preview | LevelError] = {}  # of this page only
        self._reading: Job[tuple[Shelved, Preview | LevelError]] | None = None
        self.resume()

    def resume(self) -> None:
        self.files, self._since_look = shelf(self.folder), 0.0

    def update(self, seconds: float) -> bool:
        before = self.files
        self._since_look += seconds
        if self._since_look > _LOOK_EVERY:
            self.resume()
        return self._read_page() or self.files != before

    def _read_page(self) -> bool:
        shown = self.pages.of(self.files)
        self._previews = {file: self._previews[file] for file in shown if file in self._previews}
        if not self._reading and (
            unread := next((file for file in shown if file not in self._previews), None)
        ):
            self._reading = Job(lambda progress: (unread, preview(unread.path)))
        if not self._reading or not self._reading.done():
            return False
        self._previews.update([self._reading.result()])
        self._reading = None
        return True

    def handle(self, event: Event) -> None:
        self.pages.handle(event)

    def draw(self, ui: Ui) -> None:
        header, body, footer = self.menu_page(ui, say("My levels"))
        ui.paragraph(str(self.folder), cut_top(body, 40), 14, theme.MUTED)
        cards = grid(centred(body, min(body.width - 8, 1100), min(body.height - 8, 480)), _COLUMNS, _ROWS, 12)
        for area, file in zip(cards, self.pages.of(self.files), strict=False):
            self._draw_file(ui, area, file)
        if not self.files:
            invitation = say(
                "No levels yet. Build one, save a text file in this folder, or drop one on the window."
            )
            ui.icon("folder", (body.centerx, body.centery - 80), 72, theme.FADED)
            ui.paragraph(invitation, centred(body.move(0, 20), 440, 90), 18, theme.MUTED, "centre")
        new = Action(
            say("New level"),
            lambda: self.app.push(EditorScene.blank(self.app)),
            "n",
            "pencil",
            primary=not self.files,
        )
        ui.toolbar(header, [Action(say("Open a file"), self._browse, "o", "folder"), new])
        self.pages.draw(ui, footer)

    def _draw_file(self, ui: Ui, area: FRect, file: Shelved) -> None:
        found = self._previews.get(file)
        title = found.level.name if isinstance(found, Preview) else ""
        control = Control(file.path, area, partial(open_file, self.app, file.path))
        picture, line = draw_card(ui, control, title or file.path.name)
        if isinstance(found, Preview):
            draw_picture(ui, picture, found.level, WORLDS[0])
            draw_record(ui, line, self.app.saves, found.fingerprint)
        elif found:
            ui.icon("warning", cut_top(picture, 30, 2).center, 24, theme.BAD)
            ui.paragraph(describe(found), picture, theme.SMALL, theme.BAD)
        else:
            ui.text(say("Reading…"), picture, 14, theme.MUTED, align="centre")

    def _browse(self) -> None:
        self.app.push(FilePicker(self.app, say("Open a file"), Path(), partial(open_file, self.app)))
