"""Drawings with walls between the cells: `+--+`, and micromouse's `o---o`."""

import re
from collections import Counter
from itertools import pairwise

import numpy as np

from mousegame.formats.draft import Draft
from mousegame.formats.form import Form, Reading
from mousegame.formats.grid.margins import numbers_in, square_or_pair, wrong_size
from mousegame.formats.grid.repainting import repainted, symbols_of
from mousegame.formats.grid.tiles import Tiles
from mousegame.formats.patching import Patch, Span
from mousegame.formats.refusals import not_a_tile
from mousegame.formats.rows import Row, bounded_rows, top_rows
from mousegame.formats.source import Source
from mousegame.formats.symbols import MARKERS, MUD
from mousegame.maze import Ints, Level, LevelError, check_size
from mousegame.phrases import say

_POSTS = "+oO"
_POST = re.compile(f"[{_POSTS}]")
_AS_TILES = str.maketrans(f"{_POSTS}-|.◇{MUD}", "#####  !")
_SYMBOLS = f"{_POSTS}-|.◇ {MARKERS}{MUD}"


def recognise(source: Source) -> bool:
    top = [row.strip() for row in top_rows(source.text, 2)] or [""]
    first = top[-1] if numbers_in(top[0]) else top[0]
    if source.settings.wall or not re.fullmatch(rf"[{_POSTS}][-{_POSTS} {MARKERS}]++", first):
        return False
    is_dashed = "-" in first and not re.search(f"[{_POSTS}]{{2}}", source.text)
    return is_dashed or "|" in source.text  # or the posts are the walls of a grid


def read(source: Source) -> Draft:
    is_trail = source.text.count("*") > 2  # one or two stars may be the ends
    text = source.text.replace("*", ".") if is_trail else source.text
    rows = [Row(row.line, row.text.expandtabs(4)) for row in bounded_rows(text)]
    size = square_or_pair(numbers_in(rows[0].text))
    tiles = Tiles(_tile_rows(rows[1:] if size else rows))
    height, width = tiles.codes.shape
    ways_to_count = [height // 2, width // 2], [height, width], [height, max(len(row.text) for row in rows)]
    if size and sorted(size) not in map(sorted, ways_to_count):
        raise wrong_size(size, height // 2, width // 2, rows[0].line)
    return tiles.draft("#")


def _tile_rows(rows: list[Row]) -> list[Row]:
    for row in rows:
        if unknown := row.text.lstrip(_SYMBOLS)[:1]:
            raise LevelError(not_a_tile(unknown), row.line)
    posts = _post_columns(rows)
    starts = np.array([start for post in posts for start in (post, post + 1)][:-1])

    tiles: list[Row] = []
    for row in rows:
        has_posts = bool(_POST.search(row.text))
        if has_posts and "|" in row.text and len(tiles) % 2:
            raise _not_between_posts(row)
        if has_posts and len(tiles) % 2:
            tiles.append(Row(row.line, " " * len(starts)))  # cells with no wall leave a blank line
        elif not has_posts and len(tiles) % 2 == 0:
            raise _not_between_posts(row)
        tiles.append(_to_tiles(row, starts, has_posts))
    if len(tiles) % 2 == 0:
        raise _not_between_posts(rows[-1])
    return tiles


def _post_columns(rows: list[Row]) -> list[int]:
    """Where the posts stand. A line may leave some out, if they are all evenly spaced."""
    columns: set[int] = set()
    lines = []
    for row in rows:
        if found := {post.start() for post in _POST.finditer(row.text)}:
            columns |= found
            check_size(len(rows), 2 * len(columns) - 1, row.line)
            lines.append((row, hash(frozenset(found))))
    posts = sorted(columns)
    widths = {right - left for left, right in pairwise(posts)}
    usual = Counter(kind for _, kind in lines).most_common(1)[0][0]
    odd = next((row for row, kind in lines if kind != usual), None)
    if 1 in widths or (odd and len(widths) > 1):
        raise _out_of_line(odd or rows[0])
    return posts


def _to_tiles(row: Row, starts: Ints, has_posts: bool) -> Row:
    """One tile for each post's column and one for each stretch between."""
    text = row.text.ljust(starts[-1] + 1)
    bars = [bar.start() for bar in re.finditer(r"\|", text)]
    if text[: starts[0]].strip() or len(text) > starts[-1] + 1 or not np.isin(bars, starts[::2]).all():
        raise _out_of_line(row)
    # In ASCII a space is less than ! for mud, that than #, and # than a letter: the greatest wins.
    tiles = np.maximum.reduceat(np.frombuffer(text.translate(_AS_TILES).encode(), np.uint8), starts)
    if has_posts:
        tiles[::2] = ord("#")
    return Row(row.line, tiles.tobytes().decode().replace("!", MUD))


def _out_of_line(row: Row) -> LevelError:
    return LevelError(say("this line does not line up with the posts; put each | under a post"), row.line)


def _not_between_posts(row: Row) -> LevelError:
    return LevelError(say("each row of cells must be one line, between two lines of posts"), row.line)


def patch(file: Patch, reading: Reading, new: Level) -> None:
    wanted, lines = repainted(reading, new), [file.line(row.line) for row in reading.rows]
    drawn = [file.plain[slice(*line)] for line in lines]
    posts = sorted({post.start() for text in drawn[::2] for post in re.finditer("[+oO]", text)})
    edges = [edge for post in posts for edge in (post, post + 1)]
    changed = wanted != symbols_of(reading)
    for row in np.flatnonzero(changed.any(axis=1)).tolist():
        if row % 2 and lines[row] == lines[row + 1]:  # a row of cells without a wall is a blank line
            lines[row], drawn[row] = file.line(reading.rows[row].line - 1), ""
        text, old_length = drawn[row].ljust(edges[-1]), len(drawn[row].rstrip())
        for col in np.flatnonzero(changed[row]):
            symbol, width = str(wanted[row, col]), edges[col + 1] - edges[col]
            tile = ("|" if row % 2 else "-") * width if symbol == "#" else symbol.center(width)
            text = text[: edges[col]] + tile + text[edges[col + 1] :]
        file.replace(Span(lines[row].start, lines[row].start + old_length), text.rstrip())


FORM = Form(
    "thin walls",
    recognise,
    read,
    patch,
    can_resize=False,
    limit=say("Thin walls cannot show a new size, a wall inside a cell or a missing post."),
)
