"""One challenge: its mazes, its three stars, and what happens when they are earned."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from mousegame.maze.cards import THREAD, Cards
from mousegame.phrases import say
from mousegame.ui.kit import theme
from mousegame.ui.kit.layout import cut_bottom
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.scene import Host
from mousegame.ui.scenes.dialogs import Ask, work
from mousegame.ui.scenes.workshop.bench import BenchScene
from mousegame.ui.scenes.workshop.free_bench import FreeBenchScene
from mousegame.ui.scenes.workshop.naming import NamingScene
from mousegame.ui.scenes.workshop.result import WinDialog, draw_goals
from mousegame.ui.scenes.workshop.showing import Showing, moves_text
from mousegame.workshop.best import TIME_LIMIT, Bests, find_bests
from mousegame.workshop.challenge import WorkshopChallenge
from mousegame.workshop.challenge_file import bundled_challenges

_PAUSE = 0.7  # seconds in which to see the last cheese eaten
_NOT_PROVED = say("The search gave up after {seconds:g} s, so the bests are not proved.", seconds=TIME_LIMIT)
_INHERITED = say("This is the mouse that won before.")


def open_challenge(app: Host, challenge: WorkshopChallenge) -> None:
    def show(bests: Bests) -> None:
        if bests.proved and not bests.cards:
            cause = say("No list solves this challenge. Give more cards or slots.")
            app.push(Ask(app, say("That did not work"), cause))
            return
        app.push(ChallengeScene(app, challenge, bests))
        if not bests.proved:
            app.notify(_NOT_PROVED)

    work(app, say("Finding the best list"), partial(find_bests, challenge), show)


class ChallengeScene(BenchScene):
    def __init__(self, app: Host, challenge: WorkshopChallenge, bests: Bests) -> None:
        self.challenge, self.bests, self._saves = challenge, bests, app.saves.workshop
        story = bundled_challenges()
        self.title, self.hint = challenge.name, challenge.hint
        self._earlier: Sequence[WorkshopChallenge] = ()
        self._later: Sequence[WorkshopChallenge] | None = None  # None for a teacher's own
        if challenge in story:
            place = story.index(challenge)
            self._earlier, self._later = story[:place], story[place + 1 :]
            self.title = say("{number}. {name}", number=place + 1, name=challenge.name)
        self._is_changed = False
        super().__init__(app, challenge.key, challenge.tray, challenge.slots, self._first_list())

    def _first_list(self) -> Cards:
        saved = self._saves.cards(self.challenge.key)
        self._is_inherited = saved is None and bool(self._earlier)
        if self._is_inherited:
            return self.challenge.opening_list(self._saves.winner(self._earlier[-1].key))
        return self.challenge.fitting(saved or ())

    def try_out(self) -> None:
        self._is_changed = self.showing is not None
        self.showing = Showing(self.challenge.mazes, self.table.cards)
        self._until_verdict: float | None = _PAUSE if self.table.cards else None

    def update(self, seconds: float) -> bool:
        assert self.showing
        if self._until_verdict is not None and self.showing.playback.ended:
            if self._until_verdict == _PAUSE and seconds:
                self.app.audio.play("wrong" if self.showing.score is None else "nibble")
            self._until_verdict -= seconds
            if self._until_verdict <= 0:
                self._until_verdict = None
                if self.showing.score is not None:
                    self._win(self.showing.score)
        return super().update(seconds)

    def _win(self, moves: int) -> None:
        cards, key = self.table.cards, self.challenge.key
        before, stars = self._saves.stars(key), self.bests.stars(cards, moves)
        self._saves.win(key, cards, stars)
        if not self._is_changed and stars <= before:
            return  # an old winner is only being watched again
        result = partial(WinDialog, self.app, cards, moves, self.bests, self._saves.stars(key), self._onward)
        if not before and self._brings_the_thread:
            self.app.push(NamingScene(self.app, cards, lambda: self.app.push(result()), self._open_python))
        else:
            self.app.push(result())

    @property
    def _brings_the_thread(self) -> bool:
        is_first = not any(THREAD in challenge.tray for challenge in self._earlier)
        return bool(self._earlier) and is_first and THREAD in self.challenge.tray

    def _open_python(self) -> None:
        self.python_open = True
        assert self.showing
        self.showing.playback.toggle()

    @property
    def _onward(self) -> Action | None:
        """After the last challenge comes the free bench. A teacher's own leads nowhere."""
        later, app = self._later, self.app

        def go_on() -> None:
            app.pop()
            open_challenge(app, later[0]) if later else app.push(FreeBenchScene(app))

        label = say("Next challenge") if later else FreeBenchScene.title
        return None if later is None else Action(label, go_on, "n", "play", primary=True)

    def layout_state(self) -> object:
        return super().layout_state(), self._saves.stars(self.challenge.key)

    def actions(self) -> Sequence[Action]:
        is_won = bool(self._saves.stars(self.challenge.key))
        return [self._onward] if is_won and self._onward else []

    def draw_goals(self, ui: Ui, panel: FRect) -> None:
        draw_goals(ui, cut_bottom(panel, 42), self.bests, self._saves.stars(self.challenge.key))

    def caption(self) -> tuple[str, str]:
        showing = self.showing
        if showing and showing.playback.ended and showing.score is not None:
            return say("Every cheese, in {moves}.", moves=moves_text(showing.score)), theme.GOOD
        words, colour = super().caption()
        if self._is_inherited and self.table.cards and not self._is_changed:
            return say("{first} {second}", first=_INHERITED, second=words), colour
        return words, colour
