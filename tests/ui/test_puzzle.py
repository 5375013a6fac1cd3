"""Playing puzzles in the window."""

import json
import threading
from datetime import date

import pygame
import pytest

from autoplay.driver import key_event
from mousegame.folders import bundled_levels
from mousegame.formats.code import decode
from mousegame.kinds import course_of
from mousegame.library.playable import Playable
from mousegame.puzzle.answers import puzzle_key
from mousegame.puzzle.daily import A_DAY, daily
from mousegame.puzzle.rules import Answer
from mousegame.ui.open_level import OpenLevel
from mousegame.ui.scenes.lessons.watch import WatchScene
from mousegame.ui.scenes.puzzle import scorer
from mousegame.ui.scenes.puzzle.daily import DailyScene
from mousegame.ui.scenes.puzzle.scene import PuzzleScene
from tests.ui.gamepad import tap

FIRST, LAST = bundled_levels()["first-crate"], bundled_levels()["grand-tour"]
RING = "M....\n.###.\n.###.\n.###.\n.C...\ncrates: 2\n"  # 5 moves; 17 with a crate at (4, 0)


def crates(driver):
    return set(driver.scene.play.attempt.things)


def stars(driver):
    return driver.app.saves.puzzles.stars(puzzle_key(driver.scene.playable.level))


def solve(driver):
    for tile in driver.scene.play.scorer.answer.things:
        driver.drag_over(tile)
    driver.press("space", "space")


def test_the_first_puzzle_by_keys_and_its_best_comes_back(game):
    driver = game("play", FIRST)
    assert {"11", "15", "17", "Tock", "Any way, if new"} <= set(driver.text.split("\n"))
    driver.press("down", "down", "down", "down", "enter", "space")
    driver.wait(1)
    assert "Moves made\n6" in driver.text and stars(driver) == 0
    assert driver.stale_area() is None
    driver.wait(3)
    assert "No placement wastes more moves" in driver.text and stars(driver) == 3
    driver.press("up", "enter", "space", "space")
    assert "5\n15\n10 wasted moves\nThe next star is at 17 moves." in driver.text
    driver.press("n")
    assert "The Big Room" in driver.text and not crates(driver)
    again = game("play", FIRST)
    assert (crates(again), stars(again)) == ({(4, 0)}, 3)


def test_the_last_puzzle_opens_without_solving_and_is_won_by_clicks(game, monkeypatch):
    monkeypatch.delattr(scorer, "best_placement")
    driver = game("play", LAST)
    solve(driver)
    assert stars(driver) == 3 and "Next level" not in driver.text


def test_a_gamepad_sets_undoes_and_releases(game):
    driver = game("play", FIRST)
    tap(driver, *["DPAD_DOWN"] * 3, "A", "DPAD_DOWN", "A")
    assert crates(driver) == {(4, 0)}
    tap(driver, "RIGHTSHOULDER", "RIGHTSHOULDER", "A")
    assert crates(driver) == {(3, 0)}
    tap(driver, "X", "X")
    assert stars(driver) == 2


def test_crates_are_set_dragged_lifted_and_undone(game):
    driver = game("play", RING)
    driver.drag_over((1, 0))
    driver.drag_over((2, 0))
    driver.drag_over((1, 0), (3, 0))
    assert crates(driver) == {(2, 0), (3, 0)}
    driver.drag_over((4, 0))  # none is left, so the last one moves
    assert crates(driver) == {(2, 0), (4, 0)}
    driver.drag_over((2, 0))
    driver.drag_over((4, 0), button=pygame.BUTTON_RIGHT)
    assert not crates(driver)
    driver.press("ctrl+z", "ctrl+z", "ctrl+z", "ctrl+y")
    assert crates(driver) == {(2, 0), (4, 0)}


def test_a_crate_that_seals_is_refused_and_shows_what_it_shuts_off(game):
    driver = game("play", RING)
    driver.drag_over((4, 0))
    driver.drag_over((4, 3))
    assert crates(driver) == {(4, 0)} and "shut off the cheese" in driver.text
    assert driver.scene.play.floor.refusal.shut_off.nonzero()[1].tolist() == [1, 2]
    for tile in (0, 0), (4, 1), (2, 2):
        driver.drag_over(tile)
        assert crates(driver) == {(4, 0)} and "needs free floor" in driver.text


def test_the_walk_can_be_hurried_and_stays_faintly_on_the_floor(game):
    driver = game("play", LAST)
    x, y = driver.scene.viewer.camera.to_screen((6, 2))
    bare = driver.app.window.get_surface().get_at((x, y))
    driver.press("space", "up", "f")
    driver.wait(2)
    assert "37\nMoves made\nWhere would a crate" in driver.text
    driver.drag_over((0, 20))
    traced = driver.app.window.get_surface().get_at((x, y))
    assert "Last try" in driver.text and 110 < traced.g < bare.g - 30


def test_a_hinted_try_earns_two_stars_until_the_floor_is_cleared(game):
    driver = game("play", FIRST)
    driver.press("h", "h", "h", "enter", "ctrl+z", "ctrl+y", "space", "space")
    assert (crates(driver), stars(driver)) == ({(4, 0)}, 2)
    driver = game("play", FIRST)
    driver.press("c", "ctrl+z", "space", "space")
    assert stars(driver) == 2
    driver.press("c")
    solve(driver)
    assert stars(driver) == 3


def test_one_button_gives_a_nudge_then_the_idea_then_the_move_and_nothing_unasked(game):
    driver, idea = game("play", FIRST), "Block its way"
    driver.press("down", "enter", "space", "space", "r")
    driver.wait(60, step=1)
    assert "as many moves as possible" in driver.text and idea not in driver.text
    driver.click("h")
    assert "A crate helps only there" in driver.text and idea not in driver.text
    driver.click("h")
    assert idea in driver.text and "costs stars" in driver.text and "two stars at most" in driver.text
    assert not driver.scene.play.attempt.hinted
    driver.click("h")
    assert "crate on the ring" in driver.text and driver.scene.play.attempt.hinted


def test_asking_for_the_idea_costs_no_star(game):
    driver = game("play", FIRST)
    driver.press("i")
    assert "Block its way" in driver.text
    solve(driver)
    assert stars(driver) == 3


@pytest.mark.parametrize(("steps", "calm", "fanfare"), [(4, False, True), (4, True, True), (3, False, False)])
def test_only_the_best_is_celebrated(game, monkeypatch, steps, calm, fanfare):
    driver, sounds = game("play", FIRST), []
    monkeypatch.setattr(driver.app.audio, "play", sounds.append)
    monkeypatch.setattr(type(driver.app), "calm", calm)
    driver.press(*["down"] * steps, "enter", "space", "space")
    first = driver.pixels()
    driver.wait(3)
    assert ("fanfare" in sounds) == fanfare
    assert (first != driver.pixels()).any() == (fanfare and not calm)
    assert driver.stale_area() is None


def test_untried_crates_and_their_hint_survive_a_restart(game, home):
    driver = game("play", FIRST)
    driver.press("down", "enter", "space", "space")
    results = (home / "puzzles.json").read_bytes()
    driver.press("down", "enter")
    assert crates(game("play", FIRST)) == {(2, 0)}
    driver.press("i", "h", "enter")
    assert (home / "puzzles.json").read_bytes() == results  # An older game refuses any new key there.
    again = game("play", FIRST)
    again.press("space", "space")
    assert (crates(again), stars(again)) == ({(4, 0)}, 2)


def test_a_friend_sees_a_shared_score_to_beat_but_not_its_crates(game, monkeypatch):
    copied = []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    driver = game("play", RING)
    driver.press("down", "down", "enter", "space", "space", "ctrl+c")
    shared = decode(copied[0])
    playable = Playable(course_of(shared.level), challenge=shared.challenge)
    driver.app.push(PuzzleScene(driver.app, OpenLevel(playable, trial=True)))
    driver.settle()
    assert "Your friend\n13 moves" in driver.text and not crates(driver)
    solve(driver)
    assert "You beat your friend's 13 moves!" in driver.text


@pytest.mark.parametrize(("keys", "label"), [("", "Skip"), ("down enter", "Continue")])
def test_on_the_journey_a_result_leads_back_to_the_path(game, keys, label):
    driver, went_on = game(), []
    opened = OpenLevel(Playable.from_file(FIRST, {}), go_on=lambda: went_on.append(driver.scene))
    driver.app.push(PuzzleScene(driver.app, opened))
    driver.settle()
    driver.press(*keys.split(), "space", "space")
    assert label in driver.text.splitlines()
    driver.press("n")
    assert went_on == [driver.app.scenes[0]]


def test_one_key_watches_the_placement(game):
    driver = game("play", FIRST)
    driver.drag_over((4, 0))
    driver.press("v")
    assert isinstance(driver.scene, WatchScene) and driver.scene.pane.search.moves == 17


def test_play_goes_on_while_the_best_is_sought_and_an_unproved_best_can_be_beaten(game, monkeypatch):
    driver, may_answer = game(), threading.Event()

    def slow_and_cut_short(level, progress):
        may_answer.wait(60)
        return Answer(5, 13, ((2, 0),), proved=False)

    monkeypatch.setattr(scorer, "best_placement", slow_and_cut_short)
    monkeypatch.setattr(scorer, "known_answer", lambda level: None)
    monkeypatch.setattr("mousegame.ui.scenes.dialogs.BLINK", 60)
    driver.app.push(PuzzleScene(driver.app, OpenLevel(Playable.from_file(FIRST, {}))))
    for key in "down", "down", "down", "down", "enter", "space", "space":
        driver.send(key_event(pygame.KEYDOWN, key), key_event(pygame.KEYUP, key))
    assert "Working out the best" in driver.text and "stars follow" in driver.text
    may_answer.set()
    driver.settle()
    assert "You beat the best" in driver.text and stars(driver) == 3


@pytest.mark.parametrize(
    ("maze", "why"), [("M.#.C", "cannot be reached"), ("M...C", "nothing that you place makes")]
)
def test_a_level_that_is_no_puzzle_says_so(game, maze, why):
    assert why in game("play", f"{maze}\n#####\ncrates: 1\n").text


def test_a_trial_saves_nothing(game, home):
    driver = game()
    driver.app.push(PuzzleScene(driver.app, OpenLevel(Playable.from_file(FIRST, {}), trial=True)))
    driver.settle()
    solve(driver)
    assert "Perfect!" in driver.text and not (home / "puzzles.json").exists()


def test_two_windows_keep_the_better_try(game):
    one, other = game("play", FIRST), game("play", FIRST)
    solve(one)
    other.drag_over((1, 0))
    other.press("space", "space")
    assert crates(game("play", FIRST)) == {(4, 0)}


@pytest.mark.parametrize("saved", [[[9, 9]], [[-1, 0]], [[0, 0]], [[1, 0], [0, 1]], [[1]], "x"])
def test_crates_saved_where_none_can_stand_are_left_out(game, home, saved):
    key = puzzle_key(Playable.from_file(FIRST, {}).level)
    entry = {"moves": 99, "crates": saved, "hinted": False}
    (home / "puzzles.json").write_text(json.dumps({"version": 1, f"best/{key}": entry}))
    untried = {"version": 1, f"untried/{key}": entry}
    (home / "puzzles-unfinished.json").write_text(json.dumps(untried))
    assert not crates(game("play", FIRST))


@pytest.fixture
def today(monkeypatch):
    class Fixed(date):
        @classmethod
        def today(cls):
            return date(2027, 3, 2)

    for module in "daily", "scorer":
        monkeypatch.setattr(f"mousegame.ui.scenes.puzzle.{module}.date", Fixed)
    return Fixed.today()


def test_only_a_daily_solved_on_its_day_adds_to_the_streak(game, home, today, monkeypatch):
    copied = []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    (home / "puzzles.json").write_text(json.dumps({"version": 1, f"on_the_day/{today - A_DAY}": 1}))
    driver = game()
    driver.app.push(DailyScene(driver.app))
    driver.settle()
    assert not driver.scene.controls.named(today + A_DAY)
    driver.press("page up")
    driver.click(today - 2 * A_DAY)
    solve(driver)
    driver.press("y", "escape")
    assert "1\nday in a row" in driver.text
    driver.press("t")
    solve(driver)
    driver.press("escape", "y")
    assert "2\ndays in a row" in driver.text
    assert copied == [
        "mousegame daily 2027-02-28 ★★★ {0}/{0} moves".format(daily(today - 2 * A_DAY).answer.moves),
        "mousegame daily 2027-03-02 ★★★ {0}/{0} moves, 2-day streak".format(daily(today).answer.moves),
    ]


@pytest.mark.parametrize("restart", [False, True])
def test_a_dailys_hint_outlasts_clearing_and_restarting(game, today, monkeypatch, restart):
    def open_daily():
        driver = game()
        driver.app.push(DailyScene(driver.app))
        driver.settle()
        driver.press("t")
        return driver

    copied = []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    driver = open_daily()
    driver.press("space", "space", "h", "h", "enter", "c")  # The best so far then has no hint.
    if restart:
        driver.press("g", "space")
        driver = open_daily()
    solve(driver)
    driver.press("y")
    best = daily(today).answer.moves
    assert copied == [f"mousegame daily 2027-03-02 ★★☆ {best}/{best} moves, with a hint"]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_word_fits(game, home, today, language):
    (home / "settings.json").write_text(json.dumps({"version": 1, "language": language}))
    driver = game("play", FIRST)
    tries = "i enter space space h enter space space up enter space space b c"
    for key in tries.split() + ["n"] * 19:
        driver.press(key)
        assert driver.app.ui.clipped == [], key
    driver.app.push(DailyScene(driver.app))
    for key in "page up", "t", "space", "space":
        driver.press(key)
        assert driver.app.ui.clipped == [], key


def test_the_campaign_has_every_puzzle_open_and_counts_their_stars(game):
    driver = game()
    driver.press("enter", "l")
    driver.press("6", "enter", "enter")
    solve(driver)
    driver.press("escape", "escape")
    assert "3 / 60" in driver.text
    driver.click(LAST)
    driver.press("enter")
    assert isinstance(driver.scene, PuzzleScene) and "333" in driver.text
