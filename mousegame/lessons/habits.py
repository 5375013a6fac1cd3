"""A rival's rule in words, exact enough to follow with a pencil."""

from functools import reduce

from mousegame.maze import Direction, Level, Rival, directions
from mousegame.maze.cards import COMPASS, TURNS, Cards, why_not_sure
from mousegame.maze.rivals import DFS
from mousegame.phrases import Phrase, say

_WAYS = {
    **{step: way.word for step, way in zip(COMPASS, Direction, strict=True)},
    "ahead": say("straight on"),
    "turn-left": say("a left turn"),
    "turn-right": say("a right turn"),
    "turn-back": say("the way behind it"),
    "nearer": say("a way nearer the cheese"),
}


def cards_in_use(rival: Rival) -> Cards:
    """Those that lead onto new tiles. Once all four ways have been offered, no later one is followed."""
    cards, back = tuple(dict.fromkeys(rival.advances)), rival.cards[len(rival.advances)]
    return next(cards[:end] for end in range(len(cards) + 1) if not why_not_sure([*cards[:end], back]))


def minds_facing(rival: Rival) -> bool:
    return any(card.step in TURNS for card in cards_in_use(rival))


def search_rule(level: Level, rival: Rival) -> Phrase:
    a, b, c, d = (way.word for way in directions(level.order))
    order = say("{a}, {b}, {c}, {d}", a=a, b=b, c=c, d=d)
    if level.rivals == (DFS,) == (rival,):
        return say(
            "The mouse takes the first open, unmarked way of {ways}. With none, it goes back.", ways=order
        )
    ways = [_WAYS.get(card.step, order) for card in cards_in_use(rival)]
    return say(
        "{name} takes the first open, unmarked way of: {ways}. With none, it goes back.",
        name=rival.name,
        ways=reduce(lambda first, second: say("{first}; then {second}", first=first, second=second), ways),
    )


def small_print(level: Level, *rivals: Rival) -> list[Phrase]:
    """What `search_rule` leaves open."""
    notes = []
    if any(map(minds_facing, rivals)):
        notes.append(
            say(
                "A mouse starts facing {way}. Back on a tile, it faces as it did when it first came there.",
                way=directions(level.order)[0].word,
            )
        )
    if any(card.step == "nearer" for rival in rivals for card in cards_in_use(rival)):
        notes.append(
            say(
                "Nearer means fewer rows plus columns to the nearest cheese. Ties go by the order {order}.",
                order=level.order,
            )
        )
    return notes


def crumb_rule(level: Level) -> Phrase:
    return say(
        "An unmarked crumb beside it comes before all else. Ties go by the order {order}.", order=level.order
    )
