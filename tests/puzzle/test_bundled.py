"""The twenty puzzles of the warehouse."""

import json
import random
from itertools import pairwise

import numpy as np
import pytest

from mousegame import load
from mousegame.folders import ASSETS, BUNDLED_LEVELS, PUZZLE_WORLD
from mousegame.library.campaign import campaign
from mousegame.maze.things import things_on
from mousegame.puzzle.answers import known_answer
from mousegame.puzzle.rules import has_room, score, search_with_things
from mousegame.puzzle.solver import best_placement

STAGES = [stage for stage in campaign() if stage.folder == PUZZLE_WORLD]
LEVELS = [load(stage.path) for stage in STAGES]


def each(levels):
    return pytest.mark.parametrize("level", levels, ids=lambda level: level.name)


def one_at_a_time(level):
    """The most that choosing the best single crate each time can reach, however its ties are broken."""
    placements, best = {frozenset()}, score(level, {})
    for _ in range(level.crates):
        larger = {
            crates | {tuple(tile)}
            for crates in placements
            for tile in search_with_things(level, things_on(crates)).route[1:-1].tolist()
        }
        scores = {crates: score(level, things_on(crates)) or 0 for crates in larger}
        top = max(scores.values(), default=0)
        placements, best = {crates for crates in larger if scores[crates] == top}, max(best, top)
    return best


def test_twenty_rise_from_one_crate_on_five_by_five_to_four():
    assert sorted(stage.path for stage in STAGES) == sorted((BUNDLED_LEVELS / PUZZLE_WORLD).iterdir())
    assert (len(LEVELS), LEVELS[0].walls.shape, LEVELS[0].crates, LEVELS[-1].crates) == (20, (5, 5), 1, 4)
    assert all(one.crates <= following.crates for one, following in pairwise(LEVELS))
    assert all(level.rows <= 15 and level.cols <= 21 for level in LEVELS)


@each(LEVELS)
def test_the_stored_best_is_proved_and_worth_the_trouble(level):
    stored, answer = known_answer(level), best_placement(level, seconds=None)
    assert stored, "run python -m scripts.answers"
    assert answer.proved and (stored.plain_moves, stored.moves) == (answer.plain_moves, answer.moves)
    assert score(level, stored.things) == answer.moves >= 1.5 * answer.plain_moves
    assert len(answer.things) == level.crates


@each(LEVELS[3:])
def test_luck_seldom_finds_the_best(level):
    floor = [tile for tile in np.ndindex(level.walls.shape) if has_room(level, tile)]
    chance = random.Random(1)
    drawn = (
        [[tile] for tile in floor]
        if level.crates == 1
        else [chance.sample(floor, level.crates) for _ in range(300)]
    )
    scores = list(filter(None, (score(level, things_on(crates)) for crates in drawn)))
    assert scores.count(known_answer(level).moves) <= 0.02 * len(scores)


def test_one_crate_at_a_time_falls_short_on_at_least_half():
    several = [level for level in LEVELS if level.crates > 1]
    short = [level for level in several if one_at_a_time(level) < known_answer(level).moves]
    assert 2 * len(short) >= len(several)
    assert all(one_at_a_time(level) == known_answer(level).moves for level in LEVELS if level.crates == 1)


def test_each_has_a_name_and_a_hint_that_fit_in_both_languages():
    chinese = json.loads((ASSETS / "translations" / "zh" / "levels-puzzles.json").read_text(encoding="utf-8"))
    assert sorted(chinese) == sorted(text for level in LEVELS for text in (level.name, level.hint))
    assert not any(text.isascii() for text in chinese.values())
    assert all(0 < len(level.name) <= 18 and 0 < len(level.hint) <= 70 for level in LEVELS)
