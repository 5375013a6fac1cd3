"""Keyboard and gamepad events as named presses, so that no screen has to tell the two apart."""

from collections.abc import Hashable
from dataclasses import dataclass, replace

import pygame
from pygame import Event
from pygame._sdl2 import controller

from mousegame.maze import Direction
from mousegame.saves.keys import DEFAULT_KEYS, MENU_PLACES, Key, KeyChoice, KeyJob

DIRECTIONS = {direction.name.lower(): direction for direction in Direction}

# Keys go by position, not by letter: on an AZERTY keyboard WASD is ZQSD, and the digits need no Shift.
_DIGITS = {pygame.KSCAN_1 + place: digit for place, digit in enumerate("1234567890")}
_LETTERS = {pygame.KSCAN_A + place: letter for place, letter in enumerate("abcdefghijklmnopqrstuvwxyz")}
_ALIASES = {"return": "enter", "=": "+", "[+]": "+", "[-]": "-", "[0]": "0"}
_BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_A: "enter",
    pygame.CONTROLLER_BUTTON_B: "escape",
    pygame.CONTROLLER_BUTTON_START: "escape",
    pygame.CONTROLLER_BUTTON_X: "space",
    pygame.CONTROLLER_BUTTON_Y: "h",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "shift+tab",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "tab",
}
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("up", "down"),
    pygame.CONTROLLER_AXIS_RIGHTX: ("shift+left", "shift+right"),
    pygame.CONTROLLER_AXIS_RIGHTY: ("shift+up", "shift+down"),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: ("-", "-"),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: ("+", "+"),
}
_PUSHED, _LET_GO = 16000, 11000  # of 32767. With only one limit, a shaking thumb would press many times.
_REPEATING = {*DIRECTIONS, "+", "-", "tab", "ctrl+z", "ctrl+y", "page up", "page down"}
_REPEAT_DELAY, _REPEAT_GAP = 0.35, 0.06


@dataclass(frozen=True)
class KeySource:
    """A key of the keyboard, and the player whose mouse it moves."""

    key: Key
    who: str


@dataclass(frozen=True)
class Press:
    key: str  # "up", "enter", "r", "ctrl+z", "shift+left"...
    source: Hashable  # the same for the release of the same key, button or stick
    repeated: bool = False
    printed: str = ""  # the letter on the key, if `key` names the key by its position

    @property
    def direction(self) -> Direction | None:
        return DIRECTIONS.get(self.key.removeprefix("shift+"))


@dataclass(frozen=True)
class Release:
    source: Hashable


class Input:
    def __init__(self) -> None:
        self.by_gamepad = False  # which was touched last, so that screens can show the right keys
        self.keys = DEFAULT_KEYS
        self._gamepads: dict[int, controller.Controller] = {}
        self._tilts: dict[Hashable, str] = {}
        self._repeating: Press | None = None
        self._until_repeat = 0.0
        self._keys_down: dict[int, Hashable] = {}  # the source of each

    def read(self, event: Event) -> list[Press | Release]:
        changes = self._changes(event)
        for change in changes:
            if isinstance(change, Press):
                self.by_gamepad = event.type != pygame.KEYDOWN
                self._repeating = change if change.key.removeprefix("shift+") in _REPEATING else None
                self._until_repeat = _REPEAT_DELAY
            elif self._repeating and self._repeating.source == change.source:
                self._repeating = None
        return changes

    def repeat(self, seconds: float) -> Press | None:
        """The held key again, when it is due. pygame's own repeat leaves out gamepads."""
        self._until_repeat -= seconds
        if not self._repeating or self._until_repeat > 0:
            return None
        self._until_repeat = _REPEAT_GAP
        return replace(self._repeating, repeated=True)

    def stop_repeating(self) -> None:
        self._repeating = None

    def _changes(self, event: Event) -> list[Press | Release]:
        match event.type:
            case pygame.KEYDOWN if event.scancode not in self._keys_down:  # a text field turns repeats on
                press = _key_press(event, self.keys)
                self._keys_down[event.scancode] = press.source
                return [press]
            case pygame.KEYUP if event.scancode in self._keys_down:
                return [Release(self._keys_down.pop(event.scancode))]
            case pygame.CONTROLLERBUTTONDOWN if event.button in _BUTTONS:
                return [Press(_BUTTONS[event.button], (event.instance_id, "button", event.button))]
            case pygame.CONTROLLERBUTTONUP:
                return [Release((event.instance_id, "button", event.button))]
            case pygame.CONTROLLERAXISMOTION if event.axis in _AXES:
                return self._tilt((event.instance_id, "axis", event.axis), _AXES[event.axis], event.value)
            case pygame.CONTROLLERDEVICEADDED:
                self._plug_in(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                self._gamepads.pop(event.instance_id, None)  # SDL releases its buttons first
        return []

    def _tilt(self, source: Hashable, keys: tuple[str, str], value: int) -> list[Press | Release]:
        key, held = keys[value > 0], self._tilts.get(source)
        if key == held and abs(value) > _LET_GO:
            return []
        changes: list[Press | Release] = [Release(source)] if self._tilts.pop(source, None) else []
        if abs(value) > _PUSHED:
            self._tilts[source] = key
            changes.append(Press(key, source))
        return changes

    def _plug_in(self, index: int) -> None:
        try:
            gamepad = controller.Controller(index)
        except (pygame.error, IndexError):
            return  # it was pulled out again before we got here
        self._gamepads[gamepad.as_joystick().get_instance_id()] = gamepad


def takes_shortcut(keys: KeyChoice, job: KeyJob) -> bool:
    """A key that a player has chosen does its job on every screen. A shortcut on it then needs Shift."""
    return keys[job] != DEFAULT_KEYS[job] and keys[job].place not in MENU_PLACES


def _key_press(event: Event, keys: KeyChoice) -> Press:
    """This is the one place in which a player's own keys become the directions and Space."""
    place, name = event.scancode, pygame.key.name(event.key)
    if not name or not name.isascii():  # a Cyrillic or Greek layout, or a letter with an accent
        name = _LETTERS.get(place) or pygame.key.name(event.key, use_compat=False).lower()
    shift = "shift+" if event.mod & pygame.KMOD_SHIFT else ""
    job = keys.job_at(place)
    owner = job or DEFAULT_KEYS.job_at(place)  # an arrow that nobody has chosen still works
    meaning = _ALIASES.get(name, name)
    usual = _DIGITS.get(place) or meaning
    source = KeySource(Key(place, name if name.startswith("[") else usual), owner.who if owner else "second")
    if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        return Press(f"ctrl+{shift}{name}", source)
    key = usual
    if job and place not in MENU_PLACES:
        key = "space" if job.move == "drop" else job.move
    if job and takes_shortcut(keys, job):
        printed = usual if shift else ""
    else:
        shifted_digit = shift and key.isdigit()  # which is how AZERTY types one
        printed = meaning if meaning != key and not shifted_digit else ""
    return Press(shift + key if key in DIRECTIONS or key == "tab" else key, source, printed=printed)
