"""One random maze, typed in a random form with a random mix of habits, must read as itself."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mousegame import Level
from tests.formats.helpers import drawn, read, seeded

TITLES = ["My maze", "迷宫 Level 3 (v2)", "Map 1", "test", "Level 2: the cellar", "10x10 maze", "Bob's maze"]
DECLARATIONS = [
    ("int maze[{rows}][{cols}] = ", "{}", ";"), ("#define N 9\nconst int a[N][N]=", "{}", ";"),
    ("std::vector<std::vector<int>> maze", "{}", ";"), ("int[][] maze = new int[][] ", "{}", ";"),
    ("maze = ", "[]", ""), ("maze = np.array(", "[]", ", dtype=int)"), ("array(", "[]", ")"),
    ("MAZE = ", "()", ""), ("", "[]", ""),
]  # fmt: skip
FULL_WIDTH = {code: code + 0xFEE0 for code in b"0123456789,;:()"} | {ord(" "): 0x3000}


def random_level(random, walled):
    """A walled maze is framed, and has a wall on every crossing, as a thin drawing needs."""
    rows, cols = (2 * random.randint(2, 6) + 1 if walled else random.randint(3, 12) for _ in "rc")
    walls = np.array([[random.random() < 0.35 for _ in range(cols)] for _ in range(rows)])
    if walled:
        walls[[0, -1]] = walls[:, [0, -1]] = walls[::2, ::2] = True
        walls[1::2, 1::2] = False
    step = 2 if walled else 1
    places = [(row, col) for row in range(step - 1, rows, step) for col in range(step - 1, cols, step)]
    mouse, cheese = random.sample(places, 2)
    walls[mouse] = walls[cheese] = False
    return Level(walls, mouse, [cheese])


def spelt(level, symbols):
    return drawn(level).translate(str.maketrans("#.MC", symbols)).split("/")


def placing(level, random):
    return [
        key + random.choice([":{},{}", ": ({}, {})", ": {} {}"]).format(row + 1, col + 1)
        for key, (row, col) in (("mouse", level.mouse), ("Cheese", level.cheeses[0]))
    ]


def size_line(level, random, between=" "):
    sides = random.sample([str(level.rows), str(level.cols)], 2)
    return [between.join(sides)] if random.random() < 0.4 else []


def coordinates(level, random):
    origin = random.choice([1, 1, 0])
    size = [level.rows, level.cols]
    mouse, cheese, *walls = (
        np.array([level.mouse, *level.cheeses, *np.argwhere(level.walls)]) + origin
    ).tolist()
    head = random.choice(
        [[size, mouse, cheese, [len(walls)]], [size, mouse, cheese], [[*size, len(walls)], mouse + cheese]]
    )
    between, around = (
        random.choice([" ", "\t", ",", ", ", ";", "   "]),
        random.choice(["{}", "({})", "[{}],"]),
    )
    cell = random.choice(["{}", "{}", '"{}"'])
    lines = [around.format(between.join(map(cell.format, numbers))) for numbers in head + walls]
    for place in random.sample(range(3), random.randint(0, 2)):
        lines[min(place, len(lines) - 1)] += random.choice([" # the size = (rows, cols)", " # 1", " # 迷宫"])
    return lines, ["origin: 0"] * (origin == 0)


def matrix(level, random):
    symbols, settings = random.choice(
        [("10SE", []), ("20MC", []), ("#.sg", []), ("X-AB", []), ("x.Sf", []), ("01SE", ["wall: 0"]),
         ("WoMC", ["WALL: W"]), ("2000", placing(level, random)),
         ("0111", ["wall:0", *placing(level, random)])]
    )  # fmt: skip
    between, indent = (
        random.choice(["", " ", "  ", ",", ", ", ";", "\t"]),
        random.choice(["", "", "  ", "\t"]),
    )
    lines = [indent + between.join(row) for row in spelt(level, symbols)]
    return size_line(level, random, between or " ") + lines, settings


def spreadsheet(level, random):
    between, cell = random.choice(",;\t"), random.choice(["{}", '"{}"'])
    margin, padding = random.randint(0, 1), random.randint(0, 3)
    lines = [
        between.join(map(cell.format, [""] * margin + [symbol.strip() for symbol in row] + [""] * padding))
        for row in spelt(level, random.choice(["10SF", "1 SF", "X MC"]))
    ]
    empty = [between * (level.cols + padding)]
    return empty * random.randint(0, 1) + lines + empty * random.randint(0, 2), []


def pasted_code(level, random):
    before, (left, right), after = random.choice(DECLARATIONS)
    symbols, cell = random.choice([("1000", "{}"), ("2000", "{}"), ("# SE", "'{}'"), ("#.MC", '"{}"')])
    rows = [
        left + random.choice([",", ", "]).join(map(cell.format, row)) + right for row in spelt(level, symbols)
    ]
    if cell != "{}" and random.random() < 0.4:
        rows = [f'"{row}"' for row in spelt(level, symbols)]
    between = random.choice([",\n    ", ", ", ", /* next */\n", *[",  # next row\n"] * (cell == "{}")])
    gap = random.choice(["", "\n    "])
    text = (
        before.format(rows=level.rows, cols=level.cols)
        + left
        + gap
        + between.join(rows)
        + gap
        + right
        + after
    )
    return text.split("\n"), placing(level, random) * (cell == "{}")


def picture(level, random):
    indent = random.choice(["", "", "    ", "\t"])
    lines = [indent + row for row in spelt(level, random.choice(["# MC", "█ SE", "* rb", "% P.", "T AG"]))]
    return size_line(level, random) + lines, []


def thin_walls(level, random):
    post, width, indent = random.choice("+o"), random.randint(1, 3), random.choice(["", "  ", "\t"])
    lines = []
    for number, row in enumerate(spelt(level, random.choice(["# MC", "# SG"]))):
        upright, flat = ("|", " ") if number % 2 else (post, "-")
        pieces = [
            (flat * width if symbol == "#" else symbol.center(width))
            if col % 2
            else symbol.replace("#", upright)
            for col, symbol in enumerate(row)
        ]
        lines.append(indent + "".join(pieces))
    return lines, []


def typed(lines, settings, random):
    def sometimes():
        return random.random() < 0.3

    settings = [*settings, random.choice(["order: RDUL", "Order : rdul", "ORDER:R,D,U,L // right first"])]
    lines = settings + lines if sometimes() else lines + settings
    if sometimes():
        lines = [line.translate(FULL_WIDTH) for line in lines]
    if sometimes():
        lines = [line + random.choice(["", "  ", " // note: 1 is a wall"]) for line in lines]
    if sometimes():
        lines = ["/* homework\ndue: Friday */", *lines]
    if sometimes():
        lines = [random.choice(TITLES), *lines]
    if sometimes():
        lines = [part for line in lines for part in [""] * random.randint(0, 1) + [line]]
    text = "\ufeff" * sometimes() + "\n".join(lines) + random.choice(["", "\n", "\n\n"])
    return text.replace("\n", random.choice(["\n", "\r\n", "\r"]))


@pytest.mark.parametrize("form", [coordinates, matrix, spreadsheet, pasted_code, picture, thin_walls])
@seeded(200)
@given(st.randoms(use_true_random=True))
def test_any_mix_of_habits_reads_like_the_clean_file(form, random):
    level = random_level(random, walled=form in (spreadsheet, pasted_code, picture, thin_walls))
    text = typed(*form(level, random), random)
    found = read(text).level
    assert (drawn(found), found.order) == (drawn(level), "RDUL"), text
