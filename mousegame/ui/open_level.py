"""The level that the card, the race and the lessons share, kept in step with its file."""

from dataclasses import replace

from pygame import FRect

from mousegame.game.loaded import Loaded
from mousegame.game.watched_file import WatchedFile
from mousegame.maze import LevelError
from mousegame.phrases import say
from mousegame.ui.app import App
from mousegame.ui.kit import theme
from mousegame.ui.kit.jobs import Job
from mousegame.ui.kit.layout import cut_left, cut_top
from mousegame.ui.kit.widgets import Ui
from mousegame.ui.scene import Scene
from mousegame.ui.scenes.dialogs import describe


class OpenLevel:
    def __init__(self, loaded: Loaded, trial: bool = False) -> None:
        self.trial = trial  # the editor is trying it out
        self.switch_to(loaded)

    def switch_to(self, loaded: Loaded) -> None:
        self.loaded = loaded
        self.error: str | None = None  # what is wrong with the file as it is now
        self._file = WatchedFile(loaded.path, loaded.stamp) if loaded.path else None
        self._reloading: Job[Loaded] | None = None

    def poll(self, seconds: float) -> bool:
        """Reload a saved file. A broken one leaves the last good maze. Returns whether there is news."""
        if self._file and not self._reloading and self._file.changed(seconds):
            path, flags = self._file.path, self.loaded.flags
            self._reloading = Job(lambda progress: Loaded.from_file(path, flags))
        if not self._reloading or not self._reloading.done():
            return False
        finished, self._reloading = self._reloading, None
        try:
            fresh = finished.result()
        except LevelError as error:
            self.error = last_good_maze(describe(error))
        else:
            unchanged = fresh.level == self.loaded.level
            self.loaded, self.error = replace(fresh, course=self.loaded.course) if unchanged else fresh, None
        return True


class LevelScene(Scene):
    """A scene about one level. It starts afresh whenever that level changes."""

    def __init__(self, app: App, opened: OpenLevel) -> None:
        super().__init__(app)
        self.opened, self.loaded = opened, opened.loaded
        self.load()

    def load(self) -> None:
        raise NotImplementedError

    def refresh(self, seconds: float) -> bool:
        news = self.opened.poll(seconds)
        return self.catch_up() or news

    def resume(self) -> None:
        self.catch_up()

    def catch_up(self) -> bool:
        changed = self.opened.loaded.course is not self.loaded.course
        self.loaded = self.opened.loaded
        if changed:
            self.load()
        return changed

    def page(self, ui: Ui) -> tuple[FRect, FRect, FRect]:
        header, body, footer = super().page(ui)
        draw_warning(ui, body, self.opened.error)
        return header, body, footer


def last_good_maze(error: str) -> str:
    return say("{error} (showing the last good maze)", error=error)


def draw_warning(ui: Ui, body: FRect, words: str | None) -> None:
    if words:
        banner = cut_top(body, min(ui.height(words, body.width - 58, 14), 60) + 14, 8)
        ui.box(banner, theme.ALARM)
        ui.icon("warning", cut_left(banner, 44).center, 22)
        ui.paragraph(words, FRect(banner.left, banner.top + 7, banner.width - 14, banner.height - 14), 14)
