"""A seeded monkey: anything that a keyboard, pointer, gamepad, window manager or text editor can do."""

from collections.abc import Iterator
from pathlib import Path
from random import Random
from unittest.mock import patch

import pygame
from pygame import Event

from autoplay.driver import Driver, key_event
from autoplay.traveller import award
from mousegame import generate
from mousegame.formats import write
from mousegame.library.journey import END, journey_stages
from mousegame.library.meetings import meeting_places
from mousegame.ui import screens
from mousegame.ui.scenes.files import my_levels
from mousegame.ui.scenes.files.file_picker import FilePicker
from mousegame.ui.scenes.journey.progress import journey_of

ODD_LEVELS = {
    "one-tile.txt": "1 1\n1 1\n1 1\n0\n",
    "one-row.txt": "1 2048\n1 1\n1 2048\n0\n",
    "one-column.txt": "2048 1\n1 1\n2048 1\n0\n",
    "sealed.txt": "M.#.\n..#C\n",
    "no-walls.txt": "7 7\n1 1\n7 7\n0\n",
    "on-the-cheese.txt": "3 3\n2 2\n2 2\n0\n",
    "long-name.txt": f"M.#\n..C\nname: <b>{{0}} {'很长 long ' * 2000}\nhint: {'x' * 5000}\nauthor: \x1b[2J\n",
    "many-cheeses.txt": "MCCC\nC#CC\nCCCC\n",
    "feast.txt": "M.~C.\n.#.#C\nC..~.\ngoal: most\n",
    "ambush.txt": "M.....\n.#~#..\n......\n.#..#C\ncarry: 2\n",
    "puzzle.txt": "M....\n.....\n.#...\n....C\ncrates: 2\n",
    "pair.txt": "M....\n.....\n.#...\n....C\ncrates: 1\ncrumbs: 1\nrival: charger + nose\n",
    "迷宫.txt": write(generate(21, 31, "rooms", seed=1)),
}
_OTHER_FILES = {
    "broken.txt": "3 3\n1 1\n9 9\n0\n",
    "empty.txt": "",
    "in-doubt.txt": "0 0 1 2\n2 0 1 0\n0 0 0 0\n",
    "output.txt": "1 1\n2 1\n9 9\n",
    "faulty.py": "def solve(level):\n    yield 5 / 0\n",
}
_KEYS = [
    *"abcdefghijklmnopqrstuvwxyz01234567+-",
    *["up", "down", "left", "right", "enter", "tab", "space"] * 4,
    *["escape", "home", "end", "page up", "page down", "backspace", "f11", "f12", "shift+tab", "shift+left"],
    *["shift+down", "ctrl+z", "ctrl+y", "ctrl+s", "ctrl+n", "ctrl+shift+s", "ctrl+shift+z", "ctrl+a"],
    *["f2", "f5", "delete", "ctrl+c", "ctrl+v"],
]
_SIZES = [(1, 1), (1, 700), (900, 2), (199, 151), (320, 240), (640, 480), (800, 600), (1000, 620)]
_TEXTS = ["7", "31", "3-48213", "迷宫", "a/b\\c:", "<b>{x}", " ", "²", "\x00", "sealed"]


class Monkey:
    """It works in `folder`, which is to be the current folder and the game's home."""

    def __init__(self, seed: int, folder: Path) -> None:
        self.dice, self.folder = Random(seed), folder
        self.files = ODD_LEVELS | _OTHER_FILES
        (folder / "levels").mkdir(exist_ok=True)
        for name, text in self.files.items():
            (folder / "levels" / name).write_text(text, encoding="utf-8")
        if seed % 2:  # it has played the old journey
            award(folder, journey_stages()[:3])
        self.driver = Driver()
        self.sent = 0
        self.scenes_seen: set[str] = set()

    def run(self, events: int) -> None:
        goal = self.sent + events
        while self.sent < goal:
            app = self.driver.app
            if not app.scenes:  # it found Quit
                self.driver.close()
                self.driver = Driver()
                continue
            self.scenes_seen.add(type(app.scene).__name__)
            if isinstance(app.scene, FilePicker) and not app.scene.folder.is_relative_to(self.folder):
                app.pop()  # other people's files are not its to open or to run
                continue
            batch = list(self._mischief())
            posted = pygame.event.get()  # as the game's loop does; an unread event keeps its widget alive
            with patch.object(
                my_levels, "open_in_file_manager", return_value=None
            ):  # it must start no programs
                app.frame([*posted, *batch], self.dice.choice([0, 1 / 60, 1 / 60, 0.1, 5]))
            self.sent += len(batch)

    def _mischief(self) -> Iterator[Event]:
        dice = self.dice
        acts = {
            self._tap: 40, self._hold: 8, self._click: 18, self._drag: 8, self._wheel: 4, self._type: 4,
            self._gamepad: 8, self._window: 2, self._drop: 0.7, self._rewrite: 0.5,
            self._leap: 0.6,
        }  # fmt: skip
        yield from dice.choices(list(acts), list(acts.values()))[0]()

    def _tap(self) -> list[Event]:
        key = self.dice.choice(_KEYS)
        return [key_event(pygame.KEYDOWN, key), key_event(pygame.KEYUP, key)]

    def _hold(self) -> list[Event]:
        key = self.dice.choice(["up", "down", "left", "right", "space"])
        return [key_event(self.dice.choice([pygame.KEYDOWN, pygame.KEYUP]), key)]

    def _anywhere(self) -> tuple[int, int]:
        width, height = self.driver.app.window.size
        return self.dice.randint(-20, width + 20), self.dice.randint(-20, height + 20)

    def _click(self) -> list[Event]:
        app = self.driver.app
        targets = [app.ui.pixels(control.area).center for control in app.scene.controls.listed]
        point = self.dice.choice([*targets, self._anywhere()])
        return [Event(kind, pos=point, button=1) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)]

    def _drag(self) -> list[Event]:
        button = self.dice.choice([1, 1, 2, 3])
        moves = [
            Event(pygame.MOUSEMOTION, pos=self._anywhere(), rel=(x - 300, y - 300), buttons=(1, 0, 0))
            for x, y in (self._anywhere(), self._anywhere())
        ]
        down, up = (
            Event(kind, pos=self._anywhere(), button=button)
            for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        )
        return [down, *moves, up][: self.dice.choice([3, 4, 4, 4])]

    def _wheel(self) -> list[Event]:
        return [Event(pygame.MOUSEWHEEL, x=0, y=self.dice.randint(-9, 9))]

    def _type(self) -> list[Event]:
        kind = self.dice.choice([pygame.TEXTINPUT] * 9 + [pygame.TEXTEDITING])
        return [Event(kind, text=self.dice.choice(_TEXTS), start=0, length=0)]

    def _gamepad(self) -> list[Event]:
        dice = self.dice
        kind = dice.choice(
            [pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION] * 5
            + [pygame.CONTROLLERDEVICEADDED, pygame.CONTROLLERDEVICEREMOVED]
        )
        pad, tilt = dice.randrange(2), dice.randint(-32768, 32767)
        return [
            Event(
                kind,
                instance_id=pad,
                device_index=pad,
                button=dice.randrange(16),
                axis=dice.randrange(6),
                value=tilt,
            )
        ]

    def _window(self) -> list[Event]:
        kinds = [pygame.WINDOWRESIZED] * 4 + [pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED] * 2
        kind = self.dice.choice([*kinds, pygame.QUIT])
        if kind == pygame.WINDOWRESIZED:
            self.driver.app.window.size = self.dice.choice(_SIZES)
        return [Event(kind)]

    def _drop(self) -> list[Event]:
        name = self.dice.choice([*self.files, "missing.txt", ""])
        return [Event(pygame.DROPFILE, file=str(self.folder / "levels" / name))]

    def _rewrite(self) -> list[Event]:
        """Another program saves over a level, whole or in part, or deletes it."""
        path = self.folder / "levels" / self.dice.choice(list(ODD_LEVELS))
        text = self.dice.choice(list(ODD_LEVELS.values()))
        path.write_text(self.dice.choice([text, text, text[: len(text) // 2]]), encoding="utf-8")
        if self.dice.random() < 0.1:
            path.unlink()
        return []

    def _leap(self) -> list[Event]:
        """By luck it would never win a stop. So it goes to the map, and is given all to the next meeting."""
        app = self.driver.app

        def leap() -> None:
            screens.journey(app)
            here = journey_of(app.saves).position
            goal = min(stop for stop in (*meeting_places().values(), END) if stop > here or stop == END)
            award(self.folder, journey_stages()[here:goal], stars=self.dice.choice([1, 3, 3]))
            app.saves.refresh()
            app.scene.resume()

        app.unwind(1, leap)
        return []
