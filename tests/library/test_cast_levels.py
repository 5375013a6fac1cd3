"""The rules kept by the puzzles, races and feasts of the new rivals, of crumbs and of pairs."""

from dataclasses import replace

import pytest

from autoplay import bots
from mousegame import load
from mousegame.folders import THEMES, bundled_levels
from mousegame.kinds import course_of, kind_of, report
from mousegame.maze.rivals import CAST, DFS
from mousegame.puzzle.answers import known_answer
from mousegame.puzzle.rules import score
from mousegame.puzzle.solver import best_placement
from mousegame.race.feast import best_plan
from mousegame.race.race import Race

ALL = {key: load(path) for key, path in bundled_levels().items()}
NEW = {key: ALL[key] for key, path in bundled_levels().items() if path.parent.name in THEMES}


def each(kind):
    levels = {key: level for key, level in NEW.items() if kind_of(level).name == kind}
    return pytest.mark.parametrize("level", levels.values(), ids=levels)


@each("puzzle")
def test_a_puzzle_is_good_and_its_stored_answer_is_the_proved_one(level):
    findings, stored = report(level), known_answer(level)
    assert (findings.verdict, findings.unreachable) == ("A good puzzle.", 0)
    assert stored, "run python -m scripts.answers"
    assert score(level, stored.things) == stored.moves == findings.answer.moves


@each("puzzle")
def test_the_answer_for_another_rival_earns_one_star_at_most(level):
    """That is Tock's answer, or for a pair each one's own."""
    answer = known_answer(level)
    for rival in level.rivals if len(level.rivals) > 1 else {DFS} - set(level.rivals):
        assert answer.stars(score(level, best_placement(replace(level, rivals=(rival,))).things)) <= 1


@pytest.mark.parametrize("rival", [rival for rival in CAST.values() if rival != DFS], ids=str)
def test_each_rival_has_a_maze_that_the_player_knows_where_the_old_answer_fails(rival):
    def maze(level):
        return level.walls.tobytes(), level.mouse, level.cheeses

    old = {maze(level): level for key, level in ALL.items() if key not in NEW}
    (level,) = (level for level in NEW.values() if level.rivals == (rival,) and maze(level) in old)
    old_things = known_answer(old[maze(level)]).things
    for tile, thing in old_things.items():
        assert known_answer(level).stars(score(level, {tile: thing})) == 0


@each("race")
def test_a_first_race_shows_the_weakness_in_ten_seconds(level):
    course = course_of(level)
    assert report(level).good_race and course.rival_seconds("normal") < 10
    assert course.search.moves >= 1.4 * course_of(replace(level, rivals=(DFS,))).search.moves


@each("feast")
def test_a_feast_is_won_by_its_plan_but_not_by_the_plan_for_tock_or_by_the_nearest_cheese(level):
    def winner(targets):
        race = Race(course_of(level), "hard")
        bots.play(race, bots.perfect(race, targets))
        return race.winner

    for_tock = [tile for tile, _ in best_plan(course_of(replace(level, rivals=(DFS,)))).bites]
    assert report(level).good_race
    assert (winner(None), winner(for_tock), winner([])) == ("player", "rival", "rival")
