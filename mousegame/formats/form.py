"""What a form of level file is, what reading a file gives, and how a level's settings are written."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from mousegame.formats.draft import exits
from mousegame.formats.numbers import write_numbers
from mousegame.formats.rows import Row
from mousegame.formats.settings import TEXT_KEYS, Settings
from mousegame.maze import DEFAULT_ORDER, Ints, Level

MAZE_KEYS = ("wall", "mouse", "cheese", "mud")  # needed only where the form cannot show them
WRITTEN_KEYS = (*TEXT_KEYS, "order", "origin", *MAZE_KEYS, "goal", "crates", "carry")


@dataclass(frozen=True)
class Reading:
    level: Level
    form: str
    notes: list[str]  # what had to be assumed
    settings: Settings = field(default_factory=Settings)
    rows: Sequence[Row] = ()  # of a drawn maze, one symbol a tile


def spell(level: Level, key: str) -> str:
    """A setting's value, or "" where it is the default."""
    match key:
        case "order":
            return level.order if level.order != DEFAULT_ORDER else ""
        case "origin":
            return "0" if level.origin == 0 else ""
        case "wall":
            return "1"
        case "mouse":
            return _listed(level, np.array([level.mouse]))
        case "cheese":
            cheeses = np.argwhere(level.cheese_mask)
            is_border = len(cheeses) > 1 and np.array_equal(cheeses, exits(level.walls, level.mouse))
            return "border" if is_border else _listed(level, cheeses)
        case "mud":
            return _listed(level, np.argwhere(level.mud)) if level.has_mud else ""
        case "goal":
            return level.goal if level.is_feast else ""
        case "crates":
            return str(level.crates or "")
        case "carry":
            return str(level.carry or "")
    return re.sub(r"[\0\r\n]+", " ", getattr(level, key)).strip()


def _listed(level: Level, tiles: Ints) -> str:
    return write_numbers(tiles + level.origin, ",", " ").rstrip()
