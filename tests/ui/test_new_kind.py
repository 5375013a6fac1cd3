"""The recipe for a kind of level in docs/architecture.md, followed step by step."""

import json
from dataclasses import replace

import pytest

from mousegame import kinds, load
from mousegame.maze import level as levels
from mousegame.phrases import say
from mousegame.race.pacing import steady
from mousegame.race.printout import Printout
from mousegame.race.race_course import RaceCourse
from mousegame.race.race_report import RaceReport
from mousegame.ui.kinds import KIND_SCREENS, KindScreens
from mousegame.ui.scenes.editor.rules import KIND_CHOICES
from tests.ui.racing import run_to_result
from tests.ui.samples import FORK

STROLL = FORK + "\ngoal: stroll\n"


class StrollCourse(RaceCourse):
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


class StrollPrintout(Printout):
    def rules(self):
        return [say("Stroll: take your time.")]


@pytest.fixture(autouse=True)
def recipe(monkeypatch):
    levels.GOALS.append("stroll")
    kind = kinds.LevelKind(
        "stroll", lambda level: level.goal == "stroll", StrollCourse, StrollReport, StrollPrintout
    )
    monkeypatch.setattr(kinds, "KINDS", [kind, *kinds.KINDS])
    screens = KindScreens(play_label=say("Stroll"), tell=lambda story, race, progress: story.add("No hurry."))
    monkeypatch.setitem(KIND_SCREENS, "stroll", screens)
    choice = KIND_CHOICES["feast"]._replace(about="Slowly.", settings=lambda supply: {"goal": "stroll"})
    monkeypatch.setitem(KIND_CHOICES, "stroll", choice)
    yield
    levels.GOALS.remove("stroll")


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
    stroll = load(home / "level.txt")
    key, races_key = (kinds.course_of(level).key for level in (stroll, replace(stroll, goal="first")))
    assert key != races_key
    assert [stars for name, stars in saved.items() if name.startswith(f"stars/{key}/")] == [2]


@pytest.mark.parametrize("form", ["coordinates", "picture", "matrix", "code"])
def test_its_setting_survives_converting(run, form):
    converted = run("convert", "-", "--to", form, stdin=STROLL).out
    assert "goal: stroll" in run("convert", "-", "--to", "picture", stdin=converted).out


def test_its_setting_survives_the_editor(game, home):
    editor = game("edit", STROLL)
    editor.press("n")
    editor.type("Park")
    editor.press("ctrl+s")
    saved = load(home / "level.txt")
    assert (saved.name, saved.goal) == ("Park", "stroll")


def test_the_editor_makes_one(game, home):
    editor = game("edit", FORK)
    editor.press("g", str(len(KIND_CHOICES)), "y", "ctrl+s")
    assert load(home / "level.txt").goal == "stroll"


def test_it_has_a_sheet_to_print(run, home):
    assert run("export", "-", "-o", "sheet.svg", "--solution", stdin=STROLL).status == 0
    sheet = (home / "sheet.svg").read_text(encoding="utf-8")
    assert "Stroll: take your time." in sheet and "route 5, moves 9" in sheet


def test_check_and_the_editor_give_its_report(game, run):
    editor = game("edit", STROLL)
    editor.wait(1)
    assert "A fine stroll." in editor.text
    assert "Verdict: A fine stroll." in run("check", "level.txt").out


def test_every_kind_has_its_screens():
    assert {kind.name for kind in kinds.KINDS} == set(KIND_SCREENS) == set(KIND_CHOICES)
