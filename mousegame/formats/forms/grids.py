"""Pictures and number matrices: one symbol a tile. The rules for reading them are in formats/grid/."""

import re
from collections.abc import Mapping, Sequence
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from mousegame.formats.draft import Draft
from mousegame.formats.form import Form
from mousegame.formats.grid.by_legend import read_by_legend
from mousegame.formats.grid.cutting import without_labels
from mousegame.formats.grid.guessing import GridRefusals, guess_meanings, refuse_unclear
from mousegame.formats.grid.margins import End, lay_out, with_ends
from mousegame.formats.grid.repainting import patch
from mousegame.formats.grid.tiles import Tiles, is_frame
from mousegame.formats.refusals import Ambiguous, Doubt
from mousegame.formats.rows import MOST_ROWS, Row, bounded_rows, rows_of
from mousegame.formats.settings import Settings
from mousegame.formats.source import Source
from mousegame.formats.symbols import (
    CHEESES,
    FLOORS,
    LETTER,
    LINES,
    MARKERS,
    MICE,
    MINUS_ONE,
    MUD,
    SEPARATORS,
    SYMBOLS,
    is_matrix_row,
    spelt,
    word_pattern,
)
from mousegame.maze import Ints, Level, LevelError
from mousegame.phrases import excerpt, say

_PACKED_MINUS = r"[^\s,;]-|-(?!1(?![^\s,;]))"
_SEPARATED_MINUS_ONE = r"-1[ \t,;]++\S|\S[ \t,;]++-1"

_ENOUGH = 200  # characters of a row to judge it by


def is_picture(source: Source) -> bool:
    """A grid in which 0, 1 or 2 is a tile is called a matrix. The two are read alike."""
    return not any(is_matrix_row(row.text) for row in read(source).rows)


def read(source: Source) -> Draft:
    try:
        return source.once(read_by_legend if source.settings.legend else _read_by_guessing)
    except LevelError as error:
        if not (isinstance(error, Ambiguous) and error.readings) and not source.has_words:
            _refuse_stray_words(source.text, source.settings.named_symbols)
        if isinstance(error, Ambiguous) and not source.settings.legend:
            _refuse_header(source.text, error.line)
        raise


def _read_by_guessing(source: Source) -> Draft:
    settings, notes = source.settings, source.notes
    text, named = _with_minus_one(source.text, settings.wall)
    rows, numbered = lay_out(without_labels(bounded_rows(text), notes), _with_all_lines(named), source)
    tiles = Tiles(_with_lines_alike(rows) if not text.isascii() and re.search(f"[{LINES}]", text) else rows)
    if source.title and source.title_or_row() not in ("", settings.text("name")):
        cause = say("“{title}” may be a title, or the first row", title=excerpt(source.title))
        source.doubts.append(Doubt(cause, [{"name": source.title}], rows[0].line - 1))
    ends = _placed_ends(numbered, settings)
    refusals = GridRefusals(tiles, _unmarked_ends(tiles, ends, settings), settings.origin)
    meanings = guess_meanings(tiles, named, ends, refusals, notes)
    drawn = tiles if tiles.rows is rows else Tiles(rows)
    draft = drawn.draft(meanings._replace(walls=_with_all_lines(meanings.walls)))
    if numbered:
        draft = with_ends(draft, numbered, tiles, source)
    if not named:
        refuse_unclear(draft, meanings, tiles, refusals, source)
    elif not draft.walls.any() and tiles.counts.keys() - set(FLOORS + MARKERS + MUD):
        notes.append(say("no tile is “{wall}”, so the maze has no walls", wall=excerpt(spelt(named))))
    if len(rows) == 1 and is_matrix_row(rows[0].text) and "mouse" not in settings:
        notes.append(say("the matrix was read as a single row; if it has more, put each on its own line"))
    return draft


def _with_lines_alike(rows: list[Row]) -> list[Row]:
    """Box-drawing lines of all shapes are one kind of wall, so the guessing sees only one."""
    alike = dict.fromkeys(map(ord, LINES), LINES[0])
    return [row._replace(text=row.text.translate(alike)) for row in rows]


def _with_all_lines(walls: str) -> str:
    return walls if set(walls).isdisjoint(LINES) else walls + LINES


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


def _unmarked_ends(tiles: Tiles, ends: Mapping[str, Ints], settings: Settings) -> list[str]:
    return [
        key
        for key, symbols in (("cheese", CHEESES), ("mouse", MICE))
        if key not in ends and key not in settings and not tiles.counts.keys() & set(symbols)
    ]


def _refuse_stray_words(text: str, wall: str) -> None:
    """A remark among the rows upsets a grid in many ways, but has one cure.

    Where most rows are letters, the letters are tiles, and nothing is refused here.
    """
    rows = list(islice(rows_of(text), MOST_ROWS))
    stray = [row.line for row in rows if _is_words(row.text.strip()[:_ENOUGH], SYMBOLS + wall)]
    if 0 < 2 * len(stray) < len(rows):
        cause = say(
            "this line is words, not a row of the maze; start it with // to make it a comment. "
            "The ends are set as in “mouse: 1,1” and “cheese: 9,9”"
        )
        raise LevelError(cause, stray[0]) from None


def _refuse_header(text: str, at_fault: int | None) -> None:
    """A line with several symbols that no row uses is no row, and no legend should be made from it:

    9x3# o12
    #1######
    """
    first, *rows = (row._replace(text=row.text[:_ENOUGH]) for row in islice(rows_of(text), MOST_ROWS))
    own = set(first.text).difference(MARKERS + LINES + SEPARATORS, *(row.text for row in rows))
    cells = [len(re.findall("[,;\t]", row.text) or row.text.split()) for row in (first, *rows[:2])]
    if len(rows) > 2 and len(own) > 2 and at_fault in (first.line, None) and not 2 < min(cells) == max(cells):
        cause = say("this line is not drawn like the rows below; if it is a header, start it with //")
        raise LevelError(cause, first.line) from None


def _is_words(line: str, symbols: str) -> bool:
    letters = "".join(filter(re.compile(word_pattern(symbols)).search, re.findall(f"{LETTER}{{2,}}", line)))
    others = len(re.findall(r"[^\s,;=]", line)) - len(letters)
    return len(set(letters)) > 2 and others <= len(letters) + 2


def _lines(codes: NDArray[np.uint8]) -> str:
    return "".join(row.tobytes().decode() + "\n" for row in codes)


def write_picture(level: Level) -> tuple[str, set[str]]:
    codes = np.where(level.walls, np.uint8(ord("#")), np.uint8(ord(".")))
    if level.walls.any() or not is_frame(level.mud):  # or the mud might be taken for the wall
        codes[level.mud] = ord("~")
    codes[level.cheese_mask] = ord("C")
    codes[level.mouse] = ord("M")
    hidden = {"cheese": level.cheese_mask[level.mouse], "mud": (codes[level.mud] != ord("~")).any()}
    return _lines(codes), {key for key, is_hidden in hidden.items() if is_hidden}


def write_matrix(level: Level) -> tuple[str, set[str]]:
    codes = np.full((level.rows, 2 * level.cols - 1), ord(" "), dtype=np.uint8)
    codes[:, ::2] = level.walls + ord("0")
    return _lines(codes), {"wall", "mouse", "cheese", "mud"}


PICTURE = Form("picture", is_picture, read, patch, write_picture)
MATRIX = Form("matrix", lambda source: True, read, patch, write_matrix)
