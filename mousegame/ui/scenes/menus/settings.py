"""The settings, and the two of them that are also offered before a race."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from mousegame.phrases import say
from mousegame.race.pacing import DIFFICULTIES
from mousegame.saves.preferences import LOUDEST
from mousegame.ui.kit import theme
from mousegame.ui.kit.language import LANGUAGES
from mousegame.ui.kit.layout import cut_bottom, grid
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.scene import Host, menu_legend
from mousegame.ui.scenes.dialogs import Dialog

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
    say("Reduced motion"): say("No crumbs, wobbles or gliding zoom."),
    say("Full screen"): say("F11 does this anywhere."),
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


class SettingsDialog(Dialog):
    def draw(self, ui: Ui) -> None:
        app, settings = self.app, self.app.saves.settings
        inside = self.frame(ui, say("Settings"), 460, 420)
        footer, advice = cut_bottom(inside, 36, 4), cut_bottom(inside, 36, 4)
        difficulty, *switches, volume, language = grid(inside, 1, len(_SWITCHES) + 3)
        difficulty_chooser(app, ui, difficulty)
        for area, name in zip(switches, _SWITCHES, strict=True):
            setting_switch(app, ui, area, name)
        loudness = f"{settings.volume} / {LOUDEST}" if settings.volume else say("Off")
        ui.chooser(volume, say("Volume"), loudness, self._change_volume)
        ui.chooser(
            language, say("Language"), LANGUAGES.get(settings.language, say("System")), self._change_language
        )
        ui.text(_EXPLANATIONS.get(self.controls.focus, ""), advice, 14, theme.MUTED)
        ui.toolbar(footer, [Action(say("Done"), self.back, "escape")])
        menu_legend(ui, footer)

    def _change_volume(self, step: int) -> None:
        self.app.change(volume=min(max(self.app.saves.settings.volume + step, 0), LOUDEST))
        self.app.audio.play("select")

    def _change_language(self, step: int) -> None:
        self.app.change(language=cycled(["auto", *LANGUAGES], self.app.saves.settings.language, step))
