"""Routes that are drawn, and routes printed several at a time or backwards."""

import random
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mousegame import solve
from mousegame.maze import ORDERS
from mousegame.search.route_text import draw_route
from tests.search.helpers import drawn, levels, pairs, room, seeded
from tests.verify.test_route_file import MAZE, ROUTE, SEALED, each, judge

DRAWING = "◇◇◇ \n █◇█\n █◇◇\n"


@pytest.mark.parametrize(
    "text",
    [
        DRAWING, f"Maze:\nM   \n █ █\n █ C\n\nRoute:\n{DRAWING}Done", f"Enter the maze: {DRAWING}",
        DRAWING.replace(" ", "  "), DRAWING.replace(" ", "\u3000"), DRAWING.replace("█", "#"),
        "◇ ◇ ◇\n  █ ◇ █\n  █ ◇ ◇", "M◇◇\n █◇█\n █◇C", "██████\n█◇◇◇ █\n█ █◇██\n█ █◇◇█\n██████",
    ],
)  # fmt: skip
def test_the_second_classic_programs_drawing_is_a_route(text):
    verdict = judge(text, expect="dfs")
    assert (verdict.ok, pairs(verdict.tiles + 1)) == (True, ROUTE)


@pytest.mark.parametrize(
    ("text", "kind", "line"),
    [
        ("◇◇  \n ◇◇█\n █◇◇", "wall", 2), ("◇ ◇ \n █◇█\n █◇◇", "jump", 1), ("◇◇◇◇\n █◇█\n █◇◇", "jump", 1),
        ("◇◇◇ \n █◇█\n █  ", "end", 2), (f"{DRAWING}Mouse can't get out", "denied", None),
        ("◇◇◇ \n ██◇\n █◇◇", "unreadable", None),
    ],
)  # fmt: skip
def test_a_faulty_drawing_is_blamed_on_its_row(text, kind, line):
    verdict = judge(text)
    assert (verdict.kind, verdict.line) == (kind, line)
    assert ("a gap or a dead end" in verdict.sentences[0]) == (kind == "jump")


@seeded(100)
@given(levels(side=8), st.sampled_from(ORDERS))
def test_what_solve_draws_is_read_back(level, order):
    route = solve(replace(level, order=order)).route
    if len(route):
        assert judge(draw_route(level, route), replace(level, order=order), "dfs").ok
        assert len(judge(draw_route(level, route), level).tiles) == len(route)


@pytest.mark.parametrize("seed", range(20))
def test_a_route_that_touches_itself_is_put_in_order(seed):
    level, dice = room(10, 10), random.Random(seed)
    route, marked = [level.mouse], {level.mouse}
    while route[-1] != level.cheeses[0]:
        if fresh := [tile for tile in level.neighbours(route[-1]) if tile not in marked]:
            route.append(dice.choice(fresh))
            marked.add(route[-1])
        else:
            route.pop()
    verdict = judge(draw_route(level, np.array(route)), level)
    assert verdict.ok and set(pairs(verdict.tiles)) == set(route)


@pytest.mark.parametrize("notation", [each("({r},{c})", "->"), each("{r} {c}", " "), each("{r} {c}")])
def test_of_routes_on_following_lines_the_first_valid_one_counts(notation):
    level, first, second = (
        drawn("M. .. .C"),
        [(1, 1), (1, 2), (2, 2), (3, 2)],
        [(1, 1), (2, 1), (3, 1), (3, 2)],
    )
    assert pairs(judge(f"{notation(first)}\n{notation(second)}\n", level).tiles + 1) == first
    assert pairs(judge(f"{notation(first[:1] + first[2:])}\n{notation(second)}\n", level).tiles + 1) == second


@pytest.mark.parametrize("arrow", ["<-", " <- ", "<--", "<-\n"])
@pytest.mark.parametrize("tile", ["({r},{c})", "{r},{c}", "[{r}, {c}]"])
def test_arrows_to_the_left_join_tiles_backwards(tile, arrow):
    assert pairs(judge(f"Path: {each(tile, arrow)(ROUTE[::-1])}\n").tiles + 1) == ROUTE
    assert "reversed" in judge(each(tile, arrow)(ROUTE)).sentences[1]


@pytest.mark.parametrize(
    "words", ["迷宫不通", "此路不通", "没有通道", "死路", "Blocked", "Dead end", "Stack is empty"]
)
def test_short_ways_to_say_that_there_is_no_route(words):
    assert judge(f"{words}\n", SEALED).ok and judge(f"{words}!", SEALED).ok
    assert judge(words, MAZE).kind == "denied"


@pytest.mark.parametrize("words", ["死路", "Blocked", "Dead end", "Stack is empty"])
def test_a_word_about_the_search_does_not_take_back_a_route(words):
    assert judge(f"{words}\n{each('{r} {c}')(ROUTE)}\n{words}\n").ok
