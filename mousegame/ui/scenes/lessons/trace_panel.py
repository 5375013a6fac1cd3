"""The panel beside a student's trace: its lines, the verdict, and the two stacks."""

from pygame import FRect

from mousegame.lessons.tracing import TracePlay
from mousegame.maze import named
from mousegame.phrases import excerpt, say
from mousegame.ui.kit import theme
from mousegame.ui.kit.layout import cut_left, cut_top, grid
from mousegame.ui.kit.widgets import Ui

_ROW, _LINE = 22, 18
_LINES_SHOWN = 5


def draw_trace(ui: Ui, area: FRect, play: TracePlay, moment: int) -> None:
    is_over = moment >= play.last_moment
    is_wrong = is_over and not play.verdict.ok
    _draw_lines(ui, cut_top(area, _LINES_SHOWN * _LINE + 8, 8), play, moment, is_wrong)
    if is_wrong:  # the first sentence is under the mazes
        for sentence in play.verdict.sentences[1:]:
            cut_top(area, ui.paragraph(sentence, area, 15, theme.CREAM), 8)
    _draw_stacks(ui, area, play, moment, is_wrong)


def _draw_lines(ui: Ui, well: FRect, play: TracePlay, moment: int, is_wrong: bool) -> None:
    ui.box(well, theme.WELL, 8)
    current = play.line_at(moment)
    reached = current or (play.line_at(moment - 1) if moment else None) or 0  # the trace may have run out
    first = max(reached + 1 - _LINES_SHOWN, 0)  # it shows one line ahead
    rows, lines = grid(well.inflate(-8, -8), 1, _LINES_SHOWN, 0), play.text[first : first + _LINES_SHOWN]
    for number, (row, line) in enumerate(zip(rows, lines, strict=False), first + 1):
        colour = theme.MUTED
        if number == current:
            ui.box(row, theme.ALARM if is_wrong else theme.GOLD, 5)
            colour = theme.CREAM if is_wrong else theme.INK
        digits = len(str(len(play.text)))
        ui.text(str(number), cut_left(row, 8 + 8 * digits, 12), 13, colour, "code", "right")
        ui.text(excerpt(line, 60), row, 13, colour, "code")


def _draw_stacks(ui: Ui, area: FRect, play: TracePlay, moment: int, is_wrong: bool) -> None:
    """Entries at the same depth stand side by side, so that a difference shows."""
    room = int(area.height // _ROW) - 2
    sides = {side: side.stack_at(moment, room) for side in (play.given, play.wanted)}
    deepest = max(depth for _, depth in sides.values())
    shared = min(depth for _, depth in sides.values())
    if is_wrong and len({tuple(stack[:1]) for stack, _ in sides.values()}) > 1 and shared == deepest:
        shared -= 1
    for column, (side, (stack, depth)) in zip(grid(area, 2), sides.items(), strict=True):
        ui.text(side.title, cut_top(column, _ROW), 14, weight="bold")
        ui.text(say("Stack of {count:,}", count=depth), cut_top(column, _ROW - 4, 4), 12, theme.MUTED)
        for place in range(deepest, 0, -1)[:room]:
            row = cut_top(column, _ROW)
            if place > depth:
                continue
            if place > shared:
                ui.box(row.inflate(0, -2), theme.ALARM if side.went_wrong else theme.GOOD, 6)
            elif place == depth:
                ui.box(row.inflate(0, -2), theme.BUTTON, 6)
            ink = theme.INK if place > shared and not side.went_wrong else theme.CREAM
            ui.text(named(play.level, stack[depth - place]), row.inflate(-12, 0), 15, ink)
