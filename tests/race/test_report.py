import json
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mousegame.editor.workbench import blank_level
from mousegame.kinds import report
from mousegame.race import race_report as tips
from tests.race.helpers import drawn, levels, seeded

COMB = "M......C #.#.#.## #.#.#.##"


def test_the_figures_of_a_good_race():
    findings = report(drawn(COMB + " ######## ..######"))
    figures = json.loads(json.dumps(findings.as_json()))
    assert [figures[key] for key in ("shortest", "moves", "dead_ends", "unreachable")] == [7, 19, 3, 2]
    assert (figures["best_seconds"], figures["good_race"], figures["tip"]) == (1, True, None)
    assert list(figures["rival_seconds"]) == ["easy", "normal", "hard"]
    assert "Floor that cannot be reached: 2 tiles" in findings.lines()


@pytest.mark.parametrize(
    ("level", "verdict", "tip"),
    [
        (drawn("M#C"), "cannot be reached", "wall at 1 2"),
        (drawn("M##C"), "cannot be reached", "Clear a way"),
        (blank_level(1, 1), "starts on the cheese", "Move the cheese"),
        (blank_level(1, 2048), "never errs", "blind alleys"),
        (drawn(COMB, order="RDUL"), "never errs", "order: D"),
        (drawn("M.C..... #.#.#.## #.#.#.##"), "fewer than 3", "cheese at 1 8"),
        (drawn("MC .# .#"), "wanders too far", "Wall off"),
        (drawn("M.............C #.#.#.#########"), "hardly strays", "cheese at"),
    ],
)
def test_each_verdict_comes_with_a_tip(level, verdict, tip):
    findings = report(level)
    assert verdict in findings.verdict
    assert findings.lines()[-1].startswith("Tip:")
    assert tip in findings.tip
    assert (findings.rival_seconds is None) == findings.verdict.startswith("No race")


def test_mud_gives_a_least_cost_beside_the_fewest_steps():
    findings = report(drawn("M~~~C .###. ....."))
    assert [findings.as_json()[key] for key in ("shortest", "quickest", "best_seconds")] == [4, 8, 8 / 7]
    assert findings.lines()[:2] == [
        "Shortest route: 4 tiles, at a cost of 10",
        "Quickest route: 8 tiles, at a cost of 8",
    ]
    assert report(drawn("M~~ ~.~ ~~C")).shortest_cost == 8  # the cheapest of six such routes


def test_a_good_race_whose_mud_changes_nothing_is_told_so():
    assert "fewest steps still wins" in report(drawn(COMB.replace("..C", ".~C"))).tip


@pytest.mark.parametrize(
    ("picture", "best", "verdict", "tip"),
    [
        ("M#C", 0, "cannot be reached", "wall at 1 2"),
        ("M.C", 0, "No plan wins", "Add cheeses"),
        ("M.CCC#C", 0, "No plan wins", "1 7 cannot be reached"),
        ("M.CCC", 0, "No plan wins", "rival is at 1 3 after 0.1 s"),
        ("CCCM.......", 3, "nearest cheese wins", "bait"),
        ("CC.......M.....C", 2, "under half a second", "rival is at 1 1"),
        ("CC.......M.....C...", 2, "A good feast", ""),
    ],
)
def test_a_feast_has_verdicts_and_tips_of_its_own(picture, best, verdict, tip):
    findings = report(drawn(picture, goal="most"))
    assert json.loads(json.dumps(findings.as_json()))["best_cheeses"] == best
    assert verdict in findings.verdict
    assert findings.good_race == (findings.tip is None) == (not tip)
    assert tip in (findings.tip or "")


def test_a_puzzle_gets_no_advice_about_races():
    findings = report(drawn(COMB, crates=1))
    assert (findings.good_race, findings.tip, findings.best_cheeses) == (False, None, None)


def test_floor_beside_a_sealed_second_cheese_is_unreachable():
    assert report(drawn("MC#.C")).unreachable_mask.tolist() == [[False, False, False, True, True]]


@settings(seeded, max_examples=150)
@given(levels(), st.booleans())
def test_a_tip_does_what_it_says(level, with_mud):
    if with_mud:
        level = replace(level, mud=np.indices(level.walls.shape).sum(axis=0) % 4 == 0)
    tip = report(level).tip
    values = tip.values if tip else {}
    tile = tuple(int(number) - 1 for number in values.get("tile", "").split())
    if "wander" in values:
        after = report(replace(level, cheeses=(tile,)) if tile else replace(level, order=values["order"]))
        assert (after.good_race, after.wander) == (True, values["wander"])
    elif tile:
        walls = level.walls.copy()
        walls[tile] = False
        assert report(replace(level, walls=walls)).solvable


def test_a_level_too_large_to_search_again_gets_general_advice(monkeypatch):
    monkeypatch.setattr(tips, "TILES_TO_SEARCH", 10)
    assert "blind alleys" in report(drawn(COMB, order="RDUL")).tip


def test_a_sealed_puzzle_gets_a_tip_and_no_verdict_on_a_race():
    names = [line.partition(":")[0] for line in report(drawn("M.#C", crates=1)).lines()]
    assert ("Tip" in names, "Verdict" in names) == (True, False)
