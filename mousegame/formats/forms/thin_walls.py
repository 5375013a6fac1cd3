"""Drawings with walls between the cells: `+--+`, micromouse's `o---o`, and those with spaces for posts."""

import re
from collections import Counter
from collections.abc import Mapping
from itertools import pairwise

import numpy as np

from mousegame.formats.draft import Draft
from mousegame.formats.form import Form, Reading
from mousegame.formats.grid.margins import numbers_in, square_or_pair, wrong_size
from mousegame.formats.grid.repainting import paints_in, repainted, symbols_of
from mousegame.formats.grid.tiles import Meanings, Tiles
from mousegame.formats.legend import UsedSymbols
from mousegame.formats.patching import Patch, Span
from mousegame.formats.refusals import not_a_tile
from mousegame.formats.rows import Row, bounded_rows, top_rows
from mousegame.formats.source import Source
from mousegame.formats.symbols import MARKERS, MICE, MUD
from mousegame.maze import Ints, Level, LevelError, check_size
from mousegame.phrases import say

_POSTS = "+oO"
_POST = re.compile(f"[{_POSTS}]")
_AS_TILES = str.maketrans(f"{_POSTS}-|.◇{MUD}", "#####  !")
_DRAWING = f"{_POSTS}-|.◇ "
_ROWS_TO_JUDGE_BY = 99
_USUAL_MARKS = {"wall": "#", "floor": " ", "mud": MUD, "mouse": "M", "cheese": "C"}


def recognise(source: Source) -> bool:
    top = [row.strip() for row in top_rows(source.text, 2)] or [""]
    first = top[-1] if numbers_in(top[0]) else top[0]
    legend = source.settings.legend
    if source.settings.wall or legend.keys() & set(f"{_POSTS}-|"):
        return False
    if _blank_posts(top_rows(source.text, _ROWS_TO_JUDGE_BY)):
        return True
    marks = re.escape(source.settings.named_symbols)
    if not re.fullmatch(rf"[{_POSTS}][-{_POSTS} {MARKERS}{marks}]++", first):
        return False
    is_dashed = "-" in first and not re.search(f"[{_POSTS}]{{2}}", source.text)
    return is_dashed or "|" in source.text  # or the posts are the walls of a grid


def _blank_posts(lines: list[str]) -> range:
    """The columns of the posts, if they are spaces. Unlike underscores and bars, walls have their own lines:

     -- --
    |  |  |
     -- ..
    """
    lines = lines[1:] if lines and numbers_in(lines[0]) else lines
    walls = [line for line in lines if re.search("[-_]", line)]
    top = re.match(rf"[ .{MARKERS}]++([-_]++)[-_. {MARKERS}]*+$", lines[0]) if len(walls) > 1 else None
    bars = [line.find("|") for line in lines if "|" in line]
    if not (top and bars) or any("|" in line for line in walls):
        return range(0)
    step, left = len(top[1]) + 1, min(top.start(1) - 1, *bars)
    posts = range(left, max(map(len, lines)) + 1, step)
    return range(0) if lines[0][left::step].strip() else posts


def _with_posts(rows: list[Row], posts: range) -> list[Row]:
    """The drawing as `+--+` has it. A line of walls that has none is blank, and must be put back."""
    drawn: list[Row] = []
    for row in rows:
        is_walls = re.search("[-_.]", row.text) and not row.text[posts.start :: posts.step].strip()
        if not is_walls and drawn and "+" not in drawn[-1].text:
            drawn += _with_posts([Row(row.line - 1, " " * posts.start + " .")], posts)
        text = [*row.text.replace("_", "-").ljust(posts[-1] + 1)]
        for post in posts if is_walls else ():
            text[post] = "+"
        drawn.append(Row(row.line, "".join(text)))
    return drawn


def read(source: Source) -> Draft:
    legend = source.settings.legend
    is_trail = not legend and source.text.count("*") > 2  # one or two stars may be the ends
    text = source.text.replace("*", ".") if is_trail else source.text
    rows = [Row(row.line, row.text.expandtabs(4)) for row in bounded_rows(text)]
    size = square_or_pair(numbers_in(rows[0].text))
    drawing = rows[1:] if size else rows
    if posts := _blank_posts([row.text for row in drawing]):
        drawing = _with_posts(drawing, posts)
    drawing, symbols = with_usual_marks(drawing, _DRAWING, legend)
    tiles = _tile_rows(drawing)
    height, width = len(tiles), len(tiles[0].text)
    ways_to_count = [height // 2, width // 2], [height, width], [height, max(len(row.text) for row in rows)]
    if size and sorted(size) not in map(sorted, ways_to_count):
        raise wrong_size(size, height // 2, width // 2, rows[0].line)
    return draft_of(tiles, symbols)


def with_usual_marks(
    rows: list[Row], drawing: str, legend: Mapping[str, str]
) -> tuple[list[Row], UsedSymbols]:
    """What stands in the cells may be any symbols that a legend explains. They become M, C and the like."""
    not_drawing = dict.fromkeys(map(ord, drawing))
    counts = dict(Counter("".join(row.text.translate(not_drawing) for row in rows)).most_common())
    if not legend:
        for row in rows:
            if unknown := row.text.lstrip(drawing + MARKERS + MUD)[:1]:
                raise not_a_tile(unknown, row.line)
        roles = {mark: "mouse" if mark in MICE else "mud" if mark == MUD else "cheese" for mark in counts}
        return rows, UsedSymbols(counts, roles)
    roles = {mark: legend[mark] for mark in counts if legend.get(mark, "floor") != "floor"}
    usual = {ord(mark): _USUAL_MARKS[roles.get(mark, "floor")] for mark in counts}
    words = {_USUAL_MARKS[role]: mark for mark, role in roles.items() if role != "wall"}
    return [row._replace(text=row.text.translate(usual)) for row in rows], UsedSymbols(counts, roles, words)


def draft_of(rows: list[Row], symbols: UsedSymbols) -> Draft:
    return Tiles(rows).draft(Meanings("#"))._replace(symbols=symbols)


def _tile_rows(rows: list[Row]) -> list[Row]:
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
    wanted, lines = repainted(reading, new, paints_in(reading)), [file.line(row.line) for row in reading.rows]
    drawn = [file.plain[slice(*line)] for line in lines]
    posts = sorted({post.start() for text in drawn[::2] for post in _POST.finditer(text)})
    posts, dash = posts or [*_blank_posts([text.rstrip() for text in drawn])], "_" if "_" in drawn[0] else "-"
    edges = [edge for post in posts for edge in (post, post + 1)]
    words = reading.symbols.words
    changed = wanted != symbols_of(reading)
    for row in np.flatnonzero(changed.any(axis=1)).tolist():
        if row % 2 and lines[row] == lines[row + 1]:  # a row of cells without a wall is a blank line
            lines[row], drawn[row] = file.line(reading.rows[row].line - 1), ""
        text, old_length = drawn[row].ljust(edges[-1]), len(drawn[row].rstrip())
        for col in np.flatnonzero(changed[row]):
            symbol, width = str(wanted[row, col]), edges[col + 1] - edges[col]
            wall = ("|" if row % 2 else dash) * width
            tile = wall if symbol == "#" else words.get(symbol, symbol).center(width)
            text = text[: edges[col]] + tile + text[edges[col + 1] :]
        file.replace(Span(lines[row].start, lines[row].start + old_length), text.rstrip())


_LIMIT = say("Thin walls cannot show a new size, a wall inside a cell or a missing post.")
FORM = Form("thin walls", recognise, read, patch, can_resize=False, limit=_LIMIT)
