"""The editor's side panel: the tools, the kind of level, and all else that is not drawn."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from mousegame.editor.workbench import Workbench
from mousegame.maze import Level, LevelError
from mousegame.maze.level import MOST_CARRIED, MOST_THINGS
from mousegame.phrases import say
from mousegame.ui.kit.controls import Command, Control
from mousegame.ui.kit.layout import cut_bottom, cut_left, cut_right, cut_top, grid
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.scene import Host
from mousegame.ui.scenes.dialogs import Prompt, order_action
from mousegame.ui.scenes.editor.brush import PAINTING_TOOLS, Brush
from mousegame.ui.scenes.editor.dialogs import SizeDialog
from mousegame.ui.scenes.editor.document import Document


class _KindChoice(NamedTuple):
    """One stop of the Kind button: its label, and the settings that it gives the level."""

    label: str
    goal: str = "first"
    crates: int = 0
    carry: int = 0


_KIND_CHOICES = [
    _KindChoice(say("Race")),
    _KindChoice(say("Feast"), goal="most"),
    _KindChoice(say("Puzzle, 1 crate"), crates=1),
    *(_KindChoice(say("Puzzle, {count} crates", count=n), crates=n) for n in range(2, MOST_THINGS + 1)),
    _KindChoice(say("Ambush, 1 crate"), carry=1),
    *(_KindChoice(say("Ambush, {count} crates", count=n), carry=n) for n in range(2, MOST_CARRIED + 1)),
]


def _place_of_kind(level: Level) -> int:
    settings = [(choice.goal, choice.crates, choice.carry) for choice in _KIND_CHOICES]
    return settings.index((level.goal, level.crates, level.carry))


def kind_label(level: Level) -> str:
    return _KIND_CHOICES[_place_of_kind(level)].label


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
    kind, change = _place_of_kind(bench.present), partial(_change_kind, app, bench)
    ui.plate(Control("g", area, partial(change, kind, 1)))
    ui.shortcut("g", partial(change, kind, 1))
    inner = area.inflate(-16, 0)
    ui.keycaps(cut_right(inner, 20, 2), "g")
    ui.text(say("Kind"), cut_left(inner, 44), 14, weight="bold")
    ui.stepper(inner, "kind", kind_label(bench.present), partial(change, kind))


def _change_kind(app: Host, bench: Workbench, place: int, step: int) -> None:
    choice = _KIND_CHOICES[(place + step) % len(_KIND_CHOICES)]
    try:
        bench.change(goal=choice.goal, crates=choice.crates, carry=choice.carry)
    except LevelError as error:  # There are too many cheeses for a feast, so go on to the next kind.
        app.notify(error.cause)
        _change_kind(app, bench, place + step, step)
