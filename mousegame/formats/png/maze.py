"""From a picture's inks to a maze."""

from collections.abc import Container

import numpy as np

from mousegame.formats.draft import Draft, Markers
from mousegame.formats.png.inks import Inks, not_sharp, spread
from mousegame.formats.png.lattice import FEWEST_TILES, PixelGrid, even_tiles, is_maze_of_cells, thin_walls
from mousegame.formats.refusals import Correctable
from mousegame.maze import Ints, LevelError, Mask, check_size
from mousegame.phrases import say

_MOST_DOORS = 2
_MOST_CHEESES_TOGETHER = 9  # as in a goal of three tiles by three


def maze_in(whole: Inks, notes: list[str], settings: Container[str]) -> Draft:
    """An end that is among the `settings` is placed by them, so its colour is not judged."""
    if _is_marked_only_outside(whole):
        raise LevelError(say("the markers lie outside the outer wall; paint them inside it, or in its doors"))
    inks, lattice = _without_margin(whole, notes) or (whole, _lattice(whole))
    if not (lattice and is_maze_of_cells(lattice.walls)) and _has_light_walls(whole):
        raise LevelError(say("the walls are light and the passages dark; invert the picture's colours"))
    if lattice is None and inks.smoothing:
        raise not_sharp(inks.smoothing)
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
    if len(mice) > 1 and "mouse" not in settings:
        raise Correctable(say("{count:,} tiles are green, but a level has one mouse", count=len(mice)))
    if "cheese" not in settings and _is_like_a_route(cheeses, lattice):
        raise Correctable(
            say("many red tiles touch, as in a drawn route; red means cheese, so erase the rest")
        )
    return Draft(lattice.walls, Markers(mice), Markers(cheeses))


def _lattice(inks: Inks) -> PixelGrid | None:
    """Only thin walls may be smoothed: among even tiles, a grey one could be anything."""
    if (thin := thin_walls(inks.dark)) or inks.smoothing:
        return thin
    return even_tiles(inks.dark, np.concatenate([inks.green, inks.red]))


def _without_margin(whole: Inks, notes: list[str]) -> tuple[Inks, PixelGrid] | None:
    """Blank paper round an outer wall is no floor, or the mouse could walk round the maze."""
    inks, doors = _outer_wall(whole) or (whole, 0)
    lattice = _lattice(inks) if inks.dark.shape != whole.dark.shape else None
    if not lattice or min(lattice.walls.shape) < FEWEST_TILES or _is_frameless(whole):
        return None
    if doors > _MOST_DOORS and not is_maze_of_cells(lattice.walls):
        return None
    notes.append(say("the light margin round the outer wall was not read as floor"))
    return inks, lattice


def _is_frameless(whole: Inks) -> bool:
    """Whether it is a maze of cells with the picture's edge for an outer wall, which an inner one meets."""
    meets_edge = whole.dark[[0, -1]].any() or whole.dark[:, [0, -1]].any()
    lattice = _lattice(whole) if meets_edge else None
    return bool(lattice and is_maze_of_cells(np.pad(lattice.walls, 1, constant_values=True)))


def _is_marked_only_outside(whole: Inks) -> bool:
    """Whether they all lie round a maze of cells, so that the mouse would never need to enter it."""
    marks = np.concatenate([whole.green, whole.red])
    cropped = _cropped(whole) if len(marks) else None
    if not cropped or _marks_within(cropped).any():
        return False
    found = _outer_wall(whole._replace(green=marks[:0], red=marks[:0]))
    return bool(found and _is_plainly_a_maze(found[0]))


def _has_light_walls(whole: Inks) -> bool:
    """Whether the negative is plainly a maze. With one door, it may be a spiral that has no outer wall."""
    light = ~whole.dark
    for pixels in (whole.green, whole.red):
        light[pixels[:, 0], pixels[:, 1]] = False
    found = _outer_wall(whole._replace(dark=light))
    return bool(found and found[1] in (0, _MOST_DOORS) and _is_plainly_a_maze(found[0]))


def _is_plainly_a_maze(inks: Inks) -> bool:
    lattice = _lattice(inks)
    return bool(lattice and min(lattice.walls.shape) > FEWEST_TILES and is_maze_of_cells(lattice.walls))


def _outer_wall(whole: Inks) -> tuple[Inks, int] | None:
    """The picture from its outer wall inwards, and the number of doors, if there is such a wall."""
    if not (inks := _cropped(whole)):
        return None
    sides = inks.dark[0], inks.dark[-1], inks.dark[:, 0], inks.dark[:, -1]
    doors = sum(int(np.count_nonzero(np.diff(np.flatnonzero(side)) > 1)) for side in sides)
    if np.concatenate(sides).mean() < 0.6 or not _marks_within(inks).all() or inks.dark.all():
        return None
    return inks, doors


def _cropped(whole: Inks) -> Inks | None:
    """Cut down to its dark pixels, if it has any. That may leave markers outside it."""
    rows, cols = (np.flatnonzero(whole.dark.any(axis=axis)) for axis in (1, 0))
    if not len(rows):
        return None
    green, red = (pixels - (rows[0], cols[0]) for pixels in (whole.green, whole.red))
    return whole._replace(
        dark=whole.dark[rows[0] : rows[-1] + 1, cols[0] : cols[-1] + 1], green=green, red=red
    )


def _marks_within(inks: Inks) -> Mask:
    marks = np.concatenate([inks.green, inks.red])
    return np.asarray(((marks >= 0) & (marks < inks.dark.shape)).all(axis=1))


def _marked(pixels: Ints, lattice: PixelGrid) -> Ints:
    """The floor tiles that hold these pixels. Paint that spills into a doorway or a neighbour adds none."""
    if not len(pixels):
        return pixels
    marked = np.zeros(lattice.walls.shape, dtype=bool)
    rows = np.searchsorted(lattice.rows, pixels[:, 0], "right") - 1
    cols = np.searchsorted(lattice.cols, pixels[:, 1], "right") - 1
    marked[rows, cols] = True
    if not lattice.is_thin and min(marked.shape) > 1:
        size = np.array([lattice.rows[1], lattice.cols[1]])
        is_deep = (np.minimum(pixels % size, -(pixels + 1) % size) >= size // 4).all(axis=1)  # off the rim
        deep = np.zeros_like(marked)
        deep[rows[is_deep], cols[is_deep]] = True
        marked &= deep | ~spread(deep)
    elif lattice.is_thin:
        for row, col in 2 * np.argwhere(marked[1::2, 1::2]) + 1:
            marked[row - 1 : row + 2, col - 1 : col + 2] = False
            marked[row, col] = True
    return np.column_stack(np.divmod(np.flatnonzero(marked & ~lattice.walls), len(lattice.cols)))


def _is_like_a_route(tiles: Ints, lattice: PixelGrid) -> bool:
    """Cheeses lie alone, in pairs or in a small block. In a route, a tile joins two others and no block."""
    width, step = len(lattice.cols) + 2, 2 if lattice.is_thin else 1
    places = tiles[:, 0] * width + tiles[:, 1]
    near = {way: np.isin(places + step * way, places) for way in (1, -1, width, -width)}
    neighbours = np.sum([*near.values()], axis=0)
    if np.count_nonzero(neighbours) > _MOST_CHEESES_TOGETHER:
        return True
    corners = [
        near[across] & near[down] & np.isin(places + step * (across + down), places)
        for across in (1, -1)
        for down in (width, -width)
    ]
    return bool(((neighbours > 1) & ~np.any(corners, axis=0)).any())
