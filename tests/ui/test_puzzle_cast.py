"""Puzzles against each rival and a pair, with crumbs, and the end of a walk."""

import json
from dataclasses import replace
from itertools import islice
from random import Random

import pygame
import pytest
from PIL import Image

from autoplay.driver import Driver
from autoplay.monkey import Monkey
from mousegame import generate
from mousegame.formats.code import decode
from mousegame.kinds import course_of
from mousegame.library.playable import Playable
from mousegame.maze import ORDERS, Thing
from mousegame.maze.rivals import CAST
from mousegame.puzzle.rules import has_room, search_with_things
from mousegame.ui.kit import theme
from mousegame.ui.open_level import OpenLevel
from mousegame.ui.scenes.puzzle.scene import PuzzleScene
from mousegame.ui.scenes.puzzle.walk import TryWalk
from tests.ui.gamepad import tap

HALLS = """\
M....#.....
.#.#.#.###.
.#.......#.
.#.#.###.#.
...#...#...
.###.#.#.#.
.....#...#C
"""
RING = "M....\n.###.\n.###.\n.###.\n.C...\ncrates: 1\n"  # 5 moves; 17 with a crate at (4, 0)
POCKET = "M....\n.####\n.####\n.####\n.C###\ncrumbs: 1\n"  # 5 moves; 13 with a crumb at (0, 1)
BOTH = HALLS + "rival: lefty\ncrates: 1\ncrumbs: 1\n"
PAIR = HALLS + "rival: charger + nose\ncrates: 2\ncrumbs: 1\norder: RDLU\n"
CRATE, CRUMB = Thing


def things(driver):
    return dict(driver.scene.play.attempt.things)


def set_the_best(driver):
    for tile, thing in driver.scene.play.scorer.answer.things.items():
        driver.press("1" if thing is CRATE else "2")
        driver.drag_over(tile)


def listen(driver, monkeypatch):
    sounds = []
    monkeypatch.setattr(driver.app.audio, "play", sounds.append)
    return sounds


def frames(driver):
    """The screen's words in each frame, until the walk and its end are over."""
    floor = driver.scene.play.floor
    while floor.running or floor.reacting:
        driver.app.frame([], 0.05)
        yield driver.text


@pytest.mark.parametrize("rival", CAST.values(), ids=str)
def test_each_rival_is_named_heard_beaten_and_watched(game, monkeypatch, rival):
    driver = game("play", HALLS + f"rival: {rival}\ncrates: 2\n")
    sounds = listen(driver, monkeypatch)
    assert {rival.name, rival.habit, f"Release {rival.name}"} <= set(driver.text.splitlines())
    assert "A different order" not in driver.text
    set_the_best(driver)
    driver.press("space", "f", "f")
    said = "\n".join(frames(driver))
    assert f"A crate stops {rival.name}!" in said and "Perfect!" in driver.text
    assert {f"{rival.look}-{sound}" for sound in ("start", "surprised")} | {"crash"} <= set(sounds)
    best = driver.scene.play.scorer.answer.moves
    driver.press("v")
    assert (driver.scene.pane.search.rival, driver.scene.pane.search.moves) == (rival, best)


def test_the_card_that_is_followed_is_lit(game, monkeypatch):
    lit = []
    monkeypatch.setattr(
        "mousegame.ui.scenes.puzzle.rivals.draw_card",
        lambda ui, area, card, order, is_lit, look: is_lit and lit[-1:] != [card] and lit.append(card),
    )
    driver = game("play", POCKET + "rival: charger\n")
    driver.press("right", "enter", "space")
    list(frames(driver))
    assert [card.step for card in lit] == ["crumb", "ahead", "thread", "ahead", "any"]


def test_a_rival_stops_to_sniff_a_crumb_and_swerves(game, monkeypatch):
    driver = game("play", POCKET)
    sounds = listen(driver, monkeypatch)
    driver.press("right", "space", "space")
    driver.wait(0.4)
    assert "A crumb lures Tock!" in driver.text and "Moves made\n0" in driver.text
    assert driver.stale_area() is None
    list(frames(driver))
    assert "5\n13\n8 wasted moves\nPerfect!" in driver.text
    assert sounds[:4] == ["crumb", "dfs-start", "sniff", "crumb"] and "dfs-turn" in sounds


def test_a_rival_meets_a_thing_just_when_it_would_have_stepped_there():
    dice, met = Random(1), 0
    for seed in range(150):
        rival = dice.choice(list(CAST.values()))
        level = replace(generate(7, 9, "scatter", seed=seed), rivals=(rival,), order=dice.choice(ORDERS))
        floor = [(row, col) for row in range(7) for col in range(9) if has_room(level, (row, col))]
        placed = {tile: dice.choice(list(Thing)) for tile in dice.sample(floor, 3)}
        walk, expected = TryWalk(level, placed), []
        for tile, thing in placed.items():
            others = {at: one for at, one in placed.items() if at != tile or thing is CRUMB}
            search = search_with_things(level, others)
            if (step := search.first_visit[search.maze.cell(tile)]) <= walk.moves:
                expected.append((step - 1, thing))
        assert [(one.moment, one.thing) for one in walk.meetings] == expected, seed
        met += len(expected)
    assert met > 100


def test_keys_choose_the_sort_and_the_other_follows_when_one_runs_out(game):
    driver = game("play", BOTH)
    driver.press("2", "right")
    assert "Set a crumb" in driver.text
    driver.press("enter", "right", "enter")
    assert things(driver) == {(0, 1): CRUMB, (0, 2): CRATE}
    driver.press("left", "enter", "left", "down", "enter")  # what is lifted is what is set next
    assert things(driver) == {(1, 0): CRUMB, (0, 2): CRATE}
    driver.press("ctrl+z", "ctrl+z")
    assert things(driver) == things(game("play", BOTH)) == {(0, 1): CRUMB, (0, 2): CRATE}


def test_the_pointer_chooses_the_sort_and_a_drag_keeps_it(game):
    driver = game("play", BOTH)
    driver.click(CRUMB)
    driver.drag_over((0, 1))
    driver.drag_over((0, 1), (0, 3))
    driver.drag_over((2, 2))
    assert things(driver) == {(0, 3): CRUMB, (2, 2): CRATE}


def test_a_gamepad_chooses_the_sort_and_still_reaches_the_buttons(game):
    driver = game("play", BOTH)
    tap(driver, "DPAD_RIGHT")
    assert "RB" in driver.text.splitlines()
    tap(driver, "RIGHTSHOULDER", "A")
    assert things(driver) == {(0, 1): CRUMB}
    tap(driver, "LEFTSHOULDER", *["RIGHTSHOULDER"] * 2, "A")  # round to the way back, and on to Undo
    assert not things(driver)
    tap(driver, "DPAD_RIGHT", "X")
    assert driver.scene.play.floor.running and not things(driver)


@pytest.mark.parametrize("level", [POCKET, PAIR])
def test_hints_lead_to_the_best_past_things_that_are_in_the_wrong_place(game, level):
    driver = game("play", level)
    for row, thing in enumerate(
        thing for thing, count in driver.scene.play.level.supply.items() for _ in range(count)
    ):
        driver.press("1" if thing is CRATE else "2")
        driver.drag_over((row + 1, 0))
    driver.press("i")
    best = driver.scene.play.scorer.answer.things
    for _ in best:
        driver.press("h", "enter")
    assert best.items() <= things(driver).items()


def test_a_second_hint_does_not_move_the_crate_of_the_first(game):
    driver = game("play", HALLS + "rival: nose\ncrates: 2\n")
    driver.drag_over((0, 8))
    driver.press("i", "h", "enter", "h", "enter")
    assert things(driver) == driver.scene.play.scorer.answer.things


def test_a_friend_is_told_of_the_hint_behind_a_score_with_crumbs(game, monkeypatch):
    copied = []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    driver = game("play", POCKET)
    driver.press("h", "h", "enter", "space", "space", "ctrl+c")
    level, challenge = decode(copied[0])
    driver.app.push(
        PuzzleScene(driver.app, OpenLevel(Playable(course_of(level), challenge=challenge), trial=True))
    )
    driver.settle()
    assert "13 moves (with a hint)" in driver.text and not things(driver)


def test_of_a_pair_the_first_to_the_cheese_is_the_score(game):
    driver = game("play", PAIR)
    assert {"Bolt", "Snoot", "A different order:"} <= set(driver.text.splitlines())
    driver.press("o")
    assert "Towards the cheese, if new" in driver.text
    driver.press("escape")
    driver.drag_over((0, 8))
    driver.press("space")
    driver.wait(1)
    assert driver.stale_area() is None
    driver.press("space")
    assert "70\nBolt\n16\nSnoot" in driver.text and "Snoot was first" in driver.text
    assert driver.scene.play.scorer.best.moves == 16
    driver.press("v")
    assert [pane.search.moves for pane in driver.scene.panes] == [70, 16]
    driver.press("escape", "c")
    set_the_best(driver)
    driver.press("space", "space")
    assert "Perfect!" in driver.text


def test_space_drops_and_r_retries_as_in_an_ambush(game):
    driver = game("play", RING.replace("crates: 1", "crates: 2"))
    driver.press("down", "space")
    assert things(driver) == {(1, 0): CRATE} and not driver.scene.play.floor.released
    driver.press("space", "r")  # On the crate nothing can drop, so it releases.
    assert "Last try\n11" in driver.text
    driver.press("down", "g", "space", "r", "space", "down", "space", "space")
    assert list(things(driver)) == [(1, 0), (2, 0)] and "Retry" in driver.text


def test_each_bar_of_the_meter_is_full_at_the_count_beneath_it(game, monkeypatch):
    driver, shares = game("play", RING), []
    driver.press("down", "down", "enter", "space", "space", "r")  # 13 moves; the stars are at 11, 15 and 17
    monkeypatch.setattr(
        type(driver.app.ui), "bar", lambda ui, area, share, colour=theme.GOLD: shares.append(share)
    )
    driver.app.draw()
    assert [max(share, 0) for share in shares] == [1, 0.5, 0]


@pytest.mark.parametrize(("tile", "end"), [((4, 0), "empty-plate"), ((0, 1), "nibble")])
def test_only_a_try_that_earns_a_star_takes_the_cheese_away(game, monkeypatch, tile, end):
    driver = game("play", RING)
    sounds = listen(driver, monkeypatch)
    driver.drag_over(tile)
    driver.press("space")
    for _ in islice(frames(driver), 0, None, 5):
        assert driver.stale_area() is None
    assert {"empty-plate", "nibble"} & set(sounds) == {end}


@pytest.mark.parametrize("calm", [False, True])
def test_the_wasted_moves_are_counted_up_unless_motion_is_reduced(game, calm):
    driver = game("play", RING)
    driver.app.change(reduced_motion=calm)
    driver.drag_over((4, 0))
    driver.press("space")
    lines = (line for text in frames(driver) for line in text.splitlines())
    counts = [int(line.split()[0]) for line in lines if " wasted move" in line]
    assert counts == sorted(counts) and counts[-1] == 12 and (len(set(counts)) == 1) == calm


def test_a_skip_that_comes_just_too_late_does_not_start_again(game):
    driver = game("play", RING)
    driver.drag_over((3, 0))
    driver.press("space")
    next(text for text in frames(driver) if "wasted" in text)
    driver.press("space")
    assert "10 wasted moves\nThe next star" in driver.text


@pytest.mark.parametrize("tile", [(4, 0), (1, 0), (0, 1)])
def test_a_result_has_four_buttons_at_most(game, tile):
    driver = game("play", RING)
    driver.scene.opened.go_on = lambda: None
    driver.drag_over(tile)
    driver.press("space", "space")
    assert len([one for one in driver.scene.controls.listed if one.name != "escape"]) == 4


def test_share_saves_the_walk_as_a_gif(game, home):
    driver = game("play", POCKET)
    driver.press("right", "enter", "space", "space", "x", "g")
    [saved] = (home / "exports").glob("*.gif")
    with Image.open(saved) as picture:
        assert picture.n_frames > 10


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(
    "level",
    [
        PAIR,
        BOTH + "order: LURD\n",
        HALLS + "rival: new up, new left, new ahead, new nearer, new any, thread\ncrumbs: 5\n",
    ],
)
def test_every_word_fits(game, home, language, level):
    (home / "settings.json").write_text(json.dumps({"version": 1, "language": language}))
    driver = game("play", level, size=(640, 480))
    keys = "h space space r h enter space space r right enter g space b c"
    for key in keys.split():
        driver.press(key)
        assert driver.app.ui.clipped == [], key


def test_a_pair_with_both_sorts_survives_a_monkey(home):
    monkey, path = Monkey(1, home), home / "room.txt"
    for _ in range(3):  # It soon finds the way out.
        monkey.driver.close()
        path.write_text(PAIR, encoding="utf-8")
        monkey.driver = Driver("play", path)
        monkey.run(100)
    monkey.driver.close()
    assert "PuzzleScene" in monkey.scenes_seen
