"""The shape of the journey's path, and the picture of each chapter with its part of the path.

The chapters' pictures stand side by side, and all points here are in their units. A *place* is a distance
along the path: stop 3 is at place 3, and half way to the next is place 3.5.
"""

from functools import cache
from io import BytesIO

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

from mousegame.library.journey import CHAPTER_LENGTH, CHAPTERS, END
from mousegame.ui.board.sprites import source
from mousegame.ui.kit.painter import Point

WIDTH, HEIGHT = 760, 400  # of each picture in assets/sprites/journey/
PICTURES = (*(chapter.world for chapter in CHAPTERS), "roof")

# The path passes through these points, or through their mirror image. Each picture leaves room for one.
_MIRRORED = ("cellar", "banquet", "marsh")
_MIDDLE = 277
_BENDS = (
    (0, 277), (62, 266), (126, 216), (208, 214), (254, 274), (300, 334), (398, 338), (448, 278), (490, 218),
    (578, 212), (632, 266), (692, 286),
)  # fmt: skip
_ON_THE_ROOF = ((0, 277), (70, 284), (150, 322), (236, 318))
_PIECES = 10  # of straight line, from one bend to the next
_COLOURS = {  # the path's edge and its middle
    "pantry": ("#b9773d", "#e3b678"),
    "cellar": ("#4c5563", "#cfc8bc"),
    "garden": ("#a8834a", "#f0dca4"),
    "marsh": ("#4a3420", "#b98f5e"),
    "warehouse": ("#f2c23c", "#5f7790"),
    "banquet": ("#e8b64c", "#b0566a"),
    "attic": ("#5e3a28", "#e0c49a"),
    "roof": ("#4a2030", "#e0c49a"),
}


@cache
def _line() -> NDArray[np.float64]:
    """The whole path as many short lines: a Catmull-Rom curve, which passes smoothly through every bend."""
    bends = [
        (number * WIDTH + x, 2 * _MIDDLE - y if chapter.world in _MIRRORED else y)
        for number, chapter in enumerate(CHAPTERS)
        for x, y in _BENDS
    ]
    bends += [(len(CHAPTERS) * WIDTH + x, y) for x, y in _ON_THE_ROOF]
    points = np.array([bends[0], *bends, bends[-1]], dtype=float)[:, None]
    a, b, c, d = points[:-3], points[1:-2], points[2:-1], points[3:]
    t = np.linspace(0, 1, _PIECES, endpoint=False)[:, None]
    curve = b + (t * (c - a) + t**2 * (2 * a - 5 * b + 4 * c - d) + t**3 * (3 * (b - c) + d - a)) / 2
    return np.vstack([curve.reshape(-1, 2), bends[-1]])


@cache
def _places() -> NDArray[np.float64]:
    """The place of each point of the line. A chapter's stops are evenly spaced along its part."""
    walked = np.concatenate([[0], np.hypot(*np.diff(_line(), axis=0).T).cumsum()])
    doorways = walked[:: len(_BENDS) * _PIECES]
    places = [*np.arange(0, END + 1, CHAPTER_LENGTH) - 0.5, END]  # a doorway is half way between two stops
    return np.asarray(np.interp(walked, [*doorways, walked[-1]], places))


def point_at(place: float) -> Point:
    x, y = (float(np.interp(place, _places(), values)) for values in _line().T)
    return x, y


def draw_chapter(chapter: int, size: tuple[int, int]) -> Surface:
    """Its scenery with the path laid on the floor."""
    name, line = PICTURES[chapter], _line() - (chapter * WIDTH, 0)
    points = " ".join(f"{x:.1f},{y:.1f}" for x, y in line if -60 < x < WIDTH + 60)
    edge, middle = _COLOURS[name]
    path = "".join(
        f'<polyline points="{points}" transform="translate(0 {drop})" fill="none" stroke="{colour}" '
        f'stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round" opacity="{opacity}"/>'
        for colour, width, drop, opacity in (("#281414", 36, 4, 0.2), (edge, 36, 0, 1), (middle, 28, 0, 1))
    )
    svg = source(f"journey/{name}").replace("</svg>", path + "</svg>")
    picture = Surface(size, 0, 32)  # opaque, so that it is quick to show
    # SDL keeps the shape of an SVG, and may round one side down. A little too large leaves no gap.
    picture.blit(pygame.image.load_sized_svg(BytesIO(svg.encode()), (size[0] + 2, size[1] + 2)))
    return picture
