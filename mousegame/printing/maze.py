"""The one SVG maze, for sheets and for students' pages: a numbered grid, and everything that stands on it."""

from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple
from unicodedata import east_asian_width
from xml.etree.ElementTree import Element, SubElement

import numpy as np

from mousegame.maze import Ints, Level, Mask, Rival, Thing, Things, Tile
from mousegame.maze.level import first_outside
from mousegame.maze.number_text import write_numbers
from mousegame.maze.rivals import DFS
from mousegame.maze.things import tiles_with

BLACK, WALL, RULE, SHADE, PALE, WHITE = "#000", "#444", "#999", "#ccc", "#e6e6e6", "#fff"
_NARROW = 0.6  # ems: a generous width for a letter of any sans-serif font


def add(parent: Element, tag: str, **attributes: str | float) -> Element:
    """`stroke_width=2` writes stroke-width="2"."""
    written = {
        name.replace("_", "-"): value if isinstance(value, str) else f"{value:.6g}"
        for name, value in attributes.items()
    }
    return SubElement(parent, tag, written)


def ems(words: str) -> float:
    """The width of some words, near enough: the font is the reader's own."""
    return sum(1 if east_asian_width(letter) in "WF" else _NARROW for letter in words)


def write(parent: Element, words: str, x: float, y: float, size: float, room: float, **style: str) -> None:
    """One line with its middle at height `y`, shrunk if it is wider than the room."""
    size = min(size, room / max(ems(words), _NARROW))
    add(parent, "text", x=x, y=y + 0.36 * size, font_size=size, **style).text = words


class StackStep(NamedTuple):
    pushed: bool  # or else popped
    tile: Tile
    size: int  # of the stack, afterwards


class Trace(NamedTuple):
    """A depth-first search to follow by hand."""

    steps: list[StackStep]  # the first pushes the start
    filled: bool  # the answer key; an empty table takes only its size from the steps


@dataclass(frozen=True, eq=False)
class Handout:
    level: Level
    rules: tuple[str, ...] = ()  # sentences that tell this level from a plain race
    answers: tuple[str, ...] = ()
    route: Ints | None = None  # the search's
    best: Ints | None = None  # the best way, where mud or a feast makes that another question
    things: Things = field(default_factory=dict)
    visits: tuple[Tile, ...] = ()  # to be numbered, in this order
    trace: Trace | None = None  # makes the sheet a worksheet
    is_pencil_puzzle: bool = False  # the reader draws the things in
    notes: tuple[str, ...] = ()  # what a reader with a pencil needs beside the rules
    rival: Rival = DFS  # whose route it is


# Each is drawn in one tile, from the tile's top left corner: its fill, and its path.
SYMBOLS = {
    "mouse": (
        WHITE,
        "m.11 .3a.16 .16 0 1 0 0-.001zm.46 0a.16 .16 0 1 0 0-.001z"
        "m-.33 .2a.26 .24 0 0 1 .52 0q0 .2-.26 .4q-.26-.2-.26-.4zm.16 .04v.03m.2 0v-.03",
    ),
    "cheese": (
        WHITE,
        "m.12 .8h.76v-.6zm.5-.16a.06 .06 0 1 0 0-.001z",
    ),
    "mud": ("none", "m.14 .84q.09-.12 .18 0t.18 0t.18 0t.18 0"),
    "crate": (WHITE, "m.12 .12h.76v.76h-.76zl.76 .76m0-.76l-.76 .76"),
    "crumb": (BLACK, "m.2 .52l.12-.26l.3-.06l.19 .22l-.07 .3l-.34 .08z"),
}
_LARGEST_TILE, _LEAST_DETAILED_TILE = 18, 1.5  # millimetres
_NUMBER_TYPE, _NUMBERS_ROOM = 2.8, 7  # millimetres
_PICTURE_TILE, _PICTURE_SIDE = 12, 70  # millimetres, at most
_MOST_ARROWS = 2000
_CORNER = 0.45  # the size of a symbol that shares its tile with a number


def draw_maze(page: Element, handout: Handout, left: float, top: float, width: float, height: float) -> float:
    """At the top of this area, as large as fits. Returns the height used."""
    level = handout.level
    tile = min((width - 2 * _NUMBERS_ROOM) / level.cols, (height - _NUMBERS_ROOM) / level.rows, _LARGEST_TILE)
    left, top = left + (width - tile * level.cols) / 2, top + _NUMBERS_ROOM
    _draw_tiles(page, handout, left, top, tile)
    _number_sides(page, level, left, top, tile)
    _number_visits(page, handout.visits, left, top, tile)
    return _NUMBERS_ROOM + tile * level.rows


def route_picture(level: Level, route: Ints, colour: str, fault: Tile | None = None) -> Element:
    """The maze alone, for a web page, with arrows along a route that may be wrong in any way."""
    tile = min(_PICTURE_TILE, _PICTURE_SIDE / max(level.rows, level.cols))
    outside = tile if first_outside(route, level.walls.shape) is not None else 0  # room to step off the maze
    edge = _NUMBERS_ROOM + outside
    width, height = tile * level.cols + edge + outside + 1, tile * level.rows + edge + outside + 1
    picture = Element("svg", viewBox=f"0 0 {width:g} {height:g}", width=f"{5 * width:.0f}", role="img")
    add(picture, "title").text = f"A {level.rows}×{level.cols} maze"
    maze = _draw_tiles(picture, Handout(level), edge, edge, tile)
    _number_sides(picture, level, edge, edge, tile, outside)
    _draw_arrows(maze, _centres(level, route[:_MOST_ARROWS]), colour)
    if fault:
        ((y, x),) = _centres(level, np.array([fault]))
        add(maze, "circle", cx=x, cy=y, r=0.44, stroke=colour, stroke_width=0.07)
    for shape in picture.iter():  # a page has several pictures, and an id may stand only once in it
        if "id" in shape.attrib:
            shape.set("class", shape.attrib.pop("id"))
    return picture


def _draw_tiles(page: Element, handout: Handout, left: float, top: float, tile: float) -> Element:
    """Returns the group that was drawn in, where one unit is one tile."""
    level = handout.level
    maze = add(page, "g", transform=f"translate({left:.3f} {top:.3f}) scale({tile:.5f})", fill="none")
    detailed = tile >= _LEAST_DETAILED_TILE
    visits = handout.visits

    if level.has_mud:
        add(maze, "path", id="mud", d=_runs(level.mud), fill=PALE if detailed else SHADE)
    add(maze, "path", id="walls", d=_runs(level.walls), fill=WALL)
    _draw_grid(maze, level, 1 if detailed else _numbered_gap(level, tile), tile)
    if visits:  # a broad, pale line can be written on
        _draw_line(maze, "route", handout.route, stroke=SHADE, stroke_width=0.5)
    else:
        _draw_line(maze, "route", handout.route, stroke=BLACK, stroke_width=0.12 if detailed else 0.5)
    beside = 0 if handout.route is None else 0.25
    _draw_line(
        maze, "best", handout.best, beside, stroke=BLACK, stroke_width=0.12, stroke_dasharray=".01 .24"
    )

    if level.has_mud and detailed:
        draw_symbols(maze, "mud", np.argwhere(level.mud))
    places = {thing.value: np.array(tiles_with(handout.things, thing), dtype=int) for thing in Thing}
    places |= {"cheese": np.argwhere(level.cheese_mask), "mouse": np.array([level.mouse])}
    for name, tiles in places.items():
        if visits and name != Thing.CRATE:  # its tile may have a number too
            for row, col in tiles.tolist():
                draw_symbol(maze, name, col, row, _CORNER)
        else:
            draw_symbols(maze, name, tiles)
    if not detailed:
        add(maze, "circle", cx=level.mouse[1] + 0.5, cy=level.mouse[0] + 0.5, r=2 / tile,
            stroke=BLACK, stroke_width=0.5 / tile)  # fmt: skip
    return maze


def draw_symbol(parent: Element, name: str, x: float, y: float, size: float) -> None:
    place = add(parent, "g", transform=f"translate({x:.3f} {y:.3f}) scale({size})")
    draw_symbols(place, name, np.zeros((1, 2), dtype=int))


def draw_symbols(parent: Element, name: str, tiles: Ints) -> None:
    if len(tiles):
        fill, outline = SYMBOLS[name]
        path = _shapes(tiles[:, ::-1], " ", "@").replace("@", outline)
        add(parent, "path", d=path, fill=fill, stroke=BLACK, stroke_width=0.05).set("class", name)


def _draw_grid(maze: Element, level: Level, gap: int, tile: float) -> None:
    across = "".join(f"M0 {row}H{level.cols}" for row in range(gap, level.rows, gap))
    down = "".join(f"M{col} 0V{level.rows}" for col in range(gap, level.cols, gap))
    add(maze, "path", id="grid", d=f"M0 0{across}{down}", stroke=RULE, stroke_width=0.15 / tile)
    add(maze, "rect", width=level.cols, height=level.rows, stroke=BLACK, stroke_width=0.4 / tile)


def _draw_line(maze: Element, name: str, tiles: Ints | None, shift: float = 0, **style: str | float) -> None:
    """`shift` moves it down and right, in tiles, to lie beside another."""
    if tiles is not None and len(tiles):
        points = write_numbers(tiles[:, ::-1], ".5,", ".5 ")
        add(maze, "polyline", id=name, points=points, transform=f"translate({shift} {shift})", **style)


def _draw_arrows(maze: Element, centres: list[list[float]], colour: str) -> None:
    """An arrow for each step, so that a reversed route shows. A jump is dashed."""
    for (y, x), (to_y, to_x) in pairwise(centres):
        dashes = "none" if abs(to_y - y) + abs(to_x - x) == 1 else ".12 .1"
        line = f"M{x} {y}L{to_x} {to_y}"
        add(maze, "path", d=line, stroke=colour, stroke_width=0.08, stroke_dasharray=dashes)
        turn = np.degrees(np.arctan2(to_y - y, to_x - x))
        place = f"translate({(x + to_x) / 2} {(y + to_y) / 2}) rotate({turn:.0f})"
        add(maze, "path", d="M.16 0l-.28 -.16v.32z", transform=place, fill=colour)
    for y, x in centres:
        add(maze, "circle", cx=x, cy=y, r=0.08, fill=colour)


def _centres(level: Level, tiles: Ints) -> list[list[float]]:
    """A tile far outside the maze is drawn just outside it."""
    centres: list[list[float]] = (tiles.clip(-1, (level.rows, level.cols)) + 0.5).tolist()
    return centres


def _numbered_gap(level: Level, tile: float) -> int:
    """Every 1st, 2nd, 5th, 10th... row and column: as many as have room for their numbers."""
    room = 1.1 * len(str(max(level.rows, level.cols))) + 0.2 if tile >= 2.4 else 8
    return next(gap for gap in (1, 2, 5, 10, 20, 50, 100, 200) if gap * tile >= room)


def _number_sides(page: Element, level: Level, left: float, top: float, tile: float, away: float = 0) -> None:
    """`away` moves the numbers further from the maze."""
    gap = _numbered_gap(level, tile)
    size = min(_NUMBER_TYPE, 0.68 * gap * tile)
    rows, cols = add(page, "g", id="rows", text_anchor="end"), add(page, "g", id="cols", text_anchor="middle")
    for number in range(level.origin, max(level.rows, level.cols) + level.origin):
        place = number - level.origin
        if number % gap == 0 and place < level.rows:
            write(rows, str(number), left - away - 1.2, top + (place + 0.5) * tile, size, _NUMBERS_ROOM)
        if number % gap == 0 and place < level.cols:
            height = top - away - 1.2 - size / 2
            write(cols, str(number), left + (place + 0.5) * tile, height, size, gap * tile)


def _number_visits(page: Element, visits: tuple[Tile, ...], left: float, top: float, tile: float) -> None:
    numbers = add(page, "g", id="visits", text_anchor="middle")
    for number, (row, col) in enumerate(visits, 1):
        x, y = left + (col + 0.5) * tile, top + (row + 0.55) * tile
        write(numbers, str(number), x, y, min(max(0.42 * tile, 2.4), 0.7 * tile), 0.84 * tile)


def _runs(tiles: Mask) -> str:
    """One rectangle for each unbroken run of tiles in a row."""
    rows, cols = np.nonzero(np.diff(tiles, axis=1, prepend=False, append=False))
    start, stop = cols[::2], cols[1::2]
    return _shapes(np.stack([start, rows[::2], stop, start], axis=1), " ", "H", "v1H", "z")


def _shapes(table: Ints, *after: str) -> str:
    """Path data with one shape, begun by M, for each row of the table."""
    return ("M" + write_numbers(table, *after[:-1], after[-1] + "M"))[:-1]
