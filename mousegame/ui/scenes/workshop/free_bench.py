"""Every card, and a game that answers each list with the maze that suits it least."""

from collections.abc import Sequence

from mousegame.generators import generate
from mousegame.maze.cards import ALL_CARDS, MOST_CARDS
from mousegame.phrases import say
from mousegame.ui.kit.widgets import Action
from mousegame.ui.scene import Host
from mousegame.ui.scenes.workshop.bench import BenchScene
from mousegame.ui.scenes.workshop.fight import Fight, rival_actions
from mousegame.ui.scenes.workshop.showing import Showing

KEY = "bench"


class FreeBenchScene(BenchScene):
    title = say("Free bench")
    hint = say("Build a mouse that no maze can fool. Then race it, or set it against a friend.")

    def __init__(self, app: Host) -> None:
        self._fight: Fight | None = None
        super().__init__(app, KEY, ALL_CARDS, MOST_CARDS, app.saves.workshop.cards(KEY) or ())

    def try_out(self) -> None:
        self.close()
        self._fight = Fight(self.table.cards) if self.table.cards else None
        self._show()

    def _show(self) -> None:
        fight = self._fight
        if fight and (fight.job or fight.showing):
            self.showing = fight.showing
        else:
            self.showing = Showing([generate(7, 9, "prim", seed=1)], self.table.cards)

    def update(self, seconds: float) -> bool:
        if self._fight and self._fight.collect():
            self._show()
        return super().update(seconds)

    def close(self) -> None:
        if self._fight:
            self._fight.cancel()

    def caption(self) -> tuple[str, str]:
        words, colour = super().caption()
        if not self._fight:
            return words, colour
        answer, colour = self._fight.words
        return say("{first} {second}", first=answer, second=words) if words else answer, colour

    def actions(self) -> Sequence[Action]:
        return rival_actions(self.app, self.table.cards)
