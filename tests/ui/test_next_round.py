from dataclasses import replace
from threading import Event

from mousegame.library.playable import Playable
from mousegame.progress import no_progress
from mousegame.race.endless import Round
from mousegame.ui.scenes.race.next_round import NextRound
from tests.ui.test_race_kinds import FORK, race_in, run_to_result


def test_the_next_round_is_ready_before_this_one_is_won_and_has_the_lives_that_are_left(game, monkeypatch):
    driver = game("card", FORK)
    round = Round(2, 48213, "A", began_at=1)
    expected = round.next().level()
    race_in(driver, round=round)
    driver.settle()
    monkeypatch.delattr(Round, "level")  # nothing more can be made, so it must be there already
    driver.press("d", "r")
    run_to_result(driver, "d")
    driver.press("n")
    playable = driver.scene.playable
    assert (playable.level, playable.round.number, playable.round.lives) == (expected, 3, 2)


def test_leaving_the_run_stops_the_work(monkeypatch):
    stopped = Event()

    def never_done(round, progress):
        try:
            while True:
                progress(None)
        finally:
            stopped.set()

    monkeypatch.setattr(Round, "level", never_done)
    ahead = NextRound()
    ahead.follow(Round(1, 1, "A"))
    ahead.follow(None)
    assert stopped.wait(30)


def test_a_round_made_for_another_run_is_never_played():
    ahead, playable = NextRound(), Playable.from_round(Round(1, 1))
    ahead.follow(replace(playable.round, seed=2))
    assert ahead.after(playable, no_progress).level == Round(2, 1).level()
