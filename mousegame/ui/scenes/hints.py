"""The one Hint button. It gives a nudge, then the level's idea, and then the move, which costs stars."""

from mousegame.phrases import say
from mousegame.ui.audio import Audio
from mousegame.ui.kit.controls import Command
from mousegame.ui.kit.widgets import Action, Ui

_ONE_STAR = say("The next hint shows the move. With it you earn one star at most.")


class HintLadder:
    """It lasts as long as the level is open, so that a retry does not start from the nudge again."""

    def __init__(
        self, audio: Audio, nudge: str, idea: str, costs_stars: bool, warning: str = _ONE_STAR
    ) -> None:
        """`idea` is empty if the level has none. The `warning` says what the move costs."""
        self._audio, self._costs_stars, self._warning = audio, costs_stars, warning
        self._free = [say("A nudge: {words}", words=nudge)]
        if idea:
            self._free.append(say("The idea: {words}", words=idea))
        self._given = 0

    @property
    def words(self) -> str:
        """The latest of the free hints that the player has asked for, if any."""
        return self._free[self._given - 1] if self._given else ""

    @property
    def what_is_next(self) -> str:
        if self._given < len(self._free):
            return say("The next hint gives the idea, and is free too.")
        if self._costs_stars:
            return self._warning
        return say("The next hint shows the move.")

    def action(self, ui: Ui, show_move: Command | None) -> Action:
        """The button, whose key is H. The key I goes straight to the idea."""
        ui.shortcut("i", self._give_idea)
        if self._given < len(self._free):
            return Action(say("Hint: the idea") if self._given else say("Hint"), self._climb, "h")
        return Action(
            say("Hint: costs stars") if self._costs_stars else say("Hint: the move"), show_move, "h"
        )

    def _climb(self) -> None:
        self._given += 1
        self._audio.play("hint")

    def _give_idea(self) -> None:
        self._given = len(self._free)
        self._audio.play("hint")
