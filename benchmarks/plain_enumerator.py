"""The obvious way to find the best crates: the tests' reference, and the benchmark's baseline."""

from mousegame.maze import Level
from mousegame.search.flat import CHEESE, CLOSED, FlatMaze


def best_moves(level: Level) -> int | None:
    """Rerun the search for every set of tiles that the mouse enters. No other crate can change it."""
    maze = FlatMaze(level)
    empty = maze.cells()
    scores = []
    placements: set[frozenset[int]] = {frozenset()}
    for size in range(level.crates + 1):
        larger = set()
        for crates in placements:
            cells = empty.copy()
            for crate in crates:
                cells[crate] = CLOSED
            if walk := _search(maze, cells):
                scores.append(walk[0])
                if size < level.crates:
                    larger |= {crates | {cell} for cell in walk[1]}
        placements = larger
    return max(scores, default=None)


def _search(maze: FlatMaze, cells: bytearray) -> tuple[int, list[int]] | None:
    """The moves, and the cells entered between the mouse and the cheese; None if there is no route."""
    stack, entered, moves = [maze.start], [], 0
    while stack:
        here = stack[-1]
        if cells[here] == CHEESE:
            return moves, entered[:-1]
        cells[here] = CLOSED
        moves += 1
        for offset in maze.ordered_offsets:
            if cells[here + offset]:
                stack.append(here + offset)
                entered.append(here + offset)
                break
        else:
            stack.pop()
    return None
