"""Keyboards, screens and disks unlike the one that the tests run on, as SDL reports them."""

import gc
import os
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest
from pygame import Event

from autoplay.driver import key_event
from mousegame.saves import save_file
from mousegame.saves.save_file import retry_unsaved
from mousegame.saves.saves import Saves
from mousegame.ui import audio
from mousegame.ui.kit import fonts
from mousegame.ui.kit.font_files import one_for_all

ROOM = "M.........\n" + "..........\n" * 6 + ".........C\n"


def tap(driver, printed, place, mod=0):
    """The key with this on it, which lies where QWERTY has `place`."""
    key = {"key": ord(printed), "scancode": getattr(pygame, f"KSCAN_{place}"), "mod": mod, "unicode": ""}
    driver.send(Event(pygame.KEYDOWN, key), Event(pygame.KEYUP, key))
    driver.wait(0.5)


@pytest.mark.parametrize("key", ["enter", "escape"])
def test_a_key_held_in_a_dialog_does_not_repeat_into_the_editor(game, key):
    driver = game("edit", ROOM)
    editor = driver.scene
    driver.press("down", "n")
    for _ in range(3):
        driver.send(key_event(pygame.KEYDOWN, key))
    assert driver.scene is editor
    assert not editor.bench.walls.any()


def test_backspace_while_composing_is_the_input_methods(game):
    driver = game("edit", ROOM)
    driver.press("n")
    driver.send(Event(pygame.TEXTINPUT, text="迷宫"), Event(pygame.TEXTEDITING, text="n", start=1, length=0))
    driver.press("backspace")
    assert driver.scene.field.text == "迷宫"
    driver.send(Event(pygame.TEXTEDITING, text="", start=0, length=0))
    driver.press("backspace")
    assert driver.scene.field.text == "迷"


def test_the_input_method_is_asked_to_show_its_candidates(game, monkeypatch):
    monkeypatch.delenv("SDL_IME_SHOW_UI", raising=False)
    game()
    assert os.environ["SDL_IME_SHOW_UI"] == "1"


def test_on_a_retina_screen_the_maze_keeps_up_with_a_drag(game):
    driver = game("watch", ROOM)
    driver.press("home")
    window, camera = driver.app.window, driver.scene.pane.viewer.camera

    class Retina:
        size, get_surface, flip, destroy = (400, 300), window.get_surface, window.flip, window.destroy

    driver.app.window, before = Retina(), camera.origin
    driver.drag((100, 150), (120, 150))
    assert camera.origin[0] - before[0] == 40


def test_on_a_retina_screen_a_drag_selects_the_text_under_the_pointer(game, monkeypatch):
    driver = game("edit", ROOM)
    driver.press("n")
    driver.send(Event(pygame.TEXTINPUT, text="cheese"))
    window = driver.app.window

    class Retina:
        size, get_surface, flip, destroy = (400, 300), window.get_surface, window.flip, window.destroy

    driver.app.window, box = Retina(), driver.scene.field._entry.rect
    start, end = (box.left // 2 + 1, box.centery // 2), (box.right // 2 - 5, box.centery // 2)
    monkeypatch.setattr(pygame.mouse, "get_pos", lambda: (box.left // 2 + 60, box.centery // 2))
    driver.send(Event(pygame.MOUSEBUTTONDOWN, pos=start, button=pygame.BUTTON_LEFT))
    driver.send(Event(pygame.MOUSEMOTION, pos=end, rel=(0, 0), buttons=(1, 0, 0)))
    driver.send(Event(pygame.TEXTINPUT, text="x"))
    assert driver.scene.field.text == "x"


@pytest.mark.parametrize("devices", [[], ["Speakers"]])
def test_windows_opens_the_mixer_only_if_there_is_a_device(monkeypatch, devices):
    pygame.mixer.quit()
    monkeypatch.setattr(audio, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(audio.audio, "get_audio_device_names", lambda capture: devices)
    audio.Audio().play("win")
    assert bool(pygame.mixer.get_init() and pygame.mixer.get_busy()) == bool(devices)


def test_azerty_zooms_out_with_the_key_that_also_has_six(game):
    driver = game("watch", ROOM)
    camera = driver.scene.pane.viewer.camera
    whole = camera.tile
    tap(driver, "=", "EQUALS")
    assert camera.tile > whole
    tap(driver, "-", "6")
    assert camera.tile == whole


@pytest.mark.parametrize(
    ("screen", "printed", "place", "opens"),
    [("watch", "o", "S", "OrderDialog"), ("card", "e", "D", "EditorScene"), ("card", "r", "S", "RaceScene")],
)
def test_dvorak_and_colemak_reach_shortcuts_in_the_place_of_wasd(game, screen, printed, place, opens):
    driver = game(screen, ROOM)
    tap(driver, printed, place)
    assert type(driver.scene).__name__ == opens


def test_in_a_race_colemaks_r_runs_and_with_shift_retries(game):
    driver = game("play", ROOM)
    tap(driver, "r", "S")
    assert driver.scene.track.race.started
    tap(driver, "r", "S", pygame.KMOD_LSHIFT)
    assert not driver.scene.track.race.started


def ink(text):
    return pygame.image.tobytes(fonts.render(text, fonts.Type(20, "regular"), "white")[0], "RGBA")


def test_letters_that_the_chinese_font_lacks_are_not_boxes(game):
    game()
    assert ink("迷Ł") != ink("迷Ş")
    assert one_for_all("Łódź") != one_for_all("迷宫")


def test_korean_comes_from_a_system_font(game):
    game()
    if not os.environ.get("CI") and not pygame.font.match_font("malgungothic,applesdgothicneo,notosanscjkkr"):
        pytest.skip("this system has no Korean font")
    assert ink("한") != ink("국")


def refuse_renames(monkeypatch, times):
    refusals, rename = iter(range(times)), Path.replace

    def scanned(draft, target):
        if next(refusals, None) is not None:
            raise PermissionError(13, "Access is denied")
        return rename(draft, target)

    monkeypatch.setattr(Path, "replace", scanned)


def test_one_refused_rename_loses_nothing(home, monkeypatch):
    refuse_renames(monkeypatch, 1)
    Saves(home).change(volume=2)
    assert Saves(home).settings.volume == 2


def test_a_save_that_kept_failing_is_tried_again_on_closing(home, monkeypatch):
    refuse_renames(monkeypatch, 4)
    Saves(home).change(volume=2)
    assert Saves(home).settings.volume != 2
    retry_unsaved()
    assert Saves(home).settings.volume == 2


def test_on_windows_a_window_that_reads_does_not_spoil_anothers_save(home, monkeypatch):
    monkeypatch.setattr(save_file, "READERS_LOCK", True)
    monkeypatch.setattr(save_file, "LOCK_SECONDS", 60)
    reader, writer = (save_file.SaveFile(home / "settings.json", lambda *_: True, print) for _ in range(2))
    read_file, rename, is_open = save_file.read_file, Path.replace, threading.Event()

    def read_slowly(path):
        if threading.current_thread() is not threading.main_thread():
            is_open.set()
            time.sleep(0.5)  # longer than a rename is retried
            is_open.clear()
        return read_file(path)

    def rename_as_windows(draft, target):
        if is_open.is_set():
            raise PermissionError(13, "Access is denied")
        return rename(draft, target)

    monkeypatch.setattr(save_file, "read_file", read_slowly)
    monkeypatch.setattr(Path, "replace", rename_as_windows)
    with ThreadPoolExecutor() as pool:
        reading = pool.submit(reader.read)
        while not (is_open.wait(0.01) or reading.done()):
            pass
        assert writer.update(lambda table: table | {"volume": 2})


def test_a_save_clears_away_the_drafts_of_killed_ones(home):
    old, young = (home / f".mousegame-{digit * 12}.tmp" for digit in "01")
    old.touch()
    young.touch()
    os.utime(old, (0, 0))
    Saves(home).change(volume=2)
    assert (old.exists(), young.exists()) == (False, True)


def test_closing_a_dialog_runs_no_collection(game, monkeypatch):
    driver, collections = game("edit", ROOM), []
    monkeypatch.setattr(gc, "collect", lambda: collections.append(driver.scene))
    driver.press("n", "escape")
    assert collections == []
