import os
import subprocess
from datetime import date
from unittest.mock import Mock

import pygame
import pytest

from mousegame import generate, load
from mousegame.cli import main
from mousegame.formats import parse, write
from mousegame.formats.code import Challenge, decode, encode
from mousegame.race.endless import Round
from tests.ui.samples import FORK, scene_name

NAMED = parse(f"{FORK}name: 岔路\nhint: Go left.\n".encode()).level


@pytest.fixture
def pasting(game):
    """Pastes a text on the title screen."""

    def paste(text):
        driver = game()
        pygame.scrap.put_text(text)  # the dummy video driver has a clipboard of its own
        driver.press("ctrl+v")
        return driver

    return paste


def kept(home):
    return sorted(home.glob("levels/*"))


@pytest.mark.parametrize(
    "text", [f"Ann: try this!\n{encode(NAMED)[:40]}\n{encode(NAMED)[40:]} :)", write(NAMED, "picture")]
)
def test_a_pasted_level_opens_and_is_kept_only_if_wanted(pasting, home, text):
    driver = pasting(text)
    driver.press("escape")
    assert driver.scene.playable.level == NAMED and kept(home) == []
    driver.press("escape")
    driver.click("My levels")
    driver.press("ctrl+v", "enter", "escape", "ctrl+v", "escape", "ctrl+s")
    assert [(path.name, load(path)) for path in kept(home)] == [("岔路.txt", NAMED)]
    assert driver.scene.playable.path == kept(home)[0]


def test_share_copies_the_level_of_a_card(game):
    driver = game("card", write(NAMED))
    driver.press("ctrl+c")
    assert decode(pygame.scrap.get_text()) == (NAMED, None) and "The code of “岔路” is copied" in driver.text


def test_share_shows_the_author_that_the_code_carries(game):
    driver = game("card", FORK + "author: Ann Lee\n")
    driver.press("ctrl+c")
    assert "an unnamed level by Ann Lee" in driver.text


def test_a_friend_s_ghost_is_left_out_when_a_flag_changes_the_level(game):
    code = encode(NAMED, Challenge("0R20R20R20R20R"))
    assert game("play", code).scene.track.race.ghost
    driver = game("play", code, flags={"order": "RDUL"})
    assert driver.scene.track.race.ghost is None and "friend" not in driver.text


def test_a_run_goes_from_a_result_to_a_friend_s_race(game, home, monkeypatch):
    driver = game("play", FORK)
    driver.run_shortest_route()
    driver.wait(3)
    driver.press("ctrl+c")
    level, challenge = decode(pygame.scrap.get_text())
    assert level.name == "" and challenge.run and "an unnamed level" in driver.text
    monkeypatch.setenv("MOUSEGAME_HOME", str(home / "friend"))
    friend = game()
    friend.press("ctrl+v", "escape", "r")
    assert len(friend.scene.track.race.racers) == len(game("play", FORK).scene.track.race.racers) + 1


@pytest.mark.parametrize(
    ("no_clock", "keys", "shown"),
    [(False, "", "s."), (True, "", "s (no clock)."), (False, "hhh", "s (with a hint).")],
)
def test_a_friend_is_told_what_help_a_run_had(game, no_clock, keys, shown):
    driver = game("play", FORK, no_clock=no_clock)
    driver.press(*keys)
    driver.run_shortest_route()
    driver.wait(6)
    driver.press("ctrl+c")
    assert f"The ghost is your friend, who took 0.71\xa0{shown}" in game("play", pygame.scrap.get_text()).text


def test_a_level_too_large_to_share_says_to_send_the_file(game):
    driver = game("card", write(generate(301, 301, seed=1), "picture"))
    driver.press("ctrl+c")
    assert "send its file" in driver.text


def test_keeping_never_replaces_another_level(pasting, home):
    (home / "levels").mkdir()
    (home / "levels" / "岔路.txt").write_text("M.C", encoding="utf-8")
    pasting(encode(NAMED)).press("enter")
    assert [load(path).cols for path in kept(home)] == [NAMED.cols, 3]


def test_a_friend_s_run_is_kept_with_the_level(pasting, game, home):
    challenge = Challenge("0D20R", difficulty="hard")
    pasting(encode(NAMED, challenge)).press("enter")
    assert game("card", kept(home)[0]).scene.playable.challenge == challenge


def test_the_card_says_what_a_friend_sent_with_the_level(pasting):
    puzzle = parse(b"M..\n.#.\n..C\ncrates: 1\n").level
    codes = encode(NAMED), encode(NAMED, Challenge("0D20R")), encode(puzzle, Challenge(crates=((2, 1),)))
    said = []
    for code in codes:
        driver = pasting(code)
        driver.press("escape")
        said.append(("friend's ghost" in driver.text, "friend's score" in driver.text))
    assert said == [(False, False), (True, False), (False, True)]


@pytest.mark.parametrize("text", ["M1-101", "beat me on\nM1–101, if you can", "endless:M1-101"])
def test_a_pasted_endless_code_opens_that_round(pasting, text):
    driver = pasting(text)
    driver.press("escape")
    assert driver.scene.playable.round == Round(1, 101, letter="M")


def test_a_maze_with_a_numbered_title_is_no_endless_code(pasting):
    driver = pasting(f"Level 1-2\n{FORK}")
    driver.press("escape")
    assert driver.scene.playable.title == "Level 1-2"


@pytest.mark.parametrize(
    ("text", "words"),
    [(" \n", "nothing to paste"), (encode(NAMED)[:-5], "cut short"), ("see you at 5", "holds no level")],
)
def test_what_cannot_be_pasted_is_explained(pasting, text, words):
    assert words in pasting(text).text


@pytest.mark.parametrize(
    ("command", "name", "scene", "facts"),
    [
        ("play", "daily:2027-03-01", "PuzzleScene", {"day": date(2027, 3, 1)}),
        ("play", "endless:7-48213", "RaceScene", {"round": Round(7, 48213)}),
        ("play", encode(NAMED, Challenge("0D")), "RaceScene", {"challenge": Challenge("0D")}),
        ("watch", "endless:7-48213", "WatchScene", {"title": "Endless 7-48213"}),
        ("edit", encode(NAMED), "EditorScene", {"level": NAMED, "path": None}),
    ],
    ids=range(5),
)
def test_the_window_commands_take_a_level_that_has_no_file(game, monkeypatch, command, name, scene, facts):
    driver = game()
    monkeypatch.setattr("mousegame.ui.launch.open_window", driver.scene.fulfil)
    assert main([command, name]) == 0
    driver.settle()
    playable = driver.app.scenes[1].playable
    assert scene_name(driver) == scene and {key: getattr(playable, key) for key in facts} == facts


def test_my_levels_shows_and_opens_its_real_folder(game, home, monkeypatch):
    opened = []
    monkeypatch.setattr(os, "startfile", opened.append, raising=False)
    monkeypatch.setattr(
        subprocess, "Popen", lambda words, **_: opened.append(words[1]) or Mock(poll=lambda: 3)
    )
    monkeypatch.setenv("MOUSEGAME_HOME", str(home / "detour" / ".."))
    (home / "detour").mkdir()
    driver = game()
    driver.click("My levels")
    driver.press("f")
    assert opened == [home.resolve() / "levels"] and str(opened[0]) in driver.text.splitlines()
    assert ("cannot be opened" in driver.text) == (os.name != "nt")  # the program ended with an error
