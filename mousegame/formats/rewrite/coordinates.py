"""Changing the numbers of an input.txt, in any of its layouts."""

import re
from collections.abc import Sequence

import numpy as np

from mousegame.formats import Reading
from mousegame.formats.coordinates import layout_of
from mousegame.formats.rewrite.source import Source, Span
from mousegame.maze import Ints, Level

_PUNCTUATION = " \t,;()[]{}\"'"


def patch(source: Source, reading: Reading, new: Level) -> None:
    old = reading.level
    numbers, spans = source.numbers(0, len(source.plain))
    values, layout = numbers.values, layout_of(numbers)
    set_numbers(source, spans[:2], new.walls.shape)
    set_ends(
        source, spans[layout.mouse : layout.mouse + 4], values[layout.mouse : layout.mouse + 4], old, new
    )

    listed = values[layout.walls :].reshape(-1, 2) - old.origin
    stays = (listed[:, 0] < new.rows) & (listed[:, 1] < new.cols)
    stays[stays] = new.walls[listed[stays, 0], listed[stays, 1]]
    unlisted = new.walls.copy()
    unlisted[listed[stays, 0], listed[stays, 1]] = False
    if layout.wall_count is not None:
        set_numbers(source, spans[[layout.wall_count]], [stays.sum() + unlisted.sum()])

    # What comes before the walls stands in as a first one, so that each has another before it.
    places = np.vstack([spans[layout.walls - 1], spans[layout.walls :].reshape(-1, 4)[:, ::3]])
    for index in np.flatnonzero(~stays):
        _remove(source, Span(*places[index + 1]), places[index, 1])
    _add(source, np.argwhere(unlisted) + old.origin, listed + old.origin, places, spans[:2])


def set_numbers(source: Source, spans: Ints, values: Sequence[int]) -> None:
    for span, value in zip(spans, values, strict=True):
        source.replace(Span(*span), str(value))


def set_ends(source: Source, spans: Ints, values: Ints, old: Level, new: Level) -> None:
    """The four numbers of the mouse and the cheese. Any that a flag or setting overrules may stay."""
    mouse, cheese = ((row, col) for row, col in (values.reshape(2, 2) - old.origin).tolist())
    if new.mouse != old.mouse or not new.is_open(mouse):
        mouse = new.mouse
    if (new.cheeses != old.cheeses and cheese not in new.cheeses) or not new.is_open(cheese):
        cheese = new.cheeses[0]
    set_numbers(source, spans, [place + old.origin for place in (*mouse, *cheese)])


def _remove(source: Source, wall: Span, end_of_last: int) -> None:
    line = source.line_at(wall.start)
    if _has_own_line(source, wall):
        source.remove_line(line)
    else:
        source.remove(Span(end_of_last, wall.stop))


def _has_own_line(source: Source, wall: Span) -> bool:
    if not source.stands_alone(wall, _PUNCTUATION + ".0"):
        return False
    line = source.plain[slice(*source.line_at(wall.start))]
    return sum(map(line.count, "([{")) == sum(map(line.count, ")]}"))


def _add(source: Source, walls: Ints, listed: Ints, places: Ints, size: Ints) -> None:
    """New walls are written like the last one, and in order if the list is in order."""
    model = Span(*places[-1]) if len(listed) else Span(size[0, 0], size[1, 1])
    line = source.line_at(model.start)
    between = re.sub(r"\s*\n\s*", " ", source.plain[model.start : model.stop].strip("0123456789"))
    keys = listed @ (2**16, 1)
    is_sorted = (np.diff(keys) >= 0).all()
    after = np.searchsorted(keys, walls @ (2**16, 1)) if is_sorted else np.full(len(walls), len(listed))
    shares_line = len(listed) > 1 and places[-2, 1] > line.start
    opening, closing = source.plain[line.start : model.start], source.plain[model.stop : line.stop].rstrip()
    if not _has_own_line(source, model):
        opening = closing = ""
    for (row, col), end in zip(walls.tolist(), places[after, 1].tolist(), strict=True):
        if shares_line or source.plain[end : source.line_at(end).stop].strip(_PUNCTUATION + ".0"):
            gap = source.plain[places[-2, 1] : model.start] if shares_line else " "
            source.insert(end, f"{gap}{row}{between}{col}")
        else:
            source.add_lines(end, [f"{opening}{row}{between}{col}{closing}"])
