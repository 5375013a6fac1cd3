"""Choosing the order in which a search tries the four directions."""

from collections.abc import Callable
from functools import partial

from mousegame.maze import ORDERS
from mousegame.phrases import say
from mousegame.ui.kit import theme
from mousegame.ui.kit.layout import cut_bottom, cut_top, grid
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.scene import Host, menu_legend
from mousegame.ui.scenes.dialogs import Dialog


def order_action(app: Host, order: str, choose: Callable[[str], object]) -> Action:
    return Action(say("Order {order}", order=order), lambda: app.push(OrderDialog(app, order, choose)), "o")


class OrderDialog(Dialog):
    def __init__(self, app: Host, order: str, choose: Callable[[str], object]) -> None:
        super().__init__(app)
        self.order, self._take = order, choose

    def draw(self, ui: Ui) -> None:
        inside = self.frame(ui, say("Direction order"), 540, 280)
        about = say("From each tile, the search tries Down, Right, Up and Left in this order.")
        ui.paragraph(about, cut_top(inside, 44, 4), 15, theme.MUTED)
        footer = cut_bottom(inside, 36, 16)
        for area, order in zip(grid(inside, 6, 4), ORDERS, strict=True):
            choose = self.closing(partial(self._take, order))
            ui.button(area, Action(order, choose, primary=order == self.order), 15)
        ui.toolbar(footer, [self.cancel])
        menu_legend(ui, footer)
