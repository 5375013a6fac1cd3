"""Choosing one's own keys, as a player does it."""

import json
import random

import pygame
import pytest
from pygame import Event

from autoplay.driver import key_event
from mousegame.race.lineup import Lineup
from mousegame.saves.keys import DEFAULT_KEYS, JOBS, MOVES, KeyJob
from mousegame.saves.saves import Saves
from tests.race.test_ambush import ROAD
from tests.ui.racing import hold, race_of, run_to_result
from tests.ui.samples import FORK, scene_name

AMBUSH = ROAD.lstrip() + "carry: 1\n"
DUEL = Lineup(players=2, with_rival=False)


def keys_screen(game):
    driver = game()
    driver.click("Settings")
    driver.click("Keys")
    return driver


def choose(driver, who, keys):
    """Keys for up, left, down, right and drop. A dot leaves one as it is."""
    for move, key in zip(MOVES, keys.split(), strict=False):
        if key != ".":
            driver.click(KeyJob(who, move))
            driver.press(key)
    return driver


def names(home):
    return " ".join(key.name for key in Saves(home).settings.keys.chosen)


def tap(driver, key, scancode):
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        driver.send(Event(kind, key=key, scancode=scancode, mod=0, unicode=""))


def pad(driver, *buttons):
    for button in buttons:
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            driver.send(Event(kind, instance_id=0, button=getattr(pygame, f"CONTROLLER_BUTTON_{button}")))


def test_chosen_keys_run_and_drop_in_a_later_game_and_the_old_ones_do_not(game):
    choose(keys_screen(game), "player", "t f g j b")
    driver = game("play", AMBUSH, no_clock=True)
    lines = driver.text.splitlines()
    assert {"T", "F", "G", "J", "B"} <= set(lines)
    assert not {"W", "Space"} & set(lines)
    driver.hold("d", 0.5)
    assert not race_of(driver).started
    driver.hold("j", 1.2)
    driver.wait(0.5)
    stood = race_of(driver).player.tile
    driver.press("b")
    driver.wait(0.5)
    assert (len(race_of(driver).rule.delays), race_of(driver).player.tile) == (1, stood)


@pytest.mark.parametrize(
    ("first", "second", "held"),
    [
        ("t f g h", "i j k l", ("h", "j")),
        ("up left down right", "", ("right", "a")),
        ("", "i j k l", ("d", "left")),
    ],
)
def test_each_player_steers_their_own_mouse(game, first, second, held):
    choose(choose(keys_screen(game), "player", first), "second", second)
    driver = game("play", "C..M....C\n", lineup=DUEL)
    run_to_result(driver, *held)
    assert [player.tile for player in driver.scene.race.players] == [(0, 8), (0, 0)]


@pytest.mark.parametrize(("run", "drop", "drops"), [("d", "b", [1, 0]), ("right", "m", [0, 1])])
def test_each_player_drops_their_own_crate(game, run, drop, drops):
    choose(choose(keys_screen(game), "player", ". . . . b"), "second", ". . . . m")
    driver = game("play", AMBUSH, lineup=Lineup(players=2))
    assert {"B", "M"} <= set(driver.text.splitlines())
    hold(driver, run)
    driver.wait(1.8 + 1.3, 0.05)
    driver.press(drop)
    driver.wait(0.2)
    assert [len(player.drops) for player in race_of(driver).players] == drops


def test_a_shortcut_that_lost_its_key_is_shown_and_works_with_shift(game):
    choose(keys_screen(game), "player", ". . . r")
    driver = game("play", "M........C\n")
    driver.hold("r", 0.3)
    assert race_of(driver).started
    assert "Shift+R" in driver.text.splitlines()
    driver.send(key_event(pygame.KEYDOWN, "shift+r"))
    race = race_of(driver)
    driver.wait(1)
    assert not race.started
    assert race_of(driver) is race  # holding the key does not retry again and again


def test_a_key_that_is_in_use_swaps(game, home):
    driver = choose(keys_screen(game), "player", "e s")
    assert "See “Player 1: Run down”" in driver.text
    choose(driver, "player", ". . d f")
    assert names(home) == "e s d f space up left down right enter"


@pytest.mark.parametrize(
    ("who", "key", "reason"),
    [
        ("player", "tab", "needs that key for something else"),
        ("player", "enter", "can only be for “Drop something”"),
        ("player", "down", "can only be for “Run down”"),
        ("second", "a", "in use for “Player 1: Run left”"),
    ],
)
def test_a_key_that_would_spoil_the_menus_is_refused_with_the_reason(game, home, who, key, reason):
    driver = choose(keys_screen(game), who, key)
    assert reason in driver.text
    driver.press("escape")
    assert (scene_name(driver), Saves(home).settings.keys) == ("KeysDialog", DEFAULT_KEYS)


@pytest.mark.parametrize("seed", range(3))
def test_after_any_choices_the_menu_keys_lead_back_to_the_usual_keys(game, home, seed):
    driver, dice = keys_screen(game), random.Random(seed)
    keys = [*"wasdikqp1", "up", "down", "left", "right", "space", "enter", "tab", "home"]
    for _ in range(25):
        driver.click(dice.choice(JOBS))
        driver.press(dice.choice(keys))
        if scene_name(driver) != "KeysDialog":
            driver.press("escape")
    assert Saves(home).settings.keys == driver.app.saves.settings.keys != DEFAULT_KEYS
    driver = game()
    for control in ("Settings", "Keys", "Usual keys"):
        for _ in range(30):
            if driver.scene.controls.focus != control:
                driver.press("down" if control == "Keys" else "tab")
        driver.press("enter")
    assert Saves(home).settings.keys == DEFAULT_KEYS


def test_a_gamepad_works_the_screen_and_can_cancel(game, home):
    driver = keys_screen(game)
    pad(driver, "DPAD_DOWN", "DPAD_RIGHT", "A")
    assert "Player 2: Run left" in driver.text
    pad(driver, "DPAD_UP", "B", "A")
    driver.press("j")
    assert names(home) == "w a s d space up j down right enter"


def test_letters_are_only_letters_in_a_text_field(game):
    choose(keys_screen(game), "player", ". . . . x")
    driver = game("edit", FORK)
    driver.press("n")
    driver.send(
        key_event(pygame.KEYDOWN, "x"), Event(pygame.TEXTINPUT, text="x"), key_event(pygame.KEYUP, "x")
    )
    assert (scene_name(driver), driver.scene.field.text) == ("Prompt", "x")


def test_the_keypad_and_letters_with_accents_can_be_chosen(game):
    driver = keys_screen(game)
    for job, key in zip(
        JOBS, [(pygame.K_KP8, pygame.KSCAN_KP_8), (ord("ö"), pygame.KSCAN_SEMICOLON)], strict=False
    ):
        driver.click(job)
        tap(driver, *key)
    assert {"Num8", "Ö"} <= set(game("play", FORK).text.splitlines())


def test_a_legend_with_no_room_for_both_sets_shows_one_and_no_loose_or(game):
    choose(keys_screen(game), "second", "insert delete home backspace")
    small, wide = (
        game("play", AMBUSH + "hint: Shut it.\n", size=size).text.splitlines()
        for size in ((640, 480), (1600, 600))
    )
    assert {"W", "or", "Backspace"} <= set(wide)
    assert {"W", "or", "Backspace", "Run"} & set(small) == {"W", "Run"}


@pytest.mark.parametrize(
    "damage",
    [
        {"player-up": {"place": 4, "name": "a"}},
        {"player-up": {"place": 41, "name": "escape"}},
        {"player-up": {"place": 12, "name": ""}},
        {"player-up": "i"},
        {"third-up": {"place": 12, "name": "i"}},
    ],
)
def test_damaged_keys_give_the_usual_ones_and_lose_nothing_else(home, damage):
    saved = {"version": 1, "language": "en", "music": 2, "keys": DEFAULT_KEYS.to_table() | damage}
    (home / "settings.json").write_text(json.dumps(saved))
    saves = Saves(home)
    assert (saves.settings.keys, saves.settings.music, saves.settings.language) == (DEFAULT_KEYS, 2, "en")
    assert json.loads((home / "settings.kept-1.json").read_text()) == saved


@pytest.mark.parametrize("language", ["en", "zh"])
def test_all_its_words_fit_the_smallest_window(game, language):
    driver = keys_screen(game)
    driver.app.change(language=language)
    for key in ("tab", "down", "a", "backspace", "enter", "w"):
        if key == "tab":
            driver.click(KeyJob("second", "up"))
        driver.press(key)
        assert driver.app.ui.clipped == [], key


def test_chosen_keys_move_and_draw_in_the_editor(game):
    choose(keys_screen(game), "player", "i j k l b")
    drawn = []
    for keys in (("down", "right", "space"), ("k", "l", "b")):
        driver = game("edit", "M...\n....\n...C\n")
        driver.press(*keys)
        drawn.append(driver.scene.bench.walls.tolist())
    assert drawn[0] == drawn[1]
    assert sum(map(sum, drawn[1])) == 1
