"""Setting up a race for two."""

from dataclasses import replace

from mousegame.phrases import say
from mousegame.race.guest import Lineup
from mousegame.ui.board.puppet import COLOURS
from mousegame.ui.kit import keycaps, theme
from mousegame.ui.kit.layout import centred, cut_bottom, cut_top, grid
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.open_level import OpenLevel
from mousegame.ui.scene import Host
from mousegame.ui.scenes.dialogs import Dialog
from mousegame.ui.scenes.menus.settings import difficulty_chooser
from mousegame.ui.scenes.race.cast import PLAYER_NAMES, draw_face, keys_of
from mousegame.ui.scenes.race.scene import RaceScene


class TwoPlayersDialog(Dialog):
    def __init__(self, app: Host, opened: OpenLevel, lineup: Lineup) -> None:
        super().__init__(app)
        self.opened, self.lineup = opened, replace(lineup, players=2)

    def draw(self, ui: Ui) -> None:
        inside = self.frame(ui, say("Two players"), 440, 336)
        for area, who in zip(grid(cut_top(inside, 128, 10), 2), PLAYER_NAMES, strict=True):
            ui.box(area, theme.BACKDROP)
            draw_face(ui, cut_top(area, 70), who, 56)
            ui.text(PLAYER_NAMES[who], cut_top(area, 22, 4), 16, COLOURS[who], "bold", "centre")
            keys = keys_of(ui, who)
            ui.keycaps(centred(cut_top(area, 22), keycaps.width(ui.look, keys), 22), keys)
        advice = say("A gamepad takes a free seat when it first steers. These races set no records.")
        ui.paragraph(advice, cut_top(inside, 42, 8), 14, theme.MUTED)
        start = Action(say("Race"), self.closing(self._race), "r", "flag", primary=True)
        ui.toolbar(cut_bottom(inside, 40, 12), [self.cancel, start], size=15)
        ui.switch(cut_top(inside, 40, 8), say("The rival races too"), self.lineup.with_rival, self._flip)
        if self.lineup.with_rival:
            difficulty_chooser(self.app, ui, cut_top(inside, 40))

    def _flip(self) -> None:
        self.lineup = replace(self.lineup, with_rival=not self.lineup.with_rival)

    def _race(self) -> None:
        self.app.push(RaceScene(self.app, self.opened, self.lineup))
