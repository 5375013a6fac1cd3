"""Everything that each version of the game is asked. probe.py has a function for each kind of trial."""

from collections.abc import Iterator
from datetime import date, timedelta
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from scripts.releases.typed_levels import typed_level


class Trial(NamedTuple):
    kind: str
    given: Any  # for a typed level, the names of its form and habits
    files: dict[str, str]


ROUTE = [(1, 1), (2, 1), (3, 1), (3, 2), (3, 3), (3, 4)]
FILES = {
    "input.txt": "3 4\n1 1\n3 4\n2\n2 2\n1 4\n",
    "a.txt": "M..#\n.#..\n...C\n",
    "matrix.txt": "0 0 0\n2 2 0\n0 0 0\n",
    "sealed.txt": "M#.\n##.\n..C\n",
    "route.txt": "".join(f"{row} {col}\n" for row, col in ROUTE),
    "mouse.py": "def solve(level):\n    yield from [(1, 0), (2, 0), (2, 1), (2, 2), (2, 3)]\n",
    "ann.py": f"for tile in {ROUTE}:\n    print(*tile)\n",
}
LEVEL_FLAGS = ["--order RDUL", "--origin 0", "--mouse 1,2", "--cheese 2,3", "--cheese border", "--wall #"]
SOLVERS = [f"--solver {name}" for name in ("dfs", "bfs", "dijkstra", "astar", "wall", "mouse.py")]
# Each command line is tried as it is, and with each of its flags, whole and shortened in every way.
COMMANDS = {
    "": ["--version"],
    "a.txt": LEVEL_FLAGS,
    "play a.txt": [*LEVEL_FLAGS, "--difficulty hard", "--no-clock", "--players 2"],
    "play a.txt --solver bfs": ["--solver mouse.py", "--timeout 9"],
    "play a.txt --players 2": ["--no-rival"],
    "play teapot": [],
    "watch a.txt": [*LEVEL_FLAGS, "--solver bfs", "--speed 3", "--route route.txt", "--timeout 9"],
    "edit": [],
    "edit new.txt": [],
    "edit a.txt": LEVEL_FLAGS,
    "solve": ["--draw", "--json"],
    "solve a.txt": [*LEVEL_FLAGS, "--output b.txt", "-o b.txt", "--draw", "--timeout 9"],
    "solve a.txt --json": SOLVERS,
    "solve matrix.txt": ["--draw", "--cheese border"],
    "solve sealed.txt": ["--json", "-o b.txt"],
    "routes a.txt": [*LEVEL_FLAGS, "--limit 1", "--count", "--json"],
    "routes sealed.txt": ["--count"],
    "verify a.txt route.txt": [*LEVEL_FLAGS, "--expect dfs", "--expect shortest", "--json"],
    "grade ann.py --json --levels a.txt": [*LEVEL_FLAGS, "--expect dfs", "--timeout 9", "--output marks"],
    "grade ann.py": ["--levels a.txt"],
    "check a.txt": ["--json"],
    "check a.txt --json": LEVEL_FLAGS,
    "check teapot sealed.txt --json": [],
    "generate --seed 1": ["--size 7x9"],
    "generate --size 7x9 --seed 1": [
        "--algorithm prim", "--loops 0.2", "--seed 2", "--crates 1", "--to picture", "--bare",
        "--output b.txt",
    ],
    "convert a.txt": ["--to coordinates", "--to picture", "--to matrix"],
    "convert a.txt --to matrix": [*LEVEL_FLAGS, "--bare", "--output b.txt"],
    "export a.txt": ["--output b.png", "-o b.gif"],
    "export a.txt -o b.svg": [*LEVEL_FLAGS, "--solution", "--worksheet"],
}  # fmt: skip
NO_ROUTE = [
    "", "-1", "No path", "no solution", "Mouse can't get out", "Impossible", "Not found", "Blocked",
    "Dead end", "Stack is empty", "无解", "没有通路", "迷宫不通", "此路不通", "没有通道", "死路",
]  # fmt: skip
EXPRESSIONS = [
    "solve(load('a.txt')).route.tolist()",
    "solve(load('a.txt'), 'bfs', 'RDUL').route.tolist()",
    "solve(load('a.txt'), solver='mouse.py').moves",
    "[getattr(solve(load('a.txt')), name) for name in ('found', 'length', 'moves', 'backtracks', 'visited')]",
    "solve(load('sealed.txt')).length",
    "[route.tolist() for route in routes(load('a.txt'))]",
    "count_routes(load('a.txt'))",
    "load('a.txt', order='RDUL', origin=0).order",
    "list(load('a.txt').neighbours((0, 0)))",
    "Level([[0, 1], [0, 0]], (0, 0), [(1, 1)], 'RDUL', 0, 'name', 'author', 'hint').hint",
    "generate(rows=7, cols=9, algorithm='prim', seed=1, loops=0.1).walls.tolist()",
    "issubclass(LevelError, ValueError)",
]


def all_trials(levels: int, seed: int, checkout: Path) -> Iterator[Trial]:
    random = Random(seed)
    for _ in range(levels):
        text, habits = typed_level(random)
        yield Trial("level", habits, {"level.txt": text})
    for path in sorted(checkout.glob("levels/*/*.txt")):
        yield Trial("bundled", path.stem, {})
    yield from generated_levels(random)
    yield from (Trial("command", words, FILES) for words in command_lines())
    yield from route_files(random)
    yield from (Trial("python", expression, FILES) for expression in EXPRESSIONS)


def generated_levels(random: Random) -> Iterator[Trial]:
    for algorithm in ("backtracker", "prim", "kruskal", "rooms", "scatter") * 30:
        size = random.randint(5, 40), random.randint(5, 40)
        yield Trial("seed", [*size, algorithm, random.randrange(10**6), random.choice([0, 0, 0.1, 0.5])], {})
    for number in [*range(1, 13), 20, 25, 41, 99]:
        for mixed in ("", "M"):
            yield Trial("endless", f"{mixed}{number}-{random.randrange(10**5)}", {})
    first = date(2027, 1, 1) + timedelta(random.randrange(1000))
    yield from (Trial("daily", str(first + timedelta(day)), {}) for day in range(7))


def command_lines() -> Iterator[list[str]]:
    for line, options in COMMANDS.items():
        yield line.split()
        for flag, *value in map(str.split, options):
            for short in {flag[:end] for end in range(3, len(flag))} | {flag}:
                yield [*line.split(), short, *value]


def route_files(random: Random) -> Iterator[Trial]:
    for text in NO_ROUTE:
        for level in ("sealed.txt", "a.txt"):
            yield Trial("command", ["verify", level, "said.txt"], FILES | {"said.txt": text + "\n"})
    for _ in range(150):
        tile = random.choice(["{0} {1}", "({0},{1})", "({0}, {1})", "[{0}][{1}]", "({0},{1},2)", "{0},{1}"])
        between = random.choice(["\n", "\n", "\r\n", " ", "->", " -> ", " → ", ", "])
        route = random.choice([ROUTE, ROUTE, ROUTE, ROUTE[::-1], ROUTE[:2] + ROUTE[3:]])
        heading = random.choice(["", "", "Path:\n", "迷宫路径如下：\n", "The route is: "])
        total = random.choice(["", "\n", "\n", "\nTotal: 5 steps\n", "\n共5步\n"])
        text = heading + between.join(tile.format(*place) for place in route) + total
        yield Trial("command", ["verify", "a.txt", "said.txt"], FILES | {"said.txt": text})
