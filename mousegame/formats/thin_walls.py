"""Drawings with walls between the cells: `+--+`, and micromouse's `o---o`."""

import re
from itertools import pairwise

import numpy as np

from mousegame.formats.draft import Draft
from mousegame.formats.grid import from_symbols, refuse_strangers
from mousegame.formats.rows import Row, bounded_rows, rows_of
from mousegame.formats.settings import Settings
from mousegame.formats.symbols import MARKERS
from mousegame.maze import Ints, LevelError, check_size
from mousegame.phrases import say

_POSTS = "+oO"
_POST = re.compile(f"[{_POSTS}]")
_AS_TILES = str.maketrans(f"{_POSTS}-|.◇", "#####  ")


def recognise(text: str, settings: Settings) -> bool:
    first = next(rows_of(text)).text.strip()
    return not settings.wall and bool(re.fullmatch(rf"[{_POSTS}][-{_POSTS} {MARKERS}]++", first))


def read(text: str, settings: Settings, notes: list[str]) -> Draft:
    rows = [Row(row.line, row.text.expandtabs(4)) for row in bounded_rows(text)]
    refuse_strangers(rows, f"{_POSTS}-|.◇ {MARKERS}")
    posts = _post_columns(rows)
    starts = np.array([start for post in posts for start in (post, post + 1)][:-1])

    tiles: list[Row] = []
    for row in rows:
        has_posts = bool(_POST.search(row.text))
        if has_posts and len(tiles) % 2:
            tiles.append(Row(row.line, " " * len(starts)))  # cells with no wall leave a blank line
        elif not has_posts and len(tiles) % 2 == 0:
            raise _not_between_posts(row)
        tiles.append(_to_tiles(row, starts, has_posts))
    if len(tiles) % 2 == 0:
        raise _not_between_posts(rows[-1])
    return from_symbols("thin walls", tiles, "#")


def _post_columns(rows: list[Row]) -> list[int]:
    """Where the posts stand. A line may leave some out, if they are all evenly spaced."""
    top = {post.start() for post in _POST.finditer(rows[0].text)}
    columns, first_to_differ = set(top), None
    for row in rows:
        check_size(len(rows), 2 * len(columns) - 1, row.line)
        columns.update(post.start() for post in _POST.finditer(row.text))
        if first_to_differ is None and columns != top:
            first_to_differ = row
    posts = sorted(columns)
    widths = {right - left for left, right in pairwise(posts)}
    if 1 in widths or (first_to_differ and len(widths) > 1):
        raise _out_of_line(first_to_differ or rows[0])
    return posts


def _to_tiles(row: Row, starts: Ints, has_posts: bool) -> Row:
    """One tile for each post's column and one for each stretch between."""
    text = row.text.ljust(starts[-1] + 1)
    bars = [bar.start() for bar in re.finditer(r"\|", text)]
    if text[: starts[0]].strip() or len(text) > starts[-1] + 1 or not np.isin(bars, starts[::2]).all():
        raise _out_of_line(row)
    # In ASCII a space is less than #, and # is less than a letter: a marker wins over a wall over floor.
    tiles = np.maximum.reduceat(np.frombuffer(text.translate(_AS_TILES).encode(), np.uint8), starts)
    if has_posts:
        tiles[::2] = ord("#")
    return Row(row.line, tiles.tobytes().decode())


def _out_of_line(row: Row) -> LevelError:
    return LevelError(say("this line does not line up with the posts; put each | under a post"), row.line)


def _not_between_posts(row: Row) -> LevelError:
    return LevelError(say("each row of cells must be one line, between two lines of posts"), row.line)
