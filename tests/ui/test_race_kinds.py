"""Feasts, mud, the rival's mind and the time to chase, as a player meets them."""

from dataclasses import replace

import pygame
import pytest

from mousegame.folders import bundled_levels
from mousegame.formats.code import Challenge
from mousegame.race.endless import Round
from mousegame.saves.saves import Saves
from mousegame.ui.kit import theme
from mousegame.ui.open_level import OpenLevel
from mousegame.ui.scenes.race.scene import RaceScene
from tests.ui.racing import BOG, FEAST, count_colour, hold, listen, lose, race_of, run_to_result, tile_area
from tests.ui.samples import FORK, scene_name


def said(driver):
    return driver.text.replace("\N{NO-BREAK SPACE}", " ").splitlines()


def stars_lit(driver, middle):
    spots = (pygame.Rect(middle, (1, 1)).move(28 * place, 0) for place in (-1, 0, 1))
    return sum(count_colour(driver, theme.GOLD, spot) for spot in spots)


def test_a_race_has_its_sounds(game):
    driver = game("play", FORK)
    heard = listen(driver)
    driver.press("w")
    run_to_result(driver, "d")
    driver.wait(1)
    assert set(heard) == {
        "bump",
        "dfs-start",
        "step",
        "dfs-turn",
        "win",
        "empty-plate",
        "dfs-surprised",
        "star",
    }
    driver.press("r", "h")
    lose(driver)
    driver.press("f")
    driver.hold("w", 0.2)
    run_to_result(driver, "d")
    assert {"hint", "lose", "nibble"} <= set(heard)


def test_mud_squelches_and_leaves_no_trail_on_the_screen(game):
    driver = game("play", BOG, difficulty="easy")
    heard = listen(driver)
    hold(driver, "d")
    driver.wait(0.6)
    assert (heard.count("wade"), heard.count("step"), driver.stale_area()) == (2, 0, None)
    run_to_result(driver)
    driver.press("t")
    assert said(driver)[said(driver).index("Quickest") + 1] == "6 tiles"


def test_a_feast_shows_whose_each_cheese_became_and_ends_with_a_table(game):
    driver = game("play", FEAST, difficulty="hard")
    heard, camera = listen(driver), driver.scene.track.camera
    driver.press("h", "h")
    assert race_of(driver).hint_tiles == [(0, 1), (0, 2), (0, 3), (0, 4)]
    hold(driver, "d")
    driver.wait(0.5)
    assert ("2 to win" in driver.text, {"eat", "snatch"} <= set(heard), driver.stale_area()) == (
        True,
        True,
        None,
    )
    assert count_colour(driver, theme.PLAYER, tile_area(camera, (0, 2))) > 300
    assert count_colour(driver, theme.RIVAL, tile_area(camera, (3, 0)).move(35, 0)) > 100
    run_to_result(driver)
    assert "2 to 1. The best tour takes 2 of 3." in driver.text
    assert "Eaten" not in driver.text
    driver.press("t")
    assert "the order in which Tock comes to the cheeses" in driver.text
    table = said(driver)[said(driver).index("Cheese") :][:20]
    assert " | ".join(table) == (
        "Cheese | You | Tock | Best tour | 1 | – | 0.21 s | – | 2 | 0.29 s | 1.14 s | 0.29 s"
        " | 3 | 0.57 s | 1.29 s | 0.57 s | Eaten | 2 | 1 | 2"
    )


@pytest.mark.parametrize(("dawdle", "stars"), [(0, 3), (2.15, 2), (2.4, 1)])
def test_a_quicker_run_shows_more_stars_whatever_the_difficulty(game, dawdle, stars):
    driver = game("play", FORK, difficulty="easy")
    driver.press("d")
    driver.wait(dawdle, 0.05)
    run_to_result(driver, "d")
    driver.wait(1)
    assert sum(count_colour(driver, theme.GOLD, pygame.Rect(x, 88, 1, 1)) for x in (432, 470, 508)) == stars
    driver.press("t")
    assert any(line.endswith("s faster") for line in said(driver)) == (stars < 3)
    driver.press("escape", "escape")
    assert stars_lit(driver, (741, 28)) == stars
    assert said(driver)[said(driver).index("Perfect time") + 1] == "0.71 s"


def test_only_the_easy_hud_says_how_far_is_left(game):
    for difficulty in ("easy", "normal", "hard"):
        driver = game("play", FORK, difficulty=difficulty)
        driver.hold("s", 0.05)
        driver.hold("w", 0.1)
        assert ("5 tiles" in driver.text) == (difficulty == "easy")
    assert "until 2.79 s" in said(driver)


def test_the_result_counts_the_rivals_whole_walk_and_draws_a_perfect_run_as_the_shortest(game):
    driver = game("play", "M..\n...\n..C\norder: RULD\n")
    driver.hold("d", 0.1)
    driver.hold("s", 0.25)
    run_to_result(driver, "d")
    race = driver.scene.race
    assert race.best_path().tolist() == race.result().path.tolist() != race.course.best_route.tolist()
    assert race.rival.steps < race.course.search.moves
    driver.press("t")
    assert said(driver)[said(driver).index("Tock") + 1] == f"{race.course.search.moves} tiles"


def test_the_rival_shows_its_order_and_each_way_that_it_tries(game):
    driver = game("play", "order: ULRD\nM..#\n.#.#\n.###\n...C\n", difficulty="hard")
    camera = driver.scene.track.camera
    assert "Not the usual order! Here it is up, left, right, down." in driver.text
    spots = [pygame.Rect(camera.to_screen(place), (1, 1)) for place in ((-0.62, 0), (0, -0.62), (0, 0.62))]
    driver.press("s")
    driver.wait(0.3)
    marks = zip(spots, (theme.CREAM, theme.CREAM, theme.GOLD), strict=True)
    assert [count_colour(driver, colour, spot) for spot, colour in marks] == [1, 1, 1]
    assert driver.stale_area() is None


def test_the_first_backtrack_is_captioned_on_the_first_level_and_a_wait_at_the_start_anywhere(game):
    first, own, straight = (
        game("play", next(iter(bundled_levels().values()))),
        game("play", FORK),
        game("play", "M...C"),
    )
    for driver in (first, own, straight):
        driver.press("d")
        driver.wait(1)
    assert ["backtracks" in driver.text for driver in (first, own)] == [True, False]
    assert ["head start" in driver.text for driver in (own, straight)] == [False, True]


def test_two_losses_bring_the_offer_of_an_easier_rival(game):
    driver = game("play", FORK)
    lose(driver)
    assert "Easier rival" not in driver.text
    driver.press("r")
    lose(driver)
    driver.press("e")
    assert (race_of(driver).difficulty, race_of(driver).started) == ("easy", False)


def test_a_change_of_difficulty_in_mid_race_is_said_to_wait(game):
    driver = game("play", FORK)
    driver.press("d", "p", "o", "right", "escape", "escape")
    assert ("Retry to race with the new setting" in driver.text, race_of(driver).difficulty) == (
        True,
        "normal",
    )
    driver.press("r")
    assert race_of(driver).difficulty == "hard"


def test_a_race_from_the_editor_earns_nothing_and_leads_back(game, home):
    driver = game("edit", FORK)
    driver.press("r")
    run_to_result(driver, "d")
    driver.press("b")
    assert (scene_name(driver), (home / "progress.json").exists()) == ("EditorScene", False)


def race_in(driver, **origin):
    opened = OpenLevel(replace(driver.scene.playable, path=None, **origin))
    driver.app.push(RaceScene(driver.app, opened))
    driver.settle()


def test_an_endless_run_has_three_lives_and_a_record(game, home):
    driver = game("card", FORK)
    race_in(driver, round=Round(4, 1, began_at=1))
    hearts = pygame.Rect(700, 0, 100, 34)
    three = count_colour(driver, theme.RIVAL, hearts)
    driver.press("r", "d", "r")
    assert count_colour(driver, theme.RIVAL, hearts) == pytest.approx(three * 2 / 3, rel=0.1) != 0
    run_to_result(driver, "d")
    assert ("A new record" in driver.text, "Record 4" in driver.text) == (True, True)
    assert (Saves(home).endless_round, driver.scene.playable.round.next().lives) == (4, 2)


def test_an_endless_run_ends_with_its_last_life(game):
    driver = game("card", FORK)
    race_in(driver, round=Round(4, 1, lives=1))
    lose(driver)
    assert ("this run is over" in driver.text, "Retry" in driver.text) == (True, False)
    driver.press("n")
    assert (driver.scene.playable.round.number, driver.scene.score.series.lives) == (1, 3)
    assert not race_of(driver).started


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_fullest_result_fits(game, language):
    driver = game("play", "goal: most\nM" + "C" * 12, difficulty="hard")
    driver.app.change(language=language)
    driver.scene.score.series.losses = 1
    driver.press("h", "d")
    assert driver.app.ui.clipped == []
    run_to_result(driver)
    assert driver.app.ui.clipped == []
    driver.press("t")
    assert driver.app.ui.clipped == []


def test_a_loss_by_the_obvious_play_says_what_went_wrong(game):
    muddy = game("play", bundled_levels()["first-puddle"])
    run_to_result(muddy, "d")
    assert "The short way was the slow way." in muddy.text
    greedy = game("play", "goal: most\nM...C.C\n.######\nC######\n", difficulty="hard")
    greedy.hold("s", 0.3)
    run_to_result(greedy)
    assert "The nearest cheese was not the one" in greedy.text
    idle = game("play", FORK)
    lose(idle)
    assert "slow way" not in idle.text


def test_a_notice_ends_with_its_screen(game):
    driver = game("card", FORK)
    driver.app.notify("Copied")
    driver.wait(1)
    assert "Copied" in driver.text
    driver.press("r")
    assert "Copied" not in driver.text


@pytest.mark.parametrize(
    ("run", "is_ghost"), [("0R20R20R20R20R", True), ("0R20R", False), ("999999999R", False)]
)
def test_a_friends_run_is_replayed_before_it_becomes_the_ghost(game, run, is_ghost):
    driver = game("card", FORK)
    race_in(driver, challenge=Challenge(run))
    assert (bool(race_of(driver).ghost), "who took 0.71" in driver.text) == (is_ghost, is_ghost)
    assert ("does not finish" in driver.text) != is_ghost
    run_to_result(driver, "d")
    assert ("matched your friend" in driver.text) == is_ghost
