"""The settings, and the two of them that are also offered before a race."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from mousegame.phrases import say
from mousegame.race.pacing import DIFFICULTIES
from mousegame.saves.preferences import LOUDEST
from mousegame.ui.kit import keycaps, theme
from mousegame.ui.kit.controls import Control
from mousegame.ui.kit.language import LANGUAGES
from mousegame.ui.kit.layout import cut_bottom, cut_right, grid
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.scene import Host, menu_legend
from mousegame.ui.scenes.dialogs import Dialog
from mousegame.ui.scenes.menus.keys import KeysDialog
from mousegame.ui.scenes.race.players import keys_of

DIFFICULTY_NAMES = {"easy": say("Easy"), "normal": say("Normal"), "hard": say("Hard")}
_SWITCHES = {
    "no_clock": say("No clock"),
    "auto_run": say("Auto-run"),
    "reduced_motion": say("Reduced motion"),
    "fullscreen": say("Full screen"),
}
_EXPLANATIONS: dict[object, str] = {
    say("Difficulty"): say("How soon the rival arrives. Stars follow your time, on any of them."),
    say("No clock"): say("Time passes only while you move. Its records are kept apart."),
    say("Auto-run"): say("One press follows a corridor to its next fork."),
    say("Reduced motion"): say("No replays, wobbles or gliding zoom."),
    say("Full screen"): say("F11 does this anywhere."),
    say("Music"): say("It is softer while you study or watch."),
    say("Keys"): say("Choose the keys with which each player runs and drops."),
}


def cycled(choices: Sequence[str], current: str, step: int) -> str:
    return choices[(choices.index(current) + step) % len(choices)] if current in choices else choices[0]


def difficulty_chooser(app: Host, ui: Ui, area: FRect) -> None:
    def adjust(step: int) -> None:
        app.change(difficulty=cycled(DIFFICULTIES, app.saves.settings.difficulty, step))

    ui.chooser(area, say("Difficulty"), DIFFICULTY_NAMES[app.saves.settings.difficulty], adjust)


def setting_switch(app: Host, ui: Ui, area: FRect, name: str) -> None:
    on = getattr(app.saves.settings, name)
    ui.switch(area, _SWITCHES[name], on, partial(app.change, **{name: not on}))


def _loudness(volume: int) -> str:
    return f"{volume} / {LOUDEST}" if volume else say("Off")


def _stepped(volume: int, step: int) -> int:
    return min(max(volume + step, 0), LOUDEST)


class SettingsDialog(Dialog):
    def draw(self, ui: Ui) -> None:
        app, settings = self.app, self.app.saves.settings
        inside = self.frame(ui, say("Settings"), 460, 476)
        footer, advice = cut_bottom(inside, 36, 2), cut_bottom(inside, 32, 2)
        difficulty, *switches, sounds, music, keys, language = grid(inside, 1, len(_SWITCHES) + 5, 7)
        difficulty_chooser(app, ui, difficulty)
        for area, name in zip(switches, _SWITCHES, strict=True):
            setting_switch(app, ui, area, name)
        ui.chooser(sounds, say("Sounds"), _loudness(settings.volume), self._change_sounds)
        ui.chooser(music, say("Music"), _loudness(settings.music_volume), self._change_music)
        self._draw_keys(ui, keys)
        ui.chooser(
            language, say("Language"), LANGUAGES.get(settings.language, say("System")), self._change_language
        )
        ui.text(_EXPLANATIONS.get(self.controls.focus, ""), advice, 14, theme.MUTED)
        ui.toolbar(footer, [Action(say("Done"), self.back, "escape")])
        menu_legend(ui, footer)

    def _draw_keys(self, ui: Ui, area: FRect) -> None:
        ui.plate(Control(say("Keys"), area, lambda: self.app.push(KeysDialog(self.app))))
        inner, caps = area.inflate(-20, 0), keys_of(ui, "player", with_drop=True)
        ui.icon("more", cut_right(inner, 24, 4).center, 16, theme.MUTED)
        ui.keycaps(cut_right(inner, keycaps.width(ui.look, caps), 8), caps)
        ui.text(say("Keys"), inner, 15, weight="bold")

    def _change_sounds(self, step: int) -> None:
        settings = self.app.saves.settings
        self.app.change(volume=_stepped(settings.volume, step), music=settings.music_volume)
        self.app.audio.play("select")

    def _change_music(self, step: int) -> None:
        self.app.change(music=_stepped(self.app.saves.settings.music_volume, step))

    def _change_language(self, step: int) -> None:
        self.app.change(language=cycled(["auto", *LANGUAGES], self.app.saves.settings.language, step))
