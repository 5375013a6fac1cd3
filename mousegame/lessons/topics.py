"""Small mazes that each show one idea, with tiles large enough to read from the back of a room."""

from dataclasses import replace
from typing import NamedTuple

from mousegame.formats import parse
from mousegame.lessons.demonstration import Source, own_rivals
from mousegame.maze import NO_THINGS, Level, Things
from mousegame.maze.rivals import CAST, DFS
from mousegame.maze.things import things_on
from mousegame.phrases import say


class Topic(NamedTuple):
    idea: str
    solvers: list[Source]
    level: Level
    things: Things = NO_THINGS


def _topic(name: str, idea: str, solvers: tuple[str, ...], picture: str) -> Topic:
    """In the picture, * is a crumb. With no solvers, it is the usual rival's."""
    rows = picture.split()
    level = replace(parse("\n".join(rows).replace("*", ".").encode(), {}).level, name=name)
    crumbs = [(row, line.index("*")) for row, line in enumerate(rows) if "*" in line]
    return Topic(idea, list(solvers) or own_rivals(level), level, things_on(crumbs=crumbs))


TOPICS = (
    _topic(say("Depth-first"), say("A stack leads out of dead ends."), (), """
        M...#....
        .##.#.##.
        .#....#..
        .####.#.#
        ...#..#..
        .#.#.###.
        .#.#...#C
    """),
    _topic(say("Breadth-first"), say("A queue finds the fewest steps."), ("bfs",), """
        ...#.....
        .#.#.###.
        .#.....#.
        ...M#..#C
        .##.#....
        .#..###.#
        ...#.....
    """),
    _topic(say("Mud"), say("Fewest steps is not least time."), ("bfs", "dijkstra"), """
        .......
        .#####.
        M~~~~~C
        .#~~~#.
        .##~##.
        ..~~~..
    """),
    _topic(say("A*"), say("A guess steers the search."), ("astar",), """
        ........
        ...###..
        .....#..
        M....#.C
        ...###..
        ........
    """),
    _topic(say("Wall follower"), say("It never reaches an island."), ("wall",), """
        M........
        ..#####..
        #.#...#.#
        ..#.#C#..
        ..#.###..
        #.......#
        ...#.#...
    """),
    _topic(say("Compare"), say("Four searches on one clock."), (DFS.solver, "bfs", "astar", "wall"), """
        .............
        .###.#.#.###.
        ..M..#.....#.
        .#.#.###.#.#.
        .........#..C
        .#.#.#.###.##
        ...#.....#...
    """),
    _topic(say("Four rivals"), say("One search, four habits."), tuple(CAST), """
        .......#.
        .#####...
        .#...##.#
        M..#....C
        .#...#.#.
        .###.#.#.
        .....#...
    """),
    _topic(say("A crumb"), say("It comes before every card."), (), """
        M#.......
        .#.#####.
        .*.#...#.
        .###.#.#.
        .#...#...
        .#######.
        ..C#.....
    """),
    _topic(say("Circles"), say("A mouse must mind its marks."), ("cards:nearer, any",), """
        .........
        ...####..
        ......#..
        M.....#.C
        ......#..
        ...####..
        .........
    """),
)  # fmt: skip
