"""The inside of a search, beside its maze: counters, pseudocode, and its stack, queue, log or fault."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from mousegame.lessons.deciding import RivalTeller
from mousegame.lessons.narration import Beat, Distances, verdict_sentences
from mousegame.lessons.tracing import TraceNarrator
from mousegame.maze import Direction, Tile, named
from mousegame.phrases import say
from mousegame.ui.kit import theme
from mousegame.ui.kit.controls import Control
from mousegame.ui.kit.layout import cut_left, cut_right, cut_top, grid
from mousegame.ui.kit.painter import Painter
from mousegame.ui.kit.widgets import Ui
from mousegame.ui.live import State
from mousegame.ui.scenes.lessons.own_mouse import draw_fault, draw_runs
from mousegame.ui.scenes.lessons.pane import Pane
from mousegame.ui.scenes.lessons.trace_panel import draw_trace

_ROW = 22


def draw_panel(
    ui: Ui, inside: FRect, pane: Pane, beat: Callable[[], Beat], seek: Callable[[int], object], state: State
) -> None:
    if isinstance(pane.narrator, TraceNarrator):
        play = pane.narrator.play
        ui.live(inside, lambda ui, area: draw_trace(ui, area, play, pane.told_moment), state)
        return
    _draw_counters(ui, cut_top(inside, 40, 8), pane, state)
    if verdict := pane.narrator.verdict:
        colour = theme.GOOD if verdict.ok else theme.BAD
        for sentence in verdict_sentences(verdict):
            cut_top(inside, ui.paragraph(sentence, inside, 15, colour), 8)
            colour = theme.CREAM
        return
    if pane.search.fault:
        draw_fault(ui, inside, pane.narrator.fault_sentence, pane.search.fault)
    if (whole := pane.search.whole) and whole.runs:
        draw_runs(ui, inside, whole, lambda: pane.moment, seek, state)
    if pane.log:
        pane.log.draw(ui, inside, state)
    else:
        ui.live(inside, lambda ui, area: _draw_workings(ui, area, pane, beat()), state)


def _draw_workings(ui: Ui, inside: FRect, pane: Pane, beat: Beat) -> None:
    """Each entry of the stack or queue is a control named by its tile, so it can be pointed at."""
    if code := pane.narrator.pseudocode.lines:
        well = cut_top(inside, min(len(code) * 20 + 8, inside.height - 4 * _ROW), 8)
        ui.sticker(well, _draw_code, code, beat.line, pane.narrator.pseudocode.line_of(beat.card))
    heading, room = cut_top(inside, _ROW), int(inside.height // _ROW)
    if distances := pane.narrator.distances:
        _draw_queue(ui, heading, inside, pane, room, distances)
    elif teller := pane.narrator.rival_teller:
        _draw_stack(ui, heading, inside, pane, room, beat, teller)
    else:
        _draw_steps(ui, heading, inside, pane, room)


def _draw_counters(ui: Ui, area: FRect, pane: Pane, state: State) -> None:
    timeline = pane.timeline
    counters: dict[str, Callable[[int], float]] = {
        say("Expanded") if pane.search.queue else say("Moves"): timeline.moves_at,
        say("Visited"): timeline.visited_at,
    }
    if whole := pane.search.whole:
        counters[say("mms score")] = whole.scores.__getitem__
    elif not pane.search.queue:
        counters[say("Backtracks")] = timeline.backtracks_at

    size = 19 if pane.search.last_moment < 10**6 else 16

    def draw_count(count: Callable[[int], float], ui: Ui, cell: FRect) -> None:
        ui.figure(f"{count(pane.moment):,.10g}", cell, size, theme.GOLD, "bold", "centre")

    for cell, (name, count) in zip(grid(area, len(counters), gap=4), counters.items(), strict=True):
        ui.live(cut_top(cell, 24), partial(draw_count, count), state)
        ui.text(name, cell, 12, theme.MUTED, align="centre")


def _draw_code(
    ui: Painter, area: FRect, code: tuple[tuple[int, str], ...], current: int | None, card: int | None
) -> None:
    """`card` is the line that stands for the card being tried."""
    ui.box(area, theme.WELL, 8)
    for number, (row, (indent, words)) in enumerate(
        zip(grid(area.inflate(-8, -8), 1, len(code), 0), code, strict=True)
    ):
        if number == current:
            ui.box(row, theme.GOLD, 5)
        cut_left(row, 6 + 12 * indent)
        colour = theme.INK if number == current else theme.GOLD if number == card else theme.MUTED
        ui.text(words, row, 14, colour, "code")


def _draw_stack(
    ui: Ui, heading: FRect, area: FRect, pane: Pane, room: int, beat: Beat, teller: RivalTeller
) -> None:
    stack, depth = pane.narrator.stack_at(pane.moment, room)
    ui.text(say("next to try"), cut_right(heading, 90), 12, theme.MUTED, align="right")
    ui.text(say("Stack of {count:,}, top first", count=depth), heading, 14, weight="bold")
    for place, tile in enumerate(stack):
        row = cut_right(_entry(ui, area, pane, tile, first=place == 0), 160)
        order = tuple(teller.choices(tile))
        if place:
            ui.sticker(row, _draw_untried, order, *teller.untried_after(tile, stack[place - 1]))
        elif not pane.ended:
            untried = order[order.index(beat.direction) :] if beat.direction is not None else ()
            ui.sticker(row, _draw_untried, order, *untried)


def _draw_untried(ui: Painter, row: FRect, order: tuple[Direction, ...], *untried: Direction) -> None:
    """The word for the next direction, and an arrow for each that is left."""
    arrows = cut_right(row, 16 * len(order), 8)
    for way in order:
        spot = cut_left(arrows, 16)
        if way in untried:
            ui.icon(way.name.lower(), spot.center, 14, theme.GOLD if way == untried[0] else theme.FADED)
    word = untried[0].word if untried else say("none left")
    ui.text(word, row, 14, theme.GOLD if untried else theme.FADED, align="right")


def _draw_queue(ui: Ui, heading: FRect, area: FRect, pane: Pane, room: int, distances: Distances) -> None:
    """The tile in hand is shown as the front, since the sentence is about to take it."""
    waiting, size = pane.timeline.queue_at(pane.moment, max(room - 1, 0))
    front = [] if pane.ended else [pane.timeline.tile_at(pane.moment)]
    ui.text(distances.name, cut_right(heading, 66, 4).move(-6, 0), 12, theme.MUTED, align="right")
    ui.text(say("Queue of {count:,}, front first", count=size + len(front)), heading, 14, weight="bold")
    for place, tile in enumerate(front + waiting):
        row = _entry(ui, area, pane, tile, first=place < len(front))
        ui.figure(str(distances.of(tile, pane.moment)), row, 14, theme.GOLD, align="right")


def _draw_steps(ui: Ui, heading: FRect, area: FRect, pane: Pane, room: int) -> None:
    ui.text(say("Steps, latest first"), heading, 14, weight="bold")
    for moment in range(pane.moment, -1, -1)[:room]:
        _entry(ui, area, pane, pane.timeline.tile_at(moment), first=moment == pane.moment)


def _entry(ui: Ui, area: FRect, pane: Pane, tile: Tile, first: bool) -> FRect:
    """Cut one row from the area and name its tile. Returns the rest of the row."""
    row = cut_top(area, _ROW)
    ui.controls.listed.append(Control(("tile", tile), row.copy(), focusable=False))
    if first or ui.controls.hover == ("tile", tile):
        ui.box(row, theme.BUTTON if first else theme.BUTTON_LIT, 6)
    row.inflate_ip(-12, 0)
    ui.figure(named(pane.level, tile), cut_left(row, 100), 15)
    return row
