"""What lasts from one race to the next: records, lives, a run of losses, and two players' score."""

from collections import Counter
from dataclasses import replace

from mousegame.race.events import Who
from mousegame.race.guest import SOLO, Lineup
from mousegame.race.race import Race
from mousegame.saves.saves import Saves
from mousegame.ui.open_level import OpenLevel


class Stakes:
    def __init__(self, saves: Saves, opened: OpenLevel, lineup: Lineup) -> None:
        self.saves, self.opened, self.lineup = saves, opened, lineup
        self.keeps_records = lineup == SOLO and not opened.trial
        self.wins: Counter[Who] = Counter()
        self.begin_level()

    def begin_level(self) -> None:
        self.losses = 0  # in a row
        self.has_won = False
        self.begin_race()

    def begin_race(self) -> None:
        self.new_best = self.new_record = False
        self._counted = self._recorded = False

    @property
    def lives(self) -> int | None:
        """None outside a run of endless play."""
        round = self.opened.playable.round
        return round.lives if round and self.keeps_records else None

    def settle(self, race: Race) -> None:
        """Count a race once when it is decided, and record it once when the player has finished."""
        if race.rule.decided and not self._counted:
            self._count(race.winner)
        if race.finished and self.keeps_records and not self._recorded:
            self._recorded = True
            self.new_best = self.saves.record(
                race.course.fingerprint, race.no_clock, race.result(), race.run()
            )

    def give_up(self, race: Race) -> bool:
        """A race left undecided is lost, or no life would ever be. Returns whether it cost one."""
        lives = self.lives
        if lives and race.started and not self._counted:
            self._count(None)
        return self.lives != lives

    def _count(self, winner: Who | None) -> None:
        self._counted = True
        if winner:
            self.wins[winner] += 1
        self.losses = 0 if winner == "player" else self.losses + 1
        playable = self.opened.playable
        if playable.round and self.lives and not self.has_won:
            if winner != "player":
                self.opened.switch_to(replace(playable, round=playable.round.lost()))
            elif playable.round.counts:
                self.new_record = playable.round.number > self.saves.endless_round
                self.saves.reach_round(playable.round.number)
        self.has_won |= winner == "player"
