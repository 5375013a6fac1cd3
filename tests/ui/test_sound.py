"""The effects and the music, judged by what SDL's `disk` driver records in place of a speaker."""

import time
from itertools import pairwise

import numpy as np
import pygame
import pytest

from mousegame.folders import ASSETS, bundled_levels
from mousegame.library.campaign import campaign
from mousegame.saves.saves import Saves
from mousegame.ui import audio
from mousegame.ui.app import App
from mousegame.ui.launch import start
from mousegame.ui.request import Request
from mousegame.ui.sounds import effects, music

LOOKS = "dfs", "charger", "lefty", "nose", "homemade"
TUNES = sorted(path.stem for path in (ASSETS / "music").glob("*.txt"))
RATE = audio.RATE


class Tape:
    def __init__(self, path):
        self.path = path

    @property
    def place(self):
        return self.path.stat().st_size // 2 if self.path.exists() else 0

    def since(self, place, seconds):
        """What was played from `place` on, until this many seconds of sound from now."""
        end, deadline = self.place + int(seconds * RATE), time.monotonic() + 60
        while self.place < end:
            assert time.monotonic() < deadline, "nothing is being recorded"
            time.sleep(0.002)
        return np.fromfile(self.path, np.int16, end - place, offset=2 * place) / 32767

    def next(self, seconds):
        self.since(self.place, 0.2)  # what was mixed earlier may not be in the file yet
        return self.since(self.place, seconds)


@pytest.fixture
def tape(home, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(home / "tape.raw"))
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "1")  # ten times as fast as a speaker
    yield Tape(home / "tape.raw")
    pygame.mixer.quit()


def loop(name):
    return np.frombuffer(music.loop_of(name, RATE), np.int16) / 32767


def match(heard, name):
    """How like some part of this tune the sound is, from 0 to 1, and how loud it is beside that part."""
    tune = loop(name)
    place = np.fft.irfft(np.fft.rfft(tune) * np.fft.rfft(heard, len(tune)).conj()).argmax()
    part = np.roll(tune, -place)[: len(heard)]
    return np.corrcoef(heard, part)[0, 1], heard.std() / part.std()


def playing(driver, tape):
    for _ in range(2):  # one tune fades out, and the next fades in
        driver.wait(1)
    return tape.next(4)


def pitch(sound):
    return np.abs(np.fft.rfft(sound, RATE)).argmax()


def test_every_rival_has_three_sounds_of_its_own():
    names = [f"{look}-{moment}" for look in LOOKS for moment in ("start", "turn", "surprised")]
    names += ["sniff", "crumb", "card", "empty-plate", "fanfare"]
    assert len({effects.samples(name, RATE).tobytes() for name in names}) == len(names)


@pytest.mark.parametrize("name", effects.EFFECTS)
def test_an_effect_can_be_heard_and_starts_and_ends_at_rest(name):
    for shift in effects.shifts_of(name):
        sound = effects.samples(name, RATE, shift)
        assert 0.03 < np.abs(sound).max() < 0.8
        assert np.abs(sound[[0, -1]]).max() < 0.001


@pytest.mark.parametrize(("name", "varies"), [("move", True), ("count", False)])
def test_a_sound_that_repeats_never_has_one_pitch_twice_in_a_row(tape, name, varies):
    player, pitches = audio.Audio(), []
    for _ in range(8):
        place = tape.place
        player.play(name)
        pitches.append(pitch(np.trim_zeros(tape.since(place, 0.5))))
    assert {abs(one - other) > 20 for one, other in pairwise(pitches)} == {varies}


def test_a_crowd_of_effects_over_the_music_does_not_clip(game, tape):
    driver = game()
    driver.app.change(volume=10, music=10)
    driver.wait(1)
    place = tape.place
    for name in ["fanfare", "crash", "drop", "win"] * 8:
        driver.app.audio.play(name)
    assert music.PEAK < np.abs(tape.since(place, 2)).max() < 0.99


def test_notes_are_read_and_played_at_their_pitch_and_time():
    tune = music.read_tune("# Two bars.\nbar: 1\nring: 0.4\n\nA4 . | . C4\nE6 .\n")
    halves = music.samples(tune, RATE).reshape(4, -1)
    assert [pitch(half) for half in halves[:3]] == [440, 262, 1319]
    assert not halves[3].any()
    with pytest.raises(ValueError, match="'H4' is not a note"):
        music.read_tune("bar: 1\nring: 1\nH4")


def test_every_world_has_a_variation_of_its_own():
    assert set(TUNES) >= {stage.world for stage in campaign()} | {"title"}
    assert len({hash(music.loop_of(name, 8000)) for name in TUNES}) == len(TUNES)
    assert music.loop_of("no-such-look", 8000) == music.loop_of("title", 8000)


@pytest.mark.parametrize("name", TUNES)
def test_the_seam_of_a_loop_is_as_smooth_as_the_middle_of_the_tune_played_twice(name):
    tune = music.read_tune((ASSETS / "music" / f"{name}.txt").read_text(encoding="utf-8"))
    again = [note._replace(start=note.start + tune.bars) for note in tune.notes]
    twice = music.samples(tune._replace(notes=tune.notes + again, bars=2 * tune.bars), 12_000)
    assert np.abs(np.tile(music.samples(tune, 12_000), 2) - twice).max() < 0.001


@pytest.mark.parametrize("rate", [44_100, 48_000])
def test_the_mixer_goes_round_the_loop_without_a_gap(game, tape, home, monkeypatch, rate):
    (home / "title.txt").write_text("bar: 0.5\nring: 0.4\nA4 . . E5\n")
    monkeypatch.setattr(audio, "RATE", rate)
    monkeypatch.setattr(music, "_FOLDER", home)
    monkeypatch.setattr(music, "loop_of", music.loop_of.__wrapped__)
    heard = playing(game(), tape)
    assert np.array_equal(heard[rate // 2 :], heard[: -rate // 2])
    assert np.abs(np.fft.rfft(heard[:rate])).argmax() in (440, 658, 660)
    assert np.abs(np.diff(heard)).max() < 0.15 * np.abs(heard).max()


def test_the_map_has_the_main_tune_and_a_level_has_its_looks(game, tape):
    driver = game()
    driver.click("Play")
    assert match(playing(driver, tape), "title")[0] > 0.99
    driver.drop(bundled_levels()["grand-hedge"])
    assert match(playing(driver, tape), "garden")[0] > 0.99
    driver.press("m")  # a dialog keeps the tune of the screen beneath
    assert match(playing(driver, tape), "garden")[0] > 0.99


def test_the_music_is_softer_while_watching(game, tape):
    driver = game("card", bundled_levels()["grand-hedge"])
    usual = match(playing(driver, tape), "garden")[1]
    driver.press("v")
    assert 0.3 < match(playing(driver, tape), "garden")[1] / usual < 0.5


def test_a_change_of_tune_is_a_fade(game):
    driver = game()
    driver.wait(1)
    driver.app.scene.__class__ = type("InTheMarsh", (type(driver.scene),), {"tune": "marsh"})
    volumes = []
    for _ in range(30):
        volumes.append(pygame.mixer.Channel(0).get_sound().get_volume())
        driver.settle()
    assert min(volumes) == 0 < volumes[0] == volumes[-1]
    assert np.abs(np.diff(volumes)).max() < 0.2


def test_the_music_is_silent_while_another_window_is_in_front(game, tape):
    driver = game()
    driver.send(pygame.Event(pygame.WINDOWFOCUSLOST))
    assert not playing(driver, tape).any()
    driver.send(pygame.Event(pygame.WINDOWFOCUSGAINED))
    assert playing(driver, tape).any()


def test_music_and_sounds_have_a_volume_each(game, tape, home):
    driver = game()
    driver.click("Settings")
    usual = match(playing(driver, tape), "title")[1]
    for _ in range(7):
        driver.click(("Sounds", -1))
    assert match(playing(driver, tape), "title")[1] == pytest.approx(usual, rel=0.02)
    for _ in range(7):
        driver.click(("Music", -1))
    assert not playing(driver, tape).any()
    driver.click(("Music", 1))
    assert playing(driver, tape).any()
    assert (Saves(home).settings.volume, Saves(home).settings.music_volume) == (0, 1)


def test_someone_who_silenced_an_older_version_hears_no_music(game, home):
    pygame.mixer.quit()
    (home / "settings.json").write_text('{"version": 1, "volume": 0}')
    game().wait(2)
    assert not pygame.mixer.get_init()


def test_the_first_frame_is_shown_before_the_mixer_is_opened(monkeypatch):
    pygame.mixer.quit()
    open_when_drawn, draw = [], App.draw
    monkeypatch.setattr(App, "draw", lambda app: (draw(app), open_when_drawn.append(pygame.mixer.get_init())))
    app = start(Request("menu"))
    app.frame([], 0)
    assert set(open_when_drawn) == {None}
    assert pygame.mixer.get_init()
    app.window.destroy()
