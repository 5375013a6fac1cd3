"""The rivals are lists of cards, and every search of them makes the same moves."""

import json
import random
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mousegame.maze.cards import ALL_CARDS, THREAD, read_cards, why_not_sure
from mousegame.maze.rivals import CAST
from mousegame.search import search_with
from mousegame.search.card_mouse import run_cards
from mousegame.search.corridor_dfs import explore
from mousegame.search.dfs import depth_first
from mousegame.search.flat import CLOSED, FlatMaze, packed
from mousegame.search.resumable_dfs import Resumable
from tests.search.helpers import STEPS, any_rival, drawn, levels, pairs, seeded, trail_of

LEFT_OF = {"D": "R", "R": "U", "U": "L", "L": "D"}


def by_the_book(level, cards):
    """The rules of cards, written as plainly as they can be."""
    here, facing = level.mouse, level.order[0]
    walk, marked, thread, seen = [here], {here}, [(here, facing)], set()

    def beside(way):
        return here[0] + STEPS[way][0], here[1] + STEPS[way][1]

    def far(tile):
        return min(abs(tile[0] - row) + abs(tile[1] - col) for row, col in level.cheeses)

    def moves():
        yield from ((way, False) for way in level.order if beside(way) in level.lures - marked)
        for card in cards:
            left = LEFT_OF[facing]
            ways = {
                "down": "D", "right": "R", "up": "U", "left": "L", "any": level.order, "ahead": facing,
                "turn-left": left, "turn-back": LEFT_OF[left], "turn-right": LEFT_OF[LEFT_OF[left]],
                "nearer": [way for way in level.order if far(beside(way)) < far(here)],
                "thread": [way for way in STEPS if len(thread) > 1 and beside(way) == thread[-2][0]],
            }  # fmt: skip
            for way in ways[card.step]:
                if level.is_open(beside(way)) and not (card.new and beside(way) in marked):
                    yield way, card == THREAD

    while here not in level.cheeses:
        if (state := (facing, tuple(thread), len(marked))) in seen:
            return walk, "circles"
        seen.add(state)
        way, by_thread = next(moves(), (None, False))
        if way is None:
            return walk, "stuck"
        here, tiles = beside(way), [tile for tile, _ in thread]
        thread = thread[: tiles.index(here) + 1] if here in tiles else [*thread, (here, way)]
        facing = thread[-1][1] if by_thread else way
        walk.append(here)
        marked.add(here)
    return walk, "cheese"


def with_some_lures(level, chance):
    tiles = [(chance.randrange(level.rows), chance.randrange(level.cols)) for _ in range(chance.randrange(5))]
    return replace(level, lures=[tile for tile in tiles if level.is_open(tile)])


@seeded(400)
@given(levels(side=13), st.integers(0, 2**32))
def test_every_search_of_a_rival_follows_its_cards(level, seed):
    chance = random.Random(seed)
    level, rival = with_some_lures(level, chance), any_rival(chance)
    walk, _ = by_the_book(level, rival.cards)
    maze, plain = FlatMaze(level), depth_first(level, rival)
    quick = explore(maze, maze.cells(), rival=rival)
    assert trail_of(plain) == trail_of(quick) == walk
    assert (pairs(plain.route), plain.visited) == (pairs(quick.route), quick.visited)
    assert plain.found == search_with(level, "bfs").found
    if plain.moves:
        cells, trail = maze.cells(), packed(maze.start)
        cells[maze.start] = CLOSED
        Resumable(maze, rival, bytes(maze.size), lambda: None).go_on(cells, maze.start, trail)
        assert list(trail) == plain.trail.tolist()


@seeded(600)
@given(levels(side=7), st.integers(0, 2**32))
def test_any_list_of_cards_ends_as_the_rules_say(level, seed):
    chance = random.Random(seed)
    level = with_some_lures(level, chance)
    cards = chance.choices([*ALL_CARDS, THREAD, THREAD], k=chance.randint(1, 8))
    search, ending = run_cards(level, cards)
    assert (trail_of(search), ending) == by_the_book(level, cards)
    assert search.found or why_not_sure(cards) or not search_with(level, "bfs").found


@pytest.mark.parametrize(
    ("name", "fourth_tile"), [("dfs", (2, 2)), ("charger", (1, 3)), ("lefty", (0, 2)), ("nose", (1, 3))]
)
def test_each_rival_has_its_habit_at_a_crossroads(name, fourth_tile):
    level = drawn("##.## M...C ##.##")
    assert trail_of(depth_first(level, CAST[name]))[3] == fourth_tile


def test_the_nose_leaves_a_straight_way_for_one_that_points_at_the_cheese():
    level = drawn("C#.# .#.# ...M ##.#")
    assert trail_of(depth_first(level, CAST["nose"]))[2] == (1, 2)
    assert trail_of(depth_first(level, CAST["charger"]))[2] == (2, 1)


def test_solve_takes_a_rival_or_cards_but_ignores_the_levels_own(run, tmp_path):
    file = tmp_path / "level.txt"
    file.write_text("##.##\nM...C\n##.##\nrival: charger\n", encoding="utf-8")

    def moves(*flags):
        return json.loads(run("solve", str(file), "--json", *flags).out)["moves"]

    assert (moves(), moves("--solver", "charger"), moves("--solver", "lefty")) == (6, 4, 6)
    assert moves("--solver", "cards:right") == 4
    assert run("solve", str(file), "--solver", "cards:left, right").status == 1
    assert "“jump” is no card" in run("solve", str(file), "--solver", "cards:jump").err


def test_the_four_turns_are_as_sure_as_the_compass():
    assert not why_not_sure(read_cards("new turn-right, new ahead, new turn-left, new turn-back, thread"))
