"""The native form, input.txt: the size, the mouse, the cheese, a count, then one wall a line."""

import re
from typing import NamedTuple

import numpy as np

from mousegame.formats.cleanup import rows_of
from mousegame.formats.draft import Draft, Marker, outside
from mousegame.formats.grid import is_matrix
from mousegame.formats.numbers import Numbers, without_hash_comments
from mousegame.formats.settings import Settings
from mousegame.maze import Ints, Level, LevelError, check_size
from mousegame.phrases import say


class Layout(NamedTuple):
    """Where each part starts among the file's numbers. The cheese follows the mouse."""

    mouse: int
    wall_count: int | None
    walls: int


CLASSIC = Layout(mouse=2, wall_count=6, walls=7)
NO_COUNT = Layout(mouse=2, wall_count=None, walls=6)
COUNT_FIRST = Layout(mouse=3, wall_count=2, walls=7)


def recognise(text: str, settings: Settings) -> bool:
    starts_with_number = re.match(r"(?:[\s,;]++|#.*+)*+-?[0-9]", text)
    return bool(starts_with_number) and not settings.wall and not is_matrix(text, settings)


def read(text: str, settings: Settings) -> Draft:
    try:
        return _read(text, settings.origin)
    except LevelError as error:
        if not re.fullmatch(r"(?:[ \t,;]*+[0-9](?![0-9])){5,}+[ \t,;]*", next(rows_of(text)).text[:999]):
            raise
        cause = say(
            "{cause}. If this is a matrix, name its wall symbols with “wall:” or --wall", cause=error.cause
        )
        raise LevelError(cause, error.line) from None


def _read(text: str, origin: int) -> Draft:
    text = without_hash_comments(text)
    if size := re.match(r"([\s,;]*+)(-?[0-9]{1,99})[\s,;]++(-?[0-9]{1,99})(?![^\s,;])", text):
        check_size(int(size[2]), int(size[3]), line=size[1].count("\n") + 1)  # before the memory is taken
    numbers = Numbers(text)
    layout = _layout(numbers)
    rows, cols = numbers.values[:2].tolist()
    check_size(rows, cols)
    shape = np.array([rows, cols])

    def marker(index: int) -> Marker:
        row, col = numbers.values[index : index + 2].tolist()
        return Marker((row - origin, col - origin), None)

    tiles = numbers.values[layout.walls :].reshape(-1, 2) - origin
    ends = [marker(layout.mouse), marker(layout.mouse + 2)]
    if len(tiles) and (tiles.min() < 0 or tiles[:, 0].max() >= rows or tiles[:, 1].max() >= cols):
        index = layout.walls + 2 * int(((tiles < 0) | (tiles >= shape)).any(axis=1).argmax())
        what = say("wall")
        if origin == 1 and -1 in ends[0].tile:
            index, what = layout.mouse, say("mouse")  # the first sign of a file that counts from 0
        raise LevelError(outside(what, numbers.typed(index, 2), (rows, cols), origin), numbers.line(index))
    walls = np.zeros((rows, cols), dtype=bool)
    walls[tiles[:, 0], tiles[:, 1]] = True
    for end, ((row, col), _) in enumerate(ends):
        if not (0 <= row < rows and 0 <= col < cols) or walls[row, col]:  # lines are slow to find
            ends[end] = Marker((row, col), numbers.line(layout.mouse + 2 * end))
    return Draft("coordinates", walls, ends[:1], ends[1:])


def _layout(numbers: Numbers) -> Layout:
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
    layout = CLASSIC
    if numbers.first_line_length() == 3:
        lengths = numbers.per_line
        in_pairs = lengths[1] in (2, 4) and (lengths[2:] == 2).all()
        if in_pairs or (lengths[1] == 4 and numbers.values[6] != listed):
            layout = COUNT_FIRST
    assert layout.wall_count is not None
    if unpaired:
        odd_lines = np.flatnonzero(numbers.per_line % 2)
        last = int(numbers.per_line[: odd_lines[-1] + 1].sum()) - 1 if len(odd_lines) else -1
        raise LevelError(
            say("a number is missing or extra; each wall is a row and a column"), numbers.line(last)
        )
    if numbers.values[layout.wall_count] != listed:
        raise LevelError(
            say(
                "the wall count is {count}, but the file lists {listed}; correct the count or the list",
                count=numbers.typed(layout.wall_count), listed=listed,
            ),
            numbers.line(layout.wall_count),
        )  # fmt: skip
    return layout


def write_pairs(pairs: Ints, between: bytes = b" ", after: bytes = b"\n") -> str:
    """One `row col` a line. A table of the possible numbers is many times faster than formatting each."""
    if not len(pairs):
        return ""
    numbers = range(pairs.max() + 1)
    table = np.array([[b"%d%b" % (number, end) for number in numbers] for end in (between, after)])
    return table[[0, 1], pairs].tobytes().replace(b"\0", b"").decode()


def write(level: Level) -> tuple[str, set[str]]:
    walls = np.argwhere(level.walls) + level.origin
    head = [f"{level.rows} {level.cols}", level.label(level.mouse), level.label(level.cheeses[0]), len(walls)]
    still_to_say = {"cheese"} if len(level.cheeses) > 1 else set()
    return "".join(f"{line}\n" for line in head) + write_pairs(walls), still_to_say
