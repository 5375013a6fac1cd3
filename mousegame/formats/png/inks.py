"""Sorting a picture's pixels into wall, floor, green and red. A pixel that is none of them is refused."""

import colorsys
from typing import NamedTuple, cast

import numpy as np
from PIL import Image

from mousegame.maze import Ints, LevelError, Mask
from mousegame.phrases import say

Colour = tuple[int, int, int]
_MOST_COLOURS = 4096
_LEAST_CONTRAST = 64  # between wall and floor, of 255
_LEEWAY = 0.3  # of the contrast: how far a pixel may stray from the wall's shade, or the floor's
_SAME_INK = 64  # the most that two colours of one wall differ by, in red, green or blue
_FAINT = 0.06  # of the contrast: a smoothed edge leaves nothing darker than this a pixel away from its wall


class Inks(NamedTuple):
    dark: Mask
    green: Ints  # n×2 pixels
    red: Ints
    smoothing: Colour | None = None  # a colour that is no ink, as at the edges of smoothed walls


def inks_of(image: Image.Image) -> Inks:
    counted = cast("list[tuple[int, Colour]] | None", image.getcolors(_MOST_COLOURS))
    if not counted:
        raise not_sharp()
    colours = [colour for _, colour in sorted(counted, reverse=True)]
    swatch = Image.fromarray(np.array([colours], dtype=np.uint8)).convert("L")
    shades = dict(zip(colours, swatch.tobytes(), strict=True))
    marks = {name: [colour for colour in colours if _mark(colour) == name] for name in ("green", "red")}
    wall, floor, between = _wall_and_floor(
        {colour: shades[colour] for colour in colours if not _mark(colour)}
    )
    for name, painted in marks.items():  # a brush leaves a pale rim
        painted += [colour for colour in between if painted and _mark(colour, least_saturation=0.1) == name]
    others = [colour for colour in between if colour not in marks["green"] + marks["red"]]
    # A blue marker may have more pixels than thin black walls, so the most vivid colour gets the blame.
    darkest = next(colour for colour in colours if shades[colour] == wall and not _mark(colour))
    smoothing = max([*others, darkest], key=lambda colour: max(colour) - min(colour)) if others else None
    grey = np.asarray(image.convert("L"))
    dark = grey < floor - _LEEWAY * (floor - wall)
    green, red = (_pixels_of(marks[name], shades, image, grey) for name in ("green", "red"))
    for pixels in (green, red):
        dark[pixels[:, 0], pixels[:, 1]] = False
    if smoothing:
        solid = grey <= wall + _LEEWAY * (floor - wall)
        if not _touch(grey < floor - _FAINT * (floor - wall), solid, np.concatenate([green, red])):
            raise not_sharp(smoothing)
        dark &= solid | _is_mid_line(dark)  # where two faint edges meet, they darken a corner of the cell
    return Inks(dark, green, red, smoothing)


def _mark(colour: Colour, least_saturation: float = 0.35) -> str:
    hue, saturation, value = colorsys.rgb_to_hsv(*colour)
    if saturation < least_saturation or value < 80:
        return ""
    return "green" if 75 <= 360 * hue <= 170 else "red" if not 18 < 360 * hue < 340 else ""


def _wall_and_floor(shades: dict[Colour, int]) -> tuple[int, int, list[Colour]]:
    """Their shades, and the colours that are neither. `shades` has the commonest colour first."""
    wall = next((colour for colour, shade in shades.items() if shade < 128), None)
    floor = next((shade for shade in shades.values() if shade >= 128), 255)
    if wall is None or floor - shades[wall] < _LEAST_CONTRAST:
        raise LevelError(say("the picture has no dark walls on a light floor; red and green are for markers"))
    leeway = _LEEWAY * (floor - shades[wall])

    def is_wall(colour: Colour) -> bool:
        return shades[colour] <= shades[wall] + leeway and max(np.abs(np.subtract(colour, wall))) <= _SAME_INK

    between = [colour for colour, shade in shades.items() if shade < floor - leeway and not is_wall(colour)]
    return shades[wall], floor, between


def _touch(tinted: Mask, solid: Mask, marked: Ints) -> bool:
    """Whether every tinted pixel touches a wall or a marker, as when lines are smoothed but not blurred."""
    near = solid.copy()
    near[marked[:, 0], marked[:, 1]] = True
    return bool(spread(near)[tinted].all())


def spread(mask: Mask) -> Mask:
    """The mask, and all that touches it at a side or a corner."""
    near = mask.copy()
    for lines in (near, near.T):
        lines[1:] |= lines[:-1]
        lines[:-1] |= lines[1:]
    return near


def _is_mid_line(dark: Mask) -> Mask:
    around = np.pad(dark, 1, constant_values=True)
    return (around[:-2, 1:-1] & around[2:, 1:-1]) | (around[1:-1, :-2] & around[1:-1, 2:])


def _pixels_of(colours: list[Colour], shades: dict[Colour, int], image: Image.Image, grey: Ints) -> Ints:
    """Only pixels of the right shade are compared in full, since markers are few."""
    if not colours:
        return np.zeros((0, 2), dtype=np.int64)
    is_shade = np.zeros(256, dtype=bool)
    is_shade[[shades[colour] for colour in colours]] = True
    places = np.flatnonzero(np.frombuffer(grey.tobytes().translate(is_shade.tobytes()), dtype=bool))
    rows, cols = np.divmod(places, image.width)
    top, left = int(rows.min()), int(cols.min())
    part = np.asarray(image.crop((left, top, int(cols.max()) + 1, int(rows.max()) + 1)))
    weights = np.array([65536, 256, 1], dtype=np.int32)
    is_marked = np.isin(part[rows - top, cols - left] @ weights, np.array(colours) @ weights)
    return np.column_stack([rows[is_marked], cols[is_marked]])


def not_sharp(colour: Colour | None = None) -> LevelError:
    cause = say(
        "the picture has more than one dark, light, green and red, as a photograph or a blurred scan does; "
        "draw it with sharp edges and plain colours: black walls, a green mouse and red cheese"
    )
    if colour:
        cause = say("{cause} (it holds {colour})", cause=cause, colour="#{:02x}{:02x}{:02x}".format(*colour))
    return LevelError(cause)
