"""Watch in front of a class: numbers on the tiles, mud, faults, mms mice and the clicker."""

import shlex
import sys
import threading
from concurrent.futures import CancelledError
from pathlib import Path

import numpy as np
import pygame
import pytest

from mousegame import generate, load, solve
from mousegame.formats import write
from mousegame.guests.solvers import attempt
from mousegame.lessons.topics import TOPICS
from mousegame.maze import with_things
from mousegame.maze.things import things_on
from mousegame.ui.kit import theme
from mousegame.ui.scenes.lessons import labels, predict
from mousegame.ui.scenes.lessons.topics import TopicsScene
from mousegame.ui.scenes.lessons.watch import WatchScene
from tests.ui.samples import CLASSIC, FORK

MUD = ".....\n.###.\nM~~~C\n"
LATTICE = "#######\n#M....#\n#####.#\n#C....#\n#######\n"
AMBUSH = """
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
carry: 1
"""
MARKING_MOUSE = """
import sys
def ask(command):
    print(command, flush=True)
    return input()
print("setColor 2 0 r\\nsetText 1 0 42\\nsetWall 2 1 n", flush=True)
print("setting off", file=sys.stderr, flush=True)
ask("turnRight")
ask("moveForward")
print("clearAllColor\\nclearAllText", flush=True)
print("one cell on", file=sys.stderr, flush=True)
ask("moveForward")
"""


def patch(driver, position, radius=0.3):
    """The pixels round a place in the maze."""
    camera = driver.scene.pane.viewer.camera
    (x, y), reach = camera.to_screen(position), max(round(radius * camera.tile), 1)
    area = driver.app.window.get_surface().subsurface(x - reach, y - reach, 2 * reach, 2 * reach)
    return pygame.surfarray.array3d(area).astype(int)


def has_ink(driver, tile):
    return bool((patch(driver, tile, 0.2).sum(axis=2) < 150).any())


@pytest.fixture
def lettered(monkeypatch):
    """Every text that is lettered on a tile."""
    texts, lettering = set(), labels.lettering

    def spy(text, *place):
        pieces = lettering(text, *place)
        texts.update([text] if pieces else [])
        return pieces

    monkeypatch.setattr(labels, "lettering", spy)
    return texts


@pytest.mark.parametrize(
    ("solver", "numbers"), [("bfs", "0 1 2"), ("dijkstra", "0 1 2 3"), ("astar", "0+4 4 3+3 1+5 6 6+2 8")]
)
def test_tiles_show_what_the_search_goes_by(game, lettered, solver, numbers):
    driver = game("watch", MUD, solvers=(solver,), speed=0.001)
    driver.press("home", "right", "right")
    assert lettered == set(numbers.split())


def test_a_number_comes_and_goes_with_the_moment(game):
    driver = game("watch", MUD, solvers=("dijkstra",))
    driver.press("end")
    assert has_ink(driver, (0, 2))
    driver.press("home")
    assert not has_ink(driver, (0, 2))
    assert driver.stale_area() is None


def test_tiles_too_small_to_read_have_no_numbers_until_zoomed(game, lettered):
    driver = game("watch", write(generate(61, 61, seed=1)), solvers=("bfs",))
    driver.press("end")
    assert not lettered
    driver.press(*"++++")
    driver.wait(1)
    assert lettered


def test_on_mud_breadth_first_is_shown_not_to_be_best(game):
    driver = game("watch", MUD, solvers=("bfs", "dijkstra"))
    driver.press("home")
    assert "Mud counts as 1" in driver.text
    driver.press("2")
    assert "Mud costs 3" in driver.text and "take the cheapest" in driver.text
    driver.press("1", "end")
    assert {"Route 4, cost 10", "Route 8, cost 8"} <= set(driver.text.splitlines())
    assert "The dotted way costs 8" in driver.text
    red, _, blue = patch(driver, (0.32, 2.32), 0.02).mean(axis=(0, 1))
    assert blue > red + 80


def test_a_clicker_steps_both_ways(game):
    driver = game("watch", CLASSIC, solvers=("bfs",))
    driver.press("home", "page down", "page down", "page down", "page up")
    assert driver.scene.pane.time == 2


@pytest.mark.parametrize("size", [(800, 600), (1920, 1080)])
def test_four_mazes_fill_over_a_third_of_the_window(game, size):
    driver = game(
        "watch", write(generate(21, 31, seed=1)), size=size, solvers=("dfs", "bfs", "astar", "wall")
    )
    covered = sum(pane.viewer.camera.tile**2 * 21 * 31 for pane in driver.scene.panes)
    assert covered > size[0] * size[1] / 3


def test_a_solver_is_watched_up_to_its_fault_with_the_line_beside_it(game, home):
    (home / "mine.py").write_text("def solve(level):\n    yield 1, 0\n    yield 1, 1  # <b>oops</b>\n")
    driver = game("watch", FORK, solvers=("mine.py",))
    driver.press("end")
    assert driver.scene.pane.time == 1
    assert "mine.py:3" in driver.text and "yield 1, 1  # <b>oops</b>" in driver.text
    at_fault = patch(driver, (1, 1))
    driver.press("home")
    assert (patch(driver, (1, 1)) != at_fault).any(), "the wall that it ran into was crossed"


def test_a_solver_run_from_the_window_keeps_to_the_timeout(game, home):
    (home / "slow.py").write_text("import time\ndef solve(level):\n    time.sleep(3)\n    yield 0, 1\n")
    assert "0.2 s" in game("watch", FORK, solvers=("slow.py",), timeout=0.2).text


def test_an_mms_mouse_shows_its_marks_and_log_as_they_were_at_each_moment(game, home):
    (home / "mouse.py").write_text(MARKING_MOUSE)
    (home / "level.txt").write_text(LATTICE)
    search = attempt(load("level.txt"), f"mms:{shlex.quote(Path(sys.executable).as_posix())} mouse.py")
    driver = game("watch", LATTICE, solvers=(search,))

    def marks():
        red, green, _ = patch(driver, (3, 5)).mean(axis=(0, 1))
        wood, _, blue = patch(driver, (0.06, 5), 0.02).mean(axis=(0, 1))
        return red > green + 60, has_ink(driver, (3, 3)), blue > wood + 80

    driver.press("end")
    assert marks() == (False, False, True) and "one cell on" in driver.text
    driver.press("home")
    assert marks() == (True, True, True) and "setting off" in driver.text
    assert driver.stale_area() is None


def test_in_a_feast_the_rival_is_watched_past_each_cheese(game):
    driver = game("watch", "M.C.C\n#####\ngoal: most\n")
    driver.press("home", "page down", "page down", "page down", "page down")
    assert "It eats, and searches on" in driver.text
    driver.press("end")
    assert driver.scene.pane.time == 4 and "the last cheese" in driver.text


def test_crates_are_watched_and_predicted_as_walls(game):
    driver = game("card", "M..\n.#.\n..C\ncrates: 1\n")
    driver.app.push(WatchScene(driver.app, driver.scene.opened, ["dfs"], things=things_on([(2, 1)])))
    driver.press("end")
    assert driver.scene.pane.time == 8
    assert np.ptp(patch(driver, (2, 1)).mean(axis=(0, 1))) > 90, "a crate is orange"
    driver.press("c")
    assert driver.scene.pane.search.moves == 4
    driver.press("c", "p")
    assert driver.scene.quiz.search.moves == 8


def test_predict_shows_the_stack_and_drops_a_correction_once_it_goes_on(game):
    driver = game("watch", FORK)
    driver.press("home", "p", "right")
    assert "comes later" in driver.text
    driver.press("enter", "i")
    driver.wait(1)
    assert "comes later" not in driver.text
    assert "Stack of 3, top on the right\n(1, 1)\n(2, 1)\n(3, 1)" in driver.text


def test_closing_predict_cancels_its_job(game, monkeypatch):
    driver, closed, told = game("card", FORK), threading.Event(), []

    def slow(*arguments):
        closed.wait(20)
        try:
            arguments[-1](None)
        except CancelledError:
            told.append("cancelled")
            raise

    monkeypatch.setattr(predict, "narrate", slow)
    driver.app.push(predict.PredictScene(driver.app, driver.scene.opened))
    driver.app.pop()
    closed.set()
    driver.settle()
    assert told == ["cancelled"]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_topic_fits_the_smallest_window_at_its_start_middle_and_end(game, language):
    driver = game()
    driver.app.change(language=language)
    driver.app.push(TopicsScene(driver.app))
    for number in range(1, len(TOPICS) + 1):
        for key in (str(number), "page down", "i", "end", "i", "escape"):
            driver.press(key)
            assert driver.app.ui.clipped == [], (number, key)


def test_the_topics_show_what_they_promise():
    depth, _, mud, guess, island, compare, cast, crumb, cup = (topic.level for topic in TOPICS)
    assert len(solve(depth).dead_ends) >= 2
    assert solve(mud, "bfs").cost > solve(mud, "dijkstra").cost
    assert solve(guess, "astar").visited < solve(guess, "bfs").visited
    assert solve(island).found and not solve(island, "wall").found
    assert len({solve(compare, solver).length for solver in ("dfs", "bfs", "wall")}) == 3
    assert len({solve(cast, rival).route.tobytes() for rival in TOPICS[6].solvers}) == 4
    assert solve(with_things(crumb, TOPICS[7].things)).moves > 5 * solve(crumb).moves
    assert solve(cup, *TOPICS[8].solvers).gave_up and solve(cup, "nose").found


def test_the_export_dialog_makes_a_worksheet_and_its_key_in_the_games_language(game, home):
    driver = game("card", FORK)
    driver.app.change(language="zh")
    driver.press("x", "4", "enter", "x")
    driver.click("Show the solution")
    driver.press("4")
    key, worksheet = (path.read_text(encoding="utf-8") for path in sorted((home / "exports").iterdir()))
    assert ">出栈<" in key and ">出栈<" not in worksheet and "方向顺序" in worksheet


@pytest.mark.parametrize("solver", ["bfs", "astar"])
def test_labels_that_are_patched_match_labels_painted_afresh(game, solver):
    driver = game("watch", write(generate(21, 21, seed=2, loops=0.5)), solvers=(solver,))
    driver.press("home", "+", "+", "shift+right")
    driver.wait(1)
    for keys in (["right"] * 6, ["end", "left"], ["left"] * 3, ["home"]):
        driver.press(*keys)
        driver.wait(0.4)
        patched, pane = driver.pixels().copy(), driver.scene.pane
        pane.labels = pane.viewer.board.layer = labels.labels_for(pane.narrator)
        driver.app.draw()
        assert (driver.pixels() == patched).all()


TWO_RUNS = """
import sys
for line in (
    "turnRight;moveForward 2;turnRight;moveForward;turnRight;moveForward 2;turnLeft;turnLeft;moveForward;"
    "ackReset;turnRight;moveForwardHalf 3;turnRight45;moveForwardHalf;turnRight;moveForwardHalf;turnRight45;"
    "moveForwardHalf 3"
).split(";"):
    print(f"about to {line}\\n" * 3 + "!", file=sys.stderr, flush=True)
    print(line, flush=True)
    input()
"""


@pytest.fixture
def whole_run(game, home):
    (home / "mouse.py").write_text(TWO_RUNS)
    driver = game("watch", LATTICE, solvers=("mms:mouse.py",), timeout=60)
    driver.press("home")
    return driver


def test_watch_goes_on_through_every_run_and_gives_the_score(whole_run):
    driver, pane = whole_run, whole_run.scene.pane
    assert "Run 1\n5\n2\n7\nRun 2\n4\n3\n22" in driver.text and "2,000" in driver.text
    driver.press("n")
    assert pane.timeline.position(pane.time - 0.5) == (3, 3) and pane.timeline.position(pane.time) == (1, 1)
    driver.press("left")
    assert "ackReset" in driver.text
    driver.click(("run", 2))
    driver.press(*["right"] * 4)
    assert "Run 2. It cuts the corner" in driver.text
    assert pane.timeline.position(pane.time) == (1.5, 4.5) and pane.timeline.veer(pane.time) == -45
    driver.press("end")
    assert "Score 10.4 " in driver.text and driver.text.split().count("22") == 2  # the points, and the moves
    assert driver.stale_area() is None


def test_the_timeline_marks_each_run_and_the_best_in_green(whole_run):
    ui = whole_run.app.ui
    rail = ui.pixels(whole_run.scene.controls.named("timeline").area)
    colours = [
        whole_run.pixels()[rail.left + round(rail.width * at / 23), rail.centery + 9] for at in (5, 11.5, 18)
    ]
    assert [pygame.Color(*colour) for colour in colours] == list(
        map(pygame.Color, (theme.GOOD, theme.BACKDROP, theme.MUTED))
    )


def test_the_pointer_names_the_cell_as_mms_does(whole_run):
    for place, name in (((3, 1), "X 0, Y 0"), ((1.7, 4.3), "X 2, Y 1"), ((2.3, 3.7), "X 1, Y 0")):
        point = whole_run.scene.pane.viewer.camera.to_screen(place)
        whole_run.send(pygame.Event(pygame.MOUSEMOTION, pos=point, rel=(0, 0), buttons=(0, 0, 0)))
        assert name in whole_run.text


def test_the_log_scrolls_by_keys_and_by_the_wheel(whole_run):
    driver = whole_run
    driver.press("end")
    newest = driver.text
    driver.press(*"kkkkkkkk")
    assert (
        "about to turnRight\n" * 3 + "!\nabout to moveForward 2" in driver.text and "Half" not in driver.text
    )
    driver.send(pygame.Event(pygame.MOUSEMOTION, pos=(650, 400), rel=(0, 0), buttons=(0, 0, 0)))
    driver.send(pygame.Event(pygame.MOUSEWHEEL, y=-40, x=0))
    assert driver.stale_area() is None and driver.text == newest


def test_an_ambush_is_watched_with_and_without_the_crates_that_win_it(game):
    driver = game("watch", AMBUSH)
    plain = driver.scene.pane.search.moves
    driver.press("c")
    assert driver.scene.pane.narrator.things and driver.scene.pane.search.moves > plain
    driver.press("c")
    assert driver.scene.pane.search.moves == plain
