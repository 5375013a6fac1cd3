"""Reading pictures and number matrices: one symbol a tile."""

import re
from collections.abc import Mapping, Sequence

import numpy as np

from mousegame.formats.ambiguous import Ambiguous
from mousegame.formats.doubts import Doubts
from mousegame.formats.draft import Draft, border_openings, finish
from mousegame.formats.ends import with_ends
from mousegame.formats.legend import Legend, legend_of
from mousegame.formats.margins import End, lay_out
from mousegame.formats.rows import bounded_rows
from mousegame.formats.settings import Settings
from mousegame.formats.source import Source
from mousegame.formats.spreadsheet import without_labels
from mousegame.formats.stray_words import refuse_stray_words
from mousegame.formats.symbols import CHEESES, FLOORS, MARKERS, MICE, MINUS_ONE, MUD, spelt
from mousegame.formats.tiles import Tiles
from mousegame.maze import Ints, LevelError
from mousegame.phrases import excerpt, say

_PACKED_MINUS = r"[^\s,;]-|-(?!1(?![^\s,;]))"
_SEPARATED_MINUS_ONE = r"-1[ \t,;]++\S|\S[ \t,;]++-1"


def recognise(source: Source) -> bool:
    return True  # whatever no other form claims


def read(source: Source) -> Draft:
    try:
        return _read(source)
    except LevelError as error:
        if not isinstance(error, Ambiguous):
            refuse_stray_words(source.text, source.settings.wall)
        raise


def _read(source: Source) -> Draft:
    settings, notes = source.settings, source.notes
    text, named = _with_minus_one(source.text, settings.wall)
    rows, numbered = lay_out(without_labels(bounded_rows(text), notes), named, source)
    tiles = Tiles(rows)
    ends = _placed_ends(numbered, settings)
    doubts = Doubts(tiles, _unplaced(tiles, ends, settings), settings.origin)
    legend = legend_of(tiles, named, ends, doubts, notes)
    draft = tiles.draft("matrix" if tiles.counts.keys() & set("012") else "picture", *legend)
    if numbered:
        draft = with_ends(draft, numbered, tiles, source)
    if not named:
        _refuse_doubtful(draft, legend, tiles, doubts, settings)
        if (
            legend.walls == "1"
            and min(draft.walls.shape) > 4
            and tiles.frames("0")
            and draft.walls.mean() > 0.25
        ):
            notes.append(say("0 was read as floor, though it frames the maze; if it is wall, add --wall 0"))
        if not legend.walls and tiles.frames(MUD) and " " in tiles.counts:
            notes.append(say('~ was read as mud, though it frames the maze; if it is wall, add --wall "~"'))
    elif not draft.walls.any() and tiles.counts.keys() - set(FLOORS + MARKERS + MUD):
        notes.append(say("no tile is “{wall}”, so the maze has no walls", wall=excerpt(spelt(named))))
    if len(rows) == 1 and draft.form == "matrix" and "mouse" not in settings:
        notes.append(say("the matrix was read as a single row; if it has more, put each on its own line"))
    return draft


def _with_minus_one(text: str, wall: str) -> tuple[str, str]:
    """Among separated numbers, -1 is one tile. In a packed row it is floor and then wall."""
    if "-" not in text or re.search(_PACKED_MINUS, text) or not re.search(_SEPARATED_MINUS_ONE, text):
        return text, wall
    return text.replace("-1", MINUS_ONE), wall.replace("-1", MINUS_ONE)


def _placed_ends(numbered: Sequence[End], settings: Settings) -> dict[str, Ints]:
    """The mouse and the cheeses that are given by their row and column."""
    ends: dict[str, Ints] = {
        key: np.array([end.tile]) - settings.origin
        for key, end in zip(("mouse", "cheese"), numbered, strict=False)
    }
    for key in ("mouse", "cheese"):
        if key in settings and not (key == "cheese" and settings.cheese_is_border):
            ends[key] = settings[key].tiles(settings.origin)
    return ends


def _unplaced(tiles: Tiles, ends: Mapping[str, Ints], settings: Settings) -> list[str]:
    return [
        key
        for key, symbols in (("cheese", CHEESES), ("mouse", MICE))
        if key not in ends and key not in settings and not tiles.counts.keys() & set(symbols)
    ]


def _refuse_doubtful(draft: Draft, legend: Legend, tiles: Tiles, doubts: Doubts, settings: Settings) -> None:
    """The doubts that show only once the maze is laid out."""
    if len(legend.walls) > 1 and not _is_marked_and_joined(draft, settings):
        raise doubts.which_is_wall(legend.walls)
    if _one_may_be_floor(draft, tiles, settings):
        raise doubts.one_may_be_floor()
    letters = [symbol for symbol in tiles.counts if symbol in legend.cheeses and symbol.isalpha()]
    if (
        len(draft.cheeses.tiles) == len(letters) == 2
        and not len(draft.mice.tiles)
        and "mouse" not in settings
    ):
        raise doubts.two_cheeses_and_no_mouse(letters)


def _one_may_be_floor(draft: Draft, tiles: Tiles, settings: Settings) -> bool:
    walls = draft.walls
    if tiles.counts.keys() != set("01") or len(draft.mice.tiles):
        return False
    if not (walls[0, 0] and walls[-1, -1]) or len(border_openings(walls)) <= 2:
        return False
    # A mouse that a setting puts on a 0 decides it. One at the top left is on a 1.
    return "mouse" not in settings or settings["mouse"].tiles(settings.origin).tolist() == [[0, 0]]


def _is_marked_and_joined(draft: Draft, settings: Settings) -> bool:
    if not all(
        key in settings or len(found.tiles)
        for key, found in (("mouse", draft.mice), ("cheese", draft.cheeses))
    ):
        return False
    level = finish(draft, settings, "", [])
    width = level.cols + 2
    unseen = bytearray(np.pad(~level.walls, 1).tobytes())
    is_cheese = np.pad(level.cheese_mask, 1).tobytes()
    waiting = [(level.mouse[0] + 1) * width + level.mouse[1] + 1]
    while waiting:
        if is_cheese[here := waiting.pop()]:
            return True
        for near in (here - width, here - 1, here + 1, here + width):
            if unseen[near]:
                unseen[near] = False
                waiting.append(near)
    return False
