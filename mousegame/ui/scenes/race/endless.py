"""Starting endless play: afresh, from the furthest round, or from a friend's code."""

from dataclasses import replace

from mousegame.library.playable import Playable
from mousegame.phrases import say
from mousegame.race.endless import Round
from mousegame.ui.kit import theme
from mousegame.ui.kit.layout import cut_top, grid
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.open_level import OpenLevel
from mousegame.ui.scenes.dialogs import Dialog, Prompt, work
from mousegame.ui.scenes.menus.card import CardScene
from mousegame.ui.scenes.race.scene import RaceScene


class EndlessDialog(Dialog):
    def draw(self, ui: Ui) -> None:
        inside = self.frame(ui, say("Endless"), 420, 268)
        about = say("Each round is harder than the last, and has a code that gives a friend the same maze.")
        ui.paragraph(about, cut_top(inside, 64, 8), 15, theme.MUTED)
        onward = self.app.saves.endless_round + 1
        actions = [
            Action(
                say("Go on from round {number}", number=onward),
                self._go_on if onward > 1 else None,
                "g",
                "play",
                primary=True,
            ),
            Action(
                say("Start a new run"), lambda: self._race(Round.first()), "n", "endless", primary=onward == 1
            ),
            Action(say("Type a code"), self._ask_for_code, "c", "pencil"),
            self.cancel,
        ]
        for area, action in zip(grid(inside, 1, 4), actions, strict=True):
            ui.button(area, action)

    def _go_on(self) -> None:
        self._race(replace(Round.first(), number=self.app.saves.endless_round + 1))

    def _ask_for_code(self) -> None:
        advice = say("A code is a round and a seed, such as 7-48213.")
        self.app.push(Prompt(self.app, say("Type a code"), "", Round.from_code, self._race, advice))

    def _race(self, round: Round) -> None:
        def show(playable: Playable) -> None:
            opened = OpenLevel(playable)
            self.app.push(CardScene(self.app, opened))
            self.app.push(RaceScene(self.app, opened))

        self.app.pop()
        work(self.app, say("Making the maze"), lambda progress: Playable.from_round(round), show)
