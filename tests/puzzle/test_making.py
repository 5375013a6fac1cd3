"""Puzzles that the game makes: from a seed, and from the date."""

import random
from datetime import date
from zlib import crc32

import numpy as np
import pytest

from mousegame import LevelError
from mousegame.maze import Level
from mousegame.maze.things import things_on
from mousegame.puzzle.daily import A_DAY, daily, result_line, streak
from mousegame.puzzle.making import generate_puzzle, luck, verdict
from mousegame.puzzle.rules import Answer, has_room, score
from mousegame.puzzle.solver import best_placement
from tests.race.helpers import drawn

# Players compare results, and their saves are filed by day. These may never change.
PINNED = [
    ("2026-12-21", (4, 8), (6, 2), "DLUR", 3812703052, 30),
    ("2026-12-22", (3, 2), (7, 10), "RLDU", 2486330044, 92),
    ("2026-12-23", (4, 6), (4, 0), "RDUL", 3414185614, 136),
    ("2026-12-24", (7, 0), (6, 10), "RDUL", 577471675, 123),
    ("2026-12-25", (2, 12), (8, 6), "DRLU", 2299228055, 52),
    ("2026-12-26", (4, 8), (0, 4), "ULRD", 1408114896, 132),
    ("2026-12-27", (0, 10), (5, 0), "ULDR", 3920346642, 143),
    ("2040-02-29", (3, 10), (8, 2), "RDUL", 2948081967, 113),
]


def assert_is_good(level):
    answer = best_placement(level, seconds=None)
    assert answer.proved and answer.moves >= 1.5 * answer.plain_moves
    floor = [tile for tile in np.ndindex(level.walls.shape) if has_room(level, tile)]
    chance = random.Random(0)
    assert (
        sum(score(level, things_on(chance.sample(floor, level.crates))) == answer.moves for _ in range(300))
        <= 6
    )


@pytest.mark.parametrize(("day", "mouse", "cheese", "order", "walls", "best"), PINNED)
def test_a_day_has_the_same_good_puzzle_for_ever(day, mouse, cheese, order, walls, best):
    level, answer = daily(date.fromisoformat(day))
    assert (level.mouse, level.cheeses, level.order) == (mouse, (cheese,), order)
    assert (crc32(level.walls.tobytes()), answer.moves) == (walls, best)
    assert_is_good(level)


@pytest.mark.parametrize(
    ("rows", "cols", "crates", "algorithm"),
    [(14, 15, 1, None), (9, 12, 2, "backtracker"), (11, 11, 3, "rooms")],
)
def test_a_new_puzzle_meets_the_rules(rows, cols, crates, algorithm):
    level = generate_puzzle(rows, cols, crates, algorithm, seed=3)
    assert (level.rows, level.cols, level.crates) == (rows, cols, crates)
    assert_is_good(level)


def test_a_seed_gives_the_same_puzzle_for_ever():
    level = generate_puzzle(11, 11, 2, seed=7)
    assert crc32(level.walls.tobytes()) == 1157962634


def test_a_floor_too_small_for_luck_to_be_rare_has_a_single_best():
    level = generate_puzzle(5, 5, 1, seed=1)
    answer = best_placement(level, seconds=None)
    assert answer.is_worthwhile and luck(level, answer.moves).hits == 1


@pytest.mark.parametrize(
    ("asked", "cure"),
    [
        ((9, 9, 0), "1 to 5"),
        ((9, 9, 6), "1 to 5"),
        ((9, 2048, 1), "at most 64"),
        ((5, 5, 1, "prim", 1, 0), "more loops"),
    ],
)
def test_what_cannot_be_made_is_refused_with_the_cure(asked, cure):
    with pytest.raises(LevelError, match=cure):
        generate_puzzle(*asked)


def test_luck_counts_only_placements_that_leave_a_route():
    level = Level([[0, 0, 0, 0], [0, 0, 1, 1]], (0, 0), [(0, 3)], crates=1)
    assert [luck(level, best) for best in (5, 6)] == [(2, 2, True), (0, 2, True)]


def test_a_streak_lasts_until_a_whole_day_is_missed():
    today = date(2027, 1, 1)
    days = {today - back * A_DAY for back in (1, 2, 4)}
    assert [streak(days.__contains__, day) for day in (today, today + A_DAY)] == [2, 0]
    assert streak({today, *days}.__contains__, today) == 3


def test_the_result_line_gives_nothing_away():
    day, answer = date(2027, 1, 1), Answer(20, 113, things_on([(4, 5)]), proved=True)
    assert result_line(day, 3, 113, answer, False, 1) == "mousegame daily 2027-01-01 ★★★ 113/113 moves"
    assert result_line(day, 2, 99, answer, True, 4).endswith("★★☆ 99/113 moves, with a hint, 4-day streak")


@pytest.mark.parametrize(
    ("picture", "crates", "words"),
    [
        ("M.... .###. .###. .###. .C...", 1, "A good puzzle"),
        ("M.... .###. .###. .###. .C...", 2, "needs only 1 of the 2"),
        (
            "M........... .##########. ............ #.########## #..######### #..######### #C.#########",
            2,
            "all the work",
        ),
        ("....... .M..C..", 1, "Too easy"),
        ("M.. .#. ... ##. ##. ##. ##. ##. ##C", 1, "adds under half"),
        ("M...C #####", 1, "no puzzle"),
    ],
)
def test_the_verdict_says_what_a_puzzle_lacks(picture, crates, words):
    level = drawn(picture, crates=crates)
    assert words in verdict(level, best_placement(level))
