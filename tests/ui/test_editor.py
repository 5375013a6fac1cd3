from threading import Event as Flag

import pygame
import pytest
from pygame import Event

from autoplay.driver import key_event
from mousegame import generate, load
from mousegame.folders import bundled_levels
from mousegame.formats.code import decode
from mousegame.kinds import report
from mousegame.puzzle.solver import best_placement
from mousegame.ui.kit.language import translate
from tests.ui.samples import FORK, OPEN, scene_name


def walls(driver):
    return int(driver.scene.bench.walls.sum())


def test_a_fast_stroke_leaves_no_gap_and_undoes_as_one(game):
    driver = game("edit")
    driver.drag_over((14, 0), (0, 20))
    assert "The cheese is cut off" in driver.text
    driver.press("ctrl+z")
    assert walls(driver) == 0
    assert "34 tiles" in driver.text
    driver.press("ctrl+y")
    driver.drag_over((0, 0), (14, 20), button=pygame.BUTTON_RIGHT)
    assert "The cheese can be reached" in driver.text


def test_a_level_is_built_saved_reopened_and_raced(game, home):
    driver = game("edit")
    driver.drag_over((1, 0), (1, 5))
    driver.press("4")
    driver.drag_over((0, 3))
    driver.press("5")
    driver.drag_over((9, 9))
    driver.press("3")
    driver.drag_over((0, 1))
    driver.press("n")
    driver.type("My 迷宫")
    driver.press("ctrl+s", "enter")
    level = load(home / "levels" / "My-迷宫.txt")
    assert (level.name, level.mouse, level.cheeses) == ("My 迷宫", (0, 1), ((0, 3), (9, 9)))
    assert level.walls.sum() == 6
    again = game("edit", home / "levels" / "My-迷宫.txt")
    again.press("r")
    again.hold("d", 0.5)
    again.wait(2)
    assert "You win!" in again.text
    again.press("escape")
    assert scene_name(again) == "EditorScene"


def test_the_keyboard_alone_draws_a_line(game):
    driver = game("edit")
    driver.press("down")
    driver.send(key_event(pygame.KEYDOWN, "space"))
    driver.press("right", "right")
    driver.send(key_event(pygame.KEYUP, "space"))
    driver.press("right")
    assert driver.scene.bench.walls[1, :4].tolist() == [True, True, True, False]


def test_resizing_keeps_the_drawing_and_refuses_a_size_past_the_limit(game):
    driver = game("edit", FORK)
    driver.press("x")
    driver.click("Rows", along=0.2)
    driver.type("9999")
    assert scene_name(driver) == "Prompt"
    driver.press("escape", "enter")
    driver.type("8")
    driver.press("y")
    assert (driver.scene.bench.walls.shape, walls(driver)) == ((8, 6), 10)


def test_a_generated_level_is_the_command_lines_and_never_replaces_the_old_file(game, home):
    driver = game("edit", "7 9\n1 1\n7 9\n0\n")
    driver.press("ctrl+n")
    driver.click("Seed", along=0.2)
    driver.type("5")
    driver.press("y", "ctrl+s", "enter")
    assert [load(path) for path in (home / "levels").iterdir()] == [generate(7, 9, seed=5)]
    assert not load(home / "level.txt").walls.any()


def test_a_campaign_level_is_saved_as_a_copy(game, home):
    original = next(iter(bundled_levels().values()))
    driver = game("edit", original)
    driver.press("ctrl+s", "enter")
    assert [load(path) for path in (home / "levels").iterdir()] == [load(original)]


def test_a_file_that_does_not_exist_yet_is_made_where_it_was_named(game, home):
    game("edit", home / "new.txt").press("ctrl+s")
    assert load(home / "new.txt").rows == 15


def test_it_asks_before_replacing_another_file(game, home):
    (home / "levels").mkdir()
    (home / "levels" / "taken.txt").write_text(FORK)
    driver = game("edit")
    driver.press("ctrl+s")
    driver.type("taken")
    assert "already a file called taken.txt" in driver.text
    driver.press("escape")
    assert (home / "levels" / "taken.txt").read_text() == FORK


def test_a_change_on_disk_replaces_no_unsaved_work_and_is_not_replaced_unasked(game, home):
    driver = game("edit", OPEN)
    driver.drag_over((1, 1))
    (home / "level.txt").write_text("4 4\n1 1\n4 4\n0\n")
    driver.wait(1)
    assert walls(driver) == 1
    driver.press("ctrl+s")
    assert "has changed on disk since" in driver.text


def test_closing_the_window_asks_about_unsaved_work_even_from_a_trial_race(game, home):
    driver = game("edit", OPEN)
    driver.drag_over((1, 1))
    driver.press("r")
    driver.send(Event(pygame.QUIT))
    driver.press("escape")
    assert walls(driver) == 1
    driver.send(Event(pygame.QUIT))
    driver.press("y")
    assert not driver.app.scenes
    assert load(home / "level.txt").walls[1, 1]


def test_a_failed_save_says_why_and_keeps_the_work(game, home):
    (home / "levels").write_text("a file where the folder should be")
    driver = game("edit")
    driver.drag_over((1, 1))
    driver.press("escape", "y", "enter")
    assert "That did not work" in driver.text
    driver.press("enter")
    assert (walls(driver), driver.scene.bench.unsaved) == (1, True)


ROOM = "M....\n.#.#.\n.....\n.#.#.\nC....\n"
AMBUSH = """\
.....................
.###################.
.###################.
.###################.
.###################.
M...................C
"""


def test_the_mouse_put_on_a_wall_clears_it(game, home):
    driver = game("edit", FORK)
    driver.press("3")
    driver.drag_over((1, 2))
    assert not driver.scene.viewer.board.ground.walls[1, 2]
    driver.press("ctrl+s")
    assert (home / "level.txt").read_text() == ".....C\n.#M###\n.#####\n"


def test_mud_is_painted_reported_and_saved(game, home):
    driver = game("edit", "M...C\n.###.\n.....\n")
    driver.press("6")
    driver.drag_over((0, 1), (0, 3))
    assert "Its cost\n10\nLeast cost\n8" in driver.text
    assert driver.stale_area() is None
    driver.press("ctrl+s")
    assert (home / "level.txt").read_text() == "M~~~C\n.###.\n.....\n"


def test_a_feast_is_reported_and_refuses_a_thirteenth_cheese(game, home):
    driver = game("edit", "M.CCCCCCCCCCCC\n")
    driver.press("g", "2", "enter", "5")
    assert "Cheeses to win\n7 / 12" in driver.text
    driver.drag_over((0, 1))
    assert "at most 12 cheeses" in driver.text
    driver.press("ctrl+s")
    assert (home / "level.txt").read_text() == "M.CCCCCCCCCCCC\ngoal: most\n"


def test_too_many_cheeses_for_a_feast_do_not_bar_a_puzzle(game):
    driver = game("edit", "M.CCCCCCCCCCCCC\n")
    driver.press("g", "2", "y")
    assert "a feast has at most 12 cheeses, not 13" in driver.text
    driver.press("3", "y")
    assert "Puzzle, 1 crate" in driver.text


def test_the_best_score_follows_the_drawing_and_its_crates_show_only_when_asked(game, home):
    driver = game("edit", ROOM)
    driver.press("g", "3")
    driver.click(("Crates", 1))
    driver.press("y", "ctrl+s")
    driver.wait(0.5)
    before = best_placement(load(home / "level.txt"))
    assert f"Best score\n{before.moves} moves" in driver.text
    driver.drag_over((0, 4))
    driver.press("ctrl+s")
    driver.wait(0.5)
    answer = best_placement(load(home / "level.txt"))
    assert answer.moves != before.moves
    assert f"Best score\n{answer.moves} moves" in driver.text
    spot = driver.scene.viewer.camera.to_screen(next(iter(answer.things)))
    colours = []
    for _ in range(3):
        colours.append(driver.pixels()[spot].tolist())
        driver.press("h")
    assert colours[0] == colours[2] != colours[1]


def test_the_editor_answers_while_the_best_score_is_sought_and_an_edit_ends_the_search(game, monkeypatch):
    started, ended = Flag(), Flag()

    def endless(level, progress):
        try:
            while not ended.wait(0.001):
                progress(0.5)
                started.set()
        finally:
            ended.set()

    monkeypatch.setattr("mousegame.puzzle.kind.best_placement", endless)
    driver = game("edit", ROOM + "goal: most")
    driver.press("g", "3")
    driver.send(key_event(pygame.KEYDOWN, "y"))
    for _ in range(200):
        driver.send()
        started.wait(0.02)
    assert started.wait(20)
    assert "Trying placements…" in driver.text
    driver.send(key_event(pygame.KEYDOWN, "ctrl+z"))
    assert ended.wait(20)


@pytest.mark.parametrize(
    ("level", "words"),
    [
        ("M....\n.###.\n.###.\n.###.\n.C...\ncrates: 2", "The best needs only 1 of the 2"),
        (bundled_levels()["accomplices"], "A good puzzle"),
    ],
)
def test_a_puzzle_is_good_only_if_it_needs_its_crates(game, level, words):
    driver = game("edit", level)
    driver.wait(0.5)
    assert words in driver.text and driver.app.ui.clipped == []


def test_an_ambush_is_chosen_analysed_tried_out_and_saved(game, home):
    driver = game("edit", AMBUSH)
    driver.press("g", "4", "enter", "ctrl+s")
    driver.wait(0.5)
    assert (home / "level.txt").read_text() == AMBUSH + "carry: 1\n"
    assert "Crates needed\n1 / 1" in driver.text and "A good ambush" in driver.text
    assert driver.stale_area() is None
    (crate,) = report(load(home / "level.txt")).things
    red, _, blue = driver.pixels()[driver.scene.viewer.camera.to_screen(crate)]
    assert int(red) - int(blue) > 80  # A crate is orange, the floor grey, and the route blue.
    driver.press("r")
    driver.run_shortest_route()
    driver.wait(5)
    assert scene_name(driver) == "ResultScene" and driver.scene.opened.trial


def test_an_edit_changes_an_ambushs_plan(game):
    driver = game("edit", AMBUSH + "carry: 1")
    driver.drag_over((0, 9))
    driver.wait(0.5)
    assert "A good ambush" not in driver.text and "Trying drops" not in driver.text
    assert not driver.scene.analysis.shown_things


def test_share_copies_the_level_as_it_is_drawn(game, monkeypatch):
    copied = []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    driver = game("edit", ROOM)
    driver.drag_over((0, 2))
    driver.press("ctrl+c")
    assert decode(copied[0]).level.walls[0, 2]


def test_a_puzzle_is_tried_out_and_played_as_a_puzzle(game):
    driver = game("edit", ROOM + "crates: 2")
    driver.press("r")
    assert (scene_name(driver), driver.scene.opened.trial) == ("PuzzleScene", True)
    assert scene_name(game("play", ROOM + "crates: 2")) == "PuzzleScene"


def test_nothing_hides_the_tiles_beside_the_brush(game):
    driver = game("edit")
    camera = driver.scene.viewer.camera
    above = camera.area(range(4, 7), range(21)).inflate(0, -8)
    region = slice(above.left, above.right), slice(above.top, above.bottom)
    before = driver.pixels()[region].copy()
    driver.send(Event(pygame.MOUSEMOTION, pos=camera.to_screen((7, 9)), rel=(0, 0), buttons=(0, 0, 0)))
    assert "row 8, column 10" in driver.text
    assert (driver.pixels()[region] == before).all()


def test_a_locked_level_tried_from_the_editor_keeps_its_chinese_name_and_awards_nothing(game, home):
    driver = game("card", list(bundled_levels().values())[4])
    driver.app.change(language="zh")
    name = translate(driver.scene.playable.title, "zh")
    assert not name.isascii()
    driver.press("e")
    assert name in driver.text
    driver.press("r")
    assert name in driver.text
    driver.run_shortest_route()
    driver.wait(3)
    assert scene_name(driver) == "ResultScene"
    assert not (home / "progress.json").exists()
