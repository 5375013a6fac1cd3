"""The user's own levels and packs, kept in step with their folder."""

import os
import subprocess
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path

from pygame import Event, FRect

from mousegame.editor import level_files
from mousegame.editor.save_target import typed_name
from mousegame.folders import user_levels
from mousegame.library.listing import ListedFile, list_files
from mousegame.phrases import excerpt, say
from mousegame.saves.choices import Choices
from mousegame.ui import screens
from mousegame.ui.kit import theme
from mousegame.ui.kit.controls import Control
from mousegame.ui.kit.jobs import Job
from mousegame.ui.kit.layout import centred, cut_right, cut_top, grid
from mousegame.ui.kit.widgets import ARROWS, Action, Ui
from mousegame.ui.open_level import OpenLevel
from mousegame.ui.scene import Host, Scene
from mousegame.ui.scenes.dialogs import Ask, Prompt, describe, work
from mousegame.ui.scenes.editor.scene import EditorScene
from mousegame.ui.scenes.files.file_picker import FilePicker
from mousegame.ui.scenes.files.loading import correct_file
from mousegame.ui.scenes.files.opening import open_file, paste
from mousegame.ui.scenes.files.pages import Pages
from mousegame.ui.scenes.files.previews import LevelPreview, Preview, draw_preview, preview, title_of
from mousegame.ui.scenes.menus.level_cards import draw_card

_COLUMNS, _ROWS = 4, 2
_LOOK_EVERY = 0.7  # seconds


def open_in_file_manager(folder: Path) -> "subprocess.Popen[bytes] | None":
    """Returns the program that was started, if any. It may last as long as the folder's window."""
    if sys.platform == "win32":
        os.startfile(folder)
        return None
    command = "open" if sys.platform == "darwin" else "xdg-open"
    return subprocess.Popen([command, folder], stdin=subprocess.DEVNULL, start_new_session=True)


class MyLevelsScene(Scene):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.folder, self.pages = user_levels(), Pages(_COLUMNS * _ROWS)
        with suppress(OSError):  # then the list is just empty
            self.folder.mkdir(parents=True, exist_ok=True)
        # Python from the Microsoft Store redirects AppData, so only the resolved path leads to the files.
        self._real_folder = Path(os.path.realpath(self.folder))
        self._choices = Choices(app.notify)
        self._previews: dict[ListedFile, Preview] = {}  # of this page only
        self._reading: Job[tuple[ListedFile, Preview]] | None = None
        self._opened: Path | None = None
        self._file_manager: subprocess.Popen[bytes] | None = None
        self._look()

    def _look(self) -> None:
        self.files, self._deleted, self._since_look = list_files(self.folder), level_files.last_deleted(), 0.0

    def resume(self) -> None:
        """The level that was opened may have new stars, or a new reading."""
        self._previews = {file: seen for file, seen in self._previews.items() if file.path != self._opened}
        self._look()

    def update(self, seconds: float) -> bool:
        if self._file_manager and self._file_manager.poll():
            self._file_manager = None
            self.app.notify(say("The folder cannot be opened: {reason}", reason=say("no program opened it")))
        before = self.files
        self._since_look += seconds
        if self._since_look > _LOOK_EVERY:
            self._look()
        return self._read_page() or self.files != before

    def _read_page(self) -> bool:
        shown = self.pages.of(self.files)
        self._previews = {file: self._previews[file] for file in shown if file in self._previews}
        news = bool(self._reading and self._reading.done())
        if self._reading and news:
            self._previews.update([self._reading.result()])
            self._reading = None
        unread = next((file for file in shown if file not in self._previews), None)
        if unread and not self._reading:
            choice = self._choices.of(unread.path)
            self._reading = Job(lambda progress: (unread, preview(unread.path, choice, self.app.saves)))
        return news

    def handle(self, event: Event) -> None:
        self.pages.handle(event)

    def draw(self, ui: Ui) -> None:
        header, body, footer = self.page(ui)
        self._draw_header(ui, header)
        place = cut_top(body, 40, 4)
        show = Action(say("Open the folder"), self._show_folder, "f")
        ui.button(centred(cut_right(place, ui.button_width(show), 12), ui.button_width(show), 32), show, 14)
        ui.caption(str(self._real_folder), place, 14, theme.MUTED, "left")
        cards = grid(centred(body, min(body.width - 8, 1100), min(body.height - 8, 480)), _COLUMNS, _ROWS, 12)
        for area, file in zip(cards, self.pages.of(self.files), strict=False):
            self._draw_file(ui, area, file)
        if not self.files:
            invitation = say(
                "No levels yet. Build one, save a text file in this folder, or drop one on the window."
            )
            ui.icon("folder", (body.centerx, body.centery - 80), 72, theme.FADED)
            ui.paragraph(invitation, centred(body.move(0, 20), 440, 90), 18, theme.MUTED, "centre")
        self.pages.draw(ui, footer)
        keys = (
            [("h", say("Options"))]
            if ui.look.by_gamepad
            else [("f2", say("Rename")), ("delete", say("Delete"))]
        )
        ui.legend(footer, (ARROWS, say("Move")), ("enter", say("Choose")), *(keys if self.files else []))

    def _draw_header(self, ui: Ui, header: FRect) -> None:
        app = self.app
        new = Action(
            say("New level"), lambda: app.push(EditorScene.blank(app)), "n", "pencil", primary=not self.files
        )
        undo = [Action(say("Undo delete"), self._restore, "ctrl+z", "undo")] if self._deleted else []
        pasting = Action("" if undo else say("Paste"), partial(paste, app), "ctrl+v", "paste")
        ui.toolbar(header, [*undo, pasting, Action(say("Open a file"), self._browse, "o", "folder"), new])
        ui.text(say("My levels"), header, theme.HEADING, weight="bold")

    def _draw_file(self, ui: Ui, area: FRect, file: ListedFile) -> None:
        path, found = file.path, self._previews.get(file)
        title = title_of(found) or excerpt(path.name, 200)
        is_first = file == self.pages.of(self.files)[0]
        picture, line = draw_card(ui, Control(path, area, partial(self._open, path), primary=is_first), title)
        options = partial(self._offer_options, path, title, found)
        dots = Control((path, "options"), cut_right(line, 26, 6), options, focusable=False)
        ui.plate(dots, theme.WELL)
        ui.icon("dots", dots.area.center, 16, theme.CREAM)
        draw_preview(ui, picture, line, found)
        if self.controls.focus == path:
            ui.shortcut("h", options)
            ui.shortcut("f2", partial(self._ask_for_name, path, found))
            for key in ("delete", "backspace"):  # a Mac's delete key is backspace
                ui.shortcut(key, partial(self._delete, path))

    def _open(self, path: Path) -> None:
        self._opened = path
        open_file(self.app, path)

    def _correct(self, path: Path) -> None:
        self._opened = path
        correct_file(self.app, path, {}, lambda playable: screens.card(self.app, OpenLevel(playable)))

    def _show_folder(self) -> None:
        try:
            self._file_manager = open_in_file_manager(self._real_folder)
        except OSError as error:
            self.app.notify(say("The folder cannot be opened: {reason}", reason=describe(error)))

    def _browse(self) -> None:
        self.app.push(FilePicker(self.app, say("Open a file"), Path(), self._open))

    def _offer_options(self, path: Path, title: str, found: Preview | None) -> None:
        actions = [
            Action(say("Delete"), partial(self._delete, path), "delete"),
            Action(say("Rename"), partial(self._ask_for_name, path, found), "f2", primary=True),
        ]
        if isinstance(found, LevelPreview):
            actions.insert(0, Action(say("Correct the reading"), partial(self._correct, path), "r"))
        self.app.push(Ask(self.app, title, str(path), *actions))

    def _ask_for_name(self, path: Path, found: Preview | None) -> None:
        def rename(name: str) -> None:
            choice = self._choices.of(path)

            def follow(renamed: Path) -> None:
                if choice:
                    self._choices.remember(renamed, choice)
                self._point_at(renamed)

            work(self.app, say("Saving"), lambda progress: level_files.rename(path, name, choice), follow)

        suffix = level_files.ending(path)
        old = title_of(found) or path.name.removesuffix(suffix)
        advice = say("Its file is renamed to match.")
        self.app.push(
            Prompt(self.app, say("Rename"), old, partial(typed_name, suffix=suffix), rename, advice)
        )

    def _delete(self, path: Path) -> None:
        def done(_: None) -> None:
            place = [file.path for file in self.files].index(path) if path in dict(self.files) else 0
            self._look()
            if self.files:
                self._point_at(self.files[min(place, len(self.files) - 1)].path)
            self.app.notify(say("{name} was deleted. Undo brings it back.", name=excerpt(path.name, 60)))

        work(self.app, say("Delete"), lambda progress: level_files.delete(path), done)

    def _restore(self) -> None:
        def done(path: Path) -> None:
            self._point_at(path)
            self.app.notify(say("{name} is back.", name=excerpt(path.name, 60)))

        if deleted := self._deleted:
            work(
                self.app, say("Undo delete"), lambda progress: level_files.restore(deleted, self.folder), done
            )

    def _point_at(self, path: Path) -> None:
        self._look()
        if path in (paths := [file.path for file in self.files]):
            self.pages.number, self.controls.focus = paths.index(path) // self.pages.size, path
