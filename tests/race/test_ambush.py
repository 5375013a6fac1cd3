"""The rules of an ambush, as the keys meet them."""

import numpy as np
import pytest

from mousegame.kinds import course_of
from mousegame.maze import Direction, Level, LevelError, with_things
from mousegame.maze.things import things_on
from mousegame.race import ambush
from mousegame.race.guest import Guest
from mousegame.race.race import Race, replay
from mousegame.search.dfs import depth_first
from tests.race.helpers import DOWN, LEFT, RIGHT, UP, drawn, hold, kinds, wait, walk

# The rival goes down the dead end, and then along the road. A crate past the fork sends it round the top.
ROAD = """
######.....#.....#.....#....
######.###.#.###.#.###.#.##.
######.###.#.###.#.###.#.##.
######.###.#.###.#.###.#.##.
######.###.#.###.#.###.#.##.
######.###...###...###...##.
######.####################.
M..........................C
.###########################
.###########################
.###########################
"""
# Two forks with one tile between them, at (3, 5). A crate on that door sends the rival round the top. One on
# the first fork would leave it no route, and one past the second would hardly delay it.
DOOR = """
####.....#.....
####.###...###.
####.#########.
M.......######.
.#####.#######.
.#####........C
.##############
"""


def ambush_on(picture, difficulty="normal", carry=1, **options):
    return Race(course_of(drawn(picture, carry=carry)), difficulty, **options)


def press(race, seat=0):
    race.rule.requests[race.players[seat]].pressed = True


def run_right(race, press_at=None):
    hold(race, RIGHT)
    events = []
    for tick in range(900):
        if tick == press_at:
            press(race)
        events += race.tick()
    return events


def reasons(events):
    return [event.reason for event in events if event.kind == "refused"]


@pytest.mark.parametrize(("difficulty", "ticks"), [("easy", 602), ("normal", 470), ("hard", 397)])
def test_the_rival_winds_up_for_a_second_and_then_never_pauses(difficulty, ticks):
    race = ambush_on(ROAD, difficulty)
    walk(race, RIGHT)
    wait(race, 120)
    assert race.rival.position(1) == race.course.level.mouse
    wait(race, 600)
    assert race.rival.arrivals == {(7, 27): ticks}


def test_running_alone_loses_and_one_crate_wins():
    alone, trapping = ambush_on(ROAD), ambush_on(ROAD)
    run_right(alone)
    events = run_right(trapping, press_at=190)
    assert (alone.winner, trapping.winner) == ("rival", "player")
    assert (trapping.player.drops, trapping.rule.delays) == ({(7, 9): 200}, {(7, 9): 48})
    assert [(event.tile, event.direction) for event in events if event.kind == "crash"] == [((7, 8), RIGHT)]


def test_a_crate_is_a_wall_to_its_owner_who_is_told_when_shut_away():
    race = ambush_on("M...... .#####. ...C### .######", carry=2)
    walk(race, RIGHT, RIGHT)
    press(race)
    assert kinds(wait(race, 1)) == ["drop", "shut_away"]
    assert "bump" in kinds(walk(race, LEFT))
    assert race.player.tile == (0, 2)


@pytest.mark.parametrize(
    ("steps", "ticks", "reason"),
    [
        ([], 0, ambush.NOT_STARTED),
        ([RIGHT], 0, ambush.NOT_ON_START),
        ([RIGHT] * 3, 0, ambush.NO_ROUTE_LEFT),
        ([RIGHT] * 9, 120, ambush.TOO_LATE["crate"]),
    ],
)
def test_a_refusal_says_why_and_costs_no_crate(steps, ticks, reason):
    race = ambush_on(ROAD)
    walk(race, *steps)
    wait(race, ticks)
    press(race)
    assert (reasons(wait(race, 1)), race.rule.left_to_drop(race.player)) == ([reason], 1)


@pytest.mark.parametrize(("late", "allowed"), [(0, True), (1, False)])
def test_a_tie_for_the_tile_goes_to_the_player(late, allowed):
    race = ambush_on(ROAD)
    walk(race, *[RIGHT] * 9)
    wait(race, 140 + 13 * 10 - race.ticks + late)  # the rival has made 13 moves, and stands before the tile
    press(race)
    assert kinds(wait(race, 1))[0] == ("drop" if allowed else "refused")


def test_no_more_crates_drop_than_are_carried():
    race = ambush_on(ROAD)
    for steps in (9, 2):
        walk(race, *[RIGHT] * steps)
        press(race)
        events = wait(race, 1)
    assert (reasons(events), len(race.rule.delays)) == ([ambush.NONE_LEFT], 1)


@pytest.mark.parametrize("press_at", [81, 90, 100, 101, 120, 121, 130, 139])
def test_a_press_one_tile_early_or_late_still_shuts_the_door(press_at):
    race = ambush_on(DOOR)
    run_right(race, press_at)
    assert list(race.rule.delays) in ([(3, 5)], [(3, 6)])
    assert race.rule.walk.moves >= depth_first(with_things(race.course.level, things_on([(3, 5)]))).moves


def test_a_planned_crate_drops_by_itself():
    race = ambush_on(ROAD)
    race.rule.requests[race.player].planned = {(7, 7)}
    run_right(race)
    assert (race.player.drops, race.winner) == ({(7, 7): 160}, "player")


def test_with_no_clock_the_rival_moves_only_while_the_player_does():
    race = ambush_on(ROAD, no_clock=True)
    for _ in range(9):
        walk(race, RIGHT)
        wait(race, 500)
    press(race)
    assert (kinds(wait(race, 500)), race.rival.steps) == (["drop"], 4)


@pytest.mark.parametrize(("press_at", "stars"), [(190, 3), (310, 2), (410, 1), (None, 1)])
def test_stars_are_those_of_the_hardest_rival_that_the_drops_were_in_time_for(press_at, stars):
    race = ambush_on(ROAD, "easy")
    run_right(race, press_at)
    assert race.result().stars == stars


def test_a_ghost_drops_its_crates_where_the_run_did_and_stops_nobody():
    first = ambush_on(ROAD)
    run_right(first, press_at=190)
    second = ambush_on(ROAD, ghost=first.run())
    run_right(second)
    assert (second.ghost.driver.drops, second.winner) == ([(7, 9)], "rival")


def test_no_crate_may_shut_in_the_other_player():
    race = ambush_on("##.#### ##.#### M.....C", players=2, with_rival=False)
    second = race.players[1].driver.keys
    for first_way, second_way in ((RIGHT, RIGHT), (RIGHT, RIGHT), (UP, UP), (DOWN, UP)):
        second.press(second_way, "pad")
        walk(race, first_way)
        second.release("pad")
    press(race)
    assert reasons(wait(race, 1)) == [ambush.SHUTS_IN_OTHER]
    press(race, seat=1)
    assert kinds(wait(race, 1)) == ["drop", "shut_away"]
    assert [race.rule.left_to_drop(player) for player in race.players] == [1, 0]


def test_a_hint_shows_where_to_drop_and_following_it_wins():
    race = ambush_on(ROAD, "hard")
    hint = race.find_hint()
    race.rule.requests[race.player].planned = set(hint.drops)
    run_right(race)
    assert (hint.tiles[0], race.winner) == ((7, 1), "player")


def test_an_ambush_takes_no_other_solver_and_has_records_of_its_own():
    with pytest.raises(LevelError, match="takes no other solver"):
        Guest("bfs").on(ambush_on(ROAD).course)
    assert len({course_of(drawn(ROAD, carry=carry)).key for carry in range(4)}) == 4


@pytest.mark.parametrize("seed", range(16))
def test_whatever_is_pressed_the_rival_walks_the_crated_maze_and_a_replay_agrees(seed):
    dice = np.random.default_rng(seed)
    walls = dice.random((7, 9)) < 0.15
    walls[3, 3] = walls[0] = walls[:, 3] = False
    mud = dice.random(walls.shape) < 0.1 * (seed % 2)
    level = Level(walls, (3, 3), [(0, 8)], mud=mud, carry=3)
    race = Race(course_of(level), "normal", no_clock=seed % 3 == 0)
    for _ in range(600):
        race.keys.press(Direction(dice.integers(4)), "key")
        if dice.random() < 0.3:
            press(race)
        wait(race, int(dice.integers(1, 30)))
    search = depth_first(with_things(level, race.rule.things))
    assert search.found and race.rule.delays
    assert race.rival.path == list(map(search.maze.tile, search.trail))[: len(race.rival.path)]
    if race.finished:
        again, result = replay(race.course, race.run(), "normal"), race.result()
        assert (again.won, again.seconds, again.stars) == (result.won, result.seconds, result.stars)
