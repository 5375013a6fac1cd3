"""Where crates may go, what a placement scores, and what a score earns."""

from collections.abc import Collection
from dataclasses import dataclass

from mousegame.maze import Level, Tile, with_crates
from mousegame.phrases import Phrase, say
from mousegame.race.pacing import MOST_STARS
from mousegame.search import Search
from mousegame.search.dfs import depth_first

Crates = tuple[Tile, ...]

STAR_PERCENTS = (50, 80, 100)  # of the most that crates can add
WORTHWHILE = 1.5  # the best of a puzzle that the game makes or ships is this many times the plain moves
SEALED = say("There is no puzzle: the cheese cannot be reached.")


def search_with_crates(level: Level, crates: Collection[Tile] = ()) -> Search:
    return depth_first(with_crates(level, crates))


def has_room(level: Level, tile: Tile) -> bool:
    """Whether a crate could stand here. This does not ask whether it would block every route."""
    return level.is_open(tile) and tile != level.mouse and not level.cheese_mask[tile]


def fits(level: Level, crates: Collection[Tile]) -> bool:
    return len(crates) <= level.crates and all(has_room(level, tile) for tile in crates)


def score(level: Level, crates: Collection[Tile]) -> int | None:
    """The rival's moves, or None if the placement is against the rules."""
    if not fits(level, crates):
        return None
    search = search_with_crates(level, crates)
    return search.moves if search.found else None


@dataclass(frozen=True)
class Answer:
    """The best placement that is known. Both counts of moves are None if the level is sealed."""

    plain_moves: int | None  # with no crates
    moves: int | None
    crates: Crates
    proved: bool  # False if the search for it was cut short

    @property
    def gain(self) -> int:
        return (self.moves or 0) - (self.plain_moves or 0)

    @property
    def no_puzzle(self) -> Phrase | None:
        if self.moves is None:
            return SEALED
        if self.proved and not self.gain:
            return say("There is no puzzle: no crate makes the search longer.")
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
        tiles = [[row + origin, col + origin] for row, col in self.crates]
        return {"best_moves": self.moves, "best_crates": tiles, "proved": self.proved}

    def lines(self, level: Level) -> list[str]:
        """For the terminal, which is always in English."""
        if self.no_puzzle:
            return [self.no_puzzle]
        proof = "proved" if self.proved else "the best found; the search was cut short, so it is not proved"
        crates = "1 crate" if level.crates == 1 else f"{level.crates} crates"
        return [
            f"Best with {crates}: {self.moves:,} moves ({proof})",
            f"Crates at: {', '.join(map(level.label, self.crates)) or 'none'}",
            "Stars at: {:,}, {:,} and {:,} moves".format(*self.targets),
        ]
