import errno
import json
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest
from filelock import FileLock

from mousegame import load
from mousegame.folders import bundled_levels
from mousegame.kinds import course_of
from mousegame.race.ghost import Run
from mousegame.race.pacing import DIFFICULTIES
from mousegame.race.race import replay
from mousegame.saves import save_file
from mousegame.saves.saves import Preferences, Saves
from tests.race.helpers import RIGHT, race_on, wait, walk

PICTURE = "M..C"
COURSE = race_on(PICTURE).course
LEVEL = COURSE.key


def has_stars(saves, course):
    return any(saves.earned(course, no_clock).stars for no_clock in (False, True))


def play(saves, difficulty="normal", dawdle=0, hint=False, no_clock=False, finish=True):
    race = race_on(PICTURE, difficulty, no_clock=no_clock)
    if hint:
        race.take_hint(race.find_hint())
    walk(race, RIGHT)
    wait(race, dawdle)
    if finish:
        walk(race, RIGHT, RIGHT)
    return saves.record(COURSE, no_clock, race.result(), race.run())


def test_looking_writes_nothing(tmp_path):
    saves = Saves(tmp_path / "new")
    assert (saves.settings, saves.notices, has_stars(saves, COURSE)) == (Preferences(), [], False)
    assert list(tmp_path.iterdir()) == []


def test_stars_rounds_and_times_only_get_better(tmp_path):
    saves = Saves(tmp_path)
    assert [play(saves, "hard", dawdle) for dawdle in (50, 10, 10, 30)] == [True, True, False, False]
    play(saves, "easy", dawdle=300)
    saves.reach_round(4)
    saves.reach_round(2)
    later = Saves(tmp_path)
    assert (later.earned(COURSE).stars, later.earned(COURSE).best.seconds, later.endless_round) == (3, 0.5, 4)


@pytest.mark.parametrize("played", ["easy", "normal", "hard"])
@pytest.mark.parametrize(("ticks", "stars"), [(346, 3), (347, 2), (358, 2), (359, 1), (388, 1), (389, 0)])
def test_a_win_earns_the_stars_of_the_hardest_rival_that_it_beats_and_a_loss_none(
    tmp_path, played, ticks, stars
):
    play(Saves(tmp_path), played, dawdle=ticks - 60)
    won = stars > DIFFICULTIES.index(played)
    assert Saves(tmp_path).earned(COURSE).stars == (stars if won else 0)


def test_a_lost_race_may_be_the_best_time_but_neither_adds_nor_takes_a_star(tmp_path):
    old = {f"best/{LEVEL}/clock/easy": {"seconds": 2.7, "run": ""}}  # quick enough for one star
    (tmp_path / "progress.json").write_text(json.dumps({"version": 1} | old))
    assert play(Saves(tmp_path), "hard", dawdle=290)  # which would have beaten normal
    later = Saves(tmp_path)
    assert (later.earned(COURSE).stars, later.earned(COURSE).best.seconds) == (1, 2.5)
    assert not play(later, "normal", dawdle=295)
    assert Saves(tmp_path).earned(COURSE).stars == 2


def test_a_star_that_an_old_save_has_from_a_lost_race_stays_and_only_a_win_makes_it_won(tmp_path):
    (tmp_path / "progress.json").write_text(json.dumps({"version": 1, f"stars/{LEVEL}/clock": 1}))
    (tmp_path / "journey.json").write_text(json.dumps({"version": 1, f"lost/{LEVEL}": True}))
    for dawdle, stars, only_lost in ((900, 1, True), (0, 3, False), (900, 3, False)):
        play(Saves(tmp_path), dawdle=dawdle)
        later = Saves(tmp_path)
        assert (later.earned(COURSE).stars, later.journey.has_only_lost(LEVEL)) == (stars, only_lost)


@pytest.mark.parametrize(
    ("how", "stars", "best"),
    [({"hint": True}, 1, False), ({"dawdle": 900}, 0, True), ({"dawdle": 900, "finish": False}, 0, False)],
)
def test_what_a_hinted_win_and_a_loss_earn(tmp_path, how, stars, best):
    saves = Saves(tmp_path)
    assert play(saves, **how) == best
    assert (saves.earned(COURSE).stars, saves.earned(COURSE).best is not None) == (stars, best)


def test_no_clock_records_are_kept_apart(tmp_path):
    saves = Saves(tmp_path)
    play(saves, no_clock=True)
    assert (saves.earned(COURSE, no_clock=True).stars, has_stars(saves, COURSE)) == (3, True)
    assert saves.earned(COURSE) == (0, None)


def test_two_windows_keep_each_others_work(tmp_path):
    one, two = Saves(tmp_path), Saves(tmp_path)
    play(one)
    one.change(volume=2)
    assert not play(two, dawdle=9)
    two.change(language="zh")
    two.reach_round(3)
    one.refresh()
    later = Saves(tmp_path)
    assert (one.endless_round, later.settings) == (3, Preferences(volume=2, language="zh"))
    assert later.earned(COURSE).best.seconds == 60 / 140


def test_windows_saving_at_the_same_moment_lose_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr(save_file, "LOCK_SECONDS", 60)
    race = race_on(PICTURE)
    walk(race, RIGHT, RIGHT, RIGHT)
    courses = [race_on(PICTURE + "." * number).course for number in range(24)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda one: Saves(tmp_path).record(one, False, race.result(), race.run()), courses))
    assert all(map(partial(has_stars, Saves(tmp_path)), courses))


@pytest.mark.parametrize("name", ["progress", "settings"])
@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"\xff\x00",
        b"[]",
        pytest.param(b"[" * 100_000, id="deep"),
        b'{"version": "1"}',
        b'{"version": 1, "volume": 11, "stars/a/clock": true}',
        b'{"version": 1, "difficulty": [], "best/a/clock/easy": {"seconds": NaN, "run": ""}}',
        b'{"version": 2, "volume": 1}',
    ],
)
def test_a_damaged_or_newer_save_is_kept_aside(tmp_path, name, content):
    earlier = tmp_path / f"{name}.kept-1.json"
    earlier.write_bytes(b"earlier")
    (tmp_path / f"{name}.json").write_bytes(content)
    saves = Saves(tmp_path)
    (notice,) = saves.notices
    assert ("newer" if b'"version": 2' in content else "damaged") in notice
    assert (notice.values["path"].read_bytes(), earlier.read_bytes()) == (content, b"earlier")
    assert (saves.settings, Saves(tmp_path).notices) == (Preferences(), [])


def test_one_bad_entry_does_not_cost_the_rest(tmp_path):
    (tmp_path / "progress.json").write_text(json.dumps({"version": 1, "endless_round": 7, "best/x": 5}))
    assert (Saves(tmp_path).endless_round, Saves(tmp_path).endless_round) == (7, 7)


def test_a_save_edited_in_notepad_opens(tmp_path):
    (tmp_path / "settings.json").write_bytes(b'\xef\xbb\xbf{"version": 1,\r\n"volume": 3}')
    assert Saves(tmp_path).settings.volume == 3


def test_a_folder_that_cannot_be_written_is_told_once_and_caught_up_later(tmp_path):
    obstacle = tmp_path / "home"
    obstacle.touch()  # unlike a read-only folder, this stops root too
    saves = Saves(obstacle)
    saves.change(volume=1)
    assert play(saves)
    assert (len(saves.notices), saves.settings.volume, has_stars(saves, COURSE)) == (1, 1, True)
    obstacle.unlink()
    saves.change(auto_run=True)
    saves.reach_round(1)
    assert (Saves(obstacle).settings.volume, has_stars(Saves(obstacle), COURSE)) == (1, True)


def test_a_save_that_cannot_be_kept_aside_is_not_overwritten(tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError(errno.EACCES, "Permission denied")

    (tmp_path / "progress.json").write_text('{"version": 9}')
    monkeypatch.setattr(Path, "replace", refuse)
    saves = Saves(tmp_path)
    play(saves)
    assert (tmp_path / "progress.json").read_text() == '{"version": 9}'
    assert "Permission denied" in saves.notices[0]


def test_a_stuck_window_does_not_hang_this_one(tmp_path, monkeypatch):
    monkeypatch.setattr(save_file, "LOCK_SECONDS", 0)
    saves = Saves(tmp_path)
    with FileLock(tmp_path / "progress.lock"):
        assert play(saves)
    assert "Another window" in saves.notices[0]


def test_a_setting_that_could_not_be_read_back_is_refused(tmp_path):
    with pytest.raises(ValueError, match="volume"):
        Saves(tmp_path).change(volume=0.5)


def test_the_best_of_the_first_releases_times_becomes_the_one_best_and_earns_its_stars(tmp_path):
    times = {"easy": 2.5, "normal": 2.7, "hard": 9}
    old = {f"best/{LEVEL}/clock/{name}": {"seconds": time, "run": name} for name, time in times.items()}
    old |= {f"stars/{LEVEL}/clock": 1, f"stars/{LEVEL}/no_clock": 3}
    (tmp_path / "progress.json").write_text(json.dumps({"version": 1} | old))
    saves = Saves(tmp_path)
    assert saves.earned(COURSE) == (2, (2.5, Run("easy")))
    assert saves.earned(COURSE, no_clock=True) == (3, None)
    assert not play(saves, dawdle=305)
    assert Saves(tmp_path).earned_under(LEVEL) == (2, (2.5, Run("easy")))
    assert play(saves)
    assert Saves(tmp_path).earned(COURSE).best.seconds == 60 / 140


def bundled(name):
    return course_of(load(bundled_levels()[name]))


@pytest.fixture
def second_version(tmp_path):
    """Saved by the version that brought mud, feasts and crates."""
    return Saves(shutil.copytree(Path(__file__).parents[1] / "releases/c434e18/saves", tmp_path / "home"))


def test_a_feasts_ghost_is_the_run_with_the_most_stars_and_then_the_quickest(second_version):
    course = bundled("round-the-cake")
    old = second_version.earned(course).best
    won = replay(course, old.run, "hard")

    def keeps(stars, seconds):
        return second_version.record(course, False, replace(won, stars=stars, seconds=seconds), Run("0D"))

    assert (keeps(2, 1.0), second_version.earned(course).best) == (False, old)
    assert (keeps(3, old.seconds + 1), keeps(3, old.seconds - 1)) == (False, True)
    course = bundled("ballroom")
    assert (keeps(2, 5.0), keeps(3, 9.0), keeps(2, 4.0)) == (True, True, False)


def fill_the_disk(monkeypatch, files_that_fit=0):
    room, fsync = iter(range(files_that_fit)), os.fsync

    def sync_or_refuse(file):
        if next(room, None) is None:
            raise OSError(errno.ENOSPC, "No space left on device")
        fsync(file)

    monkeypatch.setattr(os, "fsync", sync_or_refuse)


@pytest.mark.parametrize("files_that_fit", [0, 1, 2])
@pytest.mark.parametrize("retries", [False, True])
def test_a_bad_entry_and_a_full_disk_lose_nothing(tmp_path, monkeypatch, files_that_fit, retries):
    (tmp_path / "progress.json").write_text(json.dumps({"version": 1, "endless_round": 7, "best/x": 5}))
    with monkeypatch.context() as full:
        fill_the_disk(full, files_that_fit)
        assert Saves(tmp_path).endless_round == 7
    if retries:
        save_file.retry_unsaved()
    assert Saves(tmp_path).endless_round == 7
    assert [path.name for path in tmp_path.glob("*kept*")] == ["progress.kept-1.json"]


@pytest.mark.parametrize(
    "damage",
    [
        pytest.param(lambda data: data.rstrip()[:-1], id="cut short"),
        pytest.param(lambda data: b"", id="empty"),
        pytest.param(lambda data: bytes(len(data)), id="zeros"),
        pytest.param(lambda data: data.replace(b": 3", b": []"), id="one entry"),
    ],
)
def test_a_damaged_save_falls_back_to_its_last_good_copy(tmp_path, damage):
    saves = Saves(tmp_path)
    play(saves)
    saves.reach_round(4)
    saves.change(volume=3)
    for name in ("progress.json", "settings.json"):
        (tmp_path / name).write_bytes(damage((tmp_path / name).read_bytes()))
    for notices in (2, 0):
        later = Saves(tmp_path)
        assert (later.earned(COURSE), later.endless_round) == (saves.earned(COURSE), 4)
        assert (later.stars(LEVEL, False), later.settings.volume, len(later.notices)) == (3, 3, notices)


def test_a_save_that_was_deleted_does_not_come_back(tmp_path):
    Saves(tmp_path).reach_round(4)
    (tmp_path / "progress.json").unlink()
    assert Saves(tmp_path).endless_round == 0


def test_a_folder_in_the_place_of_a_save_is_told_and_left_alone(tmp_path):
    (tmp_path / "progress.json").mkdir()
    saves = Saves(tmp_path)
    assert play(saves) and "progress.json: this is a folder" in saves.notices[0]


@pytest.mark.parametrize("reason", [errno.ENOLCK, errno.ENOSYS])
def test_on_a_disk_without_locks_windows_still_take_turns(tmp_path, monkeypatch, reason):
    def refuse(*_):
        raise OSError(reason, "No locks available")

    monkeypatch.setattr(pytest.importorskip("fcntl"), "flock", refuse)
    test_windows_saving_at_the_same_moment_lose_nothing(tmp_path, monkeypatch)
