"""Where crates and crumbs may go, what a placement scores, and what a score earns."""

from collections import Counter
from dataclasses import dataclass

from mousegame.maze import NO_THINGS, Level, Thing, Things, Tile, with_things
from mousegame.maze.things import counted, tiles_with
from mousegame.phrases import Phrase, say
from mousegame.race.pacing import MOST_STARS
from mousegame.search import Search
from mousegame.search.dfs import first_to_cheese, rival_searches

STAR_PERCENTS = (50, 80, 100)  # of the most that the things can add
WORTHWHILE = 1.5  # the best of a puzzle that the game makes or ships is this many times the plain moves
SEALED = say("There is no puzzle: the cheese cannot be reached.")


def search_with_things(level: Level, things: Things = NO_THINGS) -> Search:
    """Of a pair, this is the search that counts: the first to a cheese."""
    return first_to_cheese(rival_searches(with_things(level, things)))


def has_room(level: Level, tile: Tile) -> bool:
    """Whether a thing could go here. This does not ask whether a crate would block every route."""
    return level.is_open(tile) and tile != level.mouse and not level.cheese_mask[tile]


def fits(level: Level, things: Things) -> bool:
    return Counter(things.values()) <= Counter(level.supply) and all(has_room(level, tile) for tile in things)


def score(level: Level, things: Things) -> int | None:
    """The rival's moves, or None if the placement is against the rules."""
    if not fits(level, things):
        return None
    search = search_with_things(level, things)
    return search.moves if search.found else None


@dataclass(frozen=True)
class Answer:
    """The best placement that is known. Both counts of moves are None if the level is sealed."""

    plain_moves: int | None  # with nothing placed
    moves: int | None
    things: Things
    proved: bool  # False if the search for it was cut short

    @property
    def gain(self) -> int:
        return (self.moves or 0) - (self.plain_moves or 0)

    @property
    def no_puzzle(self) -> Phrase | None:
        if self.moves is None:
            return SEALED
        if self.proved and not self.gain:
            return say("There is no puzzle: nothing that you place makes the search longer.")
        return None

    @property
    def is_worthwhile(self) -> bool:
        return self.proved and self.gain > 0 and (self.moves or 0) >= WORTHWHILE * (self.plain_moves or 0)

    @property
    def targets(self) -> list[int]:
        """The moves that earn one, two and three stars. Gaining nothing never earns one."""
        gain = max(self.gain, 1)
        return [(self.plain_moves or 0) - (-gain * percent // 100) for percent in STAR_PERCENTS]

    def stars(self, moves: int, hinted: bool = False) -> int:
        earned = sum(moves >= target for target in self.targets)
        return min(earned, MOST_STARS - 1) if hinted else earned

    def as_json(self, origin: int) -> dict[str, object]:
        places = {
            f"best_{thing}s": [[row + origin, col + origin] for row, col in tiles_with(self.things, thing)]
            for thing in Thing
        }
        return {"best_moves": self.moves, **places, "proved": self.proved}

    def lines(self, level: Level) -> list[str]:
        """For the terminal, which is always in English."""
        if self.no_puzzle:
            return [self.no_puzzle]
        proof = "proved" if self.proved else "the best found; the search was cut short, so it is not proved"
        places = {
            thing: ", ".join(map(level.label, tiles_with(self.things, thing))) for thing in level.supply
        }
        return [
            f"Best with {counted(level.supply)}: {self.moves:,} moves ({proof})",
            *(f"{thing.title()}s at: {tiles or 'none'}" for thing, tiles in places.items()),
            "Stars at: {:,}, {:,} and {:,} moves".format(*self.targets),
        ]
