"""How far the player has come, worked out from the saves."""

from collections.abc import Sequence

from mousegame.library.campaign import Stage
from mousegame.library.journey import Journey, journey_stages, old_journey_stages
from mousegame.library.playable import level_of
from mousegame.saves.saves import Saves

_STOPS_OF_AN_OLD_HAND = 2  # Anyone may have tried one level from the command line.


def journey_of(saves: Saves, stages: Sequence[Stage] = ()) -> Journey:
    """Stars count whether they were earned with the clock or without."""
    stages = stages or journey_stages()
    courses = [level_of(stage).course for stage in stages]
    stars = (max(saves.earned(course, no_clock).stars for no_clock in (False, True)) for course in courses)
    skipped = (stop for stop, stage in enumerate(stages) if saves.journey.has_skipped(stage.key))
    lost = (stop for stop, course in enumerate(courses) if saves.journey.has_only_lost(course.key))
    return Journey(tuple(stars), frozenset(skipped), frozenset(lost))


def begin_journey(saves: Saves) -> Journey | None:
    """When the map first opens, note how far the player came in the old journey. Returns it, if they did."""
    if saves.journey.has_begun:
        return None
    old = journey_of(saves, old_journey_stages())
    came_back = sum(map(old.is_passed, range(old.end))) >= _STOPS_OF_AN_OLD_HAND
    saves.journey.begin(came_back, old.is_complete)
    return old if came_back else None


def new_stops(saves: Saves, journey: Journey) -> frozenset[int]:
    """For a player of the old journey, the stops that it did not have and that they have yet to pass."""
    known = old_journey_stages() if saves.journey.came_back else journey_stages()
    stops = (stop for stop, stage in enumerate(journey_stages()) if stage not in known)
    return frozenset(stop for stop in stops if not journey.is_passed(stop))
