"""What can be done after a race."""

from functools import partial

from mousegame.formats.code import Challenge
from mousegame.library.playable import Playable
from mousegame.maze import Things
from mousegame.phrases import say
from mousegame.race.lineup import SOLO
from mousegame.race.pacing import DIFFICULTIES
from mousegame.race.race import Race
from mousegame.race.race_course import why_no_race
from mousegame.ui.kit.controls import Command
from mousegame.ui.kit.widgets import Action
from mousegame.ui.scenes.dialogs import work
from mousegame.ui.scenes.race.preparation import Preparation

LOSSES_BEFORE_HELP = 2


class NextSteps:
    """What can be done after a race. Its commands expect the result on top, and the race beneath it."""

    def __init__(self, race: Race, preparation: Preparation, retry: Command, hopeless: bool) -> None:
        self._hopeless = hopeless  # the player cannot reach the cheese any more
        self.race, self.preparation, self._retry = race, preparation, retry
        self.app, self.opened, self.score = preparation.app, preparation.opened, preparation.score
        alone, place = len(race.players) == 1, DIFFICULTIES.index(race.difficulty)
        self._won = alone and race.winner == "player"
        self._struggles = alone and self.score.series.losses >= LOSSES_BEFORE_HELP
        self._easier = DIFFICULTIES[place - 1] if place else None

    def actions(self, things: Things, share: Action) -> list[Action]:
        """The likeliest first."""
        watch = Action(say("Watch"), partial(self.preparation.watch, things), "v", "eye")
        if self.score.series.lives == 0:
            start_again = partial(self.preparation.start_new_run, self.app.pop)
            return [Action(say("Start a new run"), start_again, "n", "endless"), share, watch]
        retry, way_on = Action(say("Retry"), self._race_again, "r", "retry"), self._way_on()
        if self._won:
            return [action for action in (way_on, retry, share, watch) if action]
        may_finish = not (self.race.finished or self._hopeless)
        finish = Action(say("Finish anyway"), self.app.pop, "f", "flag") if may_finish else None
        easier = Action(say("Easier rival"), self._ease, "e") if self._struggles and self._easier else None
        return [action for action in (retry, easier, way_on, share, finish, watch) if action]

    def challenge(self) -> Challenge | None:
        """A finished run goes with the level's code, for a friend to race against."""
        race = self.race
        if self.score.lineup != SOLO or not race.rule.has_finished(race.player):
            return None
        return Challenge(race.run().text, race.no_clock, race.difficulty, hinted=race.hinted)

    def leave(self) -> None:
        self.app.pop()
        self.app.pop()

    def _way_on(self) -> Action | None:
        playable = self.opened.playable
        if self.opened.trial:
            return Action(say("Back to editor"), self.leave, "b", "pencil")
        if self.opened.go_on:
            return Action(say("Continue") if self._won else say("Skip"), self._go_on, "n", "play")
        if playable.round:
            may_go_on = self.score.series.has_won and self.score.keeps_records
        else:
            may_go_on = playable.has_next
        return Action(say("Next level"), self._next, "n", "play") if may_go_on else None

    def _go_on(self) -> None:
        self.leave()
        assert self.opened.go_on
        self.opened.go_on()

    def _race_again(self) -> None:
        self.app.pop()
        self._retry()

    def _ease(self) -> None:
        self.app.change(difficulty=self._easier)
        self._race_again()

    def _next(self) -> None:
        def race_on(playable: Playable) -> None:
            self.app.pop()
            if why_no_race(playable.course):
                self.app.pop()  # to its card
            self.opened.switch_to(playable)

        fetch = partial(self.preparation.next_round.after, self.opened.playable)
        work(self.app, say("Making the maze"), fetch, race_on)
