"""The file behind the editor: saving to it without losing anything, and following it when it changes."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import FRect

from mousegame.editor.save_target import file_stem, save_anew, save_into
from mousegame.editor.workbench import Workbench
from mousegame.folders import user_levels
from mousegame.formats.rewrite import CannotKeep
from mousegame.library.campaign import stage_of
from mousegame.library.playable import Playable, world_for
from mousegame.library.watched_file import stamp
from mousegame.maze import LevelError
from mousegame.phrases import excerpt, say
from mousegame.ui.kit.controls import Command
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.open_level import OpenLevel
from mousegame.ui.scene import Host
from mousegame.ui.scenes.dialogs import Ask, draw_warning, work
from mousegame.ui.scenes.editor.dialogs import SaveAsDialog


class Document:
    def __init__(self, app: Host, opened: OpenLevel) -> None:
        self.app, self.opened, self.bench = app, opened, Workbench(opened.playable.level)
        self._take(opened.playable)

    def _take(self, playable: Playable, from_outside: bool = False) -> None:
        self.base = playable  # the file as it was when the bench last matched it
        self.path = None if stage_of(playable.path) else playable.path  # A bundled level is saved as a copy.
        self.bench.replace(playable.level, from_outside)
        self.bench.mark_saved()

    @property
    def title(self) -> str:
        """A campaign level's name is in the player's language until they change it."""
        name = self.bench.present.name
        if self.base.stage and name == self.base.level.name:
            return self.base.title
        return excerpt(name, 200) or say("Untitled")

    def poll(self, seconds: float) -> bool:
        """Take in a save from another program, unless that would replace unsaved work."""
        news = self.opened.poll(seconds)
        if self.opened.playable is self.base or self.bench.unsaved:
            return news
        if self.opened.playable.level != self.bench.present:
            self.app.notify(say("The file has changed on disk, and is reloaded."))
        self._take(self.opened.playable, from_outside=True)
        return True

    def undo(self) -> None:
        """Another program's edit may not show here, as a hint does not. So it is never undone unasked."""
        if not self.bench.would_undo_outside_edit:
            self.bench.undo()
            return
        title = say("Undo a change made outside the editor?")
        words = say(
            "The level goes back to how it was before its file was reloaded. "
            "If you then save, that change is lost."
        )
        question = Ask(self.app, title, words, Action(say("Undo it"), self.bench.undo, "y"))
        question.controls.focus = question.cancel.name
        self.app.push(question)

    def draw_trouble(self, ui: Ui, body: FRect) -> None:
        if self.opened.error:
            self.opened.draw_error(self.app, ui, body)
        elif self.opened.playable is not self.base:
            words = say("The file has changed on disk. Your unsaved work is still here.")
            draw_warning(ui, body, words, Action(say("Reload"), self._reload, "f5"))

    def _reload(self) -> None:
        def take(fresh: Playable) -> None:
            self.opened.switch_to(fresh)
            self._take(fresh, from_outside=True)
            self.app.notify(say("Reloaded. Undo brings your changes back."))

        work(self.app, say("Opening the level"), lambda progress: self.opened.playable.reloaded(), take)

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
        path = self.path
        if not path:
            self.save_as(then)
        elif not stamp(path):
            form = "coordinates" if path.name == "input.txt" else self._usual_form
            self._save_anew(path, self.bench.present.name, form, then)
        elif stamp(path) == self.base.stamp:
            self._save_into(path, then)
        else:
            words = say("{name} has changed on disk since it was opened.", name=excerpt(path.name, 60))
            reload = Action(say("Reload"), self._reload, "r")
            overwrite = Action(say("Replace"), partial(self._save_into, path, then), "y")
            self._offer_save_as(say("Replace the file?"), words, then, reload, overwrite)

    def save_as(self, then: Command = lambda: None) -> None:
        def accept(name: str, form: str) -> None:
            path = user_levels() / f"{file_stem(name)}.txt"
            write = partial(self._save_anew, path, name, form, then)
            if not stamp(path):
                write()
                return
            words = say(
                "There is already a file called {name}. All that it holds would be lost.", name=path.name
            )
            self._offer_save_as(say("Replace the file?"), words, then, Action(say("Replace"), write, "y"))

        name = self.title if self.bench.present.name else say("My level")
        self.app.push(SaveAsDialog(self.app, name, self._usual_form, accept))

    @property
    def _usual_form(self) -> str:
        return "coordinates" if self.path and self.base.form == "coordinates" else "picture"

    def _offer_save_as(self, title: str, words: str, then: Command, *others: Action) -> None:
        elsewhere = Action(say("Save as"), partial(self.save_as, then), "n", primary=True)
        self.app.push(Ask(self.app, title, words, *others, elsewhere))

    def _save_into(self, path: Path, then: Command) -> None:
        level, old = self.bench.level(), self.opened.playable

        def write() -> Playable | str:
            try:
                flags = save_into(level, path, old.flags, old.choice)
            except CannotKeep as loss:
                return loss.cause
            except LevelError:
                return say("The file no longer loads. Saving over it would lose all that it holds.")
            return replace(old, flags=flags).reloaded()

        self._write(write, then)

    def _save_anew(self, path: Path, name: str, form: str, then: Command) -> None:
        level, world = replace(self.bench.level(), name=name), world_for(self.bench.present, self.base.world)

        def write() -> Playable:
            save_anew(level, path, form)
            return replace(Playable.from_file(path, {}), world=world)

        self._write(write, then)

    def _write(self, write: Callable[[], Playable | str], then: Command) -> None:
        """`write` returns the file as it reads afterwards, or else what writing it would have lost."""

        def finish(saved: Playable | str) -> None:
            if isinstance(saved, str):
                self._offer_save_as(say("Not saved"), saved, then)
                return
            assert saved.path
            place = saved.path.name if saved.path == self.path else saved.path
            if saved.path == self.path:
                self.opened.switch_to(saved)
            else:
                self.opened = OpenLevel(saved)  # The level's card keeps the old file.
            self._take(saved)
            self.app.notify(say("Saved as {path}", path=place))
            then()

        work(self.app, say("Saving"), lambda progress: write(), finish)
