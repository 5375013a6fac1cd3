"""Writing a level as a picture or as a matrix."""

import numpy as np
from numpy.typing import NDArray

from mousegame.maze import Level


def _lines(codes: NDArray[np.uint8]) -> str:
    return "".join(row.tobytes().decode() + "\n" for row in codes)


def write_picture(level: Level) -> tuple[str, set[str]]:
    codes = np.where(level.walls, np.uint8(ord("#")), np.uint8(ord(".")))
    codes[level.mud] = ord("~")
    codes[level.cheese_mask] = ord("C")
    codes[level.mouse] = ord("M")
    hidden = {"cheese": level.cheese_mask[level.mouse], "mud": (codes[level.mud] != ord("~")).any()}
    return _lines(codes), {key for key, is_hidden in hidden.items() if is_hidden}


def write_matrix(level: Level) -> tuple[str, set[str]]:
    codes = np.full((level.rows, 2 * level.cols - 1), ord(" "), dtype=np.uint8)
    codes[:, ::2] = level.walls + ord("0")
    return _lines(codes), {"wall", "mouse", "cheese", "mud"}
