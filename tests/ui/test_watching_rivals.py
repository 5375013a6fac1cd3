"""Watch and Predict with the cast, pairs, crumbs and a student's trace."""

import pytest

from mousegame.lessons.tracing import TraceFile
from mousegame.maze import Thing
from mousegame.maze.rivals import CAST
from mousegame.ui import screens

ROOM = "M...\n.#..\n...C\n.##.\n"
DOUBLE_POP = "push 1 1\npush 2 1\npush 3 1\npush 4 1\npop\npop\npush 1 2\n"
LONGEST = "new up, new turn-right, new nearer, new left, new ahead, new turn-back, new any, thread"


def looks(driver):
    return [pane.look for pane in driver.scene.panes]


@pytest.mark.parametrize("rival", [*CAST, "dfs + nose"])
@pytest.mark.parametrize(("screen", "keys"), [("watch", ""), ("card", "v")])
def test_watch_opens_on_the_levels_own_rivals(game, rival, screen, keys):
    driver = game(screen, f"{ROOM}crates: 1\nrival: {rival}\n")
    driver.press(*keys)
    assert looks(driver) == rival.split(" + ")


def test_a_rival_in_a_feast_goes_on_to_the_last_cheese(game):
    driver = game("watch", "C.M..C\n######\ngoal: most\nrival: nose\n")
    driver.press("end")
    assert "That was the last cheese" in driver.text


def test_the_card_that_is_followed_is_lit(game):
    driver = game("watch", ROOM + "rival: lefty\n")

    def cards():
        return driver.pixels()[:460, 56:92].tobytes()

    driver.press("home")
    turning_left = cards()
    assert "Facing down, its left turn leads right." in driver.text
    driver.press("right")
    assert cards() == turning_left
    driver.press("right")
    assert "It faces right, and tries straight on." in driver.text and cards() != turning_left


def test_the_picker_puts_rivals_side_by_side_and_they_are_compared_by_moves(game):
    driver = game("watch", ROOM)
    driver.press("m")
    driver.click("Snoot")
    driver.press("v", "end")
    assert looks(driver) == ["dfs", "nose"]
    assert {"Tock", "7 moves", "Snoot", "5 moves"} <= set(driver.text.splitlines())


def test_a_crumb_is_followed_and_can_be_taken_away(game):
    driver = game("card", ROOM + "crumbs: 1\n")
    screens.watch(driver.app, driver.scene.opened, [], things={(0, 1): Thing.CRUMB})
    driver.settle()
    driver.press("home")
    assert "It smells a crumb one step right." in driver.text and "Crumbs" in driver.text
    driver.press("c", "home")
    assert "Down is open." in driver.text


def test_predict_asks_about_either_of_a_pair(game):
    driver = game("card", ROOM + "crates: 1\nrival: lefty + dfs\n")
    driver.press("p", "down")
    assert "Curly takes" in driver.text and "its left turn leads right" in driver.text
    driver.press("m", "down")
    assert "Tock takes" in driver.text and driver.scene.quiz.score == 1


def test_a_trace_stops_at_its_wrong_line_with_both_stacks(game):
    driver = game("watch", ROOM + "rival: nose\n", trace=TraceFile(DOUBLE_POP))
    driver.wait(3)
    lines = driver.text.splitlines()
    assert "Line 6 pops (3, 1), but right is open and not tried yet." in lines
    assert {"Stack of 2", "Stack of 4", "Pops (3, 1)", "Pushes (3, 2)"} <= set(lines)
    driver.press("left")
    assert "Line 5 pops (4, 1), as it should." in driver.text and driver.text.count("Stack of 3") == 2


def test_a_trace_can_be_picked_in_the_window(game, home):
    (home / "trace.txt").write_text(DOUBLE_POP)
    driver = game("watch", ROOM)
    driver.press("m", "t")
    driver.click(("entry", "trace.txt"))
    driver.press("end")
    assert "Line 6 pops" in driver.text


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(
    "asked",
    [
        {"solvers": ("lefty",)}, {"solvers": tuple(CAST)}, {"solvers": ("cards:" + LONGEST,)},
        {"solvers": ("cards:turn-left, ahead, thread, any", "bfs")}, {"trace": TraceFile(DOUBLE_POP)},
        {"trace": TraceFile("")}, {"trace": TraceFile("push 1 1\npush 900 -4")},
        {"trace": TraceFile("push 0 0"), "solvers": ("bfs",)},
    ],
)  # fmt: skip
def test_every_step_fits_the_smallest_window_and_is_drawn_afresh(game, language, asked):
    driver = game("watch", ROOM, size=(640, 480), **asked)
    driver.app.change(language=language)
    for key in ("home", *["right"] * 12, "end", "i", "left", "p", "up"):
        driver.press(key)
        assert driver.app.ui.clipped == [] and not driver.stale_area(), key


@pytest.mark.parametrize(("settings", "keys"), [("", ""), ("", "1"), ("carry: 1 crumb", "")])
def test_the_longest_sentence_fits(game, settings, keys):
    level = f"#.####\nM....C\n{settings}\n"
    driver = game("watch", level, size=(640, 480), solvers=("lefty", "nose"))
    driver.press(*keys, "home", "right", "right", "right")
    assert "It stands as it first did here." in driver.text and driver.app.ui.clipped == []


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--trace", "missing.txt"], "missing.txt"),
        (["--trace", "a", "--route", "a"], "not allowed with"),
        (["--trace", "a", *["--solver", "bfs"] * 3], "--trace as two"),
    ],
)
def test_a_trace_that_cannot_be_played_is_refused(run, home, flags, cause):
    (home / "level.txt").write_text(ROOM)
    outcome = run("watch", "level.txt", *flags)
    assert outcome.status == 2 and cause in outcome.err
