from mousegame.folders import bundled_levels
from mousegame.library.journey import journey_stages

PUDDLE = bundled_levels()["first-puddle"]


def test_a_stop_that_was_won_stays_won_when_a_replay_is_lost(game):
    first = game("play", PUDDLE)
    first.run_shortest_route()
    first.wait(3)
    again = game("play", PUDDLE)
    race = again.scene.track.race
    again.hold("right", 8)  # straight through the mud: too slow, but quick enough for the easy rival
    again.wait(6)
    if not race.finished:
        again.press("f")
        again.hold("right", 2)
    assert race.finished and not race.result().won
    menu = game()
    menu.press("enter")
    assert menu.scene.journey.is_won([stage.path for stage in journey_stages()].index(PUDDLE))
