"""A walk through the screens of the game, for checking how each is laid out."""

from collections.abc import Iterator
from pathlib import Path

from autoplay.driver import Driver
from mousegame.folders import bundled_levels, user_levels

# Each stop is a name and the keys that lead there from the last. A name with a capital is a button to click.
_MENUS = {
    "menu": "",
    "map": "Play",
    "map-roof": "7 +",
    "map-order": "4 right right right right right",
    "entrance": "4 f",
    "meeting": "enter",
    "campaign": "escape l",
    "garden": "3",
    "feasts": "4",
    "puzzles": "6",
    "ambushes": "7",
    "pairs": "p",
    "daily": "escape t",
    "endless": "escape escape Endless",
    "code": "c",
    "topics": "escape escape Watch",
    "my-levels": "escape My_levels",
    "open-file": "o",
    "settings": "escape escape Settings",
}
_LEVEL = {
    "card": "",
    "study": "i u",
    "more": "escape m",
    "export": "x",
    "two-players": "escape t",
    "watch": "escape v home n n right",
    "order": "o",
    "solvers": "escape m",
    "watch-folded": "escape i end",
    "compare": "i escape c home n n 3",
    "predict": "escape p",
    "predict-wrong": "left",
    "predict-score": "f",
    "routes": "escape l",
    "editor": "escape e",
    "editor-size": "x",
    "editor-new": "escape ctrl+n",
    "editor-save": "escape ctrl+s",
    "editor-unsaved": "escape 5 down space up right space escape",
}


def tour(driver: Driver) -> Iterator[str]:
    """Starts at the menu, and yields the name of each screen while it is showing."""
    first, largest = (bundled_levels()[name] for name in ("first-crumb", "grand-hedge"))
    user_levels().mkdir(parents=True, exist_ok=True)
    (user_levels() / "copy.txt").write_bytes(largest.read_bytes())
    (user_levels() / "broken.txt").write_text("3 3\n1 1\n3 3\n1\n9 9\n")
    yield from _visit(driver, _MENUS)
    driver.drop(largest)
    yield from _visit(driver, _LEVEL)
    driver.press("n")
    yield from _race(driver, first)
    yield from _race(driver, bundled_levels()["first-trap"])


def _visit(driver: Driver, stops: dict[str, str]) -> Iterator[str]:
    for name, steps in stops.items():
        for step in steps.split():
            driver.click(step.replace("_", " ")) if step[0].isupper() else driver.press(step)
        driver.wait(2.1 if name.startswith("predict") else 0)  # for the mouse to walk
        yield name


def _race(driver: Driver, level: Path) -> Iterator[str]:
    driver.drop(level)
    yield from _visit(
        driver, {"race-ready": "r", "pencil": "e space down", "race": "e down right h", "pause": "p"}
    )
    driver.press("p")
    driver.wait(driver.scene.playable.course.rival_seconds("normal") + 5)
    yield "lost"
    driver.press("r")
    driver.run_shortest_route()
    driver.wait(3)
    yield "won"
    yield from _visit(driver, {"times": "t"})
