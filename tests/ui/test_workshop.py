"""Building a mouse from cards, through keys, the pointer and the gamepad."""

import json

import pygame
import pytest
from pygame import Event

from mousegame.formats import parse
from mousegame.maze.cards import THREAD, read_card, read_cards, spell_cards
from mousegame.maze.rivals import rival_with
from mousegame.saves.saves import Saves
from mousegame.workshop.as_python import solver_file
from mousegame.workshop.challenge_file import bundled_challenges, read_challenge

# Each number moves that card of the tray into the list, or back out.
SOLUTIONS = ["23", "1232", "1234", "1134", "12345", "134", "4", "43215", "145", "2145", "345", "4156"]


def on_challenge(game, number, **asked):
    driver = game("workshop", **asked)
    driver.click(number - 1)
    return driver


def on_bench(game, cards="", **asked):
    driver = game("workshop", **asked)
    driver.press("f")
    for card in read_cards(cards) if cards else ():
        driver.click(("tray", card))
    return driver


def listed(driver):
    return spell_cards(driver.scene.table.cards)


def to_the_end(driver):
    driver.press("end")
    driver.wait(1)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_whole_story_from_a_blank_save(game, home, language):
    (home / "settings.json").write_text(json.dumps({"version": 1, "language": language}))
    driver, said = game(size=(640, 480)), []

    def look():
        assert not driver.app.ui.clipped and not driver.stale_area()
        said.append(driver.text)

    driver.press("down", "enter")
    look()
    driver.press("enter")
    for number, keys in enumerate(SOLUTIONS, 1):
        to_the_end(driver)
        look()
        driver.press(*keys)
        driver.wait(0.5)
        look()
        to_the_end(driver)
        if number == 7:
            before_the_name = len(said)
            driver.press("enter")  # too soon to count
            driver.wait(1)
            look()
            driver.press("enter")
        look()
        driver.press("enter")
    assert type(driver.scene).__name__ == "FreeBenchScene"
    stars = [len(Saves(home).workshop.stars(challenge.key)) for challenge in bundled_challenges()]
    assert stars == [3] * 8 + [2] * 4
    name = {"en": "backtracking", "zh": "回溯"}[language]
    assert [place for place, text in enumerate(said) if name in text] == [before_the_name]
    if language == "en":
        assert all(
            f"You have built {rival}!" in "".join(said) for rival in ("Tock", "Bolt", "Curly", "Snoot")
        )


def test_the_last_winner_comes_along_and_fails_for_a_reason_that_shows(game):
    driver = on_challenge(game, 1)
    driver.press("2", "3")
    to_the_end(driver)
    assert "this maze fools it" in driver.text
    driver.press("enter")
    to_the_end(driver)
    assert listed(driver) == "down, right"
    assert "Stuck: none of its cards" in driver.text and driver.text.count("a wall is in the way") == 2


def test_stepping_lights_the_card_and_its_python(game):
    driver = on_challenge(game, 7)
    driver.press("3", "4", "p", "home")
    assert "it has been there" not in driver.text
    at_start = driver.pixels()
    while driver.scene.showing.chosen.followed != THREAD:
        driver.press("+")
    assert "it has been there" in driver.text and "thread.pop()" in driver.text
    code = driver.app.ui.pixels(pygame.FRect(330, 90, 250, 200))
    part = slice(code.left, code.right), slice(code.top, code.bottom)
    assert (driver.pixels()[part] != at_start[part]).any() and not driver.stale_area()


def test_a_card_is_moved_by_its_arrow_by_shift_and_by_dragging(game):
    driver = on_challenge(game, 4)
    ahead, left, right, back = driver.scene.table.tray
    driver.press("1", "2", "3")
    driver.click(("raise", right))
    assert listed(driver) == "ahead, turn-right, turn-left"
    driver.press("shift+up")
    assert listed(driver) == "turn-right, ahead, turn-left"

    def drag(source, target):
        end = driver.point_at(target) if target else (700, 200)
        driver.drag(driver.point_at(source), end)

    drag(("tray", back), ("listed", ahead))
    assert listed(driver) == "turn-right, turn-back, ahead, turn-left"
    drag(("listed", left), ("listed", right))
    assert listed(driver) == "turn-left, turn-right, turn-back, ahead"
    drag(("listed", back), None)
    driver.click(("listed", right))
    assert listed(driver) == "turn-left, ahead" and not driver.stale_area()


def test_a_full_list_refuses_another_card_and_says_why(game):
    driver = on_challenge(game, 1)
    driver.press("1", "2", "3")
    assert listed(driver) == "left, down" and "Every slot is full" in driver.text


def test_the_gamepad_alone_builds_and_reorders_a_list(game):
    driver = on_challenge(game, 2)

    def push(*names):
        for name in names:
            button = getattr(pygame, f"CONTROLLER_BUTTON_{name}")
            kinds = pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP
            driver.send(*(Event(kind, instance_id=0, button=button) for kind in kinds))

    push("DPAD_RIGHT", "A", "DPAD_RIGHT", "A")
    assert listed(driver) == "right, up"
    for _ in driver.scene.controls.listed:
        if driver.scene.controls.focus != ("raise", read_card("up")):
            push("LEFTSHOULDER")
    push("A")
    driver.wait(4)
    assert "Your mouse did it!" in driver.text


def test_stars_from_different_lists_add_up_and_are_there_next_time(game):
    driver = on_challenge(game, 9)
    driver.press("4", "5")
    to_the_end(driver)
    assert "Another list takes fewer moves." in driver.text
    driver.press("escape", "1", "shift+up", "shift+up")
    to_the_end(driver)
    again = game("workshop")
    assert "3 / 36" in again.text
    again.click(8)
    to_the_end(again)
    assert listed(again) == "new ahead, new any, thread"  # and no result is shown for the old win


def test_the_bench_answers_with_a_maze_and_then_with_crates(game):
    driver = on_bench(game, "new up, new any")
    to_the_end(driver)
    assert "this maze fools it" in driver.text and "Stuck" in driver.text
    assert "r" not in driver.scene.controls.shortcuts
    driver.click(("tray", THREAD))
    assert "No maze can fool it. Crates only slow it" in driver.text


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_longest_list_and_its_python_fit_the_smallest_window(game, home, language):
    (home / "settings.json").write_text(json.dumps({"version": 1, "language": language}))
    cards = "new nearer, new turn-right, new turn-back, nearer, thread, up, any, new any"
    driver = on_bench(game, cards, size=(640, 480))
    driver.press("p")
    to_the_end(driver)
    assert not driver.app.ui.clipped and not driver.stale_area()


def test_a_sure_mouse_can_be_raced_and_shared_as_a_puzzles_rival(game, monkeypatch):
    cards, copied = "new up, new any, thread", []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    driver = on_bench(game, cards)
    driver.press("r")
    assert driver.scene.track.race.course.level.rivals == (rival_with(read_cards(cards)),)
    driver.app.pop()
    driver.press("m", "ctrl+c")
    shared = parse(copied[0].encode()).level
    assert shared.crates and shared.rivals == (rival_with(read_cards(cards)),)


def test_saving_as_python_never_writes_over_an_earlier_file(game, home):
    driver = on_bench(game, "new any, thread")
    driver.press("p", "ctrl+s", "enter")
    file = home / "exports" / "my_mouse.py"
    assert file.read_text() == solver_file(read_cards("new any, thread"))
    file.write_text("mine")
    driver.press("ctrl+s")
    assert file.read_text() == "mine" and len(list(file.parent.glob("*.py"))) == 2


def teachers_own(home, cards):
    (home / "own.toml").write_text(f'name = "<b>{{0}}"\ncards = {cards}\nslots = 1\nmazes = ["M..\\n##C"]')
    return read_challenge(home / "own.toml")


def test_a_teachers_challenge_opens_and_leads_nowhere(game, home):
    driver = game("workshop", challenge=teachers_own(home, ["left", "nearer"]))
    assert "<b>{0}" in driver.text
    driver.press("2")
    to_the_end(driver)
    assert "Your mouse did it!" in driver.text and "Next" not in driver.text


def test_a_challenge_that_nothing_solves_says_so(game, home):
    assert "No list solves" in game("workshop", challenge=teachers_own(home, ["left"])).text


def test_two_windows_keep_each_others_lists_and_stars(home):
    first, second = Saves(home).workshop, Saves(home).workshop
    first.win("a", (THREAD,), ["cheese"])
    second.keep("b", ())
    second.win("a", read_cards("any"), ["moves"])
    first.keep("c", (THREAD,))
    later = Saves(home).workshop
    assert (later.stars("a"), later.winner("a")) == ({"cheese", "moves"}, read_cards("any"))
    assert (later.cards("b"), later.cards("c"), later.cards("d")) == ((), (THREAD,), None)


def test_the_title_screen_leads_to_the_daily_puzzle(game):
    driver = game()
    driver.click("Daily puzzle")
    assert type(driver.scene).__name__ == "DailyScene"
