"""What every solver hands back: the route, and a record of how it was found."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from mousegame.maze import Direction, Ints, Level, LevelError, Mask, Rival, Tile, directions
from mousegame.search.flat import FlatMaze, as_ints, packed


class Fault(NamedTuple):
    """How somebody's own mouse went wrong."""

    cause: str
    source: str = ""  # the solver, as the user named it
    line: int | None = None
    code: tuple[tuple[int, str], ...] = ()  # that line and its neighbours, each with its number
    tile: Tile | None = None  # where it tried to go

    def error(self) -> LevelError:
        return LevelError(self.cause, self.line, self.source)


if TYPE_CHECKING:  # plain `solve` starts sooner without it
    from mousegame.search.markings import Markings, WholeRun

NEVER = np.iinfo(np.int32).max


class Move(NamedTuple):
    direction: Direction
    backtrack: bool


class QueueLog(NamedTuple):
    """Everything that ever joined the queue of a search that does not walk, in order of joining."""

    cells: Ints
    joined: Ints  # the move that added it
    rank: Ints  # the lowest is taken first
    cost: Ints | None = None  # of the way by which it was reached; None if the search only counts steps


@dataclass(frozen=True, eq=False)
class Search:
    """A finished search. Public: `found`, `route`, `length`, `cost`, `moves`, `backtracks` and `visited`."""

    solver: str
    maze: FlatMaze
    trail: Ints  # the cell in hand at the start and after each move
    route: Ints  # n×2, empty if no cheese was found
    visited: int
    queue: QueueLog | None = None
    gave_up: bool = False  # it stopped, but that does not show that there is no route
    fault: Fault | None = None  # what cut short a mouse that somebody else wrote
    markings: "Markings | None" = None  # what an mms mouse drew and logged
    whole: "WholeRun | None" = None  # its runs and score, if it was let go on past the cheese
    carried: int = 0  # how many places on the trail are no moves, since it was being put back at the start
    rival: Rival | None = None  # set if it is a depth-first search

    def __repr__(self) -> str:
        figures = ("solver", "found", "length", "moves", "backtracks", "visited")
        return f"Search({', '.join(f'{name}={getattr(self, name)!r}' for name in figures)})"

    @property
    def level(self) -> Level:
        return self.maze.level

    @property
    def found(self) -> bool:
        return len(self.route) > 0

    @property
    def length(self) -> int | None:
        return len(self.route) - 1 if self.found else None

    @property
    def cost(self) -> int | None:
        """The time that the route takes, in steps. It is the length, but for mud."""
        rows, cols = self.route[1:].T
        return int(self.level.costs()[rows, cols].sum()) if self.found else None

    @property
    def moves(self) -> int:
        return self.last_moment - self.carried

    @property
    def last_moment(self) -> int:
        return len(self.trail) - 1

    @property
    def backtracks(self) -> int:
        return 0 if self.queue else self.moves - (self.visited - 1)

    @cached_property
    def first_visit(self) -> Ints:
        """For each cell, the move that first reached it, or NEVER."""
        moments = np.full(self.maze.size, NEVER, dtype=np.int32)
        np.minimum.at(moments, self.trail, np.arange(len(self.trail), dtype=np.int32))
        return moments

    @cached_property
    def advances(self) -> Mask:
        """For each place on the trail, whether its tile was new."""
        is_new: Mask = self.first_visit.take(self.trail) == np.arange(len(self.trail), dtype=np.int32)
        return is_new

    @cached_property
    def dead_ends(self) -> Ints:
        """The moves that end in a dead end: an advance, with a backtrack next."""
        if self.queue:
            return np.zeros(0, dtype=np.int64)
        return np.flatnonzero(self.advances[1:-1] & (self.trail[2:] == self.trail[:-2])) + 1

    def move(self, number: int) -> Move:
        """The move that leads from place `number` on the trail to the next."""
        offset = int(self.trail[number + 1] - self.trail[number])
        return Move(Direction(self.maze.offsets.index(offset)), not self.advances[number + 1])

    def facing_at(self, moment: int) -> Direction:
        """How a depth-first rival faces after so many moves: as it did when it first came to that tile."""
        entered = int(self.first_visit[self.trail[moment]])
        return self.move(entered - 1).direction if entered else directions(self.level.order)[0]

    def each_move(self) -> Iterator[Move]:
        return map(self.move, range(self.last_moment))


def walked(solver: str, maze: FlatMaze, trail: Ints, gave_up: bool = False) -> Search:
    """The record of a mouse that may cross its own path. Its route is the walk with the loops cut out."""
    route = without_loops(trail) if maze.level.cheese_mask[maze.tile(trail[-1])] else []
    visited = np.zeros(maze.size, dtype=bool)
    visited[trail] = True
    return Search(solver, maze, trail, maze.tiles(route), int(visited.sum()), gave_up=gave_up)


def searched(rival: Rival, maze: FlatMaze, trail: Ints) -> Search:
    return replace(walked(rival.solver, maze, trail), rival=rival)


def without_loops(trail: Ints) -> list[int]:
    """From each cell, go on as the walk did when it left that cell for the last time."""
    lowest = trail.min()
    last_visit = np.zeros(trail.max() - lowest + 1, dtype=np.int32)
    np.maximum.at(last_visit, trail - lowest, np.arange(len(trail), dtype=np.int32))
    cells, last, place, route = trail.data, last_visit[trail - lowest].data, 0, []
    while place < len(cells):
        route.append(cells[place])
        place = last[place] + 1
    return route


def queued(solver: str, maze: FlatMaze, taken: Ints, queue: QueueLog) -> Search:
    """The record of a search that took cells from a queue. Its route is traced back from the cheese."""
    route = packed()
    if maze.level.cheese_mask[maze.tile(taken[-1])]:
        last_joined = np.zeros(maze.size, dtype=np.int32)
        np.maximum.at(last_joined, queue.cells, queue.joined)
        cells, joined, move = taken.data, last_joined.data, len(taken)
        while move:
            route.append(cells[move - 1])
            move = joined[cells[move - 1]]
    trail = taken if route else np.append(taken, taken[-1])  # expanding the last tile is a move too
    return Search(solver, maze, trail, maze.tiles(as_ints(route)[::-1]), len(taken), queue)
