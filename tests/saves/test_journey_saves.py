import json

import pytest

from mousegame.saves.journey import JourneySaves


def test_skips_and_meetings_are_kept_and_two_windows_merge(tmp_path):
    one, other = JourneySaves(tmp_path, pytest.fail), JourneySaves(tmp_path, pytest.fail)
    assert not one.has_skipped("teapot") and not one.has_met("nose")
    one.skip("teapot")
    other.meet("nose")
    later = JourneySaves(tmp_path, pytest.fail)
    assert later.has_skipped("teapot") and later.has_met("nose") and not later.has_skipped("snail")
    one.refresh()
    assert one.has_met("nose") and not one.has_met("lefty")


def test_a_damaged_entry_is_reported_and_the_rest_is_kept(tmp_path):
    table = {"version": 1, "skipped/teapot": True, "skipped/snail": [1]}
    (tmp_path / "journey.json").write_text(json.dumps(table), encoding="utf-8")
    notices = []
    saves = JourneySaves(tmp_path, notices.append)
    assert (saves.has_skipped("teapot"), saves.has_skipped("snail")) == (True, False)
    assert "damaged save" in notices[0]


def test_the_old_file_gets_no_key_that_its_release_would_take_for_damage(tmp_path):
    saves = JourneySaves(tmp_path, pytest.fail)
    saves.begin(came_back=True, old_ending=True)
    saves.meet("dfs")
    saves.skip("teapot")
    assert json.loads((tmp_path / "journey.json").read_bytes()) == {"version": 1, "skipped/teapot": True}


def test_the_three_forks_of_the_old_journey_were_tocks_meeting(tmp_path):
    (tmp_path / "journey.json").write_text('{"version": 1, "called_forks": true}', encoding="utf-8")
    saves = JourneySaves(tmp_path, pytest.fail)
    assert saves.has_met("dfs") and not saves.has_met("charger")
