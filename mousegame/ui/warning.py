"""The red banner across the top of a screen."""

from pygame import FRect

from mousegame.ui.kit import theme
from mousegame.ui.kit.layout import centred, cut_left, cut_top
from mousegame.ui.kit.widgets import Action, Ui


def draw_warning(ui: Ui, body: FRect, words: str, cure: Action | None = None, most: float = 60) -> None:
    """Cut it from the top of the body. `most` is the height that its words may take."""
    height = min(ui.height(words, body.width - (230 if cure else 58), 14), most)
    banner = cut_top(body, max(height, 26 if cure else 0) + 14, 8)
    ui.box(banner, theme.ALARM)
    ui.icon("warning", cut_left(banner, 44).center, 22)
    banner.width -= 6 if cure else 14
    if cure:
        strip = centred(banner, banner.width, 28)
        ui.toolbar(strip, [cure])
        banner.width = strip.width
    ui.caption(words, banner.inflate(0, -14), 14, theme.CREAM, "left")
