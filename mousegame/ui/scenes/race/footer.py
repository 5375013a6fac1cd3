"""The words beneath a race."""

from pygame import FRect

from mousegame.phrases import say
from mousegame.race.race import Race
from mousegame.ui.kit import keycaps, theme
from mousegame.ui.kit.layout import cut_left
from mousegame.ui.kit.widgets import ARROWS, Ui
from mousegame.ui.scenes.race.cast import PLAYER_NAMES, draw_face, keys_of


def draw_footer(ui: Ui, area: FRect, race: Race, caption: str, idle: bool) -> None:
    if race.winner == "rival" and not race.finished:
        caption = say("The rival got there first. You may still finish.")
    if caption:
        draw_face(ui, cut_left(area, 30, 8), "rival", 30)
        ui.caption(caption, area, 15, theme.GOLD, "left")
    elif len(race.players) == 1:
        words = say("Run") if race.started else say("Your first step starts the race")
        ui.legend(area, ("W A S D", say("or")), (ARROWS, words))
    else:
        for who in PLAYER_NAMES:
            draw_face(ui, cut_left(area, 26, 4), who, 26)
            caps = keys_of(ui, who)
            ui.keycaps(cut_left(area, keycaps.width(ui.look, caps), 14), caps)
        if idle:
            ui.text(say("Steer to start the countdown"), area, theme.SMALL, theme.MUTED)
