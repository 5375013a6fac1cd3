import json
import random
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from mousegame.editor.workbench import Workbench
from mousegame.formats import parse
from mousegame.formats.code import Challenge, encode
from mousegame.formats.rewrite import CannotKeep, rewrite
from mousegame.maze import LevelError
from tests.formats import test_mixed_habits as habits

CASES = Path(__file__).parent.parent / "cases"


def paint(bench, tile, ground="wall"):
    bench.begin_stroke(ground)
    bench.stroke_to(tile)
    bench.end_stroke()


def saved(text, *edits, choice=None, **flags):
    bench = Workbench(parse(text.encode(), flags | (choice or {})).level)
    for edit, *arguments in edits:
        edit(bench, *arguments)
    return rewrite(text.encode(), bench.level(), flags, choice or {})[0].decode()


def change(**fields):
    return (lambda bench: bench.change(**fields),)


def mouse(row, col):
    return Workbench.place_mouse, (row, col)


def resize(rows, cols):
    return Workbench.resize, rows, cols


def wall(row, col):
    return paint, (row, col)


def floor(row, col):
    return paint, (row, col), "floor"


def mud(row, col):
    return paint, (row, col), "mud"


EXAMPLES = {
    "a commented CSV from Excel": (
        "\ufeffWeek 3,,\r\n// 1,0,1\r\nS,0,1 // top\r\n1,0,0\r\n／／ 注释\r\n1,1,F\r\nname: Mine",
        [wall(1, 1), floor(2, 0)],
        "\ufeffWeek 3,,\r\n// 1,0,1\r\nS,0,1 // top\r\n1,1,0\r\n／／ 注释\r\n0,1,F\r\nname: Mine",
    ),
    "empty cells": ("S;X;;\n;X\n;;;E\n", [wall(1, 3), floor(0, 1)], "S;;;\n;X;;X\n;;;E\n"),
    "numpy's decimals": ("0.0 1.0 0.0\n0.0 0.0 0.0\n", [wall(1, 1)], "0.0 1.0 0.0\n0.0 1.0 0.0\n"),
    "minus one": ("0 -1 0\n0 0 0\n", [wall(1, 0)], "0 -1 0\n-1 0 0\n"),
    "pandas' labels": (
        ",0,1,2,3\n0,0,0,1,0\n1,1,0,0,0\n2,1,0,1,0\n3,0,0,1,0\n",
        [wall(1, 1), floor(2, 0)],
        ",0,1,2,3\n0,0,0,1,0\n1,1,1,0,0\n2,0,0,1,0\n3,0,0,1,0\n",
    ),
    "full-width tiles": ("Ｍ．＃\n．．Ｃ\n", [wall(1, 0), mouse(0, 1)], "．Ｍ＃\n＃．Ｃ\n"),
    "trimmed rows": ("#####\nM\n## C#\n", [wall(1, 3)], "#####\nM  #\n## C#\n"),
    "C on one line": (
        "int m[2][3] = {{0,1,1},{0,0,0}}; // 0\n",
        [wall(1, 1), resize(3, 3), change(cheeses=[(2, 2)])],
        "int m[3][3] = {{0,1,1},{0,1,0},{0,0,0}}; // 0\n",
    ),
    "a size line turned round": ("3 2\nM.#\n..C\n", [resize(2, 4)], "4 2\nM.#.\n..C.\n"),
    "a cut row's comment": ("M.C\n.#. // low\n...\n", [resize(1, 3)], "M.C\n// low\n"),
    "mud in a picture": ("M..C\n", [mud(0, 1)], "M~.C\n"),
    "mud in a matrix": ("0 0 0\n1 0 0\n", [mud(0, 1)], "0 0 0\n1 0 0\nmud: 1,2\n"),
    "an unmarked mouse that moves": ("0 0 0\n1 0 0", [mouse(0, 1)], "0 0 0\n1 0 0\nmouse: 1,2"),
    "count first": (
        "3 3 2\n1 1 3 3\n1 2  # gate\n3 1\n",
        [floor(0, 1), wall(1, 1), wall(1, 2), mouse(1, 0)],
        "3 3 3\n2 1 3 3\n# gate\n2 2\n2 3\n3 1\n",
    ),
    "no count": ("(3,3)\n(1,1)\n(3,3)\n(1,2)", [wall(1, 1)], "(3,3)\n(1,1)\n(3,3)\n(1,2)\n(2,2)"),
    "one line": ("3 3 1 1 3 3 2 1 2 3 1\n", [floor(0, 1), wall(2, 1)], "3 3 1 1 3 3 2 3 1 3 2\n"),
    "a first wall": (
        "Maze 1\r3 3\r1 1\r3 3\r0 // none\r",
        [wall(1, 1)],
        "Maze 1\r3 3\r1 1\r3 3\r1 // none\r2 2\r",
    ),
    "a title beside a name": (
        "Title\nM.C\nName:  Old\norder: RDUL // mine\ncrates: 2\n",
        [change(name="新", order="LURD", crates=0, goal="most")],
        "Title\nM.C\nName:  新\norder: LURD // mine\ngoal: most\n",
    ),
    "true and false": (
        "[[False, True],\n [False, False]]",
        [wall(1, 0), floor(0, 1)],
        "[[False, False],\n [True, False]]",
    ),
    "underscores": (
        "# seed 1\n _ _\n| | |\n|_ _|\n",
        [floor(1, 2), wall(2, 1)],
        "# seed 1\n _ _\n|_  |\n|_ _|\n",
    ),
    "an ambush": ("M..C\ncarry: 2 // two\n", [wall(0, 1), change(carry=3)], "M#.C\ncarry: 3 // two\n"),
    "a title like a setting": (
        "Goal: cheese\nM.C\n",
        [change(goal="most")],
        "Goal: cheese\nM.C\ngoal: most\n",
    ),
    "thin walls": (
        "+--+--+\n|M |  |\n+  +  +\n|    C|\n+--+--+\n",
        [floor(1, 2), wall(2, 1), mouse(1, 3)],
        "+--+--+\n|   M |\n+--+  +\n|    C|\n+--+--+\n",
    ),
}


@pytest.mark.parametrize(("before", "edits", "after"), EXAMPLES.values(), ids=EXAMPLES)
def test_only_what_was_edited_changes(before, edits, after):
    assert saved(before, *edits) == after


def test_flags_are_not_written_in():
    flags = {"order": "RDUL", "origin": "0", "mouse": "0,1", "cheese": "2,0"}
    assert saved("3 3\n0 0\n2 2\n0\n", wall(1, 1), **flags) == "3 3\n0 0\n2 2\n1\n1 1\n"
    assert saved("M..\n.o.\n..C\n", wall(1, 0), wall="o", mouse="1,2") == "M..\noo.\n..C\n"


def test_an_edit_ends_the_flag_that_it_overrules():
    level = parse(b"..M.C", {"order": "LURD"}).level
    flags = {"mouse": "1,1", "order": "LURD"}
    assert rewrite(b"M...C", level, flags, {}) == (b"..M.C", {"order": "LURD"})


def test_a_chosen_reading_is_written_only_when_the_edit_would_hide_the_doubt():
    matrix, choice = "1 0 1\n1 0 0\n1 1 1\n0 0 1\n", {"wall": "0"}
    assert saved(matrix, floor(1, 1), choice=choice) == matrix.replace("1 0 0", "1 1 0")
    assert "wall: 0" in saved(matrix, mouse(1, 0), wall(0, 0), choice=choice)


def test_what_a_form_cannot_hold_is_refused_with_the_loss():
    with pytest.raises(CannotKeep, match=r"inside a cell.*comments"):
        saved("// mine\n+--+--+--+\n|M      C|\n+--+--+--+\n", wall(1, 3))


def grids_and_coordinates():
    for case in json.loads((CASES / "expected.json").read_text(encoding="utf-8")):
        flags = dict(zip([flag[2:] for flag in case["args"][::2]], case["args"][1::2], strict=True))
        try:
            form = parse((CASES / case["file"]).read_bytes(), flags).form
        except (LevelError, OSError):
            continue
        if form in ("coordinates", "picture", "matrix"):
            yield pytest.param((CASES / case["file"]).read_bytes(), flags, id=case["file"])


@pytest.mark.parametrize(("data", "flags"), [*grids_and_coordinates()])
def test_any_edit_of_any_sample_is_saved_with_its_comments(data, flags):
    dice = random.Random(data)
    for _ in range(4):
        old = parse(data, flags).level
        bench = Workbench(old)
        for _ in range(4):
            row, col = dice.randrange(bench.present.rows), dice.randrange(bench.present.cols)
            size = resize(max(old.rows + dice.randint(-2, 2), 3), max(old.cols + dice.randint(-2, 2), 3))
            edits = [wall(row, col), floor(row, col), mud(row, col), mouse(row, col)]
            edits += [size] * (not data.startswith(b",0,1"))  # pandas' labels would have to change too
            edit, *arguments = dice.choice([*edits, (Workbench.toggle_cheese, (row, col))])
            edit(bench, *arguments)
        level = replace(bench.level(), name="New")
        result, kept = rewrite(data, level, flags, {})
        assert parse(result, kept).level == level
        for line in data.decode().splitlines():
            assert line.partition("//")[2] in result.decode()


@pytest.mark.parametrize(
    "form", ["coordinates", "matrix", "spreadsheet", "pasted_code", "picture", "thin_walls"]
)
def test_one_tile_changes_one_line_in_any_mix_of_habits(form):
    for seed in range(40):
        dice = random.Random(seed)
        level = habits.random_level(dice, walled=form not in ("coordinates", "matrix"))
        text = habits.typed(*getattr(habits, form)(level, dice), dice)
        inner = [(row, col) for row in range(1, level.rows - 1) for col in range(1, level.cols - 1)]
        tiles = [tile for tile in inner if tile not in (level.mouse, *level.cheeses) and sum(tile) % 2]
        for tile in dice.sample(tiles, min(len(tiles), 1)):
            result = saved(text, floor(*tile) if level.walls[tile] else wall(*tile))
            before, after = (Counter(each.splitlines()) for each in (text, result))
            assert (
                0 < (before - after).total() + (after - before).total() <= (4 if form == "coordinates" else 2)
            )


@pytest.mark.parametrize(
    ("name", "changed"), [("cells.num", 2), ("cells.csv", 2), ("cells-hex.txt", 2), ("forest.map", 1)]
)
def test_another_tool_s_file_takes_a_wall_in_its_own_form_and_never_a_setting(name, changed):
    text = (CASES / name).read_text(encoding="utf-8")
    was_wall = parse(text.encode()).level.walls[3, 2]
    result = saved(text, floor(3, 2) if was_wall else wall(3, 2))
    assert parse(result.encode()).level.walls[3, 2] != was_wall
    assert sum(one != other for one, other in zip(text, result, strict=True)) == changed
    for edit in (change(name="Mine"), resize(5, 5)):
        with pytest.raises(CannotKeep, match="another program"):
            saved(text, edit)


def test_a_code_is_saved_as_a_code_unless_words_stand_round_it():
    level = parse(b"M..\n..C\n").level
    text = encode(level, Challenge("0D")) + "\r\n"
    renamed, walled = saved(text, change(name="Mine")), saved(text, wall(0, 1))
    assert renamed == encode(replace(level, name="Mine"), Challenge("0D")) + "\r\n"
    assert walled == encode(parse(b"M#.\n..C\n").level) + "\r\n"
    assert parse(b"Ann: " + text.encode(), {"order": "LURD"}).level == replace(level, order="LURD")
    with pytest.raises(CannotKeep, match="layout"):
        saved("Ann: " + text, wall(0, 1))
