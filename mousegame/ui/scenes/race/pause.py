"""The pause menu."""

from mousegame.phrases import say
from mousegame.ui.kit.controls import Command
from mousegame.ui.kit.layout import grid
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.scene import Host
from mousegame.ui.scenes.dialogs import Dialog
from mousegame.ui.scenes.menus.settings import SettingsDialog


class PauseDialog(Dialog):
    def __init__(self, app: Host, retry: Command, watch: Command, from_editor: bool) -> None:
        super().__init__(app)
        self._retry, self._watch = retry, watch
        self._leaving = say("Back to editor") if from_editor else say("Leave the race")

    def draw(self, ui: Ui) -> None:
        app = self.app
        actions = [
            Action(say("Resume"), self.back, "escape", "play", primary=True),
            Action(say("Retry"), self.closing(self._retry), "r", "retry"),
            Action(say("Watch how it searches"), self._watch, "v", "eye"),
            Action(say("Settings"), lambda: app.push(SettingsDialog(app)), "o", "sliders"),
            Action(self._leaving, self.closing(app.pop), "l", "door"),
        ]
        ui.shortcut("p", self.back)
        for area, action in zip(grid(self.frame(ui, say("Paused"), 320, 252), 1, 5), actions, strict=True):
            ui.button(area, action)
