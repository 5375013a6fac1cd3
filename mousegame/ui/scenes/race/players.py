"""The players: their names and faces, whose mouse each key steers, and the countdown for two."""

import math
from collections.abc import Hashable

from pygame import FRect

from mousegame.maze import Level
from mousegame.phrases import say
from mousegame.race.mouse import AnyRacer, Who
from mousegame.race.race import Race
from mousegame.saves.keys import PLAYERS, KeyJob
from mousegame.ui.audio import Audio
from mousegame.ui.board.cast import look_of, portrait
from mousegame.ui.kit import keycaps, theme
from mousegame.ui.kit.input import KeySource
from mousegame.ui.kit.layout import centred
from mousegame.ui.kit.widgets import ARROWS, Ui

PLAYER_NAMES = {"player": say("Player 1"), "second": say("Player 2")}


def keys_of(ui: Ui, who: str, with_drop: bool = False) -> str:
    """A gamepad has no letters, and every player drops a crate with A."""
    if ui.look.by_gamepad:
        return f"{ARROWS} enter" if with_drop else ARROWS
    has_arrows = all(ui.look.keys[KeyJob(who, move)].name == move for move in ARROWS.split())
    moves = ARROWS.split() if has_arrows else ["up", "left", "down", "right"]  # as in W A S D
    return " ".join(str(KeyJob(who, move)) for move in moves + ["drop"] * with_drop)


def run_legend(ui: Ui, words: str) -> list[tuple[str, str]]:
    """Someone who plays alone may run with either player's keys."""
    last = keys_of(ui, "second"), words
    return [last] if ui.look.by_gamepad else [(keys_of(ui, "player"), keycaps.OR), last]


def name_of(racer: AnyRacer, race: Race) -> str:
    if racer.who == "rival":
        return racer.rival.name if racer.rival else say("Rival")
    return PLAYER_NAMES[racer.who] if len(race.players) > 1 else say("You")


def rival_name(race: Race) -> str:
    """Of a pair, it is the one to beat."""
    return name_of(race.rival, race) if race.rival else say("Rival")


def look_for(racer: AnyRacer) -> str:
    return look_of(racer.driver.walk.search) if racer.who == "rival" else racer.who


def looks_by_side(race: Race) -> dict[Who, str]:
    """Wins and cheeses are counted for "the rival", so the quicker of a pair stands for both."""
    sides: list[AnyRacer] = [*race.players, *([race.rival] if race.rival else [])]
    return {racer.who: look_for(racer) for racer in sides}


def draw_face(ui: Ui, area: FRect, look: str, size: float) -> None:
    ui.image(portrait(look, round(size * ui.scale)), area.center)


class Seats:
    """Each of two players has their own keys. A gamepad keeps its seat."""

    def __init__(self, players: int) -> None:
        self._players = players
        self._gamepads: dict[Hashable, int] = {}
        self._typed_in: set[int] = set()
        self._last_steered: int | None = None

    def seat_of(self, source: Hashable) -> int:
        if self._players == 1:
            return 0
        if isinstance(source, KeySource):
            self._typed_in.add(seat := PLAYERS.index(source.who))
            return seat
        assert isinstance(source, tuple)
        gamepad = source[0]
        if gamepad not in self._gamepads:
            self._gamepads[gamepad] = min(range(self._players), key=self._crowding)
        self._last_steered = self._gamepads[gamepad]
        return self._gamepads[gamepad]

    def _crowding(self, seat: int) -> tuple[bool, ...]:
        """A third gamepad is likeliest to replace one that has gone quiet."""
        return seat in self._gamepads.values(), seat in self._typed_in, seat == self._last_steered


COUNT_FROM, COUNT_SECONDS = 3, 0.6


class Countdown:
    def __init__(self, audio: Audio, needed: bool) -> None:
        self._audio = audio
        self._left = COUNT_FROM if needed else 0.0
        self.idle = needed  # until somebody steers

    @property
    def over(self) -> bool:
        return not self._left

    def start(self) -> None:
        if self.idle:
            self.idle = False
            self._audio.play("count")

    def call_off(self) -> None:
        if not self.over:
            self._left, self.idle = COUNT_FROM, True

    def update(self, seconds: float) -> None:
        if not self.idle:
            before, self._left = self._left, max(self._left - seconds / COUNT_SECONDS, 0)
            if 0 < math.ceil(self._left) < math.ceil(before):
                self._audio.play("count")

    def draw(self, ui: Ui, area: FRect, level: Level) -> None:
        """In the half of the maze where the mice are not."""
        if not (self.idle or self.over):
            disc = centred(area, 96, 96).move(0, area.height / (4 if 2 * level.mouse[0] < level.rows else -4))
            ui.box(disc.inflate(8, 8), theme.GOLD, 52)
            ui.box(disc, theme.WELL, 48)
            ui.text(str(math.ceil(self._left)), disc, 60, theme.GOLD, "bold", "centre")
