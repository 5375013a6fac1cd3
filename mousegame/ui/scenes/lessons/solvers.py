"""Choosing which searches run side by side."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from mousegame.lessons.demonstration import MOST_SIDE_BY_SIDE, Source, mazes_shown, source_name, source_title
from mousegame.lessons.tracing import TraceFile
from mousegame.library.playable import Playable
from mousegame.maze.rivals import CAST
from mousegame.phrases import say
from mousegame.search import SOLVERS, rival_for
from mousegame.ui.board.cast import badge
from mousegame.ui.kit import theme
from mousegame.ui.kit.layout import cut_bottom, cut_left, cut_top, grid
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.scene import Host
from mousegame.ui.scenes.dialogs import Dialog, work
from mousegame.ui.scenes.files.file_picker import FilePicker
from mousegame.verify.trace_file import read_trace

_MOST_ROWS = 8


class SolversDialog(Dialog):
    def __init__(
        self, app: Host, sources: list[Source], playable: Playable, choose: Callable[[list[Source]], object]
    ) -> None:
        super().__init__(app)
        self.folder, self._take = playable.folder, choose
        self.chosen = {source_name(source): source for source in sources}
        names = *CAST, *(rival.solver for rival in playable.level.rivals), *SOLVERS
        self.offers: dict[str, Source] = {name: name for name in names} | self.chosen

    def draw(self, ui: Ui) -> None:
        rivals = [name for name in self.offers if rival_for(name)]
        others = [name for name in self.offers if name not in rivals]
        rows = max(len(rivals), len(others))
        inside = self.frame(ui, say("Solvers"), 640, 44 * min(rows, _MOST_ROWS) + 106)
        advice = say("Choose up to {most} to run side by side.", most=MOST_SIDE_BY_SIDE)
        ui.text(advice, cut_top(inside, 22, 10), 15, theme.MUTED)
        footer = cut_bottom(inside, 36, 10)
        columns = {say("Depth-first rivals"): rivals, say("Other searches"): others}
        for column, (heading, names) in zip(grid(inside, 2, gap=20), columns.items(), strict=True):
            ui.text(heading, cut_top(column, 22, 4), 14, weight="bold")
            for row, name in zip(grid(column, 1, rows), names, strict=False):
                self._draw_offer(ui, row, name)
        chosen = [source for name, source in self.offers.items() if name in self.chosen]
        fits = 0 < mazes_shown(chosen) <= MOST_SIDE_BY_SIDE
        watch = self.closing(partial(self._take, chosen)) if fits else None
        ui.toolbar(footer, [self.cancel, Action(say("Watch"), watch, "v", "eye")])
        browse = self._browse if len(others) < _MOST_ROWS else None
        own = [
            Action(say("Your own .py"), browse, "o", "file"),
            Action(say("Your trace"), self._trace, "t", "file"),
        ]
        ui.toolbar(footer, own, "left")

    def _draw_offer(self, ui: Ui, row: FRect, name: str) -> None:
        label = source_title(self.offers[name])
        if rival := rival_for(name):
            ui.image(badge(rival.look, round(40 * ui.scale)), cut_left(row, 36, 6).center)
            label = rival.name if name in CAST else str(rival)
        ui.switch(row, label, name in self.chosen, partial(self._flip, name))

    def _flip(self, name: str) -> None:
        if self.chosen.pop(name, None) is None:
            self.chosen[name] = self.offers[name]

    def _browse(self) -> None:
        def add(path: Path) -> None:
            self.offers[str(path)] = self.chosen[str(path)] = str(path)

        self.app.push(FilePicker(self.app, say("Choose a solver to run"), self.folder, add, ".py"))

    def _trace(self) -> None:
        """It is played at once and alone, since it brings its own search to compare with."""

        def play(text: str) -> None:
            self.closing(partial(self._take, [TraceFile(text)]))()

        def read(path: Path) -> None:
            work(self.app, say("Reading the trace"), lambda progress: read_trace(path), play)

        self.app.push(FilePicker(self.app, say("Choose your program's trace"), self.folder, read))
