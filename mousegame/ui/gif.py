"""Pictures joined into a GIF."""

import io
from collections.abc import Callable, Sequence

import numpy as np
import pygame
from PIL import Image
from pygame import Surface

from mousegame.progress import Progress

FRAME_MS, _FIRST_MS, _LAST_MS = 60, 600, 2000


def animate(draw: Callable[[float], Surface], moments: Sequence[float], progress: Progress) -> bytes:
    """One frame for each moment. It rests on the first and the last, and then starts again."""

    def image(moment: float) -> Image.Image:
        surface = draw(moment)
        return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))

    # With one palette throughout, what stands still is stored only once.
    samples = [np.asarray(image(moments[place])) for place in (-1, len(moments) // 2, 0)]
    palette = Image.fromarray(np.vstack(samples)).quantize(method=Image.Quantize.FASTOCTREE)
    frames = []
    for moment in moments:
        frames.append(image(moment).quantize(palette=palette, dither=Image.Dither.NONE))
        progress(len(frames) / (len(moments) + 1))
    durations = [_FIRST_MS, *[FRAME_MS] * (len(frames) - 1)]
    durations[-1] = _LAST_MS
    file = io.BytesIO()
    frames[0].save(
        file, "GIF", save_all=True, append_images=frames[1:], duration=durations, loop=0, optimize=False
    )
    progress(1.0)
    return file.getvalue()
