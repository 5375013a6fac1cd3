"""Choosing the keys with which each player runs and drops."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from mousegame.phrases import say
from mousegame.saves.keys import DEFAULT_KEYS, MENU_PLACES, MOVES, PLAYERS, Key, KeyChoice, KeyJob, can_do
from mousegame.ui.kit import keycaps, theme
from mousegame.ui.kit.controls import Control
from mousegame.ui.kit.input import DIRECTIONS, KeySource, Press, takes_shortcut
from mousegame.ui.kit.layout import centred, cut_bottom, cut_left, cut_top, grid
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.scene import Host, menu_legend
from mousegame.ui.scenes.dialogs import Dialog
from mousegame.ui.scenes.race.players import PLAYER_NAMES, draw_face

_MOVE_NAMES = {
    "up": say("Run up"),
    "left": say("Run left"),
    "down": say("Run down"),
    "right": say("Run right"),
    "drop": say("Drop something"),
}
_ADVICE = say("Alone, you may use either set. The arrows, Enter and Esc always work in menus.")


def _job_name(job: KeyJob) -> str:
    return say("{player}: {move}", player=PLAYER_NAMES[job.who], move=_MOVE_NAMES[job.move])


def _refusal(keys: KeyChoice, key: Key, job: KeyJob) -> str:
    """Why `key` cannot have this job, or nothing if it can."""
    if not can_do(key, job.move):
        if key.place not in MENU_PLACES:
            return say("The game needs that key for something else. Press another.")
        move = _MOVE_NAMES[MENU_PLACES[key.place]]
        return say("Menus need that key, so it can only be for “{move}”. Press another.", move=move)
    if (other := keys.job_at(key.place)) and not keys.giving(key, job).usable:  # the two cannot swap
        return say(
            "That key is in use for “{job}”. Change that first, or press another.", job=_job_name(other)
        )
    return ""


class KeysDialog(Dialog):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._news = ""

    def draw(self, ui: Ui) -> None:
        inside = self.frame(ui, say("Keys"), 560, 368)
        footer, advice = cut_bottom(inside, 36, 4), cut_bottom(inside, 44, 8)
        names = grid(cut_left(inside, 150, 8), 1, len(MOVES) + 1)[1:]
        for area, move in zip(names, MOVES, strict=True):
            ui.text(_MOVE_NAMES[move], area, 15, weight="bold")
        for column, who in zip(grid(inside, 2, gap=12), PLAYERS, strict=True):
            heading, *cells = grid(column, 1, len(MOVES) + 1)
            heading = centred(heading, 42 + ui.measure(PLAYER_NAMES[who], 16, "bold"), heading.height)
            draw_face(ui, cut_left(heading, 34, 6), who, 34)
            ui.text(PLAYER_NAMES[who], heading, 16, weight="bold")
            for area, move in zip(cells, MOVES, strict=True):
                self._draw_key(ui, area, KeyJob(who, move))
        ui.caption(self._news or _ADVICE, advice, 14, theme.GOLD if self._news else theme.MUTED, "left")
        reset = None if self.app.saves.settings.keys == DEFAULT_KEYS else self._reset
        ui.toolbar(
            footer, [Action(say("Usual keys"), reset, icon="undo"), Action(say("Done"), self.back, "escape")]
        )
        menu_legend(ui, footer)

    def _draw_key(self, ui: Ui, area: FRect, job: KeyJob) -> None:
        ask = partial(_PressAKey, self.app, job, partial(self._give, job))
        ui.plate(Control(job, area, lambda: self.app.push(ask())))
        label = keycaps.label(self.app.saves.settings.keys[job])
        if label in DIRECTIONS:
            ui.icon(label, area.center, 20, theme.GOLD)
        else:
            ui.text(label, area.inflate(-12, 0), 16, theme.GOLD, "bold", "centre")

    def _give(self, job: KeyJob, key: Key) -> None:
        before = self.app.saves.settings.keys
        other, after = before.job_at(key.place), before.giving(key, job)
        self.app.change(keys=after)
        self._news = ""
        if other and other != job:
            self._news = say(
                "That key had a job, so the two have swapped. See “{job}”.", job=_job_name(other)
            )
        elif takes_shortcut(after, job):
            self._news = say("If a button had that key, it now needs Shift as well.")

    def _reset(self) -> None:
        self.app.change(keys=DEFAULT_KEYS)
        self._news = ""


class _PressAKey(Dialog):
    """It takes every key but Esc as the answer. A gamepad or the pointer can only cancel."""

    def __init__(self, app: Host, job: KeyJob, give: Callable[[Key], None]) -> None:
        super().__init__(app)
        self._job, self._give, self._refusal = job, give, ""

    def draw(self, ui: Ui) -> None:
        inside = self.frame(ui, _job_name(self._job), 400, 96)
        words = self._refusal or say("Press a key on the keyboard.")
        ui.paragraph(words, cut_top(inside, 52), 16, theme.BAD if self._refusal else theme.CREAM)
        ui.toolbar(cut_bottom(inside, 36), [self.cancel])

    def press(self, press: Press) -> None:
        if press.key == "escape" or not isinstance(press.source, KeySource):
            super().press(press)
            return
        self._refusal = _refusal(self.app.saves.settings.keys, press.source.key, self._job)
        self.app.audio.play("refuse" if self._refusal else "select")
        if not self._refusal:
            self.app.pop()
            self._give(press.source.key)
