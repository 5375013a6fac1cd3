"""What can be done after a race, and which of it to advise."""

from functools import partial

from mousegame.library.playable import Playable
from mousegame.phrases import say
from mousegame.race.pacing import DIFFICULTIES
from mousegame.race.race import Race
from mousegame.saves.unlocking import is_open
from mousegame.ui.kit.controls import Command
from mousegame.ui.kit.widgets import Action
from mousegame.ui.scenes.dialogs import work
from mousegame.ui.scenes.race.gate import RUN_OVER, Gate

LOSSES_BEFORE_HELP = 2


class Onward:
    """Its commands expect the result on top, and the race beneath it."""

    def __init__(self, race: Race, gate: Gate, retry: Command) -> None:
        self.race, self.gate, self._retry = race, gate, retry
        self.app, self.opened, self.stakes = gate.app, gate.opened, gate.stakes
        alone, place = len(race.players) == 1, DIFFICULTIES.index(race.difficulty)
        playable = self.opened.playable
        self._won = alone and race.winner == "player"
        self._struggles = alone and self.stakes.losses >= LOSSES_BEFORE_HELP
        self._easier = DIFFICULTIES[place - 1] if place else None
        self._ends_series = bool(self._won and playable.stage and not playable.has_next)

    @property
    def advice(self) -> str:
        if self.stakes.lives == 0:
            return RUN_OVER
        if self._struggles and self._easier:
            return say("A hard one? Try an easier rival, or watch how it searches.")
        if self._struggles:
            return say("A hard one? Watch how the rival searches.")
        return say("That was the last level. Endless play is next!") if self._ends_series else ""

    def actions(self) -> list[Action]:
        """The likeliest first."""
        watch = Action(say("Watch"), self.gate.watch, "v", "eye")
        if self.stakes.lives == 0:
            start_again = partial(self.gate.start_new_run, self.app.pop)
            return [Action(say("Start a new run"), start_again, "n", "endless"), watch]
        actions = [Action(say("Retry"), self._race_again, "r", "retry")]
        if not self.race.finished:
            actions.append(Action(say("Finish anyway"), self.app.pop, "f", "flag"))
        if self._struggles and self._easier:
            actions.append(Action(say("Easier rival"), self._ease, "e"))
        actions.append(watch)
        if onward := self._way_on():
            actions.insert(0 if self._won else len(actions), onward)
        return actions

    def leave(self) -> None:
        self.app.pop()
        self.app.pop()

    def _way_on(self) -> Action | None:
        playable = self.opened.playable
        if self.opened.trial:
            return Action(say("Back to editor"), self.leave, "b", "pencil")
        if self._ends_series:
            return Action(say("Endless"), self._play_endless, "n", "endless")
        if playable.round:
            may_go_on = self.stakes.has_won and self.stakes.keeps_records
        elif playable.stage and playable.stage.next and len(self.race.players) == 1:
            may_go_on = self._won or is_open(playable.stage.next, self.app.saves)
        else:
            may_go_on = playable.has_next
        return Action(say("Next level"), self._next, "n", "play") if may_go_on else None

    def _race_again(self) -> None:
        self.app.pop()
        self._retry()

    def _ease(self) -> None:
        self.app.change(difficulty=self._easier)
        self._race_again()

    def _play_endless(self) -> None:
        from mousegame.ui.scenes.race.endless import EndlessDialog  # which imports this, to start races

        self.app.unwind(1, lambda: self.app.push(EndlessDialog(self.app)))

    def _next(self) -> None:
        def race_on(playable: Playable) -> None:
            self.app.pop()
            if playable.course.no_race:
                self.app.pop()  # to its card
            self.opened.switch_to(playable)

        work(self.app, say("Making the maze"), lambda progress: self.opened.playable.next(), race_on)
