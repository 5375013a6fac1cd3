"""Opening a picture, and finding the level that an exported one carries."""

import hashlib
import io
import struct
import warnings
from contextlib import suppress

import numpy as np
from PIL import Image, ImageOps, PngImagePlugin

from mousegame.maze import LevelError
from mousegame.phrases import say

MOST_PIXELS = 40_000_000
CODE_KEY = "mousegame"  # names the text chunk that holds the level's code, a space, and the digest
_BACKDROP = 0x2B, 0x1D, 0x16  # of the game's own pictures

PngImagePlugin.MAX_TEXT_CHUNK = 2**24  # bytes: a paint program's own notes may pass the usual 1 MiB


def decoded(data: bytes) -> Image.Image:
    """In RGB, on white paper where it is transparent."""
    try:
        with warnings.catch_warnings(action="ignore"):
            image: Image.Image = Image.open(io.BytesIO(data), formats=["PNG", "BMP", "GIF"])
            if image.width * image.height > MOST_PIXELS:  # only its header has been read so far
                raise Image.DecompressionBombError
            moves = image.format == "GIF" and getattr(image, "is_animated", False)
            image.load()
    except Image.DecompressionBombError:
        raise LevelError(
            say("the picture has over {most:,} pixels; scale it down", most=MOST_PIXELS)
        ) from None
    except (OSError, SyntaxError, ValueError, IndexError, struct.error):
        raise LevelError(say("the picture is damaged; save or download it again")) from None
    if moves:
        raise LevelError(say("this GIF is an animation; save the frame that shows the maze as a picture"))
    with suppress(ValueError, TypeError, SyntaxError, struct.error), warnings.catch_warnings(action="ignore"):
        ImageOps.exif_transpose(image, in_place=True)  # viewers, too, ignore EXIF data that is damaged
    info, clear = image.info, image.info.get("transparency")  # one shade or colour may stand for nothing
    if image.mode.startswith("I"):  # 16 bits of grey, which `convert` would clip
        shades = np.asarray(image)
        image = Image.fromarray(np.where(shades == clear, 255, shades >> 8).astype(np.uint8))
    elif image.mode == "RGB" and clear and max(clear) > 255:  # of 16 bits, Pillow keeps only the top 8
        image.info["transparency"] = tuple(channel >> 8 for channel in clear)
    if image.has_transparency_data:
        image = image if image.mode == "RGBA" else image.convert("RGBA")
        if image.getchannel("A").getextrema() != (255, 255):
            image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)
    image = image if image.mode == "RGB" else image.convert("RGB")
    image.info = info
    return image


def digest(image: Image.Image) -> str:
    return hashlib.sha256(image.tobytes()).hexdigest()


def carried_code(image: Image.Image) -> str:
    """Nothing, if the picture is to be read by its pixels. Those that version 1.2 exported have no digest."""
    code, _, carried_digest = image.info.get(CODE_KEY, "").partition(" ")
    if code and (not carried_digest or carried_digest == digest(image)):
        return str(code)
    if np.abs(np.array([image.getpixel((x, 0)) for x in (0, image.width - 1)]) - _BACKDROP).max() > 8:
        return ""
    if code:
        cause = say(
            "this picture has been changed since mousegame exported it, and art cannot be read as a maze; "
            "change the level in the editor, and export it again"
        )
    else:
        cause = say(
            "this picture was exported by mousegame, but the level is not inside it: chat and photo programs "
            "remove it. Ask for the level's code, or for the picture sent as a file"
        )
    raise LevelError(cause)
