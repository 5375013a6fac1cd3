"""The bundled levels in playing order, the worlds they belong to, and which of them are open."""

import os
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from pathlib import Path

from mousegame.folders import WORLDS, bundled_levels

__all__ = ["WORLDS", "Stage", "campaign", "stage_of", "world_of"]

OPENED_BY_A_WIN = 2  # so that one hard level never bars the way


@dataclass(frozen=True)
class Stage:
    number: int  # in its series, from 1
    path: Path

    @property
    def key(self) -> str:
        return self.path.stem

    @property
    def world(self) -> str:
        return self.path.parent.name

    @property
    def series(self) -> list["Stage"]:
        return [stage for stage in campaign() if _series_name(stage.path) == _series_name(self.path)]

    @property
    def next(self) -> "Stage | None":
        return next(iter(self.series[self.number :]), None)

    @property
    def opened_by(self) -> list["Stage"]:
        """A win on any of these opens it. There are none if it is open from the start."""
        if self.number == 1 or self.world not in WORLDS:
            return []
        return self.series[max(self.number - 1 - OPENED_BY_A_WIN, 0) : self.number]


@cache
def campaign() -> tuple[Stage, ...]:
    """Every stage, in playing order. No level file is read."""
    return tuple(
        Stage(number, path)
        for _, series in groupby(bundled_levels().values(), _series_name)
        for number, path in enumerate(series, start=1)
    )


def _series_name(path: Path) -> str:
    """The plain races are one series, which opens level by level. Each other world is a series itself."""
    return WORLDS[0] if path.parent.name in WORLDS else path.parent.name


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
