"""The screens of each kind of level in kinds.py: its scene, and its part of a card and a result."""

from collections.abc import Callable
from typing import Any, NamedTuple

from mousegame.kinds import kind_of
from mousegame.maze import Level
from mousegame.phrases import say
from mousegame.race.lineup import SOLO, Lineup
from mousegame.saves.saves import Saves
from mousegame.ui import screens
from mousegame.ui.open_level import OpenLevel
from mousegame.ui.scene import Host
from mousegame.ui.scenes.puzzle.facts import puzzle_facts
from mousegame.ui.scenes.race.ambush import AMBUSH_STATUS, AmbushTrack
from mousegame.ui.scenes.race.ambush_story import ambush_facts, ambush_nudge, tell_of_ambush
from mousegame.ui.scenes.race.feast import (
    FEAST_STATUS,
    feast_facts,
    feast_nudge,
    tell_of_feast,
)
from mousegame.ui.scenes.race.hud import RACE_STATUS, Status
from mousegame.ui.scenes.race.records import Facts, race_facts
from mousegame.ui.scenes.race.story import Tell, race_nudge, tell_of_race
from mousegame.ui.scenes.race.track import Track


class KindScreens(NamedTuple):
    """The defaults are those of a plain race."""

    title: str = say("Race")
    icon: str = "flag"
    play: Callable[[Host, OpenLevel, Lineup], None] = screens.race
    play_label: str = say("Race")
    facts: Callable[[Any, Saves, Lineup], Facts] = race_facts  # for its card; it takes the kind's course
    # The rest is for the race scene: the picture, the middle of the top strip, the first hint and the result.
    track: type[Track] = Track
    status: Status = RACE_STATUS
    nudge: Callable[[Level], str] = race_nudge
    tell: Tell = tell_of_race


def _play_puzzle(app: Host, opened: OpenLevel, lineup: Lineup) -> None:
    screens.puzzle(app, opened, opened.playable.day)


KIND_SCREENS = {
    "puzzle": KindScreens(say("Puzzle"), "jigsaw", _play_puzzle, say("Set the trap"), puzzle_facts),
    "ambush": KindScreens(
        say("Ambush"), "falling-crate", facts=ambush_facts, track=AmbushTrack,
        status=AMBUSH_STATUS, nudge=ambush_nudge, tell=tell_of_ambush,
    ),
    "feast": KindScreens(
        say("Feast"), "feast", facts=feast_facts, status=FEAST_STATUS, nudge=feast_nudge, tell=tell_of_feast
    ),
    "race": KindScreens(),
}  # fmt: skip


def screens_for(level: Level) -> KindScreens:
    return KIND_SCREENS[kind_of(level).name]


def play(app: Host, opened: OpenLevel, lineup: Lineup = SOLO) -> None:
    screens_for(opened.playable.level).play(app, opened, lineup)
