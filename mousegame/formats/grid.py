"""Pictures and number matrices: one symbol a tile."""

import re
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from mousegame.formats.cleanup import Row, rows_of
from mousegame.formats.draft import Draft, Marker, border_openings
from mousegame.formats.grid_rows import bounded_rows, holds_long_numbers, split_tiles, squeeze, stated_size
from mousegame.formats.settings import Settings
from mousegame.formats.symbols import CHEESES, MICE, SEPARATORS, SYMBOLS, WALLS
from mousegame.maze import MAX_SIDE, Level, LevelError, Mask, check_size
from mousegame.phrases import printable, say

_STRANGER = re.compile(f"[^{re.escape(SYMBOLS + SEPARATORS)}]")
_NO_WALLS = str.maketrans("", "", WALLS)


def is_matrix(text: str, settings: Settings) -> bool:
    """Whether text that starts with a number is rows of tiles rather than coordinates."""
    rows = (row.text for row in islice(rows_of(text), MAX_SIDE + 3) if row.text.strip(SEPARATORS))
    first = next(rows, "")
    below = []
    for row in rows:
        if _STRANGER.search(row) or holds_long_numbers(row):
            return False
        below.append(row)
    if (size := stated_size(first)) and _has_floor(below):
        widths = {len(squeeze(row)) for row in below}
        drawn = any(re.search(r"[^\s,;0-9]", row.split("#")[0]) for row in below)
        if drawn or all(row.lstrip().startswith("#") for row in below):
            return True
        if len(widths) == 1 and sorted(size) == sorted([len(below), *widths]):
            return True
        if len(below) > 1 and min(widths) > 2 and settings.origin == 1:
            return True  # coordinates from 1 hold no two zeros, so the size line is what is wrong
    if _STRANGER.search(first) or holds_long_numbers(first):
        return False
    width = len(squeeze(first))
    return _has_floor([first, *below]) and (width > 2 or all(len(squeeze(row)) == width for row in below))


def _has_floor(rows: list[str]) -> bool:
    """Whether at least two tiles are not wall."""
    return sum(len(squeeze(row).translate(_NO_WALLS)) for row in rows) >= 2


def recognise(text: str, settings: Settings) -> bool:
    return True  # whatever no other form claims


def read(text: str, settings: Settings) -> Draft:
    notes: list[str] = []
    rows = _without_size_line(bounded_rows(text), settings.wall or WALLS, notes)
    check_size(len(rows), len(rows[0].text), rows[0].line)
    if not settings.wall:
        refuse_strangers(rows, _STRANGER)
    draft = from_symbols(rows, settings.wall or WALLS)
    draft.notes = notes
    symbols = set("".join(row.text for row in rows))
    if symbols & set("012"):
        draft.form = "matrix"
    if not settings.wall:
        _refuse_ambiguous(symbols, draft, marked="mouse" in settings)
    return draft


def _without_size_line(rows: list[Row], walls: str, notes: list[str]) -> list[Row]:
    filled = [row for row in rows if row.text.strip(SEPARATORS)]
    size = stated_size(filled[0].text)
    if size is None or len(filled) == 1:
        return split_tiles(rows, walls, notes)
    below = split_tiles(rows[rows.index(filled[1]) :], walls, notes)
    height, width = len(below), len(below[0].text)
    if sorted(size) == sorted([height, width]):
        return below
    if height in size and any(" " in row.text for row in below) and width < sum(size) - height <= MAX_SIDE:
        return [Row(line, text.ljust(sum(size) - height)) for line, text in below]  # trimmed floor
    if width == 2 and max(size) < 10:
        return split_tiles(rows, walls, notes)  # it was the first row of a narrow matrix
    raise LevelError(
        say(
            "the size line says {size}, but the rows below make {rows}×{cols}; correct or remove it",
            size=f"{size[0]}×{size[1]}", rows=height, cols=width,
        ),
        filled[0].line,
    )  # fmt: skip


def refuse_strangers(rows: list[Row], stranger: re.Pattern[str]) -> None:
    for row in rows:
        if found := stranger.search(row.text):
            raise LevelError(
                say(
                    "“{symbol}” is not a tile; draw with # . M and C, or name the wall symbols with “wall:”",
                    symbol=printable(found[0]),
                ),
                row.line,
            )


def from_symbols(rows: list[Row], walls: str) -> Draft:
    """The picture that equally wide rows of symbols make."""
    codes = np.array([row.text for row in rows]).view(np.uint32).reshape(len(rows), -1)

    def where(symbols: str) -> Mask:
        return np.isin(codes, [ord(symbol) for symbol in set(symbols)])

    def markers(symbols: str, most: int | None = None) -> list[Marker]:
        found = np.argwhere(where(symbols) & ~is_wall)[:most]
        return [Marker((row, col), rows[row].line) for row, col in found.tolist()]

    is_wall = where(walls)
    is_pacman = "%" in walls and where("%").any()
    cheeses = CHEESES.replace("G", ".").replace("g", "") if is_pacman else CHEESES
    return Draft("picture", is_wall, markers(MICE, most=2), markers(cheeses))


def _refuse_ambiguous(symbols: set[str], draft: Draft, marked: bool) -> None:
    if {"1", "2"} <= symbols:
        raise LevelError(
            say(
                "the matrix holds both 1 and 2; say which is wall with --wall 1 or --wall 2 "
                "(in the file: “wall: 1”), or --wall 12 for both"
            )
        )
    corners_are_wall = draft.walls[0, 0] and draft.walls[-1, -1]
    if symbols == {"0", "1"} and not marked and corners_are_wall and len(border_openings(draft.walls)) > 2:
        raise LevelError(
            say("1 may mean floor here; say which is wall with --wall 0 or --wall 1 (in the file: “wall: 0”)")
        )


def _lines(codes: NDArray[np.uint8]) -> str:
    return "".join(row.tobytes().decode() + "\n" for row in codes)


def write_picture(level: Level) -> tuple[str, set[str]]:
    codes = np.where(level.walls, np.uint8(ord("#")), np.uint8(ord(".")))
    codes[level.cheese_mask] = ord("C")
    codes[level.mouse] = ord("M")
    return _lines(codes), {"cheese"} if level.cheese_mask[level.mouse] else set()


def write_matrix(level: Level) -> tuple[str, set[str]]:
    codes = np.full((level.rows, 2 * level.cols - 1), ord(" "), dtype=np.uint8)
    codes[:, ::2] = level.walls + ord("0")
    return _lines(codes), {"wall", "mouse", "cheese"}
