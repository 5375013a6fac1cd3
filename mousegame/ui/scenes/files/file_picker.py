"""Choosing a file to open. It can only look: nothing here changes the disk."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import Event

from mousegame.maze import LevelError
from mousegame.phrases import say
from mousegame.ui.kit import theme
from mousegame.ui.kit.controls import Control
from mousegame.ui.kit.layout import cut_bottom, cut_left, cut_top, grid
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.scene import Host
from mousegame.ui.scenes.dialogs import Dialog, Prompt, describe
from mousegame.ui.scenes.files.pages import Pages

_COLUMNS, _ROWS = 2, 8


class FilePicker(Dialog):
    def __init__(
        self, app: Host, title: str, folder: Path, choose: Callable[[Path], object], suffix: str = ""
    ) -> None:
        super().__init__(app)
        self.title, self.suffix, self._take = title, suffix, choose
        self._enter(folder.absolute())

    def draw(self, ui: Ui) -> None:
        inside = self.frame(ui, self.title, 680, 420)
        top, footer = cut_top(inside, 34, 12), cut_bottom(inside, 36, 12)
        entries = self.pages.of(self.entries)
        for area, (is_file, name) in zip(grid(inside, _COLUMNS, _ROWS), entries, strict=False):
            ui.plate(Control(("entry", name), area, partial(self._pick, self.folder / name)))
            row = area.inflate(-16, 0)
            ui.icon(
                "file" if is_file else "folder",
                cut_left(row, 20, 8).center,
                18,
                theme.CREAM if is_file else theme.GOLD,
            )
            ui.text(name, row, 14)
        if not entries:
            ui.paragraph(self.trouble or say("There is nothing to open here."), inside, 15, theme.MUTED)
        ui.toolbar(
            top, [Action(say("Parent folder"), lambda: self._enter(self.folder.parent), "backspace")], "left"
        )
        ui.text(str(self.folder), top, 14, theme.MUTED)
        ui.toolbar(footer, [self.cancel, Action(say("Type a path"), self._ask_for_path, "t")], "left")
        self.pages.draw(ui, footer)

    def handle(self, event: Event) -> None:
        self.pages.handle(event)

    def _enter(self, folder: Path) -> None:
        self.folder, self.pages, self.trouble = folder, Pages(_COLUMNS * _ROWS), ""
        self.controls.focus = None
        try:
            with os.scandir(folder) as listing:
                found = [
                    (not entry.is_dir(), entry.name) for entry in listing if not entry.name.startswith(".")
                ]
        except OSError as error:
            found, self.trouble = [], describe(error)
        wanted = [
            (is_file, name) for is_file, name in found if not is_file or name.lower().endswith(self.suffix)
        ]
        self.entries = sorted(wanted, key=lambda entry: (entry[0], entry[1].casefold()))

    def _pick(self, path: Path) -> None:
        if os.path.isdir(path):  # noqa: PTH112  (Path.is_dir raises where it may not look)
            self._enter(path)
        else:
            self.app.pop()
            self._take(path)

    def _ask_for_path(self) -> None:
        self.app.push(Prompt(self.app, say("Type a path"), "", self._typed_path, self._pick))

    def _typed_path(self, text: str) -> Path:
        path = self.folder / os.path.expanduser(text.strip(" \"'"))  # noqa: PTH111  (Path's raises on ~nobody)
        if not os.path.exists(path):  # noqa: PTH110
            raise LevelError(say("no such file"))
        return path
