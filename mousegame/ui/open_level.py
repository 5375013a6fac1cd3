"""The level that the card, the race, the lessons and the editor share, kept in step with its file."""

from functools import partial

from pygame import FRect

from mousegame.formats.readings import Correctable
from mousegame.library.playable import Playable
from mousegame.library.watched_file import WatchedFile
from mousegame.maze import LevelError
from mousegame.phrases import say
from mousegame.ui.kit.controls import Command
from mousegame.ui.kit.jobs import Job
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.scene import Host, Scene
from mousegame.ui.scenes.dialogs import describe, draw_warning
from mousegame.ui.scenes.files.loading import correct_level


class OpenLevel:
    def __init__(self, playable: Playable, trial: bool = False, go_on: Command | None = None) -> None:
        self.go_on = go_on  # on the journey: what to do once the result and the level's scene have closed
        self.trial = trial  # the editor is trying it out
        self.switch_to(playable)

    def switch_to(self, playable: Playable) -> None:
        self.playable = playable
        self.error: LevelError | None = None  # what is wrong with the file as it is now
        self._file = WatchedFile(playable.path, playable.stamp) if playable.path else None
        self._reloading: Job[Playable] | None = None

    def poll(self, seconds: float) -> bool:
        """Reload a saved file. A broken one leaves the last good maze. Returns whether there is news."""
        if self._file and not self._reloading and self._file.changed(seconds):
            self._reloading = Job(lambda progress: self.playable.reloaded())
        if not self._reloading or not self._reloading.done():
            return False
        finished, self._reloading = self._reloading, None
        try:
            self.playable, self.error = finished.result(), None
        except LevelError as error:
            self.error = error
        return True

    def correct_reading(self, app: Host) -> None:
        correct_level(app, self.playable, self.switch_to)

    def draw_error(self, app: Host, ui: Ui, body: FRect) -> None:
        if self.error:
            words = say("{error} (showing the last good maze)", error=describe(self.error))
            correct = Action(say("Correct the reading"), partial(self.correct_reading, app), "f5")
            draw_warning(ui, body, words, correct if isinstance(self.error, Correctable) else None)


class LevelScene(Scene):
    """A scene about one level. It starts afresh whenever that level changes."""

    def __init__(self, app: Host, opened: OpenLevel) -> None:
        super().__init__(app)
        self.opened, self.playable = opened, opened.playable
        self.load()

    @property
    def tune(self) -> str:
        return self.playable.world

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
        self.opened.draw_error(self.app, ui, body)
        return header, body, footer
