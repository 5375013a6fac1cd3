import pytest

from mousegame import load, routes, solve
from mousegame.search import all_routes
from mousegame.verify.route_file import read_route
from tests.ui.samples import CLASSIC, FORK, OPEN, SEALED


def counter(driver, name):
    lines = driver.text.splitlines()
    return int(lines[lines.index(name) - 1])


def test_the_classic_maze_is_searched_in_56_moves(game):
    driver = game("watch", CLASSIC)
    driver.wait(8)
    assert counter(driver, "Moves") == 56
    assert "Cheese! The route is 30 tiles long." in driver.text


def test_in_a_sealed_maze_it_walks_home_and_says_so(game):
    driver = game("watch", SEALED)
    driver.press("i")
    driver.wait(2)
    assert "Mouse can't get out" in driver.text
    assert driver.scene.pane.timeline.position(driver.scene.pane.time) == (0, 0)


def test_stepping_explains_each_direction_and_can_go_back(game):
    driver = game("watch", FORK)
    driver.press("home", "n")
    told = []
    for key in ["right"] * 4 + ["left"]:
        told.append(driver.scene.beat.sentence)
        assert told[-1] in driver.text
        driver.press(key)
    assert told == [
        "Down is outside the maze. Try right.",
        "Right is a wall. Try up.",
        "Up is already marked. Try left.",
        "Left is outside the maze.",
        "No direction is left. Pop (3, 1) and go back to (2, 1).",
    ]
    assert "Left is outside the maze." in driver.text


def test_pointing_at_a_stack_entry_names_its_tile(game):
    driver = game("watch", FORK)
    driver.press("home", "n")
    assert "Stack of 3, top first" in driver.text
    driver.point_at(("tile", (1, 0)))
    assert "row 2, column 1" in driver.text


def test_the_timeline_seeks_and_the_top_speed_ends_at_once(game):
    driver = game("watch", CLASSIC)
    driver.click("timeline", along=0.5)
    assert counter(driver, "Moves") == 28
    driver.press(*["up"] * 12, "space")
    assert counter(driver, "Moves") == 56


def test_another_order_gives_another_search(game):
    driver = game("watch", FORK)
    driver.press("end")
    assert counter(driver, "Backtracks") == 2
    driver.press("o")
    driver.click("RDUL")
    driver.press("end")
    assert counter(driver, "Backtracks") == 0


def test_four_solvers_run_on_one_clock(game):
    driver = game("card", CLASSIC)
    driver.press("c", "home", "right", "right", "2")
    assert [pane.time for pane in driver.scene.panes] == [2] * 4
    assert "front first" in driver.text
    driver.press("end")
    for solver in ("dfs", "bfs", "astar", "wall"):
        assert f"Visited {solve(load(CLASSIC), solver).visited}" in driver.text


def test_the_queue_shown_is_the_one_that_the_next_step_takes_from(game):
    driver = game("watch", OPEN, solvers=("bfs",))
    driver.press("home")
    assert "Queue of 1, front first\n(1, 1)" in driver.text
    driver.press("right")
    assert "Queue of 2, front first\n(2, 1)\n1\n(1, 2)\n1" in driver.text


def test_a_faulty_solver_picked_in_the_window_is_blamed_by_line(game, home):
    (home / "mine.py").write_text("def solve(level):\n    yield 1 / 0\n")
    driver = game("watch", FORK)
    driver.press("m", "o")
    driver.click(("entry", "mine.py"))
    driver.press("v")
    assert "mine.py:2" in driver.text


def test_a_route_file_is_walked_up_to_its_fault(game, home):
    (home / "output.txt").write_text("1 1\n1 2\n2 2\n")
    driver = game("watch", FORK, route=read_route(home / "output.txt"))
    driver.wait(1)
    assert counter(driver, "Moves") == 1
    assert "Line 3" in driver.scene.beat.sentence
    assert "wall" in driver.text


def test_predict_explains_a_wrong_answer_and_gives_a_score(game):
    driver = game("card", FORK)
    driver.press("p", "right")
    assert "Right is open, but comes later. Down is the first open, unmarked way" in driver.text
    driver.press("enter")
    driver.wait(1)
    driver.click("up")
    driver.wait(1)
    driver.press("right")
    assert "2 / 3" in driver.text


def test_routes_are_counted_and_paged_both_ways(game):
    driver = game("card", OPEN)
    driver.press("l", *["right"] * 13)
    assert {"Route 12", "12"} <= set(driver.text.splitlines())
    driver.press("left")
    assert "Route 11" in driver.text


def test_routes_that_cannot_be_counted_are_still_listed(game):
    driver = game("card", "60 60\n1 1\n60 60\n0\n")
    driver.press("l", "right")
    assert "Too many loops to count" in driver.text
    assert "Route 2" in driver.text


@pytest.mark.parametrize("number", [0, 5, 11])
def test_a_forgotten_route_is_found_again(home, monkeypatch, number):
    monkeypatch.setattr(all_routes, "MOST_TILES", 10)
    (home / "open.txt").write_text(OPEN)
    book = all_routes.RouteBook(load(home / "open.txt"))
    assert book.page(12) is None
    assert book.page(number).tolist() == list(routes(book.level))[number].tolist()
