"""From a file to a level, by way of a question if it is in doubt, or of its fault if it has one."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from mousegame.formats import Reading
from mousegame.formats.ambiguous import Ambiguous
from mousegame.formats.chosen import Flags
from mousegame.library.fault import Fault, fault_in
from mousegame.library.playable import Playable
from mousegame.library.watched_file import stamp
from mousegame.maze import LevelError
from mousegame.phrases import say
from mousegame.saves.choices import Choices
from mousegame.ui.scene import Host
from mousegame.ui.scenes.dialogs import work
from mousegame.ui.scenes.menus.fault import FaultScene
from mousegame.ui.scenes.menus.readings import ReadingsScene, possible_levels


def load_level(
    app: Host,
    path: Path,
    flags: Flags,
    then: Callable[[Playable], object],
    reading: Reading | None = None,
    ask_again: bool = False,
) -> None:
    choice = {} if ask_again else Choices(app.notify).of(path)

    def show(found: Playable | tuple[Fault, list[Playable]]) -> None:
        if isinstance(found, Playable):
            then(found)
            return
        (fault, levels), retry = found, partial(load_level, app, path, flags, then)
        app.push(ReadingsScene(app, fault, retry, levels, then) if levels else FaultScene(app, fault, retry))

    work(app, say("Opening the level"), lambda progress: _load(path, flags, reading, choice), show)


def _load(
    path: Path, flags: Flags, reading: Reading | None, choice: Flags
) -> Playable | tuple[Fault, list[Playable]]:
    stamped = stamp(path)
    try:
        return Playable.from_file(path, flags, reading, choice)
    except LevelError as error:
        if stamped is None:
            raise
        levels = possible_levels(path, flags) if isinstance(error, Ambiguous) else []
        return fault_in(path, stamped, error), levels
