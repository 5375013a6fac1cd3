"""One mouse in one maze, with all that the workshop shows of each move."""

from itertools import takewhile
from typing import Literal, NamedTuple

from mousegame.maze import Direction, Level, Tile
from mousegame.maze.cards import THREAD, Card, Cards
from mousegame.phrases import Phrase, say
from mousegame.search.card_mouse import CardMouse, run_cards

Obstacle = Literal["wall", "marked", "start"]

REASONS: dict[Obstacle, Phrase] = {
    "wall": say("a wall is in the way"),
    "marked": say("it has been there"),
    "start": say("it is at the start"),
}


class Decision(NamedTuple):
    """How the mouse read its list on one tile."""

    facing: Direction
    passed: tuple[Obstacle, ...]  # for each card from the top that it could not follow
    follows: bool  # the card after those; if not, it is stuck
    refused: tuple[Direction, ...]  # the ways to which the passed cards point, but for the one that is taken


class Trial:
    def __init__(self, level: Level, cards: Cards) -> None:
        self.level, self.cards = level, cards
        self.search, self.ending = run_cards(level, cards)
        mouse = CardMouse(level)
        self._decisions = [_decide(mouse, cards)]
        self.tiles, states = [mouse.here], [mouse.state]
        self._tied_to: list[int | None] = [None]  # for each moment, that of the knot before on the thread
        tied_at = {mouse.here: 0}
        for tile in mouse.walk(cards):
            self._decisions.append(_decide(mouse, cards))
            self._tied_to.append(tied_at[mouse.thread[-2].tile] if len(mouse.thread) > 1 else None)
            tied_at[tile] = mouse.moves
            self.tiles.append(tile)
            states.append(mouse.state)
        self.circle = self.tiles[states.index(states[-1]) :] if self.ending == "circles" else []

    @property
    def moves(self) -> int:
        return self.search.moves

    def facing_at(self, moment: int) -> Direction:
        return self._decisions[moment].facing

    def decision_at(self, moment: int) -> Decision | None:
        """None once it has the cheese or has been stopped in its circle, since it reads no more cards."""
        return None if moment == self.moves and self.ending != "stuck" else self._decisions[moment]

    def thread_at(self, moment: int | None) -> list[Tile]:
        """From the mouse back to the start."""
        thread = []
        while moment is not None:
            thread.append(self.tiles[moment])
            moment = self._tied_to[moment]
        return thread

    @property
    def sentence(self) -> Phrase:
        """How it ended."""
        if self.ending == "cheese":
            return say("It has the cheese.")
        if self.ending == "circles":
            if len(self.circle) <= 3:
                return say("It goes back and forth for ever.")
            return say("It goes round in circles for ever.")
        if "marked" in self._decisions[-1].passed:
            return say("Stuck: it has been everywhere that its cards lead.")
        return say("Stuck: none of its cards can be followed here.")


def _decide(mouse: CardMouse, cards: Cards) -> Decision:
    passed = list(takewhile(lambda card: mouse.way_by(card) is None, cards))
    taken = mouse.way_by(cards[len(passed)]) if len(passed) < len(cards) else None
    refused = {way for card in passed for way in mouse.offered_by(card)} - {taken}
    obstacles = tuple(_obstacle(mouse, card) for card in passed)
    return Decision(mouse.facing, obstacles, taken is not None, tuple(sorted(refused)))


def _obstacle(mouse: CardMouse, card: Card) -> Obstacle:
    if card == THREAD:
        return "start"
    return "wall" if mouse.way_by(Card(card.step)) is None else "marked"
