"""The two bests of a challenge, proved: the fewest moves, and the fewest cards.

A card at the end of a list changes nothing until the cards before it are stuck. So a list is grown one card
at a time, and its mice walk on from where they stood. It is dropped when a mouse goes in circles, or when
even the shortest routes from there could not beat the best. Short lists are tried first.
"""

from collections.abc import Sequence
from enum import StrEnum
from time import monotonic
from typing import NamedTuple

from mousegame.maze.cards import Card, Cards
from mousegame.progress import Progress, no_progress
from mousegame.search.bfs import distances
from mousegame.search.card_mouse import CardMouse
from mousegame.workshop.challenge import WorkshopChallenge

TIME_LIMIT = 10.0  # seconds
_REPORT_EVERY = 100  # moves, which take about a millisecond


class WorkshopStar(StrEnum):
    CHEESE = "cheese"
    CARDS = "cards"
    MOVES = "moves"


class Bests(NamedTuple):
    """The numbers are None if no list that was tried solves the challenge."""

    moves: int | None = None
    cards: Cards = ()  # the shortest list that scores those moves
    fewest_cards: int | None = None
    proved: bool = False  # False if the search was cut short

    def stars(self, cards: Cards, moves: int) -> set[WorkshopStar]:
        """For a list that solves the challenge in these moves."""
        earned = {
            WorkshopStar.CHEESE: True,
            WorkshopStar.CARDS: self.fewest_cards is None or len(cards) <= self.fewest_cards,
            WorkshopStar.MOVES: self.moves is None or moves <= self.moves,
        }
        return {star for star, is_earned in earned.items() if is_earned}


def find_bests(
    challenge: WorkshopChallenge, progress: Progress = no_progress, seconds: float = TIME_LIMIT
) -> Bests:
    proof = _Proof(challenge, progress, seconds)
    mice = [CardMouse(maze) for maze in challenge.mazes]
    try:
        for length in range(1, challenge.slots + 1):
            proof.grow((), mice, length)
    except _OutOfTime:
        return proof.bests
    return proof.bests._replace(proved=True)


class _OutOfTime(Exception):
    pass


class _Proof:
    def __init__(self, challenge: WorkshopChallenge, progress: Progress, seconds: float) -> None:
        self.bests = Bests()
        self._tray, self._progress, self._seconds = challenge.tray, progress, seconds
        self._steps_left = [distances(maze, maze.cheeses).tolist() for maze in challenge.mazes]
        self._began, self._work = monotonic(), 0

    def grow(self, cards: Cards, mice: Sequence[CardMouse], length: int) -> None:
        """Try each list of this length that begins with these cards, with which these mice have stopped."""
        if cards and all(mouse.at_cheese for mouse in mice):
            moves = sum(mouse.moves for mouse in mice)
            self.bests = Bests(moves, cards, self.bests.fewest_cards or len(cards))
            return
        for card in self._tray:
            is_last = len(cards) + 1 == length
            if _is_hidden(card, cards) or (is_last and not all(_frees(card, mouse) for mouse in mice)):
                continue
            walked = self._walk_on((*cards, card), mice)
            if walked and (not is_last or all(mouse.at_cheese for mouse in walked)):
                self.grow((*cards, card), walked, length)

    def _walk_on(self, cards: Cards, mice: Sequence[CardMouse]) -> list[CardMouse] | None:
        """The mice after the last card has joined the list, or None if the list is not worth growing."""
        self._mind_the_time()
        walked = list(mice)
        for number, mouse in enumerate(mice):
            if not mouse.at_cheese and _frees(cards[-1], mouse):
                walked[number] = mouse = mouse.copy()
                for _ in mouse.walk(cards):
                    self._mind_the_time()
            if mouse.circling or not self._could_be_best(walked):
                return None
        return walked

    def _could_be_best(self, mice: Sequence[CardMouse]) -> bool:
        pairs = zip(mice, self._steps_left, strict=True)
        least = sum(mouse.moves + steps[mouse.here[0]][mouse.here[1]] for mouse, steps in pairs)
        return self.bests.moves is None or least < self.bests.moves

    def _mind_the_time(self) -> None:
        self._work += 1
        if self._work % _REPORT_EVERY == 0:
            spent = monotonic() - self._began
            if spent > self._seconds:
                raise _OutOfTime
            self._progress(spent / self._seconds)


def _frees(card: Card, mouse: CardMouse) -> bool:
    return mouse.at_cheese or mouse.way_by(card) is not None


def _is_hidden(card: Card, above: Cards) -> bool:
    """Whether a card above it can be followed whenever it can, so that it never is."""
    hiders = {card, Card(card.step), Card("any")} | ({Card("any", new=True)} if card.new else set())
    return not hiders.isdisjoint(above)
