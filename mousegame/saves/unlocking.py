"""How far the player has come through the campaign."""

from functools import cache

from mousegame.library.campaign import campaign, unlocked
from mousegame.library.playable import Playable
from mousegame.saves.saves import Saves


@cache
def campaign_levels() -> list[Playable]:
    return [Playable.from_file(stage.path, {}) for stage in campaign()]


def open_stages(saves: Saves) -> list[bool]:
    return unlocked([saves.has_won(playable.course.fingerprint) for playable in campaign_levels()])


def is_locked(playable: Playable, saves: Saves) -> bool:
    return bool(playable.stage and not open_stages(saves)[playable.stage.number - 1])


def next_to_play(saves: Saves) -> Playable:
    """The level after the furthest one won; at the end, the one with the fewest stars."""
    levels = campaign_levels()
    won = [place for place, playable in enumerate(levels) if saves.has_won(playable.course.fingerprint)]
    after = max(won, default=-1) + 1
    if after < len(levels):
        return levels[after]
    return min(levels, key=lambda playable: saves.stars(playable.course.fingerprint, saves.settings.no_clock))
