"""The cast of rivals. Each is a depth-first search, and differs only in the order in which it tries ways."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from mousegame.maze.cards import THREAD, Card, Cards, read_cards, spell_cards, why_not_sure
from mousegame.maze.errors import LevelError
from mousegame.maze.tiles import Direction
from mousegame.phrases import Phrase, excerpt, say

HOMEMADE = "homemade"
CARDS_SOLVER = "cards:"  # what stands before a list that is given as a solver


@dataclass(frozen=True)
class Rival:
    """A sure list of cards. Unless it is one of the cast, it looks homemade."""

    cards: Cards
    look: str = field(default=HOMEMADE, compare=False)  # names its pictures and sounds
    name: Phrase = field(default=say("Patch"), compare=False)
    habit: Phrase = field(default=say("It follows the first of its cards that it can."), compare=False)

    def __str__(self) -> str:
        """As a level file writes it."""
        return spell_cards(self.cards) if self.look == HOMEMADE else self.look

    @property
    def solver(self) -> str:
        """As --solver takes it."""
        return CARDS_SOLVER + str(self) if self.look == HOMEMADE else self.look

    @property
    def advances(self) -> Cards:
        """The cards that lead onto new tiles. When none of them can, it follows its thread back."""
        return self.cards[: self.cards.index(THREAD)]

    def choices(
        self, order: Sequence[Direction], facing: Direction, nearer: Sequence[Direction]
    ) -> dict[Direction, Card]:
        """The four directions in the order that it tries them, each with the card that offers it."""
        choices: dict[Direction, Card] = {}
        for card in self.advances:
            for way in card.ways(order, facing, nearer):
                choices.setdefault(way, card)
        return choices


Rivals = tuple[Rival, ...]  # one, or a pair


def _member(look: str, cards: str, name: Phrase, habit: Phrase) -> Rival:
    return Rival(read_cards(cards), look, name, habit)


DFS = _member("dfs", "new any, thread", say("Tock"), say("It keeps to its order, wherever the cheese is."))
CHARGER = _member("charger", "new ahead, new any, thread", say("Bolt"), say("It runs past every turning."))
LEFTY = _member(
    "lefty", "new turn-left, new ahead, new any, thread", say("Curly"), say("It takes every left turn.")
)
NOSE = _member(
    "nose", "new nearer, new any, thread", say("Snoot"), say("It takes any way that points at the cheese.")
)
CAST = {rival.look: rival for rival in (DFS, CHARGER, LEFTY, NOSE)}


def rival_with(cards: Sequence[Card]) -> Rival:
    """The rival that has these cards. LevelError if they are not sure."""
    if lack := why_not_sure(cards):
        raise LevelError(say("a rival must be sure to find the cheese, but {lack}", lack=lack))
    rival = Rival(tuple(cards))
    return next((member for member in CAST.values() if member == rival), rival)


def read_rival(text: str) -> Rival:
    """A look such as "nose", a name such as "Snoot", or a list of cards."""
    word = text.strip().lower()
    for member in CAST.values():
        if word in (member.look, member.name.lower()):
            return member
    if len(set(re.findall(r"\w+", word)) & CAST.keys()) > 1:
        raise LevelError(say("a level has one rival or two different ones, as in “dfs + nose”"))
    try:
        cards = read_cards(text)
    except LevelError:
        if "," in word or word.startswith("new"):
            raise  # it is meant as a list
        raise LevelError(
            say(
                "rival must be {names} or a list of cards, not “{value}”",
                names=", ".join(CAST), value=excerpt(text.strip()),
            )
        ) from None  # fmt: skip
    return rival_with(cards)


def read_rivals(text: str) -> Rivals:
    return check_rivals(tuple(map(read_rival, text.split("+", 2))))


def check_rivals(rivals: Rivals) -> Rivals:
    if len(rivals) not in (1, 2) or len(set(rivals)) < len(rivals):
        raise LevelError(say("a level has one rival or two different ones, as in “dfs + nose”"))
    return rivals


def spell_rivals(rivals: Rivals) -> str:
    return " + ".join(map(str, rivals))


def names_of(rivals: Rivals) -> Phrase:
    first, *others = (rival.name for rival in rivals)
    return say("{first} and {second}", first=first, second=others[0]) if others else first
