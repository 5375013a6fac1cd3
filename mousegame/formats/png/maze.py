"""From a picture's inks to a maze."""

import numpy as np

from mousegame.formats.draft import Draft, Markers
from mousegame.formats.png.inks import Inks
from mousegame.formats.png.lattice import FEWEST_TILES, Lattice, even_tiles, thin_walls
from mousegame.maze import Ints, LevelError, check_size
from mousegame.phrases import say

_MOST_DOORS = 2
_MOST_CHEESES_TOGETHER = 9  # as in a goal of three tiles by three


def maze_in(inks: Inks, notes: list[str]) -> Draft:
    cropped = _without_margin(inks)
    lattice = cropped and _lattice(cropped)
    if cropped and lattice and min(lattice.walls.shape) >= FEWEST_TILES:
        notes.append(say("the light margin round the outer wall was not read as floor"))
        inks = cropped
    else:
        lattice = _lattice(inks)
    if lattice is None:
        raise LevelError(
            say(
                "the picture is not drawn on a grid; give every tile the same whole number of pixels, "
                "or draw straight thin walls between equal cells"
            )
        )
    check_size(*lattice.walls.shape)
    walls = lattice.walls
    if min(walls.shape) >= FEWEST_TILES and walls[[0, -1]].mean() < 0.2 and walls.mean() > 0.3:
        notes.append(say("dark was read as wall; if the walls are the light parts, invert the picture"))
    mice, cheeses = (_marked(pixels, lattice) for pixels in (inks.green, inks.red))
    if len(mice) > 1:
        raise LevelError(say("{count:,} tiles are green, but a level has one mouse", count=len(mice)))
    if _count_touching(cheeses, lattice) > _MOST_CHEESES_TOGETHER:
        raise LevelError(
            say("many red tiles touch, as in a drawn route; red means cheese, so erase the rest")
        )
    return Draft(
        "PNG", lattice.walls, Markers(mice, lambda index: None), Markers(cheeses, lambda index: None)
    )


def _lattice(inks: Inks) -> Lattice | None:
    return thin_walls(inks.dark) or even_tiles(inks.dark, np.concatenate([inks.green, inks.red]))


def _without_margin(inks: Inks) -> Inks | None:
    """Blank paper round an outer wall is no floor, or the mouse could walk round the maze."""
    rows, cols = (np.flatnonzero(inks.dark.any(axis=axis)) for axis in (1, 0))
    inside = inks.dark[rows[0] : rows[-1] + 1, cols[0] : cols[-1] + 1]
    if inside.shape == inks.dark.shape or inside.all():
        return None
    green, red = (pixels - (rows[0], cols[0]) for pixels in (inks.green, inks.red))
    sides = inside[0], inside[-1], inside[:, 0], inside[:, -1]
    doors = sum(np.count_nonzero(np.diff(np.flatnonzero(side)) > 1) for side in sides)
    marks_fit = all(((pixels >= 0) & (pixels < inside.shape)).all() for pixels in (green, red))
    if doors > _MOST_DOORS or np.concatenate(sides).mean() < 0.6 or not marks_fit:
        return None
    return Inks(inside, green, red)


def _marked(pixels: Ints, lattice: Lattice) -> Ints:
    """The floor tiles that hold these pixels. Paint that spills from a cell into its doorways adds none."""
    if not len(pixels):
        return pixels
    marked = np.zeros(lattice.walls.shape, dtype=bool)
    rows, cols = (
        np.searchsorted(lattice.rows, pixels[:, 0], "right"),
        np.searchsorted(lattice.cols, pixels[:, 1], "right"),
    )
    marked[rows - 1, cols - 1] = True
    if lattice.is_thin:
        for row, col in 2 * np.argwhere(marked[1::2, 1::2]) + 1:
            marked[row - 1 : row + 2, col - 1 : col + 2] = False
            marked[row, col] = True
    return np.column_stack(np.divmod(np.flatnonzero(marked & ~lattice.walls), len(lattice.cols)))


def _count_touching(tiles: Ints, lattice: Lattice) -> int:
    width, step = len(lattice.cols) + 2, 2 if lattice.is_thin else 1
    places = tiles[:, 0] * width + tiles[:, 1]
    near = np.concatenate([places + step * way for way in (1, -1, width, -width)])
    return int(np.isin(places, near).sum())
