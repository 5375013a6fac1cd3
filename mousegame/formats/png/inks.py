"""Sorting a picture's pixels into wall, floor, green and red. A pixel that is none of them is refused."""

import colorsys
import io
import warnings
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


class Inks(NamedTuple):
    dark: Mask
    green: Ints  # n×2 pixels
    red: Ints


def inks_of(data: bytes) -> Inks:
    image = _decoded(data)
    counted = cast("list[tuple[int, Colour]] | None", image.getcolors(_MOST_COLOURS))
    if not counted:
        raise _not_sharp()
    colours = [colour for _, colour in sorted(counted, reverse=True)]
    swatch = Image.fromarray(np.array([colours], dtype=np.uint8)).convert("L")
    shades = dict(zip(colours, swatch.tobytes(), strict=True))
    marks = {name: [colour for colour in colours if _mark(colour) == name] for name in ("green", "red")}
    darkest_floor = _darkest_floor({colour: shades[colour] for colour in colours if not _mark(colour)})
    grey = np.asarray(image.convert("L"))
    dark = grey < darkest_floor
    green, red = (_pixels_of(marks[name], shades, image, grey) for name in ("green", "red"))
    for pixels in (green, red):
        dark[pixels[:, 0], pixels[:, 1]] = False
    return Inks(dark, green, red)


def _decoded(data: bytes) -> Image.Image:
    """In RGB, on white paper where it is transparent."""
    try:
        with warnings.catch_warnings(action="ignore"):
            image: Image.Image = Image.open(io.BytesIO(data), formats=["PNG"])
            image.load()
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
        raise LevelError(say("the PNG is damaged; save or download it again")) from None
    if image.mode.startswith("I"):  # 16 bits of grey, which `convert` would clip
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.has_transparency_data:
        image = image if image.mode == "RGBA" else image.convert("RGBA")
        if image.getchannel("A").getextrema() != (255, 255):
            image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)
    return image if image.mode == "RGB" else image.convert("RGB")


def _mark(colour: Colour) -> str:
    hue, saturation, value = colorsys.rgb_to_hsv(*colour)
    if saturation < 0.35 or value < 80:
        return ""
    return "green" if 75 <= 360 * hue <= 170 else "red" if not 18 < 360 * hue < 340 else ""


def _darkest_floor(shades: dict[Colour, int]) -> float:
    """The shade that parts wall from floor. `shades` has the commonest colour first."""
    wall = next((colour for colour, shade in shades.items() if shade < 128), None)
    floor = next((shade for shade in shades.values() if shade >= 128), 255)
    if wall is None or floor - shades[wall] < _LEAST_CONTRAST:
        raise LevelError(say("the picture has no dark walls on a light floor; red and green are for markers"))
    leeway = _LEEWAY * (floor - shades[wall])
    for colour, shade in shades.items():
        is_wall = shade <= shades[wall] + leeway and max(np.abs(np.subtract(colour, wall))) <= _SAME_INK
        if not is_wall and shade < floor - leeway:
            raise _not_sharp(colour)
    return floor - leeway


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


def _not_sharp(colour: Colour | None = None) -> LevelError:
    cause = say(
        "the picture has more than one dark, light, green and red, as a photograph or a blurred scan does; "
        "draw it with sharp edges and plain colours"
    )
    if colour:
        cause = say("{cause} (it holds {colour})", cause=cause, colour="#{:02x}{:02x}{:02x}".format(*colour))
    return LevelError(cause)
