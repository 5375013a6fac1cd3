"""The dialogs round a race: the pause menu, setting up two players, and starting endless play."""

from dataclasses import replace
from functools import partial

from mousegame.library.playable import Playable
from mousegame.phrases import say
from mousegame.race.endless import LIVES, Round
from mousegame.race.lineup import Lineup
from mousegame.ui import screens
from mousegame.ui.board.cast import COLOURS
from mousegame.ui.kit import keycaps, theme
from mousegame.ui.kit.controls import Command
from mousegame.ui.kit.layout import centred, cut_bottom, cut_top, grid
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.open_level import OpenLevel
from mousegame.ui.scene import Host
from mousegame.ui.scenes.dialogs import Dialog, Prompt, work
from mousegame.ui.scenes.menus.settings import SettingsDialog, difficulty_chooser
from mousegame.ui.scenes.race.players import PLAYER_NAMES, draw_face, keys_of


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


class TwoPlayersDialog(Dialog):
    def __init__(self, app: Host, opened: OpenLevel, lineup: Lineup, first: Command = lambda: None) -> None:
        """`first` is done just before the race opens."""
        super().__init__(app)
        self.opened, self.lineup, self._first = opened, replace(lineup, players=2), first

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
        self._first()
        screens.race(self.app, self.opened, self.lineup)


class EndlessDialog(Dialog):
    def draw(self, ui: Ui) -> None:
        record = self.app.saves.endless_round
        inside = self.frame(ui, say("Endless"), 440, 320 if record else 270)
        about = say(
            "Ambushes, mud and feasts, against every rival in turn. How far can you get on {lives} lives? "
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
        advice = say("A code is a round and a seed, such as 7-48213 or A7-48213.")
        self.app.push(Prompt(self.app, say("Type a code"), "", Round.from_code, self._race, advice))

    def _race(self, round: Round) -> None:
        def show(playable: Playable) -> None:
            opened = OpenLevel(playable)
            screens.card(self.app, opened)
            screens.race(self.app, opened)

        self.app.pop()
        work(self.app, say("Making the maze"), partial(Playable.from_round, round), show)
