"""What can be pressed on a screen, and which of it has the focus.

A screen lists its controls anew each time it draws, so what works is always what is shown.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass

from pygame import FRect

from mousegame.maze import Direction
from mousegame.ui.kit.painter import Point

Command = Callable[[], object]


@dataclass(frozen=True)
class Control:
    name: Hashable  # it must stay the same each time that the screen is drawn
    area: FRect
    run: Command | None = None
    adjust: Callable[[int], object] | None = None  # left and right change its value
    drag: Callable[[float], object] | None = None  # gets the place of the held pointer, from 0 to 1
    primary: bool = False
    focusable: bool = True


class Controls:
    def __init__(self) -> None:
        self.listed: list[Control] = []
        self.shortcuts: dict[str, Command] = {}
        self.focus: Hashable = None
        self.hover: Hashable = None
        self.held: Hashable = None

    @property
    def lit(self) -> tuple[Hashable, Hashable]:
        """The names of the controls that are drawn brighter."""
        return self.focus, self.hover

    def clear(self) -> None:
        self.listed, self.shortcuts = [], {}

    def named(self, name: Hashable) -> Control | None:
        return next((control for control in self.listed if control.name == name), None)

    def at(self, point: Point) -> Control | None:
        return next((control for control in reversed(self.listed) if control.area.collidepoint(point)), None)

    def find_focus(self) -> bool:
        """Give the focus to the likeliest control if nothing has it. Returns whether it moved."""
        if self.named(self.focus) or not self._focusable:
            return False
        self.focus = max(
            self._focusable, key=lambda control: (control.primary, control.name != "escape")
        ).name
        return True

    def cycle(self, step: int) -> None:
        """Move the focus to the next control in the list, or to the one before."""
        names = [control.name for control in self._focusable]
        if names:
            here = names.index(self.focus) if self.focus in names else min(-step, 0)
            self.focus = names[(here + step) % len(names)]

    def move(self, direction: Direction) -> None:
        """Focus the nearest control that way, or change the value of the one in focus."""
        current = self.named(self.focus)
        if not current:
            return
        down, across = direction.delta
        if across and current.adjust:
            current.adjust(across)
            return
        ahead = [
            control for control in self._focusable if _gap(current.area, control.area, down, across) > -1
        ]
        if ahead:
            self.focus = min(
                ahead, key=lambda control: _jump_length(current.area, control.area, direction)
            ).name
        elif down:
            self.focus = min(self._focusable, key=lambda control: control.area.centery * down).name

    @property
    def _focusable(self) -> list[Control]:
        return [control for control in self.listed if control.focusable]


def _gap(here: FRect, there: FRect, down: int, across: int) -> float:
    """The space between two areas, going one way; negative if `there` does not lie that way."""
    if down:
        return there.top - here.bottom if down > 0 else here.top - there.bottom
    return there.left - here.right if across > 0 else here.left - there.right


def _jump_length(here: FRect, there: FRect, direction: Direction) -> float:
    """How far the focus would jump. A control that is straight ahead wins over a nearer one to the side."""
    down, across = direction.delta
    aside = max(_gap(here, there, across, down), _gap(here, there, -across, -down), 0)
    off_line = abs(there.left - here.left) if down else abs(there.top - here.top)
    return _gap(here, there, down, across) + (100 + 3 * aside if aside else 0) + off_line / 100
