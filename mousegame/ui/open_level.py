"""The level that the card, the race and the lessons share, kept in step with its file."""

from dataclasses import replace

from pygame import FRect

from mousegame.library.playable import Playable
from mousegame.library.watched_file import WatchedFile
from mousegame.maze import LevelError
from mousegame.phrases import say
from mousegame.ui.kit import theme
from mousegame.ui.kit.jobs import Job
from mousegame.ui.kit.layout import cut_left, cut_top
from mousegame.ui.kit.widgets import Ui
from mousegame.ui.scene import Host, Scene
from mousegame.ui.scenes.dialogs import describe


class OpenLevel:
    def __init__(self, playable: Playable, trial: bool = False) -> None:
        self.trial = trial  # the editor is trying it out
        self.switch_to(playable)

    def switch_to(self, playable: Playable) -> None:
        self.playable = playable
        self.error: str | None = None  # what is wrong with the file as it is now
        self._file = WatchedFile(playable.path, playable.stamp) if playable.path else None
        self._reloading: Job[Playable] | None = None

    def poll(self, seconds: float) -> bool:
        """Reload a saved file. A broken one leaves the last good maze. Returns whether there is news."""
        if self._file and not self._reloading and self._file.changed(seconds):
            path, flags = self._file.path, self.playable.flags
            self._reloading = Job(lambda progress: Playable.from_file(path, flags))
        if not self._reloading or not self._reloading.done():
            return False
        finished, self._reloading = self._reloading, None
        try:
            fresh = finished.result()
        except LevelError as error:
            self.error = last_good_maze(describe(error))
        else:
            fresh = replace(fresh, member=self.playable.member, following=self.playable.following)
            unchanged = fresh.level == self.playable.level
            self.playable, self.error = (
                replace(fresh, course=self.playable.course) if unchanged else fresh,
                None,
            )
        return True


class LevelScene(Scene):
    """A scene about one level. It starts afresh whenever that level changes."""

    def __init__(self, app: Host, opened: OpenLevel) -> None:
        super().__init__(app)
        self.opened, self.playable = opened, opened.playable
        self.load()

    def load(self) -> None:
        raise NotImplementedError

    def refresh(self, seconds: float) -> bool:
        news = self.opened.poll(seconds)
        return self.catch_up() or news

    def resume(self) -> None:
        self.catch_up()

    def catch_up(self) -> bool:
        changed = self.opened.playable.course is not self.playable.course
        self.playable = self.opened.playable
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
