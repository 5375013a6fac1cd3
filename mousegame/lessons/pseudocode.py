"""Each built-in solver in a few lines, for Watch to point at."""

from typing import NamedTuple

from mousegame.lessons.habits import cards_in_use
from mousegame.maze import Level, Rival
from mousegame.maze.cards import CRUMB, Card, Cards, card_words
from mousegame.phrases import say
from mousegame.search import Search

POP_LINE, SKIP_LINE, PUSH_LINE = 3, 5, 6  # of the search with a stack


class Pseudocode(NamedTuple):
    lines: tuple[tuple[int, str], ...] = ()  # (indent, words)
    found_line: int | None = None
    failed_line: int | None = None
    cards: tuple[Card | None, ...] = ()  # that each line stands for, as far as the last that has one

    def line_of(self, card: Card | None) -> int | None:
        return self.cards.index(card) if card and card in self.cards else None


def _with_stack(level: Level, rival: Rival, feasting: bool) -> Pseudocode:
    """Every rival has the same lines. Notes beneath them give its order of directions."""
    at_cheese = say("if the top is cheese: eat it") if feasting else say("if the top is cheese: done")
    lines = (
        (0, say("push and mark the start")),
        (0, say("while the stack has tiles:")),
        (1, at_cheese),
        (1, say("if no direction is left: pop")),
        (1, say("else try the next direction:")),
        (2, say("wall or marked: skip it")),
        (2, say("open: push and mark it")),
        (0, say("there is no route")),
    )
    cards = (CRUMB,) * bool(level.lures) + cards_in_use(rival)
    if len(cards) == 1:
        return Pseudocode(lines, found_line=2, failed_line=7)
    order = say("the order {order}", order=level.order)
    first, *others = (order if card.step == "any" else card_words(Card(card.step)) for card in cards)
    notes = say("# first: {ways}", ways=first), *(say("# then: {ways}", ways=ways) for ways in others)
    return Pseudocode((*lines, *((0, note) for note in notes)), 2, 7, (None,) * len(lines) + cards)


def _with_cards(level: Level, cards: Cards) -> Pseudocode:
    cards = (CRUMB,) * bool(level.lures) + cards
    lines = (
        (0, say("until it is on a cheese:")),
        (1, say("follow the first that it can:")),
        *((2, card_words(card)) for card in cards),
        (1, say("stuck or in circles: give up")),
    )
    return Pseudocode(lines, found_line=0, failed_line=len(lines) - 1, cards=(None, None, *cards))


def _with_queue(take: str, price: str, *notes: str) -> Pseudocode:
    lines = (
        (0, say("put the start in the queue")),
        (0, say("while the queue has tiles:")),
        (1, take),
        (1, say("if it is cheese: done")),
        (1, say("add its new neighbours")),
        (2, price),
        (0, say("there is no route")),
        *((0, note) for note in notes),
    )
    return Pseudocode(lines, found_line=3, failed_line=6)


_WALL_FOLLOWER = (
    (0, say("meet a wall; then, until cheese:")),
    (1, say("turn right if you can")),
    (1, say("else go straight on")),
    (1, say("else turn left")),
    (1, say("else turn round")),
    (1, say("if this all repeats: give up")),
)


def pseudocode(search: Search, cards: Cards, feasting: bool) -> Pseudocode:
    """It has no lines for somebody's own solver."""
    if search.rival:
        return _with_stack(search.level, search.rival, feasting)
    if cards:
        return _with_cards(search.level, cards)
    muddy = search.level.has_mud
    match search.solver:
        case "bfs":
            return _with_queue(
                say("take the oldest"), say("at steps + 1, even in mud") if muddy else say("at steps + 1")
            )
        case "dijkstra":
            return _with_queue(say("take the cheapest"), say("at cost + 1, or + 3 in mud"))
        case "astar":
            price = say("at g + 1, or + 3 in mud") if muddy else say("at g + 1")
            return _with_queue(say("take the least f = g + h"), price, say("# g: cost so far, h: a guess"))
        case "wall":
            return Pseudocode(_WALL_FOLLOWER, found_line=0, failed_line=5)
    return Pseudocode()
