"""Small mazes that each show one idea, with tiles large enough to read from the back of a room."""

from dataclasses import replace
from typing import NamedTuple

from mousegame.formats import parse
from mousegame.lessons.demonstration import Source, worth_comparing
from mousegame.maze import Level
from mousegame.phrases import say


class Topic(NamedTuple):
    idea: str
    solvers: list[Source]
    level: Level


def _topic(name: str, idea: str, solvers: tuple[str, ...], picture: str) -> Topic:
    level = replace(parse("\n".join(picture.split()).encode(), {}).level, name=name)
    return Topic(idea, list(solvers) or worth_comparing(level), level)


TOPICS = (
    _topic(say("Depth-first"), say("A stack leads out of dead ends."), ("dfs",), """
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
    _topic(say("Compare"), say("Four searches on one clock."), (), """
        .............
        .###.#.#.###.
        ..M..#.....#.
        .#.#.###.#.#.
        .........#..C
        .#.#.#.###.##
        ...#.....#...
    """),
)  # fmt: skip
