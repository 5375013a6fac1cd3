"""How far the player has come through the campaign."""

from functools import cache

from mousegame.game.campaign import campaign, unlocked
from mousegame.game.loaded import Loaded
from mousegame.game.saves import Saves


@cache
def campaign_levels() -> list[Loaded]:
    return [Loaded.from_file(stage.path, {}) for stage in campaign()]


def open_stages(saves: Saves) -> list[bool]:
    return unlocked([saves.has_won(loaded.course.fingerprint) for loaded in campaign_levels()])


def is_locked(loaded: Loaded, saves: Saves) -> bool:
    return bool(loaded.stage and not open_stages(saves)[loaded.stage.number - 1])


def next_to_play(saves: Saves) -> Loaded:
    """The level after the furthest one won; at the end, the one with the fewest stars."""
    levels = campaign_levels()
    won = [place for place, loaded in enumerate(levels) if saves.has_won(loaded.course.fingerprint)]
    after = max(won, default=-1) + 1
    if after < len(levels):
        return levels[after]
    return min(levels, key=lambda loaded: saves.stars(loaded.course.fingerprint, saves.settings.no_clock))
