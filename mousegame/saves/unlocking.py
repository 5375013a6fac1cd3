"""How far the player has come through the campaign."""

from functools import cache

from mousegame.folders import FEAST_WORLD, MUD_WORLD, WORLDS
from mousegame.library.campaign import Stage, campaign
from mousegame.library.playable import Playable
from mousegame.saves.saves import Saves

RACE_WORLDS = (*WORLDS, FEAST_WORLD, MUD_WORLD)


@cache
def level_of(stage: Stage) -> Playable:
    return Playable.from_file(stage.path, {})


def races() -> list[Stage]:
    """Every stage but the puzzles, which keep their own stars."""
    return [stage for stage in campaign() if stage.world in RACE_WORLDS]


def is_open(stage: Stage, saves: Saves) -> bool:
    return not stage.opened_by or any(_is_won(earlier, saves) for earlier in stage.opened_by)


def is_locked(playable: Playable, saves: Saves) -> bool:
    return bool(playable.stage and not is_open(playable.stage, saves))


def next_to_play(saves: Saves, world: str | None = None) -> Stage:
    """The level after the furthest one won in a series: this world's, or else the unfinished one with the
    most wins. When there is none to go on to, the level with the fewest stars."""
    stages = next((stage.series for stage in races() if stage.world == world), races())
    onward = []
    for first in (stage for stage in stages if stage.number == 1):
        won = [stage for stage in first.series if _is_won(stage, saves)]
        if stage := won[-1].next if won else first:
            onward.append((len(won), stage))
    if onward:
        return max(onward, key=lambda pair: pair[0])[1]
    return min(stages, key=lambda stage: saves.earned(level_of(stage).course).stars)


def _is_won(stage: Stage, saves: Saves) -> bool:
    return saves.has_stars(level_of(stage).course)
