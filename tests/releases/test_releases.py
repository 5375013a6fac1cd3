"""What users stored or shared with a release still opens, whole.

Each folder here was written by the release whose commit names it, and must never change.
`next/` holds what is promised already, and takes the name of the next release.
docs/developing.md says what a new release adds.
"""

import hashlib
import json
import shutil
from pathlib import Path

import numpy as np
import pytest

from mousegame import load
from mousegame.folders import bundled_levels
from mousegame.formats import parse
from mousegame.kinds import course_of
from mousegame.maze import Thing
from mousegame.maze.rivals import DFS, spell_rivals
from mousegame.race.ghost import Run
from mousegame.race.race import replay
from mousegame.saves.choices import Choices
from mousegame.saves.saves import Saves

HERE = Path(__file__).parent
FIRST, SECOND, THIRD = RELEASES = "ff0b032", "c434e18", "8bd4151"

# The races that a bot won on hard: the level, whether it had No clock, the seconds, and in which releases.
RACES = [
    ("first-crumb", False, 5.43, RELEASES),
    ("shelves", True, 6.29, RELEASES),
    ("first-puddle", False, 4.0, (SECOND, THIRD)),
    ("round-the-cake", False, 2.71, (SECOND, THIRD)),
    ("first-trap", False, 6.29, (THIRD,)),
]


def stored(path):
    return json.loads(path.read_bytes())


def mazes(group):
    """Each release lists those that the one before did not have."""
    files = sorted(HERE.glob("*/mazes.json"))
    return [entry for path in files for entry in stored(path).get(group, {}).items()]


def digest(level):
    """Of all that decides play. A level's words may be rewritten."""
    tiles = [level.walls.astype(int).tolist(), np.argwhere(level.mud).tolist(), level.mouse, level.cheeses]
    facts = [*tiles, level.order, level.goal, level.crates, level.carry]
    if level.rivals != (DFS,) or level.carried is not Thing.CRATE or level.crumbs:
        facts += [spell_rivals(level.rivals), level.carried, level.crumbs]
    return hashlib.sha256(json.dumps(facts).encode()).hexdigest()[:16]


def bundled(name):
    return load(bundled_levels()[name])


def is_bundled(level, name):
    """The key of its records covers the settings that are newer than `digest`."""
    return (digest(level), course_of(level).key) == (digest(bundled(name)), course_of(bundled(name)).key)


def test_bundled_levels_keep_their_names_and_mazes():
    released = dict(mazes("bundled"))
    assert len(released) == 84
    assert {name: digest(bundled(name)) for name in released} == released


@pytest.mark.parametrize(("flags", "expected"), mazes("seeds"))
def test_a_seed_gives_the_same_maze(run, flags, expected):
    assert digest(parse(run("generate", *flags.split()).out.encode()).level) == expected


@pytest.mark.parametrize(("name", "expected"), mazes("named"))
def test_a_date_or_an_endless_code_gives_the_same_maze(run, name, expected):
    text = run("convert", name, "--to", "coordinates").out
    assert digest(parse(text.encode()).level) == expected


@pytest.mark.parametrize(
    "path", sorted([*HERE.glob("*/*.txt"), *HERE.glob("*/*.png")]), ids=lambda path: path.name
)
def test_a_converted_or_exported_level_opens(path):
    level, name = load(path), path.name.partition(".")[0]
    assert is_bundled(level, name) and level.name == name.replace("-", " ").title() and level.hint


@pytest.fixture
def saves_of(tmp_path, monkeypatch):
    def open_saves(release):
        home = shutil.copytree(HERE / release / "saves", tmp_path / "home", dirs_exist_ok=True)
        monkeypatch.setenv("MOUSEGAME_HOME", str(home))
        return Saves(home)

    return open_saves


@pytest.mark.parametrize("release", RELEASES)
def test_settings_stars_and_ghosts_open_and_outlast_the_next_save(saves_of, tmp_path, release):
    saves_of(release).reach_round(1)
    saves = Saves(tmp_path / "home")
    chosen = saves.settings
    assert (chosen.language, chosen.difficulty, chosen.volume, chosen.auto_run) == ("zh", "hard", 3, True)
    assert saves.endless_round == 4
    for name, no_clock, seconds, releases in RACES:
        course = course_of(bundled(name))
        stars, best = saves.earned(course, no_clock)
        if release in releases:
            again = replay(course, best.run, "hard")
            assert (stars, round(best.seconds, 2), again.seconds, again.won) == (
                3,
                seconds,
                best.seconds,
                True,
            )
        else:
            assert (stars, best) == (0, None)
    assert saves.notices == [] and not list(tmp_path.glob("home/*kept*"))


@pytest.mark.parametrize("release", [SECOND, THIRD])
def test_puzzles_and_corrected_readings_open(saves_of, release):
    puzzles, key = saves_of(release).puzzles, course_of(bundled("first-crate")).key
    assert (puzzles.stars(key), puzzles.best(key).moves, puzzles.best(key).things) == (
        3,
        17,
        {(4, 0): "crate"},
    )
    if Path("/levels").is_absolute():  # not on Windows, where the file's name would have a drive
        assert Choices(pytest.fail).of(Path("/levels/doubt.txt")) == {"wall": "2"}


def test_the_journey_and_an_unfinished_puzzle_open(saves_of):
    saves = saves_of(THIRD)
    assert [saves.journey.has_skipped(name) for name in ("stepladder", "teapot")] == [True, False]
    assert not saves.journey.has_only_lost(course_of(bundled("first-puddle")).key)  # lost, and then won
    assert saves.puzzles.untried(course_of(bundled("big-room")).key).things == {(1, 2): "crate"}


CODES = stored(HERE / THIRD / "codes.json")


@pytest.mark.parametrize(("name", "no_clock", "seconds"), [race[:3] for race in RACES])
def test_a_shared_run_opens_and_takes_the_same_time(name, no_clock, seconds):
    reading = parse(CODES[name].encode())
    sent = reading.challenge
    again = replay(course_of(reading.level), Run(sent.run), sent.difficulty)
    assert is_bundled(reading.level, name) and (sent.no_clock, sent.difficulty) == (no_clock, "hard")
    assert (round(again.seconds, 2), again.stars) == (seconds, 3)


def test_a_shared_level_and_a_shared_puzzle_open():
    plain, puzzle = (parse(CODES[name].encode()) for name in ("teapot", "first-crate"))
    assert is_bundled(plain.level, "teapot") and (plain.level.name, plain.challenge) == ("Teapot", None)
    assert is_bundled(puzzle.level, "first-crate") and puzzle.challenge.crates == ((4, 0),)
