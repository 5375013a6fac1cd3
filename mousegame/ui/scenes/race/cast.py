"""The racers' names, keys and faces."""

from pygame import FRect

from mousegame.phrases import say
from mousegame.race.events import Who
from mousegame.race.race import Race
from mousegame.ui.board.sprites import sprite
from mousegame.ui.kit.widgets import ARROWS, Ui

PLAYER_NAMES = {"player": say("Player 1"), "second": say("Player 2")}
_KEYS = {"player": "W A S D", "second": ARROWS}


def keys_of(ui: Ui, who: str) -> str:
    """A gamepad has no letters."""
    return ARROWS if ui.look.by_gamepad else _KEYS[who]


def name_of(who: Who, race: Race) -> str:
    if who == "rival":
        return say("Rival")
    return PLAYER_NAMES[who] if len(race.players) > 1 else say("You")


def draw_face(ui: Ui, area: FRect, who: str, size: float) -> None:
    ui.image(sprite(f"{who}-portrait", round(size * ui.scale)), area.center)
