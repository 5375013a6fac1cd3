"""Levels as people type them: a random maze, in a random form, with a few random habits."""

from random import Random

Grid = list[str]  # rows of # . M C

TITLES = [
    "My maze", "迷宫 第3关", "Level 2: the cellar", "10x10 maze", "Bob's maze", "Goal: cheese", "Mud: lots",
    "Crates: a story", "Legend: the lost mouse", "Carry: on", "Homework 4", "// my maze", "MAZE",
]  # fmt: skip
SETTINGS = ["name: Tea", "author: 张三", "order: RDUL", "Order: ULDR", "hint: Go left", "cheese: border"]
NEWER_SETTINGS = ["goal: most", "crates: 2"]
PICTURE_SYMBOLS = ["#.MC", "#.MC", "# SE", "# MC", "█ SE", "X.AB", "*.sg", "@-PF", "T.SG", "#.mc", "#0RE"]
MATRIX_SYMBOLS = ["1000", "2000", "10SE", "20MC", "1023", "0111"]


def typed_level(random: Random) -> tuple[str, list[str]]:
    """The text, and the names of its form and habits."""
    form = random.choice([coordinates, picture, picture, picture, matrix, matrix, program, thin_walls])
    habits = [habit for habit in HABITS if random.random() < 0.12]
    lines = form(maze(random, framed=form is thin_walls or random.random() < 0.5), random)
    for habit in habits:
        if form is picture or habit not in PICTURE_HABITS:
            lines = habit(lines, random)
    used = [habit for habit in habits if form is picture or habit not in PICTURE_HABITS]
    ending = random.choice(["\n", "\n", "\r\n"])
    text = random.choice(["", "", "", "\ufeff"]) + ending.join(lines) + random.choice([ending, ""])
    return text, [step.__name__ for step in (form, *used)]


def maze(random: Random, framed: bool) -> Grid:
    rows, cols = (2 * random.randint(2, 5) + 1 if framed else random.randint(3, 10) for _ in range(2))

    def tile(row: int, col: int) -> str:
        if framed and (row in (0, rows - 1) or col in (0, cols - 1) or row % 2 == col % 2 == 0):
            return "#"
        is_room = framed and row % 2 == col % 2 == 1
        return "#" if not is_room and random.random() < 0.28 else "."

    tiles = [[tile(row, col) for col in range(cols)] for row in range(rows)]
    first, step = (1, 2) if framed else (0, 1)
    places = [(row, col) for row in range(first, rows, step) for col in range(first, cols, step)]
    for mark, (row, col) in zip("MC", random.sample(places, 2), strict=True):
        tiles[row][col] = mark
    return ["".join(row) for row in tiles]


def spelt(grid: Grid, symbols: str) -> Grid:
    return [row.translate(str.maketrans("#.MC", symbols)) for row in grid]


def tiles_of(grid: Grid, symbol: str) -> list[tuple[int, int]]:
    return [(row, col) for row, line in enumerate(grid, 1) for col, it in enumerate(line, 1) if it == symbol]


def size_line(grid: Grid, random: Random) -> list[str]:
    return [f"{len(grid)} {len(grid[0])}"] if random.random() < 0.3 else []


def placing(grid: Grid, random: Random) -> list[str]:
    ends = {"mouse": tiles_of(grid, "M")[0], "cheese": tiles_of(grid, "C")[0]}
    return [f"{key}: {row},{col}" for key, (row, col) in ends.items()] if random.random() < 0.5 else []


# The forms


def coordinates(grid: Grid, random: Random) -> list[str]:
    size, (mouse,), (cheese,) = (len(grid), len(grid[0])), tiles_of(grid, "M"), tiles_of(grid, "C")
    walls = tiles_of(grid, "#")
    counted = [size, mouse, cheese, [len(walls)]]
    head = random.choice([counted, counted, [size, mouse, cheese], [[*size, len(walls)], mouse + cheese]])
    between, around = random.choice([" ", " ", "\t", ",", ", ", "，"]), random.choice(["{}", "{}", "({})"])
    return [around.format(between.join(map(str, numbers))) for numbers in head + walls]


def picture(grid: Grid, random: Random) -> list[str]:
    between = random.choice(["", "", "", " "])
    return size_line(grid, random) + [
        between.join(row) for row in spelt(grid, random.choice(PICTURE_SYMBOLS))
    ]


def matrix(grid: Grid, random: Random) -> list[str]:
    symbols, between = random.choice(MATRIX_SYMBOLS), random.choice(["", " ", " ", ",", ", ", "\t", ";"])
    settings = placing(grid, random) * symbols.isdigit() + ["wall: 0"] * (symbols[0] == "0")
    return size_line(grid, random) + [between.join(row) for row in spelt(grid, symbols)] + settings


def program(grid: Grid, random: Random) -> list[str]:
    start, (left, right), end = random.choice(
        [(f"int maze[{len(grid)}][{len(grid[0])}] = {{", "{}", "};"), ("maze = [", "[]", "]")]
    )
    rows = [f"    {left}{', '.join(row)}{right}," for row in spelt(grid, random.choice(["1000", "2000"]))]
    return [start, *rows, end, *placing(grid, random)]


def thin_walls(grid: Grid, random: Random) -> list[str]:
    corner, width, marked = random.choice("++o"), random.randint(2, 3), random.random() < 0.7

    def piece(row: int, col: int, symbol: str) -> str:
        if col % 2 == 0:
            return corner if row % 2 == 0 else "|" if symbol == "#" else " "
        return "-" * width if symbol == "#" else (symbol.strip(".") * marked).center(width)

    return ["".join(piece(row, col, it) for col, it in enumerate(line)) for row, line in enumerate(grid)]


# The habits


def change_one(lines: list[str], old: str, new: str, random: Random, inside: bool = False) -> list[str]:
    """Replace one of the symbols in `old`, if there is any."""
    places = [
        (row, col)
        for row, line in enumerate(lines)
        for col, symbol in enumerate(line)
        if symbol in old and (not inside or (0 < row < len(lines) - 1 and 0 < col < len(line) - 1))
    ]
    if not places:
        return lines
    row, col = random.choice(places)
    return [*lines[:row], lines[row][:col] + new + lines[row][col + 1 :], *lines[row + 1 :]]


def second_cheese(lines: list[str], random: Random) -> list[str]:
    return change_one(lines, ".", random.choice("CCE"), random)


def mud(lines: list[str], random: Random) -> list[str]:
    return change_one(lines, ".", "~", random)


def trees(lines: list[str], random: Random) -> list[str]:
    return change_one(lines, "#", "T", random, inside=True)


def trimmed(lines: list[str], random: Random) -> list[str]:
    return [line.rstrip() for line in lines]


def trailing_spaces(lines: list[str], random: Random) -> list[str]:
    return [line + " " * random.randint(0, 2) for line in lines]


def indented(lines: list[str], random: Random) -> list[str]:
    indent = random.choice(["  ", "    ", "\t"])
    return [indent + line for line in lines]


def comment(lines: list[str], random: Random) -> list[str]:
    return [lines[0] + random.choice(["  // first", " // 迷宫"]), *lines[1:]]


def blank_lines(lines: list[str], random: Random) -> list[str]:
    return ["", *lines, "", ""]


def title(lines: list[str], random: Random) -> list[str]:
    return [random.choice(TITLES), *lines]


def setting(lines: list[str], random: Random) -> list[str]:
    line = random.choice(SETTINGS + NEWER_SETTINGS)
    return random.choice([[*lines, line], [*lines, line], [line, *lines]])


PICTURE_HABITS = [second_cheese, mud, trees]
HABITS = [*PICTURE_HABITS, trimmed, trailing_spaces, indented, comment, blank_lines, title, setting]
