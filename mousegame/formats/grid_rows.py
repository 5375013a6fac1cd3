"""Cutting the rows of a picture or a matrix into tiles, whatever separates them."""

import re
from collections import Counter
from itertools import islice
from textwrap import dedent

from mousegame.formats.cleanup import Row, rows_of
from mousegame.formats.symbols import CHEESES, MICE, SEPARATORS
from mousegame.maze import MAX_SIDE, LevelError
from mousegame.phrases import excerpt, say, tiles

_SQUEEZE = str.maketrans("", "", SEPARATORS)
_DELIMITER = re.compile(r"[,;\t]")
_PACKED = re.compile(r"[^ \t,;]{2,}")
_NUMBERS = re.compile(r"-?[0-9][0-9.]*+(?:[ \t,;]++-?[0-9][0-9.]*+)++")
_LONGEST_ROW = 16 * MAX_SIDE  # characters: room for any separator or cell width


def bounded_rows(text: str, most: int = MAX_SIDE + 1) -> list[Row]:
    """The rows, refusing too many or too long before they are all in memory."""
    rows: list[Row] = []
    filled = 0
    for row in islice(rows_of(text), 8 * MAX_SIDE):
        filled += bool(row.text.strip(SEPARATORS))
        if filled > most or len(row.text) > _LONGEST_ROW or len(rows) + 1 == 8 * MAX_SIDE:
            raise LevelError(
                say("the maze is larger than the limit of {most:,} tiles a side", most=MAX_SIDE), row.line
            )
        rows.append(row)
    return rows


def squeeze(text: str) -> str:
    return text.translate(_SQUEEZE)


def holds_long_numbers(text: str) -> bool:
    """Whether this is numbers like `10 10`, which are no tiles even though 1, 0 and space are."""
    return bool(_NUMBERS.fullmatch(text.strip(SEPARATORS)) and _PACKED.search(text))


def stated_size(text: str) -> tuple[int, int] | None:
    size = re.fullmatch(r"([0-9]{1,9})(?:[ \t,;]++|\s*+[x×]\s*+)([0-9]{1,9})", text.strip(SEPARATORS))
    return (int(size[1]), int(size[2])) if size else None


def split_tiles(rows: list[Row], walls: str, notes: list[str]) -> list[Row]:
    """Rows of equal width with one character a tile."""
    filled = [row for row in rows if row.text.strip(SEPARATORS)]
    trimmed = [row.text.strip(SEPARATORS) for row in filled]
    symbols = set("".join(trimmed))
    floor_is_blank = symbols <= set(walls + MICE + CHEESES + SEPARATORS + "◇" + "." * ("%" in symbols))
    delimited = any(_DELIMITER.search(text) for text in trimmed)

    if not any(_PACKED.search(text) for text in trimmed):
        if delimited and floor_is_blank:
            return _padded(_sheet_rows(rows[rows.index(filled[0]) : rows.index(filled[-1]) + 1]))
        if delimited or "0" in symbols or _one_space_apart(filled, floor_is_blank):
            return _equally_wide([Row(row.line, squeeze(row.text)) for row in filled])
        if all(not row.text[1::2].strip() for row in filled):
            notes.append(
                say("spaces were read as floor; if they only separate tiles, draw the floor as dots")
            )
    for row, text in zip(filled, trimmed, strict=True):
        if (delimited or holds_long_numbers(text)) and (word := _PACKED.search(text)):
            cause = say(
                "“{word}” is not one tile; separate all the tiles or none, and use no tabs in a picture",
                word=excerpt(word[0]),
            )
            raise LevelError(cause, row.line)
    if floor_is_blank or " " in symbols:
        return _padded(_unindented(filled, walls, notes))
    return _equally_wide([Row(row.line, text) for row, text in zip(filled, trimmed, strict=True)])


def _one_space_apart(rows: list[Row], floor_is_blank: bool) -> bool:
    texts = [row.text.strip(SEPARATORS) for row in rows]
    if floor_is_blank and len({len(row.text) for row in rows}) > 1:
        return False  # the spaces are this picture's floor, and an editor trimmed some
    return not any("  " in text for text in texts)


def _sheet_rows(rows: list[Row]) -> list[Row]:
    """A spreadsheet in which an empty cell is floor."""
    cells = [(row.line, _DELIMITER.split(row.text)) for row in rows]
    return [
        Row(line, "".join(squeeze(cell) or " " for cell in row).rstrip())
        for line, row in cells
        if len(row) > 2 or "".join(row).strip()
    ]


def _unindented(rows: list[Row], walls: str, notes: list[str]) -> list[Row]:
    """Drop a margin shared by all rows, if what it hides is the maze's outer wall."""
    texts = [row.text.rstrip(SEPARATORS) for row in rows]
    moved = dedent("\n".join(texts)).split("\n")
    if moved != texts and len(rows) > 2 and sum(text[0] not in walls for text in moved) <= 2:
        notes.append(say("every row is indented; the margin was not read as floor"))
        texts = moved
    return [Row(row.line, text) for row, text in zip(rows, texts, strict=True)]


def _padded(rows: list[Row]) -> list[Row]:
    width = max(len(row.text) for row in rows)
    return [Row(row.line, row.text.ljust(width)) for row in rows]


def _equally_wide(rows: list[Row]) -> list[Row]:
    usual = Counter(len(row.text) for row in rows).most_common(1)[0][0]
    for row in rows:
        if len(row.text) != usual:
            raise LevelError(
                say(
                    "this row has {width} where others have {usual}; make all rows equally wide",
                    width=tiles(len(row.text)), usual=usual,
                ),
                row.line,
            )  # fmt: skip
    return rows
