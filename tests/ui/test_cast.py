"""The rivals as a player meets them in a race: their looks, cards and tries, the crumb, pairs and hints."""

import pygame
import pytest

from mousegame.folders import bundled_levels
from mousegame.library.playable import Playable
from mousegame.race.endless import Round
from mousegame.ui import screens
from mousegame.ui.board.cast import COLOURS, YARNS
from mousegame.ui.kit import theme
from mousegame.ui.open_level import OpenLevel
from tests.race.test_ambush import ROAD
from tests.ui.racing import count_colour, hold, listen, lose, race_of, run_to_result, tile_area
from tests.ui.samples import FORK, scene_name

AMBUSH = ROAD.lstrip() + "carry: 1\n"
RIVALS = [
    ("dfs", "dfs", "Tock"),
    ("charger", "charger", "Bolt"),
    ("lefty", "lefty", "Curly"),
    ("nose", "nose", "Snoot"),
    ("new down, new right, new any, thread", "homemade", "Patch"),
]


def tile(driver, place):
    return tile_area(driver.scene.track.camera, place)


def until_heard(driver, heard, sound):
    for _ in range(900):
        if sound not in heard:
            driver.send()
    assert sound in heard


@pytest.mark.parametrize(("setting", "look", "name"), RIVALS)
def test_each_rival_has_its_own_name_thread_and_sounds(game, setting, look, name):
    driver = game("play", f"rival: {setting}\nM.......\n#######.\nC.......\n", size=(1280, 800))
    heard = listen(driver)
    assert any(line.startswith(f"{name} ") for line in driver.text.splitlines())
    driver.press("d")
    while race_of(driver).rival.steps < 7:
        driver.send()
    threads = {
        one for one, yarn in YARNS.items() if count_colour(driver, yarn.core, tile(driver, (0, 4))) > 50
    }
    assert (threads, f"{look}-start" in heard, driver.stale_area()) == ({look}, True, None)
    run_to_result(driver)
    assert f"{name} wins" in driver.text


def test_the_card_that_lights_is_the_one_that_made_the_move(game):
    """Curly turns left, goes straight on, takes the only way left, and backs out of a dead end."""
    driver = game("play", "rival: lefty\nM...\n.##.\nC###\n", size=(1280, 800))
    row, lit = driver.app.ui.pixels(driver.scene.controls.named("o").area), {}
    rival = race_of(driver).rival
    hold(driver, "d")
    while rival.steps < 5:
        driver.send()
        rim = driver.pixels()[row.left : row.right, row.top + 6]
        if rival.between_tiles:
            lit[rival.steps] = int((rim == pygame.Color(theme.GOLD)[:3]).all(axis=1).argmax())
    left, ahead, _, any_way, thread = (lit[move] for move in range(5))
    assert 0 < left < ahead == lit[2] < any_way < thread


def test_the_marks_at_a_fork_follow_the_rivals_own_order(game):
    """Bolt goes straight on. Tock would have tried the wall below first, and left a cross there."""
    crosses = []
    for rival in "dfs", "charger":
        driver = game("play", f"rival: {rival}\n###.######\nM........C\n##########\n", size=(1280, 800))
        driver.press("d")
        while race_of(driver).rival.steps < 6:
            driver.send()
        below = pygame.Rect(driver.scene.track.camera.to_screen((1.62, 3)), (1, 1))
        crosses.append(count_colour(driver, theme.CREAM, below))
    assert crosses == [1, 0]


@pytest.mark.parametrize("screen", ["card", "play"])
def test_the_cards_are_explained_and_an_unusual_order_is_pointed_out(game, screen):
    usual, unusual = game(screen, FORK + "rival: nose\n"), game(screen, FORK + "order: LURD\n")
    warning = "Not the usual order! Here it is left, up, right, down."
    assert ("usual order" in usual.text, warning in unusual.text) == (False, True)
    usual.click("o")
    assert all(words in usual.text for words in ("Towards the cheese, if new", "down, right, up, left"))


def test_a_crumb_is_planned_dropped_sniffed_and_counted(game):
    driver = game("play", AMBUSH.replace("carry: 1", "carry: 1 crumb"))
    heard, race = listen(driver), race_of(driver)
    assert "Drop a crumb" in driver.text
    driver.drag(tile(driver, (6, 6)).center)
    assert "A crumb will drop there" in driver.text
    for key in *"dddddd", "w", "s":
        driver.press(key)
        while race.player.between_tiles:
            driver.send()
    hold(driver, "d")
    until_heard(driver, heard, "crumb")
    assert ("will drop there" in driver.text, list(race.rule.things)) == (False, [(6, 6)])
    until_heard(driver, heard, "sniff")
    assert (f"+{race.rule.delays[6, 6]} moves" in driver.text, driver.stale_area()) == (True, None)
    run_to_result(driver)
    assert "Your crumb cost Tock" in driver.text


def test_both_threads_of_a_pair_show_where_both_have_been(game):
    driver = game("play", "rival: charger + nose\ncarry: 1\nM...........C\n", size=(1280, 800))
    driver.press("d")
    while race_of(driver).rival.steps < 9:
        driver.send()
        assert race_of(driver).rival.steps % 3 or driver.stale_area() is None
    assert all(
        count_colour(driver, YARNS[look].core, tile(driver, (0, 5))) > 150 for look in ("charger", "nose")
    )
    run_to_result(driver)
    assert {"Bolt", "Snoot"} <= set(driver.text.splitlines())


def test_no_mouse_is_hidden_at_the_start(game):
    driver = game("play", "rival: charger + lefty\ncarry: 1\n.....\n..M..\n....C\n", difficulty="hard")
    start, middles = tile(driver, (1, 2)).inflate(90, 90), []
    pixels = driver.pixels()[start.left : start.right, start.top : start.bottom].astype(int)
    for colour in COLOURS["charger"], "#8fd03a", COLOURS["player"]:
        middles.append((abs(pixels - pygame.Color(colour)[:3]).sum(axis=2) < 50).nonzero()[0].mean())
    assert middles[0] + 15 < middles[1] < middles[2] - 15


@pytest.mark.parametrize("screen", ["card", "play"])
def test_the_mice_are_not_ringed_discs_on_the_largest_level(game, screen, monkeypatch):
    monkeypatch.setattr("mousegame.ui.board.puppet._halo", lambda *_: pytest.fail("it has a disc"))
    assert "Grand Hedge" in game(screen, bundled_levels()["grand-hedge"], size=(1280, 800)).text


def test_one_button_gives_a_nudge_the_idea_and_then_the_move_and_says_which_costs(game):
    driver = game("play", FORK + "hint: Keep to the top.\n")
    steps = []
    for _ in range(3):
        warned = "Hint: costs stars" in driver.text
        driver.click("h")
        steps.append(
            (warned, "A nudge" in driver.text, "Keep to the top." in driver.text, race_of(driver).hinted)
        )
    assert steps == [(False, True, False, False), (False, False, True, False), (True, False, False, True)]


def test_losing_again_and_again_never_gives_the_idea_away(game):
    driver = game("play", FORK + "hint: Keep to the top.\n")
    for _ in range(3):
        lose(driver)
        assert "Keep to the top." not in driver.text
        driver.press("r")
    assert ("Keep to the top." in driver.text, "The first hint is free." in driver.text) == (False, True)


@pytest.mark.parametrize("screen", ["card", "play"])
def test_two_players_is_a_button_of_its_own(game, screen):
    driver = game(screen, FORK)
    driver.click("t")
    driver.press("r")
    assert len(race_of(driver).players) == 2
    driver.press("escape")
    assert scene_name(driver) == "CardScene"


def test_an_endless_race_shows_its_round_and_its_code(game):
    driver = game()
    screens.race(driver.app, OpenLevel(Playable.from_round(Round(7, 48213))))
    driver.settle()
    assert ("Round 7" in driver.text, "7-48213" in driver.text) == (True, True)


@pytest.mark.parametrize(
    ("name", "shown"), [("lollipop", True), ("swapped-parcels", False), ("old-boot", False)]
)
def test_only_the_first_ambush_with_a_crumb_shows_where_to_drop_it(game, name, shown):
    keycaps = game("play", bundled_levels()[name]).text.splitlines().count("Space")
    assert keycaps == 1 + shown  # the button has one too
