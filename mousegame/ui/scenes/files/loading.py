"""From a file to a level. If the file is refused, the user corrects its reading or is shown the fault."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import pygame
from pygame import Event

from mousegame.formats import Reading, write
from mousegame.formats.files import read_file
from mousegame.formats.readings import Correctable, Flags
from mousegame.library.campaign import stage_of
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


def load_level(
    app: Host,
    path: Path,
    flags: Flags,
    then: TakeLevel,
    reading: Reading | None = None,
    ask_again: bool = False,
) -> None:
    """`reading` is the file as the command line has already read it."""
    if ask_again:
        correct_file(app, path, flags, then)
        return
    choice = Choices(app.notify).of(path)
    loader = _Loader(
        app, partial(_from_disk, path), flags, lambda left: load_level(app, path, left, then), then
    )
    loader.load(lambda: Playable.from_file(path, flags, None if choice else reading, choice))


def load_member(app: Host, pack: Pack, member: Member, flags: Flags, then: TakeLevel) -> None:
    def reload(flags: Flags) -> None:
        load_member(app, pack, member, flags, then)

    loader = _Loader(app, partial(_from_pack, member), flags, reload, then)
    loader.load(lambda: Playable.from_pack(pack, member, flags))


def load_pasted(app: Host, text: str, then: TakeLevel) -> None:
    original = Original(say("The pasted text"), text.encode(errors="replace"))
    loader = _Loader(app, lambda: original, {}, lambda flags: None, then)
    loader.load(lambda: Playable.from_name(pasted_level(text)))


def correct_file(app: Host, path: Path, flags: Flags, then: TakeLevel) -> None:
    """Show how a file is read, whether it loads or not."""
    _Loader(
        app, partial(_from_disk, path), flags, lambda left: load_level(app, path, left, then), then
    ).correct()


def correct_level(app: Host, playable: Playable, then: TakeLevel) -> None:
    """A bundled level must stay as it is, so that one is corrected as a copy, like a level with no file."""
    path, member = playable.path, playable.member

    def in_its_pack(fresh: Playable) -> None:
        then(replace(fresh, member=member, following=playable.following))

    def reload_member(flags: Flags) -> None:
        assert member
        work(app, _OPENING, lambda progress: Playable.from_member(member, flags), in_its_pack)

    def as_a_copy(fresh: Playable) -> None:
        if fresh.level != playable.level:
            then(fresh)

    if path and not stage_of(path):
        correct_file(app, path, playable.flags, in_its_pack)
    elif member and not path:
        _Loader(app, partial(_from_pack, member), playable.flags, reload_member, then).correct()
    else:
        copy = partial(_from_level, playable)
        _Loader(app, copy, {}, lambda flags: None, as_a_copy).correct()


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


@dataclass(frozen=True)
class _Loader:
    app: Host
    fetch: Callable[[], Original]
    flags: Flags
    reload: Callable[[Flags], object]  # with these flags, once the file or its remembered reading has changed
    then: TakeLevel

    def load(self, read: Callable[[], Playable]) -> None:
        def attempt(progress: Progress) -> Playable | LevelError:
            try:
                return read()
            except LevelError as error:
                return error

        def finish(found: Playable | LevelError) -> None:
            if isinstance(found, Playable):
                self.then(found)
            else:
                self.correct(found)

        work(self.app, _OPENING, attempt, finish)

    def correct(self, refusal: LevelError | None = None) -> None:
        """Only symbols and ends can be corrected. For any other refusal, the file must be mended."""
        app, choices = self.app, Choices(self.app.notify)

        def examine(progress: Progress) -> tuple[Original, Correction | None]:
            original = self.fetch()
            if refusal and not isinstance(refusal, Correctable):
                return original, None
            return original, Correction(
                original, self.flags, choices.of(original.path) if original.path else {}
            )

        def show(found: tuple[Original, Correction | None]) -> None:
            (original, correction), retry = found, partial(self.reload, self.flags)
            if correction and correction.guesses:
                app.push(CorrectionScene(app, correction, refusal, partial(self._accept, original), retry))
            elif not refusal:
                retry()  # the file has broken since it was opened, and loading it will say how
            elif not original.path:
                app.push(Ask(app, say("The clipboard holds no level"), describe(refusal)))
            elif original.data or original.stamp:
                app.push(FaultScene(app, original, refusal, retry))
            else:
                app.push(Ask(app, say("That did not work"), describe(refusal)))

        work(app, _OPENING, examine, show)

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
