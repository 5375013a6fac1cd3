"""Remake every picture in docs/pictures from the real game: `python -m scripts.pictures`."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import pygame
from PIL import Image

from autoplay.driver import FRAME, Driver
from autoplay.sandbox import sandbox
from mousegame.folders import bundled_levels
from mousegame.lessons.tracing import TraceFile
from mousegame.library.journey import journey_stages
from mousegame.library.playable import level_of
from mousegame.verify.route_file import read_route

CHECKOUT = Path(__file__).resolve().parent.parent
PICTURES, EXAMPLES = CHECKOUT / "docs" / "pictures", CHECKOUT / "examples"
SIZE, GIF_SIZE = (1024, 640), (800, 600)
AMBUSH = "lollipop"
FRAMES_A_PICTURE = 4  # of the game's, for each of the GIF's


def screenshot(driver: Driver) -> Image.Image:
    screen = driver.app.window.get_surface()
    return Image.frombytes("RGB", screen.size, pygame.image.tobytes(screen, "RGB"))


def save(driver: Driver, name: str) -> None:
    screenshot(driver).save(PICTURES / f"{name}.png", optimize=True)


def racing(driver: Driver) -> Iterator[None]:
    """Study the maze, then run the winning plan. Yields each frame."""

    def wait(seconds: float) -> Iterator[None]:
        for _ in range(round(seconds / FRAME)):
            yield driver.send()

    for part in (wait(0.7), driver.running(), wait(6.5)):
        yield from part


def race_pictures() -> None:
    with closing(Driver("play", bundled_levels()[AMBUSH], GIF_SIZE)) as driver:
        frames = [screenshot(driver) for at, _ in enumerate(racing(driver)) if at % FRAMES_A_PICTURE == 0]
        palette = frames[-1].quantize(
            250, Image.Quantize.FASTOCTREE
        )  # a spare colour marks what is unchanged
        first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
        milliseconds = round(1000 * FRAME * FRAMES_A_PICTURE)
        first.save(
            PICTURES / "race.gif",
            save_all=True,
            append_images=rest,
            duration=milliseconds,
            loop=0,
            optimize=True,
        )
    with closing(Driver("play", bundled_levels()["first-trap"], SIZE)) as driver:
        driver.run_shortest_route()
        driver.wait(6)
        save(driver, "result")


def menu_pictures() -> None:
    with closing(Driver(size=SIZE)) as driver:
        driver.press("enter", "escape")  # or the map would greet a player who has come back
        for stage in journey_stages()[:3]:
            if level_of(stage).course.timed:
                with closing(Driver("play", stage.path)) as racer:
                    racer.run_shortest_route()
                    racer.wait(2)
        driver.app.saves.refresh()
        driver.press("enter")
        driver.wait(3)
        save(driver, "journey")


def lesson_pictures() -> None:
    lesson = EXAMPLES / "lesson.txt"
    with closing(Driver("watch", lesson, SIZE)) as driver:
        driver.press("home", "n", "n", "right")
        driver.wait(0.5)
        save(driver, "watch")
    with closing(Driver("watch", lesson, SIZE, solvers=("dfs", "bfs"))) as driver:
        driver.press("end")
        driver.wait(0.5)
        save(driver, "compare")
    with closing(Driver("watch", lesson, SIZE, route=read_route(EXAMPLES / "homework.txt"))) as driver:
        driver.press("end")
        driver.wait(0.5)
        save(driver, "homework")
    double_pop = TraceFile("".join(f"push {row} 1\n" for row in range(1, 6)) + "pop\npop\n")
    with closing(Driver("watch", lesson, SIZE, trace=double_pop)) as driver:
        driver.press("end")
        driver.wait(0.5)
        save(driver, "trace")


def puzzle_picture() -> None:
    with closing(Driver("play", bundled_levels()["table-for-two"], SIZE)) as driver:
        for crumb in (2, 8), (5, 11):
            driver.drag_over(crumb)
        driver.press("g")
        driver.wait(6)
        save(driver, "puzzle")


def workshop_picture() -> None:
    with closing(Driver("workshop", size=SIZE)) as driver:
        driver.click(6)
        driver.press("3", "4", "p", "home", *"+" * 19)
        driver.wait(0.5)
        save(driver, "workshop")


def editor_picture() -> None:
    with closing(Driver("edit", bundled_levels()["old-key"], SIZE)) as driver:
        save(driver, "editor")


if __name__ == "__main__":
    with sandbox():
        race_pictures()
        menu_pictures()
        lesson_pictures()
        puzzle_picture()
        workshop_picture()
        editor_picture()
