"""Keeping a stranger's program away from the user's files, environment, network and other processes.

Each system has its own walls, and some have none. Only trial.py can tell whether they hold on this computer.
"""

import os
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from subprocess import Popen
from typing import Self

from mousegame.guests.confinement.places import GAME, system_places
from mousegame.guests.confinement.walls import Launch, Walls

_LIBRARY_PATHS = "LD_LIBRARY_PATH", "LIBRARY_PATH"
_KEPT_VARIABLES = (
    "PATH", "LANG", "LC_ALL", "LC_CTYPE", "CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", *_LIBRARY_PATHS,
    "SDKROOT", "DEVELOPER_DIR", "SYSTEMROOT",
)  # fmt: skip
_SET_VARIABLES = {
    "USER": "student", "LOGNAME": "student", "TERM": "dumb",
    # These keep tools from files that they may not use, and numpy from starting a thread for each core.
    "CCACHE_DISABLE": "1", "OPENSSL_CONF": os.devnull, "OPENBLAS_NUM_THREADS": "1",
}  # fmt: skip


class Confinement:
    """For one program. Use it in a `with`. OSError if the system refuses to confine.

    What it starts can read the system, the `tools` and its `own` folder. The `hidden` places, the user's home
    and mousegame stay unreadable even where they lie among those.
    """

    def __init__(self, own: Path, tools: Iterable[Path] = (), hidden: Iterable[Path] = ()) -> None:
        libraries = [Path(each) for name in _LIBRARY_PATHS for each in os.getenv(name, "").split(os.pathsep)]
        readable = _real([*system_places(), *tools, *filter(Path.is_absolute, libraries)])
        other_copies = filter(os.path.isdir, (place / GAME.name for place in readable))
        private = _real([*hidden, Path("~").expanduser(), GAME, *other_copies])
        self._walls = _walls()(own.resolve(), readable - private, private)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._walls.close()

    def environment(self, folder: Path) -> dict[str, str]:
        """Only what tools need, since the user's own variables often hold passwords."""
        kept = {name: os.environ[name] for name in _KEPT_VARIABLES if name in os.environ}
        return kept | _SET_VARIABLES | {"HOME": str(folder), "TMPDIR": str(folder)}

    def start(self, command: Sequence[str | Path], folder: Path, launch: Launch) -> "Popen[bytes]":
        """It can write only in `folder`, which must lie in its own."""
        return self._walls.start(command, folder.resolve(), launch)


def _real(places: Iterable[Path]) -> set[Path]:
    return {Path(os.path.realpath(place)) for place in places if os.path.exists(place)}  # noqa: PTH110


def _walls() -> type[Walls]:
    walls = Walls
    if sys.platform == "linux":
        from mousegame.guests.confinement.linux import LinuxWalls

        walls = LinuxWalls
    elif sys.platform == "darwin":
        from mousegame.guests.confinement.macos import MacWalls

        walls = MacWalls
    return walls
