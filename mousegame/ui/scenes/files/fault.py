"""A file that does not load: the cause, and the line at fault among its neighbours."""

from pygame import FRect

from mousegame.library.fault import Fault
from mousegame.library.watched_file import WatchedFile
from mousegame.phrases import excerpt, say
from mousegame.ui.kit import theme
from mousegame.ui.kit.controls import Command
from mousegame.ui.kit.layout import centred, cut_left, cut_top
from mousegame.ui.kit.widgets import Ui
from mousegame.ui.scene import Host, Scene
from mousegame.ui.scenes.dialogs import describe, draw_warning

_TYPE, _LINE = 15, 22


class FaultScene(Scene):
    def __init__(self, app: Host, fault: Fault, retry: Command) -> None:
        super().__init__(app)
        self.fault, self._retry = fault, retry
        self._file = WatchedFile(fault.path, fault.stamp)

    def update(self, seconds: float) -> bool:
        if self._file.changed(seconds):
            self.app.pop()
            self._retry()
        return False

    def draw(self, ui: Ui) -> None:
        fault = self.fault
        header, body, footer = self.page(ui)
        title = say("{name} does not load", name=excerpt(fault.path.name, 40))
        ui.text(title, header, theme.HEADING, weight="bold")
        ui.text(str(fault.path.absolute()), footer, theme.SMALL, theme.MUTED)
        body = centred(body, min(body.width, 1000), body.height)
        draw_warning(ui, body, describe(fault.error), most=110)
        if fault.lines:
            self._draw_lines(ui, cut_top(body, min(len(fault.lines) * _LINE + 21, body.height - 34), 8))
        if fault.stamp:
            advice = say("Mend the file and save it, and the level will open here.")
            ui.text(advice, cut_top(body, 26), 15, theme.MUTED)

    def _draw_lines(self, ui: Ui, area: FRect) -> None:
        lines, at_fault, room = self.fault.lines, self.fault.error.line, int((area.height - 20) // _LINE)
        first = max(min((at_fault or 0) - lines[0][0] - room // 2, len(lines) - room), 0)
        ui.box(area, theme.WELL, 14)
        inside, letter = area.inflate(-20, -20), ui.measure("0", _TYPE, "code")
        for number, text in lines[first : first + room]:
            row = cut_top(inside, _LINE)
            if number == at_fault:
                ui.box(row, theme.ALARM, 6)
            margin = cut_left(row, letter * len(str(lines[-1][0])) + 12, 16)
            ui.text(
                str(number), margin, _TYPE, theme.GOLD if number == at_fault else theme.FADED, "code", "right"
            )
            most = int(row.width / letter) - 1  # cut here, since lines that shrank would not line up
            ui.text(text if len(text) <= most else text[: most - 1] + "…", row, _TYPE, weight="code")
