"""A bot that travels the journey through the real screens: `python -m autoplay.traveller`."""

import json
from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path

from autoplay.driver import Driver
from autoplay.sandbox import sandbox
from mousegame.library.campaign import Stage
from mousegame.library.playable import level_of
from mousegame.maze.things import Thing, tiles_with
from mousegame.ui.scenes.journey.celebrations import EndingScene
from mousegame.ui.scenes.journey.meeting import MeetingScene
from mousegame.ui.scenes.journey.scene import JourneyScene
from mousegame.ui.scenes.puzzle.scene import PuzzleScene
from mousegame.ui.scenes.race.scene import RaceScene


def travel(driver: Driver) -> Iterator[str]:
    """From the map to the ending, or to the first stop that it fails. Yields the name of each screen."""
    played: set[Stage | None] = set()
    while True:
        scene = driver.scene
        yield type(scene).__name__
        if isinstance(scene, EndingScene):
            return
        if isinstance(scene, RaceScene | PuzzleScene):
            if scene.playable.stage in played:
                return
            played.add(scene.playable.stage)
            win_level(driver)
        elif isinstance(scene, MeetingScene):
            call_forks(driver)
        elif isinstance(scene, JourneyScene):
            driver.wait(1)  # for the mouse to hop on
            if driver.scene is not scene:
                continue
        driver.press("enter")


def call_forks(driver: Driver) -> None:
    for fork in driver.scene.meeting.forks:
        if not driver.scene.is_asking:
            driver.press("down")  # It only hurries the rival.
        driver.press(fork.ways[0].name.lower())


def win_level(driver: Driver) -> None:
    """Play the best answer, and wait until Enter goes on."""
    if driver.scene.playable.course.timed:
        driver.run_shortest_route()
    else:
        for thing in Thing:  # When the crates run out, the hand goes on to the crumbs.
            for tile in tiles_with(driver.scene.play.scorer.answer.things, thing):
                driver.drag_over(tile)
        driver.press("g", "space")
    driver.wait(4)


def award(home: Path, stages: Iterable[Stage], stars: int = 2) -> None:
    """Save these stars on each level without playing it, as another window might."""
    for course in (level_of(stage).course for stage in stages):
        name, key = ("progress", f"{course.key}/clock") if course.timed else ("puzzles", course.key)
        file = home / f"{name}.json"
        table = json.loads(file.read_bytes()) if file.exists() else {"version": 1}
        file.write_text(json.dumps(table | {f"stars/{key}": stars}), encoding="utf-8")


def main() -> None:
    """Win the whole journey from a blank save, on normal. It takes a minute or two."""
    with sandbox(), closing(Driver(size=(640, 480))) as driver:
        driver.press("enter")
        for screen in travel(driver):
            level = getattr(driver.scene, "playable", None)
            print(screen, level.title if level else "", flush=True)
        print(driver.text)
        if not isinstance(driver.scene, EndingScene):
            raise SystemExit("The bot did not reach the ending.")


if __name__ == "__main__":
    main()
