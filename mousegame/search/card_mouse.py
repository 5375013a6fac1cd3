"""A mouse that follows any list of cards, even one that gets stuck or goes in circles."""

from collections.abc import Iterator, Sequence
from copy import copy
from typing import Literal, NamedTuple

from mousegame.maze import Direction, Level, Tile, directions
from mousegame.maze.cards import THREAD, Card, spell_cards
from mousegame.maze.rivals import CARDS_SOLVER
from mousegame.search.flat import FlatMaze, as_ints, packed
from mousegame.search.orders import CRUMB, NEARER, find_surroundings, ways_with
from mousegame.search.record import Search, walked

Ending = Literal["cheese", "stuck", "circles"]


class Knot(NamedTuple):
    """One tile of the thread."""

    tile: Tile
    facing: Direction  # when the tile was put on the thread
    number: int  # two threads are the same if their last knots have the same number


class CardMouse:
    def __init__(self, level: Level) -> None:
        self.level, self.maze = level, FlatMaze(level)
        self._order = directions(level.order)
        self.here, self.facing = level.mouse, self._order[0]
        self.marked = {self.here}
        self.thread = [Knot(self.here, self.facing, 0)]
        self.moves = 0
        self.circling = False
        self._surroundings = find_surroundings(self.maze, smells=True)
        self._on_thread = {self.here}
        # These two go back only to the last new mark, since no circle can be longer than that.
        self._seen = {self.state}
        self._untied: dict[tuple[int, Tile], int] = {}  # a knot that is tied again gets its old number

    def copy(self) -> "CardMouse":
        twin = copy(self)
        twin.marked, twin.thread, twin._on_thread = set(self.marked), list(self.thread), set(self._on_thread)
        twin._seen, twin._untied = set(self._seen), dict(self._untied)
        return twin

    @property
    def at_cheese(self) -> bool:
        return bool(self.level.cheese_mask[self.here])

    @property
    def state(self) -> tuple[int, Direction, int]:
        """Its thread, facing and marks. If these come again, so will all that followed."""
        return self.thread[-1].number, self.facing, len(self.marked)

    def offered_by(self, card: Card) -> Sequence[Direction]:
        """The ways that a card points, open or not."""
        if card == THREAD:
            return [Direction.between(self.here, knot.tile) for knot in self.thread[-2:-1]]
        return card.ways(self._order, self.facing, self._ways_with(NEARER) if card.step == "nearer" else ())

    def way_by(self, card: Card) -> Direction | None:
        """Where a card leads from here, if it can be followed."""
        return self._first_open(self.offered_by(card), card.new)

    def move(self, cards: Sequence[Card]) -> bool:
        """Follow a crumb, or else the first card that can be followed. Returns False if it is stuck."""
        if self.level.lures and (way := self._first_open(self._ways_with(CRUMB), new=True)) is not None:
            self.step(way)
            return True
        for card in cards:
            if (way := self.way_by(card)) is not None:
                self.step(way, by_thread=card == THREAD)
                return True
        return False

    def walk(self, cards: Sequence[Card]) -> Iterator[Tile]:
        """Move until it has the cheese or gives up, and yield each tile that it steps to."""
        while not (self.at_cheese or self.circling) and self.move(cards):
            yield self.here

    @property
    def ending(self) -> Ending:
        """Why its walk is over."""
        return "cheese" if self.at_cheese else "circles" if self.circling else "stuck"

    def step(self, way: Direction, by_thread: bool = False) -> None:
        self.here, self.moves = way.beside(self.here), self.moves + 1
        if self.here not in self.marked:
            self.marked.add(self.here)
            self._seen, self._untied = set(), {}
        if self.here in self._on_thread:
            self._wind_in()
        else:
            number = self._untied.get((self.thread[-1].number, self.here), self.moves)
            self.thread.append(Knot(self.here, way, number))
            self._on_thread.add(self.here)
        self.facing = self.thread[-1].facing if by_thread else way
        self.circling = self.state in self._seen
        self._seen.add(self.state)

    def _wind_in(self) -> None:
        """Take the thread back to this tile, which cuts out the loop that was just walked."""
        while self.thread[-1].tile != self.here:
            knot = self.thread.pop()
            self._on_thread.remove(knot.tile)
            self._untied[self.thread[-1].number, knot.tile] = knot.number

    def _ways_with(self, bit: int) -> list[Direction]:
        return ways_with(bit, self._surroundings[self.maze.cell(self.here)], self.level.order)

    def _first_open(self, ways: Sequence[Direction], new: bool) -> Direction | None:
        for way in ways:
            if self.level.is_open(tile := way.beside(self.here)) and not (new and tile in self.marked):
                return way
        return None


def run_cards(level: Level, cards: Sequence[Card]) -> tuple[Search, Ending]:
    mouse = CardMouse(level)
    trail = packed(mouse.maze.start)
    trail.extend(map(mouse.maze.cell, mouse.walk(cards)))
    solver = CARDS_SOLVER + spell_cards(cards)
    return walked(solver, mouse.maze, as_ints(trail), gave_up=not mouse.at_cheese), mouse.ending
