"""Keyboard and gamepad events as named presses, so that no screen has to tell the two apart."""

from collections.abc import Hashable
from dataclasses import dataclass, replace

import pygame
from pygame import Event
from pygame._sdl2 import controller

from mousegame.maze import Direction

DIRECTIONS = {direction.name.lower(): direction for direction in Direction}

# By position, not by letter: on an AZERTY keyboard these are ZQSD, and the digits need no Shift.
_STEERING = {pygame.KSCAN_W: "up", pygame.KSCAN_A: "left", pygame.KSCAN_S: "down", pygame.KSCAN_D: "right"}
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
        self._gamepads: dict[int, controller.Controller] = {}
        self._tilts: dict[Hashable, str] = {}
        self._repeating: Press | None = None
        self._until_repeat = 0.0
        self._keys_down: set[int] = set()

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
                self._keys_down.add(event.scancode)
                return [_key_press(event)]
            case pygame.KEYUP:
                self._keys_down.discard(event.scancode)
                return [Release(event.scancode)]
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


def _key_press(event: Event) -> Press:
    name = pygame.key.name(event.key)
    if not name or not name.isascii():  # a Cyrillic or Greek layout
        name = _LETTERS.get(event.scancode, name)
    shift = "shift+" if event.mod & pygame.KMOD_SHIFT else ""
    if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        return Press(f"ctrl+{shift}{name}", event.scancode)
    name = _ALIASES.get(name, name)
    key = _STEERING.get(event.scancode) or _DIGITS.get(event.scancode) or name
    shifted_digit = shift and key.isdigit()  # which is how AZERTY types one
    printed = name if name != key and not shifted_digit else ""
    return Press(shift + key if key in DIRECTIONS or key == "tab" else key, event.scancode, printed=printed)
