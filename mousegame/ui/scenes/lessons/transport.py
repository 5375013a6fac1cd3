"""The controls of a playback: its buttons, its speed, and a timeline marked with dead ends and runs."""

import math
from collections.abc import Callable

import numpy as np
from pygame import FRect, Surface

from mousegame.lessons.playback import Playback
from mousegame.phrases import say
from mousegame.search import Search
from mousegame.ui.board.overview import paletted
from mousegame.ui.kit import theme
from mousegame.ui.kit.controls import Control
from mousegame.ui.kit.layout import centred, cut_left
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.live import State


class Transport:
    def __init__(self, playback: Playback, search: Search) -> None:
        self.playback, self.dead_ends = playback, search.dead_ends
        self._runs, self._best_run = (search.whole.runs, search.whole.best) if search.whole else ([], None)
        # The N key jumps to the next of these moments.
        self._stops, self._stop_name = self.dead_ends, say("Dead end")
        if len(self._runs) > 1:
            self._stops, self._stop_name = np.array([run.began for run in self._runs]), say("Next run")
        self._notches = Surface((0, 0))

    def draw(
        self, ui: Ui, area: FRect, step_keys: tuple[str, str] = ("left", "right"), jumps: bool = True
    ) -> None:
        """`step_keys` go one step back and one on. With `jumps` there is a button for the next dead end."""
        playback = self.playback
        ui.depends_on(lambda: playback.speed)
        _live_button(ui, area, self._play_action, lambda: self._face)
        steps = [
            Action("", lambda: playback.step(-1), step_keys[0], "first"),
            Action("", lambda: playback.step(1), step_keys[1], "last"),
        ]
        for action in steps:
            ui.button(cut_left(area, ui.button_width(action), 8), action, 14)
        if jumps:
            _live_button(ui, area, self._jump_action, lambda: self._has_stop_ahead)
            ui.shortcut("n", self._jump)
        cut_left(area, 4)
        ui.shortcut("enter", playback.toggle)
        ui.shortcut("page down", lambda: playback.step(1))  # the two buttons of a presenter's clicker
        ui.shortcut("page up", lambda: playback.step(-1))
        ui.shortcut("home", lambda: playback.seek(0))
        ui.shortcut("end", lambda: playback.seek(playback.moves))
        ui.controls.listed.append(Control("timeline", area.inflate(-16, 0), drag=self._drag, focusable=False))
        ui.live(area, self._draw_timeline, lambda: round(self._share * area.width * ui.scale))

    @property
    def _face(self) -> str:
        return "retry" if self.playback.ended else "pause" if self.playback.playing else "play"

    def _jump_action(self) -> Action:
        return Action(self._stop_name, self._jump if self._has_stop_ahead else None, "n")

    def _play_action(self) -> Action:
        return Action("", self.playback.toggle, "space", self._face, primary=True)

    @property
    def _share(self) -> float:
        return self.playback.time / max(self.playback.moves, 1)

    @property
    def _has_stop_ahead(self) -> bool:
        return bool(len(self._stops) and self._stops[-1] > self.playback.moment)

    def _jump(self) -> None:
        if self._has_stop_ahead:
            self.playback.seek(int(self._stops[self._stops.searchsorted(self.playback.moment, "right")]))

    def draw_speed(self, ui: Ui, area: FRect) -> None:
        speed = self.playback.speed
        ui.keycaps(cut_left(area, 42, 6), "down up")
        dial = cut_left(area, 190, 16)
        words = say("All at once") if speed == math.inf else say("{speed:,g} a second", speed=speed)
        ui.box(dial, theme.PANEL)
        ui.stepper(dial, "speed", words, self.playback.change_speed)

    def _draw_timeline(self, ui: Ui, area: FRect) -> None:
        pixels = area.width * ui.scale
        share, rail = round(self._share * pixels) / pixels, centred(area, area.width - 16, 8)
        ui.bar(rail, share)
        above = ui.pixels(FRect(rail.left, rail.top - 10, rail.width, 8))
        if self._notches.size != above.size:
            self._notches = self._draw_notches(*above.size)
        ui.surface.blit(self._notches, above)
        for run in self._runs:
            left, right = (rail.width * moment / self.playback.moves for moment in (run.began, run.ended))
            band = FRect(rail.left + left, rail.bottom + 3, max(right - left, 2), 5)
            ui.box(band, theme.GOOD if run is self._best_run else theme.MUTED, 2)
        ui.box(centred(FRect(rail.left + share * rail.width, rail.centery, 0, 0), 12, 22), theme.CREAM, 6)

    def _draw_notches(self, width: int, height: int) -> Surface:
        """Each column of pixels asks whether a dead end is near it, however many of them there are."""
        moments = np.arange(width) * self.playback.moves / width
        reach = self.playback.moves / width
        marked = self.dead_ends.searchsorted(np.ceil(moments - reach).astype(int)) < (
            self.dead_ends.searchsorted(np.ceil(moments + reach).astype(int))
        )
        return paletted(np.tile(marked.view(np.uint8), (height, 1)), [theme.BACKDROP, theme.BAD])

    def _drag(self, share: float) -> None:
        self.playback.seek(round(share * self.playback.moves))


def _live_button(ui: Ui, row: FRect, action: Callable[[], Action], state: State) -> None:
    """It is cut from the row. Its live area has room for the ring of the focus."""
    place = cut_left(row, ui.button_width(action()), 8)
    ui.live(place.inflate(8, 8), lambda ui, _: ui.button(place, action(), 14), state)
