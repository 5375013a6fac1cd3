"""The game's answer to a mouse, and the ways in which a player can set a sure mouse against others."""

from dataclasses import replace
from functools import partial

from mousegame.generators import generate
from mousegame.kinds import course_of, world_for
from mousegame.library.playable import Playable
from mousegame.maze import Level, Rival
from mousegame.maze.cards import Cards
from mousegame.phrases import say
from mousegame.progress import Progress
from mousegame.puzzle.making import generate_puzzle
from mousegame.ui import screens
from mousegame.ui.kit import theme
from mousegame.ui.kit.jobs import Job
from mousegame.ui.kit.widgets import Action
from mousegame.ui.open_level import OpenLevel
from mousegame.ui.scene import Host
from mousegame.ui.scenes.dialogs import BLINK, work
from mousegame.ui.scenes.workshop.showing import Showing
from mousegame.workshop.fooling import Riposte, fight_back, sure_rival


class Fight:
    """It looks for the game's answer in the background, and then shows it."""

    def __init__(self, cards: Cards) -> None:
        self._cards = cards
        self.job: Job[Riposte | None] | None = Job(partial(fight_back, cards))
        self.showing: Showing | None = None
        self.words = "", theme.CREAM  # and their colour
        self.collect(BLINK)

    def collect(self, patience: float = 0) -> bool:
        """Returns whether the answer has just come."""
        if not (self.job and self.job.done(patience)):
            return False
        riposte, self.job = self.job.result(), None
        if not riposte:
            self.words = say("The game tried thousands of small mazes, and none fooled it."), theme.GOOD
            return True
        self.showing = Showing([riposte.maze], self._cards, riposte.crates)
        if riposte.plain_moves is None:
            self.words = say("The game fights back: this maze fools it."), theme.BAD
        else:
            words = say(
                "No maze can fool it. Crates only slow it, from {plain} moves to {moves}.",
                plain=riposte.plain_moves, moves=self.showing.score,
            )  # fmt: skip
            self.words = words, theme.GOOD
        return True

    def cancel(self) -> None:
        if self.job:
            self.job.cancel()


def rival_actions(app: Host, cards: Cards) -> list[Action]:
    """They are greyed out for a mouse that might never reach the cheese."""
    rival = sure_rival(cards)
    return [
        Action(say("Race it"), partial(_race, app, rival) if rival else None, "r", "flag"),
        Action(say("Make a puzzle"), partial(_make_puzzle, app, rival) if rival else None, "m", "jigsaw"),
    ]


def _race(app: Host, rival: Rival) -> None:
    def make(progress: Progress) -> OpenLevel:
        return _opened(replace(generate(15, 21, "prim"), name=say("Race your mouse"), rivals=(rival,)))

    work(app, say("Opening the level"), make, partial(screens.race, app))


def _make_puzzle(app: Host, rival: Rival) -> None:
    def make(progress: Progress) -> OpenLevel:
        puzzle = generate_puzzle(11, 15, 2, progress=progress, rivals=(rival,))
        return _opened(replace(puzzle, name=say("Fool my mouse")))

    def show(opened: OpenLevel) -> None:
        screens.card(app, opened)
        app.notify(say("Your mouse is the rival here. Share it, and let a friend try to fool it."))

    work(app, say("Making a puzzle"), make, show)


def _opened(level: Level) -> OpenLevel:
    return OpenLevel(Playable(course_of(level), world_for(level)))
