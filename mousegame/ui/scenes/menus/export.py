"""Saving a level as a picture, a sheet to print or an animation."""

from functools import partial
from pathlib import Path

from mousegame.editor.save_target import file_stem, unused_path
from mousegame.folders import user_folder
from mousegame.formats.files import write_atomically
from mousegame.formats.sheet import write_sheet
from mousegame.library.playable import Playable
from mousegame.phrases import say
from mousegame.ui.export import write_gif, write_png
from mousegame.ui.kit.jobs import Progress
from mousegame.ui.kit.layout import grid
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.scene import Host
from mousegame.ui.scenes.dialogs import Ask, Dialog, work


class ExportDialog(Dialog):
    def __init__(self, app: Host, playable: Playable) -> None:
        super().__init__(app)
        self.playable, self.solution = playable, False

    def draw(self, ui: Ui) -> None:
        *rows, switch, last = grid(self.frame(ui, say("Export"), 380, 242), 1, 5)
        kinds = {
            ".png": say("Picture (PNG)"),
            ".svg": say("Sheet to print (SVG)"),
            ".gif": say("The search, animated (GIF)"),
        }
        for number, (area, (suffix, label)) in enumerate(zip(rows, kinds.items(), strict=True), 1):
            ui.button(area, Action(label, self.closing(partial(self._export, suffix)), str(number)))
        ui.switch(
            switch,
            say("Show the solution"),
            self.solution,
            partial(setattr, self, "solution", not self.solution),
        )
        ui.button(last, self.cancel)

    def _export(self, suffix: str) -> None:
        def tell(path: Path) -> None:
            self.app.push(Ask(self.app, say("Exported"), str(path)))

        work(self.app, say("Exporting"), partial(self._write, suffix), tell)

    def _write(self, suffix: str, progress: Progress) -> Path:
        playable, search = self.playable, self.playable.course.search
        route = search.route if self.solution else None
        if suffix == ".gif":
            data = write_gif(search, playable.world, progress)
        elif suffix == ".png":
            data = write_png(playable.level, route, playable.world)
        else:
            data = write_sheet(playable.level, route)
        progress(1)  # the last chance to notice Cancel
        folder = user_folder() / "exports"
        folder.mkdir(parents=True, exist_ok=True)
        path = unused_path(folder, file_stem(playable.title), suffix)
        write_atomically(path, data)
        return path
