"""Generated ambushes, judged in real races and by the plain solver, which share no code with their maker."""

from dataclasses import replace
from functools import cache

import pytest

from benchmarks.plain_ambush import Rules, best_win
from mousegame.formats import parse
from mousegame.kinds import report
from mousegame.maze import Thing
from mousegame.maze.rivals import read_rivals
from mousegame.race.ambush_making import Recipe, generate_ambush
from mousegame.race.ambush_plan import fewest_drops
from mousegame.race.endless import Round
from mousegame.race.pacing import TICKS_PER_SECOND
from tests.library import test_bundled_ambushes as judge

CODES = [f"A{number}-48213" for number in range(1, 26, 2)] + [f"A1-{seed}" for seed in range(8)] + ["A9-2"]
each_code = pytest.mark.parametrize("code", CODES)


@cache
def level_of(code):
    return Round.from_code(code).level()


@each_code
def test_with_one_thing_fewer_nobody_wins_on_normal(code):
    level = level_of(code)
    if level.carry == 1:
        assert not Rules(level).wins(frozenset(), 20 * report(level).shortest)
    else:
        assert best_win(Rules(replace(level, carry=level.carry - 1))) is None


@each_code
def test_a_plan_with_half_a_second_in_hand_wins_a_real_race_on_hard_and_the_run_home_is_short(code):
    level = level_of(code)
    plan = judge.plan_for(level)
    steps = judge.drop_steps(level, plan)
    assert judge.run(level, "hard", plan.route, steps)[0].winner == "player"
    assert len(plan.route) - 1 - steps[-1] <= (36 if level.carry == 1 else 42)
    assert judge.plan_for(level, "normal", TICKS_PER_SECOND)


@each_code
def test_no_lazy_play_wins_on_normal_and_most_drops_along_the_way_lose(code):
    level = level_of(code)
    (route,) = judge.quickest_routes(level)
    for press_on in ((), (0,), (1,), (0, 1), range(len(route)), range(0, len(route), 2)):
        assert judge.run(level, "normal", route, press_on)[0].winner == "rival"
    assert judge.the_place_matters(level)
    assert report(level).unreachable == 0


@pytest.mark.parametrize("number", [1, 3, 5])
def test_the_first_ambushes_of_a_run_forgive_a_stop_at_every_turn_and_drop(number):
    for seed in range(8):
        level = level_of(f"A{number}-{seed}")
        plan = judge.plan_for(level, "normal", 3 * TICKS_PER_SECOND // 2)
        race, _ = judge.run(level, "normal", plan.route, judge.drop_steps(level, plan), TICKS_PER_SECOND // 5)
        assert race.winner == "player"


def test_a_route_with_too_many_turns_for_the_pauses_that_are_allowed_is_not_used():
    pause = TICKS_PER_SECOND // 5
    for seed in range(3):
        level = generate_ambush(Recipe(21, 31, 2, Thing.CRUMB, pause=pause), seed)
        plan = judge.plan_for(level)
        assert (
            judge.run(level, "normal", plan.route, judge.drop_steps(level, plan), pause)[0].winner == "player"
        )


def test_no_large_part_is_left_solid_even_for_curly_who_would_take_every_way_into_it():
    for seed in range(8):
        level = generate_ambush(Recipe(15, 21, 1, Thing.CRUMB, read_rivals("lefty")), seed)
        assert level.walls[::2, ::2].mean() < 0.1


def test_the_making_can_be_cancelled():
    def cancel(fraction):
        raise InterruptedError

    with pytest.raises(InterruptedError):
        generate_ambush(Recipe(21, 21), 1, cancel)


def generated(run, flags):
    return parse(run("generate", "--seed", 1, *flags.split()).out.encode()).level


@pytest.mark.parametrize(
    ("flags", "carry", "carried", "rival"),
    [
        ("--size 21x21 --carry 1", 1, Thing.CRATE, "dfs"),
        ("--size 14x20 --carry 1 Crumb --rival Curly --algorithm prim", 1, Thing.CRUMB, "lefty"),
        ("--size 21x21 --carry 2 crumbs --rival dfs+nose --loops 0", 2, Thing.CRUMB, "dfs+nose"),
        ("--size 21x31 --carry 2 crates --rival charger", 2, Thing.CRATE, "charger"),
    ],
)
def test_an_author_gets_an_ambush_that_needs_all_that_was_asked_for(run, flags, carry, carried, rival):
    level = generated(run, flags)
    assert (level.carry, level.carried, level.rivals) == (carry, carried, read_rivals(rival))
    assert fewest_drops(level, seconds=None).needed == carry


@pytest.mark.parametrize("rival", ["charger", "lefty", "nose", "new turn-right, new any, thread"])
def test_a_plain_race_has_its_cheese_placed_for_its_own_rival(run, rival):
    """A few mazes have no good place for it, whoever the rival is."""
    good = 0
    for seed in range(20):
        text = run("generate", "--size", "21x31", "--loops", 0.05, "--seed", seed, "--rival", rival).out
        level = parse(text.encode()).level
        assert level.rivals == read_rivals(rival)
        good += report(level).good_race
    assert good >= 17


def test_a_puzzle_takes_a_rival(run):
    level = generated(run, "--size 11x11 --crates 1 --rival nose")
    assert (level.crates, level.rivals) == (1, read_rivals("nose"))


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--size 21x21 --carry 0", "1 to 3"),
        ("--size 21x21 --carry 2 apples", "2 crumbs"),
        ("--size 7x41 --carry 1", "9 to 64 tiles a side"),
        ("--size 65x21 --carry 1", "9 to 64 tiles a side"),
        ("--size 21x21 --carry 3", "3 crates needs a size of 25x25"),
        ("--size 21x21 --carry 1 --algorithm rooms", "needs corridors"),
        ("--size 21x21 --carry 1 --loops 2", "from 0 to 1"),
        ("--size 21x21 --carry 1 --rival bfs", "--rival: rival must be"),
        ("--size 21x21 --rival dfs+nose", "add --crates or --carry"),
    ],
)
def test_a_refusal_says_what_to_change(run, flags, cause):
    outcome = run("generate", *flags.split())
    assert outcome.status and cause in outcome.err and not outcome.out
