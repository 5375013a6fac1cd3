"""The editor's side panel: the tools, the kind of level, and all else that is not drawn."""

from functools import partial

from pygame import FRect

from mousegame.editor.workbench import Workbench
from mousegame.maze import LevelError
from mousegame.maze.level import MOST_CRATES
from mousegame.phrases import say
from mousegame.ui.kit.controls import Command, Control
from mousegame.ui.kit.layout import cut_bottom, cut_left, cut_right, cut_top, grid
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.scene import Host
from mousegame.ui.scenes.dialogs import Prompt, order_action
from mousegame.ui.scenes.editor.brush import PAINTING_TOOLS, Brush
from mousegame.ui.scenes.editor.dialogs import SizeDialog
from mousegame.ui.scenes.editor.document import Document

_KINDS = {
    ("first", 0): say("Race"),
    ("most", 0): say("Feast"),
    ("first", 1): say("Puzzle, 1 crate"),
    **{("first", count): say("Puzzle, {count} crates", count=count) for count in range(2, MOST_CRATES + 1)},
}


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
    _draw_kind(app, ui, cut_bottom(column, 30, 8), bench)
    for area, action in zip(grid(buttons, 2, 3, 6), actions, strict=True):
        ui.button(area, action, 14)


def _draw_kind(app: Host, ui: Ui, area: FRect, bench: Workbench) -> None:
    kind, change = (bench.present.goal, bench.present.crates), partial(_change_kind, app, bench)
    ui.plate(Control("g", area, partial(change, kind, 1)))
    ui.shortcut("g", partial(change, kind, 1))
    inner = area.inflate(-16, 0)
    ui.keycaps(cut_right(inner, 20, 2), "g")
    ui.text(say("Kind"), cut_left(inner, 44), 14, weight="bold")
    ui.stepper(inner, "kind", _KINDS[kind], partial(change, kind))


def _change_kind(app: Host, bench: Workbench, kind: tuple[str, int], step: int) -> None:
    kinds = list(_KINDS)
    goal, crates = kinds[(kinds.index(kind) + step) % len(kinds)]
    try:
        bench.change(goal=goal, crates=crates)
    except LevelError as error:  # too many cheeses for a feast, which must not bar the way to a puzzle
        app.notify(error.cause)
        _change_kind(app, bench, (goal, crates), step)
