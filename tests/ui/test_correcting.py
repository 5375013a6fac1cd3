import json
import os
import sys
from pathlib import Path
from zipfile import ZipFile

import numpy as np
import pygame
import pytest
from PIL import Image
from pygame import Event

from mousegame import load
from mousegame.cli import main
from mousegame.folders import bundled_levels
from mousegame.formats import parse
from mousegame.formats.table import usual_reading
from mousegame.ui.kit.events import waiting_events
from tests.ui.samples import FORK, scene_name

CASES = Path(__file__).parents[1] / "cases"
DIGITS = "9 9 9 9 9\n9 3 1 2 9\n9 1 9 1 9\n9 1 1 1 9\n9 9 9 9 9\n"
MEANT = parse(b"#####\n#M.C#\n#.#.#\n#...#\n#####").level
SWAPPED = parse(b"#####\n#C.M#\n#.#.#\n#...#\n#####").level
ZERO_OR_ONE = "1 0 1 1\n1 0 0 1\n1 1 1 1\n0 0 0 1\n"


@pytest.fixture
def path(home):
    return home / "maze.txt"


@pytest.fixture
def dropping(game, path):
    """Drops maze.txt on a new window."""

    def drop(text=None):
        if text is not None:
            path.write_text(text, encoding="utf-8", newline="")
        driver = game()
        driver.drop(path)
        return driver

    return drop


def set_roles(driver, **roles):
    for role, symbol in roles.items():
        driver.click((symbol, role))


def level_of(driver):
    assert scene_name(driver) == "CardScene"
    return driver.scene.playable.level


def test_it_shows_the_text_and_a_chip_for_each_symbol_and_starts_from_the_best_guess(dropping):
    driver = dropping(DIGITS)
    assert {"× 17", "× 6", "× 1", "There is a route of 2 tiles."} <= set(driver.text.splitlines())
    assert "9 3 1 2 9" in driver.text.replace("\n", "") and "--" not in driver.text
    driver.press("enter")
    assert level_of(driver) in (MEANT, SWAPPED)


@pytest.mark.parametrize(("mouse", "cheese", "level"), [("3", "2", MEANT), ("2", "3", SWAPPED)])
def test_a_correction_is_remembered_without_touching_the_file(dropping, path, mouse, cheese, level):
    driver = dropping(DIGITS)
    set_roles(driver, mouse=mouse, cheese=cheese)
    driver.press("y")
    assert level_of(driver) == level_of(dropping()) == level
    assert path.read_text(encoding="utf-8") == DIGITS


def test_the_other_guesses_are_a_key_away(dropping):
    driver, seen = dropping(DIGITS), set()
    for _ in driver.scene.correction.guesses:
        driver.press("g")
        seen.add(driver.scene.outcome.reading.level)
    assert {MEANT, SWAPPED} <= seen


def test_it_says_when_there_is_no_route_or_no_level(dropping):
    driver = dropping(DIGITS)
    set_roles(driver, wall="1")
    assert "There is no route" in driver.text
    set_roles(driver, mouse="1")
    driver.press("y")
    assert "second mouse" in driver.text and driver.scene.viewer.board.ground.walls.sum() == 17


def test_one_button_writes_it_into_the_file(dropping, path, home):
    driver = dropping(DIGITS.replace("\n", "\r\n"))
    set_roles(driver, mouse="3", cheese="2")
    driver.drag_over((3, 1))
    driver.press("ctrl+s")
    assert level_of(driver) == load(path) and load(path).mouse == (3, 1) and load(path).cheeses == ((1, 3),)
    assert path.read_bytes().startswith(DIGITS.replace("\n", "\r\n").encode())


def test_a_click_places_an_end_on_floor_only(dropping):
    driver = dropping(DIGITS)
    driver.drag_over((3, 1))
    driver.drag_over((3, 3), button=pygame.BUTTON_RIGHT)
    driver.drag_over((2, 2))
    assert "is a wall" in driver.text
    driver.drag_over((1, 2), (3, 2))  # this drags the view
    driver.press("y")
    assert (level_of(driver).mouse, level_of(driver).cheeses) == ((3, 1), ((3, 3),))


def test_a_digit_sets_the_chip_in_focus(dropping):
    driver = dropping(DIGITS)
    driver.point_at(("symbol", "1"), along=0.01)
    driver.press("3", "y")
    assert level_of(driver).mud.sum() == 6


def test_a_gamepad_can_do_it_all(dropping):
    def push(*buttons):
        for name in buttons:
            button = getattr(pygame, f"CONTROLLER_BUTTON_{name}")
            kinds = pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP
            driver.send(*(Event(kind, instance_id=0, button=button) for kind in kinds))
            driver.settle()

    def go_to(name):
        for _ in range(30):
            if driver.scene.controls.focus != name:
                push("RIGHTSHOULDER")

    driver = dropping(DIGITS)
    go_to(("symbol", "1"))
    push("A")
    go_to("m")
    push("A", "DPAD_DOWN", "A")
    go_to("y")
    push("A")
    assert level_of(driver).mud.sum() == 6 and level_of(driver).mouse[0] == 2


def test_a_file_refused_over_its_ends_is_corrected_by_a_click(dropping):
    driver = dropping("2 3\n1 1\n2 3\n1\n1 1\n")
    assert "on a wall" in driver.text
    driver.drag_over((1, 0))
    driver.press("y")
    assert level_of(driver).mouse == level_of(dropping()).mouse == (1, 0)


@pytest.mark.parametrize(
    ("command", "scene"),
    [([], "CardScene"), (["play"], "RaceScene"), (["watch"], "WatchScene"), (["edit"], "EditorScene")],
)
def test_the_window_commands_open_it_and_then_go_on(game, path, monkeypatch, command, scene):
    driver = game()
    monkeypatch.setattr("mousegame.ui.launch.open_window", driver.scene.fulfil)
    path.write_text(DIGITS, encoding="utf-8")
    assert main([*command, str(path)]) == 0
    driver.settle()
    driver.press("y")
    assert scene_name(driver) == scene


def test_a_file_that_opens_can_be_corrected_and_put_back(dropping, game, path, home):
    driver = dropping(FORK)
    driver.press("f5")
    set_roles(driver, mud=".")
    driver.press("y")
    assert level_of(driver).has_mud and level_of(game("card", path)).has_mud
    assert "as you corrected it" in driver.text
    driver.press("f5", "g", "y")
    assert level_of(driver) == load(path) and "as you corrected it" not in driver.text
    assert path.name not in (home / "readings.json").read_text(encoding="utf-8")


def test_an_entry_of_an_older_release_still_counts(dropping, path, home):
    entries = {"version": 1, os.path.realpath(path): {"wall": "0"}}
    (home / "readings.json").write_text(json.dumps(entries), encoding="utf-8")
    driver = dropping(ZERO_OR_ONE)
    assert level_of(driver) == load(path, wall="0")
    driver.press("f5", "y")
    assert level_of(driver) == load(path, wall="0")


def test_a_correction_is_not_forced_on_another_maze_of_the_same_name(dropping, path):
    driver = dropping(DIGITS)
    driver.press("y")
    path.write_text(FORK, encoding="utf-8")
    driver.wait(1)
    assert level_of(driver) == load(path)


def test_the_editor_saves_a_corrected_file_in_its_own_symbols(dropping, path):
    driver = dropping(DIGITS)
    driver.drag_over((3, 1))
    driver.press("y", "e")
    driver.drag_over((2, 1))
    driver.press("3")
    driver.drag_over((3, 2))
    driver.press("ctrl+s")
    level = level_of(dropping())
    assert level.walls[2, 1] and level.mouse == (3, 2) and "#" not in path.read_text(encoding="utf-8")


def test_a_file_that_is_mended_meanwhile_opens(dropping, path):
    driver = dropping(DIGITS)
    path.write_text(FORK, encoding="utf-8")
    driver.wait(1)
    assert level_of(driver) == load(path) and len(driver.app.scenes) == 2


def test_a_file_that_becomes_unclear_while_it_is_open_offers_the_screen(dropping, path):
    driver = dropping(FORK)
    path.write_text(DIGITS, encoding="utf-8")
    driver.wait(1)
    driver.press("f5", "y")
    assert level_of(driver) in (MEANT, SWAPPED)


def test_a_bundled_level_offers_no_correction(game):
    driver = game("card", bundled_levels()["first-crumb"])
    driver.press("f5")
    assert scene_name(driver) == "CardScene"


@pytest.mark.parametrize("name", sorted(path.name for path in CASES.glob("ask-*")))
def test_a_question_is_answered_with_one_key_and_only_once(dropping, name):
    text = (CASES / name).read_text(encoding="utf-8")
    driver = dropping(text)
    assert scene_name(driver) == "CorrectionScene"
    driver.press("enter")
    assert level_of(driver) == level_of(dropping()) == usual_reading(text.encode(), {}).level


def test_the_next_guess_is_the_other_answer_and_has_its_own_chips(dropping):
    driver = dropping("MOO\n110\nC00\n")
    driver.press("g")
    set_roles(driver, mud="O")
    driver.press("y")
    assert level_of(driver) == parse(b"M~~\n##.\nC..").level


def test_a_change_that_raises_a_question_is_accepted_as_it_is_shown(dropping):
    driver = dropping("M#.\n...\n.#C\n")
    driver.press("f5")
    set_roles(driver, wall="M")
    shown = driver.scene.outcome.reading.level
    driver.press("y")
    assert level_of(driver) == level_of(dropping()) == shown


def test_a_placed_mouse_gives_way_to_a_file_that_marks_its_own(dropping, path):
    driver = dropping("..#\n...\n")
    driver.press("f5")
    driver.drag_over((1, 0))
    driver.press("y")
    assert level_of(driver).mouse == (1, 0)
    path.write_text(".M#\n..C\n", encoding="utf-8")
    driver.wait(1)
    assert level_of(driver) == level_of(dropping()) == load(path)


def test_every_chip_takes_every_role_though_a_row_begins_with_a_tab(dropping):
    driver = dropping("WWWWW\n\tqw W\nW   W\nWWWWW\n")
    for symbol in driver.scene.correction.counts:
        for role in ("mud", "wall", "floor"):
            driver.click((symbol, role))
            assert driver.scene.correction.roles[symbol] == role


@pytest.mark.skipif(sys.platform != "linux", reason="other systems allow no such name")
@pytest.mark.parametrize("text", [FORK, DIGITS, "2 2\n"], ids=["opens", "is asked about", "is refused"])
def test_a_dropped_file_whose_name_is_not_utf_8(game, home, monkeypatch, text):
    def fail_as_pygame_does():
        raise SystemError from UnicodeDecodeError("utf-8", name, 0, 1, "invalid continuation byte")

    name, driver = bytes(home) + "/迷宫.txt".encode("gbk"), game()
    Path(os.fsdecode(name)).write_text(text, encoding="utf-8")
    with monkeypatch.context() as patched:
        patched.setattr(pygame.event, "get", fail_as_pygame_does)
        events = waiting_events()
    driver.send(*events)
    driver.settle()
    if text == DIGITS:
        driver.press("y")
        driver.drop(Path(os.fsdecode(name)))
    assert scene_name(driver) == ("FaultScene" if text == "2 2\n" else "CardScene")


def test_a_png_has_only_its_ends_to_place(dropping, path):
    Image.fromarray(np.uint8(255 * ~MEANT.walls).repeat(8, 0).repeat(8, 1)).save(path, "PNG")
    driver = dropping()
    driver.press("f5")
    assert "Write into the file" not in driver.text and "×" not in driver.text
    driver.drag_over((3, 2))
    driver.press("y")
    assert level_of(dropping()).mouse == (3, 2)


def test_a_level_in_a_zip_is_corrected_where_it_lies(dropping, path):
    with ZipFile(path, "w") as archive:
        archive.writestr("1.txt", DIGITS)
    driver = dropping()
    driver.click(driver.scene.pack.members[0])
    assert "Write into the file" not in driver.text
    driver.press("y", "f5")
    driver.drag_over((3, 2))
    driver.press("y", "escape")
    driver.click(driver.scene.pack.members[0])
    assert level_of(driver).mouse == (3, 2)


def test_a_pasted_maze_is_corrected_and_then_kept(game, home):
    driver = game()
    pygame.scrap.put_text(DIGITS)
    driver.press("ctrl+v")
    set_roles(driver, mouse="3", cheese="2")
    driver.press("y", "y")
    assert load(home / "levels" / "level.txt") == MEANT


def test_of_hundreds_of_symbols_the_commonest_come_first(dropping):
    rare = [chr(0x4E00 + number) for number in range(300)]
    driver = dropping("".join(f"#{'.'.join(rare[row::30])}..##\n" for row in range(30)))
    chips = [control.name[1] for control in driver.scene.controls.listed if control.name[0] == "symbol"]
    assert chips[:2] == [".", "#"] and len(chips) == 8


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(
    "text", [DIGITS, ZERO_OR_ONE, "2 3\n1 1\n2 3\n1\n1 1\n", "#####\n#..##\n###.#\n#####"], ids=range(4)
)
def test_its_words_fit(dropping, language, text):
    driver = dropping(text)
    driver.app.change(language=language)
    for key in ("g", "m"):
        driver.press(key)
        for size in ((1920, 1080), (640, 480)):
            driver.resize(*size)
            assert driver.app.ui.clipped == []
