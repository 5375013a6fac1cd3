"""Saving a level as a picture, a sheet to print or an animation."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from mousegame.editor.save_target import file_stem, unused_path
from mousegame.folders import user_folder
from mousegame.formats.files import write_atomically
from mousegame.kinds import searches_among
from mousegame.library.playable import Playable
from mousegame.phrases import say
from mousegame.printing import write_sheet
from mousegame.printing.handouts import handout
from mousegame.progress import Progress
from mousegame.ui.export import write_gif, write_png
from mousegame.ui.kit.language import translate
from mousegame.ui.kit.layout import grid
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.scene import Host
from mousegame.ui.scenes.dialogs import Ask, Dialog, work


class ExportChoice(NamedTuple):
    label: str
    suffix: str
    worksheet: bool = False


_FORMS = (
    ExportChoice(say("Picture (PNG)"), ".png"),
    ExportChoice(say("Sheet to print (SVG)"), ".svg"),
    ExportChoice(say("The search, animated (GIF)"), ".gif"),
    ExportChoice(say("Worksheet: trace the stack (SVG)"), ".svg", worksheet=True),
)


class ExportDialog(Dialog):
    def __init__(self, app: Host, playable: Playable) -> None:
        super().__init__(app)
        self.playable, self.solution = playable, False

    def draw(self, ui: Ui) -> None:
        *rows, switch, last = grid(self.frame(ui, say("Export"), 380, 292), 1, len(_FORMS) + 2)
        for number, (area, form) in enumerate(zip(rows, _FORMS, strict=True), 1):
            export = self.closing(partial(self._export, form, ui.language))
            ui.button(area, Action(form.label, export, str(number)))
        flip = partial(setattr, self, "solution", not self.solution)
        ui.switch(switch, say("Show the solution"), self.solution, flip)
        ui.button(last, self.cancel)

    def _export(self, form: ExportChoice, language: str) -> None:
        def tell(path: Path) -> None:
            self.app.push(Ask(self.app, say("Exported"), str(path)))

        work(self.app, say("Exporting"), partial(self._write, form, language), tell)

    def _write(self, form: ExportChoice, language: str, progress: Progress) -> Path:
        playable, title = self.playable, translate(self.playable.title, language)
        level = replace(playable.level, name=title) if playable.level.name else playable.level
        shown = handout(level, self.solution, form.worksheet, progress)
        if form.suffix == ".gif":
            searches = searches_among(level, shown.things)
            data = write_gif(shown, searches, playable.world, progress, language)
        elif form.suffix == ".png":
            data = write_png(shown, playable.world, language)
        else:
            data = write_sheet(shown, partial(translate, language=language))
        progress(1)  # the last chance to notice Cancel
        folder = user_folder() / "exports"
        folder.mkdir(parents=True, exist_ok=True)
        ending = ("-key" if self.solution else "-worksheet") if form.worksheet else ""
        path = unused_path(folder, file_stem(playable.title) + ending, form.suffix)
        write_atomically(path, data)
        return path
