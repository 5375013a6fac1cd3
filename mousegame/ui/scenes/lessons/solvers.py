"""Choosing which searches run side by side."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from mousegame.lessons.demonstration import MOST_SIDE_BY_SIDE, Source, source_name, source_title
from mousegame.phrases import say
from mousegame.search import SOLVERS
from mousegame.ui.kit import theme
from mousegame.ui.kit.layout import cut_bottom, cut_top
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.scene import Host
from mousegame.ui.scenes.dialogs import Dialog
from mousegame.ui.scenes.files.file_picker import FilePicker

_MOST_OFFERS = 8


class SolversDialog(Dialog):
    def __init__(
        self, app: Host, sources: list[Source], folder: Path, choose: Callable[[list[Source]], object]
    ) -> None:
        super().__init__(app)
        self.folder, self._take = folder, choose
        self.chosen = {source_name(source): source for source in sources}
        self.offers: dict[str, Source] = {name: name for name in SOLVERS} | self.chosen

    def draw(self, ui: Ui) -> None:
        inside = self.frame(ui, say("Solvers"), 480, 44 * len(self.offers) + 80)
        advice = say("Choose up to {most} to run side by side.", most=MOST_SIDE_BY_SIDE)
        ui.text(advice, cut_top(inside, 22, 10), 15, theme.MUTED)
        chosen = [source for name, source in self.offers.items() if name in self.chosen]
        watch = self.closing(partial(self._take, chosen)) if 0 < len(chosen) <= MOST_SIDE_BY_SIDE else None
        footer = cut_bottom(inside, 36)
        for name, source in self.offers.items():
            ui.switch(
                cut_top(inside, 36, 8), source_title(source), name in self.chosen, partial(self._flip, name)
            )
        ui.toolbar(footer, [self.cancel, Action(say("Watch"), watch, "v", "eye")])
        browse = self._browse if len(self.offers) < _MOST_OFFERS else None
        ui.toolbar(footer, [Action(say("Your own .py"), browse, "o", "file")], "left")

    def _flip(self, name: str) -> None:
        if self.chosen.pop(name, None) is None:
            self.chosen[name] = self.offers[name]

    def _browse(self) -> None:
        def add(path: Path) -> None:
            self.offers[str(path)] = self.chosen[str(path)] = str(path)

        self.app.push(FilePicker(self.app, say("Choose a solver to run"), self.folder, add, ".py"))
