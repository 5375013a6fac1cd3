import json
import re
import shutil
from itertools import combinations, pairwise, takewhile

import pytest

from mousegame import load
from mousegame.folders import AMBUSH_WORLD, ASSETS, BUNDLED_LEVELS, PUZZLE_WORLD, THEMES
from mousegame.formats import read
from mousegame.kinds import report
from mousegame.library.campaign import campaign, stage_of, world_of
from mousegame.maze.things import Thing

STAGES = campaign()[0].series
each_stage = pytest.mark.parametrize("stage", STAGES, ids=lambda stage: stage.key)
RACES = [stage for stage in campaign() if stage.folder not in (PUZZLE_WORLD, AMBUSH_WORLD, *THEMES)]
THEMED = [stage for stage in campaign() if stage.folder in THEMES]
each_race_and_themed = pytest.mark.parametrize("stage", RACES + THEMED, ids=lambda stage: stage.key)


@pytest.fixture(scope="module")
def levels():
    return [load(stage.path) for stage in STAGES]


def test_the_list_names_every_file_once_and_each_world_has_ten():
    assert sorted(stage.path for stage in campaign()) == sorted(BUNDLED_LEVELS.rglob("*.txt"))
    assert [stage.world for stage in STAGES] == ["pantry"] * 10 + ["cellar"] * 10 + ["garden"] * 10
    assert [stage.world for stage in RACES[30:]] == ["banquet"] * 10 + ["marsh"] * 10


@each_stage
def test_a_level_is_a_good_race_with_no_stray_floor(stage):
    findings = report(load(stage.path))
    assert findings.dead_ends >= 3
    assert 1.5 <= findings.moves / findings.shortest <= 3.5
    assert stage.number <= 5 or 50 <= findings.shortest <= 250
    assert findings.unreachable == 0


@each_stage
def test_the_rival_is_never_late(stage):
    findings = report(load(stage.path))
    slacks = {"easy": 1.8, "normal": 1.3, "hard": 1.1}
    due = {difficulty: 2 + slack * findings.shortest / 7 for difficulty, slack in slacks.items()}
    assert findings.rival_seconds == pytest.approx(due, abs=0.01)


@each_race_and_themed
def test_a_level_is_written_as_the_classic_program_reads_it(stage):
    reading = read(stage.path)
    assert (reading.form, reading.notes) == ("coordinates", [])
    words = stage.path.read_text(encoding="utf-8").split()
    numbers = [int(word) for word in takewhile(str.isdigit, words)]
    assert len(numbers) == 7 + 2 * numbers[6]


@each_race_and_themed
def test_a_name_and_a_hint_are_short_enough_for_the_screen(stage):
    level = load(stage.path)
    assert 0 < len(level.name) <= 18
    assert 0 < len(level.hint) <= 70


def test_every_name_and_hint_has_its_own_translation():
    levels = [load(stage.path) for stage in RACES]
    chinese = json.loads((ASSETS / "translations" / "zh" / "levels.json").read_text(encoding="utf-8"))
    assert sorted(chinese) == sorted(text for level in levels for text in (level.name, level.hint))
    assert len(set(chinese.values())) == len(chinese)
    assert all(re.search("[\u4e00-\u9fff]", text) for text in chinese.values())


def test_a_themed_level_has_chinese_words_and_belongs_in_its_folder():
    files = (ASSETS / "translations" / "zh").glob("levels*.json")
    chinese = {english for file in files for english in json.loads(file.read_text(encoding="utf-8"))}
    for stage in THEMED:
        level = load(stage.path)
        assert {level.name, level.hint} <= chinese, stage.key
        assert (stage.folder == "pairs") == (len(level.rivals) == 2), stage.key
        if stage.folder == "crumbs":
            assert Thing.CRUMB in level.supply, stage.key
        elif stage.folder != "pairs":
            assert level.rivals[0].name.lower() == stage.folder, stage.key


def test_it_grows_from_a_lesson_in_the_keys_to_a_full_window(levels):
    assert (STAGES[0].key, levels[0].walls.shape, levels[-1].walls.shape) == (
        "first-crumb",
        (10, 10),
        (29, 41),
    )
    assert "WASD" in levels[0].hint
    assert all(level.rows <= 29 and level.cols <= 41 for level in levels)
    routes = [report(level).shortest for level in levels]
    by_fives = [sum(routes[start : start + 5]) for start in range(0, len(routes), 5)]
    assert all(earlier < later for earlier, later in pairwise(by_fives))


def test_no_level_is_nearly_a_copy_of_another(levels):
    for one, other in combinations(levels, 2):
        rows, cols = min(one.rows, other.rows), min(one.cols, other.cols)
        alike = one.walls[:rows, :cols] == other.walls[:rows, :cols]
        assert alike.mean() < 0.9, (one.name, other.name)


def test_a_stage_is_known_by_any_path_but_a_copy_is_a_custom_level(tmp_path):
    last = STAGES[-1]
    assert stage_of(last.path.parent / ".." / last.world / last.path.name) == last
    copy = tmp_path / last.path.name
    shutil.copy(last.path, copy)
    assert stage_of(copy) is None
    assert [world_of(path) for path in (last.path, copy, None)] == ["garden", "pantry", "pantry"]
