"""A mouse as a list of cards. At each move it follows the first card that it can."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from mousegame.maze.errors import LevelError
from mousegame.maze.tiles import Direction
from mousegame.phrases import Phrase, excerpt, say

MOST_CARDS = 8
COMPASS = ("down", "right", "up", "left")  # in the order of Direction
TURNS = ("ahead", "turn-left", "turn-back", "turn-right")  # each a quarter turn to the left of the last
STEPS = (*COMPASS, "ahead", "turn-left", "turn-right", "turn-back", "nearer", "any")


class Card(NamedTuple):
    step: str  # one of STEPS, or "thread"
    new: bool = False  # only onto a tile that is not marked

    def __str__(self) -> str:
        return f"new {self.step}" if self.new else self.step

    def ways(
        self, order: Sequence[Direction], facing: Direction, nearer: Sequence[Direction]
    ) -> Sequence[Direction]:
        """The directions that it offers, the best first. `nearer` are those that lead towards a cheese."""
        if self.step in COMPASS:
            return [Direction(COMPASS.index(self.step))]
        if self.step in TURNS:
            return [Direction((facing + TURNS.index(self.step)) % 4)]
        return {"nearer": nearer, "any": order, "thread": ()}[self.step]


Cards = tuple[Card, ...]

THREAD = Card("thread")
CRUMB = Card("crumb")  # No list holds it, but a crumb acts like a card that comes before all the others.
ALL_CARDS = (*(Card(step, new) for new in (False, True) for step in STEPS), THREAD)
_BY_LETTERS = {re.sub("[ -]", "", str(card)): card for card in ALL_CARDS}
_WORDS = {
    "down": say("Go down"),
    "right": say("Go right"),
    "up": say("Go up"),
    "left": say("Go left"),
    "ahead": say("Straight on"),
    "turn-left": say("Turn left"),
    "turn-right": say("Turn right"),
    "turn-back": say("Turn round"),
    "nearer": say("Towards the cheese"),
    "any": say("Any way"),
    "thread": say("Back along the thread"),
    "crumb": say("Onto a crumb"),
}


def card_words(card: Card) -> Phrase:
    return say("{step}, if new", step=_WORDS[card.step]) if card.new else _WORDS[card.step]


def read_card(text: str) -> Card:
    """Letter case, spaces and hyphens do not matter, so "New turn left" is a card."""
    if card := _BY_LETTERS.get(re.sub(r"[\s_-]", "", text.lower())):
        return card
    raise LevelError(
        say(
            "“{card}” is no card; the cards are {steps}, each of those with “new” before it, and thread",
            card=excerpt(text.strip()), steps=", ".join(STEPS),
        )
    )  # fmt: skip


def read_cards(text: str) -> Cards:
    parts = [part for part in re.split("[,;，；、]", text) if part.strip()]
    if not 1 <= len(parts) <= MOST_CARDS:
        raise LevelError(say("a mouse has 1 to {most} cards, as in “new any, thread”", most=MOST_CARDS))
    return tuple(map(read_card, parts))


def spell_cards(cards: Sequence[Card]) -> str:
    return ", ".join(map(str, cards))


def why_not_sure(cards: Sequence[Card]) -> Phrase | None:
    """What a list lacks to be a depth-first search, which finds a cheese whenever there is a route."""
    if THREAD not in cards:
        return say("it has no “thread” card, so it cannot back out of a dead end")
    before = cards[: cards.index(THREAD)]
    if old := next((card for card in before if not card.new), None):
        return say("“{card}” needs “new” before it, or the mouse may go in circles", card=str(old))
    steps = {card.step for card in before}
    if "any" in steps or steps >= set(COMPASS) or steps >= set(TURNS):
        return None
    return say("its cards before “thread” do not try all four ways; add “new any” there")
