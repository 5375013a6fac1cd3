"""The panel at the head of a result: the characters, who won, the stars and one sentence."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from mousegame.phrases import say
from mousegame.ui.board.cast import COLOURS, Mood, portrait
from mousegame.ui.kit import theme
from mousegame.ui.kit.layout import centred, cut_bottom, cut_left, cut_right, cut_top, grid
from mousegame.ui.kit.widgets import Ui

HEIGHT = 128
_WIDEST, _FACE, _PAIRED_FACE = 900, 124, 84


class Character(NamedTuple):
    look: str
    name: str
    mood: Mood


class Summary(NamedTuple):
    headline: str
    sentence: str
    players: Sequence[Character]  # on the left
    rivals: Sequence[Character]  # on the right, facing them
    stars: int | None = None  # None where none could be earned
    ribbon: str = ""  # two or three words of news, such as "New best!"
    footnote: str = ""  # beneath the rivals' names


def wasted_text(moves: int) -> str:
    return say("1 wasted move") if moves == 1 else say("{count:,} wasted moves", count=moves)


def draw_summary(ui: Ui, area: FRect, summary: Summary) -> None:
    inside = ui.panel(centred(area, min(area.width, _WIDEST), area.height), 8)
    left, right = (
        _FACE if len(side) < 2 else 2 * _PAIRED_FACE for side in (summary.players, summary.rivals)
    )  # fmt: skip
    _draw_side(ui, cut_left(inside, left, 8), summary.players, "", mirrored=False)
    _draw_side(ui, cut_right(inside, right, 8), summary.rivals, summary.footnote, mirrored=True)
    stars = 0 if summary.stars is None else 128
    ribbon = ui.measure(summary.ribbon, 13, "bold") + 20 if summary.ribbon else 0
    wanted = min(ui.measure(summary.headline, 32, "bold") + 2, inside.width - stars)
    top = centred(cut_top(inside, 48), wanted + stars, 48)
    cheers = any(player.mood == "cheering" for player in summary.players)
    ui.text(summary.headline, cut_left(top, wanted, 10), 32, theme.GOLD if cheers else theme.CREAM, "bold")
    if summary.stars is not None:
        ui.stars(centred(top, top.width, 36), summary.stars)
    if ribbon:
        pill = centred(cut_bottom(inside, 20), ribbon, 20)
        ui.box(pill, theme.GOOD if cheers else theme.MUTED, 10)
        ui.text(summary.ribbon, pill, 13, theme.INK, "bold", "centre")
    ui.caption(summary.sentence, inside, 17, theme.CREAM)


def _draw_side(ui: Ui, area: FRect, side: Sequence[Character], footnote: str, mirrored: bool) -> None:
    if footnote:
        ui.text(footnote, cut_bottom(area, 16), 12, theme.MUTED, align="centre")
    for spot, (look, name, mood) in zip(grid(area, max(len(side), 1), gap=0), side, strict=False):
        ui.text(name, cut_bottom(spot, 18), 14, COLOURS[look], "bold", "centre")
        ui.image(portrait(look, round(min(spot.size) * ui.scale), mood, mirrored), spot.center)
