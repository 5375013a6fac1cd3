"""Sending a level as a code, and keeping one that was sent."""

from dataclasses import replace
from functools import partial
from pathlib import Path

import pygame

from mousegame.editor.save_target import file_stem, unused_path
from mousegame.folders import user_levels
from mousegame.formats import write
from mousegame.formats.code import Challenge, encode, encode_any_size
from mousegame.formats.files import write_atomically
from mousegame.library.playable import Playable
from mousegame.maze import Level
from mousegame.phrases import excerpt, say
from mousegame.ui.kit.layout import cut_bottom
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.open_level import OpenLevel
from mousegame.ui.scene import Host
from mousegame.ui.scenes.dialogs import Dialog, work


def share_action(app: Host, playable: Playable, challenge: Challenge | None = None) -> Action:
    return Action(say("Share"), lambda: share(app, level_with_title(playable), challenge), "ctrl+c", "copy")


def level_with_title(playable: Playable) -> Level:
    """An endless round goes by its code. A file's name is never sent: it may be a student's own."""
    return replace(playable.level, name=playable.title) if playable.round else playable.level


def share(app: Host, level: Level, challenge: Challenge | None = None) -> None:
    def copy(code: str) -> None:
        try:
            pygame.scrap.put_text(code)
        except pygame.error as error:
            app.notify(say("The clipboard cannot be used: {reason}", reason=str(error)))
        else:
            advice = say("Send it to a friend, who presses Ctrl+V on the title screen.")
            app.notify(say("{copied} {advice}", copied=_what_is_copied(level, challenge), advice=advice))

    work(app, say("Making the code"), lambda progress: encode(level, challenge), copy)


def _what_is_copied(level: Level, challenge: Challenge | None) -> str:
    """It shows the names that the code carries, so that nobody sends one without knowing."""
    what = say("“{name}”", name=excerpt(level.name, 60)) if level.name else say("an unnamed level")
    if level.author:
        what = say("{level} by {author}", level=what, author=excerpt(level.author, 60))
    if challenge is None:
        return say("The code of {level} is copied.", level=what)
    if challenge.run:
        return say("The code of {level} is copied, with your run to race against.", level=what)
    return say("The code of {level} is copied, with your score to beat.", level=what)


def file_actions(app: Host, opened: OpenLevel) -> list[Action]:
    """For a level's card."""
    playable = opened.playable
    correct = partial(opened.correct_reading, app)
    actions = []
    if playable.can_be_corrected:
        actions.append(Action(say("Correct the reading"), correct, "f5", "sliders"))
    if not (playable.path or playable.member):
        actions.append(Action(say("Keep in My levels"), lambda: keep(app, opened), "ctrl+s", "folder"))
    return actions


class KeepDialog(Dialog):
    def __init__(self, app: Host, opened: OpenLevel) -> None:
        super().__init__(app)
        self.opened = opened

    def draw(self, ui: Ui) -> None:
        inside = self.frame(ui, say("Keep this level?"), 460, 104)
        yes = self.closing(lambda: keep(self.app, self.opened))
        actions = [
            Action(say("Not now"), self.back, "escape"),
            Action(say("Keep in My levels"), yes, "y", primary=True),
        ]
        ui.toolbar(cut_bottom(inside, 38, 16), actions, size=15)
        title = self.opened.playable.title
        ui.paragraph(say("“{title}” came from the clipboard, and has no file yet.", title=title), inside)


def keep(app: Host, opened: OpenLevel) -> None:
    playable = opened.playable

    def follow(kept: Playable) -> None:
        assert kept.path
        if not (playable.round or playable.day):  # those count only as what they are
            opened.switch_to(kept)
        app.notify(say("It is in My levels, as {name}.", name=excerpt(kept.path.name, 70)))

    work(app, say("Saving"), lambda progress: Playable.from_file(_write_to_my_levels(playable), {}), follow)


def _write_to_my_levels(playable: Playable) -> Path:
    """A friend's run or crates have no place in a maze's text, so such a level is kept as its code."""
    level, folder = level_with_title(playable), user_levels()
    if playable.challenge:
        data = f"{encode_any_size(level, playable.challenge)}\n".encode()
    else:
        data = write(level, "coordinates" if playable.form == "coordinates" else "picture").encode()
    folder.mkdir(parents=True, exist_ok=True)
    for old in folder.glob(f"{file_stem(level.name)}*.txt"):
        if old.is_file() and old.stat().st_size == len(data) and old.read_bytes() == data:
            return old  # it was kept before
    path = unused_path(folder, file_stem(level.name), ".txt")
    write_atomically(path, data)
    return path
