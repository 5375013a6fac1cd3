"""Reading pictures and number matrices: one symbol a tile."""

import re
from itertools import islice

import numpy as np

from mousegame.formats.ambiguous import Ambiguous
from mousegame.formats.draft import Draft, Markers, border_openings
from mousegame.formats.grid_rows import holds_long_numbers, split_tiles, squeeze
from mousegame.formats.rows import MOST_ROWS, Row, bounded_rows, rows_of
from mousegame.formats.settings import Settings
from mousegame.formats.size_line import stated_size, tiles_below_size_line
from mousegame.formats.symbols import (
    CHEESES,
    FLOORS,
    MARKERS,
    MICE,
    MUD,
    PACMAN_CAPSULE,
    PACMAN_CHEESES,
    SEPARATORS,
    SYMBOLS,
    WALLS,
)  # fmt: skip
from mousegame.maze import LevelError, Mask
from mousegame.phrases import excerpt, say

_NO_WALLS = str.maketrans("", "", WALLS)


def is_matrix(text: str, settings: Settings) -> bool:
    """Whether text that starts with a number is rows of tiles rather than coordinates."""
    rows = (row.text for row in islice(rows_of(text), MOST_ROWS + 1))
    first = next(rows)
    symbols = _known_symbols(text)
    below = []
    for row in rows:
        if not _is_tiles(row, symbols):
            return False
        below.append(row)
    widths = {len(squeeze(row)) for row in below}
    if (size := stated_size(first)) and _has_floor(below):
        if len(widths) == 1 and sorted(size) == sorted([len(below), *widths]):
            return True
        # What cannot be coordinates is a grid even so, with trimmed rows or a wrong size line to report.
        is_drawn = any(re.match(r"[\s,;0-9]*+[^#]", row) for row in below)
        if is_drawn or all(row.lstrip().startswith("#") for row in below):
            return True
        if len(below) > 1 and min(widths) > 2 and settings.origin == 1:
            return True  # it has two zeros, which coordinates from 1 never have
    width = len(squeeze(first))
    return _is_tiles(first, symbols) and _has_floor([first, *below]) and (width > 2 or widths <= {width})


def resembles_matrix(text: str) -> bool:
    """Whether the second and third rows look like a matrix's, whatever is wrong elsewhere."""
    rows = [row.text for row in islice(rows_of(text), 1, 3) if not holds_long_numbers(row.text)]
    tiles = [squeeze(row) for row in rows]
    if len(tiles) < 2 or not 2 < len(tiles[0]) == len(tiles[1]):
        return False
    return sum(row.count(symbol) for row in tiles for symbol in "012#") > len(tiles[0])


def _known_symbols(text: str) -> str:
    return SYMBOLS + SEPARATORS + (PACMAN_CAPSULE if "%" in text else "")


def _is_tiles(row: str, symbols: str) -> bool:
    return not row.strip(symbols) and not holds_long_numbers(row)


def _has_floor(rows: list[str]) -> bool:
    """Whether at least two tiles are not wall."""
    return sum(len(squeeze(row).translate(_NO_WALLS)) for row in rows) >= 2


def recognise(text: str, settings: Settings) -> bool:
    return True  # whatever no other form claims


def read(text: str, settings: Settings, notes: list[str]) -> Draft:
    walls = settings.wall or WALLS
    rows = bounded_rows(text)
    rows = tiles_below_size_line(rows, walls, notes) or split_tiles(rows, walls, notes)
    symbols = set[str]().union(*(row.text for row in rows))
    draft = from_symbols("matrix" if symbols & set("012") else "picture", rows, walls)
    if not settings.wall:
        refuse_strangers(rows, _known_symbols(text))
        _refuse_ambiguous(symbols, draft.walls, settings)
    elif not draft.walls.any() and symbols - set(FLOORS + MARKERS + MUD):
        notes.append(say("no tile is “{wall}”, so the maze has no walls", wall=excerpt(walls)))
    if len(rows) == 1 and draft.form == "matrix" and "mouse" not in settings:
        notes.append(say("the matrix was read as a single row; if it has more, put each on its own line"))
    return draft


def refuse_strangers(rows: list[Row], symbols: str) -> None:
    for row in rows:
        if from_stranger := row.text.lstrip(symbols):
            raise LevelError(
                say(
                    "“{symbol}” is not a tile; draw with # . M and C, name the wall symbols with “wall:”, "
                    "or start a comment with //",
                    symbol=excerpt(from_stranger[0]),
                ),
                row.line,
            )


def from_symbols(form: str, rows: list[Row], walls: str) -> Draft:
    """The maze that equally wide rows of symbols make."""
    codes = np.array([row.text for row in rows]).view(np.uint32).reshape(len(rows), -1)

    def where(symbols: str) -> Mask:
        return np.isin(codes, [ord(symbol) for symbol in set(symbols)], kind="table")

    def markers(symbols: str) -> Markers:
        tiles = np.argwhere(where(symbols) & ~is_wall)
        return Markers(tiles, lambda index: rows[tiles[index, 0]].line)

    is_wall = where(walls)
    is_pacman = "%" in walls and any("%" in row.text for row in rows)
    mud = where(MUD) if any(MUD in row.text for row in rows) else None
    return Draft(form, is_wall, markers(MICE), markers(PACMAN_CHEESES if is_pacman else CHEESES), mud, rows)


def _refuse_ambiguous(symbols: set[str], walls: Mask, settings: Settings) -> None:
    if {"1", "2"} <= symbols:
        raise Ambiguous(
            say(
                "the matrix holds both 1 and 2; say which is wall with --wall 1 or --wall 2 "
                "(in the file: “wall: 1”), or --wall 12 for both"
            ),
            readings=[{"wall": "1"}, {"wall": "2"}, {"wall": "12"}],
        )
    if symbols != {"0", "1"} or not (walls[0, 0] and walls[-1, -1]) or len(border_openings(walls)) <= 2:
        return
    # A mouse that a setting puts on a 0 decides it. One at the top left is on a 1.
    if "mouse" not in settings or settings["mouse"].tiles(settings.origin).tolist() == [[0, 0]]:
        raise Ambiguous(
            say(
                "1 may mean floor here; say which is wall with --wall 0 or --wall 1 (in the file: “wall: 0”)"
            ),
            readings=[{"wall": "0"}, {"wall": "1"}],
        )
