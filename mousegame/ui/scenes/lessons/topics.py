"""Watch's own screen on the menu: a card for each idea, and a way to open any level."""

from functools import partial
from pathlib import Path

from mousegame.kinds import course_of
from mousegame.lessons.topics import TOPICS, Topic
from mousegame.library.playable import Playable
from mousegame.phrases import say
from mousegame.ui.kit import theme
from mousegame.ui.kit.controls import Control
from mousegame.ui.kit.layout import centred, cut_right, grid
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.open_level import OpenLevel
from mousegame.ui.scene import Scene
from mousegame.ui.scenes.dialogs import work
from mousegame.ui.scenes.files.file_picker import FilePicker
from mousegame.ui.scenes.lessons.watch import WatchScene
from mousegame.ui.scenes.menus.level_cards import draw_card, draw_picture

_WORLD = "pantry"  # its floor is the palest, so numbers show best on it
_SPEED = 2  # moves a second: slow enough to talk over


class TopicsScene(Scene):
    studies = True

    def draw(self, ui: Ui) -> None:
        header, body, _ = self.menu_page(ui, say("Watch"))
        body = centred(body, min(body.width - 8, 1000), min(body.height - 8, 680))
        for number, (area, topic) in enumerate(zip(grid(body, 3, 3, 10), TOPICS, strict=True), 1):
            watch = partial(self._watch, topic)
            picture, line = draw_card(ui, Control(str(number), area, watch), topic.level.name)
            draw_picture(ui, picture, topic.level, _WORLD)
            ui.shortcut(str(number), watch)
            ui.keycaps(cut_right(line.move(0, -24), 20), str(number))
            ui.text(topic.idea, line, theme.SMALL, theme.MUTED)
        ui.toolbar(header, [Action(say("Open a level"), self._pick, "o", "file")])

    def _watch(self, topic: Topic) -> None:
        opened = OpenLevel(Playable(course_of(topic.level), _WORLD))
        self.app.push(WatchScene(self.app, opened, topic.solvers, _SPEED, things=topic.things))

    def _pick(self) -> None:
        def watch(playable: Playable) -> None:
            self.app.push(WatchScene(self.app, OpenLevel(playable), []))

        def read(path: Path) -> None:
            work(self.app, say("Opening the level"), lambda progress: Playable.from_file(path, {}), watch)

        self.app.push(FilePicker(self.app, say("Open a level"), Path(), read))
