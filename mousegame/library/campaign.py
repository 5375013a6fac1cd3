"""The bundled levels in playing order, the worlds they belong to, and which of them are open."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from mousegame.folders import bundled_levels

WORLDS = ("pantry", "cellar", "garden")
OPENED_BY_A_WIN = 2  # so that one hard level never bars the way


@dataclass(frozen=True)
class Stage:
    number: int  # from 1
    key: str  # the file's name without .txt
    world: str
    path: Path


def campaign() -> list[Stage]:
    """Every stage, in playing order. No level file is read."""
    return [
        Stage(number, key, path.parent.name, path)
        for number, (key, path) in enumerate(bundled_levels().items(), start=1)
    ]


def stage_of(path: Path | None) -> Stage | None:
    """The stage that this very file is, however its path is spelt. A copy of it is a custom level."""
    if path is None:
        return None
    real = Path(os.path.realpath(path))  # Path.resolve would raise on a loop of links
    return next(
        (stage for stage in campaign() if stage.key == real.stem and stage.path.resolve() == real), None
    )


def world_of(path: Path | None) -> str:
    stage = stage_of(path)
    return stage.world if stage else WORLDS[0]


def unlocked(won: Sequence[bool]) -> list[bool]:
    """Which stages may be raced, given which have been won."""
    return [index == 0 or any(won[max(index - OPENED_BY_A_WIN, 0) : index + 1]) for index in range(len(won))]
