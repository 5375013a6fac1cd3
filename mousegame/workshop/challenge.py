"""A workshop challenge: a tray of cards, a few slots, and the mazes that one list must solve."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from mousegame.maze import Level
from mousegame.maze.cards import Card, Cards, spell_cards, why_not_sure
from mousegame.race.course import fingerprint
from mousegame.search.card_mouse import run_cards


@dataclass(frozen=True)
class WorkshopChallenge:
    name: str
    hint: str
    tray: Cards
    slots: int
    mazes: tuple[Level, ...]

    @cached_property
    def key(self) -> str:
        """Names what decides the stars. Saves are filed under it, so it must never change."""
        facts = [spell_cards(sorted(self.tray)), str(self.slots), *sorted(map(fingerprint, self.mazes))]
        return hashlib.sha256(" ".join(facts).encode()).hexdigest()[:24]

    def fitting(self, cards: Sequence[Card]) -> Cards:
        """As much of a list as this tray and these slots allow."""
        return tuple(card for card in dict.fromkeys(cards) if card in self.tray)[: self.slots]

    def score(self, cards: Sequence[Card]) -> int | None:
        """The sum of the moves, or None if the mouse gives up in any maze."""
        searches = [run_cards(maze, cards)[0] for maze in self.mazes]
        return sum(search.moves for search in searches) if all(search.found for search in searches) else None

    def opening_list(self, last_winner: Cards) -> Cards:
        """The mouse that won the challenge before comes along, if that shows why it needs a new card."""
        cards = self.fitting(last_winner)
        return cards if why_not_sure(last_winner) and self.score(cards) is None else ()
