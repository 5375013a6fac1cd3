"""What the workshop does with any list: its Python, the maze that fools it, and the account of its moves."""

import ast
import random
from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mousegame.maze import with_things
from mousegame.maze.cards import ALL_CARDS, THREAD, read_cards, why_not_sure
from mousegame.maze.smaller import smaller_levels
from mousegame.search import search_with
from mousegame.search.card_mouse import CardMouse, run_cards
from mousegame.search.corridor_dfs import explore
from mousegame.search.dfs import depth_first
from mousegame.search.flat import FlatMaze
from mousegame.workshop.as_python import branches, solver_file
from mousegame.workshop.fooling import fight_back, fooling_maze
from mousegame.workshop.trial import Trial
from tests.search.helpers import any_rival, drawn, levels, seeded, trail_of

seeds = st.integers(0, 2**32)


def any_list(chance):
    return tuple(chance.choices([*ALL_CARDS, THREAD, THREAD], k=chance.randint(1, 8)))


def walk_of_file(level, cards):
    names = {}
    exec(solver_file(cards), names)
    return [level.mouse, *islice(names["solve"](level), 10_000)]


@seeded(600)
@given(levels(side=7), seeds)
def test_the_file_makes_the_moves_of_any_list(level, seed):
    cards = any_list(random.Random(seed))
    assert walk_of_file(level, cards) == trail_of(run_cards(level, cards)[0])


@seeded(200)
@given(levels(side=13), seeds)
def test_the_interpreter_the_file_and_the_quick_searches_agree_on_a_rival(level, seed):
    rival, maze = any_rival(random.Random(seed)), FlatMaze(level)
    searches = (
        run_cards(level, rival.cards)[0],
        depth_first(level, rival),
        explore(maze, maze.cells(), rival=rival),
    )
    assert [trail_of(search) for search in searches] == [walk_of_file(level, rival.cards)] * 3


def test_the_file_is_short_imports_nothing_and_holds_the_lines_that_the_window_shows():
    assert len(solver_file(read_cards("new any, thread")).splitlines()) <= 30
    cards = read_cards("new nearer, nearer, new ahead, down, any, thread")
    text = solver_file(cards)
    assert not [node for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Import | ast.ImportFrom)]
    assert all(branch.test in text and branch.action in text for branch in branches(cards))


def fools(level, cards):
    return search_with(level, "bfs").found and not run_cards(level, cards)[0].found


@seeded(60)
@given(seeds)
def test_a_mouse_that_is_not_sure_meets_a_maze_that_cannot_be_made_smaller(seed):
    cards = any_list(random.Random(seed))
    maze = fooling_maze(cards)
    if why_not_sure(cards):
        assert fools(maze, cards)
        assert not any(fools(smaller, cards) for smaller in smaller_levels(maze))
    else:
        assert maze is None


@seeded(40)
@given(seeds)
def test_a_sure_mouse_meets_crates_that_slow_it(seed):
    cards = (*any_rival(random.Random(seed)).cards, ALL_CARDS[0])
    maze, crates, plain_moves = fight_back(cards)
    slowed = run_cards(with_things(maze, crates), cards)[0]
    assert slowed.found and slowed.moves > plain_moves == run_cards(maze, cards)[0].moves


def test_a_mouse_that_counts_on_starting_downwards_is_fooled_by_another_order():
    cards = read_cards("new ahead, new turn-left, new turn-right, new up, thread")
    assert fools(fooling_maze(cards), cards)


@pytest.mark.parametrize(
    ("cards", "passed", "sentence"),
    [
        ("thread, up, new right, new any", ("start", "wall"), "It has the cheese."),
        ("new left, new right", (), "Stuck: it has been everywhere that its cards lead."),
        ("up", ("wall",), "Stuck: none of its cards can be followed here."),
        ("left, right", (), "It goes back and forth for ever."),
    ],
)
def test_a_trial_says_why_cards_were_passed_over_and_how_it_ended(cards, passed, sentence):
    trial = Trial(drawn(".MC"), read_cards(cards))
    assert (trial.decision_at(0).passed, trial.sentence) == (passed, sentence)


def test_the_way_back_along_the_thread_is_not_crossed_out():
    trial = Trial(drawn("CM."), read_cards("new any, thread"))
    assert [way.letter for way in trial.decision_at(1).refused] == ["D", "R", "U"]


def test_the_circle_is_the_part_of_the_walk_that_comes_again():
    trial = Trial(drawn("M.... .###. ..C#. .###. ....."), read_cards("turn-left, ahead, turn-right"))
    assert trial.circle[0] == trial.circle[-1] and len(trial.circle) == 17


@seeded(100)
@given(levels(side=6), seeds)
def test_a_trial_can_be_rewound_to_the_thread_of_any_moment(level, seed):
    cards, mouse = any_list(random.Random(seed)), CardMouse(level)
    trial = Trial(level, cards)
    for _ in mouse.walk(cards):
        assert trial.thread_at(mouse.moves)[::-1] == [knot.tile for knot in mouse.thread]
