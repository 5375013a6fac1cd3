"""Routes as students' programs print them, judged through `verify`."""

import json
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mousegame import LevelError, solve
from mousegame.search.route_text import write_route
from mousegame.verify import verify
from mousegame.verify.route_file import parse_route
from tests.search.helpers import drawn, levels, pairs, room, seeded

MAZE, SEALED = drawn("M... .#.# .#.C"), drawn("M.#. .#.# .#.C")
ROUTE = [(1, 1), (1, 2), (1, 3), (2, 3), (3, 3), (3, 4)]
WRONG = [ROUTE[::-1], ROUTE[:2] + ROUTE[3:], [(1, 1), (2, 1), *ROUTE], [(c, r) for r, c in ROUTE]]


def each(form, between="\n"):
    ways = ["down", "right", "right", "up", "left"]
    return lambda route: between.join(
        form.format(r=r, c=c, i=i, n=i + 1, d=(i + c) % 4, way=ways[(r + i) % 5])
        for i, (r, c) in enumerate(route)
    )


def five_a_line(route):
    return "".join(f"\t({r},{c})" + "\n" * (i % 5 == 4) for i, (r, c) in enumerate(route))


def narrated(route):
    verbs = ["Start at", *["Move to"] * (len(route) - 2), "Reached the cheese at"]
    return "\n".join(f"{verb} {tile}" for verb, tile in zip(verbs, route, strict=False))


def moves(route):
    return "\n".join(f"From {a} to {b}" for a, b in pairwise(route)) or str(route[0])


NOTATIONS = [
    *map(each, [
        "{r} {c}", "{r},{c}", "{r}\t{c}\r", "({r}, {c})",
        "[{r}][{c}]", "<{r},{c}>", "（{r}，{c}）", "{r}-{c}",
        "{r} {c} {d}", "({r},{c},{d})", "({r},{c},{way})", "{r} {c} {way}", "({r},{c}) ->", "{r:3}{c:3}",
        "Step {n}: ({r}, {c})", "step {i} : {r} {c}", "{n}. {r} {c}", "{n}) {r},{c}", "[{i}] {r} {c}",
        "#{n} ({r},{c})", "{n} {r} {c}", "{i}\t{r}\t{c}\t{d}", "第{n}步：({r},{c})", "第{r}行第{c}列",
        "row={r} col={c}", "Row: {r}, Column: {c}", "col {c}, row {r}", "java.awt.Point[x={r},y={c}]",
        "Step {n}: go {way} to ({r},{c})", "\x1b[1;32m{r} {c}\x1b[0m", "{r}.0 {c}.0", '"{r}","{c}"',
        "(np.int64({r}), np.int64({c}))", "Step {n}\n({r},{c})",
        "{r} {c}  // 5 5", "{r:e} {c:e}", "| {n} | {r} | {c} |",
    ]),
    *(each("({r},{c})", gap) for gap in ["", " ", "->", " --> ", " → ", "-", ", ", " then ", "\n↓\n"]),
    *(each("{r},{c}", between) for between in [" ", ";", "->", " => ", "→"]),
    each("{r} {c}", " "), each("{r} {c} {d}", " "), each("({r},{c},{d})", ""), each("{n}:({r},{c})", " "),
    each("Step {n}: ({r},{c})", " "), str, json.dumps, lambda route: str(np.array(route)),
    lambda route: json.dumps({"found": True, "route": route, "length": len(route) - 1}),
    lambda route: json.dumps(route, indent=2), five_a_line, narrated, moves,
]  # fmt: skip
SURROUNDINGS = [
    "{route}", "Path: {route}\n", "The path is:\n{route}\nTotal steps: {length}\n", "{count}\n{route}\n",
    "{route}\n{length}\n", "Path found! Length: {length}\n\n{route}\nTime: 0.003 s, 12 cells, 3 dead ends\n",
    "Path from {start} to {end}:\n{route}\n", "Start: {start}\nCheese: {end}\n{route}\nFound it at {end}!\n",
    "Enter rows and columns (1-10): Enter the start, e.g. 1 1: Wall 1: Wall 2: Path: {route}\n",
    "请输入第1个障碍：从{start}到{end}的路径如下：\n{route}\n共{length}步\n请按任意键继续. . .",
    "Maze 3x4\n1 0 0 0 0 1\n1 0 1 0 1 1\n1 1 1 1 1 0\n{route}\n\n* * * 0\n0 1 * 1\n0 1 * *\n",
    "Walls: (7,2) (7,3) (7,4) (8,4)\n#####\n#S..#\nRoute\n-----\n{route}\nThere is no other path.\n",
    "{route}\n@ 表示走不通的位置\nUnreachable tiles: 2\n",
    "{route}\n没有其他路径了\n", "{route}\n没有找到更短的路径\n",
    "Prints No path if there is none.\n{route}\n-1\n",
]  # fmt: skip


def printed(route, notation, surrounding):
    ends = {"start": route[0], "end": route[-1]}
    return surrounding.format(route=notation(route), length=len(route) - 1, count=len(route), **ends)


def judge(text, level=MAZE, expect="valid"):
    return verify(level, parse_route(text if isinstance(text, bytes) else text.encode()), expect)


@pytest.mark.parametrize("notation", NOTATIONS, ids=lambda notation: ascii(notation(ROUTE[:2])))
def test_every_notation_in_every_surrounding(notation):
    for index, surrounding in enumerate(SURROUNDINGS):
        text = printed(ROUTE, notation, surrounding)
        verdict = judge(text)
        assert (verdict.ok, pairs(verdict.tiles + 1)) == (True, ROUTE), text
        text = printed(WRONG[(index + len(text)) % len(WRONG)], notation, surrounding)
        assert not judge(text).ok, text


@seeded(150)
@given(levels(side=6), st.sampled_from(NOTATIONS), st.sampled_from(SURROUNDINGS))
def test_any_right_route_is_read_back(level, notation, surrounding):
    if route := pairs(solve(level).route + 1):
        assert judge(printed(route, notation, surrounding), level, "dfs").ok


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("Path:\nStep 1: (1, 1)\nStep 2: (1, 2)\nStep 3: (2, 2)\nTotal steps: 2", 4, "wall at 2 2"),
        ("Path from (1,1) to (3,4)\n(1,1) right\n(1,2) right\n(2,3) down\n(3,3) up\n(3,4)", 4, "diagonally"),
        ("Path:\n1 1\n1 2\n1 x\n2 3\n3 3\n3 4", 5, "jumps from 1 2 to 2 3"),
        ("Route: 0 0 1\n0 1 1\n0 2 0\n1 2 0\n2 2 1\n2 3 0", 1, "Wrong start: it begins at 0 0"),
        ("1 1\n1 2\n1 3\n2 3\n3 3\n3 4\nNo path", None, "The file has no route, but the maze has one"),
    ],
)
def test_a_fault_is_found_among_the_words(text, line, cause):
    verdict = judge(text)
    assert verdict.line == line and cause in verdict.sentences[0]


def test_of_a_trace_and_several_routes_the_first_route_counts():
    trace = "visit 1 1\nvisit 2 1\nback 1 1\nvisit 1 2\nvisit 2 2\n"
    text = f"{trace}Route 1: (1,1) (2,1) (2,2)\nRoute 2: (1,1) (1,2) (2,2)\n2 routes"
    assert pairs(judge(text, room(2, 2)).tiles) == [(0, 0), (1, 0), (1, 1)]


def test_a_trace_that_ends_in_minus_one_claims_no_route_unless_it_met_the_cheese():
    trace = "Trying (1, 1)\nTrying (2, 1)\nTrying (3, 1)\nTrying (1, 2)\n"
    assert judge(f"{trace}-1\n", SEALED).ok
    assert not judge(trace, SEALED).ok
    assert judge(f"{each('{r} {c}')(ROUTE)}\n-1\n", SEALED).kind == "wall"


def test_a_heading_in_gbk_does_no_harm_but_a_verdict_in_it_is_explained():
    assert judge(f"迷宫路径如下：\n{each('{r} {c}')(ROUTE)}".encode("gbk")).ok
    assert "not UTF-8" in judge("无解".encode("gbk"), SEALED).sentences[1]


@pytest.mark.parametrize(
    ("data", "line", "cause"), [("1 1\n".encode("utf-16"), None, "UTF-8"), (b"1 1\n\n2\n1 3\n", 3, "missing")]
)
def test_a_damaged_file_is_refused(data, line, cause):
    with pytest.raises(LevelError, match=cause) as refusal:
        parse_route(data)
    assert refusal.value.line == line


@pytest.mark.parametrize(
    "text",
    [
        "", "\ufeff \r\n", "-1", "-1 -1", "0", "[]", "None",
        "NO", "Impossible!", "No path", "NO_PATH", "nopath",
        "No solution.", "Found 0 paths", "*** No path ***", "There does not exist a path", "寻路失败",
        "Mouse can't get out", "The mouse can’t reach the cheese", "Path not found",
        "There is no valid route from (1,1) to (3,4).", "Start: (1, 1)\nEnd: (3, 4)\nNo way out!",
        "A path does not exist", "Could not find a path", "The cheese is unreachable", "Error: no path found",
        "This maze cannot be solved", "Enter the size: Enter wall 1: -1", "Path: []", "Shortest length: -1",
        "0 0 1 0\n0 1 0 1\n0 1 0 0\n-1",
        '{"found": false, "route": [], "length": null}', "无解", "没有找到路径！",
        "该迷宫没有通路", "老鼠走不出去", "无法到达终点",
        "找不到出口", "不存在从(1,1)到(3,4)的路径", "沒有路徑",
        "No road", "No pass!", "Not exist", "Total paths: 0", "老鼠吃不到奶酪", "老鼠被困住了",
    ],
)  # fmt: skip
def test_a_claim_that_there_is_no_route(text):
    assert judge(text, SEALED).ok
    assert judge(text).kind == "denied"


@pytest.mark.parametrize(
    "text",
    [
        "Segmentation fault", "Path found!", "DDDRRR", "Path:", "Total steps: 9", "7", "找到路径", "◇◇█\n █ ",
        "Cannot open input.txt", "input.txt: No such file or directory",
        "Could not find input.txt", "Error: -1",
        "sh: 1: ./maze: not found", "No errors", "There is no shorter path", "没有找到文件",
        'Traceback (most recent call last):\n  raise ValueError("no path")',
    ],
)  # fmt: skip
def test_other_text_without_tiles_is_a_fault(text):
    assert judge(text, SEALED).kind == judge(text).kind == "unreadable"


@pytest.mark.parametrize("notation", [each("{r} {c}"), each("({r},{c})", " -> "), each("[{r}, {c}]", ",\n")])
def test_a_long_route_is_read_in_stretches_and_keeps_its_lines(notation):
    level = drawn(" ".join(["M" + "." * 299, "." * 299 + "C"]))
    route = pairs(solve(level).route + 1)
    assert judge(f"Path: {notation(route)}\nDone", level, "dfs").ok
    verdict = judge(f"Path:\n{notation(route[:250] + route[251:])}\nDone", level)
    assert verdict.fault_tile == tuple(np.array(route[251]) - 1)
    assert verdict.line == 2 + notation(route[:251]).count("\n")


@seeded(150)
@given(st.lists(st.sampled_from([*"0123 \t\n,;:-.#()[]>²٣１\0\f", "-1", "9" * 30, "row", "col", "no path"])))
def test_any_text_gives_a_verdict_or_a_level_error(pieces):
    with suppress(LevelError):
        assert not judge("".join(pieces)).ok


def test_expect_and_json(run):
    Path("room.txt").write_text("M..\n...\n..C\n")
    winding = "1 1\n2 1\n2 2\n1 2\n1 3\n2 3\n3 3\n"
    routes = write_route(room(3, 3), solve(room(3, 3)).route), "1 1\n1 2\n1 3\n2 3\n3 3\n", winding
    statuses = {
        expect: [run("verify", "room.txt", "-", "--expect", expect, stdin=route).status for route in routes]
        for expect in ("valid", "dfs", "shortest")
    }
    assert statuses == {"valid": [0, 0, 0], "dfs": [0, 1, 1], "shortest": [0, 0, 1]}
    verdict = json.loads(run("verify", "room.txt", "-", "--expect", "dfs", "--json", stdin=winding).out)
    assert "not the one that depth-first search finds" in verdict.pop("fault")
    assert "line 3 would be 3 1" in verdict.pop("notes")[1]
    assert verdict == {"ok": False, "kind": "not-dfs", "line": 3, "length": 6, "shortest": 4}


def test_a_prompts_number_is_no_part_of_the_first_tile():
    assert judge("Wall 1> Wall 2> Wall 3> " + each("{r} {c}")(ROUTE)).ok
