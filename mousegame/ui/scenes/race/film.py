"""A record of how far everyone had come at each tick, and the replay that is cut from it."""

from array import array
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from mousegame.maze import Ints, Things, Tile
from mousegame.race.mouse import AnyRacer
from mousegame.race.pacing import TICKS_PER_SECOND
from mousegame.race.race import Race
from mousegame.search.timeline import Timeline
from mousegame.ui.board.cast import look_of
from mousegame.ui.scenes.payoff.replay import (
    LONGEST,
    REACTION,
    TIMES,
    Blame,
    Floats,
    Replay,
    Runner,
    faster_and_faster,
    run_on,
)
from mousegame.ui.scenes.race.players import looks_by_side

_RUN_UP, _HOLD = (
    0.45,
    0.65,
)  # seconds of a lost race's replay: before its bad moment, and standing still there


class Blunder(NamedTuple):
    """The moment at which a race was lost."""

    tick: int
    tile: Tile
    words: str


class Film:
    """It stops when the race is decided."""

    def __init__(self, race: Race) -> None:
        self.race, self.ticks = race, 0
        self._moments = {racer: array("d", [0]) for racer in race.contenders}
        self._stopped = False

    def record(self) -> None:
        if self.race.ticks > self.ticks and not self._stopped:
            self.ticks, self._stopped = self.race.ticks, self.race.rule.decided
            for racer, moments in self._moments.items():
                moments.append(racer.steps + racer.share_walked)

    def moments(self, racer: AnyRacer) -> Floats:
        """Its moves at each tick, with a fraction of the one under way."""
        return np.minimum(self._moments[racer], len(racer.path) - 1)

    def step_ticks(self, racer: AnyRacer) -> Ints:
        """When it came to each tile of its path."""
        steps = self.moments(racer).astype(int)
        return steps.searchsorted(np.arange(steps[-1] + 1))

    def of_a_win(self, timelines: Sequence[Timeline], things: Things, par: int, until: int | None) -> Replay:
        race = self.race
        winner = next(player for player in race.players if player.who == race.winner)
        moments = [self._moments[rival][-1] for rival in race.rivals]
        eaten = [winner.bites[-1].tile, *race.rule.owners]
        replay = run_on(
            race.course.level, things, timelines, moments, par, player=winner.who, eaten=eaten, until=until
        )
        return replace(replay, eaters=self._eaters())

    def _eaters(self) -> dict[Tile, str]:
        looks, rule = looks_by_side(self.race), self.race.rule
        return {tile: looks[rule.owners[tile][0]] for tile in rule.gone}

    def of_a_loss(self, timelines: Sequence[Timeline], things: Things, mistake: Blunder) -> Replay:
        """It runs up to the mistake, stops there, and then hurries on to the end."""
        race, rest = self.race, self.ticks - mistake.tick
        run_up = min(_RUN_UP, mistake.tick / TICKS_PER_SECOND)
        hurry = min(max(rest / TICKS_PER_SECOND, 0.1), LONGEST - REACTION - run_up - _HOLD)
        ticks = mistake.tick - np.maximum(run_up - TIMES, 0) * TICKS_PER_SECOND
        ticks += faster_and_faster(TIMES - run_up - _HOLD, rest, hurry, TICKS_PER_SECOND)

        def shown(moments: Floats) -> Floats:
            return np.asarray(np.interp(ticks, np.arange(len(moments)), moments))

        def when(tick: int) -> float:
            return float(TIMES[min(ticks.searchsorted(tick - 0.5), len(TIMES) - 1)])

        rivals = [
            Runner(look_of(timeline.search), timeline.tile_at, shown(self.moments(rival)), timeline)
            for rival, timeline in zip(race.rivals, timelines, strict=True)
        ]
        players = [Runner(one.who, one.path.__getitem__, shown(self.moments(one))) for one in race.players]
        return Replay(
            race.course.level,
            runners=[*rivals, *reversed(players)],
            rival=next(runner for runner, rival in zip(rivals, race.rivals, strict=True) if rival.bites),
            arrives=run_up + _HOLD + hurry,
            player=race.player.who,
            things=things,
            eaten={bite.tile: when(bite.tick) for racer in race.contenders for bite in racer.bites},
            eaters=self._eaters(),
            dropped={tile: when(tick) for player in race.players for tile, tick in player.drops.items()},
            blame=Blame(mistake.tile, mistake.words, run_up),
        )
