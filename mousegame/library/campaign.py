"""The bundled levels as All levels lists them, and the worlds that they belong to."""

import os
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import groupby
from pathlib import Path

from mousegame.folders import THEMES, WORLDS, bundled_levels

__all__ = ["WORLDS", "Stage", "campaign", "stage_of", "world_of"]


@dataclass(frozen=True)
class Stage:
    """A bundled level's place in the list."""

    number: int  # in its series, from 1
    path: Path

    @property
    def key(self) -> str:
        return self.path.stem

    @property
    def folder(self) -> str:
        """A world or a theme. Each has a page of All levels."""
        return self.path.parent.name

    @property
    def world(self) -> str:
        """Its look, when it is not played as a stop of the journey."""
        return THEMES.get(self.folder, self.folder)

    @cached_property
    def series(self) -> list["Stage"]:
        return [stage for stage in campaign() if _series_name(stage.path) == _series_name(self.path)]

    @property
    def next(self) -> "Stage | None":
        return next(iter(self.series[self.number :]), None)


@cache
def campaign() -> tuple[Stage, ...]:
    """Every stage, in playing order. No level file is read."""
    return tuple(
        Stage(number, path)
        for _, series in groupby(bundled_levels().values(), _series_name)
        for number, path in enumerate(series, start=1)
    )


def _series_name(path: Path) -> str:
    """Next level goes on through a series. The three worlds of plain races are one; each other is its own."""
    return WORLDS[0] if path.parent.name in WORLDS else path.parent.name


def stage_of(path: Path | None) -> Stage | None:
    """The stage whose file is at this path, if any. A copy of that file elsewhere is the user's own level."""
    if path is None:
        return None
    real = Path(os.path.realpath(path))  # Path.resolve would raise on a loop of links
    return next(
        (stage for stage in campaign() if stage.key == real.stem and stage.path.resolve() == real), None
    )


def world_of(path: Path | None) -> str:
    stage = stage_of(path)
    return stage.world if stage else WORLDS[0]
