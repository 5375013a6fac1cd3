"""The words beneath a race, and the countdown over one for two players."""

from pygame import FRect

from mousegame.phrases import say
from mousegame.race.race import Race
from mousegame.ui.kit import keycaps, theme
from mousegame.ui.kit.layout import centred, cut_left
from mousegame.ui.kit.widgets import ARROWS, Ui
from mousegame.ui.scenes.race.cast import PLAYER_KEYS, draw_face


def draw_footer(ui: Ui, area: FRect, race: Race, caption: str, idle: bool) -> None:
    if race.winner == "rival" and not race.finished:
        caption = say("The rival got there first. You may still finish.")
    if caption:
        draw_face(ui, cut_left(area, 30, 8), "rival", 30)
        ui.caption(caption, area.inflate(0, 8), 15, theme.GOLD, "left")
    elif len(race.players) == 1:
        words = say("Run") if race.started else say("Your first step starts the race")
        ui.legend(area, ("W A S D", say("or")), (ARROWS, words))
    else:
        for who, keys in PLAYER_KEYS.items():
            draw_face(ui, cut_left(area, 26, 4), who, 26)
            caps = ARROWS if ui.look.by_gamepad else keys
            ui.keycaps(cut_left(area, keycaps.width(ui.look, caps), 14), caps)
        if idle:
            ui.text(say("Steer to start the countdown"), area, theme.SMALL, theme.MUTED)


def draw_countdown(ui: Ui, area: FRect, race: Race, number: int) -> None:
    """In the half of the maze where the mice are not."""
    level = race.course.level
    disc = centred(area, 96, 96).move(0, area.height / (4 if 2 * level.mouse[0] < level.rows else -4))
    ui.box(disc.inflate(8, 8), theme.GOLD, 52)
    ui.box(disc, theme.WELL, 48)
    ui.text(str(number), disc, 60, theme.GOLD, "bold", "centre")
