"""How a mouse with cards decides on each move: the ways that it tries, and why it refuses them."""

from mousegame.lessons.habits import minds_facing
from mousegame.lessons.narration import CAPITALISED, Beat, sentences, tile_at
from mousegame.lessons.pseudocode import POP_LINE, PUSH_LINE, SKIP_LINE
from mousegame.maze import Direction, Rival, Tile, directions, named
from mousegame.maze.cards import COMPASS, CRUMB, THREAD, TURNS, Card, Cards
from mousegame.maze.rivals import DFS
from mousegame.phrases import say
from mousegame.search import Search
from mousegame.search.orders import CRUMB as CRUMB_BIT
from mousegame.search.orders import NEARER, Orders, find_surroundings, ways_with
from mousegame.workshop.trial import Trial


def obstacle(search: Search, moment: int, direction: Direction, minds_marks: bool = True) -> str | None:
    """Why the mouse will not go this way now, if it will not."""
    ahead, way = direction.beside(tile_at(search, moment)), CAPITALISED[direction]
    if not search.level.contains(ahead):
        return say("{way} is outside the maze.", way=way)
    if not search.level.is_open(ahead):
        return say("{way} is a wall.", way=way)
    if minds_marks and search.first_visit[search.maze.cell(ahead)] <= moment:
        return say("{way} is already marked.", way=way)
    return None


def why_tried(search: Search, moment: int, card: Card, direction: Direction, facing: Direction) -> str:
    way, faces = direction.word, facing.word
    if card.step in COMPASS:
        return say("Its card says {way}.", way=way)
    if card == CRUMB and obstacle(search, moment, direction):
        return say("It has eaten the crumb one step {way}.", way=way)
    return {
        "ahead": say("It faces {way}, and tries straight on.", way=way),
        "turn-left": say("Facing {faces}, its left turn leads {way}.", faces=faces, way=way),
        "turn-right": say("Facing {faces}, its right turn leads {way}.", faces=faces, way=way),
        "turn-back": say("Facing {faces}, it tries turning round.", faces=faces),
        "nearer": say("A step {way} is nearer the cheese.", way=way),
        "any": say("Next in the order is {way}.", way=way),
        "crumb": say("It smells a crumb one step {way}.", way=way),
    }[card.step]


class RivalTeller:
    """Tells of a depth-first search. Each entry of its stack remembers which ways it has tried."""

    def __init__(self, search: Search, rival: Rival) -> None:
        self._search, self._orders = search, Orders(search.maze, rival)
        self.rival, self.minds_facing = rival, minds_facing(rival)

    def choices(self, tile: Tile) -> dict[Direction, Card]:
        """The four ways from a tile that it visits, in the order that it tries them there."""
        search = self._search
        facing = search.facing_at(int(search.first_visit[search.maze.cell(tile)]))
        return {way: card or CRUMB for way, card in self._orders.at(tile, facing)}

    def untried_after(self, tile: Tile, child: Tile) -> list[Direction]:
        """The directions that a stack entry has left, once it has led to `child`."""
        order = list(self.choices(tile))
        return order[order.index(Direction.between(tile, child)) + 1 :]

    def reason(self, moment: int, direction: Direction) -> str:
        """Why it tries this way now. The plain order needs no reason."""
        search, choices = self._search, self.choices(tile_at(self._search, moment))
        card = choices[direction]
        if self.rival == DFS and CRUMB not in choices.values():
            return ""
        reason = why_tried(search, moment, card, direction, search.facing_at(moment))
        if card.step in TURNS and not search.advances[moment]:
            return sentences(say("It stands as it first did here."), reason)
        return reason

    def beats(self, moment: int) -> list[Beat]:
        search = self._search
        here, there = tile_at(search, moment), tile_at(search, moment + 1)
        choices = self.choices(here)
        is_new = search.advances[moment]
        untried = list(choices) if is_new else self.untried_after(here, tile_at(search, moment - 1))
        beats: list[Beat] = []
        for direction, following in zip(untried, [*untried[1:], None], strict=False):
            reason, refusal = self.reason(moment, direction), obstacle(search, moment, direction)
            if not refusal:
                push = say(
                    "{way} is open. Push {tile} and step there.",
                    way=CAPITALISED[direction], tile=named(search.level, direction.beside(here)),
                )  # fmt: skip
                return [*beats, Beat(sentences(reason, push), PUSH_LINE, direction, card=choices[direction])]
            if following is not None and not reason:
                refusal = say("{refusal} Try {way}.", refusal=refusal, way=following.word)
            beats.append(Beat(sentences(reason, refusal), SKIP_LINE, direction, True, choices[direction]))
        pop = say(
            "No direction is left. Pop {tile} and go back to {back}.",
            tile=named(search.level, here), back=named(search.level, there),
        )  # fmt: skip
        return [*beats, Beat(pop, POP_LINE, card=THREAD)]


class CardTeller:
    """Tells of a mouse that is no depth-first search. It reads its list from the top at every move."""

    def __init__(self, search: Search, cards: Cards) -> None:
        self._search, self._cards = search, cards
        self.trial = Trial(search.level, cards)
        self._surroundings = find_surroundings(search.maze, smells=True)

    def beats(self, moment: int) -> list[Beat]:
        search, level = self._search, self._search.level
        here, order, beats = tile_at(search, moment), directions(level.order), []
        surroundings = self._surroundings[search.maze.cell(here)]
        facing, nearer = self.trial.facing_at(moment), ways_with(NEARER, surroundings, level.order)
        for card in (CRUMB, *self._cards):
            if card == THREAD and here == level.mouse:
                beats.append(Beat(say("It is at the start, so it has no thread to follow."), card=card))
                continue
            if card == THREAD:
                back = named(level, tile_at(search, moment + 1))
                return [*beats, Beat(say("It follows its thread back to {tile}.", tile=back), card=card)]
            is_crumb = card == CRUMB
            ways = (
                ways_with(CRUMB_BIT, surroundings, level.order)
                if is_crumb
                else card.ways(order, facing, nearer)
            )
            for way in ways:
                reason = why_tried(search, moment, card, way, facing)
                if refusal := obstacle(search, moment, way, minds_marks=card.new or is_crumb):
                    beats.append(Beat(sentences(reason, refusal), None, way, True, card))
                    continue
                step = say("Step {way} to {tile}.", way=way.word, tile=named(level, way.beside(here)))
                return [*beats, Beat(sentences(reason, step), None, way, card=card)]
        return beats
