"""A level as an SVG sheet to print: black walls on white A4."""

from xml.etree.ElementTree import Element, SubElement, tostring

import numpy as np

from mousegame.formats.numbers import write_numbers
from mousegame.maze import Ints, Level
from mousegame.phrases import excerpt

_MARGIN, _HEADING = 15, 15  # millimetres


def write_sheet(level: Level, route: Ints | None) -> bytes:
    width, height = (297, 210) if level.cols > level.rows else (210, 297)
    page = Element(
        "svg", xmlns="http://www.w3.org/2000/svg",
        width=f"{width}mm", height=f"{height}mm", viewBox=f"0 0 {width} {height}",
    )  # fmt: skip
    SubElement(page, "title").text = excerpt(level.name, 1000)
    SubElement(page, "rect", width=str(width), height=str(height), fill="white")
    font = {"font-family": "sans-serif", "font-size": str(min(8, 170 / (len(level.name[:70]) + 1)))}
    SubElement(page, "text", font, x=str(_MARGIN), y=str(_MARGIN + 6)).text = excerpt(level.name, 70)

    scale = min((width - 2 * _MARGIN) / level.cols, (height - 2 * _MARGIN - _HEADING) / level.rows)
    left = (width - scale * level.cols) / 2
    maze = SubElement(page, "g", transform=f"translate({left:.3f} {_MARGIN + _HEADING}) scale({scale:.5f})")
    outline = {"fill": "none", "stroke": "#222", "stroke-width": ".08"}
    SubElement(maze, "rect", outline, width=str(level.cols), height=str(level.rows))
    SubElement(maze, "path", d=_wall_runs(level), fill="#222")
    if route is not None and len(route):
        points = write_numbers(route[:, ::-1], ".5,", ".5 ")
        style = {"stroke": "#c8372d", "stroke-width": ".2", "stroke-linejoin": "round"}
        SubElement(maze, "polyline", outline | style, points=points)
    wedges = _shapes(np.argwhere(level.cheese_mask)[:, ::-1], ".14 ", ".78h.72v-.56z")
    SubElement(maze, "path", outline, d=wedges, fill="#ffd04d")
    row, col = level.mouse
    for across, down, radius in ((0.27, 0.3, 0.16), (0.73, 0.3, 0.16), (0.5, 0.58, 0.27)):
        SubElement(
            maze, "circle", outline, cx=f"{col + across}", cy=f"{row + down}", r=str(radius), fill="white"
        )
    drawn: bytes = tostring(page, encoding="utf-8", xml_declaration=True)
    return drawn


def _wall_runs(level: Level) -> str:
    """One rectangle for each unbroken run of wall in a row."""
    rows, cols = np.nonzero(np.diff(level.walls, axis=1, prepend=False, append=False))
    start, stop = cols[::2], cols[1::2]
    return _shapes(np.stack([start, rows[::2], stop, start], axis=1), " ", "H", "v1H", "z")


def _shapes(table: Ints, *after: str) -> str:
    """Path data with one closed shape, begun by M, for each row of the table."""
    return ("M" + write_numbers(table, *after[:-1], after[-1] + "M"))[:-1]
