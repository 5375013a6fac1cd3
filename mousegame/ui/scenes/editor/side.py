"""The editor's side panel: the tools, the kind of level, and all else that is not drawn."""

from functools import partial

from pygame import FRect

from mousegame.phrases import say
from mousegame.ui.kit.controls import Command
from mousegame.ui.kit.layout import cut_bottom, cut_top, grid
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.scene import Host
from mousegame.ui.scenes.dialogs import Prompt, order_action
from mousegame.ui.scenes.editor.brush import PAINTING_TOOLS, Brush
from mousegame.ui.scenes.editor.dialogs import SizeDialog
from mousegame.ui.scenes.editor.document import Document
from mousegame.ui.scenes.editor.rules import draw_kind_button


def draw_side(
    app: Host, ui: Ui, column: FRect, brush: Brush, document: Document, start_anew: Command
) -> None:
    """Leaves the middle of the column for the report."""
    bench, level = document.bench, document.bench.present
    for area, tool in zip(grid(cut_top(column, 102, 8), 2, 3, 6), PAINTING_TOOLS, strict=True):
        ui.button(area, brush.action(tool), 14)
    actions = [
        Action(say("Name"), lambda: app.push(Prompt(app, say("Name"), level.name, str, bench.rename)), "n"),
        Action(
            f"{level.rows} × {level.cols}",
            lambda: app.push(SizeDialog(app, level.walls.shape, bench.resize)),
            "x",
        ),
        order_action(app, level.order, lambda order: bench.change(order=order)),
        Action(say("New"), partial(document.ask_to_discard, start_anew), "ctrl+n"),
        Action(say("Save"), document.save, "ctrl+s"),
        Action(say("Save as"), document.save_as, "f12"),
    ]
    ui.shortcut("ctrl+shift+s", document.save_as)
    buttons = cut_bottom(column, 102, 6)
    draw_kind_button(app, ui, cut_bottom(column, 30, 8), bench)
    for area, action in zip(grid(buttons, 2, 3, 6), actions, strict=True):
        ui.button(area, action, 14)
