"""A level: walls, mud, a mouse and its cheeses, and the one rule of what a step costs."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from mousegame.maze.errors import LevelError
from mousegame.maze.rivals import DFS, Rivals, check_rivals
from mousegame.maze.things import Thing, Things, tiles_with
from mousegame.maze.tiles import DEFAULT_ORDER, Ints, Mask, Tile, check_order, directions
from mousegame.phrases import excerpt, say

MAX_SIDE = 2048
BLOCKED, FLOOR_COST, MUD_COST = 0, 1, 3  # the time that it takes to enter a tile
GOALS = ["first", "most"]  # a race to any cheese, or a feast
MOST_FEAST_CHEESES, MOST_THINGS, MOST_CARRIED = 12, 5, 3


def check_size(rows: int, cols: int, line: int | None = None, least: int = 1) -> None:
    if not (least <= rows <= MAX_SIDE and least <= cols <= MAX_SIDE):
        raise LevelError(
            say(
                "the maze cannot be {rows}×{cols}: each side must be {least} to {most:,} tiles",
                rows=rows, cols=cols, least=least, most=MAX_SIDE,
            ),
            line,
        )  # fmt: skip


def check_goal(goal: str) -> str:
    if (known := str(goal).lower()) not in GOALS:
        goals = say("{first} or {second}", first=", ".join(GOALS[:-1]), second=GOALS[-1])
        raise LevelError(say("goal must be {goals}, not “{value}”", goals=goals, value=excerpt(str(goal))))
    return known


def check_count(key: str, count: int, most: int) -> None:
    if not 0 <= count <= most:
        raise LevelError(say("{key} must be 1 to {most}, not “{value}”", key=key, most=most, value=count))


def check_kind(goal: str, cheeses: int, crates: int, crumbs: int, carry: int, rivals: Rivals) -> None:
    check_count("crates", crates, MOST_THINGS)
    check_count("crumbs", crumbs, MOST_THINGS)
    check_count("carry", carry, MOST_CARRIED)
    if crates + crumbs > MOST_THINGS:
        raise LevelError(say("a puzzle has at most {most} crates and crumbs together", most=MOST_THINGS))
    puzzle = "crates" if crates else "crumbs" if crumbs else ""
    if carry and puzzle:
        raise LevelError(
            say("a level is an ambush or a puzzle, not both; remove “carry” or “{key}”", key=puzzle)
        )
    if carry and goal == "most":
        raise LevelError(say("a level is an ambush or a feast, not both; remove “carry” or “goal: most”"))
    if goal == "most" and puzzle:
        raise LevelError(
            say("a level is a feast or a puzzle, not both; remove “goal: most” or “{key}”", key=puzzle)
        )
    if len(check_rivals(rivals)) > 1 and not (puzzle or carry):
        raise LevelError(
            say("a pair of rivals needs a puzzle or an ambush; add “crates”, “crumbs” or “carry”")
        )
    if goal == "most" and cheeses > MOST_FEAST_CHEESES:
        raise LevelError(
            say("a feast has at most {most} cheeses, not {count:,}", most=MOST_FEAST_CHEESES, count=cheeses)
        )


def _mud_on_floor(mud: Mask, walls: Mask) -> Mask:
    if not mud.any():
        return np.broadcast_to(False, walls.shape)  # takes no memory
    if mud.shape != walls.shape:
        raise LevelError(say("the mud must be a table of the same size as the walls"))
    return _frozen(mud & ~walls)


def _frozen(mask: Mask) -> Mask:
    """A copy over immutable bytes, which cannot even be made writeable again."""
    return np.frombuffer(mask.tobytes(), dtype=bool).reshape(mask.shape)


def _tiles_of(mask: Mask) -> tuple[Tile, ...]:
    """The tiles that are set, in reading order."""
    numbers = np.arange(max(mask.shape), dtype=object)  # shared, since there may be millions of tiles
    rows, cols = np.divmod(np.flatnonzero(mask), mask.shape[1])
    return tuple(zip(numbers[rows], numbers[cols], strict=True))


def first_outside(tiles: Ints, shape: tuple[int, ...]) -> int | None:
    """The index of the first of n×2 tiles that is not in a maze of this shape."""
    if not len(tiles) or (tiles.min() >= 0 and tiles[:, 0].max() < shape[0] and tiles[:, 1].max() < shape[1]):
        return None
    return int(((tiles < 0) | (tiles >= shape)).any(axis=1).argmax())


@dataclass(frozen=True, eq=False, init=False)
class Level:
    """An immutable maze. Its tiles count from 0; `origin` only says how its files write them."""

    walls: Mask
    mouse: Tile
    cheeses: tuple[Tile, ...]
    order: str
    origin: int
    name: str
    author: str
    hint: str
    mud: Mask
    goal: str
    crates: int  # more than 0 makes it a puzzle
    carry: int  # more than 0 makes it an ambush
    crumbs: int  # these make it a puzzle too
    carried: Thing  # in an ambush
    rivals: Rivals
    lures: frozenset[Tile]  # crumbs that a player has put down; no file holds these
    cheese_mask: Mask = field(init=False, repr=False)

    def __init__(
        self, walls: ArrayLike, mouse: Tile, cheeses: Sequence[Tile] | Ints,
        order: str = DEFAULT_ORDER, origin: int = 1, name: str = "", author: str = "", hint: str = "",
        mud: ArrayLike = False, goal: str = "first", crates: int = 0, carry: int = 0,
        crumbs: int = 0, carried: Thing = Thing.CRATE, rivals: Rivals = (DFS,), lures: Collection[Tile] = (),
    ) -> None:  # fmt: skip
        mask = np.asarray(walls, dtype=bool)
        if mask.ndim != 2:
            raise LevelError(say("the walls must be a table of rows and columns"))
        check_size(len(mask), mask.shape[1])
        if origin not in (0, 1):
            raise LevelError(say("origin must be 0 or 1, not “{value}”", value=origin))
        if not len(cheeses):
            raise LevelError(say("a level needs at least one cheese"))
        store = vars(self).update  # plain assignment is refused, even here
        store(walls=_frozen(mask), mouse=(int(mouse[0]), int(mouse[1])), order=check_order(order))
        store(origin=origin, name=name, author=author, hint=hint)

        places = np.asarray(cheeses, dtype=np.int64)
        self._require_floor(np.array([self.mouse]))
        self._require_floor(places)
        cheese_mask = np.zeros_like(mask)
        cheese_mask[places[:, 0], places[:, 1]] = True
        store(cheeses=_tiles_of(cheese_mask), cheese_mask=_frozen(cheese_mask))
        goal = check_goal(goal)
        check_kind(goal, len(self.cheeses), crates, crumbs, carry, rivals)
        store(mud=_mud_on_floor(np.asarray(mud, dtype=bool), mask), goal=goal, crates=crates, crumbs=crumbs)
        store(carry=carry, carried=Thing(carried) if carry else Thing.CRATE)
        store(rivals=tuple(rivals), lures=frozenset(lures))

    def _require_floor(self, tiles: Ints) -> None:
        index = first_outside(tiles, self.walls.shape)
        row, col = tiles[self.walls[tiles[:, 0], tiles[:, 1]].argmax() if index is None else index]
        if not self.is_open((row, col)):
            raise LevelError(
                say("the mouse and cheeses need floor; {tile} is not", tile=self.label((row, col)))
            )

    @property
    def rows(self) -> int:
        return len(self.walls)

    @property
    def cols(self) -> int:
        return int(self.walls.shape[1])

    def contains(self, tile: Tile) -> bool:
        return 0 <= tile[0] < self.rows and 0 <= tile[1] < self.cols

    def is_open(self, tile: Tile) -> bool:
        rows, cols = self.walls.shape  # searches ask this at every step, so it calls nothing else
        return 0 <= tile[0] < rows and 0 <= tile[1] < cols and not self.walls[tile[0], tile[1]]

    def cost(self, tile: Tile) -> int:
        """The time that a step onto this tile takes, or BLOCKED."""
        if not self.is_open(tile):
            return BLOCKED
        return MUD_COST if self.mud[tile[0], tile[1]] else FLOOR_COST

    def costs(self) -> Ints:
        """The `cost` of every tile at once, in a new table."""
        table = (~self.walls).view(np.uint8)
        if self.has_mud:
            table[self.mud] = MUD_COST
        return table

    @cached_property
    def has_mud(self) -> bool:
        return any(self.mud.strides) and bool(self.mud.any())  # a dry level's is one value, seen everywhere

    @property
    def is_feast(self) -> bool:
        return self.goal == "most"

    @property
    def supply(self) -> dict[Thing, int]:
        """What the player has to put down, in a puzzle or an ambush."""
        counts = (
            {self.carried: self.carry} if self.carry else {Thing.CRATE: self.crates, Thing.CRUMB: self.crumbs}
        )
        return {thing: count for thing, count in counts.items() if count}

    def neighbours(self, tile: Tile) -> list[Tile]:
        """The open tiles next to this one, in the level's direction order."""
        return [near for way in directions(self.order) if self.is_open(near := way.beside(tile))]

    def label(self, tile: Tile) -> str:
        """The tile as people read it: `row col`."""
        return f"{tile[0] + self.origin} {tile[1] + self.origin}"

    def _facts(self) -> tuple[object, ...]:
        """All that it is, but for its walls and mud."""
        words = self.name, self.author, self.hint
        maze = self.walls.shape, self.mouse, self.cheeses, self.lures
        rules = self.order, self.goal, self.crates, self.crumbs, self.carry, self.carried, self.rivals
        return maze, rules, self.origin, words

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Level) or self._facts() != other._facts():
            return False
        dry = not (self.has_mud or other.has_mud)
        return np.array_equal(self.walls, other.walls) and (dry or np.array_equal(self.mud, other.mud))

    def __hash__(self) -> int:
        return hash((self._facts(), self.walls.tobytes()))


def named(level: Level, tile: Tile) -> str:
    """In a sentence or a table, "(2, 1)" is easier to pick out than a file's "2 1"."""
    return f"({tile[0] + level.origin}, {tile[1] + level.origin})"


def with_things(level: Level, things: Things) -> Level:
    """The maze as a mouse meets it, in which crates are walls and crumbs are lures."""
    walls = level.walls.copy()
    for tile in tiles_with(things, Thing.CRATE):
        walls[tile] = True
    return replace(level, walls=walls, lures=level.lures.union(tiles_with(things, Thing.CRUMB)))
