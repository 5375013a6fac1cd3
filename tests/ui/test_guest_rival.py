"""`play --solver`: another search as the rival."""

import pytest

from mousegame.cli import main
from mousegame.kinds import course_of
from mousegame.race.guest import Guest
from mousegame.race.lineup import Lineup
from mousegame.race.race import Race
from tests.race.helpers import drawn, tap
from tests.ui.racing import race_of, run_to_result
from tests.ui.samples import FORK, scene_name

STRAIGHT_ON = "def solve(level):\n    for col in range(1, level.cols):\n        yield 0, col\n"


def rivals_race(course):
    """The player starts the clock and goes home again."""
    race = Race(course, "hard")
    away = race.player.heading
    tap(race, away, 1), tap(race, away.opposite, 1)
    while not race.rule.decided:
        race.tick()
    return race


def test_a_guest_runs_at_depth_firsts_pace_and_one_with_a_queue_thinks_first(home):
    (home / "straight.py").write_text(STRAIGHT_ON)
    course = course_of(drawn("M....C .##### .#####"))
    own, (straight, bfs) = (
        rivals_race(course),
        (rivals_race(Guest(s).on(course)) for s in ("straight.py", "bfs")),
    )
    assert straight.rival.path == bfs.rival.path == [(0, col) for col in range(6)]
    assert straight.ticks == pytest.approx(own.ticks * 5 / 9, abs=1)
    assert bfs.ticks == pytest.approx(own.ticks * (5 + 7) / 9, abs=1)


@pytest.mark.parametrize("solver", ["bfs", "wall"])
def test_in_a_feast_a_guest_goes_on_from_each_cheese(solver):
    course = Guest(solver).on(course_of(drawn("C..M.C.C", goal="most")))
    assert len(course.rival_arrivals("hard")) == 3
    assert rivals_race(course).rival.bites == list(course.rival_arrivals("hard").items())[:2]


def test_a_win_against_a_guest_sets_no_record(game, home):
    driver = game("play", FORK, lineup=Lineup(guest=Guest("bfs")))
    assert "against Breadth-first" in driver.text
    driver.press("d")
    driver.wait(0.5)
    assert ("It searches first" in driver.text, race_of(driver).rival.steps) == (True, 0)
    run_to_result(driver, "d")
    assert ("You win!" in driver.text, (home / "progress.json").exists()) == (True, False)


def test_a_mouse_that_fails_in_the_window_says_why_and_can_be_watched(game, home):
    (home / "straight.py").write_text(STRAIGHT_ON)
    driver = game("play", "M.#C\n....\n", lineup=Lineup(guest=Guest("straight.py")))
    assert "straight.py:3" in driver.text
    driver.press("enter")
    assert scene_name(driver) == "WatchScene"


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--solver broken.py", "broken.py:2"),
        ("--solver dsf", "unknown solver"),
        ("--solver wall", "never reaches the cheese"),
        ("--no-rival", "--players 2"),
        ("--players 2 --no-clock", "one player"),
    ],
)
def test_the_command_refuses_before_a_window_opens(home, capsys, flags, cause):
    (home / "broken.py").write_text("def solve(level):\n    yield 1 / 0\n")
    (home / "island.txt").write_text("M....\n.....\n..C..\n.....\n.....\n")
    assert main(["play", "island.txt", *flags.split()]) == 2
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize("level", ["teapot", "round-the-cake", "first-trap", "double-trouble"])
def test_a_rival_named_as_the_solver_takes_the_place_of_the_levels_own(game, run, monkeypatch, level):
    driver = game()
    monkeypatch.setattr("mousegame.ui.launch.open_window", driver.scene.fulfil)
    assert run("play", level, "--solver", "nose").status == 0
    driver.wait(1)
    assert "Snoot" in driver.text and "Tock" not in driver.text
