"""A file that can be read in several ways: each as a picture, for the user to pick from."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import Event, FRect

from mousegame.formats.readings import Flags, readings_of
from mousegame.library.fault import Fault
from mousegame.library.playable import Playable
from mousegame.maze import Level
from mousegame.phrases import excerpt, say
from mousegame.saves.choices import Choices
from mousegame.ui.kit import theme
from mousegame.ui.kit.controls import Command, Control
from mousegame.ui.kit.layout import centred, cut_left, cut_right, cut_top, grid
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.scene import Host
from mousegame.ui.scenes.files.fault import FaultScene
from mousegame.ui.scenes.files.pages import Pages
from mousegame.ui.scenes.menus.level_cards import draw_card, draw_picture

MOST_SHOWN = 6


def possible_levels(path: Path, data: bytes, flags: Flags) -> list[Playable]:
    """One for each choice that gives another level."""
    firsts: dict[Level, Playable] = {}
    for choice, reading in readings_of(data, flags):
        if reading.level not in firsts:
            firsts[reading.level] = Playable.from_file(path, flags, reading, choice)
    return list(firsts.values())


def caption(choice: Flags) -> str:
    parts: list[str] = []
    for key, value in choice.items():
        if key == "wall":
            parts.append(say("Walls are {symbols}", symbols=excerpt(" + ".join(re.findall("-1|.", value)))))
        elif key == "origin":
            parts.append(say("Counted from {origin}", origin=value))
        else:
            what = say("Mouse") if key == "mouse" else say("Cheese")
            parts.append(say("{what} at {tile}", what=what, tile=excerpt(value)))
    while len(parts) > 1:
        parts[:2] = [say("{one} · {other}", one=parts[0], other=parts[1])]
    return parts[0] if parts else ""


class ReadingsScene(FaultScene):
    def __init__(
        self,
        app: Host,
        fault: Fault,
        retry: Command,
        levels: list[Playable],
        then: Callable[[Playable], object],
    ) -> None:
        super().__init__(app, fault, retry)
        self.levels, self._then, self.pages = levels, then, Pages(MOST_SHOWN)

    def handle(self, event: Event) -> None:
        self.pages.handle(event)

    def draw(self, ui: Ui) -> None:
        header, body, footer = self.menu_page(ui, say("Which maze is it?"))
        if self.fault.lines:  # the doubt may come of a slip
            lines = FaultScene(self.app, self.fault, retry=lambda: None)
            ui.toolbar(header, [Action(say("Show the file"), partial(self.app.push, lines), "f", "file")])
        name, shown = excerpt(self.fault.path.name, 60), self.pages.of(self.levels)
        words = say(
            "{name} can be read in more than one way. Pick one, and it will open like that from now on.",
            name=name,
        )
        if len(self.levels) == 1:
            words = say("{name} loads only if it is read like this. Pick it, or mend the file.", name=name)
        ui.paragraph(words, cut_top(body, 48), 15, theme.MUTED)
        rows = 1 if len(shown) <= 3 else 2
        columns, level = -(-len(shown) // rows), shown[0].level
        width = min(body.width - 8, 560 * columns)
        height = min(body.height - 8, rows * (max(width / columns * level.rows / level.cols, 120) + 66))
        for number, (area, playable) in enumerate(
            zip(grid(centred(body, width, height), columns, rows, 14), shown, strict=False), 1
        ):
            self._draw_level(ui, area, playable, str(number))
        self.pages.draw(ui, footer)

    def _draw_level(self, ui: Ui, area: FRect, playable: Playable, key: str) -> None:
        pick = partial(self._pick, playable)
        picture, line = draw_card(ui, Control(key, area, pick, primary=key == "1"), caption(playable.choice))
        ui.shortcut(key, pick)
        draw_picture(ui, picture, playable.level, playable.world)
        ui.keycaps(cut_right(line, 20, 4), key)
        solvable = playable.course.search.found
        colour = theme.GOOD if solvable else theme.BAD
        ui.icon("tick" if solvable else "warning", cut_left(line, 16, 6).center, 16, colour)
        reach = say("The cheese can be reached") if solvable else say("The cheese is cut off")
        ui.text(reach, line, theme.SMALL, colour)

    def _pick(self, playable: Playable) -> None:
        Choices(self.app.notify).remember(self.fault.path, playable.choice)
        self.app.pop()
        self._then(playable)
