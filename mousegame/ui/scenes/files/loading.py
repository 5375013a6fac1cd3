"""From a file to a level. If the file is refused, the user corrects its reading or is shown the fault."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Event

from mousegame.formats import Reading, write
from mousegame.formats.files import read_file
from mousegame.formats.readings import Correctable, Flags
from mousegame.library.correction import Correction, Original
from mousegame.library.named import pasted_level
from mousegame.library.packs import Member, Pack
from mousegame.library.playable import Playable
from mousegame.library.watched_file import WatchedFile, stamp
from mousegame.maze import LevelError
from mousegame.phrases import excerpt, say
from mousegame.progress import Progress
from mousegame.saves.choices import Choices
from mousegame.ui.kit import theme
from mousegame.ui.kit.controls import Command
from mousegame.ui.kit.layout import centred, cut_top
from mousegame.ui.kit.widgets import Ui
from mousegame.ui.scene import Host, Scene
from mousegame.ui.scenes.dialogs import Ask, describe, draw_warning, work
from mousegame.ui.scenes.files.correcting import CorrectionScene
from mousegame.ui.scenes.files.file_text import FileText

TakeLevel = Callable[[Playable], object]
_OPENING = say("Opening the level")


def load_level(app: Host, path: Path, flags: Flags, then: TakeLevel, reading: Reading | None = None) -> None:
    """`reading` is the file as the command line has already read it, with no correction."""
    choice = Choices(app.notify).of(path)
    read = partial(Playable.from_file, path, flags, None if choice else reading, choice)
    _file_loader(app, path, flags, then).load(read)


def load_member(app: Host, pack: Pack, member: Member, flags: Flags, then: TakeLevel) -> None:
    reload = partial(load_member, app, pack, member, then=then)
    loader = _Loader(app, partial(_from_pack, member), flags, then, reload)
    loader.load(partial(Playable.from_pack, pack, member, flags))


def load_pasted(app: Host, text: str, then: TakeLevel) -> None:
    original = Original(say("The pasted text"), text.encode(errors="replace"))
    _Loader(app, lambda: original, {}, then).load(lambda: Playable.from_name(pasted_level(text)))


def correct_file(app: Host, path: Path, flags: Flags, then: TakeLevel) -> None:
    """Show how a file is read, whether it loads or not."""
    _file_loader(app, path, flags, then).correct()


def correct_level(app: Host, playable: Playable, then: TakeLevel) -> None:
    """A level with no file is corrected as a copy."""
    path, member = playable.path, playable.member

    def keep_its_pack(fresh: Playable) -> None:
        then(replace(fresh, member=member, following=playable.following))

    def reload_member(flags: Flags) -> None:
        assert member
        work(app, _OPENING, lambda progress: Playable.from_member(member, flags), keep_its_pack)

    def take_if_changed(copy: Playable) -> None:
        if copy.level != playable.level:
            then(copy)

    if path:
        correct_file(app, path, playable.flags, keep_its_pack)
    elif member and not path:
        _Loader(app, partial(_from_pack, member), playable.flags, then, reload_member).correct()
    else:
        _Loader(app, partial(_from_level, playable), {}, take_if_changed).correct()


def _file_loader(app: Host, path: Path, flags: Flags, then: TakeLevel) -> "_Loader":
    return _Loader(app, partial(_from_disk, path), flags, then, partial(load_level, app, path, then=then))


def _from_disk(path: Path) -> Original:
    stamped, data = stamp(path), b""
    with suppress(LevelError, OSError):  # then that is the error which is shown
        data = read_file(path)
    return Original(excerpt(path.name, 40), data, path, stamped)


def _from_pack(member: Member) -> Original:
    if member.file:
        return _from_disk(member.file)
    path, data = Path(member.source), b""
    with suppress(LevelError, OSError):
        data = member.fetch()
    return Original(excerpt(path.name, 40), data, path)


def _from_level(playable: Playable) -> Original:
    name = say("A copy of “{title}”", title=playable.title)
    return Original(name, write(playable.level, "picture").encode())


class _Examined(NamedTuple):
    original: Original
    refusal: LevelError | None
    correction: Correction | None  # None if the file itself must be mended


@dataclass(frozen=True)
class _Loader:
    app: Host
    fetch: Callable[[], Original]
    flags: Flags
    then: TakeLevel
    # It is called with the flags that hold, once the file or its remembered reading has changed.
    reload: Callable[[Flags], object] = lambda flags: None

    def load(self, read: Callable[[], Playable]) -> None:
        def attempt(progress: Progress) -> Playable | _Examined:
            try:
                return read()
            except LevelError as refusal:
                return self._examine(refusal)

        work(self.app, _OPENING, attempt, self._show)

    def correct(self) -> None:
        work(self.app, _OPENING, lambda progress: self._examine(None), self._show)

    def _examine(self, refusal: LevelError | None) -> _Examined:
        """Only symbols and ends can be corrected."""
        original = self.fetch()
        if refusal and not isinstance(refusal, Correctable):
            return _Examined(original, refusal, None)
        choice = Choices(self.app.notify).of(original.path) if original.path else {}
        return _Examined(original, refusal, Correction(original, self.flags, choice))

    def _show(self, found: Playable | _Examined) -> None:
        if isinstance(found, Playable):
            self.then(found)
            return
        (original, refusal, correction), app, retry = found, self.app, partial(self.reload, self.flags)
        if correction and correction.guesses:
            app.push(CorrectionScene(app, correction, refusal, partial(self._accept, original), retry))
        elif not refusal:
            retry()  # the file has broken since it was opened, and loading it will say how
        elif not original.path:
            app.push(Ask(app, say("The clipboard holds no level"), describe(refusal)))
        else:
            app.push(FaultScene(app, original, refusal, retry))

    def _accept(self, original: Original, reading: Reading, flags: Flags) -> None:
        if original.path:
            self.reload(flags)
        else:
            work(self.app, _OPENING, lambda progress: Playable.from_reading(reading), self.then)


class FaultScene(Scene):
    """A file that does not load: the cause, and the line at fault among its neighbours."""

    def __init__(self, app: Host, original: Original, error: LevelError, retry: Command) -> None:
        super().__init__(app)
        assert original.path
        self.original, self.error, self._retry = original, error, retry
        self._file, self._text = WatchedFile(original.path, original.stamp), FileText(original, error.line)

    def update(self, seconds: float) -> bool:
        if self._file.changed(seconds):
            self.app.pop()
            self._retry()
        return False

    def handle(self, event: Event) -> None:
        if event.type == pygame.MOUSEWHEEL:
            self._text.scroll(-3 * event.y)

    def draw(self, ui: Ui) -> None:
        header, body, footer = self.page(ui)
        ui.text(say("{name} does not load", name=self.original.name), header, theme.HEADING, weight="bold")
        ui.text(str(self._file.path.absolute()), footer, theme.SMALL, theme.MUTED)
        body = centred(body, min(body.width, 1000), body.height)
        draw_warning(ui, body, describe(self.error), most=110)
        if self.original.is_text:
            self._text.draw(ui, cut_top(body, min(self._text.height, body.height - 34), 8))
        if self.original.stamp:
            advice = say("Mend the file and save it, and the level will open here.")
            ui.text(advice, cut_top(body, 26), 15, theme.MUTED)
