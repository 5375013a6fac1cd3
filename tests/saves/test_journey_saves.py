import json

import pytest

from mousegame.saves.journey import JourneySaves


def test_skips_and_the_forks_are_kept_and_two_windows_merge(tmp_path):
    one, other = JourneySaves(tmp_path, pytest.fail), JourneySaves(tmp_path, pytest.fail)
    assert not one.has_skipped("teapot") and not one.has_called_forks
    one.skip("teapot")
    other.call_forks()
    later = JourneySaves(tmp_path, pytest.fail)
    assert later.has_skipped("teapot") and later.has_called_forks and not later.has_skipped("snail")
    one.refresh()
    assert one.has_called_forks


def test_a_damaged_entry_is_reported_and_the_rest_is_kept(tmp_path):
    table = {"version": 1, "skipped/teapot": True, "skipped/snail": [1]}
    (tmp_path / "journey.json").write_text(json.dumps(table), encoding="utf-8")
    notices = []
    saves = JourneySaves(tmp_path, notices.append)
    assert (saves.has_skipped("teapot"), saves.has_skipped("snail")) == (True, False)
    assert "damaged save" in notices[0]
