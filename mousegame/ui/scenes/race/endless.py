"""Starting endless play: a run for the record, practice beyond it, or a friend's code."""

from dataclasses import replace

from mousegame.library.playable import Playable
from mousegame.phrases import say
from mousegame.race.endless import LIVES, Round
from mousegame.ui.kit import theme
from mousegame.ui.kit.layout import cut_top, grid
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.open_level import OpenLevel
from mousegame.ui.scenes.dialogs import Dialog, Prompt, work
from mousegame.ui.scenes.menus.card import CardScene
from mousegame.ui.scenes.race.scene import RaceScene


class EndlessDialog(Dialog):
    def draw(self, ui: Ui) -> None:
        record = self.app.saves.endless_round
        inside = self.frame(ui, say("Endless"), 440, 320 if record else 270)
        about = say(
            "Races, mud and feasts, each harder than the last. How far can you get on {lives} lives? "
            "A round's code gives a friend the same maze.",
            lives=LIVES,
        )
        ui.paragraph(about, cut_top(inside, 68, 6), 15, theme.MUTED)
        words = say("Your record: round {number}", number=record) if record else say("No record yet")
        line = cut_top(inside, 34, 14)
        ui.box(line, theme.WELL)
        ui.text(words, line, theme.BODY, theme.GOLD if record else theme.MUTED, "bold", "centre")
        actions = [
            Action(say("Start a new run"), lambda: self._race(Round.first()), "n", "endless", primary=True)
        ]
        if record:
            actions.append(
                Action(say("Practise from round {number}", number=record + 1), self._practise, "g", "play")
            )
        actions += [Action(say("Type a code"), self._ask_for_code, "c", "pencil"), self.cancel]
        for area, action in zip(grid(inside, 1, len(actions)), actions, strict=True):
            ui.button(area, action)

    def _practise(self) -> None:
        self._race(replace(Round.first(), number=self.app.saves.endless_round + 1))

    def _ask_for_code(self) -> None:
        advice = say("A code is a round and a seed, such as 7-48213 or M7-48213.")
        self.app.push(Prompt(self.app, say("Type a code"), "", Round.from_code, self._race, advice))

    def _race(self, round: Round) -> None:
        def show(playable: Playable) -> None:
            opened = OpenLevel(playable)
            self.app.push(CardScene(self.app, opened))
            self.app.push(RaceScene(self.app, opened))

        self.app.pop()
        work(self.app, say("Making the maze"), lambda progress: Playable.from_round(round), show)
