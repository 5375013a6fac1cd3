"""Where a race or a puzzle could leave a player guessing, the screen says what is going on."""

from mousegame.folders import bundled_levels
from mousegame.library.playable import Playable
from mousegame.race.endless import Round
from mousegame.ui.kit import theme
from mousegame.ui.open_level import OpenLevel
from mousegame.ui.scenes.menus.card import CardScene
from tests.ui.racing import FEAST, count_colour, race_of, run_to_result


def test_the_card_of_a_sealed_puzzle_says_so_and_gives_no_score(game):
    driver = game("card", "M.#C\ncrates: 2\n")
    assert ("the cheese cannot be reached" in driver.text, "With no crates" in driver.text) == (True, False)


def test_the_card_of_an_endless_round_shows_the_lives(game):
    driver, hearts = game(), []
    for lives in (1, 3):
        driver.app.push(CardScene(driver.app, OpenLevel(Playable.from_round(Round(1, 5, lives=lives)))))
        driver.settle()
        hearts.append(count_colour(driver, theme.RIVAL, driver.app.window.get_surface().get_rect(height=50)))
    assert hearts[1] > 2.5 * hearts[0] > 0


def test_a_feast_with_no_hint_states_its_rule_until_the_start(game):
    driver = game("play", FEAST)
    assert "A feast: eat 2 of 3 to win." in driver.text
    driver.press("d")
    assert ("A feast" in driver.text, "2 to win" in driver.text) == (False, True)


def test_a_hint_with_no_cheese_to_offer_says_so_and_costs_nothing(game):
    driver = game("play", "goal: most\nM.CCC\n")
    driver.press("h", "h")
    assert ("first to every cheese" in driver.text, race_of(driver).hinted) == (True, False)


def test_the_result_says_how_much_was_waded(game):
    driver = game("play", "M~~~C\n..~..\n")
    run_to_result(driver, "d")
    driver.press("t")
    assert "Steps in mud: 3 for you, 1 on the quickest way." in driver.text


def test_a_hinted_crate_does_not_pass_for_one_that_is_set(game):
    driver = game("play", bundled_levels()["first-crate"])
    driver.press("i", "h")
    [tile] = driver.scene.play.floor.hinted
    x, y = driver.scene.viewer.camera.to_screen(tile)
    under_cursor = tuple(driver.pixels()[x, y])
    driver.press("right" if tile[1] == 0 else "left")
    assert (tuple(driver.pixels()[x, y]), "crate on the ring" in driver.text) == (under_cursor, True)
