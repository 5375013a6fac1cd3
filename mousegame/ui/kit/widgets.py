"""Buttons, choosers and key legends. Each call draws one and lists it among the screen's controls."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

from pygame import FRect, Surface

from mousegame.phrases import say
from mousegame.ui.kit import keycaps, theme
from mousegame.ui.kit.controls import Command, Control, Controls
from mousegame.ui.kit.layout import centred, cut_left, cut_right
from mousegame.ui.kit.painter import Align, Look, Painter
from mousegame.ui.live import LivePart, State

_RINGED_GAP = 13  # between buttons, so that the ring of the focus does not touch the next
ARROWS = "left up down right"


@dataclass(frozen=True)
class Action:
    label: str
    run: Command | None  # None greys the button out
    key: str = ""
    icon: str = ""
    primary: bool = False
    chosen: bool = False

    @property
    def name(self) -> Hashable:
        return self.key or self.label or self.icon


class Ui(Painter):
    """One layout of the screen."""

    def __init__(self, surface: Surface, look: Look) -> None:
        super().__init__(surface, look)
        self.controls = Controls()
        self.parts: list[LivePart] = []
        self.conditions: list[tuple[State, object]] = []

    def live(self, area: FRect, draw: Callable[["Ui", FRect], object], state: State) -> None:
        """Call `draw(ui, area)` now, and again in each frame in which `state()` has changed.

        The area must lie on one flat colour, with nothing else drawn over it.
        """
        area, records = area.copy(), (self.written, self.clipped, self.controls.listed)
        self.parts.append(
            LivePart(self.surface, self.pixels(area), lambda: draw(self, area.copy()), state, records)
        )

    def depends_on(self, state: State) -> None:
        """Lay the screen out again when `state()` changes.

        Once a scene uses this, keys and clicks no longer cause a new layout. So it must name everything
        that its layout shows.
        """
        self.conditions.append((state, state()))

    @property
    def outdated(self) -> bool:
        return any(state() != shown for state, shown in self.conditions)

    def shortcut(self, key: str, run: Command) -> None:
        self.controls.shortcuts[key] = run

    def plate(self, control: Control, colour: str = theme.BUTTON, lit: str = theme.BUTTON_LIT) -> None:
        """List a control and draw its background. The caller draws what is on it."""
        self.box(control.area, lit if self._list(control) else colour)

    def button(self, area: FRect, action: Action, size: float = theme.BODY) -> None:
        if not action.run:
            ground, ink = "#35241b", theme.FADED
        elif self._list(Control(action.name, area, action.run, primary=action.primary)):
            bright = action.primary or action.chosen
            ground, ink = (theme.GOLD_LIT, theme.INK) if bright else (theme.BUTTON_LIT, theme.CREAM)
        elif action.primary or action.chosen:
            ground, ink = theme.GOLD if action.primary else theme.CREAM, theme.INK
        else:
            ground, ink = theme.BUTTON, theme.CREAM
        if action.run and action.key:
            self.shortcut(action.key, action.run)
        self.sticker(area, _draw_button, action.label, action.key, action.icon, size, ground, ink)

    def button_width(self, action: Action, size: float = 14) -> float:
        return _button_width(self.look, action.label, action.key, action.icon, size)

    def toolbar(
        self, area: FRect, actions: Sequence[Action], align: Align = "right", size: float = 14
    ) -> None:
        """Buttons as wide as their labels, cut from one end of the area."""
        widths = [self.button_width(action, size) for action in actions]
        is_roomy = align == "centre" and sum(widths) + _RINGED_GAP * len(actions) < area.width
        gap = _RINGED_GAP if is_roomy else 8
        total = sum(widths) + gap * (len(actions) - 1)
        if align == "centre":
            row = centred(area, total, area.height)
        else:
            row = (cut_left if align == "left" else cut_right)(area, total, 12)
        for action, width in zip(actions, widths, strict=True):
            self.button(cut_left(row, width, gap), action, size)

    def chooser(
        self, area: FRect, label: str, value: str, adjust: Callable[[int], object], run: Command | None = None
    ) -> None:
        """A setting with an arrow on each side of its value."""
        self.plate(Control(label, area, run or (lambda: adjust(1)), adjust))
        inner = area.inflate(-20, 0)
        dial = cut_right(inner, min(inner.width * 0.56, 200), 4)
        self.text(label, inner, 15, weight="bold")
        self.stepper(dial, label, value, adjust)

    def stepper(self, area: FRect, name: Hashable, value: str, adjust: Callable[[int], object]) -> None:
        middle = area.copy()
        for step, icon, end in ((-1, "less", cut_left(middle, 24)), (1, "more", cut_right(middle, 24))):
            self._arrow(Control((name, step), end, partial(adjust, step), focusable=False), icon)
        self.text(value, middle, 15, theme.GOLD, "bold", "centre")

    def switch(self, area: FRect, label: str, on: bool, flip: Command) -> None:
        self.plate(Control(label, area, flip, lambda step: flip()))
        inner = area.inflate(-20, 0)
        track = centred(cut_right(inner, 44, 8), 44, 24)
        self.box(track, theme.GOLD if on else theme.WELL, 12)
        knob = FRect(track.right - 21 if on else track.left + 3, track.top + 3, 18, 18)
        self.box(knob, theme.INK if on else theme.FADED, 9)
        self.text(say("On") if on else say("Off"), cut_right(inner, 28), 13, theme.MUTED, align="right")
        self.text(label, inner, 15, weight="bold")

    def panel(self, area: FRect, margin: float = 16) -> FRect:
        """Draw a panel, and return the room inside it."""
        self.box(area, theme.PANEL, 14)
        return area.inflate(-2 * margin, -2 * margin)

    def caption(self, text: str, area: FRect, size: float, colour: str, align: Align = "centre") -> None:
        """A paragraph in the middle of its area."""
        height = min(self.height(text, area.width, size), area.height)
        self.paragraph(text, centred(area, area.width, height), size, colour, align)

    def fact(self, area: FRect, name: str, value: str) -> None:
        row = area.copy()
        self.text(name, cut_left(row, self.measure(name, 14), 8), 14, theme.MUTED)
        self.text(value, row, 14, weight="bold", align="right")

    def bar(self, area: FRect, share: float, colour: str = theme.GOLD) -> None:
        self.box(area, theme.WELL, area.height)
        if share > 0:
            self.box(FRect(area.topleft, (area.width * min(share, 1), area.height)), colour, area.height)

    def legend(self, area: FRect, *entries: tuple[str, str]) -> None:
        """Say what the keys without a button do, as pairs of keys and words. Only those that fit show."""
        self.sticker(centred(area, area.width, keycaps.HEIGHT), keycaps.draw_legend, *entries)

    def keycaps(self, area: FRect, keys: str) -> None:
        self.sticker(area, keycaps.draw, keys)

    def _arrow(self, control: Control, icon: str) -> None:
        self.controls.listed.append(control)
        lit = control.name == self.controls.hover
        self.icon(icon, control.area.center, 20 if lit else 16, theme.CREAM if lit else theme.MUTED)

    def _list(self, control: Control) -> bool:
        """Add a control to the screen's list, and return whether it has the focus or is under the pointer.

        The focus gets a ring, since some players cannot tell it by colour alone.
        """
        self.controls.listed.append(control)
        focused = control.name == self.controls.focus
        if focused:
            self.box(control.area.inflate(8, 8), theme.CREAM, 13)
            self.box(control.area.inflate(3, 3), theme.WELL, 11)
        return focused or control.name == self.controls.hover


def _draw_button(
    ui: Painter, area: FRect, label: str, key: str, icon: str, size: float, ground: str, ink: str
) -> None:
    ui.box(area, ground)
    inner = area.inflate(-_padding(size) * 2, 0)
    if caps := keycaps.width(ui.look, key):
        keycaps.draw(ui, cut_right(inner, caps, 6), key)
    if icon:
        spot = cut_left(inner, size + 4, 6) if label else inner
        ui.icon(icon, spot.center, size + 4, ink)
    if label:
        ui.text(label, inner, size, ink, "bold", "left" if icon or caps else "centre")


@lru_cache(maxsize=256)
def _button_width(look: Look, label: str, key: str, icon: str, size: float) -> float:
    parts = [size + 4 if icon else 0, look.measure(label, size, "bold"), keycaps.width(look, key)]
    return sum(part + 6 for part in parts if part) - 5 + 2 * _padding(size)


def _padding(size: float) -> float:
    return size - 6
