"""The recipe for a kind of level in docs/architecture.md, followed step by step."""

import json

import pytest

from mousegame import kinds
from mousegame.phrases import say
from mousegame.race.course import fingerprint
from mousegame.race.pacing import steady
from mousegame.race.race_course import RaceCourse
from mousegame.race.race_report import RaceReport
from mousegame.ui.kinds import KIND_SCREENS, KindScreens
from tests.ui.racing import run_to_result
from tests.ui.samples import FORK

# A real kind has a setting of its own. This one borrows the author's name.
STROLL = FORK + "\nauthor: tortoise\n"


class StrollCourse(RaceCourse):
    @staticmethod
    def record_key(level):
        return fingerprint(level) + "-stroll"

    @property
    def rule_text(self):
        return say("The rival only strolls.")

    def schedule(self, difficulty):
        return steady(1000, self.walk.cost)

    def stars(self, player):
        return 2 * bool(player.arrivals)

    stars_follow_time = False


class StrollReport(RaceReport):
    def _verdict(self):
        return say("A fine stroll.")


@pytest.fixture(autouse=True)
def recipe(monkeypatch):
    kind = kinds.LevelKind("stroll", lambda level: level.author == "tortoise", StrollCourse, StrollReport)
    monkeypatch.setattr(kinds, "KINDS", [kind, *kinds.KINDS])
    screens = KindScreens(play_label=say("Stroll"), tell=lambda story, race, progress: story.add("No hurry."))
    monkeypatch.setitem(KIND_SCREENS, "stroll", screens)


def test_it_has_a_card_a_race_a_result_and_a_record(game, home):
    driver = game("card", STROLL)
    assert {"Stroll", "The rival only strolls."} <= set(driver.text.splitlines())
    driver.press("r", "s")
    driver.wait(5)
    driver.press("w")
    driver.wait(0.2)
    run_to_result(driver, "d")
    assert {"You win!", "No hurry."} <= set(driver.text.splitlines())
    saved = json.loads((home / "progress.json").read_text(encoding="utf-8"))
    assert [stars for key, stars in saved.items() if key.startswith("stars/") and "-stroll/" in key] == [2]


def test_check_and_the_editor_give_its_report(game, run):
    editor = game("edit", STROLL)
    editor.wait(1)
    assert "A fine stroll." in editor.text
    assert "Verdict: A fine stroll." in run("check", "level.txt").out


def test_every_kind_has_its_screens():
    assert {kind.name for kind in kinds.KINDS} == set(KIND_SCREENS)
