"""The native form, input.txt: the size, the mouse, the cheese, a count, then one wall a line."""

import re
from typing import NamedTuple

import numpy as np

from mousegame.formats.draft import Draft, Markers, outside
from mousegame.formats.form import Form, Reading
from mousegame.formats.grid.or_coordinates import GAP, is_coordinates
from mousegame.formats.numbers import Numbers
from mousegame.formats.patching import Patch, Span, set_ends, set_numbers
from mousegame.formats.refusals import Correctable
from mousegame.formats.source import Source
from mousegame.maze import Ints, Level, LevelError, check_size, first_outside
from mousegame.maze.number_text import write_numbers
from mousegame.phrases import say

_PUNCTUATION = " \t,;()[]{}\"'"


class NumberOrder(NamedTuple):
    """Where each part starts among the file's numbers. The cheese follows the mouse."""

    mouse: int
    wall_count: int | None
    walls: int


CLASSIC = NumberOrder(mouse=2, wall_count=6, walls=7)
NO_COUNT = NumberOrder(mouse=2, wall_count=None, walls=6)
COUNT_FIRST = NumberOrder(mouse=3, wall_count=2, walls=7)


def recognise(source: Source) -> bool:
    return is_coordinates(source, read)


def read(source: Source) -> Draft:
    text, origin = source.text, source.settings.origin
    _check_size_first(text)
    numbers = Numbers(text)
    layout = layout_of(numbers)
    rows, cols = numbers.values[:2].tolist()
    check_size(rows, cols)

    def tiles(key: str, what: str, start: int, stop: int | None) -> Markers:
        found = numbers.values[start:stop].reshape(-1, 2) - origin
        is_overruled = key != "wall" and key in source.settings
        if not is_overruled and (index := first_outside(found, (rows, cols))) is not None:
            cause = outside(what, numbers.typed(start + 2 * index, 2), (rows, cols), origin)
            line = numbers.line(start + 2 * index)
            raise (
                LevelError(cause, line)
                if key == "wall"
                else Correctable(cause, line, readings=[{"origin": str(1 - origin)}])
            )
        return Markers(found, lambda index: numbers.line(start + 2 * index))

    mouse = tiles("mouse", say("mouse"), layout.mouse, layout.mouse + 2)
    cheese = tiles("cheese", say("cheese"), layout.mouse + 2, layout.mouse + 4)
    listed = tiles("wall", say("wall"), layout.walls, None).tiles
    walls = np.zeros((rows, cols), dtype=bool)
    walls[listed[:, 0], listed[:, 1]] = True
    return Draft(walls, mouse, cheese)


def _check_size_first(text: str) -> None:
    """Refuse a maze that is too large before its walls are read."""
    if size := re.match(rf"{GAP}(-?[0-9]{{1,99}})(?=[\s,;#]){GAP}(-?[0-9]{{1,99}})(?![^\s,;#])", text):
        check_size(int(size[1]), int(size[2]), line=text.count("\n", 0, size.start(1)) + 1)


def layout_of(numbers: Numbers) -> NumberOrder:
    if len(numbers) < 6:
        raise LevelError(
            say(
                "the file ends early; it needs the size, the mouse, the cheese, the wall count and the walls"
            ),
            numbers.line(-1),
        )
    if len(numbers) % 2 == 0 and (numbers.per_line == 2).all():
        return NO_COUNT
    if len(numbers) == 6:
        raise LevelError(say("the number of walls is missing; add 0 if there are none"), numbers.line(-1))
    listed, unpaired = divmod(len(numbers) - 7, 2)
    if unpaired:
        odd_lines = np.flatnonzero(numbers.per_line % 2)  # the count's line is one; the last is to blame
        last = int(numbers.per_line[: odd_lines[-1] + 1].sum()) - 1 if len(odd_lines) else -1
        raise LevelError(
            say("a number is missing or extra; each wall is a row and a column"), numbers.line(last)
        )
    layout = COUNT_FIRST if _count_is_first(numbers, listed) else CLASSIC
    assert layout.wall_count is not None
    if numbers.values[layout.wall_count] != listed:
        raise LevelError(
            say(
                "the wall count is {count}, but the file lists {listed}; correct the count or the list",
                count=numbers.typed(layout.wall_count), listed=listed,
            ),
            numbers.line(layout.wall_count),
        )  # fmt: skip
    return layout


def _count_is_first(numbers: Numbers, listed: int) -> bool:
    """A classic file may also start with three numbers, since its line breaks are free."""
    if not numbers.starts_with_three():
        return False
    second, later = numbers.per_line[1], numbers.per_line[2:]
    if second == 4 and (later == 2).all():
        return True
    return second in (2, 4) and numbers.values[CLASSIC.wall_count] != listed


def write(level: Level) -> tuple[str, set[str]]:
    walls = np.argwhere(level.walls) + level.origin
    head = [f"{level.rows} {level.cols}", level.label(level.mouse), level.label(level.cheeses[0]), len(walls)]
    still_to_say = {"cheese", "mud"} if len(level.cheeses) > 1 else {"mud"}
    return "".join(f"{line}\n" for line in head) + write_numbers(walls, " ", "\n"), still_to_say


def patch(file: Patch, reading: Reading, new: Level) -> None:
    old = reading.level
    numbers, spans = file.numbers(0, len(file.plain))
    values, layout = numbers.values, layout_of(numbers)
    set_numbers(file, spans[:2], new.walls.shape)
    set_ends(file, spans[layout.mouse : layout.mouse + 4], values[layout.mouse : layout.mouse + 4], old, new)

    listed = values[layout.walls :].reshape(-1, 2) - old.origin
    stays = (listed[:, 0] < new.rows) & (listed[:, 1] < new.cols)
    stays[stays] = new.walls[listed[stays, 0], listed[stays, 1]]
    unlisted = new.walls.copy()
    unlisted[listed[stays, 0], listed[stays, 1]] = False
    if layout.wall_count is not None:
        set_numbers(file, spans[[layout.wall_count]], [stays.sum() + unlisted.sum()])

    # What comes before the walls stands in as a first one, so that each has another before it.
    places = np.vstack([spans[layout.walls - 1], spans[layout.walls :].reshape(-1, 4)[:, ::3]])
    for index in np.flatnonzero(~stays):
        _remove(file, Span(*places[index + 1]), places[index, 1])
    _add(file, np.argwhere(unlisted) + old.origin, listed + old.origin, places, spans[:2])


def _remove(file: Patch, wall: Span, end_of_last: int) -> None:
    line = file.line_at(wall.start)
    if _has_own_line(file, wall):
        file.remove_line(line)
    else:
        file.remove(Span(end_of_last, wall.stop))


def _has_own_line(file: Patch, wall: Span) -> bool:
    if not file.stands_alone(wall, _PUNCTUATION + ".0"):
        return False
    line = file.plain[slice(*file.line_at(wall.start))]
    return sum(map(line.count, "([{")) == sum(map(line.count, ")]}"))


def _add(file: Patch, walls: Ints, listed: Ints, places: Ints, size: Ints) -> None:
    """New walls are written like the last one, and in order if the list is in order."""
    model = Span(*places[-1]) if len(listed) else Span(size[0, 0], size[1, 1])
    line = file.line_at(model.start)
    between = re.sub(r"\s*\n\s*", " ", file.plain[model.start : model.stop].strip("0123456789"))
    keys = listed @ (2**16, 1)
    is_sorted = (np.diff(keys) >= 0).all()
    after = np.searchsorted(keys, walls @ (2**16, 1)) if is_sorted else np.full(len(walls), len(listed))
    shares_line = len(listed) > 1 and places[-2, 1] > line.start
    opening, closing = file.plain[line.start : model.start], file.plain[model.stop : line.stop].rstrip()
    if not _has_own_line(file, model):
        opening = closing = ""
    for (row, col), end in zip(walls.tolist(), places[after, 1].tolist(), strict=True):
        if shares_line or file.plain[end : file.line_at(end).stop].strip(_PUNCTUATION + ".0"):
            gap = file.plain[places[-2, 1] : model.start] if shares_line else " "
            file.insert(end, f"{gap}{row}{between}{col}")
        else:
            file.add_lines(end, [f"{opening}{row}{between}{col}{closing}"])


FORM = Form("coordinates", recognise, read, patch, write)
