from dataclasses import replace
from itertools import islice

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mousegame import routes, solve
from mousegame.maze import ORDERS
from mousegame.verify import verify
from mousegame.verify.orders import orders_that_find
from mousegame.verify.route_file import parse_route
from tests.search.helpers import drawn, is_route, is_walk, levels, pairs, recursive_search, room, seeded

MAZE = drawn("M... .#.# .#.C")
ROUTE = "11 12 13 23 33 34"


def judge(tiles, level=MAZE):
    """Tiles as a file numbers them, or as pairs of digits."""
    tiles = tiles.split() if isinstance(tiles, str) else tiles
    return verify(level, parse_route("".join(f"{row} {col}\n" for row, col in tiles).encode()))


def words(verdict):
    return " ".join(verdict.sentences)


@pytest.mark.parametrize(
    ("tiles", "line", "cause"),
    [
        ("11 12 22 23 33 34", 3, "through a wall at 2 2"),
        ("11 12 13 14 15", 5, "1 5 is outside the 3×4 maze"),
        ("11 13 23 33 34", 2, "jumps from 1 1 to 1 3, which is not next to it"),
        ("11 12 23 33 34", 3, "cannot step diagonally"),
        ("11 12 12 13 23 33 34", 3, "1 2 is repeated"),
        ("31 21 11 12", 1, "Wrong start: it begins at 3 1, but the mouse is at 1 1"),
        ("11 12 13", 3, "Wrong end: it stops at 1 3"),
        (f"{ROUTE} 33", 7, "goes on after reaching the cheese at 3 4"),
        ("", None, "The file has no route, but the maze has one"),
    ],
)
def test_the_first_fault_is_named_with_its_line(tiles, line, cause):
    verdict = judge(tiles)
    assert (verdict.ok, verdict.line) == (False, line)
    assert cause in verdict.sentences[0]


def test_the_walk_stops_short_of_the_fault():
    verdict = judge("11 12 22 23")
    assert (pairs(verdict.walked), verdict.fault_tile) == ([(0, 0), (0, 1)], (1, 1))


def test_lines_are_the_files_own():
    text = b"\xef\xbb\xbf// mine\r\n(1, 1)\r\n\r\n(1, 2)\r\n(2, 2)\r\n"
    assert verify(MAZE, parse_route(text)).line == 5


@pytest.mark.parametrize(
    ("tiles", "slips"),
    [
        ("34 33 23 13 12 11", ["upside down"]),
        ("11 21 31 32 33 43", ["swapped"]),
        ("00 01 02 12 22 23", ["counts from 0"]),
        ("32 22 21 20 10 00", ["upside down", "swapped", "counts from 0"]),
        ("12 13 23 33 34", ["mouse's own tile is left out"]),
        ("11 12 13 23 33", ["cheese's tile is left out"]),
    ],
)
def test_a_slip_is_recognised_by_undoing_it(tiles, slips):
    verdict = judge(tiles)
    assert not verdict.ok
    assert all(slip in advice for slip, advice in zip(slips, verdict.sentences[1:-1], strict=True))
    assert verdict.sentences[-1] == "With that put right, the route is valid."


@pytest.mark.parametrize(
    ("tiles", "advice"),
    [
        ("11 01 02 03 13 23 33 34", "along row or column 0"),
        ("11 21 20 30", "along row or column 0"),
        ("11 21 31 21 11 12 13 23 33 34", "print the stack at the end"),
        ("11 21 31 12 13 23 33 34", "a list of the tiles visited"),
        ("34 33 23 22 12 11", "a fault remains. It goes through a wall at 2 2"),
    ],
)
def test_a_habit_is_recognised(tiles, advice):
    assert advice in words(judge(tiles))


def test_a_level_that_counts_from_0():
    level = replace(MAZE, origin=0)
    assert judge("00 01 02 12 22 23", level).ok
    assert "counts from 1, but this level counts from 0" in words(judge(ROUTE, level))


def test_a_sealed_maze_wants_an_empty_file():
    sealed = drawn("M#C")
    assert judge("", sealed).ok
    assert verify(sealed, parse_route(b"Mouse can't get out\n")).ok
    round_the_outside = words(judge("11 01 02 03 13", sealed))
    assert "row or column 0" in round_the_outside
    assert "the right answer is an empty file" in round_the_outside


@pytest.mark.parametrize(
    ("tiles", "level", "phrases"),
    [
        (ROUTE, MAZE, ["length is 5", "under every direction order", "No route is shorter"]),
        ("11", room(1, 1), ["length is 0", "No route is shorter"]),
        ("11 21 31 32 33", room(3, 3), ["under this level's order, DRUL"]),
        ("11 12 13 23 33", room(3, 3), ["under the order RDUL, RDLU", "DRUL, line 2 would be 2 1"]),
        ("11 12 22 32 33", room(3, 3), ["not the depth-first route under any"]),
        ("11 21 31 32 22 12 13 23 33", room(3, 3), ["length is 8", "shortest route's length is 4"]),
    ],
)
def test_a_valid_route_is_described(tiles, level, phrases):
    verdict = judge(tiles, level)
    assert (verdict.ok, verdict.line, verdict.fault_tile) == (True, None, None)
    assert [phrase for phrase in phrases if phrase not in words(verdict)] == []


@seeded(80)
@given(levels(side=7))
def test_the_orders_named_are_those_that_find_the_route(level):
    found = {order: recursive_search(replace(level, order=order))[0] for order in ORDERS}
    for route in [*filter(None, found.values()), *map(pairs, islice(routes(level), 10))]:
        assert orders_that_find(level, np.array(route)) == [
            order for order in ORDERS if found[order] == route
        ]


@seeded(300)
@given(levels(side=6), st.data())
def test_a_damaged_route_passes_only_if_it_is_still_a_route(level, data):
    tiles = pairs(solve(level).route) or [level.mouse]
    place = data.draw(st.integers(0, len(tiles)))
    anywhere = st.tuples(st.integers(-2, 7), st.integers(-2, 7))
    tiles[place : place + data.draw(st.integers(0, 2))] = data.draw(st.lists(anywhere, max_size=2))
    tiles = [level.mouse] if tiles in ([], [(-2, -2)]) else tiles  # those two say that there is no route
    verdict = judge(np.array(tiles) + 1, level)
    assert verdict.ok == is_route(level, tiles)
    assert is_walk(level, pairs(verdict.walked))
    assert verdict.ok or verdict.fault_tile == tiles[verdict.line - 1]
