import json
import shutil
from itertools import takewhile
from pathlib import Path

import pygame
import pytest
from pygame import Event

from autoplay.traveller import award, call_forks, travel
from autoplay.traveller import win_level as win
from mousegame.library.campaign import campaign
from mousegame.library.journey import CHAPTERS, END, journey_stages, level_at, old_journey_stages
from mousegame.library.meetings import BOLT, CRUMB, CURLY, MEETINGS, PAIR, TOCK, meeting_places
from mousegame.library.playable import level_of
from mousegame.ui.scenes.journey.progress import journey_of
from mousegame.ui.scenes.journey.stops import look_of
from mousegame.ui.scenes.menus.level_cards import WORLD_NAMES
from tests.ui.samples import scene_name

STOPS = {stage.key: stop for stop, stage in enumerate(journey_stages())}


@pytest.fixture
def open_map(game, home):
    def open_it(won=(), stars=2, met=(), **asked):
        """As for a player who began on this journey, has won those stops, and has had those meetings."""
        story = home / "story.json"
        if not story.exists():
            facts = ["began", *(f"met/{meeting.key}" for meeting in met)]
            story.write_text(json.dumps({"version": 1} | dict.fromkeys(facts, True)), encoding="utf-8")
        award(home, [journey_stages()[stop] for stop in won], stars)
        driver = game(**asked)
        driver.press("enter")
        return driver

    return open_it


def press_pad(driver, *names):
    for name in names:
        button = {"instance_id": 0, "button": getattr(pygame, f"CONTROLLER_BUTTON_{name}")}
        driver.send(Event(pygame.CONTROLLERBUTTONDOWN, button), Event(pygame.CONTROLLERBUTTONUP, button))
        driver.settle()


def test_play_opens_the_map_and_one_more_press_starts_the_first_race(open_map):
    driver = open_map()
    assert {"Chapter 1: Tick, Tock", "Up next", "First Crumb", f"0 / {3 * END}"} <= set(
        driver.text.splitlines()
    )
    driver.press("enter")
    assert (scene_name(driver), driver.scene.playable.stage) == ("RaceScene", journey_stages()[0])


@pytest.mark.parametrize("key", ["enter", "escape"])
def test_after_a_win_the_mouse_hops_on_and_then_nothing_is_drawn(open_map, key):
    driver = open_map()
    driver.press("enter")
    win(driver)
    driver.press(key)
    driver.wait(0.3)
    assert 0 < driver.scene.view.mouse < 1
    assert level_at(1).title in driver.text and f"3 / {3 * END}" in driver.text
    driver.wait(1)
    last_picture = driver.app.ui
    driver.wait(1)
    assert driver.scene.view.mouse == 1 and driver.app.ui is last_picture


def test_continue_comes_back_to_the_map_from_a_race_begun_on_the_card(open_map):
    driver = open_map()
    driver.press("c")
    assert scene_name(driver) == "CardScene"
    driver.press("r")
    win(driver)
    driver.press("enter")
    assert (scene_name(driver), driver.scene.chosen) == ("JourneyScene", 1)


def test_a_skip_is_kept_and_the_stop_can_still_be_won(open_map):
    open_map().click("k")
    driver = open_map()
    assert driver.scene.view.mouse == 1 and "Skipped" in driver.text
    driver.press("left", "enter")
    win(driver)
    driver.press("enter")
    assert driver.scene.chosen == 1 and "Skipped" not in driver.text


def test_a_lost_race_is_skipped_only_when_the_player_says_so(open_map):
    driver = open_map()
    for key, position in (("escape", 0), ("n", 1)):
        driver.press("enter", "down")
        driver.wait(16)
        driver.press(key)
        assert (scene_name(driver), driver.scene.journey.position) == ("JourneyScene", position)


def wade_through_first_puddle(driver):
    """The laziest play: straight through the mud. It is quick enough for the easy rival's star."""
    driver.press("6", "enter")
    driver.hold("right", 8)
    driver.wait(6)
    if scene_name(driver) == "ResultScene" and "f" in driver.scene.controls.shortcuts:
        driver.press("f")
        driver.hold("right", 2)
        driver.wait(2)


def test_a_lost_race_earns_no_star_and_only_a_win_moves_the_mouse(open_map):
    puddle = STOPS["first-puddle"]
    wade_through_first_puddle(open_map(won=range(puddle), met=MEETINGS))
    driver = open_map()
    assert f"{2 * puddle} / {3 * END}" in driver.text and driver.scene.journey.position == puddle
    driver.app.change(difficulty="easy")
    wade_through_first_puddle(driver)  # the same run beats the easy rival
    driver.press("enter")
    assert (driver.scene.journey.position, driver.scene.journey.skipped) == (puddle + 1, set())


def test_an_old_star_from_a_lost_race_counts_but_does_not_move_the_mouse(open_map, home):
    lost = {"version": 1, f"lost/{level_at(0).course.key}": True}
    (home / "journey.json").write_text(json.dumps(lost), encoding="utf-8")
    driver = open_map(won=[0], stars=1)
    assert f"1 / {3 * END}" in driver.text and driver.scene.journey.position == 0
    driver.press("enter")
    win(driver)
    driver.press("enter")
    assert driver.scene.journey.position == 1


def test_a_win_under_all_levels_with_no_clock_counts(open_map):
    driver = open_map()
    driver.app.change(no_clock=True)
    driver.press("l", "enter", "r")
    win(driver)
    driver.app.change(no_clock=False)
    driver.press("escape", "escape", "escape")
    assert (scene_name(driver), driver.scene.chosen) == ("JourneyScene", 1)


def test_stars_in_older_saves_count(game, home):
    """These are the keys under which a released version saved First Crumb and First Crate."""
    (home / "progress.json").write_text('{"version": 1, "stars/ce738299cbcc81032f1c8aa5/clock": 2}')
    (home / "puzzles.json").write_text('{"version": 1, "stars/85f2434eef4c1be7633b52ec-1": 3}')
    driver = game()
    driver.press("enter", "enter")
    assert f"5 / {3 * END}" in driver.text and driver.scene.chosen == 1


def test_the_pointer_chooses_a_stop_with_one_click_and_plays_it_with_a_second(open_map):
    driver = open_map(met=[TOCK])
    driver.point_at(1)
    assert level_at(1).title in driver.text and driver.scene.chosen == 0
    driver.click(1)
    assert driver.scene.chosen == 1
    driver.click(1)
    assert driver.scene.playable.stage == journey_stages()[1]


def test_a_gamepad_moves_along_the_path_skips_and_plays(open_map):
    driver = open_map(met=[TOCK])
    press_pad(driver, "DPAD_RIGHT", "DPAD_RIGHT", "DPAD_LEFT")
    assert driver.scene.chosen == 1
    press_pad(driver, "DPAD_LEFT", "DPAD_LEFT", "DPAD_DOWN", "DPAD_DOWN", "A")
    assert driver.scene.journey.skipped == {0}
    press_pad(driver, "A")
    assert driver.scene.playable.stage == journey_stages()[1]


def test_keys_turn_to_every_chapter_and_stop_at_both_ends(open_map):
    driver = open_map(won=[0])
    for keys, chosen in (("4", 21), ("+", 28), ("7 + + right", END), ("- -", 35), ("1", 1), ("- left", 0)):
        driver.press(*keys.split())
        assert driver.scene.chosen == chosen, keys


def test_a_stop_wears_its_chapters_look_from_the_map_and_its_card_but_not_from_all_levels(open_map):
    driver = open_map(won=[0], met=[TOCK])
    for keys in (["enter"], ["c"], ["c", "r"]):
        driver.press(*keys)
        assert (driver.scene.playable.stage.key, driver.scene.playable.world) == ("first-trap", "pantry")
        driver.app.unwind(2)
    driver.press("l", "7", "enter")
    assert (driver.scene.playable.stage.key, driver.scene.playable.world) == ("first-trap", "attic")


def test_no_chapter_has_the_name_of_a_page_of_all_levels():
    assert len({chapter.name for chapter in CHAPTERS} - set(WORLD_NAMES.values())) == len(CHAPTERS)


def test_a_change_of_order_is_pointed_out_and_so_is_its_end(open_map):
    driver = open_map(won=range(STOPS["moth"] - 1))
    assert "order" not in driver.text
    driver.press("right")
    assert "A different order here:\ndown\nleft\nup\nright" in driver.text
    driver.press("right")
    assert "Back to the usual order:\ndown\nright\nup\nleft" in driver.text


def test_the_map_points_to_the_workshop_after_the_second_rival(open_map):
    driver = open_map(won=range(meeting_places()[BOLT]))
    assert "Workshop" not in driver.text
    driver.press("k")
    for button in ("Build your own mouse", "b"):
        driver.click(button)
        assert scene_name(driver) == "WorkshopScene"
        driver.press("escape")


@pytest.mark.parametrize("meeting", MEETINGS, ids=lambda meeting: meeting.key)
def test_each_newcomer_is_met_once_before_its_first_stop_and_can_be_met_again(open_map, meeting):
    stop = meeting_places()[meeting]
    driver = open_map(won=range(stop), met=MEETINGS[: MEETINGS.index(meeting)])
    driver.press("enter")
    if meeting.greeting:
        driver.wait(3)
        assert {meeting.name, meeting.idea, meeting.greeting} <= set(driver.text.splitlines())
        driver.press("enter")
    call_forks(driver)
    assert meeting.cheers[-1] in driver.text
    driver.press("enter")
    assert driver.scene.playable.stage == journey_stages()[stop]

    driver = open_map()
    driver.press("enter")
    assert driver.scene.playable.stage == journey_stages()[stop]
    for button in ("f", meeting.key):
        driver.app.unwind(2)
        driver.send()
        driver.click(button)
        assert driver.scene.meeting is meeting
        driver.press("k")
        assert scene_name(driver) == "JourneyScene"


@pytest.mark.parametrize(
    ("keys", "asked_again"), [("escape", True), ("enter escape", True), ("k", False), ("enter k", False)]
)
def test_a_meeting_comes_until_it_is_played_or_skipped(open_map, keys, asked_again):
    open_map(won=[0]).press("enter", *keys.split())
    driver = open_map(won=range(4))
    driver.press("enter")
    assert (scene_name(driver) == "EntranceScene") == asked_again


def test_a_stop_that_is_started_from_its_card_has_its_meeting_first(open_map):
    driver = open_map(won=[0])
    driver.press("c", "enter")
    assert scene_name(driver) == "EntranceScene"
    driver.press("k")
    assert scene_name(driver) == "RaceScene"


def test_a_player_who_jumps_ahead_meets_all_that_a_stop_needs(open_map):
    driver, met = open_map(), []
    driver.press("4", *["right"] * 6, "enter")
    while hasattr(driver.scene, "meeting"):
        met.append(driver.scene.meeting)
        driver.press("k")
    assert met == [TOCK, BOLT, PAIR] and driver.scene.playable.stage == journey_stages()[27]


def test_a_gamepad_opens_a_meeting_and_calls_its_forks(open_map):
    driver = open_map(met=[TOCK])
    press_pad(driver, "DPAD_DOWN", "DPAD_DOWN", "DPAD_DOWN", "A", "A")
    for answer in ("DPAD_DOWN", "DPAD_RIGHT", "DPAD_UP"):
        driver.wait(2)
        press_pad(driver, answer)
    assert driver.scene.called == 3
    press_pad(driver, "A")
    assert scene_name(driver) == "JourneyScene"


def test_a_stop_shows_its_own_rivals_and_things():
    looks = [look_of(STOPS[name]) for name in ("first-crumb", "big-room-again", "wind-the-clock")]
    assert [(look.rivals, look.things, look.icon) for look in looks] == [
        (("dfs",), (), "flag"),
        (("nose",), ("crate", "crumb"), "jigsaw"),
        (("dfs", "nose"), ("crumb",), "falling-crumb"),
    ]


def test_a_wrong_call_is_explained_and_asked_again(open_map):
    driver = open_map()
    driver.press("f", "enter")
    driver.press("down")  # too soon, so it only hurries the rival
    driver.press("up")
    assert "open and new" in driver.text
    driver.click("RIGHT")
    assert "“down” comes before “right”" in driver.text and driver.scene.called == 0
    last_picture = driver.app.ui
    driver.wait(1)
    assert driver.app.ui is last_picture
    driver.click("DOWN")
    assert driver.scene.called == 1


@pytest.mark.parametrize(
    ("meeting", "reason"), [(BOLT, "straight on"), (CURLY, "own left"), (CRUMB, "a crumb")]
)
def test_a_wrong_call_is_told_of_the_habit(open_map, meeting, reason):
    driver = open_map(won=range(meeting_places()[meeting]))
    driver.press("f", "enter")
    driver.wait(2)
    driver.press(driver.scene.fork.ways[1].name.lower())
    assert any(line.startswith("No:") and reason in line for line in driver.text.splitlines())


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("meeting", MEETINGS, ids=lambda meeting: meeting.key)
def test_every_line_of_a_meeting_fits_the_smallest_window(open_map, meeting, language):
    driver = open_map(won=range(meeting_places()[meeting]), size=(640, 480))
    driver.app.change(language=language, reduced_motion=True)
    for key in ("f", "enter", *(way.name.lower() for fork in meeting.forks for way in fork.ways[::-1])):
        driver.press(key)
        driver.wait(2.5)
        assert driver.app.ui.clipped == []
    assert driver.scene.called == len(meeting.forks)


def test_a_chapters_end_is_celebrated_once_and_is_not_the_ending(open_map):
    driver = open_map(won=range(1, 7))
    driver.press("enter")
    win(driver)
    driver.press("enter")
    assert {"Chapter 1 complete!", "Tick, Tock: 15 of 21 stars"} <= set(driver.text.splitlines())
    driver.press("enter")
    driver.wait(3)
    assert (scene_name(driver), driver.scene.view.mouse) == ("JourneyScene", 7)
    driver.press("c", "escape")
    assert scene_name(driver) == "JourneyScene"


def test_the_last_star_makes_a_chapter_perfect_and_earns_the_trophy(open_map, home):
    award(home, journey_stages()[:1], stars=2)
    driver = open_map(won=range(1, END), stars=3)
    driver.app.change(reduced_motion=True)

    def view(keys):
        driver.press(*keys.split())
        return driver.pixels()[:, 60:420]

    roof, pantry = view("7 +"), view("1")
    driver.press("enter")
    win(driver)
    driver.press("enter")
    assert "Chapter 1 is perfect!" in driver.text
    driver.press("enter")
    driver.wait(1)
    assert "Every star is yours!" in driver.text
    driver.press("enter")
    assert (view("7 +") != roof).any()
    assert (view("1") != pantry)[:, :150].any()  # above the stops, whose stars have changed too


@pytest.mark.parametrize("calm", [False, True])
def test_the_ending_comes_with_the_last_win_and_can_be_seen_again(open_map, calm):
    driver = open_map(won=range(1, END))
    driver.app.change(reduced_motion=calm)
    driver.press("enter")
    win(driver)
    driver.press("enter", "enter")  # past the end of the chapter
    driver.wait(7)
    assert f"You won {END} of {END} stops" in driver.text
    assert {"Tock", "Bolt", "Curly", "Snoot"} <= set(driver.text.splitlines())
    last_picture = driver.app.ui
    driver.wait(1)
    assert driver.app.ui is last_picture
    driver.press("enter")
    assert scene_name(driver) == "JourneyScene"
    driver.press("enter")
    assert scene_name(driver) == "EndingScene"


def test_skipping_every_stop_earns_no_celebration_and_no_ending(open_map):
    driver = open_map()
    driver.app.change(reduced_motion=True)
    driver.press(*["k"] * END)
    assert scene_name(driver) == "JourneyScene" and "with 32 stops won" in driver.text
    driver.press("enter")
    assert (scene_name(driver), driver.scene.chosen) == ("JourneyScene", 0)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_stop_and_celebration_fits_the_smallest_window(open_map, language):
    driver = open_map(won=[stop for stop in range(END) if stop % 7 != 6], size=(640, 480))
    driver.app.change(language=language, reduced_motion=True)
    seen = []
    for keys in [["k"], ["enter"]] * 7 + [["enter"]] + [["left"]] * END:
        driver.press(*keys)
        seen.append(scene_name(driver))
        assert driver.app.ui.clipped == []
    assert (seen.count("ChapterEndDialog"), seen.count("EndingScene")) == (7, 1)


def test_a_bot_travels_from_a_blank_save_into_the_second_chapter_on_normal(game):
    """`python -m autoplay.traveller` goes on to the ending."""
    driver = game(size=(640, 480))
    driver.press("enter")
    so_far = takewhile(lambda _: journey_of(driver.app.saves).wins < 8, travel(driver))
    seen = [screen for screen in so_far if screen != "JourneyScene"]
    meeting = ["EntranceScene", "MeetingScene"]
    assert seen[:4] == ["RaceScene", *meeting, "RaceScene"]
    assert seen[-4:] == ["ChapterEndDialog", *meeting, "RaceScene"]
    assert driver.app.saves.settings.difficulty == "normal" and journey_of(driver.app.saves).wins == 8


def test_a_player_partway_through_the_released_journey_is_told_once_what_is_new(game, home):
    shutil.copytree(Path(__file__).parents[1] / "releases" / "8bd4151" / "saves", home, dirs_exist_ok=True)
    driver = game()
    driver.app.change(language="en")
    stars = sum(driver.app.saves.earned(level_of(stage).course).stars for stage in old_journey_stages())
    driver.press("enter")
    assert scene_name(driver) == "NewsDialog" and f"You keep your {stars} stars" in driver.text
    assert {"Bolt", "Curly", "Snoot"} <= set(driver.text.splitlines()) and "ending" not in driver.text
    driver = game()
    driver.press("enter")
    assert (scene_name(driver), driver.scene.chosen) == ("JourneyScene", STOPS["big-room"])
    driver.press("7", "+")
    assert "Go back" in driver.text


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_player_who_finished_the_old_journey_keeps_every_star_and_the_ending(game, home, language):
    award(home, old_journey_stages(), stars=3)
    driver = game(size=(640, 480))
    driver.app.change(language=language)
    driver.press("enter")
    assert scene_name(driver) == "NewsDialog" and "126" in driver.text and driver.app.ui.clipped == []
    driver = game()
    driver.app.change(language="en")
    driver.press("enter")
    assert driver.scene.chosen == meeting_places()[BOLT] and "New!" in driver.text
    driver.press("l")
    assert f"126 / {3 * len(campaign())}" in driver.text
    driver.press("escape", "7", "+", "enter")
    assert "The great cheese is yours!" in driver.text


def test_winning_the_old_stops_after_this_journey_began_earns_no_ending(game, home):
    game().press("enter")
    award(home, old_journey_stages())
    driver = game()
    driver.press("enter")
    assert scene_name(driver) == "JourneyScene" and "New!" not in driver.text
    driver.press("7", "+")
    assert "Go back" in driver.text
