"""A small maze with a route on it, as SVG for a student's page. The route may be wrong in any way."""

from itertools import pairwise
from xml.etree.ElementTree import Element, SubElement

import numpy as np

from mousegame.maze import Ints, Level, Tile

_MARGIN = 1.4  # tiles: room for the numbers, and for a route that steps outside
_MOST_TILES = 2000  # of a route
_NUMBERED = 30  # tiles a side; more numbers than that could not be read


def drawing(level: Level, route: Ints, colour: str, fault: Tile | None = None) -> Element:
    width, height = level.cols + 2 * _MARGIN, level.rows + 2 * _MARGIN
    box = f"{-_MARGIN} {-_MARGIN} {width:g} {height:g}"
    picture = Element("svg", viewBox=box, width=f"{min(64 * width, 420):.0f}", role="img")
    SubElement(picture, "title").text = f"A {level.rows}×{level.cols} maze"
    _shape(
        picture,
        "rect",
        width=level.cols,
        height=level.rows,
        fill="#fffaf0",
        stroke="#4a3b2c",
        stroke_width=0.06,
    )
    if max(level.walls.shape) <= _NUMBERED:
        _add_grid(picture, level)
    _shape(
        picture,
        "path",
        d="".join(f"M{col} {row}h1v1h-1z" for row, col in np.argwhere(level.walls)),
        fill="#4a3b2c",
    )
    _add_mouse_and_cheese(picture, level)
    _add_route(picture, _centres(level, route[:_MOST_TILES]), colour)
    if fault:
        ((y, x),) = _centres(level, np.array([fault]))
        _shape(picture, "circle", cx=x, cy=y, r=0.44, fill="none", stroke=colour, stroke_width=0.07)
    return picture


def _add_grid(picture: Element, level: Level) -> None:
    lines = [f"M0 {row}h{level.cols}" for row in range(1, level.rows)]
    lines += [f"M{col} 0v{level.rows}" for col in range(1, level.cols)]
    _shape(picture, "path", d="".join(lines), stroke="#dccfb6", stroke_width=0.03)
    # Browsers misplace very small letters, so these are ten times the size, scaled down.
    numbers = _shape(picture, "g", transform="scale(.1)", font_size=3.4, text_anchor="middle", fill="#6d6052")
    for row in range(level.rows):
        _shape(numbers, "text", x=-11, y=10 * row + 6.2).text = str(row + level.origin)
    for col in range(level.cols):
        _shape(numbers, "text", x=10 * col + 5, y=-10).text = str(col + level.origin)


def _add_mouse_and_cheese(picture: Element, level: Level) -> None:
    figures = _shape(picture, "g", stroke="#4a3b2c", stroke_width=0.04)
    row, col = level.cheeses[0]
    _shape(figures, "path", d=f"M{col + 0.1} {row + 0.84}h.8v-.68z", fill="#ffd04d")
    row, col = level.mouse
    for across, down, radius in ((0.27, 0.28, 0.16), (0.73, 0.28, 0.16), (0.5, 0.55, 0.28)):
        _shape(figures, "circle", cx=col + across, cy=row + down, r=radius, fill="#e3e0dc")


def _add_route(picture: Element, centres: list[list[float]], colour: str) -> None:
    """An arrow for each step, so that a reversed route shows; a jump is dashed."""
    for (y, x), (to_y, to_x) in pairwise(centres):
        is_step = abs(to_y - y) + abs(to_x - x) == 1
        dashes = "none" if is_step else ".12 .1"
        _shape(
            picture,
            "path",
            d=f"M{x} {y}L{to_x} {to_y}",
            stroke=colour,
            stroke_width=0.08,
            stroke_dasharray=dashes,
        )
        turn = np.degrees(np.arctan2(to_y - y, to_x - x))
        place = f"translate({(x + to_x) / 2} {(y + to_y) / 2}) rotate({turn:.0f})"
        _shape(picture, "path", d="M.16 0l-.28 -.16v.32z", transform=place, fill=colour)
    for y, x in centres:
        _shape(picture, "circle", cx=x, cy=y, r=0.08, fill=colour)


def _centres(level: Level, tiles: Ints) -> list[list[float]]:
    """A tile far outside the maze is drawn just outside it."""
    centres: list[list[float]] = (tiles.clip(-1, (level.rows, level.cols)) + 0.5).tolist()
    return centres


def _shape(parent: Element, tag: str, **attributes: object) -> Element:
    return SubElement(parent, tag, {name.replace("_", "-"): str(value) for name, value in attributes.items()})
