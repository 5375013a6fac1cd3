"""Choosing the kind and the rival in the editor, and keeping them through every edit and save."""

import pygame
import pytest
from pygame import Event

from mousegame import load, solve
from mousegame.formats import parse, write
from mousegame.formats.code import decode
from mousegame.puzzle.solver import best_placement
from tests.ui.samples import scene_name

ROOM = "M....\n.#.#.\n.....\n.#.#.\nC....\n"
CARDS = "new up, new any, thread"
SETTINGS = [
    "rival: nose\n",
    f"goal: most\nrival: {CARDS}\n",
    "crumbs: 2\n",
    f"crates: 1\ncrumbs: 1\nrival: lefty + {CARDS}\n",
    "carry: 2 crumbs\nrival: dfs + charger\n",
]


def level_with(settings):
    return parse((ROOM + settings).encode()).level


def rules_of(level):
    return level.goal, level.crates, level.crumbs, level.carry, level.carried, level.rivals


@pytest.mark.parametrize(
    ("before", "choices", "after"),
    [
        ("", "g 3 Crumbs+ Crumbs+ y", "crates: 1\ncrumbs: 2"),
        ("", "g 3 Crates- y", "crumbs: 1"),
        ("crates: 5", "g Crumbs+ y", "crates: 4\ncrumbs: 1"),
        ("", "g 4 Carries+ How_many- y", "carry: 3 crumbs"),
        ("carry: 2 crumbs", "g 1 3 4 y", "carry: 2 crumbs"),
        ("carry: 2 crumbs", "g 2 y", "goal: most"),
        ("carry: 2 crumbs", "g 2 escape", "carry: 2 crumbs"),
        ("", "t 4 enter", "rival: nose"),
        ("rival: nose", "t 1 y", ""),
        ("crates: 1", "t 2 Together_with- y", "crates: 1\nrival: charger + nose"),
        ("carry: 1\nrival: dfs + nose", "t 4 y", "carry: 1\nrival: nose"),
        ("carry: 1\nrival: dfs + nose", "g 3 y", "crates: 1\nrival: dfs + nose"),
        (f"rival: {CARDS}", "t 2 y t 5 y", f"rival: {CARDS}"),
    ],
)
def test_what_is_chosen_is_saved(game, home, before, choices, after):
    driver = game("edit", ROOM + before)
    for choice in choices.split():
        if choice[-1] in "+-":
            driver.click((choice[:-1].replace("_", " "), int(choice[-1] + "1")))
        else:
            driver.press(choice)
    driver.press("ctrl+s")
    assert load(home / "level.txt") == level_with(after)


def test_a_kind_with_one_rival_says_who_leaves_and_one_undo_brings_all_back(game):
    settings = "crumbs: 2\nrival: lefty + nose"
    driver = game("edit", ROOM + settings)
    driver.press("g", "1")
    assert "so Snoot leaves" in driver.text
    driver.press("y")
    assert driver.scene.bench.present == level_with("rival: lefty") and "Against Curly" in driver.text
    driver.press("ctrl+z")
    assert driver.scene.bench.present == level_with(settings) and "Curly and Snoot" in driver.text


def test_a_gamepad_chooses_from_the_list(game):
    driver = game("edit", ROOM)
    driver.click("g")
    for name in ("DPAD_DOWN", "A", "A"):
        button = {"instance_id": 0, "button": getattr(pygame, f"CONTROLLER_BUTTON_{name}")}
        driver.send(Event(pygame.CONTROLLERBUTTONDOWN, button), Event(pygame.CONTROLLERBUTTONUP, button))
    assert scene_name(driver) == "EditorScene" and driver.scene.bench.present.is_feast


@pytest.mark.parametrize("form", ["picture", "coordinates", "matrix", "code"])
@pytest.mark.parametrize("settings", SETTINGS)
def test_no_edit_or_save_loses_the_rules(game, home, form, settings):
    level = level_with(settings)
    driver = game("edit", write(level, form))
    driver.drag_over((0, 2))
    driver.press("3")
    driver.drag_over((0, 1))
    driver.press("n")
    driver.type("Mine")
    driver.press("x", "right", "y", "ctrl+z", "ctrl+y", "ctrl+s", "ctrl+c")
    shared = decode(pygame.scrap.get_text()).level
    driver.press("f12", "enter")
    copies = [shared, load(home / "level.txt"), load(home / "levels" / "Mine.txt")]
    assert [(rules_of(copy), copy.rows, copy.name) for copy in copies] == [(rules_of(level), 6, "Mine")] * 3


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_longest_labels_fit_the_smallest_window(game, language):
    rivals = f"rival: {CARDS} + new left, new any, thread"
    driver = game("edit", f"{ROOM}crates: 2\ncrumbs: 3\n{rivals}", size=(640, 480))
    driver.app.change(language=language)
    for key in ("0", "t", "escape", "g", "1", "4"):
        driver.press(key)
        assert driver.app.ui.clipped == []


def test_the_report_the_answer_and_the_mouse_follow_the_rival_that_is_chosen(game):
    puzzle = "M......\n.#.#.#.\n.......\n.#.#.#.\n...C...\ncrates: 1\ncrumbs: 1\n"
    driver, seen = game("edit", puzzle), []
    driver.press("h")
    for key, name in (("1", "dfs"), ("3", "lefty")):
        driver.press("t", key, "y")
        driver.wait(1)
        answer = best_placement(parse(f"{puzzle}rival: {name}".encode()).level)
        assert f"Best score\n{answer.moves} moves" in driver.text and driver.stale_area() is None
        assert driver.scene.analysis.shown_things == answer.things
        start = driver.scene.viewer.camera.area(range(1), range(1))
        seen.append(
            (answer.moves, driver.pixels()[start.left : start.right, start.top : start.bottom].tobytes())
        )
    assert all(first != second for first, second in zip(*seen, strict=True))


def test_watch_shows_the_search_of_the_levels_own_rival(game):
    driver = game("edit", ROOM + "rival: lefty")
    driver.press("v")
    assert driver.scene.playback.moves == solve(level_with(""), "lefty").moves != solve(level_with("")).moves
