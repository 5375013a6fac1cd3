"""Keys drawn as little caps: the keyboard's, or the gamepad's if that was touched last.

A screen names the keys as they are at first, and the caps follow the keys that the players have chosen.
A name such as "second-up" stands for whichever key has that job.
"""

from itertools import pairwise

from pygame import FRect

from mousegame.phrases import say
from mousegame.saves.keys import JOBS, MENU_PLACES, Key, KeyChoice, KeyJob
from mousegame.ui.kit import theme
from mousegame.ui.kit.input import DIRECTIONS, takes_shortcut
from mousegame.ui.kit.layout import centred, cut_left
from mousegame.ui.kit.painter import Look, Painter

HEIGHT, _TYPE = 20, 11
_KEY_NAMES = {"escape": "Esc", "page up": "PgUp", "page down": "PgDn", "space": say("Space")}
OR = say("or")  # in a legend, it joins two sets of keys that do the same
_JOBS = {str(job): job for job in JOBS}
_GAMEPAD_NAMES = {"enter": "A", "escape": "B", "space": "X", "h": "Y", "tab": "RB", "-": "LT", "+": "RT"}


def draw(ui: Painter, area: FRect, keys: str) -> None:
    row = centred(area, area.width, HEIGHT)
    for cap in _caps(ui.look, keys):
        spot = cut_left(row, _cap_width(ui.look, cap), 2)
        ui.box(spot, theme.WELL, 5)
        if cap in DIRECTIONS:
            ui.icon(cap, spot.center, 13, theme.MUTED)  # the fonts' arrows cannot be relied on
        else:
            ui.text(cap, spot, _TYPE, theme.MUTED, "bold", "centre")


def draw_legend(ui: Painter, row: FRect, *entries: tuple[str, str]) -> None:
    def room_for(keys: str, words: str) -> float:
        return width(ui.look, keys) + 6 + ui.measure(words, theme.SMALL)

    for (keys, words), following in pairwise([*entries, ("", "")]):
        if words == OR and room_for(keys, words) + 16 + room_for(*following) > row.width:
            words = following[1]  # the other keys do not fit, so these stand alone
        caps, length = width(ui.look, keys), ui.measure(words, theme.SMALL)
        if caps and room_for(keys, words) <= row.width:
            draw(ui, cut_left(row, caps, 6), keys)
            ui.text(words, cut_left(row, length, 16), theme.SMALL, theme.MUTED)


def width(look: Look, keys: str) -> float:
    return max(sum(_cap_width(look, cap) + 2 for cap in _caps(look, keys)) - 2, 0)


def _caps(look: Look, keys: str) -> list[str]:
    names = [keys] if keys in _KEY_NAMES else keys.split()
    if look.by_gamepad:
        return [_GAMEPAD_NAMES.get(key, key) for key in names if key in _GAMEPAD_NAMES or key in DIRECTIONS]
    return [_cap(look.keys, name) for name in names]


def _cap(keys: KeyChoice, name: str) -> str:
    drop = KeyJob("player", "drop")
    if name in _JOBS:
        return label(keys[_JOBS[name]])
    if name == "space" and keys[drop].place not in MENU_PLACES:
        return label(keys[drop])
    is_taken = any(keys[job].name == name and takes_shortcut(keys, job) for job in JOBS)
    return f"Shift+{_spelt(name)}" if is_taken else _spelt(name)


def label(key: Key) -> str:
    """What a key's cap says. An arrow's is one of DIRECTIONS, and is drawn as a picture."""
    on_keypad = len(key.name) > 1 and key.name.startswith("[")  # pygame calls the keypad's 8 "[8]"
    return f"Num{key.name.strip('[]')}" if on_keypad else _spelt(key.name)


def _spelt(name: str) -> str:
    return name if name in DIRECTIONS else _KEY_NAMES.get(name, name.title())


def _cap_width(look: Look, cap: str) -> float:
    return HEIGHT if cap in DIRECTIONS else max(HEIGHT, look.measure(cap, _TYPE, "bold") + 10)
