import weakref

import pygame
import pytest

from mousegame.folders import bundled_levels
from mousegame.library.campaign import campaign
from tests.ui.samples import FORK, SEALED, scene_name

STAGES = [stage.path for stage in campaign()[0].series]


def buttons(driver):
    """All that the focus can reach, apart from the way back."""
    return [
        control.name
        for control in driver.scene.controls.listed
        if control.focusable and control.name != "escape"
    ]


def test_the_title_has_eight_entries(game):
    entries = ["Play", "Workshop", "Daily puzzle", "Endless", "Watch", "My levels", "Settings", "Quit"]
    assert buttons(game()) == entries


@pytest.mark.parametrize("name", ["first-crumb", "first-puddle", "round-the-cake", "first-crate"])
def test_a_card_has_few_buttons_and_shows_its_rule_but_its_idea_only_when_asked(game, name):
    driver = game("card", bundled_levels()[name])
    playable = driver.scene.playable
    for_two = ["t"] if playable.course.timed else []
    assert buttons(driver) == ["o", "r", *for_two, "v", "u", "ctrl+c", "m"]
    assert playable.course.rule_text in driver.text and playable.hint not in driver.text
    driver.press("i")
    assert playable.hint in driver.text


@pytest.mark.parametrize(
    ("menu", "key", "scene"),
    [
        ("u", "p", "PredictScene"),
        ("u", "c", "WatchScene"),
        ("u", "l", "RoutesScene"),
        ("u", "k", "FilePicker"),
        ("m", "e", "EditorScene"),
        ("m", "x", "ExportDialog"),
    ],
)
def test_what_is_behind_study_and_more_also_has_its_key_on_the_card(game, menu, key, scene):
    driver = game("card", FORK)
    driver.press(key)
    assert scene_name(driver) == scene
    driver.press("escape")
    driver.click(menu)
    driver.click(key)
    assert scene_name(driver) == scene
    driver.press("escape")
    assert scene_name(driver) == "CardScene"


def test_more_changes_the_difficulty_and_the_clock_and_the_card_shows_them(game):
    driver = game("card", FORK)
    driver.press("m")
    driver.click(("Difficulty", 1))
    driver.click("No clock")
    driver.press("escape")
    assert "Hard, no clock" in driver.text


def test_the_largest_level_fits_the_smallest_window_whole(game):
    assert game("play", STAGES[-1]).scene.track.camera.shows_all


def test_an_endless_code_gives_a_friend_the_same_maze(game):
    mine, theirs = game(), game()
    mine.click("Endless")
    mine.press("c")
    mine.type("M1-48213")
    mine.run_shortest_route()
    mine.wait(3)
    mine.press("n")
    theirs.click("Endless")
    theirs.press("c")
    theirs.type("nonsense")
    assert scene_name(theirs) == "Prompt"
    theirs.press("escape", "c")
    theirs.type(mine.scene.playable.round.code)
    assert theirs.scene.playable.round.number == 2
    assert theirs.scene.playable.level == mine.scene.playable.level


def test_the_language_changes_at_once_and_is_kept(game):
    driver = game()
    driver.click("Settings")
    driver.click(("Language", 1))
    assert "设置" in driver.text
    assert "它比你快" in game().text


def test_the_system_language_is_the_default(game, home, monkeypatch):
    (home / "settings.json").unlink()
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: [{"language": "zh", "country": "CN"}])
    assert "它比你快" in game().text


def test_a_damaged_save_is_reported(game, home):
    (home / "progress.json").write_text("{oops")
    assert "A damaged save was kept aside" in game().text


def test_with_no_audio_device_it_runs_silent(game, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    driver = game("play", FORK)
    driver.hold("d", 1)
    driver.wait(2)
    assert "You win!" in driver.text
    assert not pygame.mixer.get_init()


def test_my_levels_shows_a_broken_file_beside_the_others(game, home):
    driver = game()
    driver.click("My levels")
    (home / "levels" / "good.txt").write_text(FORK + "name: <b>{Fork}</b>")
    (home / "levels" / "bad.txt").write_text("3 3\n1 1\n3 3\n1\n9 9\n")
    driver.wait(1)
    driver.settle()
    assert {"<b>{Fork}</b>", str(home / "levels")} <= set(driver.text.splitlines())
    assert "bad.txt:5: wall 9 9 is outside" in driver.text
    driver.click(home / "levels" / "good.txt")
    assert scene_name(driver) == "CardScene"


def test_a_dropped_file_opens(game, home):
    driver = game("play", FORK)
    (home / "迷宫.txt").write_text(SEALED)
    driver.drop(home / "迷宫.txt")
    assert "迷宫.txt" in driver.text


@pytest.mark.parametrize("screen", ["card", "play", "watch", "edit"])
def test_a_saved_file_reloads_and_a_broken_one_keeps_the_last_maze(game, home, screen):
    driver = game(screen, FORK + "name: First")
    (home / "level.txt").write_text("3 3\n1 1\n3 3\n1\n9 9\n")
    driver.wait(1)
    assert "level.txt:5" in driver.text
    assert "First" in driver.text
    (home / "level.txt").write_text(FORK.replace("#", ".") + "name: Second")
    driver.wait(1)
    assert "level.txt:5" not in driver.text
    assert "Second" in driver.text


@pytest.mark.parametrize(
    ("key", "name", "start"), [("1", "png", b"\x89PNG"), ("2", "svg", b"<"), ("3", "gif", b"GIF")]
)
def test_export_keeps_a_hostile_name_inside_its_folder(game, home, key, name, start):
    driver = game("card", FORK + "name: ../../up")
    driver.press("x", key)
    assert (home / "exports" / f"up.{name}").read_bytes().startswith(start)


@pytest.mark.parametrize(
    ("screen", "keys"), [("menu", ""), ("card", ""), ("play", "p"), ("watch", "space"), ("edit", "")]
)
def test_a_still_screen_is_not_redrawn(game, screen, keys):
    driver = game(screen, FORK)
    driver.press(*keys.split())
    driver.wait(1)
    last_picture = driver.app.ui
    driver.wait(1)
    assert driver.app.ui is last_picture


def test_leaving_a_screen_frees_it_at_once(game):
    driver = game("card", STAGES[0])
    driver.press("v")
    watch = weakref.ref(driver.scene)
    driver.press("escape")
    assert watch() is None
