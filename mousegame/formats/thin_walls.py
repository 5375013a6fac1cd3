"""Drawings with walls between the cells: `+--+`, and micromouse's `o---o`."""

import re
from itertools import pairwise
from textwrap import dedent

from mousegame.formats.cleanup import Row, rows_of
from mousegame.formats.draft import Draft
from mousegame.formats.grid import from_symbols, refuse_strangers
from mousegame.formats.grid_rows import bounded_rows
from mousegame.formats.settings import Settings
from mousegame.formats.symbols import CHEESES, MICE
from mousegame.maze import LevelError, check_size
from mousegame.phrases import say

_MARKERS = MICE + CHEESES
_POST = re.compile("[+oO]")
_STRANGER = re.compile(f"[^-+oO|.◇ {_MARKERS}]")


def recognise(text: str, settings: Settings) -> bool:
    first = next(rows_of(text)).text.strip()
    return not settings.wall and bool(re.fullmatch(rf"[+oO][-+oO {_MARKERS}]++", first))


def read(text: str, settings: Settings) -> Draft:
    rows = bounded_rows(text)
    texts = dedent("\n".join(row.text for row in rows)).split("\n")
    rows = [Row(row.line, text) for row, text in zip(rows, texts, strict=True)]
    refuse_strangers(rows, _STRANGER)
    posts = sorted({post.start() for row in rows for post in _POST.finditer(row.text)})
    check_size(len(rows), 2 * len(posts) - 1, rows[0].line)

    tiles: list[Row] = []
    for row in rows:
        has_posts = bool(_POST.search(row.text))
        if has_posts and len(tiles) % 2:
            tiles.append(Row(row.line, " " * len(tiles[0].text)))  # cells with no wall leave a blank line
        elif not has_posts and len(tiles) % 2 == 0:
            raise LevelError(say("each row of cells must be one line, between two lines of posts"), row.line)
        tiles.append(_to_tiles(row, posts, has_posts))
    if len(tiles) % 2 == 0:
        raise LevelError(say("each row of cells must be one line, between two lines of posts"), rows[-1].line)
    draft = from_symbols(tiles, "#")
    draft.form = "thin walls"
    return draft


def _to_tiles(row: Row, posts: list[int], has_posts: bool) -> Row:
    """One tile for each post's column and one for each stretch between."""
    text = row.text.ljust(posts[-1] + 1)
    pieces = [text[posts[0]]]
    for left, right in pairwise(posts):
        pieces += [text[left + 1 : right], text[right]]
    beyond = text[: posts[0]] + text[posts[-1] + 1 :]
    if beyond.strip() or not all(pieces) or "|" in "".join(pieces[1::2]):
        raise LevelError(say("this line does not line up with the posts; put each | under a post"), row.line)
    tiles = [_tile(piece) for piece in pieces]
    if has_posts:
        tiles[::2] = "#" * len(posts)
    return Row(row.line, "".join(tiles))


def _tile(piece: str) -> str:
    marker = next((symbol for symbol in piece if symbol in _MARKERS), None)
    return marker or ("#" if "-" in piece or "|" in piece else " ")
