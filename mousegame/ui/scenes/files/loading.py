"""From a file to a level, by way of a question if it is in doubt, or of its fault if it has one."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from mousegame.formats import Ambiguous, Reading
from mousegame.formats.files import read_file
from mousegame.formats.readings import Flags
from mousegame.library.fault import Fault, fault_in
from mousegame.library.named import pasted_level
from mousegame.library.packs import Member, Pack
from mousegame.library.playable import Playable
from mousegame.library.watched_file import Stamp, stamp
from mousegame.maze import LevelError
from mousegame.phrases import say
from mousegame.saves.choices import Choices
from mousegame.ui.kit.controls import Command
from mousegame.ui.scene import Host
from mousegame.ui.scenes.dialogs import Ask, describe, work
from mousegame.ui.scenes.files.fault import FaultScene
from mousegame.ui.scenes.files.readings import ReadingsScene, possible_levels

Trouble = tuple[Fault, list[Playable]]  # and the levels that the file might be


def load_level(
    app: Host,
    path: Path,
    flags: Flags,
    then: Callable[[Playable], object],
    reading: Reading | None = None,
    ask_again: bool = False,
) -> None:
    choice = {} if ask_again else Choices(app.notify).of(path)

    def load() -> Playable | Trouble:
        stamped = stamp(path)
        try:
            return Playable.from_file(path, flags, reading, choice)
        except LevelError as error:
            if stamped is None:
                raise
            return _trouble(path, stamped, partial(read_file, path), flags, error)

    _show(app, load, then, retry=partial(load_level, app, path, flags, then), picked=then)


def load_member(
    app: Host, pack: Pack, member: Member, flags: Flags, then: Callable[[Playable], object]
) -> None:
    def load() -> Playable | Trouble:
        stamped = stamp(member.file) if member.file else None
        try:
            return Playable.from_pack(pack, member, flags)
        except LevelError as error:
            return _trouble(Path(member.source), stamped, member.fetch, flags, error)

    retry = partial(load_member, app, pack, member, flags, then)
    _show(app, load, then, retry, picked=lambda level: retry())  # as a level of its pack


def load_pasted(app: Host, text: str, then: Callable[[Playable], object]) -> None:
    def load() -> Playable | LevelError:
        try:
            return Playable.from_name(pasted_level(text))
        except LevelError as error:
            return error

    def show(found: Playable | LevelError) -> None:
        if isinstance(found, Playable):
            then(found)
        else:
            app.push(Ask(app, say("The clipboard holds no level"), describe(found)))

    work(app, say("Opening the level"), lambda progress: load(), show)


def _trouble(
    path: Path, stamped: Stamp, fetch: Callable[[], bytes], flags: Flags, error: LevelError
) -> Trouble:
    try:
        data = fetch()
    except (LevelError, OSError):  # then that is the error
        data = b""
    levels = possible_levels(path, data, flags) if isinstance(error, Ambiguous) else []
    return fault_in(path, stamped, data, error), levels


def _show(
    app: Host,
    load: Callable[[], Playable | Trouble],
    then: Callable[[Playable], object],
    retry: Command,
    picked: Callable[[Playable], object],
) -> None:
    def show(found: Playable | Trouble) -> None:
        if isinstance(found, Playable):
            then(found)
            return
        fault, levels = found
        app.push(
            ReadingsScene(app, fault, retry, levels, picked) if levels else FaultScene(app, fault, retry)
        )

    work(app, say("Opening the level"), lambda progress: load(), show)
