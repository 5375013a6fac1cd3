"""Keys drawn as little caps: the keyboard's, or the gamepad's if that was touched last."""

from pygame import FRect

from mousegame.phrases import say
from mousegame.ui.kit import theme
from mousegame.ui.kit.input import DIRECTIONS
from mousegame.ui.kit.layout import centred, cut_left
from mousegame.ui.kit.painter import Look, Painter

HEIGHT, _TYPE = 20, 11
_KEY_NAMES = {"escape": "Esc", "page up": "PgUp", "page down": "PgDn", "space": say("Space")}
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
    for keys, words in entries:
        caps, label = width(ui.look, keys), ui.measure(words, theme.SMALL)
        if caps and caps + label + 6 <= row.width:
            draw(ui, cut_left(row, caps, 6), keys)
            ui.text(words, cut_left(row, label, 16), theme.SMALL, theme.MUTED)


def width(look: Look, keys: str) -> float:
    return max(sum(_cap_width(look, cap) + 2 for cap in _caps(look, keys)) - 2, 0)


def _caps(look: Look, keys: str) -> list[str]:
    names = [keys] if keys in _KEY_NAMES else keys.split()
    if look.by_gamepad:
        return [_GAMEPAD_NAMES.get(key, key) for key in names if key in _GAMEPAD_NAMES or key in DIRECTIONS]
    return [key if key in DIRECTIONS or key.isupper() else _KEY_NAMES.get(key, key.title()) for key in names]


def _cap_width(look: Look, cap: str) -> float:
    return HEIGHT if cap in DIRECTIONS else max(HEIGHT, look.measure(cap, _TYPE, "bold") + 10)
