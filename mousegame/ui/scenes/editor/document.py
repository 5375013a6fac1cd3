"""The file behind the editor: saving to it without losing anything, and following it when it changes."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path

from mousegame.editor.save_target import file_stem, objection, save_level, typed_path, unused_path
from mousegame.editor.workbench import Workbench
from mousegame.folders import user_levels
from mousegame.formats import Reading, read
from mousegame.library.watched_file import WatchedFile
from mousegame.maze import LevelError
from mousegame.phrases import say
from mousegame.ui.kit.controls import Command
from mousegame.ui.kit.jobs import Job
from mousegame.ui.kit.widgets import Action
from mousegame.ui.open_level import OpenLevel, last_good_maze
from mousegame.ui.scene import Host
from mousegame.ui.scenes.dialogs import Ask, Prompt, describe, work


class Document:
    def __init__(
        self, app: Host, bench: Workbench, file: WatchedFile | None, opened: OpenLevel | None
    ) -> None:
        self.app, self.bench = app, bench
        self._opened = opened  # the card beneath the editor, if there is one
        self._adopt(file)

    def _adopt(self, file: WatchedFile | None) -> None:
        self.file = file  # as it was when the bench last matched it
        self.trouble: str | None = None
        self._watch = file and WatchedFile(file.path, file.known)
        self._reloading: Job[Reading] | None = None

    @property
    def _flags(self) -> Mapping[str, str]:
        playable = self._opened and self._opened.playable
        return playable.flags if playable and self.file and playable.path == self.file.path else {}

    def poll(self, seconds: float) -> bool:
        """Take in a save from another program, unless that would replace unsaved work."""
        watch, flags = self._watch, self._flags
        if watch and not self._reloading and watch.changed(seconds):
            self._reloading = Job(lambda progress: read(watch.path, flags))
        if not (watch and self._reloading and self._reloading.done()):
            return False
        finished, self._reloading = self._reloading, None
        try:
            level = finished.result().level
        except LevelError as error:
            self.trouble = last_good_maze(describe(error))
            return True
        if self.bench.unsaved:
            self.trouble = say("The file has changed on disk. Your unsaved work is still here.")
        else:
            self.bench.replace(level)
            self.bench.mark_saved()
            self._adopt(WatchedFile(watch.path, watch.known))
        return True

    def ask_to_discard(self, then: Command) -> None:
        if not self.bench.unsaved:
            then()
            return
        choices = (
            Action(say("Don't save"), then, "n"),
            Action(say("Save"), partial(self.save, then), "y", primary=True),
        )
        self.app.push(Ask(self.app, say("Save your work?"), say("This level has unsaved changes."), *choices))

    def save(self, then: Command = lambda: None) -> None:
        if self.file:
            self._check_and_save(self.file.path, then)
        else:
            self.save_as(then)

    def save_as(self, then: Command = lambda: None) -> None:
        name = unused_path(user_levels(), file_stem(self.bench.present.name), ".txt").name
        advice = say("It goes in My levels: {folder}", folder=user_levels())
        accept = partial(self._check_and_save, then=then)
        self.app.push(Prompt(self.app, say("Save as"), name, typed_path, accept, advice))

    def _check_and_save(self, path: Path, then: Command) -> None:
        def decide(reason: str | None) -> None:
            if not reason:
                self._write(path, then)
                return
            overwrite = Action(say("Replace"), partial(self._write, path, then), "y")
            elsewhere = Action(say("Save as"), partial(self.save_as, then), "n", primary=True)
            self.app.push(Ask(self.app, say("Replace the file?"), reason, overwrite, elsewhere))

        work(self.app, say("Saving"), lambda progress: objection(path, self.file), decide)

    def _write(self, path: Path, then: Command) -> None:
        def saved(file: WatchedFile) -> None:
            self.bench.mark_saved()
            self._adopt(file)
            if self._opened and self._opened.playable.path == path:  # what the flags said is now in the file
                self._opened.playable = replace(self._opened.playable, flags={})
            self.app.notify(say("Saved as {path}", path=path))
            then()

        level = self.bench.level()
        work(self.app, say("Saving"), lambda progress: save_level(level, path), saved)
